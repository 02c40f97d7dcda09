use std::fmt;
use std::str::FromStr;

use multilabel_core::Error;

/// A question with its own kind of data. It parses from its id and prints as it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Study {
    /// §7.2: every label has two features of its own.
    MarginalIndependence,
    /// §7.3 with τ = 0: all labels share one boundary.
    SameStructure,
    /// §7.3 with τ = 1: the boundaries differ.
    SimilarStructure,
    /// §7.4: all labels flip together.
    CoupledNoise,
    /// §7.5: exactly one label flips.
    JointMode,
    /// That data, with RAKEL's subset size from 2 to 6.
    Rakel,
    /// That data, with 5 to 20 chains in an ensemble.
    Ecc,
    /// §7.6: XOR boundaries and no noise.
    Xor,
    /// Example 3 at every angle, with 1-NN and a lookup table on top.
    StackingAngle,
    /// Ideal RAKEL on uniformly random distributions.
    RakelInterpolation,
}

/// What a study varies along its curves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    /// The number of labels.
    Labels,
    /// The angle between the first boundary and the last.
    Angle,
    /// RAKEL's k.
    SubsetSize,
    /// The number of chains in an ensemble.
    Chains,
}

const IDS: [(Study, &str); 10] = [
    (Study::MarginalIndependence, "marginal-independence"),
    (Study::SameStructure, "same-structure"),
    (Study::SimilarStructure, "similar-structure"),
    (Study::CoupledNoise, "coupled-noise"),
    (Study::JointMode, "joint-mode"),
    (Study::Rakel, "rakel"),
    (Study::Ecc, "ecc"),
    (Study::Xor, "xor"),
    (Study::StackingAngle, "stacking-angle"),
    (Study::RakelInterpolation, "rakel-interpolation"),
];

impl Study {
    /// Every study, in the paper's order.
    pub fn all() -> impl Iterator<Item = Self> {
        IDS.into_iter().map(|(study, _)| study)
    }

    /// What it varies.
    pub fn sweep(self) -> Sweep {
        match self {
            Self::Rakel | Self::RakelInterpolation => Sweep::SubsetSize,
            Self::Ecc => Sweep::Chains,
            Self::StackingAngle => Sweep::Angle,
            _ => Sweep::Labels,
        }
    }

    /// The fewest and the most labels that it takes.
    pub fn label_range(self) -> [usize; 2] {
        match self {
            Self::RakelInterpolation => [2, 8],
            Self::JointMode | Self::Rakel | Self::Ecc | Self::StackingAngle => [2, 25],
            _ => [1, 25],
        }
    }

    /// Whether it trains methods on samples, or works with known distributions.
    pub fn trains(self) -> bool {
        self != Self::RakelInterpolation
    }

    /// Whether its repetitions share out a few random models of §7.1.
    pub fn has_models(self) -> bool {
        self.trains() && self != Self::StackingAngle
    }
}

impl FromStr for Study {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let found = IDS.into_iter().find(|&(_, known)| known == id).map(|(study, _)| study);
        found.ok_or_else(|| Error::Unrecognised { text: id.into(), expected: "a known experiment" })
    }
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(IDS[*self as usize].1)
    }
}
