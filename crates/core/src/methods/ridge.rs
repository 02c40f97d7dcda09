//! The ridge of a method that fits one model of its own for all labels.

use std::collections::BTreeMap;

use super::{Classifier, Fitted, Training};
use crate::learners::{Ridges, UnitRidge, held_out_errors};
use crate::{Dataset, Loss, Ridge};

/// Two for each fold.
const LEAST_GROUPS: usize = 6;

/// Calls `fit` with the chosen ridge, or with the one whose predictions do best under `loss`.
pub(super) fn fit_with_ridge<Model: Classifier>(
    Training { data, options, .. }: Training,
    loss: Loss,
    unit: UnitRidge,
    fit: impl Fn(&Dataset, f64) -> Model,
) -> Fitted<Model> {
    let ridges = Ridges::new(data.x(), unit);
    let errors = |kept: &[usize], held_out: &[usize]| {
        let (train, test) = (data.select_rows(kept), data.select_rows(held_out));
        let error_at = |ridge| {
            let model = fit(&train, ridge);
            let blocks = test.x().row_blocks(super::BLOCK_ROWS);
            let predictions = blocks.flat_map(|block| model.predict(&block).sets);
            predictions.zip(test.labels()).map(|(found, truth)| loss.of_sets(truth, &found)).sum()
        };
        ridges.candidates.map(error_at).into()
    };
    let ridge = match options.ridge {
        Ridge::Fixed(weight) => weight,
        Ridge::CrossValidated if data.x().group_count() >= LEAST_GROUPS => {
            ridges.best(&held_out_errors(&strata(data), data.x().groups(), errors))
        }
        Ridge::CrossValidated | Ridge::Automatic => ridges.automatic,
    };
    Ok(fit(data, ridge))
}

/// A number for each row's label set.
fn strata(data: &Dataset) -> Vec<usize> {
    let mut numbers = BTreeMap::new();
    let number = |set| {
        let next = numbers.len();
        *numbers.entry(set).or_insert(next)
    };
    data.labels().iter().map(number).collect()
}
