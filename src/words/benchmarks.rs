//! What the app says about each benchmark, and about the columns of the talk's tables.

use multilabel::corpus::Benchmark;

use super::Worded;

pub struct BenchmarkWords {
    pub title: &'static str,
    /// What its labels are.
    pub subject: &'static str,
    /// Who made it.
    pub credit: &'static str,
}

/// In the order of `TALK_COLUMNS`.
pub const TALK_NAMES: [&str; 5] =
    ["BR on SVM", "BR on rules", "LP on SVM odds", "LP for Hamming", "LP on SVM"];

impl Worded for Benchmark {
    type Words = BenchmarkWords;

    fn words(&self) -> &'static BenchmarkWords {
        let is_own = |words: &&BenchmarkWords| words.title.eq_ignore_ascii_case(self.name);
        BENCHMARKS.iter().find(is_own).expect("every benchmark has an entry in BENCHMARKS")
    }
}

static BENCHMARKS: &[BenchmarkWords] = &[
    BenchmarkWords {
        title: "Emotions",
        subject: "The moods of songs",
        credit: "Trohidis, Tsoumakas, Kalliris and Vlahavas, 2008",
    },
    BenchmarkWords {
        title: "Scene",
        subject: "What photos show",
        credit: "Boutell, Luo, Shen and Brown, 2004",
    },
    BenchmarkWords {
        title: "Yeast",
        subject: "The functions of genes",
        credit: "Elisseeff and Weston, 2002",
    },
    BenchmarkWords {
        title: "Medical",
        subject: "The diagnosis codes of clinical notes",
        credit: "Pestian et al., 2007",
    },
    BenchmarkWords {
        title: "Genbase",
        subject: "The families of proteins",
        credit: "Diplaris, Tsoumakas, Mitkas and Vlahavas, 2005",
    },
    BenchmarkWords {
        title: "Slashdot",
        subject: "The topics of news stories",
        credit: "Read, Pfahringer, Holmes and Frank, 2009",
    },
];
