use multilabel::decision::{Dials, NamedRule, Scale, Trust};
use multilabel::rules::Verdict;

use super::*;

/// A worker with one file that has both, which is number 0, and perhaps a saved rule.
struct Session {
    bench: ScoreCache,
    files: Vec<Vec<u8>>,
    source: ScoreSource,
}

fn ticket(number: u32) -> FileTicket {
    FileTicket { number, name: "file".into() }
}

fn uniform(state: &mut u64) -> f64 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (*state >> 11) as f64 / (1_u64 << 53) as f64
}

fn policy(id: &str, measure: Objective) -> Policy {
    let mut dials = Dials::DEFAULT;
    dials.measure = measure;
    Policy::Fitted(id.parse::<NamedRule>().unwrap().strategy(&dials).unwrap(), (Trust::AsGiven, 1))
}

impl Session {
    /// `cell` has two uniform numbers, and one for the whole row. It gives the truth and the score.
    fn new(
        [rows, labels]: [usize; 2],
        mut seed: u64,
        cell: impl Fn([f64; 3]) -> (bool, f64),
    ) -> Self {
        let line = |_| {
            let of_row = uniform(&mut seed);
            let (truths, scores): (Vec<u8>, Vec<f64>) = (0..labels)
                .map(|_| cell([uniform(&mut seed), uniform(&mut seed), of_row]))
                .map(|(is_true, score)| (u8::from(is_true), score))
                .unzip();
            format!("{{\"labels\":{truths:?},\"scores\":{scores:?}}}\n")
        };
        let source = ScoreSource::Files(
            ScoreFiles { scores: Some(ticket(0)), ..ScoreFiles::default() }.into(),
            None,
        );
        Self {
            bench: ScoreCache::default(),
            files: vec![(0..rows).map(line).collect::<String>().into()],
            source,
        }
    }

    fn ask(&mut self, question: ScoreQuestion) -> Result<DecisionAnswer, String> {
        let task = DecisionTask(self.source.clone(), question);
        let outcome = self.bench.run_own(&task, &|number| self.files[number as usize].clone());
        outcome.map_err(|failure| match failure {
            crate::Failure::File(error) => error.to_string(),
            crate::Failure::Obstacle(obstacle) => obstacle.to_string(),
            crate::Failure::Rule(file, error) => format!("{}: {error}", file.unwrap_or_default()),
        })
    }

    fn judged(&mut self, policy: Policy) -> Rc<Judged> {
        let Ok(DecisionAnswer::Judged(found)) = self.ask(ScoreQuestion::Judge(policy)) else {
            panic!()
        };
        found
    }

    fn verdict(&mut self, measure: Objective) -> Verdict {
        let judged: Vec<_> = NamedRule::ALL
            .iter()
            .map(|&rule| (rule, self.judged(policy(rule.id, measure))))
            .collect();
        let Ok(DecisionAnswer::Ranking(ranking)) =
            self.ask(ScoreQuestion::Ranking(2, (Trust::AsGiven, 1)))
        else {
            panic!()
        };
        Verdict::new(
            &judged.iter().map(|(rule, judged)| (*rule, &**judged)).collect::<Vec<_>>(),
            measure,
            &ranking,
        )
    }

    fn reliability(&mut self) -> Rc<Reliability> {
        let Ok(DecisionAnswer::Reliability(found)) = self.ask(ScoreQuestion::Reliability(1)) else {
            panic!()
        };
        found
    }
}

const HAMMING: Objective = Objective::Loss(multilabel::Loss::Hamming);

#[test]
fn on_noise_no_rule_is_said_to_gain() {
    for seed in 0..20 {
        let mut noise = Session::new([60, 40], seed, |[draw, score, _]| (draw < 0.1, score));
        for measure in [HAMMING, Objective::MicroF1, Objective::MacroF1] {
            assert_eq!(noise.verdict(measure), Verdict::NoSignal, "{seed}");
        }
    }
}

#[test]
fn true_probabilities_keep_one_half_for_hamming_loss_and_lower_it_for_f1() {
    for seed in 0..5 {
        let mut honest =
            Session::new([400, 10], seed, |[draw, p, _]| (draw < 0.7 * p * p, 0.7 * p * p));
        assert!(matches!(honest.verdict(HAMMING), Verdict::WithinNoise(_)), "{seed}");
        assert!(matches!(honest.verdict(Objective::MicroF1), Verdict::Use(..)), "{seed}");
        // For calibrated scores the best threshold is half the F1 that it reaches (Lipton, Elkan and Naryanaswamy, 2014).
        let tuned = honest.judged(policy("tuned", Objective::MicroF1));
        let reached = 1.0 - tuned.losses[Objective::MicroF1.index()].mean;
        assert!((tuned.threshold.unwrap() - reached / 2.0).abs() < 0.1, "{seed}");
    }
}

#[test]
fn a_gain_is_a_close_call_if_it_would_pass_a_test_of_its_own() {
    let verdict = |mean| {
        let mut gain = Estimate::of_groups(&[mean; 11], 11).unwrap();
        gain.error = Some(0.01);
        Verdict::WithinNoise(Some((NamedRule::HALF, gain)))
    };
    // With ten degrees of freedom, 5% of Student's t lies beyond ±2.228.
    assert!(verdict(0.0223).is_close_call());
    assert!(!verdict(0.0222).is_close_call());
    assert!(!Verdict::WithinNoise(None).is_close_call());
}

#[test]
fn timid_scores_and_dependent_errors_are_each_found_only_where_they_are() {
    let found = |cell: fn([f64; 3]) -> (bool, f64)| {
        let found = Session::new([600, 5], 1, cell).reliability();
        (found.is_miscalibrated(), found.dependent.len())
    };
    assert_eq!(found(|[draw, p, _]| (draw < p, p)), (false, 0));
    assert_eq!(found(|[draw, p, _]| (draw < p, p / 2.0)), (true, 0));
    assert_eq!(found(|[_, p, shared]| (shared < p, p)), (false, 10));
}

#[test]
fn a_saved_rule_is_read_back_but_not_judged_on_its_own_rows() {
    let [mut first, mut second] =
        [1, 2].map(|seed| Session::new([50, 4], seed, |[draw, p, _]| (draw < p, p / 2.0)));
    let tuned = policy("tuned-per-label", Objective::MicroF1);
    let Ok(DecisionAnswer::Recipe(recipe)) = first.ask(ScoreQuestion::Recipe(tuned.clone())) else {
        panic!()
    };
    let later = recipe.json.replace("\"version\": 1", "\"version\": 2");
    for session in [&mut first, &mut second] {
        session.files.extend([recipe.json.clone(), later.clone()].map(String::into_bytes));
    }
    let saved = Policy::Saved(ticket(1));
    assert_eq!(
        first.ask(ScoreQuestion::Decide(saved.clone())),
        first.ask(ScoreQuestion::Decide(tuned))
    );
    assert!(
        first.ask(ScoreQuestion::Judge(saved.clone())).unwrap_err().contains("these very rows")
    );
    assert!(second.judged(saved).gains[Objective::MicroF1.index()].mean > 0.3);
    assert!(
        second
            .ask(ScoreQuestion::Judge(Policy::Saved(ticket(2))))
            .unwrap_err()
            .contains("version 2")
    );
}

#[test]
fn version_one_of_a_saved_rule_stays_readable() {
    let mut session = Session::new([6, 2], 1, |[draw, ..]| (draw < 0.5, 0.25));
    let rule = r#"{"format":"multilabel rule","version":1,"labels":["0","1"],"scores":"logits",
        "calibration":[[1,0],[-1,0]],"rule":{"thresholds":[0.3,0.7]},"fitted_to":7}"#;
    session.files.push(rule.into());
    // The second label's log-odds are turned round, so its 0.25 becomes 0.75.
    let Ok(DecisionAnswer::Decided(rows)) =
        session.ask(ScoreQuestion::Decide(Policy::Saved(ticket(1))))
    else {
        panic!()
    };
    assert_eq!(rows.rows[0].labels, [1]);
}

#[test]
fn a_saved_rule_reads_new_scores_on_its_own_scale() {
    let mut session = Session::new([40, 2], 1, |[draw, p, _]| (draw < p, p.ln()));
    let rule = r#"{"format":"multilabel rule","version":1,"labels":["0","1"],"scores":"log-probabilities",
        "calibration":null,"rule":{"threshold":0.6},"fitted_to":null}"#;
    session.files.push(rule.into());
    let saved = Policy::Saved(ticket(1));
    assert!(
        session.ask(ScoreQuestion::Decide(saved.clone())).unwrap_err().contains("What are they?")
    );
    let ScoreSource::Files(_, open_rule) = &mut session.source else { panic!() };
    *open_rule = Some(ticket(1));

    let Ok(DecisionAnswer::Decided(decided)) = session.ask(ScoreQuestion::Decide(saved.clone()))
    else {
        panic!()
    };
    let lines = std::str::from_utf8(&session.files[0]).unwrap().lines();
    for (line, row) in lines.zip(&decided.rows) {
        let scores = &serde_json::from_str::<serde_json::Value>(line).unwrap()["scores"];
        assert!(
            (0..2)
                .filter(|&label| scores[label].as_f64().unwrap().exp() > 0.6)
                .eq(row.labels.iter().copied())
        );
    }
    let Ok(DecisionAnswer::Recipe(recipe)) = session.ask(ScoreQuestion::Recipe(saved)) else {
        panic!()
    };
    assert!(recipe.scale == Scale::LogProbabilities && recipe.numpy.contains("np.exp(p)"));
}

#[test]
fn a_saved_rule_gives_way_only_to_one_that_is_clearly_better() {
    let mut session = Session::new([400, 4], 1, |[draw, p, _]| (draw < p, p));
    let mut gives_way = |threshold: f64| {
        let rule = format!(
            r#"{{"format":"multilabel rule","version":1,"labels":["0","1","2","3"],"scores":"probabilities",
            "calibration":null,"rule":{{"threshold":{threshold}}},"fitted_to":7}}"#
        );
        session.files.push(rule.into());
        let saved = Policy::Saved(ticket(session.files.len() as u32 - 1));
        let Ok(DecisionAnswer::Gains(gains)) =
            session.ask(ScoreQuestion::Gains(policy("tuned", HAMMING), saved))
        else {
            panic!()
        };
        Verdict::replaces_saved_rule(gains[HAMMING.index()])
    };
    assert_eq!([gives_way(0.5), gives_way(0.9)], [false, true]);
}

#[test]
fn the_chance_of_a_labels_absence_is_called_reversed() {
    assert_eq!(
        Session::new([100, 4], 1, |[draw, p, _]| (draw < p, 1.0 - p)).verdict(HAMMING),
        Verdict::Reversed
    );
}
