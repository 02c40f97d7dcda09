//! Loops over vectors. Sums run in several lanes, because one running sum leaves the adder idle.

use wide::f64x2;

/// `sum` += `factor` · `values`. The compiler vectorises this on its own.
#[inline]
pub(crate) fn add_scaled(sum: &mut [f64], factor: f64, values: &[f64]) {
    for (cell, value) in sum.iter_mut().zip(values) {
        *cell += factor * value;
    }
}

/// Four of those in one pass over `sum`.
#[inline]
pub(super) fn add_four_scaled(sum: &mut [f64], [p, q, r, s]: [f64; 4], values: [&[f64]; 4]) {
    let [a, b, c, d] = values;
    for (cell, ((a, b), (c, d))) in sum.iter_mut().zip(a.iter().zip(b).zip(c.iter().zip(d))) {
        *cell += (p * a + q * b) + (r * c + s * d);
    }
}

#[inline]
pub(super) fn total(lanes: f64x2) -> f64 {
    let [low, high] = lanes.to_array();
    low + high
}

/// Σᵢ Πⱼ `factors[j][i]`, over the length of the first.
#[inline(always)]
fn sum_of_products<const N: usize>(factors: [&[f64]; N]) -> f64 {
    let length = factors[0].len();
    let mut blocks: [&[[f64; 8]]; N] = [&[]; N];
    for (blocks, factor) in blocks.iter_mut().zip(factors) {
        *blocks = factor[..length].as_chunks().0;
    }
    let mut sums = [f64x2::ZERO; 4];
    #[expect(clippy::needless_range_loop, reason = "it indexes every factor")]
    for block in 0..length / 8 {
        for (lane, sum) in sums.iter_mut().enumerate() {
            let pair = |j: usize| f64x2::from_array(blocks[j][block].as_chunks().0[lane]);
            *sum += (1..N).fold(pair(0), |product, j| product * pair(j));
        }
    }
    let product_at = |i: usize| (1..N).fold(factors[0][i], |product, j| product * factors[j][i]);
    let of_blocks = total((sums[0] + sums[1]) + (sums[2] + sums[3]));
    (length / 8 * 8..length).fold(of_blocks, |sum, i| sum + product_at(i))
}

pub(crate) fn sum(values: &[f64]) -> f64 {
    sum_of_products([values])
}

/// `b` may be longer than `a`.
#[inline]
pub(crate) fn dot(a: &[f64], b: &[f64]) -> f64 {
    sum_of_products([a, b])
}

/// `a` and `b` may be longer than `weights`.
pub(crate) fn weighted_dot(weights: &[f64], a: &[f64], b: &[f64]) -> f64 {
    sum_of_products([weights, a, b])
}

pub(crate) fn largest_magnitude(values: &[f64]) -> f64 {
    largest(values, f64::abs)
}

/// The least and the greatest.
pub(crate) fn extent(values: &[f64]) -> [f64; 2] {
    [-largest(values, |value| -value), largest(values, |value| value)]
}

fn largest(values: &[f64], key: impl Fn(f64) -> f64) -> f64 {
    let larger = |a: f64, b: f64| if b > a { b } else { a };
    let (blocks, rest) = values.as_chunks::<4>();
    let mut lanes = [f64::NEG_INFINITY; 4];
    for block in blocks {
        lanes.iter_mut().zip(block).for_each(|(lane, &value)| *lane = larger(*lane, key(value)));
    }
    rest.iter().map(|&value| key(value)).chain(lanes).fold(f64::NEG_INFINITY, larger)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kernels_equal_plain_loops_at_every_remainder() {
        for length in 1..20 {
            // Small integers make every sum exact.
            let [a, b, c] = [3, 5, 7]
                .map(|step| (0..length).map(|i| (i * step % 11) as f64 - 6.0).collect::<Vec<_>>());
            assert_eq!(sum(&a), a.iter().sum::<f64>());
            assert_eq!(dot(&a, &b), (0..length).map(|i| a[i] * b[i]).sum::<f64>());
            assert_eq!(
                weighted_dot(&a, &b, &c),
                (0..length).map(|i| a[i] * b[i] * c[i]).sum::<f64>()
            );
            let [least, greatest] =
                [f64::min, f64::max].map(|pick| b.iter().copied().fold(b[0], pick));
            assert_eq!(
                (extent(&b), largest_magnitude(&b)),
                ([least, greatest], greatest.max(-least))
            );
        }
    }
}
