//! Whether the labels of a corpus go together.

use multilabel_core::dependence::DependenceMatrix;
use multilabel_core::methods::Options;
use multilabel_core::{Error, LabelSet};

use crate::corpus::{Corpus, Obstacle};

impl Corpus {
    /// [`DependenceMatrix::marginal`] of the rows whose labels are all known, one of each item.
    pub fn marginal_dependence(&self) -> DependenceMatrix {
        DependenceMatrix::marginal(self.label_names().len(), &self.known_sets())
    }

    /// [`DependenceMatrix::conditional`] of the same rows.
    pub fn conditional_dependence(&self, options: &Options) -> Result<DependenceMatrix, Obstacle> {
        self.check_trainable()?;
        let labelled = self.independent_rows();
        labelled.get(1).ok_or(Error::Empty("two rows whose labels are all known"))?;
        let rows_at =
            |places: &[usize]| places.iter().map(|&place| labelled[place]).collect::<Vec<_>>();
        let encode = |train: &[usize], other: &[usize]| {
            self.encode_features(&rows_at(train), &rows_at(other)).map_err(Error::from)
        };
        Ok(DependenceMatrix::conditional(&self.known_sets(), &encode, options)?)
    }

    fn known_sets(&self) -> Vec<LabelSet> {
        self.sets_of(&self.independent_rows()).cloned().collect()
    }

    /// Copies would pass for more evidence than they are.
    fn independent_rows(&self) -> Vec<usize> {
        self.one_of_each_group(self.complete_rows())
    }
}
