//! BoosTexter (§6.4; Schapire and Singer, 2000): real AdaBoost.MH. Each round adds one stump, whose
//! question all labels share, and then puts more weight on the pairs of row and label that are wrong.

use super::Parameter;
use super::stump_search::{Question, StumpSearch};
use super::{Classifier, Fitted, Predictions, Training, marginal_modes, squash};
use crate::error::check_limit;
use crate::linalg::{Matrix, add_scaled};
use crate::shape::Shaped;
use crate::{Error, Features};

const USUAL_ROUNDS: usize = 100;
const FEW_LABELS: usize = 25;
const ROUNDS_PER_LABEL: usize = 8;
const MAX_ROUNDS: f64 = 10_000.0;
const MAX_WEIGHTS: u64 = 10_000_000;

pub(super) fn fit(training: Training) -> Fitted<Boosted> {
    let data = training.data;
    let (x, m) = (data.x(), data.label_count());
    check(training)?;

    // D₁(i, l) = 1 / (n m). Column i has it at 2l if label l is irrelevant in row i, and else at 2l + 1.
    let even = 1.0 / (x.row_count() * m) as f64;
    let mut weights = Matrix::from_fn(2 * m, x.row_count(), |slot, row| {
        if usize::from(data.labels()[row].contains(slot / 2)) == slot % 2 { even } else { 0.0 }
    });
    let (search, mut stumps) = (StumpSearch::new(x), Vec::new());
    for _ in 0..rounds(training) {
        let stump = Stump::best(&search, &weights);
        weights = stump.reweigh(x, &weights);
        stumps.push(stump);
    }
    Ok(Boosted(stumps))
}

/// A stump asks about one feature, and each label needs a few of its own.
pub(super) fn rounds(Training { data, options, .. }: Training) -> usize {
    match (ROUNDS.given_count(options), data.label_count()) {
        (None, labels) if labels > FEW_LABELS && options.suits_data() => {
            (ROUNDS_PER_LABEL * labels).min(MAX_ROUNDS as usize)
        }
        (None, _) => USUAL_ROUNDS,
        (Some(given), _) => given,
    }
}

pub(super) fn check(Training { data, .. }: Training) -> Result<(), Error> {
    let pairs = data.labels().len() as u64 * data.label_count() as u64;
    check_limit("weights, one for each row and label", pairs, MAX_WEIGHTS)
}

/// The weak hypothesis h(x, l).
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Stump {
    question: Question,
    /// Below and above the threshold, what each label's score gains.
    votes: [Vec<f64>; 2],
}

impl Stump {
    /// For `weights` that sum to 1.
    pub fn best(search: &StumpSearch, weights: &Matrix) -> Self {
        // c = ½ ln(W₊ / W₋). Adding one even weight keeps a pure side from being infinitely sure.
        let even = 2.0 / (weights.row_count() * weights.column_count()) as f64;
        let vote =
            |[no, yes]: [f64; 2]| 0.5 * libm::log((yes.max(0.0) + even) / (no.max(0.0) + even));
        let (question, sides) = search.best(weights);
        Self { question, votes: sides.map(|sums| sums.into_iter().map(vote).collect()) }
    }

    /// `scores` has a column for each row of `x`.
    pub fn add_votes(&self, x: &Features, scores: &mut Matrix) {
        for row in 0..x.row_count() {
            add_scaled(scores.column_mut(row), 1.0, &self.votes[self.side(x, row)]);
        }
    }

    fn side(&self, x: &Features, row: usize) -> usize {
        self.question.map_or(0, |(feature, threshold)| usize::from(x.get(row, feature) > threshold))
    }

    /// D(i, l) · exp(−yᵢₗ h(xᵢ, l)) / Z, where y is ±1.
    fn reweigh(&self, x: &Features, weights: &Matrix) -> Matrix {
        let factors = self.votes.each_ref().map(|votes| {
            votes.iter().flat_map(|&vote| [libm::exp(vote), libm::exp(-vote)]).collect::<Vec<_>>()
        });
        let scaled = weights.map(|slot, row, weight| weight * factors[self.side(x, row)][slot]);
        let total: f64 = scaled.columns().flatten().sum();
        scaled.map(|_, _, weight| weight / total)
    }
}

/// f(x, l) = Σ h(x, l) over the rounds.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Boosted(pub Vec<Stump>);

impl Classifier for Boosted {
    fn label_scores(&self, x: &Features) -> Matrix {
        let mut by_row = Matrix::zeros(self.0[0].votes[0].len(), x.row_count());
        self.0.iter().for_each(|stump| stump.add_votes(x, &mut by_row));
        by_row.transposed().map(|_, _, score| squash(score))
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }
}

pub(super) const ROUNDS: Parameter = Parameter::new("rounds", "auto", "rounds of boosting", "")
    .one_of(&[("auto", "100, or 8m above 25 labels")])
    .between(1.0, MAX_ROUNDS, 1.0);

impl Shaped for Boosted {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let labels = self.0.first()?.votes[0].len();
        let fits = |Stump { question, votes }: &Stump| {
            question.is_none_or(|(feature, _)| feature < inputs)
                && votes.iter().all(|side| side.len() == labels)
        };
        self.0.iter().all(fits).then_some(labels)
    }
}
