//! Trains a network by AdamW (Loshchilov and Hutter, 2019) on small shuffled batches. Nothing depends on how
//! many epochs are to come, so a longer training passes through every shorter one.

use super::Network;
use crate::learners::Points;
use crate::random::{Purpose, Random};

const BATCH_ROWS: usize = 32;
/// The learning rate starts at this, and is half of it after so many epochs.
const FIRST_RATE: f32 = 0.01;
const HALF_RATE_AFTER: f32 = 20.0;
/// How much of the running means of the gradient and of its square each step keeps.
const MEMORY: [f32; 2] = [0.9, 0.999];
const EPSILON: f32 = 1e-8;
/// Smaller running means are taken as zero, because processors crawl on subnormal numbers.
const NEGLIGIBLE: f32 = 1e-25;

/// A network in training, which can go on later.
pub(crate) struct TrainingState {
    pub network: Network,
    pub epochs: usize,
    seed: u64,
    decay: f32,
    means: Network,
    mean_squares: Network,
    /// Each of `MEMORY` to the power of the steps so far.
    fading: [f32; 2],
}

impl TrainingState {
    pub fn new(sizes: &[usize], seed: u64, decay: f32) -> Self {
        let network = Network::new(sizes, &mut Random::new(seed, Purpose::Network, 0));
        let mut zeros = network.clone();
        zeros.parts_mut().for_each(|part| part.fill(0.0));
        Self {
            network,
            epochs: 0,
            seed,
            decay,
            means: zeros.clone(),
            mean_squares: zeros,
            fading: [1.0; 2],
        }
    }

    /// One pass over `points`. `blame` is as for [`Network::gradient`].
    pub fn epoch(&mut self, points: &Points, blame: impl Fn(usize, &mut [f32])) {
        let rate = FIRST_RATE / (1.0 + self.epochs as f32 / HALF_RATE_AFTER);
        self.epochs += 1;
        let mut order: Vec<usize> = (0..points.count()).collect();
        Random::new(self.seed, Purpose::Network, self.epochs).shuffle_front(&mut order, usize::MAX);
        for batch in order.chunks(BATCH_ROWS) {
            let inputs = points.select(batch);
            let gradient =
                self.network.gradient(&inputs, |place, outputs| blame(batch[place], outputs));
            self.step(gradient, rate);
        }
    }

    fn step(&mut self, mut gradient: Network, rate: f32) {
        self.fading = [self.fading[0] * MEMORY[0], self.fading[1] * MEMORY[1]].map(flushed);
        // The running means start from zero, and this makes up for it.
        let length = rate * (1.0 - self.fading[1]).sqrt() / (1.0 - self.fading[0]);
        let kept = 1.0 - rate * self.decay;
        let moments = self.means.parts_mut().zip(self.mean_squares.parts_mut());
        for ((weights, slopes), (means, squares)) in
            self.network.parts_mut().zip(gradient.parts_mut()).zip(moments)
        {
            for ((weight, &mut slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                *mean = flushed(MEMORY[0] * *mean + (1.0 - MEMORY[0]) * slope);
                *square = flushed(MEMORY[1] * *square + (1.0 - MEMORY[1]) * slope * slope);
                *weight = flushed(kept * *weight - length * *mean / (square.sqrt() + EPSILON));
            }
        }
    }
}

#[inline]
fn flushed(value: f32) -> f32 {
    if value.abs() < NEGLIGIBLE { 0.0 } else { value }
}
