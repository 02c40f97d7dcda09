//! Distributions worth looking at.

use super::Weights;
use crate::tags::Tags;

pub struct Preset {
    id: &'static str,
    text: &'static str,
}

const fn preset(id: &'static str, text: &'static str) -> Preset {
    Preset { id, text }
}

impl Preset {
    pub fn name(&self) -> &'static str {
        words::presets::of(self.id).name()
    }

    pub fn note(&self, tags: &Tags) -> String {
        words::presets::of(self.id).note(&tags.name(0), &tags.name(1))
    }

    pub fn weights(&self) -> Weights {
        Weights::parse(self.text).expect("presets are valid")
    }
}

pub const GREEDY_MISS: Preset = preset("greedy-miss", "00:4,10:3,11:2");

/// From Hüllermeier's talk "Multi-label classification: challenges, pitfalls and perspectives".
pub const RAKEL_TIES: Preset = preset(
    "rakel-ties",
    "0000:3,0001:6,0010:2,0011:8,0100:3,0101:8,0110:9,0111:1,1000:6,1010:2,1011:8,1100:5,1101:3",
);

pub const EQUAL_MARGINALS: [Preset; 2] =
    [preset("marginals-a", "1000:1,0110:1"), preset("marginals-b", "0100:1,1010:1")];

pub const PRESETS: [Preset; 10] = [
    preset("mode", "010:4,100:3,101:3"),
    preset("four-losses", "100:3,001:2,010:2,011:2"),
    preset("independent", "00:4,01:6,10:6,11:9"),
    GREEDY_MISS,
    RAKEL_TIES,
    Preset { ..EQUAL_MARGINALS[0] },
    Preset { ..EQUAL_MARGINALS[1] },
    preset("proposition-1", "000:33,110:15,001:15,111:1"),
    preset("half", "000:2,110:1,101:1"),
    preset("nobody", "000:48,110:26,101:26"),
];

pub const EXAMPLE_2: [Preset; 2] = [preset("input-a", "00:1,11:1"), preset("input-b", "01:1,10:1")];

/// The distributions on which Propositions 4 and 5 are tight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorstCase {
    ForSubset,
    ForHamming,
}
