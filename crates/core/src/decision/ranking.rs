//! Measures of the probabilities themselves, before any decision.

use super::Scored;
use super::order::descending;
use super::scored::Row;
use super::thresholds::column;
use crate::Estimate;
use crate::measures::{area, weigh};

/// How many known labels of a row score at least as high as `label`, and how many of those are true.
fn depth(row @ Row { truth, scores, .. }: Row, label: usize) -> [f64; 2] {
    let all = row.cells().filter(|&(score, _)| score >= scores[label]).count();
    let relevant = truth.relevant().filter(|&other| scores[other] >= scores[label]).count();
    [all as f64, relevant as f64]
}

impl Scored {
    fn mean_over_rows(&self, measure: impl Fn(Row) -> Option<f64>) -> Option<Estimate> {
        self.mean(self.rows().into_iter().map(measure))
    }

    /// The share of the top `k` known labels that are true, over all rows. Ties go to the earlier label. None for a
    /// `k` of 0.
    pub fn precision_at(&self, k: usize) -> Option<Estimate> {
        self.mean_over_rows(|Row { truth, known, scores, .. }| {
            let top = descending(scores).filter(|&label| known.contains(label)).take(k);
            (k > 0).then(|| top.filter(|&label| truth.contains(label)).count() as f64 / k as f64)
        })
    }

    /// The precision down to each true label, over rows that have one. Tied labels all have the lowest of their ranks.
    pub fn average_precision(&self) -> Option<Estimate> {
        self.mean_over_rows(|row @ Row { truth, .. }| {
            let precisions = truth
                .relevant()
                .map(|label| depth(row, label))
                .map(|[all, relevant]| relevant / all);
            (truth.size() > 0).then(|| precisions.sum::<f64>() / truth.size() as f64)
        })
    }

    /// The rank of the last true label, from 0, with rows and ties as in [`Self::average_precision`].
    pub fn coverage(&self) -> Option<Estimate> {
        self.mean_over_rows(|row @ Row { truth, scores, .. }| {
            let last = truth.relevant().min_by(|&a, &b| scores[a].total_cmp(&scores[b]))?;
            Some(depth(row, last)[0] - 1.0)
        })
    }

    /// The mean of each label's area under the ROC curve, and how far that scatters around ½ if the scores are noise.
    /// Labels that are always or never true are left out.
    pub fn macro_auc(&self) -> Option<[f64; 2]> {
        let (rows, mut labels, mut areas, mut variances) = (self.rows(), 0.0, 0.0, 0.0);
        let items = self.groups().iter().enumerate().filter(|&(row, &first)| row == first).count();
        for label in 0..rows[0].scores.len() {
            let cells: Vec<_> = column(&rows, label).collect();
            let Some(area) = area(cells.iter().copied()) else { continue };
            let (all, positives) =
                (cells.len() as f64, cells.iter().filter(|cell| cell.1).count() as f64);
            (labels, areas) = (labels + 1.0, areas + area);
            // That of Mann and Whitney's statistic.
            variances += (all + 1.0) / (12.0 * positives * (all - positives));
        }
        // Copies of a row are no further evidence.
        variances *= rows.len() as f64 / items as f64;
        (labels > 0.0).then(|| [areas / labels, f64::sqrt(variances) / labels])
    }

    /// The mean squared error of a probability, over the known cells.
    pub fn brier_score(&self) -> Option<Estimate> {
        self.mean(self.squared_errors().into_iter().map(Some))
    }

    /// By how much its Brier score is lower than that of `other`, on the same rows.
    pub fn brier_gain_over(&self, other: &Self) -> Estimate {
        let pairs = self.squared_errors().into_iter().zip(other.squared_errors());
        self.mean(pairs.map(|(own, other)| Some(other - own))).expect("there is a row")
    }

    fn squared_errors(&self) -> Vec<f64> {
        let of_row = |row: Row| {
            let errors = row.cells().map(|(p, is_true)| f64::from(is_true) - p);
            (
                errors.map(|error| error * error).sum::<f64>() / row.known.size() as f64,
                row.known.size(),
            )
        };
        let (mut errors, cells): (Vec<f64>, Vec<usize>) =
            self.rows().into_iter().map(of_row).unzip();
        weigh(&mut errors, &cells);
        errors
    }
}
