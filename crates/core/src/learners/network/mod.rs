//! A small neural network: layers of ReLU units, and a linear layer on top. It knows no loss. Whoever trains
//! it says how wrong each output is.

mod adam;

pub(crate) use adam::TrainingState;

use super::Points;
use crate::linalg::{Single, add_scaled_single};
use crate::random::Random;
use crate::shape::Shaped;

/// Also the shape of a gradient.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Layer {
    /// A row for each input, and a column for each unit.
    pub weights: Single,
    /// One row.
    pub biases: Single,
}

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Network {
    pub layers: Vec<Layer>,
}

impl Network {
    /// `sizes` counts the inputs, each hidden layer's units, and the outputs. The layers are drawn in turn,
    /// so networks that differ only in their outputs start from the same body.
    pub fn new(sizes: &[usize], random: &mut Random) -> Self {
        let layer = |sizes: &[usize]| {
            // As PyTorch's `nn.Linear` does.
            let bound = 1.0 / (sizes[0].max(1) as f64).sqrt();
            let mut draw = |_, _| (bound * (2.0 * random.uniform() - 1.0)) as f32;
            let weights = Single::from_fn(sizes[0], sizes[1], &mut draw);
            Layer { weights, biases: Single::from_fn(1, sizes[1], draw) }
        };
        Self { layers: sizes.windows(2).map(layer).collect() }
    }

    /// What each layer gives for each row. The last is the outputs.
    pub fn forward(&self, inputs: &Points) -> Vec<Single> {
        let mut values: Vec<Single> = Vec::new();
        for (index, Layer { weights, biases }) in self.layers.iter().enumerate() {
            let mut sums = match values.last() {
                Some(below) => below.times(weights),
                None => inputs.times(weights),
            };
            sums.rows_mut().for_each(|row| add_scaled_single(row, 1.0, biases.row(0)));
            if index + 1 < self.layers.len() {
                sums.cells_mut()
                    .iter_mut()
                    .for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
            }
            values.push(sums);
        }
        values
    }

    /// Backpropagation: the gradient of the summed loss. `blame` takes a row's index and its outputs, and
    /// overwrites each output with the loss's slope in it.
    pub fn gradient(&self, inputs: &Points, blame: impl Fn(usize, &mut [f32])) -> Self {
        let mut values = self.forward(inputs);
        let mut slopes = values.pop().expect("there is an output layer");
        slopes.rows_mut().enumerate().for_each(|(row, outputs)| blame(row, outputs));

        let mut layers = Vec::new();
        for layer in self.layers.iter().rev() {
            let mut biases = Single::zeros(1, slopes.column_count());
            slopes.rows().for_each(|row| add_scaled_single(biases.row_mut(0), 1.0, row));
            let Some(below) = values.pop() else {
                layers.push(Layer { weights: inputs.transposed_times(&slopes), biases });
                break;
            };
            layers.push(Layer { weights: below.transposed_times(&slopes), biases });
            slopes = slopes.times(&layer.weights.transposed());
            // A unit that was off passes no blame down.
            for (slope, &value) in slopes.cells_mut().iter_mut().zip(below.cells()) {
                *slope = if value > 0.0 { *slope } else { 0.0 };
            }
        }
        layers.reverse();
        Self { layers }
    }

    /// Each layer's weights, and then its biases.
    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        (self.layers.iter_mut())
            .flat_map(|layer| [layer.weights.cells_mut(), layer.biases.cells_mut()])
    }
}

impl Shaped for Network {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        let next = |width: usize, Layer { weights, biases }: &Layer| {
            let units = weights.column_count();
            (weights.is_of(width, units) && biases.is_of(1, units)).then_some(units)
        };
        self.layers.iter().try_fold(inputs, next).filter(|_| !self.layers.is_empty())
    }
}
