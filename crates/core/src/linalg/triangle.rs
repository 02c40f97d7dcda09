//! Symmetric matrices in single precision, and their Cholesky factors, which serve as preconditioners.

use fearless_simd::{Level, Simd, SimdBase, dispatch};
use wide::{f32x4, f32x8};

use super::single::{Single, total};

const STRIP: usize = 8;

/// The lower triangle in strips of eight rows. A strip has a vector for each column up to its diagonal,
/// so that no product ends in a sum across lanes.
#[derive(Clone)]
pub(crate) struct Triangle {
    size: usize,
    cells: Vec<f32x8>,
}

fn start_of(strip: usize) -> usize {
    STRIP * strip * (strip + 1) / 2
}

/// The products of a strip's eight rows with four of another's, from its lane `first` on.
#[inline(never)]
fn tile(strip: &[f32x8], other: &[f32x8], first: usize) -> [f32x8; 4] {
    dispatch!(Level::new(), simd => {
        let mut sums = [load(simd, &f32x8::ZERO); 4];
        for (column, factors) in strip.iter().zip(other) {
            let factors: &[f32; 4] = &factors.as_array().as_chunks().0[first / 4 % 2];
            for (sum, &factor) in sums.iter_mut().zip(factors) {
                *sum += load(simd, column) * factor;
            }
        }
        [store(sums[0]), store(sums[1]), store(sums[2]), store(sums[3])]
    })
}

#[inline(always)]
fn load<S: Simd>(simd: S, lanes: &f32x8) -> fearless_simd::f32x8<S> {
    SimdBase::from_slice(simd, lanes.as_array())
}

#[inline(always)]
fn store<S: Simd>(register: fearless_simd::f32x8<S>) -> f32x8 {
    <[f32; STRIP]>::from(register).into()
}

impl Triangle {
    pub fn from_fn(size: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
        let mut cells = Vec::with_capacity(start_of(size.div_ceil(STRIP)));
        for top in (0..size).step_by(STRIP) {
            for column in 0..top + STRIP {
                let mut lanes = [0.0; STRIP];
                for (lane, row) in lanes.iter_mut().zip(top..size).filter(|_| column < size) {
                    *lane = entry(row, column) as f32;
                }
                cells.push(lanes.into());
            }
        }
        Self { size, cells }
    }

    /// Aᵀ A
    pub fn of_columns(a: &Single) -> Self {
        let mut strips = Vec::with_capacity(a.cells().len() / STRIP);
        for strip in 0..a.column_count().div_ceil(STRIP) {
            strips.extend((0..a.row_count()).map(|row| f32x8::from(a.eights(row)[strip])));
        }
        Self::of_strips(a.column_count(), &strips)
    }

    /// A Aᵀ
    pub fn of_rows(a: &Single) -> Self {
        let mut strips = Vec::with_capacity(a.cells().len() / STRIP);
        for top in (0..a.row_count()).step_by(STRIP) {
            let row = |row: usize| a.eights(top + row).as_flattened().as_chunks::<4>().0;
            let [upper, lower] =
                [[row(0), row(1), row(2), row(3)], [row(4), row(5), row(6), row(7)]];
            for four in 0..a.column_count().div_ceil(4) {
                let turned = |[a, b, c, d]: [&[[f32; 4]]; 4]| {
                    f32x4::transpose([
                        a[four].into(),
                        b[four].into(),
                        c[four].into(),
                        d[four].into(),
                    ])
                };
                for (low, high) in turned(upper).into_iter().zip(turned(lower)) {
                    let ([a, b, c, d], [e, f, g, h]) = (low.to_array(), high.to_array());
                    strips.push([a, b, c, d, e, f, g, h].into());
                }
            }
        }
        Self::of_strips(a.row_count(), &strips)
    }

    fn of_strips(size: usize, strips: &[f32x8]) -> Self {
        let count = size.div_ceil(STRIP);
        let (mut cells, length) =
            (Vec::with_capacity(start_of(count)), strips.len() / count.max(1));
        let strip = |index: usize| &strips[index * length..][..length];
        for index in 0..count {
            for left in (0..STRIP * (index + 1)).step_by(4) {
                cells.extend(tile(strip(index), strip(left / STRIP), left));
            }
        }
        Self { size, cells }
    }

    /// Of this matrix plus a diagonal, which must outweigh its rounding errors.
    pub fn factorise(mut self, diagonal: &dyn Fn(usize) -> f64) -> RoundedCholesky {
        let mut inverse_pivots = Vec::with_capacity(self.size + STRIP);
        for (index, top) in (0..self.size).step_by(STRIP).enumerate() {
            let (finished, strip) = self.cells.split_at_mut(start_of(index));
            for left in (0..top + STRIP).step_by(4) {
                let start = start_of(left / STRIP);
                let known =
                    tile(&strip[..left], if left < top { &finished[start..] } else { strip }, left);
                for (column, known) in (left..).zip(known) {
                    let (lane, mut rest) = (column % STRIP, strip[column] - known);
                    for earlier in left..column {
                        let other =
                            if left < top { &finished[start + earlier] } else { &strip[earlier] };
                        rest -= strip[earlier] * f32x8::splat(other.as_array()[lane]);
                    }
                    if column >= top {
                        let added = if column < self.size { diagonal(column) as f32 } else { 1.0 };
                        inverse_pivots.push(1.0 / (rest.as_array()[lane].max(0.0) + added).sqrt());
                        rest.as_mut_array()[..=lane].fill(0.0);
                    }
                    strip[column] = rest * f32x8::splat(inverse_pivots[column]);
                }
            }
        }
        RoundedCholesky { below_diagonal: self, inverse_pivots }
    }
}

/// The lower triangular L of A = L Lᵀ.
pub(crate) struct RoundedCholesky {
    below_diagonal: Triangle,
    inverse_pivots: Vec<f32>,
}

impl RoundedCholesky {
    /// Overwrites b with x. A shorter b is solved with the top left block of A.
    pub fn solve(&self, b: &mut [f32]) {
        let mut x = b.to_vec();
        x.resize(b.len().next_multiple_of(STRIP), 0.0);
        dispatch!(Level::new(), simd => self.substitute_forwards(simd, &mut x));
        x[b.len()..].fill(0.0);
        dispatch!(Level::new(), simd => self.substitute_backwards(simd, &mut x));
        b.copy_from_slice(&x[..b.len()]);
    }

    /// The strip that starts at row `top`: its part left of the diagonal's block, and that block.
    #[inline(always)]
    fn strip(&self, top: usize) -> (&[f32x8], &[f32x8]) {
        self.below_diagonal.cells[start_of(top / STRIP)..][..top + STRIP].split_at(top)
    }

    #[inline(always)]
    fn substitute_forwards<S: Simd>(&self, simd: S, x: &mut [f32]) {
        for top in (0..x.len()).step_by(STRIP) {
            let (left, corner) = self.strip(top);
            let mut sums = [load(simd, &f32x8::ZERO); 4];
            for (columns, known) in left.as_chunks::<4>().0.iter().zip(x.as_chunks::<4>().0) {
                for (sum, (column, &known)) in sums.iter_mut().zip(columns.iter().zip(known)) {
                    *sum += load(simd, column) * known;
                }
            }
            let mut known = (sums[0] + sums[1]) + (sums[2] + sums[3]);
            let (own, pivots) = (&mut x[top..][..STRIP], &self.inverse_pivots[top..][..STRIP]);
            for lane in 0..STRIP {
                own[lane] = (own[lane] - known[lane]) * pivots[lane];
                known += load(simd, &corner[lane]) * own[lane];
            }
        }
    }

    #[inline(always)]
    fn substitute_backwards<S: Simd>(&self, simd: S, x: &mut [f32]) {
        let mut known = vec![f32x8::ZERO; x.len()];
        for top in (0..x.len()).step_by(STRIP).rev() {
            let (left, corner) = self.strip(top);
            let (own, pivots) = (&mut x[top..][..STRIP], &self.inverse_pivots[top..][..STRIP]);
            let mut rest: [f32; STRIP] =
                std::array::from_fn(|lane| own[lane] - total(known[top + lane]));
            for lane in (0..STRIP).rev() {
                rest[lane] *= pivots[lane];
                for earlier in 0..lane {
                    rest[earlier] -= corner[earlier].as_array()[lane] * rest[lane];
                }
            }
            own.copy_from_slice(&rest);
            let solved = load(simd, &rest.into());
            for (sum, column) in known.iter_mut().zip(left) {
                *sum = store(load(simd, sum) + load(simd, column) * solved);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_of_making_a_matrix_solves_its_equations_at_every_remainder() {
        for (size, length) in (1..27).flat_map(|size| [1, 6, 11].map(|length| (size, length))) {
            let a = Single::from_fn(size, length, |row, column| {
                ((7 * row + 3 * column * column) % 11) as f32 - 5.0
            });
            let product = |i: usize, j: usize| {
                a.row(i).iter().zip(a.row(j)).map(|(a, b)| f64::from(a * b)).sum::<f64>()
            };
            let (diagonal, x) =
                (|row: usize| 5.0 + row as f64, |row: usize| (row % 5) as f64 - 2.0);
            for matrix in [
                Triangle::from_fn(size, product),
                Triangle::of_rows(&a),
                Triangle::of_columns(&a.transposed()),
            ] {
                let factor = matrix.factorise(&diagonal);
                for block in [size, size / 2] {
                    let right_side = |i| {
                        ((0..block).map(|j| product(i, j) * x(j)).sum::<f64>() + diagonal(i) * x(i))
                            as f32
                    };
                    let mut b: Vec<f32> = (0..block).map(right_side).collect();
                    factor.solve(&mut b);
                    assert!(
                        (0..block).all(|row| (f64::from(b[row]) - x(row)).abs() < 1e-4),
                        "{b:?}"
                    );
                }
            }
        }
    }
}
