//! What the playground trains on.

use multilabel::synthetic::{Domain, Noise, Shape, World};
use multilabel::{Error, LabelSet};
use serde::{Deserialize, Serialize};

/// A world and a sample from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    pub angle: f64,
    pub coupling: f64,
    pub noise: f64,
    pub labels: usize,
    pub shape: Shape,
    pub domain: Domain,
    pub train: usize,
    pub seed: u64,
    pub paint: Vec<Stroke>,
}

impl Scenario {
    pub fn world(&self) -> Result<World, Error> {
        World::new(
            self.angle,
            self.shape,
            self.domain,
            Noise::new(self.labels, self.noise, self.coupling)?,
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Brush {
    Add(LabelSet),
    Relabel(LabelSet),
    Erase,
    EraseAll,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub brush: Brush,
    /// Places in the plane, in hundredths.
    pub dabs: Vec<[i8; 2]>,
}
