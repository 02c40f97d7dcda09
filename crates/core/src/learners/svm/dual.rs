//! The SVM's dual problem, solved two rows at a time (sequential minimal optimisation; Platt, 1998):
//!
//! maximise Σ yᵢβᵢ − ½ Σ βᵢβⱼKᵢⱼ, with Σ βᵢ = 0 and each yᵢβᵢ from 0 to C.
//!
//! The margin at x is then Σ βᵢ K(xᵢ, x) + b.

use crate::linalg::Single;

/// The most by which two rows may disagree about b at the end.
const TOLERANCE: f64 = 1e-3;
const LEAST_CURVATURE: f64 = 1e-12;

/// One training row's part in the problem.
#[derive(Clone, Copy)]
struct Unknown {
    row: usize,
    beta: f64,
    least: f64,
    most: f64,
    /// Kᵢᵢ
    own_kernel: f64,
    /// y − Σ βK: the b that would put this row exactly on its margin.
    residual: f64,
}

impl Unknown {
    fn can_rise(&self) -> bool {
        self.beta < self.most
    }

    fn can_fall(&self) -> bool {
        self.beta > self.least
    }
}

/// b must be at least the first of these and at most the second.
fn bounds_on_intercept(unknowns: &[Unknown]) -> [f64; 2] {
    unknowns.iter().fold([f64::NEG_INFINITY, f64::INFINITY], |[low, high], unknown| {
        [
            if unknown.can_rise() && unknown.residual > low { unknown.residual } else { low },
            if unknown.can_fall() && unknown.residual < high { unknown.residual } else { high },
        ]
    })
}

pub(super) struct Dual<'a> {
    kernel: &'a Single,
    y: &'a [bool],
    unknowns: Vec<Unknown>,
}

fn sign(y: bool) -> f64 {
    if y { 1.0 } else { -1.0 }
}

impl<'a> Dual<'a> {
    pub fn new(kernel: &'a Single, y: &'a [bool]) -> Self {
        let at_zero = |(row, &y): (usize, &bool)| Unknown {
            row,
            beta: 0.0,
            least: 0.0,
            most: 0.0,
            own_kernel: kernel.row(row)[row].into(),
            residual: sign(y),
        };
        Self { kernel, y, unknowns: y.iter().enumerate().map(at_zero).collect() }
    }

    /// Trains on the rows that are kept, from the solution so far, whose ridge was no weaker. The other rows
    /// stay at β = 0, and so get their margins for nothing. Returns whether it got to the end within
    /// `rounds`, each of which takes a step for every row.
    pub fn solve(&mut self, ridge: f64, rounds: usize, is_kept: impl Fn(usize) -> bool) -> bool {
        for unknown in self.unknowns.iter_mut().filter(|unknown| is_kept(unknown.row)) {
            let bound = sign(self.y[unknown.row]) / (2.0 * ridge);
            (unknown.least, unknown.most) = (bound.min(0.0), bound.max(0.0));
        }
        (0..rounds).any(|_| self.round())
    }

    /// Steps among the rows that disagree with some other, which soon are few. Returns true if none do.
    fn round(&mut self) -> bool {
        let [low, high] = bounds_on_intercept(&self.unknowns);
        if low - high <= TOLERANCE {
            return true;
        }
        let disagrees = |unknown: &&Unknown| {
            unknown.can_rise() && unknown.residual >= high
                || unknown.can_fall() && unknown.residual <= low
        };
        let mut active: Vec<Unknown> = self.unknowns.iter().filter(disagrees).copied().collect();
        let mut rising = Some(shift_residuals(&mut active, |_| 0.0));
        for _ in 0..self.unknowns.len() {
            let Some(index) = rising else { break };
            rising = step(self.kernel, &mut active, index);
        }
        let mut shifts = vec![0.0; self.unknowns.len()];
        for Unknown { row, beta, .. } in active {
            let change = beta - std::mem::replace(&mut self.unknowns[row].beta, beta);
            if change != 0.0 {
                let terms = shifts.iter_mut().zip(self.kernel.row(row));
                terms.for_each(|(shift, &kernel)| *shift += change * f64::from(kernel));
            }
        }
        self.unknowns.iter_mut().zip(shifts).for_each(|(unknown, shift)| unknown.residual -= shift);
        false
    }

    pub fn intercept(&self) -> f64 {
        match bounds_on_intercept(&self.unknowns) {
            // Only one class was kept.
            [only, f64::INFINITY] | [f64::NEG_INFINITY, only] => only,
            [low, high] => f64::midpoint(low, high),
        }
    }

    /// At every row, kept or not.
    pub fn margins(&self) -> Vec<f64> {
        let intercept = self.intercept();
        let margin = |(unknown, &y): (&Unknown, &bool)| sign(y) - unknown.residual + intercept;
        self.unknowns.iter().zip(self.y).map(margin).collect()
    }

    /// The support vectors' rows, each with its β.
    pub fn support(&self) -> Vec<(usize, f64)> {
        let used = self.unknowns.iter().filter(|unknown| unknown.beta != 0.0);
        used.map(|unknown| (unknown.row, unknown.beta)).collect()
    }
}

/// Takes each row's shift from its residual, and finds the β that then most wants to rise.
#[inline]
fn shift_residuals(active: &mut [Unknown], shift: impl Fn(usize) -> f64) -> usize {
    let (mut rising, mut highest) = (0, f64::NEG_INFINITY);
    for (index, unknown) in active.iter_mut().enumerate() {
        unknown.residual -= shift(unknown.row);
        if (unknown.residual > highest) & unknown.can_rise() {
            (rising, highest) = (index, unknown.residual);
        }
    }
    rising
}

/// Raises one β, and lowers the one with which that gains most (Fan, Chen and Lin, 2005), if any gains.
/// Returns the next to raise.
fn step(kernel: &Single, active: &mut [Unknown], rising: usize) -> Option<usize> {
    let up = Some(active[rising]).filter(Unknown::can_rise)?;
    let up_kernel = kernel.row(up.row);
    let curvature = |down: &Unknown| {
        let curvature = up.own_kernel + down.own_kernel - 2.0 * f64::from(up_kernel[down.row]);
        if curvature > LEAST_CURVATURE { curvature } else { LEAST_CURVATURE }
    };
    let (mut falling, mut best_gain) = (None, 0.0);
    for (index, down) in active.iter().enumerate() {
        let gap = up.residual - down.residual;
        // Without short cuts, since only the last test is easy to predict.
        if down.can_fall() & (gap > TOLERANCE / 2.0) & (gap * gap > best_gain * curvature(down)) {
            (falling, best_gain) = (Some(index), gap * gap / curvature(down));
        }
    }
    let down = active[falling?];
    let rooms = [up.most - up.beta, down.beta - down.least];
    let length = ((up.residual - down.residual) / curvature(&down)).min(rooms[0]).min(rooms[1]);
    // Rounding must not leave a β just short of its bound.
    active[rising].beta = if length == rooms[0] { up.most } else { up.beta + length };
    active[falling?].beta = if length == rooms[1] { down.least } else { down.beta - length };
    let down_kernel = kernel.row(down.row);
    Some(shift_residuals(active, |row| length * f64::from(up_kernel[row] - down_kernel[row])))
}
