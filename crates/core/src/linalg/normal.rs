//! The standard normal distribution, of one variable and of two.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

/// Φ
pub(crate) fn normal_cdf(z: f64) -> f64 {
    0.5 * libm::erfc(-z * FRAC_1_SQRT_2)
}

/// Φ⁻¹, for a probability strictly between 0 and 1.
pub(crate) fn normal_quantile(p: f64) -> f64 {
    // ln Φ is concave, so Newton's method closes in from the left, where this starts.
    let tail = p.min(1.0 - p);
    let mut z = -(-2.0 * libm::log(tail)).sqrt();
    for _ in 0..6 {
        let (below, density) = (normal_cdf(z), libm::exp(-z * z / 2.0) / TAU.sqrt());
        z -= libm::log(below / tail) * below / density;
    }
    if p > 0.5 { -z } else { z }
}

/// Gauss–Legendre nodes in (0, 1) with their weights. Each is mirrored at 0.
const QUADRATURE: [(f64, f64); 6] = [
    (0.125_233_408_511_468_9, 0.249_147_045_813_402_8),
    (0.367_831_498_998_180_2, 0.233_492_536_538_354_8),
    (0.587_317_954_286_617_5, 0.203_167_426_723_065_9),
    (0.769_902_674_194_304_7, 0.160_078_328_543_346_2),
    (0.904_117_256_370_474_9, 0.106_939_325_995_318_4),
    (0.981_560_634_246_719_2, 0.047_175_336_386_511_8),
];

/// Two standard normal variables with one correlation.
pub(crate) struct NormalPair {
    /// sin θ, 1 / cos² θ and the weight, for angles from 0 to asin ρ.
    nodes: Vec<[f64; 3]>,
}

impl NormalPair {
    pub fn new(correlation: f64) -> Self {
        let half = libm::asin(correlation) / 2.0;
        let node = |place: f64, weight: f64| {
            let sin = libm::sin(half * (1.0 + place));
            [sin, 1.0 / (1.0 - sin * sin), weight * half / TAU]
        };
        let both = |(place, weight): (f64, f64)| [node(-place, weight), node(place, weight)];
        Self { nodes: QUADRATURE.into_iter().flat_map(both).collect() }
    }

    /// P(Z₁ ≤ a, Z₂ ≤ b) − Φ(a) Φ(b): the density at (a, b), integrated over the correlation.
    pub fn excess(&self, a: f64, b: f64) -> f64 {
        let (product, squares) = (a * b, (a * a + b * b) / 2.0);
        let term = |&[sin, secant_squared, weight]: &[f64; 3]| {
            weight * super::exp_non_positive(((sin * product - squares) * secant_squared).min(0.0))
        };
        self.nodes.iter().map(term).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quantile_inverts_the_distribution() {
        assert!((normal_quantile(0.975) - 1.959_963_984_540_054).abs() < 1e-12);
        for p in [1e-15, 1e-6, 0.01, 0.3, 0.5, 0.8, 0.999] {
            assert!((normal_cdf(normal_quantile(p)) / p - 1.0).abs() < 1e-12, "at {p}");
        }
    }

    #[test]
    fn the_pair_agrees_with_summing_over_the_first_variable() {
        for (a, b, rho) in [(0.0, 0.0, 0.5), (1.2, -0.4, -0.8), (-0.5, -0.7, 0.99), (2.0, 1.0, 0.3)]
        {
            let step = 1e-4;
            let slice = |index| {
                let z = a - step * (f64::from(index) + 0.5);
                let second = normal_cdf((b - rho * z) / f64::sqrt(1.0 - rho * rho));
                step * libm::exp(-z * z / 2.0) / TAU.sqrt() * second
            };
            let found = normal_cdf(a) * normal_cdf(b) + NormalPair::new(rho).excess(a, b);
            assert!((found - (0..100_000).map(slice).sum::<f64>()).abs() < 1e-6, "{a} {b} {rho}");
        }
    }
}
