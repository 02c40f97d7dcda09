//! The product rule (eq. 27) as a tree, and the greedy walk down it.

use crate::error::{check_limit, check_order};
use crate::joint::{ENUMERABLE_LABELS, Joint, JointTable, are_tied};

use crate::{Error, LabelSet};

/// A distribution decided one label at a time.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ChainTree {
    /// The labels, from the root down.
    pub order: Vec<usize>,
    /// The possible values of the first of them.
    pub branches: Vec<Branch>,
    /// Where taking the likelier value each time leads. A tie goes to 0.
    pub greedy: LabelSet,
    /// Whether that is a joint mode.
    pub greedy_finds_mode: bool,
    /// Whether that walk met a tie.
    pub greedy_met_a_tie: bool,
}

/// One value of one label, after the values above it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Branch {
    /// The label's value.
    pub value: bool,
    /// Its probability given the values above, which is never 0.
    pub conditional: f64,
    /// The probability of the whole path to here.
    pub probability: f64,
    /// The likeliest set that this path leads to.
    pub best_set: LabelSet,
    /// Whether that is a joint mode.
    pub leads_to_mode: bool,
    /// Whether the greedy walk comes this way.
    pub is_greedy: bool,
    /// The possible values of the next label.
    pub branches: Vec<Branch>,
}

impl ChainTree {
    /// For up to 12 labels. `order` names each label's index once.
    pub fn new(table: &JointTable, order: &[usize]) -> Result<Self, Error> {
        check_limit("levels in its tree", table.label_count() as u64, ENUMERABLE_LABELS as u64)?;
        check_order(order, table.label_count())?;
        let order = order.to_vec();
        let sets = table.likeliest(usize::MAX).sets;
        let branches = grow(&sets, &order, sets[0].1, true);

        let walk =
            std::iter::successors(branches.iter().find(|branch| branch.is_greedy), |branch| {
                branch.branches.iter().find(|next| next.is_greedy)
            });
        let greedy_met_a_tie = walk.clone().any(|branch| are_tied(branch.conditional, 0.5));
        let greedy = walk.last().map_or(&sets[0].0, |leaf| &leaf.best_set).clone();
        let greedy_finds_mode = are_tied(table.probability(&greedy), sets[0].1);
        Ok(Self { order, branches, greedy, greedy_finds_mode, greedy_met_a_tie })
    }
}

/// `sets` are those that agree with the path so far, the likeliest first.
fn grow(
    sets: &[(LabelSet, f64)],
    order: &[usize],
    mode_probability: f64,
    is_greedy: bool,
) -> Vec<Branch> {
    let Some((&label, later)) = order.split_first() else { return Vec::new() };
    let mass = |sets: &[(LabelSet, f64)]| sets.iter().map(|(_, p)| p).sum::<f64>();
    let (ones, zeros): (Vec<_>, Vec<_>) =
        sets.iter().cloned().partition(|(set, _)| set.contains(label));
    let greedy_value = mass(&ones) > mass(&zeros) && !are_tied(mass(&ones), mass(&zeros));

    let branch = |(value, within): (bool, Vec<(LabelSet, f64)>)| {
        let (best_set, best) = within.first()?.clone();
        let is_greedy = is_greedy && value == greedy_value;
        Some(Branch {
            value,
            conditional: mass(&within) / mass(sets),
            probability: mass(&within),
            best_set,
            leads_to_mode: are_tied(best, mode_probability),
            is_greedy,
            branches: grow(&within, later, mode_probability, is_greedy),
        })
    };
    [(false, zeros), (true, ones)].into_iter().filter_map(branch).collect()
}
