//! Each loss's minimisers, and their regrets under the other losses.

use multilabel::joint::JointTable;
use multilabel::{AnyLoss, BestScores, Error, LabelSet};
use serde::{Deserialize, Serialize};

const MOST_LISTED: usize = 16;
const ROUNDING: f64 = 1e-12;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Best {
    Sets(Vec<LabelSet>),
    /// Label indices, the top one first.
    Rankings(Vec<Vec<usize>>),
    Scores(Vec<f64>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Minimiser {
    pub loss: AnyLoss,
    pub best: Best,
    /// Whether more tie than are listed.
    pub is_truncated: bool,
    pub risk: f64,
    /// Under each of [`AnyLoss::all`], the least and the greatest regret of all that tie. None where
    /// that loss needs another kind of prediction.
    pub regrets: Vec<Option<[f64; 2]>>,
}

impl Minimiser {
    pub fn of_each_loss(table: &JointTable) -> Result<Vec<Self>, Error> {
        let mut minimisers: Vec<_> = AnyLoss::all().map(|loss| Self::find(table, loss)).collect();
        let least: Vec<f64> = minimisers.iter().map(|minimiser| minimiser.risk).collect();
        for minimiser in &mut minimisers {
            for (judge, least) in AnyLoss::all().zip(&least) {
                let regret = |risk: f64| if risk - least > ROUNDING { risk - least } else { 0.0 };
                let risks = minimiser.risks_under(judge, table)?.into_iter().map(regret);
                minimiser.regrets.push(
                    risks.clone().reduce(f64::min).zip(risks.reduce(f64::max)).map(Into::into),
                );
            }
            minimiser.is_truncated = match &mut minimiser.best {
                Best::Sets(sets) => shorten(sets),
                Best::Rankings(rankings) => shorten(rankings),
                Best::Scores(_) => false,
            };
        }
        Ok(minimisers)
    }

    fn find(table: &JointTable, loss: AnyLoss) -> Self {
        let (best, risk) = match loss {
            AnyLoss::Set(loss) => {
                let found = loss.minimisers(table, usize::MAX);
                (Best::Sets(found.sets), found.risk)
            }
            AnyLoss::Scores(loss) => match loss.minimiser(table) {
                found if !loss.is_of_rankings() => (Best::Scores(found.scores), found.risk),
                found => {
                    (Best::Rankings(found.rankings().take(MOST_LISTED + 1).collect()), found.risk)
                }
            },
        };
        Self { loss, best, is_truncated: false, risk, regrets: Vec::new() }
    }

    /// Enough of the tied minimisers' risks to include the least and the greatest.
    fn risks_under(&self, judge: AnyLoss, table: &JointTable) -> Result<Vec<f64>, Error> {
        match (&self.best, self.loss, judge) {
            (Best::Sets(sets), _, AnyLoss::Set(judge)) => {
                sets.iter().map(|set| judge.risk(table, set)).collect()
            }
            (Best::Sets(sets), _, AnyLoss::Scores(judge)) => sets
                .iter()
                .map(|set| judge.risk(table, &set.iter().map(f64::from).collect::<Vec<_>>()))
                .collect(),
            (Best::Scores(scores), _, AnyLoss::Scores(judge)) => {
                Ok(vec![judge.risk(table, scores)?])
            }
            (Best::Rankings(_), AnyLoss::Scores(own), AnyLoss::Scores(judge))
                if judge.is_of_rankings() =>
            {
                // Tied labels do best in the judge's own order, and worst in its reverse.
                let (own, judges) = (own.minimiser(table), judge.minimiser(table));
                [1.0, -1.0]
                    .into_iter()
                    .map(|sign| judge.risk(table, &break_ties(&own, &judges, sign)))
                    .collect()
            }
            (Best::Rankings(_), ..) | (Best::Scores(_), _, AnyLoss::Set(_)) => Ok(Vec::new()),
        }
    }
}

/// Scores that rank as `own` does, and where that ties, as `sign` times `other` does.
fn break_ties(own: &BestScores, other: &BestScores, sign: f64) -> Vec<f64> {
    let beaten =
        |score: f64| own.scores.iter().filter(|&&rival| score - rival > ROUNDING).count() as f64;
    own.scores
        .iter()
        .zip(&other.scores)
        .map(|(&own, other)| beaten(own) + sign * other / 4.0)
        .collect()
}

fn shorten<T>(list: &mut Vec<T>) -> bool {
    list.drain(MOST_LISTED.min(list.len())..).count() > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regrets_span_all_tied_minimisers() {
        let table =
            JointTable::from_weights(["1000", "0110"].map(|set| (set.parse().unwrap(), 1.0)))
                .unwrap();
        let found = Minimiser::of_each_loss(&table).unwrap();
        // All eight sets without label 4 minimise Hamming loss, and only two of them ever occur.
        assert_eq!(found[0].regrets[1], Some([0.0, 0.5]));
        // Labels 1 to 3 tie for the rank loss. Putting label 1 last costs 2 (1/6 − 1/8) when normalised.
        let [least, most] = found[4].regrets[5].unwrap();
        assert!(least == 0.0 && (most - 1.0 / 12.0).abs() < 1e-12);
        assert_eq!((found[4].regrets[0], found[5].regrets[4]), (None, Some([0.0, 0.0])));
    }
}
