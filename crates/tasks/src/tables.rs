//! The joint tables: which label sets get a row, and what each distribution says of them.

use multilabel::joint::{Joint, are_tied};
use multilabel::methods::Model;
use multilabel::synthetic::World;
use multilabel::{Error, Features, LabelSet, Loss};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

/// All sets of three labels fit.
const MAX_ROWS: usize = 8;

/// One distribution's values for a table's rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub entries: Vec<Entry>,
    /// The probability of all sets without a row, if there are any.
    pub remainder: Option<f64>,
    pub marginals: Vec<f64>,
    pub has_tied_joint_modes: bool,
    pub has_tied_marginal_modes: bool,
    /// False if the search for the likeliest sets was pruned.
    pub has_exact_mode: bool,
    pub has_exact_marginals: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub set: LabelSet,
    pub probability: f64,
    pub is_joint_mode: bool,
    pub is_marginal_modes: bool,
}

impl Column {
    fn new(joint: &dyn Joint, rows: &[LabelSet]) -> Self {
        let [joint_modes, marginal_modes] =
            [Loss::Subset, Loss::Hamming].map(|loss| loss.minimisers(joint, 1));
        let probabilities: Vec<f64> = rows.iter().map(|set| joint.probability(set)).collect();
        // A pruned search may have missed a set that another column brought in.
        let found = joint_modes.sets.iter().map(|mode| joint.probability(mode));
        let highest = found.chain(probabilities.iter().copied()).fold(0.0, f64::max);
        let marginals = joint.marginals();
        let entry = |(set, &probability): (&LabelSet, &f64)| Entry {
            set: set.clone(),
            probability,
            is_joint_mode: are_tied(probability, highest),
            is_marginal_modes: set
                .iter()
                .zip(&marginals)
                .all(|(relevant, &p)| relevant == (p > 0.5) || are_tied(p, 0.5)),
        };
        let listed: f64 = probabilities.iter().sum();
        Self {
            entries: rows.iter().zip(&probabilities).map(entry).collect(),
            remainder: (!fits_whole(marginals.len())).then_some(if are_tied(listed, 1.0) {
                0.0
            } else {
                1.0 - listed
            }),
            marginals: marginals.clone(),
            has_tied_joint_modes: joint_modes.truncated,
            has_tied_marginal_modes: marginal_modes.truncated,
            has_exact_mode: joint_modes.exact,
            has_exact_marginals: marginal_modes.exact,
        }
    }
}

fn fits_whole(label_count: usize) -> bool {
    label_count <= MAX_ROWS.ilog2() as usize
}

/// P(y | x) at the probe.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeTable {
    /// What the photo there really shows.
    pub clean: LabelSet,

    pub truth: Column,
    /// None for a method that gives no probabilities, or could not be trained.
    pub estimates: [Option<Column>; 2],
    /// Each label's score, from a method that has no estimate. It is empty for any other.
    pub scores: [Vec<f64>; 2],
    pub predictions: [Option<LabelSet>; 2],
}

impl ProbeTable {
    pub fn new(world: &World, models: [Option<&Model>; 2], point: [f64; 2]) -> Result<Self, Error> {
        let (truth, x) = (world.joint_at(point), Features::from_rows(&[point])?);
        let (mut estimates, mut predictions) = ([None, None], [None, None]);
        let mut scores = [Vec::new(), Vec::new()];
        for (side, model) in models.into_iter().enumerate() {
            let Some(model) = model else { continue };
            estimates[side] = model.joint_at(&point)?;
            predictions[side] = model.predict(&x)?.sets.pop();
            if estimates[side].is_none() {
                scores[side] = model.label_scores(&x)?.by_label.concat();
            }
        }
        let joints: Vec<&dyn Joint> = [&truth as &dyn Joint]
            .into_iter()
            .chain(estimates.iter().flatten().map(AsRef::as_ref))
            .collect();
        let rows =
            probe_rows(world.noise().label_count(), &joints, predictions.iter().flatten().cloned());
        let clean = world.clean_labels(point);
        Ok(Self {
            clean,
            truth: Column::new(&truth, &rows),
            estimates: estimates
                .each_ref()
                .map(|joint| Some(Column::new(joint.as_deref()?, &rows))),
            scores,
            predictions,
        })
    }
}

/// The predictions and everyone's modes, then the likeliest sets of each distribution in turn.
fn probe_rows(
    label_count: usize,
    joints: &[&dyn Joint],
    predictions: impl Iterator<Item = LabelSet>,
) -> Vec<LabelSet> {
    if fits_whole(label_count) {
        return LabelSet::all(label_count).collect();
    }
    let marginal_modes = joints.iter().flat_map(|&joint| Loss::Hamming.minimisers(joint, 1).sets);
    let likeliest: Vec<_> = joints.iter().map(|joint| joint.likeliest(MAX_ROWS).sets).collect();
    let in_turn = (0..MAX_ROWS)
        .flat_map(|rank| likeliest.iter().filter_map(move |sets| Some(sets.get(rank)?.0.clone())));
    let mut rows = Vec::new();
    for set in predictions.chain(marginal_modes).chain(in_turn) {
        if rows.len() < MAX_ROWS && !rows.contains(&set) {
            rows.push(set);
        }
    }
    sort_by(&mut rows, |a, b| {
        joints[0].probability(b).total_cmp(&joints[0].probability(a)).then(a.cmp(b))
    });
    rows
}

/// P(y) over the whole plane.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaneTable {
    pub column: Column,
    pub probability_if_independent: f64,
    pub is_independent: bool,
    /// Between the first label and the last.
    pub correlation: f64,
}

impl PlaneTable {
    pub fn new(world: &World) -> Self {
        let (plane, label_count) = (world.joint_over_plane(), world.noise().label_count());
        let rows: Vec<_> = if fits_whole(label_count) {
            LabelSet::all(label_count).collect()
        } else {
            plane.likeliest(MAX_ROWS).sets.into_iter().map(|(set, _)| set).collect()
        };
        Self {
            column: Column::new(&plane, &rows),
            probability_if_independent: plane.probability_if_independent(),
            is_independent: plane.is_independent(),
            correlation: plane.correlation(0, label_count - 1),
        }
    }
}
