//! Products of every two columns, or of every two rows.

use wide::f64x2;

use super::Matrix;
use super::kernels::{total, weighted_dot};

/// Columns are multiplied this many rows at a time, which stay in the cache.
const PANEL_ROWS: usize = 384;
/// Up to this width, blocks would mostly repeat columns.
const NARROW: usize = 4;
/// A column counts as sparse if at most one row in this many differs from the rest.
const SPARSE: usize = 6;

/// The nine products of three columns with three others, lane by lane, in one pass held in registers.
#[inline(always)]
fn lane_products(left: [&[[f64; 2]]; 3], right: [&[[f64; 2]]; 3]) -> [[f64x2; 3]; 3] {
    let length = left[0].len();
    let left = [left[0], &left[1][..length], &left[2][..length]];
    let right = [&right[0][..length], &right[1][..length], &right[2][..length]];
    let mut sums = [[f64x2::ZERO; 3]; 3];
    for chunk in 0..length {
        for i in 0..3 {
            for j in 0..3 {
                sums[i][j] += f64x2::from(left[i][chunk]) * f64x2::from(right[j][chunk]);
            }
        }
    }
    sums
}

/// The nine dot products of three columns with three others, over their first `length` rows.
#[inline(always)]
pub(super) fn dot_block(left: [&[f64]; 3], right: [&[f64]; 3], length: usize) -> [[f64; 3]; 3] {
    fn pairs([a, b, c]: [&[f64]; 3], length: usize) -> [&[[f64; 2]]; 3] {
        [a[..length].as_chunks().0, b[..length].as_chunks().0, c[..length].as_chunks().0]
    }
    let lanes = lane_products(pairs(left, length), pairs(right, length));
    let mut sums = [[0.0; 3]; 3];
    for i in 0..3 {
        for j in 0..3 {
            sums[i][j] = total(lanes[i][j]);
            if length % 2 == 1 {
                sums[i][j] += left[i][length - 1] * right[j][length - 1];
            }
        }
    }
    sums
}

/// Three columns from `first` on. The last block repeats its last column where it runs out.
#[inline]
pub(super) fn block_of<'a, T>(
    first: usize,
    count: usize,
    column: impl Fn(usize) -> &'a [T],
) -> [&'a [T]; 3] {
    [column(first), column((first + 1).min(count - 1)), column((first + 2).min(count - 1))]
}

/// Adds to the upper triangle of `gram`. `block` takes the first of three columns and of three rows.
#[inline(always)]
fn add_blocks(gram: &mut Matrix, block: impl Fn(usize, usize) -> [[f64; 3]; 3]) {
    let size = gram.column_count();
    for first_column in (0..size).step_by(3) {
        for first_row in (0..=first_column).step_by(3) {
            for (column, sums) in (first_column..size).zip(block(first_column, first_row)) {
                let cells = &mut gram.column_mut(column)[first_row..];
                cells.iter_mut().zip(sums).for_each(|(cell, sum)| *cell += sum);
            }
        }
    }
}

/// Xᵀ diag(`weights`) X, over the rows that have a weight. Only the upper triangle is complete.
pub(crate) fn weighted_gram(x: &Matrix, weights: &[f64]) -> Matrix {
    let size = x.column_count();
    let mut gram = Matrix::zeros(size, size);
    if size <= NARROW {
        for (i, j) in (0..size).flat_map(|j| (0..=j).map(move |i| (i, j))) {
            gram.column_mut(j)[i] = weighted_dot(weights, x.column(i), x.column(j));
        }
        return gram;
    }
    let mut weighted = Vec::with_capacity(size * weights.len().min(PANEL_ROWS));
    for (panel, weights) in weights.chunks(PANEL_ROWS).enumerate() {
        let (plain, rows) = (|column| &x.column(column)[panel * PANEL_ROWS..], weights.len());
        weighted.clear();
        for column in 0..size {
            weighted
                .extend(plain(column).iter().zip(weights).map(|(value, weight)| value * weight));
        }
        add_blocks(&mut gram, |j, i| {
            dot_block(block_of(j, size, |j| &weighted[j * rows..]), block_of(i, size, plain), rows)
        });
    }
    gram
}

/// The product of every row with each of the first `count`, after a constant has been taken from
/// each column. That is likely its commonest value if it is sparse, and then only other rows cost.
pub(crate) fn row_products(x: &Matrix, count: usize) -> Matrix {
    let rows = x.row_count();
    let mut products = Matrix::zeros(rows, rows);
    let (mut dense, mut exceptions) = (Vec::new(), Vec::new());
    for values in x.columns() {
        let common = if values[0] == values[count / 2] { values[0] } else { values[count - 1] };
        let others = values.iter().map(|value| value - common).enumerate();
        exceptions.clear();
        exceptions.extend(others.filter(|&(_, value)| value != 0.0).take(rows / SPARSE + 1));
        if exceptions.len() > rows / SPARSE {
            dense.push(values);
            continue;
        }
        for (place, &(j, later)) in exceptions.iter().enumerate() {
            let cells = products.column_mut(j);
            exceptions[..=place].iter().for_each(|&(i, earlier)| cells[i] += earlier * later);
        }
    }
    for panel in dense.chunks(PANEL_ROWS) {
        let by_row = Matrix::from_fn(panel.len(), rows, |column, row| panel[column][row]);
        let block = |first| block_of(first, rows, |row| by_row.column(row));
        add_blocks(&mut products, |j, i| dot_block(block(j), block(i), panel.len()));
    }
    Matrix::from_fn(rows, count, |i, j| products.get(i.min(j), i.max(j)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grams_equal_plain_loops_at_every_remainder() {
        for (rows, size) in
            (1..20).chain([801]).flat_map(|rows| (1..9).map(move |size| (rows, size)))
        {
            // Small integers make every sum exact.
            let x = Matrix::from_fn(rows + 2, size, |row, column| {
                ((7 * row + 3 * column * column) % 11) as f64 - 5.0
            });
            let weights: Vec<f64> = (0..rows).map(|row| (row % 4).pow(2) as f64).collect();
            let gram = weighted_gram(&x, &weights);
            for (i, j) in (0..size).flat_map(|j| (0..=j).map(move |i| (i, j))) {
                let terms = (0..rows).map(|row| weights[row] * x.get(row, i) * x.get(row, j));
                assert_eq!(gram.get(i, j), terms.sum::<f64>());
            }
        }
    }

    #[test]
    fn row_products_keep_the_distances_between_rows() {
        let x = Matrix::from_fn(31, 1000, |row, column| match column % 2 {
            0 => ((7 * row + column) % 11) as f64,
            _ => 2.0 + f64::from((3 * row + column) % 17 == 0),
        });
        let k = row_products(&x, 31);
        for (i, j) in (0..31).flat_map(|i| (0..31).map(move |j| (i, j))) {
            let squares = x.row(i).zip(x.row(j)).map(|(a, b)| (a - b) * (a - b)).sum::<f64>();
            assert_eq!(k.get(i, i) + k.get(j, j) - 2.0 * k.get(i, j), squares);
        }
    }
}
