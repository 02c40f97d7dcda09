//! k nearest neighbours, by Euclidean distance on standardised columns. A class's probability is its
//! share of the votes, and rows as near as the k-th vote too.

use super::{BinaryModel, CERTAIN, ClassModel, Learner, as_classes, class_sizes, constant_model};
use super::{Load, Scaling, Standardising};
use crate::error::check_limit;
use crate::linalg::Matrix;
use crate::random::ascending;
use crate::shape::Shaped;
use crate::{Error, Features};

/// Every model keeps its own copy of its rows.
const MAX_STORED_VALUES: u64 = 30_000_000;

pub(crate) struct Neighbours(pub usize);

impl Learner for Neighbours {
    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        constant_model(y).unwrap_or_else(|| Box::new(Memory::new(self.0, x, &as_classes(y))))
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        Box::new(Memory::new(self.0, x, y))
    }

    /// They are quick to train, and large.
    fn is_worth_keeping(&self) -> bool {
        false
    }

    fn check_room(&self, load: Load) -> Result<(), Error> {
        check_limit(
            "stored values for nearest neighbours, which keep zeros too",
            load.values(),
            MAX_STORED_VALUES,
        )
    }

    /// Leaves out one group at a time, which here takes no retraining.
    fn held_out_decisions(&self, x: &Features, y: &[bool]) -> Vec<f64> {
        let memory = Memory::new(self.0, x, &as_classes(y));
        let mut search = Search::new(&memory);
        let decide = |row| {
            let is_left_out = |other| x.groups().are_together(row, other);
            f64::from(log_odds_of(search.votes(|column| x.get(row, column), is_left_out)) > 0.0)
        };
        (0..y.len()).map(decide).collect()
    }
}

/// The training rows, sorted by their first feature.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Memory {
    k: usize,
    scaling: Scaling,
    class_count: usize,
    /// The first feature alone, or zeros if no feature varies.
    keys: Vec<f64>,
    /// Row after row.
    points: Vec<f64>,
    /// Each one's place in training, and its class.
    rows: Vec<(usize, usize)>,
}

impl Memory {
    fn new(k: usize, x: &Features, y: &[usize]) -> Self {
        let (z, scaling) = Standardising::for_all_of(x, false).dense(x);
        let keys: Vec<f64> = (0..y.len()).map(|row| z.row(row).next().unwrap_or(0.0)).collect();
        let order = ascending(&keys);
        Self {
            k,
            scaling,
            class_count: class_sizes(y).len().max(2),
            keys: order.iter().map(|&row| keys[row]).collect(),
            points: order.iter().flat_map(|&row| z.row(row)).collect(),
            rows: order.iter().map(|&row| (row, y[row])).collect(),
        }
    }
}

/// Keeps its buffers from one input to the next.
struct Search<'a> {
    memory: &'a Memory,
    point: Vec<f64>,
    /// Squared distance and class, the nearest first.
    nearest: Vec<(f64, usize)>,
    votes: Vec<f64>,
}

impl<'a> Search<'a> {
    fn new(memory: &'a Memory) -> Self {
        Self {
            memory,
            point: Vec::new(),
            nearest: Vec::new(),
            votes: vec![0.0; memory.class_count],
        }
    }

    /// Walks outwards along the first feature, until that alone puts a row out of reach.
    fn votes(
        &mut self,
        feature: impl Fn(usize) -> f64,
        is_left_out: impl Fn(usize) -> bool,
    ) -> &[f64] {
        let Memory { keys, rows, scaling, .. } = self.memory;
        self.point.clear();
        self.point.extend(scaling.standardise(feature));
        self.nearest.clear();
        let key = self.point.first().copied().unwrap_or(0.0);
        let start = keys.partition_point(|&other| other < key);
        let (mut up, mut down) = (start..keys.len(), (0..start).rev());
        let mut reach = f64::INFINITY;
        loop {
            let is_in_reach = |&index: &usize| (keys[index] - key) * (keys[index] - key) <= reach;
            let next = [up.next().filter(is_in_reach), down.next().filter(is_in_reach)];
            if next == [None, None] {
                break;
            }
            for index in next.into_iter().flatten().filter(|&index| !is_left_out(rows[index].0)) {
                reach = self.consider(index, reach);
            }
        }
        self.votes.fill(0.0);
        self.nearest.iter().for_each(|&(_, class)| self.votes[class] += 1.0);
        &self.votes
    }

    /// Returns the new reach: the squared distance of the k-th nearest so far.
    #[inline]
    fn consider(&mut self, index: usize, reach: f64) -> f64 {
        let other = &self.memory.points[index * self.point.len()..][..self.point.len()];
        let mut distance = 0.0;
        for (own, other) in self.point.chunks(8).zip(other.chunks(8)) {
            distance += own.iter().zip(other).map(|(a, b)| (a - b) * (a - b)).sum::<f64>();
            if distance > reach {
                return reach;
            }
        }
        let nearest = &mut self.nearest;
        let place = nearest.partition_point(|&(known, _)| known <= distance);
        nearest.insert(place, (distance, self.memory.rows[index].1));
        let reach = nearest.get(self.memory.k - 1).map_or(f64::INFINITY, |&(kth, _)| kth);
        nearest.truncate(nearest.partition_point(|&(known, _)| known <= reach));
        reach
    }
}

fn log_of(votes: f64) -> f64 {
    if votes > 0.0 { libm::log(votes) } else { -CERTAIN }
}

fn log_odds_of(votes: &[f64]) -> f64 {
    log_of(votes[1]) - log_of(votes[0])
}

impl BinaryModel for Memory {
    fn log_odds(&self, x: &Features) -> Vec<f64> {
        let mut search = Search::new(self);
        (0..x.row_count())
            .map(|row| log_odds_of(search.votes(|column| x.get(row, column), |_| false)))
            .collect()
    }

    fn log_odds_at(&self, row: &[f64]) -> f64 {
        log_odds_of(Search::new(self).votes(|column| row[column], |_| false))
    }
}

impl ClassModel for Memory {
    fn scores(&self, x: &Features) -> Matrix {
        let class_count = self.rows.iter().map(|&(_, class)| class + 1).max().unwrap_or(1);
        let (mut scores, mut search) =
            (Matrix::zeros(x.row_count(), class_count), Search::new(self));
        for row in 0..x.row_count() {
            let votes = search.votes(|column| x.get(row, column), |_| false);
            (0..class_count).for_each(|class| scores.column_mut(class)[row] = log_of(votes[class]));
        }
        scores
    }
}

impl Shaped for Memory {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let Self { k, scaling, class_count, keys, points, rows } = self;
        let last_class =
            rows.iter().map(|&(_, class)| class).max().filter(|&last| last < rows.len())?;
        let has_all_points = keys.len() == rows.len()
            && scaling.outputs(inputs)?.checked_mul(rows.len())? == points.len();
        (*k > 0 && has_all_points && *class_count == last_class.max(1) + 1)
            .then_some(last_class + 1)
    }
}
