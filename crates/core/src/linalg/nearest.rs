//! The rows nearest to some points. Distances are first taken between 16-bit roundings, twice as many to an
//! instruction, and only the rows that rounding could have misplaced are then measured exactly.

use wide::{f32x8, i16x8, i32x4};

use super::Single;

/// The k least distances, each with its row. Ties go to the earlier row.
pub(crate) fn least(distances: impl Iterator<Item = (usize, f32)>, k: usize) -> Vec<(usize, f32)> {
    let (mut found, mut farthest) = (Vec::<(usize, f32)>::with_capacity(k + 1), f32::INFINITY);
    for (row, distance) in distances {
        if distance < farthest {
            found.insert(found.partition_point(|&(_, known)| known <= distance), (row, distance));
            found.truncate(k);
            if found.len() == k {
                farthest = found.last().map_or(0.0, |&(_, kth)| kth);
            }
        }
    }
    found
}

/// A point in whole steps.
struct Rounded {
    pairs: Vec<[i16; 2]>,
    square: f32,
    /// How far the rounding has moved it, in steps.
    error: f32,
}

pub(crate) struct RoundedRows {
    /// No sum of products of values up to this can overflow.
    most_steps: f32,
    steps_per_unit: f32,
    /// For every eight rows and every two columns, the values of the first four rows and of the others.
    strips: Vec<Vec<[i16x8; 2]>>,
    squares: Vec<f32>,
    worst_error: f32,
}

impl RoundedRows {
    pub fn new(rows: &Single) -> Self {
        let most_steps = (i32::MAX as f32 / (rows.column_count() + 2) as f32).sqrt().floor();
        let largest = rows.cells().iter().fold(1e-20, |a: f32, b| a.max(b.abs()));
        let (steps_per_unit, strips, squares) = (most_steps / largest, Vec::new(), Vec::new());
        let mut all = Self { most_steps, steps_per_unit, strips, squares, worst_error: 0.0 };
        let rounded: Vec<Rounded> = rows.rows().map(|row| all.round(row)).collect();
        for eight in rounded.chunks(8) {
            let lanes = |pair: usize, first: usize| {
                let of_row =
                    |row: usize| eight.get(first + row).map_or([0; 2], |own| own.pairs[pair]);
                let ([a, b], [c, d], [e, f], [g, h]) = (of_row(0), of_row(1), of_row(2), of_row(3));
                i16x8::from([a, b, c, d, e, f, g, h])
            };
            all.strips.push(
                (0..eight[0].pairs.len()).map(|pair| [lanes(pair, 0), lanes(pair, 4)]).collect(),
            );
        }
        all.squares = rounded.iter().map(|row| row.square).collect();
        all.worst_error = rounded.iter().fold(0.0, |worst, row| row.error.max(worst));
        all
    }

    fn round(&self, point: &[f32]) -> Rounded {
        let (mut pairs, mut square, mut error) = (vec![[0; 2]; point.len().div_ceil(2)], 0, 0.0);
        for (steps, value) in pairs.as_flattened_mut().iter_mut().zip(point) {
            let exact = value * self.steps_per_unit;
            *steps = exact.clamp(-self.most_steps, self.most_steps) as i16;
            square += i32::from(*steps) * i32::from(*steps);
            error += (exact - f32::from(*steps)) * (exact - f32::from(*steps));
        }
        Rounded { pairs, square: square as f32, error: error.sqrt() }
    }

    /// For up to four points, their products with every row.
    fn products(&self, points: &[Rounded]) -> [Vec<[i32; 4]>; 4] {
        let spread = |pair: usize| {
            let of_point = |point: usize| points.get(point).map_or([0; 2], |own| own.pairs[pair]);
            [0, 1, 2, 3].map(of_point).map(|[a, b]| i16x8::from([a, b, a, b, a, b, a, b]))
        };
        let spread: Vec<[i16x8; 4]> = (0..points[0].pairs.len()).map(spread).collect();
        let mut products = [(); 4].map(|()| Vec::with_capacity(2 * self.strips.len()));
        for strip in &self.strips {
            let sums = tile(&spread, strip);
            for (products, [low, high]) in products.iter_mut().zip(sums) {
                products.extend([low.to_array(), high.to_array()]);
            }
        }
        products
    }

    /// For each of `points`, the k nearest of `rows`, which these were made from, among those that
    /// `is_left_out(point, row)` lets through.
    pub fn nearest(
        &self,
        rows: &Single,
        points: &Single,
        k: usize,
        is_left_out: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<(usize, f32)>> {
        let rounded: Vec<Rounded> = points.rows().map(|point| self.round(point)).collect();
        let (mut found, mut rough) = (Vec::new(), Vec::new());
        for four in rounded.chunks(4) {
            for (own, products) in four.iter().zip(self.products(four)) {
                let terms = self.squares.iter().zip(products.as_flattened());
                rough.clear();
                rough.extend(
                    terms.map(|(square, &product)| own.square + square - 2.0 * product as f32),
                );
                let place = found.len();
                for (row, distance) in rough.iter_mut().enumerate() {
                    *distance = if is_left_out(place, row) { f32::INFINITY } else { *distance };
                }
                // Single precision blurs sums of this size by a few hundred.
                const BLUR: f32 = 4096.0;
                let kth = at_least_kth(&rough, k);
                let reach =
                    ((kth + BLUR).sqrt() + 2.02 * (own.error + self.worst_error)).powi(2) + BLUR;
                let has_candidate = |(_, block): &(usize, &[f32])| {
                    block.iter().fold(false, |any, &d| any | (d <= reach))
                };
                let blocks = (0..).step_by(8).zip(rough.chunks(8)).filter(has_candidate);
                let candidates = blocks
                    .flat_map(|(first, block)| first..first + block.len())
                    .filter(|&row| rough[row] <= reach && !is_left_out(place, row));
                let point = points.row(place);
                found.push(least(
                    candidates.map(|row| (row, squared_distance(point, rows.row(row)))),
                    k,
                ));
            }
        }
        found
    }
}

/// On its own, so that all eight sums get a register.
#[inline(never)]
fn tile(points: &[[i16x8; 4]], strip: &[[i16x8; 2]]) -> [[i32x4; 2]; 4] {
    let mut sums = [[i32x4::splat(0); 2]; 4];
    for (pairs, &[low, high]) in points.iter().zip(strip) {
        for (sum, pair) in sums.iter_mut().zip(pairs) {
            *sum = [sum[0] + pair.dot(low), sum[1] + pair.dot(high)];
        }
    }
    sums
}

/// The k-th least of the least values in each of a few interleaved groups. It is seldom much above the k-th
/// least of all, and far quicker to find.
fn at_least_kth(values: &[f32], k: usize) -> f32 {
    let mut by_group = vec![f32::INFINITY; (3 * k + 1).next_multiple_of(8)];
    for block in values.chunks(by_group.len()) {
        by_group
            .iter_mut()
            .zip(block)
            .for_each(|(least, &value)| *least = if value < *least { value } else { *least });
    }
    let is_enough = |&limit: &f32| {
        by_group.iter().map(|&least| u32::from(least <= limit)).sum::<u32>() >= k as u32
    };
    by_group.iter().copied().filter(is_enough).fold(f32::INFINITY, f32::min)
}

fn squared_distance(a: &[f32], b: &[f32]) -> f32 {
    let ((blocks, rest), (others, other_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let gaps = blocks.iter().zip(others).map(|(&a, &b)| f32x8::from(a) - f32x8::from(b));
    let lanes = gaps.fold(f32x8::ZERO, |sum, gap| sum + gap * gap).to_array();
    lanes.into_iter().chain(rest.iter().zip(other_rest).map(|(a, b)| (a - b) * (a - b))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Purpose, Random};

    #[test]
    fn the_nearest_rows_are_those_of_a_plain_search() {
        let mut random = Random::new(1, Purpose::Sample, 0);
        for (count, width, k) in (0..200).map(|case| (1 + case % 61, case % 23, case % 7)) {
            // Ties, an outlier that makes the steps coarse, and points far outside the rows.
            let mut draw = |row: usize, _| match row % 30 {
                7 if count % 2 == 0 => 1e4 * random.normal() as f32,
                0..15 => random.normal().round() as f32,
                _ => random.normal() as f32,
            };
            let (rows, points) =
                (Single::from_fn(count, width, &mut draw), Single::from_fn(30, width, draw));
            let plain = |point: &[f32]| {
                let mut all: Vec<_> =
                    rows.rows().map(|row| squared_distance(point, row)).enumerate().collect();
                all.sort_by(|a, b| a.1.total_cmp(&b.1));
                all[..k.min(count)].to_vec()
            };
            let expected: Vec<_> = points.rows().map(plain).collect();
            assert_eq!(RoundedRows::new(&rows).nearest(&rows, &points, k, |_, _| false), expected);
        }
    }
}
