//! Exponentials without branches, so that loops over them vectorise. `libm`'s do not, and `wide`'s
//! may differ between platforms.

/// eˣ for x ≤ 0, within a few units in the last place. It is 0 below −700.
#[inline]
pub(crate) fn exp_non_positive(x: f64) -> f64 {
    // Adding this rounds to an integer, which is left in the low bits.
    const ROUNDER: f64 = (3_u64 << 51) as f64;
    // ln 2 in two parts, the first short enough for its multiples to be exact.
    const LN_2_HIGH: f64 = 0.693_145_751_953_125;
    const LN_2_LOW: f64 = 1.428_606_820_309_417_3e-6;
    const TAYLOR: [f64; 14] = {
        let (mut terms, mut n) = ([1.0; 14], 1);
        while n < terms.len() {
            terms[n] = terms[n - 1] / n as f64;
            n += 1;
        }
        terms
    };

    // x = k ln 2 + r with |r| ≤ ½ ln 2, so eˣ = 2ᵏ eʳ.
    let rounded = x * std::f64::consts::LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let r = x - k * LN_2_HIGH - k * LN_2_LOW;
    let pair = |n: usize| TAYLOR[n] + TAYLOR[n + 1] * r;
    let (r2, r4) = (r * r, (r * r) * (r * r));
    let four = |n: usize| pair(n) + pair(n + 2) * r2;
    let exp_r = four(0) + r4 * (four(4) + r4 * (four(8) + r4 * pair(12)));
    let two_to_k = f64::from_bits(rounded.to_bits().wrapping_add(1023) << 52);
    if x < -700.0 { 0.0 } else { exp_r * two_to_k }
}

/// The same in single precision. It is 0 below −60, far above the subnormal numbers.
#[inline]
pub(crate) fn exp_single(x: f32) -> f32 {
    const ROUNDER: f32 = (3_u32 << 22) as f32;
    const LN_2_HIGH: f32 = 0.693_359_4;
    const LN_2_LOW: f32 = -2.121_944_4e-4;
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let k = rounded - ROUNDER;
    let r = x - k * LN_2_HIGH - k * LN_2_LOW;
    let tail = 1.0 / 6.0 + r * (1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0)));
    let exp_r = 1.0 + r * (1.0 + r * (0.5 + r * tail));
    let two_to_k = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    if x < -60.0 { 0.0 } else { exp_r * two_to_k }
}

/// ln(1 + eˣ)
pub(crate) fn softplus(x: f64) -> f64 {
    x.max(0.0) + libm::log1p(exp_non_positive(-x.abs()))
}

/// The probability that has the given log-odds.
#[inline]
pub(crate) fn sigmoid(log_odds: f64) -> f64 {
    let odds_against = exp_non_positive(-log_odds.abs());
    (if log_odds >= 0.0 { 1.0 } else { odds_against }) / (1.0 + odds_against)
}

/// Σ ln vᵢ for values from 10⁻⁹ to 10⁹, with one logarithm for every 32 of them.
pub(crate) fn sum_of_logs(values: &[f64]) -> f64 {
    let product = |chunk: &[f64]| {
        let (blocks, rest) = chunk.as_chunks::<4>();
        let lanes = blocks
            .iter()
            .fold([1.0; 4], |p, v| [p[0] * v[0], p[1] * v[1], p[2] * v[2], p[3] * v[3]]);
        lanes.iter().chain(rest).product()
    };
    values.chunks(32).map(|chunk| libm::log(product(chunk))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_agrees_with_libm() {
        for x in (0..=70_000).map(|step| f64::from(step) / -100.0) {
            assert!((exp_non_positive(x) / libm::exp(x) - 1.0).abs() < 1e-15, "at {x}");
        }
    }

    #[test]
    fn single_exp_agrees_with_libm() {
        for x in (0..=6000_u16).map(|step| f32::from(step) / -100.0) {
            assert!((f64::from(exp_single(x)) / libm::exp(x.into()) - 1.0).abs() < 1e-6, "at {x}");
        }
    }

    #[test]
    fn sigmoid_is_exact_at_the_middle_and_the_ends() {
        assert_eq!(
            [f64::NEG_INFINITY, -1e300, 0.0, 1e300, f64::INFINITY].map(sigmoid),
            [0.0, 0.0, 0.5, 1.0, 1.0]
        );
    }
}
