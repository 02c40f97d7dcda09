//! What RAKEL would predict with unlimited data and every subset of k labels.

use crate::error::{check_limit, check_range};
use crate::joint::{Joint, JointTable};
use crate::label_set::combinations;
use crate::linalg::binomial;
use crate::{Error, LabelSet, Loss};

/// Each subset's mode, and their vote. A label needs at least half of its votes.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct IdealRakel {
    /// One for each subset, in lexicographic order.
    pub members: Vec<Member>,
    /// The number of members that vote on each label.
    pub voters: usize,
    /// For each label, the fewest and the most votes that it can get, as ties are settled.
    pub votes: Vec<[usize; 2]>,
    /// The prediction if every member takes the first of its tied modes.
    pub if_first_wins: LabelSet,
    /// The prediction if every member takes the last.
    pub if_last_wins: LabelSet,
}

/// A label powerset on one subset.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Member {
    /// The indices of its labels.
    pub labels: Vec<usize>,
    /// The tied modes of their joint distribution, in order, as sets of those labels alone.
    pub modes: Vec<LabelSet>,
    /// The probability of each.
    pub probability: f64,
}

impl IdealRakel {
    /// `k` is from 1 to m, and may give up to 10,000 subsets.
    pub fn new(table: &JointTable, k: usize) -> Result<Self, Error> {
        let m = table.label_count();
        check_range("the subset size k", k as f64, 1.0, m as f64)?;
        check_limit("subsets", binomial(m, k) as u64, 10_000)?;
        let member = |labels: Vec<usize>| {
            let marginal = table.restricted_to(&labels);
            let modes = Loss::Subset.minimisers(&marginal, usize::MAX).sets;
            Member { probability: marginal.probability(&modes[0]), labels, modes }
        };
        let members: Vec<Member> = combinations(m, k).map(member).collect();
        let voters = members.len() * k / m;

        let tally = |says_yes: fn(&[LabelSet], usize) -> bool| {
            let mut votes = vec![0; m];
            for Member { labels, modes, .. } in &members {
                for (position, &label) in labels.iter().enumerate() {
                    votes[label] += usize::from(says_yes(modes, position));
                }
            }
            votes
        };
        let majority = |votes: Vec<usize>| LabelSet::from_fn(m, |label| 2 * votes[label] >= voters);
        let fewest = tally(|modes, position| modes.iter().all(|mode| mode.contains(position)));
        let most = tally(|modes, position| modes.iter().any(|mode| mode.contains(position)));
        Ok(Self {
            votes: fewest.into_iter().zip(most).map(<[usize; 2]>::from).collect(),
            if_first_wins: majority(tally(|modes, position| modes[0].contains(position))),
            if_last_wins: majority(tally(|modes, position| {
                modes[modes.len() - 1].contains(position)
            })),
            members,
            voters,
        })
    }
}
