//! Measures of the probabilities themselves, before any decision.

use super::Scored;
use super::rule::descending;
use super::scored::Row;
use crate::Estimate;

/// How many labels of a row score at least as high as `label`, and how many of those are true.
fn depth((truth, scores): Row, label: usize) -> [f64; 2] {
    let all = scores.iter().filter(|&&score| score >= scores[label]).count();
    let relevant = truth.relevant().filter(|&other| scores[other] >= scores[label]).count();
    [all as f64, relevant as f64]
}

impl Scored {
    fn mean_over_rows(&self, measure: impl Fn(Row) -> Option<f64>) -> Option<Estimate> {
        let values: Vec<f64> = self.rows().into_iter().filter_map(measure).collect();
        Estimate::of_groups(&values, values.len())
    }

    /// The share of the top `k` that are true, over all rows. Ties go to the earlier label. None for a `k` of 0.
    pub fn precision_at(&self, k: usize) -> Option<Estimate> {
        self.mean_over_rows(|(truth, scores)| {
            let hits =
                descending(scores).into_iter().take(k).filter(|&label| truth.contains(label));
            (k > 0).then(|| hits.count() as f64 / k as f64)
        })
    }

    /// The precision down to each true label, over rows that have one. Tied labels all have the lowest of their ranks.
    pub fn average_precision(&self) -> Option<Estimate> {
        self.mean_over_rows(|row @ (truth, _)| {
            let precisions = truth
                .relevant()
                .map(|label| depth(row, label))
                .map(|[all, relevant]| relevant / all);
            (truth.size() > 0).then(|| precisions.sum::<f64>() / truth.size() as f64)
        })
    }

    /// The rank of the last true label, from 0, with rows and ties as in [`Self::average_precision`].
    pub fn coverage(&self) -> Option<Estimate> {
        self.mean_over_rows(|row @ (truth, scores)| {
            let last = truth.relevant().min_by(|&a, &b| scores[a].total_cmp(&scores[b]))?;
            Some(depth(row, last)[0] - 1.0)
        })
    }

    /// The mean squared error of a probability.
    pub fn brier_score(&self) -> Option<Estimate> {
        self.mean_over_rows(|(truth, scores)| {
            let errors = truth.iter().zip(scores).map(|(is_true, p)| f64::from(is_true) - p);
            Some(errors.map(|error| error * error).sum::<f64>() / scores.len() as f64)
        })
    }
}
