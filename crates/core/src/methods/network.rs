//! One network with three heads. The body is the same, and so is the training. The head, with the loss that
//! goes with it, alone decides what the network estimates, and so which loss its predictions serve.

use super::parameter::Parameter;
use super::powerset::{check_single_model, class_of_each_row, classes_of, sets_of};
use super::set_classifier::{LikeliestSet, SetDistribution};
use super::{
    Classifier, Fitted, NetworkLayer, Predictions, Training, independent_at, marginal_modes,
};
use crate::error::check_limit;
use crate::joint::Joint;
use crate::learners::network::{Layer, Network, TrainingState};
use crate::learners::{ClassModel, Placement};
use crate::linalg::{Matrix, Single, exp_single, sigmoid};
use crate::shape::Shaped;
use crate::{Features, LabelSet};

/// Training holds four numbers for each.
const MAX_WEIGHTS: u64 = 10_000_000;

/// What the outputs mean, with each training row's target.
enum Head<'a> {
    /// A sigmoid for each label, under binary cross-entropy.
    Sigmoids(&'a [LabelSet]),
    /// One softmax over the labels, under cross-entropy against the true labels scaled to sum to 1.
    Softmax(&'a [LabelSet]),
    /// One softmax over the label sets seen, under cross-entropy against the true set.
    Sets(&'a [usize]),
}

impl Head<'_> {
    /// Replaces a row's outputs by the loss's slopes in them. For all three that is estimate − target.
    fn blame(&self, row: usize, outputs: &mut [f32]) {
        match *self {
            Self::Sigmoids(labels) => {
                outputs.iter_mut().for_each(|output| *output = sigmoid(f64::from(*output)) as f32);
                labels[row].relevant().for_each(|label| outputs[label] -= 1.0);
            }
            // A row without labels cannot be scaled to sum to 1, so it teaches nothing.
            Self::Softmax(labels) if labels[row].size() == 0 => outputs.fill(0.0),
            Self::Softmax(labels) => {
                softmax(outputs);
                let share = 1.0 / labels[row].size() as f32;
                labels[row].relevant().for_each(|label| outputs[label] -= share);
            }
            Self::Sets(classes) => {
                softmax(outputs);
                outputs[classes[row]] -= 1.0;
            }
        }
    }
}

fn softmax(outputs: &mut [f32]) {
    let largest = outputs.iter().fold(f32::NEG_INFINITY, |a, &b| if b > a { b } else { a });
    outputs.iter_mut().for_each(|output| *output = exp_single(*output - largest));
    let scale = 1.0 / outputs.iter().sum::<f32>();
    outputs.iter_mut().for_each(|output| *output *= scale);
}

pub(super) fn fit_sigmoids(training: Training) -> Fitted<Sigmoids> {
    let data = training.data;
    train(training, "net-sigmoid", &Head::Sigmoids(data.labels()), data.label_count()).map(Sigmoids)
}

pub(super) fn fit_softmax(training: Training) -> Fitted<Softmax> {
    let data = training.data;
    train(training, "net-softmax", &Head::Softmax(data.labels()), data.label_count()).map(Softmax)
}

pub(super) fn fit_sets(training: Training) -> Fitted<Sets> {
    let classes = classes_of(training.data.labels())?;
    check_single_model(&classes)?;
    let model =
        train(training, "net-sets", &Head::Sets(&class_of_each_row(&classes)), classes.len())?;
    let classes = LikeliestSet::new(model, sets_of(classes));
    Ok(Sets(SetDistribution { classes, target: training.options.target }))
}

fn train(training: Training, name: &'static str, head: &Head, outputs: usize) -> Fitted<Trained> {
    let Training { data, options, shared, .. } = training;
    let [width, depth, epochs] = [WIDTH, DEPTH, EPOCHS].map(|parameter| parameter.count(options));
    let placement = Placement::new(data.x());
    let sizes = [vec![placement.width()], vec![width; depth], vec![outputs]].concat();
    let weights = sizes.windows(2).map(|pair| pair[0] as u64 * pair[1] as u64).sum();
    check_limit("weights in its network", weights, MAX_WEIGHTS)?;

    // Whoever watches the training asks for one epoch more at a time.
    let settings = options.keeping(|key| ["seed", WIDTH.key, DEPTH.key, DECAY.key].contains(&key));
    let earlier =
        shared.resume::<TrainingState>(name, &settings).filter(|state| state.epochs <= epochs);
    let mut state = earlier
        .unwrap_or_else(|| TrainingState::new(&sizes, options.seed, DECAY.value(options) as f32));
    let points = placement.points(data.x());
    while state.epochs < epochs {
        state.epoch(&points, |row, outputs| head.blame(row, outputs));
    }
    let network = state.network.clone();
    shared.pause(name, settings, state);
    Ok(Trained { placement, network })
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Trained {
    placement: Placement,
    network: Network,
}

fn widened(values: &Single) -> Matrix {
    Matrix::from_fn(values.row_count(), values.column_count(), |row, column| {
        values.row(row)[column].into()
    })
}

impl ClassModel for Trained {
    fn scores(&self, x: &Features) -> Matrix {
        let layers = self.network.forward(&self.placement.points(x));
        widened(&layers[layers.len() - 1])
    }
}

impl Trained {
    /// With the head's `outputs` in place of the last layer's sums.
    fn layers(&self, x: &Features, outputs: &Matrix, sets: &[LabelSet]) -> Vec<NetworkLayer> {
        let by_unit = |matrix: &Single| matrix.transposed().rows().map(Vec::from).collect();
        let layer = |(values, layer): (&Single, &Layer)| NetworkLayer {
            values: by_unit(values),
            weights: by_unit(&layer.weights),
            sets: Vec::new(),
        };
        let values = self.network.forward(&self.placement.points(x));
        let mut layers: Vec<_> = values.iter().zip(&self.network.layers).map(layer).collect();
        if let Some(head) = layers.last_mut() {
            head.values =
                outputs.columns().map(|unit| unit.iter().map(|&p| p as f32).collect()).collect();
            head.sets = sets.into();
        }
        layers
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Sigmoids(Trained);

impl Classifier for Sigmoids {
    fn label_scores(&self, x: &Features) -> Matrix {
        self.0.scores(x).map(|_, _, output| sigmoid(output))
    }

    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        Some(independent_at(self, row))
    }

    fn network_layers(&self, x: &Features) -> Vec<NetworkLayer> {
        self.0.layers(x, &self.label_scores(x), &[])
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Softmax(Trained);

impl Classifier for Softmax {
    fn label_scores(&self, x: &Features) -> Matrix {
        self.0.probabilities(x)
    }

    /// The scores sum to 1, so at most one is above ½.
    fn predict(&self, x: &Features) -> Predictions {
        marginal_modes(&self.label_scores(x))
    }

    fn network_layers(&self, x: &Features) -> Vec<NetworkLayer> {
        self.0.layers(x, &self.label_scores(x), &[])
    }
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Sets(SetDistribution<Trained>);

impl Classifier for Sets {
    fn label_scores(&self, x: &Features) -> Matrix {
        self.0.label_scores(x)
    }

    fn predict(&self, x: &Features) -> Predictions {
        self.0.predict(x)
    }

    fn joint_at(&self, row: &[f64]) -> Option<Box<dyn Joint + '_>> {
        self.0.joint_at(row)
    }

    fn network_layers(&self, x: &Features) -> Vec<NetworkLayer> {
        let LikeliestSet { model, sets } = &self.0.classes;
        model.layers(x, &model.probabilities(x), sets)
    }
}

/// The size of a network's hidden layers.
pub const WIDTH: Parameter =
    Parameter::new("width", "64", "units in a hidden layer", "").between(1.0, 256.0, 1.0);

/// Their number.
pub const DEPTH: Parameter =
    Parameter::new("depth", "1", "hidden layers", "").between(1.0, 4.0, 1.0);

/// How long a network is trained. A [`Trainer`](super::Trainer) goes on from where it last stopped.
pub const EPOCHS: Parameter =
    Parameter::new("epochs", "50", "epochs", "").between(0.0, 1000.0, 1.0);

/// AdamW's weight decay, which is to a network what the ridge is to a linear model.
pub const DECAY: Parameter =
    Parameter::new("decay", "0.25", "weight decay", "").between(0.0, 2.0, 0.05);

impl Shaped for Trained {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.network.outputs(self.placement.outputs(inputs)?)
    }
}

impl Shaped for Sigmoids {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}

impl Shaped for Softmax {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}

impl Shaped for Sets {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.0.outputs(inputs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learners::Points;
    use crate::random::{Purpose, Random};

    /// A row's outputs, by plain loops in double precision.
    fn outputs(network: &Network, point: &[f32]) -> Vec<f64> {
        let (mut sums, mut values): (_, Vec<f64>) =
            (Vec::new(), point.iter().map(|&x| x.into()).collect());
        for Layer { weights, biases } in &network.layers {
            sums = biases.row(0).iter().map(|&bias| f64::from(bias)).collect();
            for (row, value) in weights.rows().zip(values) {
                sums.iter_mut()
                    .zip(row)
                    .for_each(|(sum, &weight)| *sum += f64::from(weight) * value);
            }
            values = sums.iter().map(|sum| sum.max(0.0)).collect();
        }
        sums
    }

    fn loss(head: &Head, row: usize, z: &[f64]) -> f64 {
        let log_sum = z.iter().map(|z| z.exp()).sum::<f64>().ln();
        match *head {
            Head::Sigmoids(labels) => z
                .iter()
                .zip(labels[row].iter())
                .map(|(z, y)| z.exp().ln_1p() - z * f64::from(y))
                .sum(),
            Head::Softmax(labels) => labels[row]
                .relevant()
                .map(|label| (log_sum - z[label]) / labels[row].size() as f64)
                .sum(),
            Head::Sets(classes) => log_sum - z[classes[row]],
        }
    }

    #[test]
    fn gradients_match_finite_differences() {
        let mut random = Random::new(1, Purpose::Sample, 0);
        let x = Single::from_fn(8, 4, |row, column| {
            if (row + column) % 3 == 0 { 0.0 } else { random.normal() as f32 }
        });
        let sparse = x
            .rows()
            .map(|row| (0..).zip(row.iter().copied()).filter(|&(_, value)| value != 0.0).collect());
        let inputs =
            [Points::Dense(x.clone()), Points::Sparse { rows: sparse.collect(), width: 4 }];
        let (labels, classes): (Vec<_>, _) = (LabelSet::all(3).collect(), [0, 1, 2, 2, 1, 0, 0, 0]);
        for head in [Head::Sigmoids(&labels), Head::Softmax(&labels), Head::Sets(&classes)] {
            for (sizes, points) in [&[4, 9, 3][..], &[4, 5, 6, 5, 3]].into_iter().zip(&inputs) {
                let network = Network::new(sizes, &mut random);
                let mut gradient =
                    network.gradient(points, |row, outputs| head.blame(row, outputs));
                for (part, slopes) in gradient.parts_mut().enumerate() {
                    for (cell, &slope) in slopes.iter().enumerate() {
                        let [ahead, behind] = [1e-5, -1e-5].map(|step| {
                            let mut moved = network.clone();
                            let weight = &mut moved.parts_mut().nth(part).unwrap()[cell];
                            *weight += step;
                            let weight = f64::from(*weight);
                            (
                                weight,
                                x.rows()
                                    .enumerate()
                                    .map(|(row, point)| loss(&head, row, &outputs(&moved, point)))
                                    .sum::<f64>(),
                            )
                        });
                        let difference = (ahead.1 - behind.1) / (ahead.0 - behind.0);
                        assert!(
                            (f64::from(slope) - difference).abs() < 1e-5,
                            "{slope} against {difference}"
                        );
                    }
                }
            }
        }
    }
}
