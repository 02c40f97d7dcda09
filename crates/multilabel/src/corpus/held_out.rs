//! A method's probabilities for rows that it was not trained on.

use tiny_sort::stable::sort_by_key;

use super::{Corpus, ScoreSet, Validation};
use crate::Error;
use crate::decision::Scored;
use crate::formats::Role;
use crate::methods::{Method, Options, Output};

pub(super) fn check_gives_probabilities(method: Method) -> Result<(), Error> {
    if method.about().output == Output::Probabilities {
        return Ok(());
    }
    Err(Error::Data(format!(
        "{} gives no probabilities for a rule to decide on",
        method.about().short_name
    )))
}

impl Corpus {
    /// For the test rows of all folds, in the order of the files.
    pub fn held_out(
        &self,
        method: Method,
        options: &Options,
        validation: Validation,
    ) -> Result<ScoreSet, Error> {
        check_gives_probabilities(method)?;
        let mut rows: Vec<(usize, Vec<f64>)> = Vec::new();
        for fold in 0..self.resolve(validation).fold_count() {
            let (train, test) = self.fold(validation, options.seed, fold)?;
            let (data, x) = self.encode(&train, &test)?;
            let scores = method
                .fit_partly_known(&data, &self.known_in(&train), options)?
                .label_scores(&x)?;
            rows.extend(test.into_iter().zip(scores.probabilities()));
        }
        if rows.len() < 5 {
            return Err(Error::Data("there are fewer than five test rows".into()));
        }
        sort_by_key(&mut rows, |&(row, _)| row);
        let (rows, probabilities): (Vec<usize>, Vec<_>) = rows.into_iter().unzip();
        let scored = Scored::new(self.sets_of(&rows).cloned().collect(), probabilities.concat())?
            .with_known(self.known_in(&rows))?
            .with_groups(&self.groups_of(&rows))?;
        let cells = |column: Option<usize>| {
            let all: Vec<_> = self.sheet.columns[column?].texts(self.sheet.row_count()).collect();
            Some(rows.iter().map(|&row| all[row].to_string()).collect())
        };
        let text = self.roles.iter().position(|&role| role == Role::Text);
        Ok(ScoreSet {
            identifiers: cells(self.identifier.filter(|&column| Some(column) != text))
                .unwrap_or_default(),
            texts: cells(text).unwrap_or_default(),
            ..ScoreSet::of_scored(self.labels.names.clone(), scored)
        })
    }
}
