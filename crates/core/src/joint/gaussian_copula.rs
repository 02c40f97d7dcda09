//! Label-set probabilities under a Gaussian copula.
//!
//! Correlated normals are shared factors plus independent noise, so given the factors the labels are
//! independent. Averaging over a fixed set of factor values, the *nodes*, gives a mixture of
//! independent distributions. Whatever its error as an integral, it sums to 1 and has just the
//! marginals that were asked for.

use std::f64::consts::TAU;

use super::{Joint, JointTable, Likeliest};
use crate::LabelSet;
use crate::linalg::{Eigen, Matrix, dot, normal_cdf, normal_quantile};
use crate::random::{Purpose, Random};

const NODES: usize = 512;
/// Correlations that were fitted pair by pair need not make a valid matrix. This floor mends it.
const LEAST_EIGENVALUE: f64 = 0.005;
/// The thresholds on each side of 0 at which the nodes' probabilities are tabulated, and their gap.
const KNOTS: i32 = 64;
const KNOT_GAP: f64 = 1.0 / 16.0;
/// Up to this many labels the integral is good to about three decimals.
const EXACT_LABELS: usize = 3;
/// With more labels, a draw from each node is cheaper than a list of all sets.
const LISTED_LABELS: usize = 7;

pub(crate) struct GaussianCopula {
    labels: Vec<Tabulated>,
    /// For each node and label, the uniform that draws it.
    uniforms: Matrix,
}

/// One label's probability at each node, from never to always.
struct Tabulated {
    by_knot: Matrix,
    marginals: Vec<f64>,
}

impl GaussianCopula {
    pub fn new(correlations: &Matrix, seed: u64) -> Self {
        let (m, eigen) = (correlations.row_count(), Eigen::new(correlations));
        let own_variance = eigen.values[m - 1].max(LEAST_EIGENVALUE);
        let loadings = eigen.scaled(|value| (value - own_variance).max(0.0).sqrt());
        // The last loading is zero.
        let shared = normal_nodes(m - 1).times(&loadings.transposed().rows_from(0, m - 1));
        let tabulate = |shared: &[f64]| {
            let at = |threshold: f64| {
                shared
                    .iter()
                    .map(|part| normal_cdf((threshold - part) / own_variance.sqrt()))
                    .collect()
            };
            let inner = (-KNOTS..=KNOTS).map(|knot| f64::from(knot) * KNOT_GAP);
            let thresholds = [f64::NEG_INFINITY].into_iter().chain(inner).chain([f64::INFINITY]);
            let by_knot = Matrix::from_columns(NODES, thresholds.map(at));
            let marginals =
                by_knot.columns().map(|column| column.iter().sum::<f64>() / NODES as f64);
            Tabulated { marginals: marginals.collect(), by_knot }
        };
        let uniforms =
            (0..m).map(|label| Random::new(seed, Purpose::CopulaSamples, label).uniforms(NODES));
        Self {
            labels: shared.columns().map(tabulate).collect(),
            uniforms: Matrix::from_columns(NODES, uniforms),
        }
    }

    pub fn is_exact(&self) -> bool {
        self.labels.len() <= EXACT_LABELS
    }

    pub fn joining(&self, marginals: Vec<f64>) -> Joined<'_> {
        let mut relevant = Matrix::zeros(NODES, 0);
        relevant.reserve_columns(marginals.len());
        for (label, &p) in self.labels.iter().zip(&marginals) {
            let above = label.marginals.partition_point(|&known| known < p).max(1);
            let [low, high] = [above - 1, above].map(|knot| label.marginals[knot]);
            let share = if high > low { (p - low) / (high - low) } else { 0.0 };
            let ends = label.by_knot.column(above - 1).iter().zip(label.by_knot.column(above));
            relevant.push_column(ends.map(|(low, high)| low + share * (high - low)));
        }
        Joined { copula: self, marginals, relevant }
    }
}

/// Evenly spread points with just the covariance of a standard normal. Each two coordinates are a
/// radius and an angle; the first two, which matter most, make a sunflower.
fn normal_nodes(dimensions: usize) -> Matrix {
    let is_prime = |&number: &u32| (2..number).all(|divisor| !number.is_multiple_of(divisor));
    // The golden ratio stands in for the root of 5.
    let roots =
        (2..).filter(is_prime).filter(|&prime| prime != 5).map(|prime| f64::from(prime).sqrt());
    let steps: Vec<f64> = [1.0 / NODES as f64, (5.0_f64.sqrt() - 1.0) / 2.0]
        .into_iter()
        .chain(roots)
        .take(dimensions + 1)
        .collect();
    let mut nodes = Matrix::zeros(NODES, 0);
    for axis in 0..dimensions {
        let coordinate = |node: usize| {
            let [u, v] =
                [axis & !1, axis | 1].map(|step| ((node as f64 + 0.5) * steps[step]).fract());
            if dimensions == 1 {
                return normal_quantile(u);
            }
            (-2.0 * libm::log(u)).sqrt() * libm::cos(TAU * (v + (axis % 2) as f64 / 4.0))
        };
        nodes.push_orthogonal_column((0..NODES).map(coordinate).collect(), (NODES as f64).sqrt());
    }
    nodes
}

/// The distribution at one input.
pub(crate) struct Joined<'a> {
    copula: &'a GaussianCopula,
    marginals: Vec<f64>,
    /// Each label's probability at each node.
    relevant: Matrix,
}

impl Joined<'_> {
    /// Branch and bound. No set can beat the case that every node gets its likelier values.
    pub fn mode(&self) -> LabelSet {
        let m = self.marginals.len();
        let mut best_rest = Matrix::from_fn(NODES, m, |_, _| 1.0);
        for label in (1..m).rev() {
            let (rest, later) = best_rest.two_columns_mut(label - 1, label);
            for ((rest, later), &p) in rest.iter_mut().zip(later).zip(self.relevant.column(label)) {
                *rest = *later * if p > 0.5 { p } else { 1.0 - p };
            }
        }
        let mut mode = (LabelSet::none(m), 0.0);
        self.walk(&best_rest, |set, probability| {
            mode = (set.clone(), probability);
            probability
        });
        mode.0
    }

    fn table(&self) -> Vec<(LabelSet, f64)> {
        let mut all = Vec::new();
        self.walk(&Matrix::from_fn(NODES, self.marginals.len(), |_, _| 1.0), |set, probability| {
            all.push((set.clone(), probability));
            0.0
        });
        all
    }

    /// Visits sets depth first. `visit` returns the probability that later ones must be able to beat,
    /// and `rest` bounds what the labels after each one contribute at each node.
    fn walk(&self, rest: &Matrix, visit: impl FnMut(&LabelSet, f64) -> f64) {
        let m = self.marginals.len();
        let mut walk =
            Walk { relevant: &self.relevant, rest, set: LabelSet::none(m), to_beat: 0.0, visit };
        walk.descend(0, &[1.0 / NODES as f64; NODES]);
    }
}

struct Walk<'a, Visit> {
    relevant: &'a Matrix,
    rest: &'a Matrix,
    set: LabelSet,
    to_beat: f64,
    visit: Visit,
}

impl<Visit: FnMut(&LabelSet, f64) -> f64> Walk<'_, Visit> {
    fn descend(&mut self, label: usize, weights: &[f64; NODES]) {
        let mut by_value = [[0.0; NODES]; 2];
        for (node, p) in self.relevant.column(label).iter().enumerate().take(NODES) {
            (by_value[0][node], by_value[1][node]) = (weights[node] * (1.0 - p), weights[node] * p);
        }
        let bounds = by_value.each_ref().map(|weights| dot(weights, self.rest.column(label)));
        for value in if bounds[1] > bounds[0] { [1, 0] } else { [0, 1] } {
            if bounds[value] <= self.to_beat {
                continue;
            }
            self.set.assign(label, value == 1);
            if label + 1 == self.set.label_count() {
                self.to_beat = (self.visit)(&self.set, bounds[value]);
            } else {
                self.descend(label + 1, &by_value[value]);
            }
        }
    }
}

impl super::sealed::Sealed for Joined<'_> {}

impl Joint for Joined<'_> {
    fn label_count(&self) -> usize {
        self.marginals.len()
    }

    fn probability(&self, set: &LabelSet) -> f64 {
        let at_node = |node| {
            let factor = |(p, relevant): (f64, bool)| if relevant { p } else { 1.0 - p };
            self.relevant.row(node).zip(set.iter()).map(factor).product::<f64>()
        };
        (0..NODES).map(at_node).sum::<f64>() / NODES as f64
    }

    fn marginals(&self) -> Vec<f64> {
        self.marginals.clone()
    }

    fn likeliest(&self, count: usize) -> Likeliest {
        let found = JointTable::normalised(self.label_count(), self.table()).likeliest(count);
        Likeliest { exact: self.copula.is_exact(), ..found }
    }

    fn outcomes(&self) -> Likeliest {
        if self.label_count() <= LISTED_LABELS {
            return self.likeliest(usize::MAX);
        }
        let draw = |node| {
            let is_drawn =
                |label| self.copula.uniforms.get(node, label) < self.relevant.get(node, label);
            (LabelSet::from_fn(self.label_count(), is_drawn), 1.0 / NODES as f64)
        };
        Likeliest { sets: (0..NODES).map(draw).collect(), exact: false }
    }
}
