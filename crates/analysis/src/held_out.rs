//! A method's probabilities for rows that it was not trained on.

use multilabel_core::decision::Scored;
use multilabel_core::methods::{Method, Options, Output};
use multilabel_files::{Column, ScoreSet};
use tiny_sort::stable::sort_by_key;

use crate::corpus::{Corpus, Obstacle};
use crate::validation::Validation;

pub(crate) fn check_gives_probabilities(method: Method) -> Result<(), Obstacle> {
    if method.about().output == Output::Probabilities {
        return Ok(());
    }
    Err(Obstacle::NoProbabilities(method))
}

impl Corpus {
    /// For the test rows of all folds, in the order of the files.
    pub fn held_out(
        &self,
        method: Method,
        options: &Options,
        validation: Validation,
    ) -> Result<ScoreSet, Obstacle> {
        check_gives_probabilities(method)?;
        let terms = self.terms_for(method, options);
        let options = &options.on(terms);
        let mut rows: Vec<(usize, Vec<f64>)> = Vec::new();
        for fold in 0..self.resolve(validation).fold_count() {
            let (train, test) = self.fold(validation, options.seed, fold)?;
            let (data, x) = self.encode(&train, &test, terms)?;
            let scores = method
                .fit_partly_known(&data, &self.known_in(&train), options)?
                .label_scores(&x)?;
            rows.extend(test.into_iter().zip(scores.probabilities()));
        }
        if rows.len() < 5 {
            return Err(Obstacle::FewTestRows);
        }
        sort_by_key(&mut rows, |&(row, _)| row);
        let (rows, probabilities): (Vec<usize>, Vec<_>) = rows.into_iter().unzip();
        let scored = Scored::new(self.sets_of(&rows).cloned().collect(), probabilities.concat())?
            .with_known(self.known_in(&rows))?
            .with_groups(&self.groups_of(&rows))?;
        let cells = |column: &Column| {
            let all: Vec<_> = column.texts(self.sheet.row_count()).collect();
            rows.iter().map(|&row| all[row].to_string()).collect()
        };
        let text = self.text_columns().next();
        let identifier = self
            .identifier_column()
            .filter(|&column| !text.is_some_and(|text| std::ptr::eq(text, column)));
        Ok(ScoreSet {
            identifiers: identifier.map(cells).unwrap_or_default(),
            texts: text.map(cells).unwrap_or_default(),
            ..ScoreSet::of_scored(self.labels.names.clone(), scored)
        })
    }
}
