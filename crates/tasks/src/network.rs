//! What each unit of a network does across the plane.

use multilabel::methods::{Model, NetworkLayer};
use multilabel::{Error, Features, LabelSet};
use serde::{Deserialize, Serialize};

/// A unit is looked at in this many rows of as many points, from the top left of the square.
pub const UNIT_GRID: usize = 21;
/// A wider layer shows its first so many. For label sets those are the commonest.
const MOST_HIDDEN: usize = 16;
const MOST_OUTPUTS: usize = 8;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Unit {
    /// From 0 to 255: a hidden unit's share of its own greatest value, or an output's probability. Those of
    /// label sets are small, so they are shares of the greatest of all.
    pub map: Vec<u8>,
    /// How much each shown unit below moves it, from −1 to 1 within the layer.
    pub pulls: Vec<f32>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct NetworkView {
    /// The two features, each hidden layer, and the outputs. Each has its full size, and the units that are shown.
    pub layers: Vec<(usize, Vec<Unit>)>,
    /// What the outputs stand for, unless they are the labels.
    pub sets: Vec<LabelSet>,
}

fn shades(values: impl Iterator<Item = f64>) -> Vec<u8> {
    values.map(|value| (255.0 * value).round() as u8).collect()
}

impl NetworkView {
    pub fn new(model: &Model) -> Result<Self, Error> {
        let along = |step: usize| 2.0 * step as f64 / (UNIT_GRID - 1) as f64 - 1.0;
        let points: Vec<[f64; 2]> = (0..UNIT_GRID * UNIT_GRID)
            .map(|cell| [along(cell % UNIT_GRID), -along(cell / UNIT_GRID)])
            .collect();
        let found = model.network_layers(&Features::from_rows(&points)?)?;
        let outputs = found.last().ok_or(Error::Empty("layers, since it is not a network"))?;

        let feature = |axis: usize| Unit {
            map: shades(points.iter().map(|point| f64::midpoint(point[axis], 1.0))),
            pulls: Vec::new(),
        };
        let (mut layers, mut ranges) = (vec![(2, vec![feature(0), feature(1)])], vec![1.0; 2]);
        for (index, NetworkLayer { values, weights, .. }) in found.iter().enumerate() {
            let is_hidden = index + 1 < found.len();
            let shown = values.len().min(if is_hidden { MOST_HIDDEN } else { MOST_OUTPUTS });
            // A weight says little without the range of what it multiplies.
            let pulls_on = |unit: usize| {
                weights[unit].iter().zip(&ranges).map(|(weight, range)| weight * range)
            };
            let strongest =
                (0..shown).flat_map(pulls_on).fold(1e-6, |a: f32, pull| a.max(pull.abs()));
            let greatest = |values: &Vec<f32>| values.iter().fold(1e-6, |a: f32, &b| a.max(b));
            let unit = |unit: usize| {
                let top = match () {
                    () if is_hidden => greatest(&values[unit]),
                    () if outputs.sets.is_empty() => 1.0,
                    () => values.iter().map(greatest).fold(0.0, f32::max),
                };
                Unit {
                    map: shades(values[unit].iter().map(|value| f64::from(value / top))),
                    pulls: pulls_on(unit).map(|pull| pull / strongest).collect(),
                }
            };
            layers.push((values.len(), (0..shown).map(unit).collect()));
            ranges = values[..shown].iter().map(greatest).collect();
        }
        Ok(Self { layers, sets: outputs.sets.iter().take(MOST_OUTPUTS).cloned().collect() })
    }
}
