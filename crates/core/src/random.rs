//! Seeded randomness. A seed's sample is part of the public interface, so this takes only raw words
//! from ChaCha8, whose output is fixed; a library's distributions may change between releases.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Keeps the uses of one seed independent of each other. Its numbers never change.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its use")]
pub enum Purpose {
    Sample = 1,
    ChainOrder = 2,
    ChainSamples = 3,
    LabelSubsets = 4,
    Distribution = 5,
    RuleRows = 6,
    Projections = 7,
    CopulaSamples = 8,
    SolverOrder = 9,
    ToyModel = 10,
    Repetition = 11,
    TestPoints = 12,
    Folds = 13,
    Example = 14,
    Trees = 15,
    Network = 16,
}

/// A stream that is the same on every platform and in every release.
#[derive(Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The `index`-th of the independent streams that `seed` has for `purpose`.
    pub fn new(seed: u64, purpose: Purpose, index: usize) -> Self {
        Self::for_own_purpose(seed, purpose as u8, index)
    }

    /// The same for a purpose of the caller's, which takes a number from 17 on.
    pub fn for_own_purpose(seed: u64, purpose: u8, index: usize) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose;
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(index as u64);
        Self(generator)
    }

    /// Uniform on all 64-bit numbers.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform on [0, 1).
    pub fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn uniforms(&mut self, count: usize) -> Vec<f64> {
        (0..count).map(|_| self.uniform()).collect()
    }

    /// Standard normal, by the method of Box and Muller.
    pub fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(1.0 - self.uniform())).sqrt()
            * libm::cos(std::f64::consts::TAU * self.uniform())
    }

    /// Moves a random choice of `count` items to the front, in random order.
    pub fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }

    /// Uniform on the whole numbers under `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub(crate) fn permutation(&mut self, count: usize) -> Vec<usize> {
        ascending(&self.uniforms(count))
    }
}

/// The indices of `values`, from the smallest value to the largest.
pub(crate) fn ascending(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    tiny_sort::stable::sort_by(&mut order, |&a, &b| values[a].total_cmp(&values[b]));
    order
}
