//! Whether the files to test on and to predict have the features that were learnt from.

use std::collections::HashMap;

use super::LabelledRows;
use crate::grid::uses::Use;
use crate::labels::Standing;
use crate::remarks::{
    Answer, Count, Doubt, FileError, Problem, Question, Refusal, in_file, listed,
};
use crate::sheet::Part;
use crate::sheet::column::{Column, Role};

/// A column that would be blank by chance less often than this has been lost.
const CHANCE_OF_BLANKS: f64 = 0.05;
/// New values of a category are natural up to this many times the rate at which training meets them.
const NATURAL_NOVELTY: f64 = 5.0;
/// Numbers that all lie outside those of training, and are so many times larger or smaller, may be in another unit.
/// Percentages and fractions are the closest such pair.
const OTHER_UNIT: f64 = 50.0;

impl LabelledRows {
    /// Every file must have the features, or its rows would be judged by made-up values.
    pub(crate) fn check_presence(&self) -> Result<(), FileError> {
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
            let (missing, extra) =
                (listed(missing), listed(extra.map(|&column| columns[column].name())));
            let is_to_predict = part.used_for == Use::Predict;
            return Err(in_file(
                &part.name,
                Problem::MissingFeatures { missing, extra, is_to_predict },
            ));
        }
        Ok(())
    }

    fn varies(&self, column: &Column) -> bool {
        column.tally(self.sheet.learning_rows(), 1).is_none()
    }

    /// A column that is blank, or whose values are all new, is as good as absent.
    pub(crate) fn check_values_of_other_files(&mut self) -> Result<(), Refusal> {
        let mut questions = Vec::new();
        for part in self.sheet.parts.iter().filter(|part| part.used_for != Use::Training) {
            let learnt = self.rows_where(|_, standing| {
                standing == Standing::Training
                    || standing == Standing::Test && part.used_for == Use::Predict
            });
            for (column, role) in self.feature_columns().filter(|_| !learnt.is_empty()) {
                if is_lost(column, part, &learnt) && self.varies(column) {
                    return Err(in_file(&part.name, Problem::BlankFeature(column.mention())).into());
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
    ) -> Result<Option<Question>, FileError> {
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
        let (column, new, known) = (
            column.mention(),
            listed(new.iter().map(|&value| column.text_of(value))),
            listed(known),
        );
        if is_all_new && new_rows > 1 {
            return Err(in_file(&part.name, Problem::OnlyNewValues { column, new, known }));
        }
        let (file, rows) = (part.name.clone(), [new_rows, part.rows.len()].map(Count));
        Ok(Some(Question::new(
            Doubt::NewValues { file, column, rows, new, known },
            [Answer::NewValues],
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
        let (file, column) = (part.name.clone(), column.mention());
        let doubt = Doubt::OtherUnit { file, column, sizes: [low, high], learnt: [least, most] };
        Question::new(doubt, [Answer::SameUnit])
    })
}

fn is_lost(column: &Column, part: &Part, learnt: &[usize]) -> bool {
    let blank_rate = || {
        learnt.iter().filter(|&&row| column.get(row).is_nan()).count() as f64 / learnt.len() as f64
    };
    part.rows.clone().all(|row| column.get(row).is_nan())
        && blank_rate().powi(part.rows.len().min(1000) as i32) < CHANCE_OF_BLANKS
}
