//! Precision, recall and F1 from counts, and how much each row moves them.

use crate::LabelSet;

/// One label over all test rows in which it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct LabelCounts {
    /// The rows in which it is relevant.
    pub support: usize,
    /// Those in which it is predicted.
    pub predicted: usize,
    /// Those in which it is both.
    pub hits: usize,
}

impl LabelCounts {
    /// Of rows that each have a truth and a prediction.
    pub fn by_label(rows: &[[&LabelSet; 2]]) -> Vec<Self> {
        let mut by_label =
            vec![Self::default(); rows.first().map_or(0, |row| row[0].label_count())];
        for (label, own) in rows.iter().flat_map(mentioned) {
            by_label.get_mut(label).into_iter().for_each(|counts| *counts = counts.plus(own));
        }
        by_label
    }

    /// Of several labels together.
    pub fn pooled(by_label: &[Self]) -> Self {
        by_label.iter().copied().fold(Self::default(), Self::plus)
    }

    /// The mean of the labels' F1. Those that are never relevant and never predicted are left out, so that predicting
    /// nothing earns nothing. If all are, nothing is wrong, and it is 1.
    pub fn macro_f1(by_label: &[Self]) -> f64 {
        let counted = || by_label.iter().filter(|counts| counts.mentions() > 0);
        match counted().count() {
            0 => 1.0,
            count => counted().map(|counts| counts.f1()).sum::<f64>() / count as f64,
        }
    }

    /// None if it is never predicted.
    pub fn precision(self) -> Option<f64> {
        (self.predicted > 0).then(|| self.hits as f64 / self.predicted as f64)
    }

    /// None if it is never relevant.
    pub fn recall(self) -> Option<f64> {
        (self.support > 0).then(|| self.hits as f64 / self.support as f64)
    }

    /// It is 1 for a label that is never relevant and never predicted.
    pub fn f1(self) -> f64 {
        1.0 - self.wrong() as f64 / self.mentions().max(1) as f64
    }

    /// Likewise.
    pub fn jaccard(self) -> f64 {
        1.0 - self.wrong() as f64 / (self.mentions() - self.hits).max(1) as f64
    }

    /// How often it is relevant plus how often it is predicted, which is its weight in micro-F1.
    pub fn mentions(self) -> usize {
        self.support + self.predicted
    }

    fn wrong(self) -> usize {
        self.mentions() - 2 * self.hits
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            support: self.support + other.support,
            predicted: self.predicted + other.predicted,
            hits: self.hits + other.hits,
        }
    }

    /// How far these counts of one row move the F1 loss of `all`, to first order.
    fn influence_on(self, all: Self) -> f64 {
        (self.wrong() as f64 - (1.0 - all.f1()) * self.mentions() as f64)
            / all.mentions().max(1) as f64
    }
}

/// The labels that are relevant or predicted in a row, with their counts there.
fn mentioned<'a>(
    &[truth, prediction]: &[&'a LabelSet; 2],
) -> impl Iterator<Item = (usize, LabelCounts)> + use<'a> {
    let wrongly_predicted = prediction.relevant().filter(|&label| !truth.contains(label));
    truth.relevant().chain(wrongly_predicted).map(move |label| {
        let [support, predicted] = [truth, prediction].map(|set| usize::from(set.contains(label)));
        (label, LabelCounts { support, predicted, hits: support * predicted })
    })
}

/// One minus micro-F1 and one minus macro-F1, plus each row's influence on them (the delta method). So they have the
/// loss for their mean, and give it a standard error. `by_label` are the rows' own [counts](LabelCounts::by_label).
pub fn f1_losses_by_row(rows: &[[&LabelSet; 2]], by_label: &[LabelCounts]) -> [Vec<f64>; 2] {
    let pooled = LabelCounts::pooled(by_label);
    let (row_count, macro_f1) = (rows.len() as f64, LabelCounts::macro_f1(by_label));
    let label_count = by_label.iter().filter(|counts| counts.mentions() > 0).count() as f64;
    let of_row = |row| {
        let (mut micro, mut of_labels) = (0.0, 0.0);
        for (label, own) in mentioned(row) {
            micro += own.influence_on(pooled);
            of_labels +=
                by_label.get(label).map_or(0.0, |&all| own.influence_on(all)) / label_count;
        }
        (1.0 - pooled.f1() + row_count * micro, 1.0 - macro_f1 + row_count * of_labels)
    };
    rows.iter().map(of_row).collect::<(Vec<_>, Vec<_>)>().into()
}
