//! How many leading components of the labels a regression keeps.

use super::Parameter;
use super::{BLOCK_ROWS, Classifier, Options};
use crate::Dataset;
use crate::linalg::Eigen;

/// Unless their number is given, the leading components that hold this share are kept.
const AUTOMATIC_SHARE: f64 = 0.9;

/// The model that `fit` makes of the leading ones of `all`. A rare label has little variance, so a share of the
/// whole may hold nothing of it. Then more are kept, until no label that all of them would learn is lost.
pub(super) fn fit_leading<Model: Classifier>(
    data: &Dataset,
    options: &Options,
    all: &Eigen,
    fit: impl Fn(Eigen) -> Model,
) -> Model {
    let fit_first = |count| fit(all.clone().leading(count));
    let mut count =
        COMPONENTS.given_count(options).unwrap_or_else(|| all.count_holding(AUTOMATIC_SHARE));
    let (mut model, total) = (fit_first(count), all.values.len());
    if COMPONENTS.given_count(options).is_some() || !options.suits_data() || count >= total {
        return model;
    }
    let within_reach = mistakes_spared(&fit_first(total), data);
    let is_lost = |(&own, &best): (&f64, &f64)| best >= 0.5 && own < best / 2.0;
    while count < total && mistakes_spared(&model, data).iter().zip(&within_reach).any(is_lost) {
        count += (total - count).div_ceil(2);
        model = fit_first(count);
    }
    model
}

/// For each label, the share of the best constant's mistakes that the model does not make on these rows.
fn mistakes_spared(model: &dyn Classifier, data: &Dataset) -> Vec<f64> {
    let blocks = data.x().row_blocks(BLOCK_ROWS);
    let found: Vec<_> = blocks.flat_map(|block| model.predict(&block).sets).collect();
    let of_label = |label| {
        let y = data.y(label);
        let relevant = y.iter().filter(|&&y| y).count();
        let mistakes = found.iter().zip(&y).filter(|&(set, &y)| set.contains(label) != y).count();
        1.0 - mistakes as f64 / relevant.min(y.len() - relevant).max(1) as f64
    };
    (0..data.label_count()).map(of_label).collect()
}

pub(super) const COMPONENTS: Parameter =
    Parameter::new("components", "auto", "number of components", "")
        .one_of(&[("auto", "those that hold 90%")])
        .between(1.0, 1000.0, 1.0);
