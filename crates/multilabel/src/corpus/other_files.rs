//! Whether the files to test on and to predict have the features that were learnt from.

use std::collections::HashMap;

use super::Corpus;
use super::labels::Standing;
use crate::Error;
use crate::extend::grouped;
use crate::formats::{Column, Part, Question, Refusal, Role, Use, listed};

/// A column that would be blank by chance less often than this has been lost.
const CHANCE_OF_BLANKS: f64 = 0.05;
/// New values of a category are natural up to this many times the rate at which training meets them.
const NATURAL_NOVELTY: f64 = 5.0;
/// Numbers that all lie outside those of training, and are so many times larger or smaller, may be in another unit.
/// Percentages and fractions are the closest such pair.
const OTHER_UNIT: f64 = 50.0;

impl Corpus {
    /// Every file must have the features, or its rows would be judged by made-up values.
    pub(super) fn check_presence(&self) -> Result<(), Error> {
        let (columns, parts) = (&self.sheet.columns, &self.sheet.parts);
        for part in parts {
            let missing = (part.absent.iter()).filter(|&&column| {
                self.roles[column].is_feature() && self.varies(&columns[column])
            });
            let missing: Vec<&str> = missing.map(|&column| columns[column].name()).collect();
            if missing.is_empty() {
                continue;
            }
            let extra = (parts[0].absent.iter()).filter(|column| !part.absent.contains(column));
            let instead = match listed(extra.map(|&column| columns[column].name())) {
                names if names.is_empty() => names,
                names => format!(", though it has {names}"),
            };
            let (plural, pronoun) = if missing.len() > 1 { ("s", "them") } else { ("", "it") };
            let work = if part.used_for == Use::Predict { "training" } else { "all files" };
            let problem = format!(
                "it lacks the feature column{plural} {}{instead}; add {pronoun}, or leave {pronoun} out of {work}",
                listed(missing)
            );
            return Err(Error::File { name: part.name.clone(), problem });
        }
        Ok(())
    }

    fn varies(&self, column: &Column) -> bool {
        column.tally(self.sheet.learning_rows(), 1).is_none()
    }

    /// A column that is blank, or whose values are all new, is as good as absent.
    pub(super) fn check_values_of_other_files(&mut self) -> Result<(), Refusal> {
        let mut questions = Vec::new();
        for part in self.sheet.parts.iter().filter(|part| part.used_for != Use::Training) {
            let learnt = self.rows_where(|_, standing| {
                standing == Standing::Training
                    || standing == Standing::Test && part.used_for == Use::Predict
            });
            for (column, role) in self.feature_columns().filter(|_| !learnt.is_empty()) {
                if is_lost(column, part, &learnt) && self.varies(column) {
                    let problem = format!(
                        "the feature column {} is blank in every row; fill it, or leave it out under “Columns”",
                        column.mention()
                    );
                    return Err(Error::File { name: part.name.clone(), problem }.into());
                } else if role == Role::Category && !column.is_nominal {
                    questions.extend(self.on_new_values(column, part, &learnt)?);
                } else if role == Role::Number {
                    questions.extend(on_other_unit(column, part, &learnt));
                }
            }
        }
        questions.into_iter().try_for_each(|question| self.remarks.settle(question).map(drop))
    }

    fn on_new_values(
        &self,
        column: &Column,
        part: &Part,
        learnt: &[usize],
    ) -> Result<Option<Question>, Error> {
        let values = column.dense(self.sheet.row_count());
        let mut counts = HashMap::<u64, usize>::new();
        let mut known = Vec::new();
        for value in learnt.iter().map(|&row| values[row]).filter(|value| !value.is_nan()) {
            let count = counts.entry(value.to_bits()).or_default();
            known.extend((*count == 0).then(|| column.text_of(value)));
            *count += 1;
        }
        let filled: Vec<f64> =
            values[part.rows.clone()].iter().copied().filter(|value| !value.is_nan()).collect();
        let mut new: Vec<f64> =
            filled.iter().copied().filter(|value| !counts.contains_key(&value.to_bits())).collect();
        // Good and Turing's estimate of the chance that the next value is a new one.
        let novelty = (1 + counts.values().filter(|&&count| count == 1).count()) as f64
            / (1 + learnt.len()) as f64;
        let (new_rows, is_all_new) = (new.len(), new.len() == filled.len());
        let is_natural = (new_rows as f64) < NATURAL_NOVELTY * novelty * filled.len() as f64;
        if new.is_empty() || known.len() < 2 || is_natural && (!is_all_new || new_rows == 1) {
            return Ok(None);
        }
        new.sort_by(f64::total_cmp);
        new.dedup();
        let (name, new, known) = (
            column.mention(),
            listed(new.iter().map(|&value| column.text_of(value))),
            listed(known),
        );
        if is_all_new && new_rows > 1 {
            let problem = format!(
                "no value of {name} was seen in training: it has {new}, and training has {known}; spell them alike, or leave the column out under “Columns”"
            );
            return Err(Error::File { name: part.name.clone(), problem });
        }
        let text = format!(
            "In {} of the {} rows of {}, {name} has a value that was never seen in training: {new}. Training has {known}. \
             If these are other spellings, mend the file.",
            grouped(new_rows as u64),
            grouped(part.rows.len() as u64),
            part.name
        );
        Ok(Some(Question::new(
            format!("new values of {name} in {}", part.name),
            text,
            ["They are new values"],
        )))
    }
}

fn on_other_unit(column: &Column, part: &Part, learnt: &[usize]) -> Option<Question> {
    let sizes = |is_among: &dyn Fn(usize) -> bool| {
        let cells = column.stored().filter(|&(row, value)| is_among(row) && !value.is_nan());
        cells.map(|(_, value)| value.abs()).fold(
            (0, 0.0, [f64::INFINITY, 0.0]),
            |(count, sum, [low, high]), size| {
                (count + 1, sum + size, [low.min(size), size.max(high)])
            },
        )
    };
    let (count, sum, [low, high]) = sizes(&|row| part.rows.contains(&row));
    let (known_count, known_sum, [least, most]) = sizes(&|row| learnt.binary_search(&row).is_ok());
    let ratio = sum / count as f64 / (known_sum / known_count as f64);
    let is_apart = high < least && ratio < 1.0 / OTHER_UNIT || low > most && ratio > OTHER_UNIT;
    // In a sparse column, a few values may lie anywhere.
    let are_dense = 2 * count > part.rows.len() && 2 * known_count > learnt.len();
    (is_apart && are_dense && count > 1).then(|| {
        let name = column.mention();
        let text = format!(
            "In {}, the values of {name} have sizes from {low} to {high}, and in training from {least} to {most}. \
             If the unit or the thousands mark is another, mend the file.",
            part.name
        );
        Question::new(format!("the unit of {name} in {}", part.name), text, ["The unit is the same"])
    })
}

fn is_lost(column: &Column, part: &Part, learnt: &[usize]) -> bool {
    let blank_rate = || {
        learnt.iter().filter(|&&row| column.get(row).is_nan()).count() as f64 / learnt.len() as f64
    };
    part.rows.clone().all(|row| column.get(row).is_nan())
        && blank_rate().powi(part.rows.len().min(1000) as i32) < CHANCE_OF_BLANKS
}
