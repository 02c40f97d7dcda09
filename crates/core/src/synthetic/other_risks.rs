//! Exact risks under any loss. The noise treats all labels alike, so a risk depends only on how many
//! labels are of each kind, and a sum over 2^m label sets becomes one over a few counts.

use std::collections::BTreeMap;

use super::{Noise, World};
use crate::error::check_limit;
use crate::linalg::binomial;
use crate::loss::{Judging, misorder};
use crate::methods::Model;
use crate::{AnyLoss, Error, LabelSet, Loss};

/// The work grows with the seventh power of the number of labels.
const MAX_LABELS: u64 = 32;

/// How a model does under one loss.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Risk {
    /// The expected loss.
    pub risk: f64,
    /// How far that is above the least possible.
    pub regret: f64,
    /// False if what is judged comes from sampling or a pruned search.
    #[cfg_attr(feature = "serde", serde(default = "is_exact_by_default"))]
    pub exact: bool,
}

/// A risk that was stored without the flag claimed no approximation.
#[cfg(feature = "serde")]
fn is_exact_by_default() -> bool {
    true
}

impl World {
    /// As [`World::risks`], for any loss and up to 32 labels. A [`ScoreLoss`](crate::ScoreLoss) judges the model's
    /// [label scores](Model::label_scores).
    pub fn risk_under(&self, loss: AnyLoss, model: &Model) -> Result<Risk, Error> {
        check_limit("labels in an exact risk", self.noise().label_count() as u64, MAX_LABELS)?;
        let (grid, clean) = self.grid_for(model)?;
        let (by_point, exact) = match loss {
            AnyLoss::Set(loss) => {
                let predictions = model.predict(grid)?;
                (set_risks(self.noise(), loss, clean, &predictions.sets), predictions.exact)
            }
            AnyLoss::Scores(loss) => {
                let scores = model.label_scores(grid)?;
                let risks = match loss.judging() {
                    Judging::Pairs(weight) => {
                        ranking_risks(self.noise(), weight, clean, &scores.by_label)
                    }
                    Judging::EachLabel(cost) => {
                        label_risks(self.noise(), cost, clean, &scores.by_label)
                    }
                };
                (risks, scores.exact)
            }
        };
        let [risk, least] = [0, 1]
            .map(|part| by_point.iter().map(|point| point[part]).sum::<f64>() / clean.len() as f64);
        Ok(Risk { risk, regret: (risk - least).max(0.0), exact })
    }
}

/// Each number of flips among `size` labels, with the number of ways to choose them.
fn flips(size: usize) -> Vec<(usize, f64)> {
    (0..=size).map(|count| (count, binomial(size, count))).collect()
}

/// Each point's risk, and the least possible there.
fn set_risks(
    noise: &Noise,
    loss: Loss,
    clean: &[LabelSet],
    predictions: &[LabelSet],
) -> Vec<[f64; 2]> {
    let m = noise.label_count();
    let mut tables = BTreeMap::new();
    let at_point = |(clean, prediction): (&LabelSet, &LabelSet)| {
        let size = clean.size();
        let (risks, least) = tables.entry(size).or_insert_with(|| {
            let with_kept = |kept| {
                (0..=m - size).map(|added| set_risk(noise, loss, size, kept, added)).collect()
            };
            let risks: Vec<Vec<f64>> = (0..=size).map(with_kept).collect();
            let least = risks.iter().flatten().copied().fold(1.0, f64::min);
            (risks, least)
        });
        let kept = (size + prediction.size() - clean.distance(prediction)) / 2;
        [risks[kept][prediction.size() - kept], *least]
    };
    clean.iter().zip(predictions).map(at_point).collect()
}

/// The risk of predicting `kept` of the clean set's `size` labels, and `added` others.
fn set_risk(noise: &Noise, loss: Loss, size: usize, kept: usize, added: usize) -> f64 {
    let m = noise.label_count();
    let [in_kept, in_dropped, in_added, in_rest] =
        [kept, size - kept, added, m - size - added].map(flips);
    let mut risk = 0.0;
    for (&(a, a_ways), &(b, b_ways)) in
        in_kept.iter().flat_map(|a| in_dropped.iter().map(move |b| (a, b)))
    {
        for (&(c, c_ways), &(d, d_ways)) in
            in_added.iter().flat_map(|c| in_rest.iter().map(move |d| (c, d)))
        {
            let probability = a_ways * b_ways * c_ways * d_ways * noise.probability(a + b + c + d);
            let wrong = a + (size - kept - b) + (added - c) + d;
            risk += probability * loss.of_counts(wrong, (size - a - b + c + d) + (kept + added), m);
        }
    }
    risk
}

fn label_risks(
    noise: &Noise,
    cost: fn(bool, f64) -> f64,
    clean: &[LabelSet],
    by_label: &[Vec<f64>],
) -> Vec<[f64; 2]> {
    let at_point = |(point, clean): (usize, &LabelSet)| {
        let mut risks = [0.0; 2];
        for (relevant, scores) in clean.iter().zip(by_label) {
            let p = if relevant { 1.0 - noise.rate() } else { noise.rate() };
            for (risk, score) in risks.iter_mut().zip([scores[point], p]) {
                *risk += (p * cost(true, score) + (1.0 - p) * cost(false, score))
                    / by_label.len() as f64;
            }
        }
        risks
    };
    clean.iter().enumerate().map(at_point).collect()
}

type PairWeight = fn(usize, usize) -> f64;

fn ranking_risks(
    noise: &Noise,
    weight: PairWeight,
    clean: &[LabelSet],
    by_label: &[Vec<f64>],
) -> Vec<[f64; 2]> {
    let m = noise.label_count();
    let weights: Vec<_> = (0..=m).map(|size| pair_weights(noise, weight, size)).collect();
    let at_point = |(point, clean): (usize, &LabelSet)| {
        let labels = || {
            clean
                .iter()
                .zip(by_label)
                .map(|(relevant, scores)| (usize::from(relevant), scores[point]))
        };
        let (weights, mut risks) = (weights[clean.size()], [0.0; 2]);
        for (index, (a, a_score)) in labels().enumerate() {
            for (b, b_score) in labels().take(index) {
                let cost = misorder(a_score, b_score);
                risks[0] += cost * weights[a][b] + (1.0 - cost) * weights[b][a];
                risks[1] += weights[a][b].min(weights[b][a]);
            }
        }
        risks
    };
    clean.iter().enumerate().map(at_point).collect()
}

/// By the clean values of labels i and j: the expected cost of ranking i below j.
fn pair_weights(noise: &Noise, pair_weight: PairWeight, size: usize) -> [[f64; 2]; 2] {
    let m = noise.label_count();
    let weight = |i: usize, j: usize| {
        let ones = size.checked_sub(i + j)?;
        let in_zeros = flips(m.checked_sub(2 + ones)?);
        // It costs when i turns out relevant and j does not.
        let term = |(off, off_ways): (usize, f64), &(on, on_ways): &(usize, f64)| {
            off_ways
                * on_ways
                * noise.probability(1 - i + j + off + on)
                * pair_weight(1 + ones - off + on, m)
        };
        Some(
            flips(ones)
                .into_iter()
                .map(|off| in_zeros.iter().map(|on| term(off, on)).sum::<f64>())
                .sum(),
        )
    };
    [0, 1].map(|i| [0, 1].map(|j| weight(i, j).unwrap_or(0.0)))
}
