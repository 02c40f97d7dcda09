//! The one list of base learners. A new one is a file in `learners` and an entry here.

use std::any::Any;
use std::str::FromStr;

use super::Parameter;
use super::size::{self, Size};
use super::{BaseLearner, Options};
use crate::error::check_range;
use crate::learners::{
    Batched, Learner, LogisticRegression, forest, neighbours, rule_ensemble, svm,
};
use crate::learners::{BinaryModel, ClassModel};
use crate::shape::Shaped;
use crate::{Error, Ridge};

/// What the catalogue says of a base learner.
#[derive(Debug)]
pub struct AboutLearner {
    /// The stable name in links and files.
    pub id: &'static str,
    /// Its name in words.
    pub name: &'static str,

    /// Whether it reads [`Options::ridge`].
    pub has_ridge: bool,
    /// The options that are its own.
    pub parameters: &'static [Parameter],
}

/// An entry has the variant, the types of its binary and its multi-class models, how it is set up, its memory, and
/// its facts.
macro_rules! base_learners {
    ($($variant:ident($binary:ty, $classes:ty) = $build:expr, $memory:expr => $about:expr,)*) => {

        impl BaseLearner {
            /// Every base learner.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its entry in the catalogue.
            pub fn about(self) -> &'static AboutLearner {
                match self {
                    $(Self::$variant => const { &$about },)*
                }
            }

            /// In numbers of eight bytes: so many binary models, and the room in which one is trained.
            pub(super) fn memory(self, size: Size, models: f64) -> f64 {
                match self {
                    $(Self::$variant => $memory(size, models),)*
                }
            }

            #[cfg(feature = "serde")]
            pub(super) fn codecs(self) -> super::codec::LearnerCodecs {
                match self {
                    $(Self::$variant => super::codec::LearnerCodecs::of::<$binary, $classes>(),)*
                }
            }
        }

        impl Shaped for dyn BinaryModel {
            fn outputs(&self, inputs: usize) -> Option<usize> {
                None$(.or_else(|| (self as &dyn Any).downcast_ref::<$binary>()?.outputs(inputs)))*
            }
        }

        impl Shaped for dyn ClassModel {
            fn outputs(&self, inputs: usize) -> Option<usize> {
                None$(.or_else(|| (self as &dyn Any).downcast_ref::<$classes>()?.outputs(inputs)))*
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
    Logistic(crate::learners::Linear, crate::learners::softmax::Softmax) = logistic, size::weights => AboutLearner {
        id: "logistic",
        name: "Logistic regression",
        has_ridge: true,
        parameters: &[super::weighting::CLASS_WEIGHT],
    },
    Rules(rule_ensemble::Ensemble, rule_ensemble::Ensemble) = rules, size::boxes => AboutLearner {
        id: "rules",
        name: "Rule ensemble",
        has_ridge: false,
        parameters: &[RULES],
    },
    Neighbours(neighbours::Memory, neighbours::Memory) = nearest, size::rows_written_out => AboutLearner {
        id: "knn",
        name: "Nearest neighbours",
        has_ridge: false,
        parameters: &[NEIGHBOURS],
    },
    Svm(svm::Machine, svm::Duels) = machine, size::support_vectors => AboutLearner {
        id: "svm",
        name: "Support vector machine",
        has_ridge: true,
        parameters: &[KERNEL],
    },
    Forest(forest::Forest, forest::Forest) = random_forest, size::trees => AboutLearner {
        id: "forest",
        name: "Random forest",
        has_ridge: false,
        parameters: &[TREES],
    },
}

pub(super) fn logistic(options: &Options) -> Result<Batched, Error> {
    check_ridge(options.ridge)?;
    Ok(Batched { plain: LogisticRegression(options.ridge), is_balanced: options.is_balanced() })
}

fn check_ridge(ridge: Ridge) -> Result<(), Error> {
    let Ridge::Fixed(weight) = ridge else { return Ok(()) };
    check_range("the ridge", weight, Ridge::MIN, Ridge::MAX)
}

fn rules(options: &Options) -> Result<impl Learner + use<>, Error> {
    Ok(rule_ensemble::RuleBoosting { rules: RULES.given_count(options), seed: options.seed })
}

fn nearest(options: &Options) -> Result<impl Learner + use<>, Error> {
    Ok(neighbours::Neighbours(NEIGHBOURS.count(options)))
}

fn machine(options: &Options) -> Result<impl Learner + use<>, Error> {
    check_ridge(options.ridge)?;
    Ok(svm::Svm { ridge: options.ridge, is_radial: KERNEL.is("rbf", options) })
}

fn random_forest(options: &Options) -> Result<impl Learner + use<>, Error> {
    Ok(forest::RandomForest { trees: TREES.count(options), seed: options.seed })
}

const KERNEL: Parameter = Parameter::new("kernel", "rbf", "kernel", "")
    .one_of(&[("rbf", "radial"), ("linear", "linear")]);

const TREES: Parameter =
    Parameter::new("trees", "100", "number of trees", "").between(1.0, 1000.0, 1.0);

const RULES: Parameter = Parameter::new("rules", "cv", "number of rules", "")
    .one_of(&[("cv", "tuned")])
    .between(1.0, 10_000.0, 1.0);

const NEIGHBOURS: Parameter =
    Parameter::new("neighbours", "1", "number of neighbours", "").between(1.0, 1000.0, 1.0);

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
