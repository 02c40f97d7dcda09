//! The scores that a worker has read, and its answers about them.

use std::rc::Rc;

use multilabel::corpus::{Given, Refusal, ScoreSet};
use multilabel::decision::{Fitted, Judgement, Objective, Rule, Scored, Strategy, Trust};
use multilabel::dependence::DependenceMatrix;
use multilabel::{Error, Estimate};
use tiny_sort::stable::{sort, sort_by};

use super::take_home::{Taken, parse, read_saved};
use super::{
    CURVE_STEPS, Curves, DecisionAnswer, DecisionTask, Description, FileTicket, Fitting, Judged,
    Policy, Ranking, ScoreFiles, ScoreQuestion, ScoreSource, ScoredRow, Trustworthiness, packed,
};
use crate::Outcome;
use crate::text::banking;

const ROWS_SHOWN: usize = 4;
const LONGEST_TITLE: usize = 200;
const BINS: u16 = 10;

/// Gives the bytes of the file with a number.
pub type Fetch<'a> = &'a dyn Fn(u32) -> Vec<u8>;

type Read = Result<Option<ScoreSet>, Refusal>;

#[derive(Default)]
pub struct ScoreBench {
    latest: Option<(ScoreSource, Open)>,
}

struct Open {
    set: ScoreSet,
    /// What every gain is measured from.
    half: Option<Judgement>,
    /// For the latest seed.
    repaired: Option<(u64, Scored)>,
}

impl ScoreBench {
    pub fn run_banking(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Banking(ridge) => Ok(Some(banking::scores(*ridge)?)),
            ScoreSource::Files(..) => Ok(None),
        })
    }

    pub fn run_own(&mut self, task: &DecisionTask, fetch: Fetch) -> Outcome<DecisionTask> {
        self.run(task, fetch, &|| match &task.0 {
            ScoreSource::Banking(_) => Ok(None),
            ScoreSource::Files(files, rule) => read(files, rule.as_ref(), fetch),
        })
    }

    fn run(
        &mut self,
        DecisionTask(source, question): &DecisionTask,
        fetch: Fetch,
        read: &dyn Fn() -> Read,
    ) -> Outcome<DecisionTask> {
        // The old scores go first, to make room.
        let open = match self.latest.take().filter(|(known, _)| known == source) {
            Some((_, open)) => open,
            None => match read() {
                Ok(set) => Open { set: set.unwrap_or_default(), half: None, repaired: None },
                Err(refusal) if *question == ScoreQuestion::Describe => {
                    return Ok(DecisionAnswer::Described(Err(refusal)));
                }
                Err(refusal) => return Err(refusal.to_string()),
            },
        };
        self.latest
            .insert((source.clone(), open))
            .1
            .answer(question, fetch)
            .map_err(|error| error.to_string())
    }
}

fn read(
    ScoreFiles { truths, scores, is_packed, choices }: &ScoreFiles,
    rule: Option<&FileTicket>,
    fetch: Fetch,
) -> Read {
    if let Some(file) = scores.as_ref().filter(|_| *is_packed) {
        return Ok(Some(packed::unpack(&fetch(file.number))?));
    }
    let fetcher = |&FileTicket { number, .. }| move || fetch(number);
    let fetchers: Vec<_> = truths.iter().chain(scores).map(fetcher).collect();
    let given: Vec<Given> = truths
        .iter()
        .chain(scores)
        .zip(&fetchers)
        .map(|(file, fetch)| (&*file.name, fetch as _))
        .collect();
    let mut choices = choices.clone();
    choices.expected_scale =
        rule.and_then(|file| parse(file, fetch).ok()).map(|saved| saved.scores);
    ScoreSet::read(&given[..truths.len()], given.get(truths.len()).copied(), &choices)
}

fn threshold_of(fitted: &Fitted) -> Option<f64> {
    if let Fitted::Rule(Rule::Threshold(level)) = fitted { Some(*level) } else { None }
}

fn gains(own: &Judgement, other: &Judgement) -> Vec<Estimate> {
    Objective::all().map(|objective| own.gain_over(other, objective)).collect()
}

impl Open {
    fn given(&self) -> Result<&Scored, Error> {
        self.set.scored.as_ref().ok_or(Error::Empty("true labels"))
    }

    fn scored(&mut self, (trust, seed): Fitting) -> Result<&Scored, Error> {
        if trust == Trust::AsGiven {
            return self.given();
        }
        let repaired = match self.repaired.take().filter(|(known, _)| *known == seed) {
            Some((_, repaired)) => repaired,
            None => self.given()?.cross_calibrated(seed)?,
        };
        Ok(&self.repaired.insert((seed, repaired)).1)
    }

    fn answer(&mut self, question: &ScoreQuestion, fetch: Fetch) -> Result<DecisionAnswer, Error> {
        Ok(match question {
            ScoreQuestion::Describe => DecisionAnswer::Described(Ok(Rc::new(self.description()))),
            ScoreQuestion::Judge(policy) => {
                DecisionAnswer::Judged(Rc::new(self.judge(policy, fetch)?))
            }
            ScoreQuestion::Gains(own, other) => {
                let (own, other) = (self.judgement(own, fetch)?.0, self.judgement(other, fetch)?.0);
                DecisionAnswer::Gains(Rc::new(gains(&own, &other)))
            }
            ScoreQuestion::Curves(objective, fitting) => {
                let levels: Vec<f64> =
                    (0..=CURVE_STEPS).map(|step| step as f64 / CURVE_STEPS as f64).collect();
                let scored = self.scored(*fitting)?;
                DecisionAnswer::Curves(Rc::new(Curves {
                    losses: scored.curve(*objective, &levels)?,
                    counts: scored.counts(&levels)?,
                }))
            }
            ScoreQuestion::Rows(page, fitting) => {
                DecisionAnswer::Rows(Rc::new(self.rows(*page, *fitting)?))
            }
            ScoreQuestion::Ranking(k, fitting) => {
                DecisionAnswer::Ranking(Rc::new(ranking(self.scored(*fitting)?, *k)))
            }
            ScoreQuestion::Trustworthiness(seed) => {
                DecisionAnswer::Trustworthiness(Rc::new(self.trustworthiness(*seed)?))
            }
            ScoreQuestion::Recipe(policy) => {
                DecisionAnswer::Recipe(Rc::new(Taken::new(&self.set, policy, fetch)?.recipe()?))
            }
            ScoreQuestion::Decide(policy) => DecisionAnswer::Decided(Rc::new(
                Taken::new(&self.set, policy, fetch)?.decide(&self.set)?,
            )),
        })
    }

    fn description(&self) -> Description {
        let ScoreSet { names, scored, are_labelled, notices, questions, .. } = &self.set;
        let truths = scored.as_ref().map_or(&[][..], Scored::truths);
        Description {
            names: names.clone(),
            rows: are_labelled.len(),
            judged_rows: truths.len(),
            empty_rows: truths.iter().filter(|truth| truth.size() == 0).count(),
            notices: notices.clone(),
            questions: questions.clone(),
        }
    }

    /// With the rule's threshold, if it has just one.
    fn judgement(
        &mut self,
        policy: &Policy,
        fetch: Fetch,
    ) -> Result<(Judgement, Option<f64>), Error> {
        let (sets, threshold): (Vec<_>, _) = match *policy {
            Policy::Fitted(Strategy::Fixed(rule), fitting) => {
                let sets =
                    self.scored(fitting)?.probabilities().map(|row| rule.decide(row)).collect();
                (sets, threshold_of(&Fitted::Rule(rule)))
            }
            Policy::Fitted(strategy, (trust, seed)) => {
                let scored = self.given()?;
                let on_all = matches!(strategy, Strategy::Tuned(_))
                    .then(|| scored.fit(strategy, trust).fitted);
                (
                    scored.cross_fit(&[strategy], trust, seed)?.remove(0),
                    on_all.as_ref().and_then(threshold_of),
                )
            }
            Policy::Saved(ref file) => {
                let taken = read_saved(&self.set, file, fetch)?;
                if taken.saved.fitted_to == Some(self.given()?.fingerprint()) {
                    return Err(Error::Data(
                        "it was fitted to these very rows, which would flatter it".into(),
                    ));
                }
                let sets = self
                    .given()?
                    .probabilities()
                    .map(|row| taken.decide_row(row))
                    .collect::<Result<_, _>>()?;
                (sets, threshold_of(&taken.decider.fitted))
            }
        };
        Ok((self.given()?.judge(&sets)?, threshold))
    }

    fn judge(&mut self, policy: &Policy, fetch: Fetch) -> Result<Judged, Error> {
        let (judgement, threshold) = self.judgement(policy, fetch)?;
        let half = match self.half.take() {
            Some(half) => half,
            None => {
                self.judgement(
                    &Policy::Fitted(Strategy::Fixed(Rule::Half), (Trust::AsGiven, 0)),
                    fetch,
                )?
                .0
            }
        };
        Ok(Judged {
            losses: Objective::all().map(|objective| judgement.loss(objective)).collect(),
            gains: gains(&judgement, self.half.insert(half)),
            by_label: judgement.by_label().into(),
            empty_share: judgement.empty_share(),
            threshold,
        })
    }

    /// They are spread over the file, and have labels if enough rows do.
    fn rows(&mut self, page: usize, fitting: Fitting) -> Result<Vec<ScoredRow>, Error> {
        let truths = self.given()?.truths();
        let mut rows: Vec<usize> =
            (0..truths.len()).filter(|&row| truths[row].size() > 0).collect();
        if rows.len() < ROWS_SHOWN {
            rows = (0..truths.len()).collect();
        }
        let stride = rows.len() / ROWS_SHOWN;
        let ScoreSet { are_labelled, identifiers, texts, .. } = &self.set;
        let in_file: Vec<usize> =
            (0..are_labelled.len()).filter(|&row| are_labelled[row]).collect();
        let titled = |row: usize| {
            let given = [texts, identifiers]
                .into_iter()
                .find_map(|cells| cells.get(in_file[row]).filter(|cell| !cell.is_empty()));
            let title = match given {
                None => format!("Row {}", in_file[row] + 1),
                // A bare number would read as one more figure.
                Some(cell) if cell.parse::<u64>().is_ok() => format!("No. {cell}"),
                Some(cell) => cell.chars().take(LONGEST_TITLE).collect(),
            };
            (row, title)
        };
        let shown: Vec<_> =
            (0..ROWS_SHOWN).map(|place| titled(rows[place * stride + page % stride])).collect();
        let scored = self.scored(fitting)?;
        let with_scores = |(row, title): (usize, String)| {
            Some(ScoredRow {
                title,
                truth: scored.truths()[row].clone(),
                known: scored.known()[row].clone(),
                probabilities: scored.probabilities().nth(row)?.into(),
            })
        };
        Ok(shown.into_iter().filter_map(with_scores).collect())
    }

    fn trustworthiness(&mut self, seed: u64) -> Result<Trustworthiness, Error> {
        self.scored((Trust::Calibrated, seed))?;
        let (given, (_, repaired)) =
            (self.given()?, self.repaired.as_ref().ok_or(Error::Empty("scores"))?);
        let DependenceMatrix { labels, mut pairs, .. } = DependenceMatrix::of_errors(repaired);
        pairs.retain(|pair| pair.is_dependent());
        sort_by(&mut pairs, |a, b| b.correlation.abs().total_cmp(&a.correlation.abs()));
        Ok(Trustworthiness {
            bins: [given, repaired].map(|scored| scored.reliability(BINS)),
            brier: given.brier_score().map_or(0.0, |score| score.mean),
            brier_gain: repaired.brier_gain_over(given),
            dependent: pairs.iter().map(|pair| pair.places.map(|place| labels[place])).collect(),
        })
    }
}

fn ranking(scored: &Scored, k: usize) -> Ranking {
    let mut depths = vec![1, 3, k];
    sort(&mut depths);
    depths.dedup();
    Ranking {
        precision_at: depths.into_iter().map(|k| (k, scored.precision_at(k))).collect(),
        average_precision: scored.average_precision(),
        coverage: scored.coverage(),
        macro_auc: scored.macro_auc(),
        brier: scored.brier_score(),
    }
}
