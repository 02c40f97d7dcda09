//! Answers that ignore the features. A method that does no better has learned nothing.

use multilabel_core::LabelSet;

/// The same answer for every row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Baseline {
    /// No labels, with scores of 0.
    None,
    /// The commonest training set, with the labels' frequencies for scores.
    Commonest,
}

impl Baseline {
    /// Every baseline.
    pub const ALL: &[Self] = &[Self::None, Self::Commonest];

    /// Its stable name in files.
    pub fn id(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Commonest => "commonest",
        }
    }

    /// Its set and its scores.
    pub(crate) fn answer(self, sets: &[LabelSet], known: &[LabelSet]) -> (LabelSet, Vec<f64>) {
        let label_count = sets[0].label_count();
        if self == Self::None {
            return (LabelSet::none(label_count), vec![0.0; label_count]);
        }
        let rows_with =
            |sets: &[LabelSet], label| sets.iter().filter(|set| set.contains(label)).count();
        let frequency =
            |label| rows_with(sets, label) as f64 / rows_with(known, label).max(1) as f64;
        let frequencies: Vec<f64> = (0..label_count).map(frequency).collect();
        (LabelSet::commonest_where_known(sets.iter().zip(known)), frequencies)
    }
}
