//! How well each column of scores fits each true label. That is the evidence where no names pair them.

use tiny_sort::stable::sort_by;

use super::truth::Truth;
use crate::score_files::Numbers;

/// So many rows show it.
const MOST_ROWS: usize = 4000;
/// A fit of so many standard errors is no accident.
const CLEAR: f64 = 3.0;
/// Each round puts at least one label right, and most rounds many.
const MOST_ROUNDS: usize = 20;

/// For each label and column, Mann and Whitney's z: by how many standard errors the label's rows outrank the others.
pub(super) struct Fit(Vec<Vec<f64>>);

impl Fit {
    /// `partners` has, for each row of scores, that of its true labels.
    pub fn new(numbers: &Numbers, truth: &Truth, partners: &[Option<usize>]) -> Self {
        let pairs: Vec<(usize, usize)> = partners
            .iter()
            .enumerate()
            .filter_map(|(row, &partner)| Some((row, partner?)))
            .collect();
        let pairs: Vec<_> = pairs.iter().step_by(pairs.len().div_ceil(MOST_ROWS).max(1)).collect();
        let mut rows_of = vec![Vec::new(); truth.names.len()];
        for (place, &&(_, partner)) in pairs.iter().enumerate() {
            truth.relevant[partner].relevant().for_each(|label| rows_of[label].push(place));
        }
        let mut by_label = vec![Vec::new(); truth.names.len()];
        for column in 0..numbers.width {
            let scores: Vec<f64> =
                pairs.iter().map(|(row, _)| numbers.values[row * numbers.width + column]).collect();
            let (ranks, n) = (centred_ranks(&scores), pairs.len() as f64);
            let squares: f64 = ranks.iter().map(|rank| rank * rank).sum();
            for (rows, fits) in rows_of.iter().zip(&mut by_label) {
                let variance =
                    squares * rows.len() as f64 * (n - rows.len() as f64) / (n * (n - 1.0));
                let lead: f64 = rows.iter().map(|&place| ranks[place]).sum();
                fits.push(if variance > 0.0 { lead / variance.sqrt() } else { 0.0 });
            }
        }
        Self(by_label)
    }

    /// Of all labels with their `columns` together, again in standard errors.
    fn overall(&self, columns: &[usize]) -> f64 {
        self.0.iter().zip(columns).map(|(fits, &column)| fits[column]).sum::<f64>()
            / (columns.len() as f64).sqrt()
    }

    /// Whether the labels go with these columns at all, be it the wrong way round.
    pub fn is_clear(&self, columns: &[usize]) -> bool {
        self.overall(columns).abs() > CLEAR
    }

    /// Whether the rows go together at all: one label fits one column clearly, or all do in their order.
    pub fn has_any(&self) -> bool {
        let mut cells = self.0.iter().flatten();
        let chance = (2.0 * libm::log(20.0 * cells.clone().count() as f64)).sqrt();
        let in_order: Vec<usize> =
            (0..self.0.len().min(self.0.first().map_or(0, Vec::len))).collect();
        cells.any(|fit| fit.abs() > chance) || self.is_clear(&in_order)
    }

    pub fn is_reversed(&self, columns: &[usize]) -> bool {
        self.overall(columns) < -CLEAR
    }

    /// Which of two pairings fits clearly better, if either does.
    pub fn better_of(&self, pairings: [&[usize]; 2]) -> Option<usize> {
        let [first, second] = pairings.map(|columns| self.overall(columns));
        ((first - second).abs() > CLEAR).then_some(usize::from(second > first))
    }

    /// Whether `column` fits `label` clearly, and better than any other does.
    pub fn is_best(&self, label: usize, column: usize) -> bool {
        let fits = &self.0[label];
        fits[column] > CLEAR && fits.iter().all(|&other| other <= fits[column])
    }

    /// What the best of all swaps of two columns gains by chance, one time in twenty at most.
    pub fn chance_gain(&self) -> f64 {
        let swaps = (self.0.len() * self.0.len().saturating_sub(1) / 2).max(1) as f64;
        2.0 * (2.0 * libm::log(20.0 * swaps)).sqrt()
    }

    /// `columns`, after the swaps that each gain more than `least`.
    pub fn improved(&self, mut columns: Vec<usize>, least: f64) -> Vec<usize> {
        for _ in 0..MOST_ROUNDS {
            let before = columns.clone();
            for label in 0..columns.len() {
                let gain = |other: usize| {
                    let ([own, others], [mine, theirs]) =
                        ([&self.0[label], &self.0[other]], [columns[label], columns[other]]);
                    own[theirs] + others[mine] - own[mine] - others[theirs]
                };
                let best = (0..columns.len()).max_by(|&a, &b| gain(a).total_cmp(&gain(b)));
                if let Some(other) = best.filter(|&other| gain(other) > least) {
                    columns.swap(label, other);
                }
            }
            if columns == before {
                break;
            }
        }
        columns
    }
}

/// Tied scores share their ranks, and all ranks sum to zero.
fn centred_ranks(scores: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..scores.len()).collect();
    sort_by(&mut order, |&a, &b| scores[a].total_cmp(&scores[b]));
    let (mut ranks, mut below) = (vec![0.0; scores.len()], 0);
    for tied in order.chunk_by(|&a, &b| scores[a] == scores[b]) {
        let rank = below as f64 + (tied.len() as f64 - scores.len() as f64) / 2.0;
        tied.iter().for_each(|&row| ranks[row] = rank);
        below += tied.len();
    }
    ranks
}
