//! Training on rows whose labels are not all known.

use super::base_learners::logistic;
use super::stacking::SecondLevel;
use super::{Method, Model, Options, Training};
use crate::error::check_count;
use crate::learners::{BinaryModel, ClassModel, Learner, Load, Target, constant_model};
use crate::{Dataset, Error, Features, LabelSet};

impl Method {
    /// Whether [`Method::fit_partly_known`] uses every known label, and not only the complete rows.
    pub fn learns_label_by_label(self, options: &Options) -> bool {
        let has_table =
            self.reads("stack_by", options) && SecondLevel::of(options) == SecondLevel::Table;
        matches!(self.about().id, "br" | "sbr") && !has_table
    }

    /// `known` has, for each row, the labels whose value in `data` is known. A label that is known in no row is
    /// never predicted.
    pub fn fit_partly_known(
        self,
        data: &Dataset,
        known: &[LabelSet],
        options: &Options,
    ) -> Result<Model, Error> {
        check_count("rows of known labels", data.labels().len(), known.len())?;
        known.iter().try_for_each(|set| {
            check_count("labels in every row", data.label_count(), set.label_count())
        })?;
        let complete: Vec<usize> =
            (0..known.len()).filter(|&row| known[row].size() == data.label_count()).collect();
        if complete.len() == known.len() {
            return self.fit(data, options);
        } else if !self.learns_label_by_label(options) {
            return self.fit(&data.subset(&complete).map_err(|_| Error::NoCompleteRows)?, options);
        }
        let options = &self.relevant(options);
        let (logistic, learner) = (logistic(options)?, options.learner()?);
        let [logistic, learner] =
            [&logistic, &*learner].map(|learner| WhereKnown { learner, known });
        let (data, shared) = (&*self.suited(data, options), &Default::default());
        self.fit_by(
            self.own_fit(),
            Training { data, learner: &learner, logistic: &logistic, options, shared },
        )
    }
}

/// Learns each label from the rows in which it is known.
struct WhereKnown<'a> {
    learner: &'a dyn Learner,
    known: &'a [LabelSet],
}

impl Learner for WhereKnown<'_> {
    fn fit_labels(
        &self,
        x: &Features,
        labels: &[LabelSet],
        targets: &[Target],
    ) -> Vec<Box<dyn BinaryModel>> {
        let fit = |target: &Target| {
            let rows: Vec<usize> =
                (0..labels.len()).filter(|&row| self.known[row].contains(target.label)).collect();
            let y: Vec<bool> = rows.iter().map(|&row| labels[row].contains(target.label)).collect();
            let never = rows.is_empty().then(|| constant_model(&[false])).flatten();
            never.unwrap_or_else(|| {
                self.learner.fit_label(&x.first_columns(target.width).select_rows(&rows), &y)
            })
        };
        targets.iter().map(fit).collect()
    }

    fn fit_binary(&self, x: &Features, y: &[bool]) -> Box<dyn BinaryModel> {
        self.learner.fit_binary(x, y)
    }

    fn fit_classes(&self, x: &Features, y: &[usize]) -> Box<dyn ClassModel> {
        self.learner.fit_classes(x, y)
    }

    fn check_room(&self, load: Load) -> Result<(), Error> {
        self.learner.check_room(load)
    }
}
