//! A figure is kept as values whose mean it is, and which scatter as it would from one sample of rows to another.
//! Two such lists for the same rows give a paired test.

use std::collections::BTreeMap;

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Makes each row count as often as its weight says. That of a mean over cells is the row's number of known labels.
pub fn weigh(values: &mut [f64], weights: &[usize]) {
    if weights.iter().all(|&weight| weight == weights[0]) {
        return;
    }
    let total = weights.iter().sum::<usize>() as f64;
    let mean =
        values.iter().zip(weights).map(|(value, &weight)| value * weight as f64).sum::<f64>()
            / total;
    for (value, &weight) in values.iter_mut().zip(weights) {
        *value = mean + (*value - mean) * weight as f64 * weights.len() as f64 / total;
    }
}

/// One value for each group of rows, so that copies of a row do not shrink the standard error.
pub fn by_group(values: Vec<f64>, groups: &[usize]) -> Vec<f64> {
    let (mean, mut totals) = (mean(&values), BTreeMap::<usize, f64>::new());
    values
        .iter()
        .zip(groups)
        .for_each(|(value, &group)| *totals.entry(group).or_default() += value - mean);
    if totals.len() == values.len() {
        return values;
    }
    let share = totals.len() as f64 / values.len() as f64;
    totals.into_values().map(|total| mean + share * total).collect()
}
