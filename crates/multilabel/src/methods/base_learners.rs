//! The one list of base learners. A new one is a file in `learners` and an entry here.

use std::str::FromStr;

use super::parameter::{Parameter, field};
use super::{Options, memory};
use crate::error::check_range;
use crate::learners::{
    Batched, Learner, LogisticRegression, forest, neighbours, rule_ensemble, svm,
};
use crate::{Error, Ridge};

/// What the catalogue says of a base learner.
#[derive(Debug)]
#[non_exhaustive]
pub struct AboutLearner {
    /// The stable name in links and files.
    pub id: &'static str,
    /// The name in a sentence's first place.
    pub name: &'static str,
    /// How it predicts, as a sentence.
    pub idea: &'static str,
    /// Whether it reads [`Options::ridge`].
    pub has_ridge: bool,
    /// The options that are its own.
    pub parameters: &'static [Parameter],
    /// A few words that follow "on", in a chart.
    pub short_name: fn(&Options) -> String,
    pub(super) memory: memory::OfModels,
}

/// An entry has the variant, the types of its binary and its multi-class models, how it is set up, and its words.
macro_rules! base_learners {
    ($($(#[$doc:meta])* $variant:ident($binary:ty, $classes:ty) = $build:expr => $about:expr,)*) => {
        /// The kind of model that is trained on each binary or multi-class problem. For one of your own,
        /// see [`extend`](crate::extend).
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum BaseLearner {
            $($(#[$doc])* $variant,)*
        }

        impl BaseLearner {
            /// Every base learner.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its entry in the catalogue.
            pub fn about(self) -> &'static AboutLearner {
                match self {
                    $(Self::$variant => const { &$about },)*
                }
            }

            #[cfg(feature = "serde")]
            pub(super) fn codecs(self) -> super::saving::LearnerCodecs {
                match self {
                    $(Self::$variant => super::saving::LearnerCodecs::of::<$binary, $classes>(),)*
                }
            }
        }

        impl Options {
            pub(crate) fn learner(&self) -> Result<Box<dyn Learner>, Error> {
                Ok(match self.base {
                    $(BaseLearner::$variant => Box::new($build(self)?),)*
                })
            }
        }
    };
}

base_learners! {
    /// Ridge logistic regression, and softmax regression for several classes.
    Logistic(crate::learners::Linear, crate::learners::softmax::Softmax) = logistic => AboutLearner {
        id: "logistic",
        name: "Logistic regression",
        idea: "Logistic regression draws lines.",
        has_ridge: true,
        parameters: &[],
        memory: memory::weights,
        short_name: |_| "logistic regression".into(),
    },
    /// A boosted ensemble of axis-parallel boxes (MLRules).
    Rules(rule_ensemble::Ensemble, rule_ensemble::Ensemble) = rules => AboutLearner {
        id: "rules",
        name: "Rule ensemble",
        idea: "Rules add up boxes.",
        has_ridge: false,
        parameters: &[RULES],
        memory: memory::boxes,
        short_name: |_| "rules".into(),
    },
    /// The vote of the k nearest training rows.
    Neighbours(neighbours::Memory, neighbours::Memory) = nearest => AboutLearner {
        id: "knn",
        name: "Nearest neighbours",
        idea: "Nearest neighbours copy nearby points.",
        has_ridge: false,
        parameters: &[NEIGHBOURS],
        memory: memory::rows_written_out,
        short_name: |options| format!("{}-NN", options.neighbours),
    },
    /// A support vector machine, with Platt's probabilities.
    Svm(svm::Machine, svm::Duels) = machine => AboutLearner {
        id: "svm",
        name: "Support vector machine",
        idea: "An SVM seeks a wide margin.",
        has_ridge: true,
        parameters: &[KERNEL],
        memory: memory::support_vectors,
        short_name: |options| if is_radial(options) { "an RBF SVM" } else { "a linear SVM" }.into(),
    },
    /// A random forest.
    Forest(forest::Forest, forest::Forest) = random_forest => AboutLearner {
        id: "forest",
        name: "Random forest",
        idea: "A forest lets many trees vote.",
        has_ridge: false,
        parameters: &[TREES],
        memory: memory::trees,
        short_name: |_| "a forest".into(),
    },
}

pub(super) fn logistic(options: &Options) -> Result<Batched, Error> {
    check_ridge(options.ridge)?;
    Ok(Batched(LogisticRegression(options.ridge)))
}

fn check_ridge(ridge: Ridge) -> Result<(), Error> {
    let Ridge::Fixed(weight) = ridge else { return Ok(()) };
    check_range("the ridge", weight, Ridge::MIN, Ridge::MAX)
}

fn rules(&Options { rules, seed, .. }: &Options) -> Result<impl Learner + use<>, Error> {
    check_range("the number of rules", rules.unwrap_or(1) as f64, 1.0, 10_000.0)?;
    Ok(rule_ensemble::RuleBoosting { rules, seed })
}

fn nearest(options: &Options) -> Result<impl Learner + use<>, Error> {
    check_range("the number of neighbours", options.neighbours as f64, 1.0, 1000.0)?;
    Ok(neighbours::Neighbours(options.neighbours))
}

fn machine(options: &Options) -> Result<impl Learner + use<>, Error> {
    check_ridge(options.ridge)?;
    Ok(svm::Svm { ridge: options.ridge, is_radial: is_radial(options) })
}

fn is_radial(options: &Options) -> bool {
    KERNEL.text(options) == "rbf"
}

fn random_forest(options: &Options) -> Result<impl Learner + use<>, Error> {
    Ok(forest::RandomForest { trees: TREES.count(options), seed: options.seed })
}

const KERNEL: Parameter = Parameter::new(
    "kernel",
    "rbf",
    "Kernel",
    "A linear SVM draws lines. With the radial (RBF) kernel it draws smooth curves.",
)
.one_of(&[("rbf", "Radial (RBF)"), ("linear", "Linear")]);

const TREES: Parameter = Parameter::new(
    "trees",
    "100",
    "Trees",
    "How many trees vote in each forest. More are steadier, and slower.",
)
.through(&[1., 3., 10., 30., 100., 300., 1000.]);

const RULES: Parameter = field!(rules, none = "cv"; "Rules",
    "How many boxes each rule ensemble adds up. Tuning picks a number for \
    each ensemble, as the paper does; a fixed number is far quicker.")
.one_of(&[
    ("cv", "Cross-validated"),
    ("5", "5"),
    ("10", "10"),
    ("20", "20"),
    ("50", "50"),
    ("100", "100"),
    ("200", "200"),
    ("500", "500"),
]);

const NEIGHBOURS: Parameter = field!(neighbours; "Neighbours",
    "How many of the nearest training points vote. One follows every noisy label; more smooth it out.").through(&[1., 3., 5., 9., 15., 25., 49., 99.]);

impl BaseLearner {
    /// Whether the option with this name bears on its models.
    pub(super) fn reads(self, name: &str) -> bool {
        let about = self.about();
        ["base", "seed"].contains(&name)
            || about.has_ridge && name == "ridge"
            || (about.has_ridge || self == Self::Neighbours) && name == "protocol"
            || about.parameters.iter().any(|parameter| parameter.key == name)
    }
}

/// From its id.
impl FromStr for BaseLearner {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|learner| learner.about().id == id);
        found.ok_or_else(|| Error::Unrecognised {
            text: id.into(),
            expected: "a known base learner",
        })
    }
}
