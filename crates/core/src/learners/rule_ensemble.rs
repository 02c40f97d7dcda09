//! The rule ensemble MLRules (Dembczyński, Kotłowski and Słowiński, 2008): boosting on the softmax
//! log loss, in which each rule raises one class's score inside one box.

use super::bins::Bins;
use super::rule::Cover;
use super::tuning::misclassified;
use super::{BinaryModel, ClassModel, Learner, as_classes, class_sizes, constant_model};
use crate::Features;
use crate::linalg::{Matrix, add_scaled};
use crate::random::{Purpose, Random, ascending};
use crate::shape::Shaped;

/// §7's numbers of rules, each with its shrinkage. The fewest rules win ties.
const GRID: [(usize, f64); 7] =
    [(5, 1.0), (10, 1.0), (20, 1.0), (50, 0.5), (100, 0.2), (200, 0.2), (500, 0.1)];
/// For problems too small to split: the middle of the grid.
const UNTUNED: usize = 50;
/// Keeps the Newton step short for a rule that covers few rows, or only sure ones.
const DAMPING: f64 = 5.0;
/// With hundreds of classes the curvature is so small that a whole step would drown all the others.
const MAX_WEIGHT: f64 = 4.0;
const DRAWS: usize = 10;
const RESIDUAL_UNITS: f64 = (1_u64 << 32) as f64;

pub(crate) struct RuleBoosting {
    /// Tuned if there is none.
    pub rules: Option<usize>,
    pub seed: u64,
}

impl Learner for RuleBoosting {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y).unwrap_or_else(|| Box::new(self.fit(x, &as_classes(y))))
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(self.fit(x, y))
    }
}

impl RuleBoosting {
    fn fit(&self, x: &Features, y: &[usize]) -> Ensemble {
        let rules = self.rules.unwrap_or_else(|| self.tune(x, y));
        let (_, shrinkage) =
            GRID[GRID.partition_point(|&(most, _)| most < rules).min(GRID.len() - 1)];
        let bins = Bins::new(x);
        let mut boosting = Boosting::new(x, &bins, y, shrinkage, self.seed);
        boosting.run_until(rules);
        boosting.ensemble
    }

    fn tune(&self, x: &Features, y: &[usize]) -> usize {
        let along_the_grid = |x: &Features, y: &[usize], test: &Features| {
            let (bins, mut guesses) = (Bins::new(x), Vec::new());
            // At one shrinkage, a smaller ensemble is the start of a larger one.
            for nested in GRID.chunk_by(|a, b| a.1 == b.1) {
                let mut boosting = Boosting::new(x, &bins, y, nested[0].1, self.seed);
                for &(rules, _) in nested {
                    boosting.run_until(rules);
                    guesses.push(boosting.ensemble.classify(test));
                }
            }
            guesses
        };
        misclassified(x, y, along_the_grid).map_or(UNTUNED, |errors| GRID[ascending(&errors)[0]].0)
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Rule {
    cover: Cover,
    class: usize,
    weight: f64,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ensemble {
    class_count: usize,
    rules: Vec<Rule>,
}

struct Boosting<'a> {
    x: &'a Features,
    bins: &'a Bins,
    y: &'a [usize],
    random: Random,
    shrinkage: f64,
    rounds: usize,
    ensemble: Ensemble,
    /// Row after row, each class's probability.
    probabilities: Vec<f64>,
    /// For each class, Σ [y = k] − pₖ over all rows.
    residual_sums: Vec<f64>,
    shuffled_rows: Vec<usize>,
}

impl<'a> Boosting<'a> {
    /// Starts from even odds and one rule that covers everything.
    fn new(x: &'a Features, bins: &'a Bins, y: &'a [usize], shrinkage: f64, seed: u64) -> Self {
        let sizes = class_sizes(y);
        let even = 1.0 / sizes.len() as f64;
        let mut boosting = Self {
            x,
            bins,
            y,
            random: Random::new(seed, Purpose::RuleRows, 0),
            shrinkage,
            rounds: 0,
            ensemble: Ensemble { class_count: sizes.len(), rules: Vec::new() },
            probabilities: vec![even; sizes.len() * y.len()],
            residual_sums: sizes.iter().map(|&size| size as f64 - even * y.len() as f64).collect(),
            shuffled_rows: (0..y.len()).collect(),
        };
        boosting.try_rule(Cover::default(), boosting.neediest_class());
        boosting
    }

    fn run_until(&mut self, rounds: usize) {
        for _ in self.rounds..rounds {
            let class = self.neediest_class();
            for _ in 0..DRAWS {
                let cover = self.grow_on_half(class);
                if self.try_rule(cover, class) {
                    break;
                }
            }
        }
        self.rounds = rounds;
    }

    /// Ties go to the first.
    fn neediest_class(&self) -> usize {
        let sums = &self.residual_sums;
        (0..sums.len()).rev().max_by(|&a, &b| sums[a].total_cmp(&sums[b])).unwrap_or(0)
    }

    fn probability(&self, row: usize, class: usize) -> f64 {
        self.probabilities[row * self.residual_sums.len() + class]
    }

    fn residual(&self, row: usize, class: usize) -> f64 {
        f64::from(self.y[row] == class) - self.probability(row, class)
    }

    fn grow_on_half(&mut self, class: usize) -> Cover {
        let half = self.y.len().div_ceil(2);
        self.random.shuffle_front(&mut self.shuffled_rows, half);
        let with_residual =
            |&row: &usize| (row, (self.residual(row, class) * RESIDUAL_UNITS) as i64);
        Cover::grow(
            self.x,
            self.bins,
            self.shuffled_rows[..half].iter().map(with_residual).collect(),
        )
    }

    /// Weighs the rule by a Newton step on all the rows that it covers, and keeps it if it helps them.
    fn try_rule(&mut self, cover: Cover, class: usize) -> bool {
        let mut marks = vec![0.0; self.y.len()];
        cover.mark(self.x, 1.0, &mut marks);
        let covered: Vec<usize> = (0..marks.len()).filter(|&row| marks[row] > 0.0).collect();
        let (mut gradient, mut curvature) = (0.0, DAMPING);
        for &row in &covered {
            let p = self.probability(row, class);
            gradient += self.residual(row, class);
            curvature += p * (1.0 - p);
        }
        if gradient > 0.0 {
            self.add(
                Rule {
                    cover,
                    class,
                    weight: (self.shrinkage * gradient / curvature).min(MAX_WEIGHT),
                },
                &covered,
            );
        }
        gradient > 0.0
    }

    fn add(&mut self, rule: Rule, covered: &[usize]) {
        let (class_count, odds_factor) = (self.residual_sums.len(), libm::exp(rule.weight));
        for &row in covered {
            let probabilities = &mut self.probabilities[row * class_count..][..class_count];
            let scale = 1.0 / (1.0 + probabilities[rule.class] * (odds_factor - 1.0));
            for (class, (p, sum)) in
                probabilities.iter_mut().zip(&mut self.residual_sums).enumerate()
            {
                let new = *p * scale * if class == rule.class { odds_factor } else { 1.0 };
                *sum += *p - new;
                *p = new;
            }
        }
        self.ensemble.rules.push(rule);
    }
}

impl ClassModel for Ensemble {
    fn scores(&self, x: &Features) -> Matrix {
        let mut scores = Matrix::zeros(x.row_count(), self.class_count);
        let mut marks = vec![0.0; x.row_count()];
        for rule in &self.rules {
            rule.cover.mark(x, rule.weight, &mut marks);
            add_scaled(scores.column_mut(rule.class), 1.0, &marks);
        }
        scores
    }
}

impl BinaryModel for Ensemble {
    fn log_odds(&self, x: &Features) -> Vec<f64> {
        let scores = self.scores(x);
        scores.column(1).iter().zip(scores.column(0)).map(|(one, zero)| one - zero).collect()
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        let mut scores = [0.0; 2];
        for rule in self.rules.iter().filter(|rule| rule.cover.contains(|column| row[column])) {
            scores[rule.class] += rule.weight;
        }
        scores[1] - scores[0]
    }
}

impl Shaped for Ensemble {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let fits = |rule: &Rule| rule.class < self.class_count && rule.cover.lies_within(inputs);
        self.rules.iter().all(fits).then_some(self.class_count)
    }
}
