//! Decision rules, their tuning, calibration, and the measures of rankings.

use multilabel::decision::{Judgement, Objective, Rule, Scored, Strategy, Trust};
use multilabel::{Estimate, LabelSet, Loss, measures};

use crate::common::*;

const OBJECTIVES: [Objective; 6] = [
    Objective::Loss(Loss::Hamming),
    Objective::Loss(Loss::Subset),
    Objective::Loss(Loss::F1),
    Objective::Loss(Loss::Jaccard),
    Objective::MicroF1,
    Objective::MacroF1,
];

/// Lower is better, so for the two F1 measures it is one minus the measure.
fn loss_of(objective: Objective, truths: &[LabelSet], sets: &[LabelSet]) -> f64 {
    match objective {
        Objective::Loss(loss) => loss.mean(truths, sets).unwrap(),
        Objective::MicroF1 => 1.0 - measures::micro_f1(truths, sets).unwrap(),
        Objective::MacroF1 => 1.0 - measures::macro_f1(truths, sets).unwrap(),
    }
}

/// Each cell has a chance of being true, and a score for it.
fn drawn(
    draws: &mut Draws,
    [rows, labels]: [usize; 2],
    mut cell: impl FnMut(&mut Draws, usize) -> (f64, f64),
) -> Scored {
    let mut scores = Vec::new();
    let mut is_true = |label| {
        let (chance, score) = cell(draws, label);
        scores.push(score);
        draws.uniform() < chance
    };
    let truths = (0..rows).map(|_| LabelSet::from_fn(labels, &mut is_true)).collect();
    Scored::new(truths, scores).unwrap()
}

/// With many ties, and with 0 and 1.
fn coarse(draws: &mut Draws) -> Scored {
    drawn(draws, [12, 4], |draws, _| {
        let score = (10.0 * draws.uniform()).round() / 10.0;
        (0.05 + 0.6 * score, score)
    })
}

fn decided(scored: &Scored, rule: Rule) -> Vec<LabelSet> {
    scored.probabilities().map(|row| rule.decide(row)).collect()
}

fn fitted(scored: &Scored, strategy: Strategy) -> Vec<LabelSet> {
    let decider = scored.fit(strategy, Trust::AsGiven);
    scored.probabilities().map(|row| decider.decide(row).unwrap()).collect()
}

#[test]
fn the_reference_scores_give_every_figure_of_scikit_learn() {
    let Some(reference) = shared("reference/banking.csv") else { return };
    let [truths, scores] =
        ["truth", "scores"].map(|kind| shared(&format!("reference/banking-{kind}.csv")).unwrap());
    let truths = truths.lines().skip(1).map(|line| line.replace(',', "").parse().unwrap());
    let scores =
        scores.lines().skip(1).flat_map(|line| line.split(',')).map(|cell| cell.parse().unwrap());
    let scored = Scored::new(truths.collect(), scores.collect()).unwrap();
    let lines: Vec<_> = reference.lines().filter_map(|line| line.strip_prefix("0.5,")).collect();
    assert_eq!(lines.len(), 41);
    for line in lines {
        let [rule, measure, expected] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let sets = || {
            let names = ["half", "at-least-one", "top-2", "threshold-0.2", "expected-f1"];
            let rules = [
                Rule::Half,
                Rule::AtLeastOne,
                Rule::TopK(2),
                Rule::for_costs(1.0, 4.0).unwrap(),
                Rule::ExpectedF1,
            ];
            decided(&scored, rules[names.iter().position(|&name| name == rule).unwrap()])
        };
        let loss = |place: usize| loss_of(OBJECTIVES[place], scored.truths(), &sets());
        let found = match measure {
            "hamming" => loss(0),
            "subset" => loss(1),
            "f1_loss" => loss(2),
            "jaccard_loss" => loss(3),
            "micro_f1" => 1.0 - loss(4),
            "macro_f1" => 1.0 - loss(5),
            "empty_share" => sets().iter().filter(|set| set.size() == 0).count() as f64 / 621.0,
            "precision_at_1" => scored.precision_at(1).unwrap().mean,
            "precision_at_3" => scored.precision_at(3).unwrap().mean,
            "average_precision" => scored.average_precision().unwrap().mean,
            "coverage" => scored.coverage().unwrap().mean,
            "brier" => scored.brier_score().unwrap().mean,
            "macro_auc" => {
                let column = |label: usize| scored.probabilities().map(|row| row[label]).collect();
                measures::macro_auc(scored.truths(), &(0..48).map(column).collect::<Vec<_>>())
                    .unwrap()
                    .unwrap()
            }
            _ => panic!("{line}"),
        };
        assert!((found - expected.parse::<f64>().unwrap()).abs() <= 1e-4, "{line}: {found}");
    }
}

#[test]
fn expected_f1_is_the_best_of_all_sets() {
    let mut draws = Draws(1);
    for labels in (1..=6).cycle().take(300).chain([7, 8, 9, 10]) {
        let mut draw = |_| match draws.uniform() {
            kind @ ..0.15 => (kind * 20.0).floor() / 2.0,
            _ => draws.uniform().powi(2),
        };
        let p: Vec<f64> = (0..labels).map(&mut draw).collect();
        let chance = |y: &LabelSet| {
            y.iter().zip(&p).map(|(is_in, p)| if is_in { *p } else { 1.0 - p }).product::<f64>()
        };
        let outcomes: Vec<_> = LabelSet::all(labels).map(|y| (chance(&y), y)).collect();
        let risk = |h: LabelSet| {
            outcomes.iter().map(|(p, y)| p * Loss::F1.between(y, &h).unwrap()).sum::<f64>()
        };
        assert_close(
            risk(Rule::ExpectedF1.decide(&p)),
            LabelSet::all(labels).map(risk).fold(1.0, f64::min),
            1e-12,
        );
    }
}

/// With many labels F1 hardly varies, so a label belongs in the set if its probability is above half the best F1.
#[test]
fn expected_f1_for_a_thousand_labels_meets_its_limit() {
    let p: Vec<f64> = (0..1000).map(|label| (f64::from(label) + 0.5) / 1000.0).collect();
    // For uniform probabilities that threshold solves t = (1 − t²) / (3 − 2t).
    let threshold = (3.0 - 5.0_f64.sqrt()) / 2.0;
    assert_close(Rule::ExpectedF1.decide(&p).size() as f64, 1000.0 * (1.0 - threshold), 1.0);
}

#[test]
fn curves_and_tuned_thresholds_are_those_of_trying_each() {
    let (mut draws, levels) =
        (Draws(2), (0..=10).map(|tenths| f64::from(tenths) / 10.0).collect::<Vec<_>>());
    for _ in 0..60 {
        let scored = coarse(&mut draws);
        let at_levels: Vec<_> =
            levels.iter().map(|&level| decided(&scored, Rule::Threshold(level))).collect();
        for objective in OBJECTIVES {
            let loss = |sets: &Vec<LabelSet>| loss_of(objective, scored.truths(), sets);
            let tried: Vec<f64> = at_levels.iter().map(loss).collect();
            assert_all_close(&scored.curve(objective, &levels).unwrap(), &tried, 1e-12);
            assert_close(
                loss(&fitted(&scored, Strategy::Tuned(objective))),
                tried.into_iter().fold(1.0, f64::min),
                1e-12,
            );
        }
        let own = fitted(&scored, Strategy::TunedPerLabel);
        for label in 0..4 {
            let alone = |sets: &[LabelSet]| -> Vec<_> {
                sets.iter().map(|set| LabelSet::from_fn(1, |_| set.contains(label))).collect()
            };
            let f1 = |sets: &Vec<LabelSet>| {
                measures::micro_f1(&alone(scored.truths()), &alone(sets)).unwrap()
            };
            assert_close(f1(&own), at_levels.iter().map(f1).fold(0.0, f64::max), 1e-12);
        }
    }
}

#[test]
fn no_rows_own_labels_reach_its_decision() {
    let strategies = [
        Strategy::Commonest,
        Strategy::Tuned(Objective::MacroF1),
        Strategy::TunedPerLabel,
        Strategy::Fixed(Rule::ExpectedF1),
    ];
    let scored = coarse(&mut Draws(3));
    for row in 0..12 {
        let mut truths = scored.truths().to_vec();
        truths[row] = LabelSet::from_fn(4, |label| !truths[row].contains(label));
        let changed =
            Scored::new(truths, scored.probabilities().flatten().copied().collect()).unwrap();
        let outcome = |scored: &Scored| {
            let sets = [Trust::AsGiven, Trust::Calibrated]
                .map(|trust| scored.cross_fit(&strategies, trust, 1).unwrap())
                .concat();
            let repaired =
                scored.cross_calibrated(1).unwrap().probabilities().nth(row).unwrap().to_vec();
            (sets.into_iter().map(|mut sets| sets.swap_remove(row)).collect::<Vec<_>>(), repaired)
        };
        assert_eq!(outcome(&scored), outcome(&changed));
    }
}

/// Without signal no rule beats predicting every label, whose F1 is 2π / (1 + π) for labels of frequency π.
#[test]
fn tuning_on_noise_gains_only_on_its_own_rows() {
    let (mut draws, mut own, mut held_out) = (Draws(4), 0.0, 0.0);
    for _ in 0..20 {
        let scored = drawn(&mut draws, [60, 40], |draws, _| (0.1, draws.uniform()));
        let f1 = |sets: &[LabelSet]| measures::macro_f1(scored.truths(), sets).unwrap() / 20.0;
        own += f1(&fitted(&scored, Strategy::TunedPerLabel));
        held_out +=
            f1(&scored.cross_fit(&[Strategy::TunedPerLabel], Trust::AsGiven, 1).unwrap()[0]);
    }
    assert!(held_out < 0.2 / 1.1 && own > 0.25, "{own} and {held_out}");
}

#[test]
fn calibration_undoes_each_labels_own_distortion() {
    let lines = [[1.0, 0.0], [0.5, -2.0], [2.0, 1.0]];
    let sigmoid = |z: f64| 1.0 / (1.0 + (-z).exp());
    let scored = drawn(&mut Draws(5), [20_000, 3], |draws, label| {
        let (z, [slope, intercept]) = (8.0 * draws.uniform() - 4.0, lines[label]);
        (sigmoid(z), sigmoid((z - intercept) / slope))
    });
    let decider = scored.fit(Strategy::Fixed(Rule::Half), Trust::Calibrated);
    // About four standard errors of the least certain of these.
    assert_all_close(
        decider.calibration.unwrap().lines().as_flattened(),
        lines.as_flattened(),
        0.12,
    );
    let worst_gap = |scored: &Scored| {
        scored
            .reliability(10)
            .iter()
            .map(|bin| (bin.expected - bin.observed).abs())
            .fold(0.0, f64::max)
    };
    assert!(worst_gap(&scored) > 0.1 && worst_gap(&scored.cross_calibrated(1).unwrap()) < 0.04);
}

#[test]
fn what_cannot_be_decided_on_is_an_error() {
    let sets = |count| vec![LabelSet::none(2); count];
    for (rows, scores) in
        [(0, vec![]), (1, vec![0.5]), (1, vec![0.5, f64::NAN]), (1, vec![0.5, 1.5])]
    {
        assert!(Scored::new(sets(rows), scores).is_err());
    }
    let scored = Scored::new(sets(2), vec![0.0, 1.0, 0.0, 1.0]).unwrap();
    assert!(scored.cross_fit(&[], Trust::AsGiven, 1).is_err() && scored.coverage().is_none());
    let decider = scored.fit(Strategy::TunedPerLabel, Trust::Calibrated);
    assert!(
        decider.decide(&[0.5]).is_err() && decider.decide(&[0.0, 1.0]) == Ok(LabelSet::none(2))
    );
    assert!(Rule::for_costs(0.0, 0.0).is_err() && Rule::for_costs(-1.0, 2.0).is_err());
}

#[test]
fn standard_errors_are_the_scatter_between_samples() {
    let mut draws = Draws(3);
    let samples: Vec<[Judgement; 2]> = (0..400)
        .map(|_| {
            let scored = drawn(&mut draws, [150, 5], |draws, label| {
                let p = draws.uniform().powi(label as i32 + 1);
                (p, p)
            });
            [Rule::Threshold(0.3), Rule::Half]
                .map(|rule| Judgement::new(scored.truths(), &decided(&scored, rule)).unwrap())
        })
        .collect();
    for objective in OBJECTIVES {
        let losses = samples.iter().map(|[own, _]| own.loss(objective)).collect::<Vec<_>>();
        let gains =
            samples.iter().map(|[own, half]| own.gain_over(half, objective)).collect::<Vec<_>>();
        for estimates in [losses, gains] {
            let mean =
                |value: &dyn Fn(&Estimate) -> f64| estimates.iter().map(value).sum::<f64>() / 400.0;
            let centre = mean(&|estimate| estimate.mean);
            let scatter = mean(&|estimate| (estimate.mean - centre).powi(2)).sqrt();
            // The scatter of 400 samples is itself uncertain by 3.5%.
            assert_close(mean(&|estimate| estimate.error.unwrap()) / scatter, 1.0, 0.12);
        }
    }
}

#[test]
fn every_known_cell_is_judged_and_no_other_has_a_say() {
    let (mut draws, levels) = (Draws(3), [0.1, 0.5, 0.8]);
    for _ in 0..20 {
        let whole = coarse(&mut draws);
        let rows = whole.truths().len();
        let known: Vec<_> = (0..rows)
            .map(|row| LabelSet::from_fn(4, |label| label == row % 4 || draws.uniform() < 0.6))
            .collect();
        let cells = || known.iter().flat_map(LabelSet::iter).zip(whole.probabilities().flatten());
        let with_hidden = |hidden: fn(f64) -> f64| {
            let scores =
                cells().map(|(is_known, &p)| if is_known { p } else { hidden(p) }).collect();
            Scored::new(whole.truths().into(), scores).unwrap().with_known(known.clone()).unwrap()
        };
        let [partly, other] = [with_hidden(|p| p), with_hidden(|p| 1.0 - p)];
        let at = |scored: &Scored, level| {
            scored.judge(&decided(scored, Rule::Threshold(level))).unwrap()
        };

        let truths = whole.truths().iter().flat_map(LabelSet::iter);
        let wrong = cells()
            .zip(truths)
            .filter(|&((is_known, &p), is_true)| is_known && (p > 0.5) != is_true);
        let hamming =
            wrong.count() as f64 / cells().filter(|&(is_known, _)| is_known).count() as f64;
        assert_close(at(&partly, 0.5).loss(OBJECTIVES[0]).mean, hamming, 1e-12);
        for objective in OBJECTIVES {
            let tried = levels.map(|level| at(&other, level).loss(objective).mean);
            assert_all_close(&partly.curve(objective, &levels).unwrap(), &tried, 1e-12);
        }
        let ranking = |scored: &Scored| {
            let means = [
                scored.precision_at(2),
                scored.average_precision(),
                scored.coverage(),
                scored.brier_score(),
            ];
            (
                means,
                scored.macro_auc(),
                scored.reliability(5),
                scored.fit(Strategy::Commonest, Trust::Calibrated),
            )
        };
        assert_eq!(ranking(&partly), ranking(&other));
    }
}
