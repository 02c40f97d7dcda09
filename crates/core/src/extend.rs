//! Base learners and methods of your own.
//!
//! A [`BinaryLearner`] runs inside our methods through [`Method::fit_with`], as `examples/linfa_chain.rs`
//! shows. A [`MultiLabelMethod`] becomes a [`Model`] through [`Model::fit`], and can use our base learners,
//! since [`Options`] is a [`BinaryLearner`] too.
//!
//! A classifier is tried on a training row, and an answer of the wrong shape is then an error. One that
//! comes only later panics.
//!
//! ```
//! use multilabel_core::extend::{BinaryClassifier, BinaryLearner};
//! use multilabel_core::methods::{Method, Options};
//! use multilabel_core::{Dataset, Error, Features};
//!
//! /// Ignores the features.
//! struct Frequency;
//! struct Constant(f64);
//!
//! impl BinaryLearner for Frequency {
//!     fn fit(&self, _: &Features, y: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error> {
//!         Ok(Box::new(Constant(y.iter().filter(|&&y| y).count() as f64 / y.len() as f64)))
//!     }
//! }
//!
//! impl BinaryClassifier for Constant {
//!     fn probabilities(&self, x: &Features) -> Vec<f64> {
//!         vec![self.0; x.row_count()]
//!     }
//! }
//!
//! let x = Features::from_rows(&[[0.0], [1.0], [2.0]])?;
//! let data = Dataset::new(x.clone(), vec!["10".parse()?, "11".parse()?, "00".parse()?])?;
//! let model = "br".parse::<Method>()?.fit_with(&Frequency, &data, &Options::default())?;
//! assert_eq!(model.predict(&x)?.sets[0].to_string(), "10");
//! # Ok::<(), Error>(())
//! ```
//!
//! [`Method::fit_with`]: crate::methods::Method::fit_with
//! [`Model`]: crate::methods::Model
//! [`Model::fit`]: crate::methods::Model::fit
//! [`Options`]: crate::methods::Options

#[cfg(feature = "serde")]
#[doc(hidden)]
pub use crate::envelope::Envelope;
pub use crate::error::{check_limit, check_range, grouped};
use crate::{Dataset, Error, Features, LabelSet};

/// Learns one yes-or-no question. For many classes, `lp` and `rakel` train it on each pair of them, and
/// `lp-softmax` on each class against the rest.
pub trait BinaryLearner {
    /// `y` has a value for each row of `x`. Our methods call this only if both values occur.
    fn fit(&self, x: &Features, y: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error>;
}

/// What a [`BinaryLearner`] has learned.
pub trait BinaryClassifier: Send + Sync {
    /// P(y = 1 | x), from 0 to 1, for each row. `x` must have the columns that it was trained on.
    fn probabilities(&self, x: &Features) -> Vec<f64>;
}

/// Learns label sets.
pub trait MultiLabelMethod {
    /// Trains on `data`.
    fn fit(&self, data: &Dataset) -> Result<Box<dyn MultiLabelClassifier>, Error>;
}

/// What a [`MultiLabelMethod`] has learned. It is given some rows at a time, with the columns that it was
/// trained on.
pub trait MultiLabelClassifier: Send + Sync {
    /// For each label, its scores in the order of the rows.
    fn label_scores(&self, x: &Features) -> Vec<Vec<f64>>;

    /// A set for each row. By default it has the labels whose score is above ½.
    fn predict(&self, x: &Features) -> Vec<LabelSet> {
        let scores = self.label_scores(x);
        let set = |row| LabelSet::from_fn(scores.len(), |label| scores[label][row] > 0.5);
        (0..x.row_count()).map(set).collect()
    }
}
