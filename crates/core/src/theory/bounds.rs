//! Propositions 2, 4 and 5: when Hamming and subset 0/1 loss agree, and what it can cost when not.

use crate::error::check_range;
use crate::joint::{Joint, JointTable, are_tied};
use crate::loss::excess;
use crate::{Error, LabelSet, Loss};

/// How the minimisers of the two losses stand to each other in one distribution.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Comparison {
    /// Proposition 2's first condition.
    pub is_independent: bool,
    /// The probability of the joint mode.
    pub mode_probability: f64,
    /// Proposition 2's second condition: the mode is above ½. Exactly ½ is not enough.
    pub has_majority_mode: bool,
    /// Whether both losses have just the same minimisers.
    pub minimisers_coincide: bool,
    /// The subset 0/1 regret of the worst Hamming minimiser (Proposition 4).
    pub subset_regret: f64,
    /// Its supremum, ½.
    pub subset_bound: f64,
    /// The Hamming regret of the worst joint mode (Proposition 5).
    pub hamming_regret: f64,
    /// Its supremum: (m − 2)/(m + 2), but 1/6 for two labels and 2/9 for three.
    pub hamming_bound: f64,
}

impl Comparison {
    /// Only tied minimisers can reach a bound; others stay below it.
    pub fn of(table: &JointTable) -> Self {
        // With one more than the table has sets, either all are listed or one has probability 0.
        let limit = table.entries().count() + 1;
        let [marginal_modes, joint_modes] =
            [Loss::Hamming, Loss::Subset].map(|loss| loss.minimisers(table, limit));
        let worst = |loss: Loss, sets: &[LabelSet], least| {
            sets.iter().map(|set| excess(loss.expected(table, set), least)).fold(0.0, f64::max)
        };
        let mode_probability = table.probability(&joint_modes.sets[0]);
        Self {
            is_independent: table.is_independent(),
            mode_probability,
            has_majority_mode: mode_probability > 0.5 && !are_tied(mode_probability, 0.5),
            minimisers_coincide: marginal_modes.sets == joint_modes.sets,
            subset_regret: worst(Loss::Subset, &marginal_modes.sets, joint_modes.risk),
            subset_bound: 0.5,
            hamming_regret: worst(Loss::Hamming, &joint_modes.sets, marginal_modes.risk),
            hamming_bound: match table.label_count() {
                ..=1 => 0.0,
                2 => 1.0 / 6.0,
                3 => 2.0 / 9.0,
                m => (m - 2) as f64 / (m + 2) as f64,
            },
        }
    }
}

fn check_construction(label_count: usize, delta: f64) -> Result<(), Error> {
    check_range("the number of labels", label_count as f64, 2.0, 1000.0)?;
    check_range("δ", delta, 0.0, 1.0 / 6.0)
}

/// Proposition 4's witness. For 0 < δ < 1/6, predicting the marginal modes has a subset 0/1 regret
/// of ½ − 3δ.
pub fn worst_case_for_subset(label_count: usize, delta: f64) -> Result<JointTable, Error> {
    check_construction(label_count, delta)?;
    JointTable::from_weights([
        (LabelSet::from_fn(label_count, |label| label == 0), 0.5 - delta),
        (LabelSet::from_fn(label_count, |label| label != 0), 0.5 - delta),
        (LabelSet::none(label_count), 2.0 * delta),
    ])
}

/// Proposition 5's witness. The empty set is the mode by a margin of δ, and its Hamming regret nears
/// the bound as δ nears 0.
///
/// The rest of the mass lies on the full set and on those that lack one label: any label, or for two
/// and three labels only the last.
pub fn worst_case_for_hamming(label_count: usize, delta: f64) -> Result<JointTable, Error> {
    check_construction(label_count, delta)?;
    let first_lacking = if label_count < 4 { label_count - 1 } else { 0 };
    let rivals = first_lacking..=label_count;
    let count = rivals.clone().count() as f64;
    let rival = |lacking| {
        (
            LabelSet::from_fn(label_count, |label| label != lacking),
            1.0 / (count + 1.0) - delta / count,
        )
    };
    JointTable::from_weights(
        rivals.map(rival).chain([(LabelSet::none(label_count), 1.0 / (count + 1.0) + delta)]),
    )
}
