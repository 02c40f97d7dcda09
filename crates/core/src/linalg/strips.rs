//! A dense matrix in single precision, packed for products with several vectors at once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, f64x8};

use super::Single;

const HEIGHT: usize = 16;

/// The values of one column in a strip's rows. They fill a line of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Piece([f32; HEIGHT]);

/// Each strip of sixteen rows is stored column after column. A row's sum then runs through the columns in order,
/// however wide the processor's vectors are.
pub(crate) struct Strips {
    row_count: usize,
    column_count: usize,
    pieces: Vec<Piece>,
}

/// The precision in which products are summed.
pub(crate) trait Real: Copy + Default + PartialEq {
    /// One for each row of a strip.
    type Sums<S: Simd>: Copy;

    fn zeros<S: Simd>(simd: S) -> Self::Sums<S>;

    fn add_times<S: Simd>(self, piece: f32x16<S>, sums: &mut Self::Sums<S>);

    fn store<S: Simd>(sums: Self::Sums<S>, out: &mut [Self]);
}

impl Real for f32 {
    type Sums<S: Simd> = f32x16<S>;

    #[inline(always)]
    fn zeros<S: Simd>(simd: S) -> f32x16<S> {
        f32x16::splat(simd, 0.0)
    }

    #[inline(always)]
    fn add_times<S: Simd>(self, piece: f32x16<S>, sums: &mut f32x16<S>) {
        *sums += piece * self;
    }

    #[inline(always)]
    fn store<S: Simd>(sums: f32x16<S>, out: &mut [Self]) {
        sums.store_slice(out);
    }
}

impl Real for f64 {
    type Sums<S: Simd> = [f64x8<S>; 2];

    #[inline(always)]
    fn zeros<S: Simd>(simd: S) -> Self::Sums<S> {
        [f64x8::splat(simd, 0.0); 2]
    }

    #[inline(always)]
    fn add_times<S: Simd>(self, piece: f32x16<S>, sums: &mut Self::Sums<S>) {
        let (upper, lower) = piece.widen();
        *sums = [sums[0] + upper * self, sums[1] + lower * self];
    }

    #[inline(always)]
    fn store<S: Simd>(sums: Self::Sums<S>, out: &mut [Self]) {
        sums[0].store_slice(&mut out[..HEIGHT / 2]);
        sums[1].store_slice(&mut out[HEIGHT / 2..]);
    }
}

impl Strips {
    /// Of the matrix whose columns are the rows of `columns`.
    pub fn new(columns: &Single) -> Self {
        let (row_count, column_count) = (columns.column_count(), columns.row_count());
        let mut pieces = Vec::with_capacity(row_count.div_ceil(HEIGHT) * column_count);
        for top in (0..row_count).step_by(HEIGHT) {
            pieces.extend(columns.rows().map(|column| match column[top..].first_chunk() {
                Some(&values) => Piece(values),
                None => Piece(std::array::from_fn(|row| *column.get(top + row).unwrap_or(&0.0))),
            }));
        }
        Self { row_count, column_count, pieces }
    }

    pub fn shape(&self) -> [usize; 2] {
        [self.row_count, self.column_count]
    }

    /// A v for each of the vectors. One that holds only zeros costs nothing.
    pub fn times<T: Real>(&self, vectors: &[Vec<T>]) -> Vec<Vec<T>> {
        let padded = self.row_count.next_multiple_of(HEIGHT);
        let mut products = vec![vec![T::default(); padded]; vectors.len()];
        let mut tasks: Vec<(&[T], &mut [T])> = (vectors.iter().zip(&mut products))
            .filter(|(v, _)| v.iter().any(|&value| value != T::default()))
            .map(|(v, product)| (&v[..], &mut product[..]))
            .collect();
        dispatch!(Level::new(), simd => {
            for (index, strip) in self.pieces.chunks(self.column_count).enumerate() {
                // The sums of three vectors fit into the registers of every processor.
                for tasks in tasks.chunks_mut(3) {
                    match tasks.len() {
                        1 => strip_times::<_, T, 1>(simd, strip, index, tasks),
                        2 => strip_times::<_, T, 2>(simd, strip, index, tasks),
                        _ => strip_times::<_, T, 3>(simd, strip, index, tasks),
                    }
                }
            }
        });
        products.iter_mut().for_each(|product| product.truncate(self.row_count));
        products
    }
}

/// Each of the N tasks is a vector and its product.
#[inline(always)]
fn strip_times<S: Simd, T: Real, const N: usize>(
    simd: S,
    strip: &[Piece],
    index: usize,
    tasks: &mut [(&[T], &mut [T])],
) {
    let mut vectors: [&[T]; N] = [&[]; N];
    for (place, vector) in vectors.iter_mut().enumerate() {
        *vector = &tasks[place].0[..strip.len()];
    }
    let mut sums = [T::zeros(simd); N];
    for (column, piece) in strip.iter().enumerate() {
        let piece = f32x16::from_slice(simd, &piece.0);
        for (sums, vector) in sums.iter_mut().zip(vectors) {
            vector[column].add_times(piece, sums);
        }
    }
    for (place, sums) in sums.into_iter().enumerate() {
        T::store(sums, &mut tasks[place].1[index * HEIGHT..][..HEIGHT]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_equal_plain_loops_at_every_remainder_and_number_of_vectors() {
        // Small integers make every sum exact.
        let entry = |row: usize, column: usize| ((7 * row + 3 * column * column) % 11) as f32 - 5.0;
        for (rows, columns) in (1..40).flat_map(|rows| [(rows, 1), (rows, 19)]) {
            let strips = Strips::new(&Single::from_fn(rows, columns, entry).transposed());
            let mut vectors = vec![vec![0.0; columns]];
            vectors.extend((0..rows % 9).map(|k| (0..columns).map(|j| entry(k, j)).collect()));
            let product = |v: &Vec<f32>| -> Vec<f32> {
                (0..rows).map(|i| (0..columns).map(|j| entry(i, j) * v[j]).sum()).collect()
            };
            let expected: Vec<_> = vectors.iter().map(product).collect();
            assert_eq!(strips.times(&vectors), expected);
            let exact = |all: &[Vec<f32>]| -> Vec<Vec<f64>> {
                all.iter().map(|v| v.iter().map(|&value| value.into()).collect()).collect()
            };
            assert_eq!(strips.times(&exact(&vectors)), exact(&expected));
        }
    }
}
