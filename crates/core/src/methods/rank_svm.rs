//! Rank-SVM (§6.4; Elisseeff and Weston, 2002): a linear score for each label, trained so that every
//! relevant label leads every irrelevant one by 1. A regression on the scores then says where to cut.

use super::ridge::fit_with_ridge;
use super::transformed::evaluate_each;
use super::{Classifier, Fitted, Predictions, Training, marginal_modes, squash};
use crate::error::{check_limit, check_range};
use crate::learners::{LeastSquares, Linear, Standardising, UnitRidge};
use crate::linalg::{Matrix, add_scaled, dot};
use crate::random::{Purpose, Random, ascending};
use crate::shape::Shaped;
use crate::{Dataset, Error, Features, LabelSet, Loss};

const MAX_LABELS: f64 = 1000.0;
const MAX_PAIRS: u64 = 20_000_000;
/// The duality gap, as a share of the objective, at which training stops.
const TOLERANCE: f64 = 1e-3;
const MAX_PASSES: usize = 500;

pub(super) fn fit(training: Training) -> Fitted<CutRanking> {
    check(training)?;
    training.check_dense()?;
    fit_with_ridge(training, Loss::Hamming, UnitRidge::MEAN_OF_PAIRS, |data, ridge| {
        CutRanking::new(fit_scores(data, ridge, training.options.seed), data)
    })
}

pub(super) fn check(Training { data, .. }: Training) -> Result<(), Error> {
    check_range("the number of labels to rank", data.label_count() as f64, 2.0, MAX_LABELS)?;
    let pairs = data.labels().iter().map(|set| pair_count(set) as u64).sum();
    check_limit("pairs of a relevant and an irrelevant label", pairs, MAX_PAIRS)
}

fn pair_count(set: &LabelSet) -> usize {
    set.size() * (set.label_count() - set.size())
}

/// Minimises each row's mean hinge loss over its pairs, summed, plus ridge · Σw². The dual has a
/// multiplier for each pair of each row, and they are improved one at a time.
fn fit_scores(data: &Dataset, ridge: f64, seed: u64) -> Vec<Linear> {
    let (z, scaling) = Standardising::for_all_of(data.x(), true).dense(data.x());
    let (rows, m) = (z.transposed(), data.label_count());
    let mut weights = Matrix::zeros(z.column_count(), m);
    let mut multipliers: Vec<Vec<f64>> =
        data.labels().iter().map(|set| vec![0.0; pair_count(set)]).collect();
    let mut order: Vec<usize> =
        (0..multipliers.len()).filter(|&row| !multipliers[row].is_empty()).collect();
    let (mut random, count) = (Random::new(seed, Purpose::SolverOrder, 0), order.len());
    let (mut scores, mut changes) = (vec![0.0; m], vec![0.0; m]);
    for _ in 0..MAX_PASSES {
        let (mut gap, mut objective) = (0.0, 0.0);
        random.shuffle_front(&mut order, count);
        for &row in &order {
            let (z, set) = (rows.column(row), &data.labels()[row]);
            let (length, most) = (dot(z, z), 1.0 / (2.0 * ridge * pair_count(set) as f64));
            weights.multiply_transposed(z, &mut scores);
            changes.fill(0.0);
            let irrelevant = || (0..m).filter(|&label| !set.contains(label));
            let pairs = set.relevant().flat_map(|high| irrelevant().map(move |low| (high, low)));
            for ((high, low), multiplier) in pairs.zip(&mut multipliers[row]) {
                let shortfall =
                    1.0 - (scores[high] - scores[low] + length * (changes[high] - changes[low]));
                gap += most * shortfall.max(0.0) - *multiplier * shortfall;
                let change =
                    (*multiplier + shortfall / (2.0 * length)).clamp(0.0, most) - *multiplier;
                *multiplier += change;
                objective += *multiplier;
                changes[high] += change;
                changes[low] -= change;
            }
            for (label, &change) in changes.iter().enumerate().filter(|&(_, &change)| change != 0.0)
            {
                add_scaled(weights.column_mut(label), change, z);
            }
        }
        let squares: f64 = weights.columns().map(|label| dot(label, label)).sum();
        if gap <= TOLERANCE * (objective - squares / 2.0) {
            break;
        }
    }
    weights.columns().map(|label| scaling.linear(label)).collect()
}

/// The middle of the gap between scores that gets the fewest of one row's labels wrong, or of the
/// middle one of several. Beyond the outermost scores there is room for one margin.
fn best_cut(scores: &[f64], truth: &LabelSet) -> f64 {
    let order = ascending(scores);
    let (mut errors, mut fewest, mut best) = (0, 0, vec![scores[order[0]] - 0.5]);
    for (place, &label) in order.iter().enumerate() {
        errors += if truth.contains(label) { 1 } else { -1 };
        let next = order.get(place + 1).map_or(scores[label] + 1.0, |&next| scores[next]);
        if next > scores[label] && errors <= fewest {
            best.retain(|_| errors == fewest);
            best.push(f64::midpoint(scores[label], next));
            fewest = errors;
        }
    }
    best[best.len() / 2]
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct CutRanking {
    labels: Vec<Linear>,
    /// A function of the labels' scores.
    threshold: Linear,
}

impl CutRanking {
    /// Learns where to cut these scores.
    pub fn new(labels: Vec<Linear>, data: &Dataset) -> Self {
        let scores = evaluate_each(&labels, data.x());
        let cut = |(row, set)| best_cut(&scores.row(row).collect::<Vec<_>>(), set);
        let cuts: Vec<f64> = data.labels().iter().enumerate().map(cut).collect();
        Self { labels, threshold: LeastSquares::new(&scores.into(), 0.0).fit(&cuts) }
    }
}

impl Classifier for CutRanking {
    fn label_scores(&self, x: &Features) -> Matrix {
        let scores = evaluate_each(&self.labels, x);
        let thresholds = self.threshold.values(&scores.clone().into());
        scores.map(|row, _, score| squash(score - thresholds[row]))
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

impl Shaped for CutRanking {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.labels.outputs(inputs).filter(|&labels| self.threshold.gives(2, labels))
    }
}
