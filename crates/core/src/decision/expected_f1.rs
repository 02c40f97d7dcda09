//! The top-k set with the highest expected F1 for independent labels (Ye, Chai, Lee and Chieu, 2012).
//!
//! With S relevant labels in all, the top k have E[F1] = Σₛ 2 / (k + s) · Σᵢ≤ₖ P(Yᵢ = 1, S = s).

use super::order::descending;
use crate::LabelSet;

/// Counts that are less likely than this are dropped, which changes no sum by more than rounding does.
const NEGLIGIBLE: f64 = 1e-18;
/// A larger set must gain more than rounding can.
const LEAST_GAIN: f64 = 1e-13;

/// Room that spares most rows a second allocation.
const USUAL_COUNT: usize = 40;

/// The distribution of S.
struct Counts {
    /// The count that the first chance is of.
    fewest: usize,
    chances: Vec<f64>,
}

impl Counts {
    fn of(probabilities: &[f64]) -> Self {
        let (mut fewest, mut chances) = (0, Vec::with_capacity(USUAL_COUNT));
        chances.push(1.0);
        for p in probabilities {
            let mut carried = 0.0;
            for chance in &mut chances {
                (*chance, carried) = ((1.0 - p) * *chance + carried, p * *chance);
            }
            chances.extend((carried >= NEGLIGIBLE).then_some(carried));
            if chances.len() > 1 && chances[0] < NEGLIGIBLE {
                chances.remove(0);
                fewest += 1;
            }
        }
        Self { fewest, chances }
    }

    /// Adds P(Y = 1, S = s) for a label of probability `p`. Each direction of the recursion is stable on one side of ½.
    fn add_hits(&self, p: f64, hits: &mut [f64]) {
        let (pairs, mut carried) = (hits.iter_mut().zip(&self.chances), 0.0);
        if p <= 0.5 {
            for (hit, chance) in pairs {
                *hit += carried;
                carried = (chance - carried) * (p / (1.0 - p));
            }
        } else {
            for (hit, chance) in pairs.rev() {
                *hit += chance - carried;
                carried = (chance - carried) * ((1.0 - p) / p);
            }
        }
    }
}

pub(super) fn best_set(probabilities: &[f64]) -> LabelSet {
    let (counts, expected_size) = (Counts::of(probabilities), probabilities.iter().sum::<f64>());
    let mut hits = vec![0.0; counts.chances.len()];
    // No labels for no labels has an F1 of 1.
    let mut best = (0, if counts.fewest == 0 { counts.chances[0] } else { 0.0 });
    let mut tried = Vec::with_capacity(USUAL_COUNT);
    for (k, label) in (1..).zip(descending(probabilities)) {
        // With every relevant label in it, neither this set nor a larger one would do better than that.
        if 2.0 * expected_size / (k as f64 + expected_size) <= best.1 {
            break;
        }
        tried.push(label);
        counts.add_hits(probabilities[label], &mut hits);
        let of_count = |(hits, both): (&f64, usize)| 2.0 * hits / both as f64;
        let expected: f64 = hits.iter().zip(k + counts.fewest..).map(of_count).sum();
        if expected > best.1 + LEAST_GAIN {
            best = (k, expected);
        }
    }
    let mut set = LabelSet::none(probabilities.len());
    tried[..best.0].iter().for_each(|&label| set.assign(label, true));
    set
}
