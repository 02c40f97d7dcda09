//! Distributions worth looking at.

use super::Weights;
use crate::tags::Tags;

pub struct Preset {
    pub name: &'static str,
    /// `{1}` stands for the first label's name.
    note: &'static str,
    text: &'static str,
}

impl Preset {
    pub fn note(&self, tags: &Tags) -> String {
        let parts = self.note.split(['{', '}']);
        parts.map(|part| part.parse().map_or(part, |number: usize| tags.name(number - 1))).collect()
    }

    pub fn weights(&self) -> Weights {
        Weights::parse(self.text).expect("presets are valid")
    }
}

pub const GREEDY_MISS: Preset = Preset {
    name: "Greedy misses the mode",
    note: "Most taggers say {1}, yet the likeliest whole answer is without it.",
    text: "00:4,10:3,11:2",
};

/// From Hüllermeier's talk "Multi-label classification: challenges, pitfalls and perspectives".
pub const RAKEL_TIES: Preset = Preset {
    name: "RAKEL with ties",
    note: "Two pairs of labels have tied modes, and the vote depends on them.",
    text: "0000:3,0001:6,0010:2,0011:8,0100:3,0101:8,0110:9,0111:1,1000:6,1010:2,1011:8,1100:5,1101:3",
};

pub const EQUAL_MARGINALS: [Preset; 2] = [
    Preset {
        name: "Equal marginals A",
        note: "The marginals of table B, but other best orders for the normalised rank loss.",
        text: "1000:1,0110:1",
    },
    Preset {
        name: "Equal marginals B",
        note: "The marginals of table A, but other best orders for the normalised rank loss.",
        text: "0100:1,1010:1",
    },
];

pub const PRESETS: [Preset; 10] = [
    Preset {
        name: "Mode against marginals",
        note: "The likeliest answer is {2} alone, yet most taggers leave out {2} and say {1}.",
        text: "010:4,100:3,101:3",
    },
    Preset {
        name: "All four losses differ",
        note: "Hamming, subset 0/1, F1 and Jaccard loss each pick another set.",
        text: "100:3,001:2,010:2,011:2",
    },
    Preset {
        name: "Independent labels",
        note: "No set has more than half, but independence alone makes the first two losses agree.",
        text: "00:4,01:6,10:6,11:9",
    },
    GREEDY_MISS,
    RAKEL_TIES,
    Preset { ..EQUAL_MARGINALS[0] },
    Preset { ..EQUAL_MARGINALS[1] },
    Preset {
        name: "Against Proposition 1",
        note: "P(111) is the product of the marginals, as in the paper's formula, though {2} always goes with {1}.",
        text: "000:33,110:15,001:15,111:1",
    },
    Preset {
        name: "A mode of exactly ½",
        note: "Too little for Proposition 2: {1} alone is best for Hamming loss too, and never occurs.",
        text: "000:2,110:1,101:1",
    },
    Preset {
        name: "An answer that nobody gives",
        note: "Tag by tag the best answer is {1} alone, which no tagger says.",
        text: "000:48,110:26,101:26",
    },
];

pub const EXAMPLE_2: [Preset; 2] = [
    Preset { name: "Input A", note: "The labels are equal.", text: "00:1,11:1" },
    Preset { name: "Input B", note: "The labels are opposite.", text: "01:1,10:1" },
];

/// The distributions on which Propositions 4 and 5 are tight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorstCase {
    ForSubset,
    ForHamming,
}
