//! What a model does across the plane, as polygons.

use multilabel::methods::Model;
use multilabel::{Error, Features, LabelSet};
use regions::Partition;
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use crate::Scenario;

/// A label's probability is shown in this many equal bands.
pub const BANDS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layer {
    Sets,
    Label(usize),
    HammingRegret,
    SubsetRegret,
}

/// What is the same throughout one region of a map.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Patch {
    Set(LabelSet),
    Label {
        band: u8,
        is_predicted: bool,
    },
    /// An index into [`DecisionMap::regrets`].
    Regret(usize),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct DecisionMap {
    pub layer: Layer,
    pub partition: Partition<Patch>,
    /// Every regret that a prediction can have in this world, ascending. Empty in other layers.
    pub regrets: Vec<f64>,
    /// False if it comes from sampling or a pruned search.
    pub is_exact: bool,
}

impl DecisionMap {
    /// The plane with nothing predicted on it.
    pub fn blank() -> Self {
        let partition = Partition { regions: Vec::new(), borders: Vec::new(), anchors: Vec::new() };
        Self { partition, layer: Layer::Sets, regrets: Vec::new(), is_exact: true }
    }

    pub fn new(scenario: &Scenario, model: &Model, layer: Layer) -> Result<Self, Error> {
        let world = scenario.world()?;
        let (noise, frontier) = (world.noise(), world.noise().frontier());
        let regret_by_flips: Vec<f64> =
            match layer {
                Layer::HammingRegret | Layer::SubsetRegret => (0..=scenario.labels)
                    .map(|flips| frontier.regrets(noise.risks(flips)))
                    .map(|regrets| {
                        if layer == Layer::HammingRegret { regrets.hamming } else { regrets.subset }
                    })
                    .collect(),
                _ => Vec::new(),
            };
        let mut regrets = regret_by_flips.clone();
        sort_by(&mut regrets, f64::total_cmp);
        regrets.dedup();

        let mut is_exact = true;
        let patches = |points: &[[f64; 2]]| {
            let x = Features::from_rows(points)?;
            let predictions = model.predict(&x)?;
            is_exact &= predictions.exact;
            let sets = predictions.sets.into_iter();
            Ok::<Vec<_>, Error>(match layer {
                Layer::Sets => sets.map(Patch::Set).collect(),
                Layer::Label(label) => {
                    let patch = |(set, &score): (LabelSet, &f64)| Patch::Label {
                        band: band_of(score),
                        is_predicted: set.contains(label),
                    };
                    let scores = model.label_scores(&x)?;
                    is_exact &= scores.exact;
                    sets.zip(&scores.by_label[label]).map(patch).collect()
                }
                Layer::HammingRegret | Layer::SubsetRegret => {
                    let regret =
                        |(set, &point)| regret_by_flips[world.clean_labels(point).distance(&set)];
                    let patch =
                        |regret| Patch::Regret(regrets.partition_point(|&lower| lower < regret));
                    sets.zip(points).map(regret).map(patch).collect()
                }
            })
        };
        let partition = Partition::trace(patches, |point| scenario.domain.nearest(point) == point)?;
        Ok(Self { layer, partition, regrets, is_exact })
    }

    /// The top of the regret scale, which both maps share.
    pub fn worst_regret(&self) -> f64 {
        self.regrets.last().copied().unwrap_or(0.0)
    }
}

fn band_of(score: f64) -> u8 {
    ((score * f64::from(BANDS)) as u8).min(BANDS - 1)
}
