//! AdaBoost.LC (§6.4; Amit, Dekel and Singer, 2007): BoosTexter's stumps, boosted on a smooth bound of a
//! covering loss. With y = ±1 and a score f for each label, a group of labels costs
//!
//! ln(1 + Σ over its labels of exp(−y f)),
//!
//! which is at least ln 2 as soon as one of them is wrong.

use super::boostexter::{self, Boosted, Stump};
use super::parameter::Parameter;
use super::stump_search::StumpSearch;
use super::{Fitted, Training};
use crate::error::check_labels;
use crate::linalg::{Matrix, exp_non_positive};
use crate::{Covering, LabelSet};

/// A round visits every label of every group.
const MAX_LABELS: usize = 200;

pub(super) fn fit(training: Training) -> Fitted<Boosted> {
    let Training { data, options, .. } = training;
    let (x, m) = (data.x(), data.label_count());
    boostexter::check(training)?;
    check_labels(m, MAX_LABELS)?;
    let covering = Covering::new(m, COVER.count(options).min(m))?;

    let (search, mut stumps) = (StumpSearch::new(x), Vec::new());
    let mut scores = Matrix::zeros(m, x.row_count());
    for _ in 0..boostexter::rounds(training) {
        let of_row = |(scores, truth)| weights_of_row(&covering, scores, truth);
        let weights = Matrix::from_columns(2 * m, scores.columns().zip(data.labels()).map(of_row));
        let total = weights.columns().flatten().sum::<f64>().max(f64::MIN_POSITIVE);
        let stump = Stump::best(&search, &weights.map(|_, _, weight| weight / total));
        stump.add_votes(x, &mut scores);
        stumps.push(stump);
    }
    Ok(Boosted(stumps))
}

/// How fast the row's cost falls as each score moves the right way, laid out as BoosTexter's weights are.
/// A label weighs less when its groups are spoiled by others anyway.
fn weights_of_row(covering: &Covering, scores: &[f64], truth: &LabelSet) -> Vec<f64> {
    let against = |(&score, is_relevant): (&f64, bool)| if is_relevant { -score } else { score };
    let terms: Vec<f64> = scores.iter().zip(truth.iter()).map(against).map(bounded_exp).collect();
    let mut weights = vec![0.0; 2 * scores.len()];
    for group in covering.groups() {
        let scale = 1.0 / (1.0 + group.iter().map(|&label| terms[label]).sum::<f64>());
        for &label in group {
            weights[2 * label + usize::from(truth.contains(label))] += scale * terms[label];
        }
    }
    weights
}

fn bounded_exp(x: f64) -> f64 {
    let small = exp_non_positive(-x.abs().min(300.0));
    if x > 0.0 { 1.0 / small } else { small }
}

pub(super) const COVER: Parameter =
    Parameter::new("cover", "2", "labels in a group", "").between(1.0, 25.0, 1.0);
