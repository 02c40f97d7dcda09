//! A measure at many thresholds in one pass, and the threshold that is best for it.

use tiny_sort::stable::sort_by;

use super::scored::{Cell, Row};
use super::{Objective, Scored};
use crate::error::check_range;
use crate::measures::LabelCounts;
use crate::{Error, Loss};

/// Losses that differ by less are tied.
const ROUNDING: f64 = 1e-11;
const MOST_SEARCHED: usize = 500;

impl Objective {
    /// The loss at each of `levels`, which fall. Each measure is a mean over groups of cells: rows, labels, or all at once.
    fn sweep(self, rows: &[Row], levels: &[f64]) -> Vec<f64> {
        let mut sweep = Sweep::new(levels);
        match self {
            Self::Loss(Loss::Hamming) => {
                let cells: usize = rows.iter().map(|row| row.known.size()).sum();
                let wrong = |counts: LabelCounts| (counts.mentions() - 2 * counts.hits) as f64;
                return pooled_counts(all_cells(rows), levels)
                    .map(|counts| wrong(counts) / cells as f64)
                    .collect();
            }
            Self::Loss(loss) => rows.iter().for_each(|row| sweep.add_group(loss, row.cells(), 0)),
            Self::MicroF1 => return pooled_f1_losses(all_cells(rows), levels),
            Self::MacroF1 => {
                for cells in (0..rows[0].scores.len()).map(|label| column(rows, label)) {
                    // A label counts from where it is first true or predicted.
                    let firsts = cells
                        .clone()
                        .map(|(score, is_true)| if is_true { 0 } else { entry(levels, score) });
                    sweep.add_group(Loss::F1, cells, firsts.min().unwrap_or(levels.len()));
                }
            }
        }
        sweep.means()
    }
}

fn all_cells<'a>(rows: &'a [Row]) -> impl Iterator<Item = Cell> + Clone + 'a {
    rows.iter().flat_map(|row| row.cells())
}

pub(super) fn column<'a>(rows: &'a [Row], label: usize) -> impl Iterator<Item = Cell> + Clone + 'a {
    rows.iter().filter_map(move |row| row.cell(label))
}

/// The first of the falling `levels` that `score` is above.
fn entry(levels: &[f64], score: f64) -> usize {
    levels.partition_point(|&level| level >= score)
}

struct Sweep<'a> {
    levels: &'a [f64],
    /// By how much the groups' total loss changes at each level.
    changes: Vec<f64>,
    /// How many groups start to count there.
    groups: Vec<usize>,
}

impl<'a> Sweep<'a> {
    fn new(levels: &'a [f64]) -> Self {
        Self { levels, changes: vec![0.0; levels.len() + 1], groups: vec![0; levels.len() + 1] }
    }

    fn add_group(&mut self, loss: Loss, cells: impl Iterator<Item = Cell>, first_level: usize) {
        let mut entries: Vec<_> =
            cells.map(|(score, is_true)| (entry(self.levels, score), is_true)).collect();
        let (count, relevant) =
            (entries.len(), entries.iter().filter(|(_, is_true)| *is_true).count());
        entries.retain(|&(level, _)| level < self.levels.len());
        sort_by(&mut entries, |a, b| a.0.cmp(&b.0));
        let (mut wrong, mut last) = (relevant, loss.of_counts(relevant, relevant, count));
        self.changes[0] += last;
        for (sizes, (level, is_true)) in (relevant + 1..).zip(entries) {
            wrong = if is_true { wrong - 1 } else { wrong + 1 };
            let next = loss.of_counts(wrong, sizes, count);
            self.changes[level] += next - last;
            last = next;
        }
        self.groups[first_level] += 1;
    }

    fn means(self) -> Vec<f64> {
        let (mut total, mut groups) = (0.0, 0);
        let mean = |(change, new): (&f64, usize)| {
            (total, groups) = (total + change, groups + new);
            total / groups.max(1) as f64
        };
        self.changes[..self.levels.len()].iter().zip(self.groups).map(mean).collect()
    }
}

/// As one group of a [`Sweep`], but by counting, since it may have millions of cells.
fn pooled_counts(
    cells: impl Iterator<Item = Cell>,
    levels: &[f64],
) -> impl Iterator<Item = LabelCounts> {
    let mut entering = vec![[0; 2]; levels.len() + 1];
    // A search among millions of levels misses the cache at each step. Sorted, a batch of cells walks them once.
    let (mut cells, mut batch) = (cells.peekable(), Vec::new());
    while levels.len() > MOST_SEARCHED && cells.peek().is_some() {
        let key = |(score, is_true): Cell| (score + 0.0).to_bits() << 1 | u64::from(is_true);
        batch.extend(cells.by_ref().take(levels.len()).map(key));
        batch.sort_unstable();
        let mut place = 0;
        for key in batch.drain(..).rev() {
            place += levels[place..]
                .iter()
                .take_while(|&&level| level >= f64::from_bits(key >> 1))
                .count();
            entering[place][(key & 1) as usize] += 1;
        }
    }
    cells.for_each(|(score, is_true)| entering[entry(levels, score)][usize::from(is_true)] += 1);
    let support = entering.iter().map(|[_, hits]| hits).sum();
    let mut counts = LabelCounts { support, predicted: 0, hits: 0 };
    entering.into_iter().take(levels.len()).map(move |[false_alarms, hits]| {
        counts = counts.plus(LabelCounts { support: 0, predicted: false_alarms + hits, hits });
        counts
    })
}

fn pooled_f1_losses(cells: impl Iterator<Item = Cell>, levels: &[f64]) -> Vec<f64> {
    pooled_counts(cells, levels).map(|counts| 1.0 - counts.f1()).collect()
}

/// A false alarm never helps, so the best threshold takes nothing, or lies just under a true label's score. Of equally
/// good ones, the nearest to ½ is moved to the middle of its gap between scores.
fn best(cells: impl Iterator<Item = Cell> + Clone, losses: impl FnOnce(&[f64]) -> Vec<f64>) -> f64 {
    let hits = cells.clone().filter(|&(score, is_true)| is_true && score > 0.0);
    let mut levels: Vec<f64> = hits.map(|(score, _)| score.next_down()).chain([0.5, 1.0]).collect();
    levels.sort_unstable_by(|a, b| b.total_cmp(a));
    levels.dedup();
    let losses = losses(&levels);
    let least = losses.iter().copied().fold(f64::INFINITY, f64::min);
    let tied = levels.iter().zip(losses).filter(|(_, loss)| *loss <= least + ROUNDING);
    let level =
        tied.map(|(&level, _)| level).min_by(|a, b| (a - 0.5).abs().total_cmp(&(b - 0.5).abs()));
    let level = level.unwrap_or(0.5);
    let (mut below, mut above) = (0.0_f64, 1.0_f64);
    for (score, _) in cells {
        if score > level { above = above.min(score) } else { below = below.max(score) }
    }
    // The middle of two neighbouring numbers is one of them.
    below.midpoint(above).min(above.next_down()).max(below)
}

pub(super) fn best_for_all(rows: &[Row], objective: Objective) -> f64 {
    best(all_cells(rows), |levels| objective.sweep(rows, levels))
}

pub(super) fn best_for_label(rows: &[Row], label: usize) -> f64 {
    let cells: Vec<Cell> = column(rows, label).collect();
    best(cells.iter().copied(), |levels| pooled_f1_losses(cells.iter().copied(), levels))
}

/// What `sweep` finds at the falling thresholds, put back in their given order.
fn at_each<T: Copy>(
    thresholds: &[f64],
    sweep: impl FnOnce(&[f64]) -> Vec<T>,
) -> Result<Vec<T>, Error> {
    thresholds.iter().try_for_each(|&level| check_range("a threshold", level, 0.0, 1.0))?;
    let mut levels = thresholds.to_vec();
    sort_by(&mut levels, |a, b| b.total_cmp(a));
    let found = sweep(&levels);
    Ok(thresholds.iter().map(|&level| found[entry(&levels, level) - 1]).collect())
}

impl Scored {
    /// [`Objective::loss`] of the labels above each threshold.
    pub fn curve(&self, objective: Objective, thresholds: &[f64]) -> Result<Vec<f64>, Error> {
        at_each(thresholds, |levels| objective.sweep(&self.rows(), levels))
    }

    /// The counts of all labels together, at each threshold.
    pub fn counts(&self, thresholds: &[f64]) -> Result<Vec<LabelCounts>, Error> {
        at_each(thresholds, |levels| pooled_counts(all_cells(&self.rows()), levels).collect())
    }
}
