//! From scores and true labels to one set of rows.

use super::truth::Truth;
use super::{Dialogue, Refusal, ScoreSet, label_pairing, row_pairing, scale};
use crate::decision::{Rule, Scored};
use crate::extend::grouped;
use crate::formats::scores::{Key, Numbers};
use crate::formats::{
    MAX_LABELS, in_file, is_named_for_identifiers, is_named_for_text, is_row_number,
};
use crate::{Error, LabelSet};

/// Five folds need as many.
const FEWEST_ROWS: usize = 5;

pub(super) fn pair(
    mut numbers: Numbers,
    mut truth: Option<Truth>,
    dialogue: &mut Dialogue,
) -> Result<ScoreSet, Refusal> {
    dialogue.notices.append(&mut numbers.notices);
    if let Some(truth) = &mut truth {
        row_pairing::orient(&mut numbers, truth, dialogue);
    }
    if numbers.width > MAX_LABELS {
        return Err(in_file(
            &numbers.file,
            Error::TooManyLabels { found: numbers.width, limit: MAX_LABELS },
        )
        .into());
    }
    let (names, truths, rows) = match &truth {
        None => (label_pairing::names_alone(&numbers), vec![None; numbers.row_count()], Vec::new()),
        Some(truth) => {
            let rows = row_pairing::pair(&numbers, truth, dialogue)?;
            let (names, columns) = label_pairing::pair(&mut numbers, truth, dialogue)?;
            let truths =
                rows.iter().map(|&row| truth.set_in(row?, &columns, names.len())).collect();
            (names, truths, rows)
        }
    };
    let scale = scale::to_probabilities(&mut numbers, &truths, dialogue)?;
    let column = |is_wanted: fn(&str) -> bool| {
        let find = |keys: &[Key]| keys.iter().position(|key| is_wanted(&key.name));
        let of_truth = || {
            let cells = &truth.as_ref()?.keys[find(&truth.as_ref()?.keys)?].cells;
            Some(
                rows.iter()
                    .map(|row| row.map(|row| cells[row].clone()).unwrap_or_default())
                    .collect(),
            )
        };
        find(&numbers.keys).map(|key| numbers.keys[key].cells.clone()).or_else(of_truth)
    };
    let identifiers =
        column(|name| is_named_for_identifiers(name) && !is_row_number(name) && name != "file")
            .or_else(|| {
                column(|name| !is_named_for_text(name) && !is_row_number(name))
                    .filter(|cells| row_pairing::first_repeat(cells).is_none())
            })
            .or_else(|| column(is_row_number));
    let (identifiers, texts) =
        (identifiers.unwrap_or_default(), column(is_named_for_text).unwrap_or_default());
    let mut set = ScoreSet { names, scale, identifiers, texts, ..ScoreSet::default() };
    set.take_rows(numbers, truths)?;
    if let Some(truth) = truth {
        set.check_labelled(&truth, rows.iter().flatten().count(), dialogue)?;
    }
    Ok(set)
}

impl ScoreSet {
    fn take_rows(
        &mut self,
        Numbers { mut values, width, .. }: Numbers,
        truths: Vec<Option<LabelSet>>,
    ) -> Result<(), Error> {
        self.are_labelled = truths.iter().map(Option::is_some).collect();
        let mut kept = 0;
        for (row, truth) in truths.iter().enumerate() {
            let own = row * width..(row + 1) * width;
            if truth.is_some() {
                values.copy_within(own, kept);
                kept += width;
            } else {
                self.unlabelled.push(values[own].into());
            }
        }
        values.truncate(kept);
        self.scored = (kept > 0)
            .then(|| Scored::new(truths.into_iter().flatten().collect(), values))
            .transpose()?;
        Ok(())
    }

    fn check_labelled(
        &self,
        truth: &Truth,
        paired: usize,
        dialogue: &mut Dialogue,
    ) -> Result<(), Error> {
        let judged = self.scored.as_ref().map_or(0, |scored| scored.truths().len());
        let Some(scored) = self.scored.as_ref().filter(|_| judged >= FEWEST_ROWS) else {
            return Err(in_file(
                &truth.file,
                format!(
                    "judging a rule takes {FEWEST_ROWS} rows with all their labels and scores, and there are {judged}"
                ),
            ));
        };
        if paired > judged {
            let count = grouped((paired - judged) as u64);
            dialogue.notices.push(format!(
                "Rows with an unknown label get a decision, but are not judged: {count}."
            ));
        }
        if scored
            .probabilities()
            .zip(scored.truths())
            .all(|(row, truth)| Rule::Half.decide(row) == *truth)
        {
            dialogue.notices.push("The true labels are exactly those above ½. Check that they are not the model's own predictions.".into());
        }
        Ok(())
    }
}
