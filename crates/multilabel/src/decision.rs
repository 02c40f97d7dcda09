//! Rules that turn one row of label probabilities into a label set.
//!
//! ```
//! use multilabel::decision::Rule;
//!
//! let sets = [Rule::Half, Rule::AtLeastOne, Rule::ExpectedF1].map(|rule| rule.decide(&[0.4, 0.45, 0.05]).to_string());
//! assert_eq!(sets, ["000", "010", "110"]);
//! ```

use tiny_sort::stable::sort_by;

use crate::LabelSet;

/// Counts that are less likely than this are dropped, which changes no sum by more than rounding does.
const NEGLIGIBLE: f64 = 1e-18;

/// "Above" is strict, and ties in rank go to the earlier label.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Rule {
    /// The labels above ½, which is best for Hamming loss.
    Half,
    /// Those above this.
    Threshold(f64),
    /// Those above ½, and always the top one.
    AtLeastOne,
    /// The top so many.
    TopK(usize),
    /// The set with the highest expected F1, if the labels are independent.
    ExpectedF1,
}

impl Rule {
    /// The set for one row.
    pub fn decide(self, probabilities: &[f64]) -> LabelSet {
        let mut order: Vec<usize> = (0..probabilities.len()).collect();
        sort_by(&mut order, |&a, &b| probabilities[b].total_cmp(&probabilities[a]));
        let above = |threshold: f64| probabilities.iter().filter(|&&p| p > threshold).count();
        let count = match self {
            Self::Half => above(0.5),
            Self::Threshold(threshold) => above(threshold),
            Self::AtLeastOne => above(0.5).max(1),
            Self::TopK(count) => count,
            Self::ExpectedF1 => best_count_for_f1(
                &order.iter().map(|&label| probabilities[label]).collect::<Vec<_>>(),
            ),
        };
        let mut set = LabelSet::none(probabilities.len());
        order.into_iter().take(count).for_each(|label| set.assign(label, true));
        set
    }
}

/// With h relevant labels among the top k and r among the rest, F1 is 2h / (k + h + r), or 1 if all are zero.
fn best_count_for_f1(descending: &[f64]) -> usize {
    let (hits, mut rest) =
        (count_distributions(descending.iter()), count_distributions(descending.iter().rev()));
    rest.reverse();
    let expected = |k: usize| -> f64 {
        let f1 =
            |h: usize, r: usize| if k + r == 0 { 1.0 } else { (2 * h) as f64 / (k + h + r) as f64 };
        let given = |h| rest[k].iter().enumerate().map(|(r, q)| q * f1(h, r)).sum::<f64>();
        hits[k].iter().enumerate().map(|(h, p)| p * given(h)).sum()
    };
    let scored = (0..hits.len()).rev().map(|k| (k, expected(k)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(k, _)| k)
}

/// For the first 0, 1, 2, … labels, the probability of each number of relevant ones.
fn count_distributions<'a>(probabilities: impl Iterator<Item = &'a f64>) -> Vec<Vec<f64>> {
    let (mut all, mut counts) = (vec![vec![1.0]], vec![1.0]);
    for p in probabilities {
        counts.push(0.0);
        for count in (0..counts.len()).rev() {
            counts[count] = (1.0 - p) * counts[count]
                + count.checked_sub(1).map_or(0.0, |fewer| p * counts[fewer]);
        }
        counts.pop_if(|last| *last < NEGLIGIBLE);
        all.push(counts.clone());
    }
    all
}
