//! A world with two features in which everything is known: linear boundaries, and noise whose
//! dependence between labels can be dialled (§3.2, §7.1).

mod domain;
mod noise;
mod noisy_labels;
mod other_risks;
mod plane;
mod toy_model;
mod world;

pub use domain::Domain;
pub use noise::{Frontier, Noise};
pub use other_risks::Risk;
pub use plane::PlaneDistribution;
pub use toy_model::ToyModel;
pub use world::{Evaluation, Shape, World};
