//! The tables of Hüllermeier's 2010 talk, which set binary relevance against the label powerset on SVMs.

use multilabel_core::methods::{Method, Options};
use multilabel_core::{BaseLearner, Loss, Ridge, Risks};

use crate::benchmarks::Benchmark;

/// A column of the tables, as we read it.
#[derive(Debug, PartialEq)]
pub struct TalkColumn {
    /// A stable name for files.
    pub id: &'static str,
    /// Its heading in the talk.
    pub heading: &'static str,

    method: &'static str,
    base: BaseLearner,
    target: Loss,
}

const fn column(
    [id, heading, method]: [&'static str; 3],
    base: BaseLearner,
    target: Loss,
) -> TalkColumn {
    TalkColumn { id, heading, method, base, target }
}

/// In the talk's order.
pub static TALK_COLUMNS: [TalkColumn; 5] = [
    column(["br-svm", "BR SVM", "br"], BaseLearner::Svm, Loss::Subset),
    column(["br-rules", "BR MLRules", "br"], BaseLearner::Rules, Loss::Subset),
    column(["lp-psvm", "LPC pSVM", "lp-softmax"], BaseLearner::Svm, Loss::Subset),
    column(["lp-psvm-hamming", "LPC+ pSVM", "lp-softmax"], BaseLearner::Svm, Loss::Hamming),
    column(["lp-svm", "LPC SVM", "lp"], BaseLearner::Svm, Loss::Subset),
];

/// Each column's Hamming loss, then its subset 0/1 loss. The second table has no LPC+.
const FIGURES: [(&str, [f64; 5], [f64; 4]); 6] = [
    ("scene", [0.1071, 0.0871, 0.0919, 0.095, 0.0891], [0.4757, 0.4221, 0.3299, 0.3008]),
    ("emotions", [0.2049, 0.208, 0.2091, 0.2232, 0.2119], [0.7538, 0.7622, 0.7353, 0.6846]),
    ("yeast", [0.2016, 0.2086, 0.2156, 0.2523, 0.2075], [0.8552, 0.8643, 0.8155, 0.746]),
    ("genbase", [0.0008, 0.0015, 0.0011, 0.0012, 0.001], [0.0211, 0.0332, 0.0257, 0.0211]),
    ("slashdot", [0.048, 0.0402, 0.0534, 0.0631, 0.0481], [0.656, 0.6721, 0.6819, 0.546]),
    ("medical", [0.0102, 0.0106, 0.0132, 0.0135, 0.0115], [0.3405, 0.3497, 0.363, 0.3119]),
];

impl TalkColumn {
    /// The talk gives no protocol. Ours is a linear kernel, and everything tuned as in §7.
    pub fn training(&self, seed: u64) -> (Method, Options) {
        let method: Method = self.method.parse().expect("the talk's methods are in the catalogue");
        let mut options = Options::default().with_paper_protocol();
        (options.base, options.target, options.ridge, options.seed) =
            (self.base, self.target, Ridge::CrossValidated, seed);
        options.set("kernel", "linear").expect("an SVM can be linear");
        (method, method.relevant(&options))
    }

    /// Its Hamming and subset 0/1 loss in the talk, where that has them.
    pub fn published(&self, benchmark: &Benchmark) -> [Option<f64>; 2] {
        let place = TALK_COLUMNS.iter().position(|column| column == self);
        let figures = FIGURES.iter().find(|(name, ..)| *name == benchmark.name);
        let Some((place, &(_, hamming, [a, b, c, d]))) = place.zip(figures) else {
            return [None; 2];
        };
        [Some(hamming[place]), [Some(a), Some(b), Some(c), None, Some(d)][place]]
    }
}

/// The talk's claim is that binary relevance is often better than the label powerset under Hamming loss, but
/// worse under subset 0/1 loss. Like is compared with like: both on the plain SVM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TalkClaim {
    /// How many data sets were compared.
    pub sets: usize,
    /// Those on which binary relevance has the lower Hamming loss.
    pub better_under_hamming: usize,
    /// Those on which it has the higher subset 0/1 loss.
    pub worse_under_subset: usize,
}

impl TalkClaim {
    /// From each data set's losses, in the order of [`TALK_COLUMNS`].
    pub fn of(results: &[[Risks; 5]]) -> Self {
        let count = |holds: fn(Risks, Risks) -> bool| {
            results.iter().filter(|&&[br, .., lp]| holds(br, lp)).count()
        };
        Self {
            sets: results.len(),
            better_under_hamming: count(|br, lp| br.hamming < lp.hamming),
            worse_under_subset: count(|br, lp| br.subset > lp.subset),
        }
    }

    /// Whether each half is true of most sets.
    pub fn holds(self) -> bool {
        2 * self.better_under_hamming.min(self.worse_under_subset) > self.sets
    }
}
