//! Features that can be read, but that would make the results mislead if they are not what they seem.

use std::sync::Arc;

use super::LabelledRows;
use crate::labels::Standing;
use crate::remarks::{
    Answer, Count, Doubt, Leak, Notice, Question, Reason, Refusal, listed, quoted,
};
use crate::sheet::column::{Column, Role};

/// Leaks are looked for in so many rows.
const ROWS_SEARCHED: usize = 2000;
/// With fewer rows on either side of a label, a feature may part them by luck.
const FEWEST_ON_A_SIDE: usize = 8;
/// A label with a little noise added has its two sides this many times further apart than either is wide.
const APART: f64 = 5.0;
/// A slip is this many times further from the other values than they are from each other, and a code such as −999 this.
const FAR: [f64; 2] = [100.0, 3.0];
const FEWEST_WORDS: usize = 100;
const FEWEST_ORDINARY: usize = 10;

impl LabelledRows {
    /// It stops at the first question that is open.
    pub(crate) fn examine_features(&mut self) -> Result<(), Refusal> {
        let of_cells: Vec<Question> =
            self.feature_columns().flat_map(|(column, _)| column.questions.clone()).collect();
        // One answer serves all columns of a file.
        let firsts = of_cells.iter().enumerate().filter(|&(place, asked)| {
            of_cells[..place].iter().all(|earlier| !earlier.text.has_topic_of(&asked.text))
        });
        self.remarks.adopt_all(&firsts.map(|(_, asked)| asked.clone()).collect::<Vec<_>>())?;
        self.settle_outliers()?;
        self.settle_hidden_identifier()?;
        self.settle_label_counts()?;
        self.settle_leaks()
    }

    fn settle_hidden_identifier(&mut self) -> Result<(), Refusal> {
        let Some(place) = self.hidden_identifier() else { return Ok(()) };
        let doubt = Doubt::HiddenIdentifier(self.sheet.columns[place].mention());
        if self.remarks.settle(Question::new(doubt, [Answer::NamesItems, Answer::IsAFeature]))? == 0
        {
            Arc::make_mut(&mut self.sheet).columns[place].remark = Some(Reason::Identifier);
            self.roles[place] = Role::Ignored;
            self.find_groups();
        }
        Ok(())
    }

    fn settle_label_counts(&mut self) -> Result<(), Refusal> {
        let rows = self.complete_rows();
        let counts: Vec<f64> = self.sets_of(&rows).map(|set| set.size() as f64).collect();
        let are_varied = counts.windows(2).filter(|pair| pair[0] != pair[1]).count() > 1;
        let counts_labels = |&place: &usize| {
            let column = &self.sheet.columns[place];
            self.roles[place] == Role::Number
                && rows.iter().zip(&counts).all(|(&row, &count)| column.get(row) == count)
        };
        let found = (0..self.roles.len()).find(counts_labels);
        let Some(place) = found.filter(|_| are_varied && rows.len() >= 2 * FEWEST_ON_A_SIDE) else {
            return Ok(());
        };
        self.settle_knowledge(&[place], Leak::CountsLabels(self.sheet.columns[place].mention()))
    }

    /// Whether the columns at `places`, which say much about the labels, will be there without them.
    fn settle_knowledge(&mut self, places: &[usize], fact: Leak) -> Result<(), Refusal> {
        let question = Question::new(Doubt::Leak(fact.clone()), [Answer::LeaveOut, Answer::Keep]);
        if self.remarks.settle(question)? == 0 {
            places.iter().for_each(|&place| self.roles[place] = Role::Ignored);
            self.find_groups();
        } else {
            self.warnings.push(Notice::Leak(fact));
        }
        Ok(())
    }

    fn settle_outliers(&mut self) -> Result<(), Refusal> {
        for place in (0..self.roles.len()).filter(|&place| self.roles[place] == Role::Number) {
            let column = &self.sheet.columns[place];
            let Some((row, others)) = outlier(column, self.sheet.row_count()) else {
                continue;
            };
            let ((file, line), value) = (self.sheet.origin(row), column.get(row));
            let doubt = Doubt::Outlier {
                file: file.into(),
                line: Count(line),
                column: column.mention(),
                value: column.text_of(value),
                others: others.map(|end| column.text_of(end)),
            };
            if self.remarks.settle(Question::new(doubt, [Answer::TakeAsMissing, Answer::IsReal]))?
                == 0
            {
                Arc::make_mut(&mut self.sheet).columns[place].forget(value);
            }
        }
        Ok(())
    }

    fn settle_leaks(&mut self) -> Result<(), Refusal> {
        let labelled = self.one_of_each_group(self.labelled_rows());
        let searched: Vec<usize> = labelled
            .iter()
            .copied()
            .step_by(labelled.len().div_ceil(ROWS_SEARCHED).max(1))
            .collect();
        let to_predict = self.rows_where(|_, standing| standing == Standing::ToPredict);
        // Rows that have no labels yet show whether it is known before they are.
        let is_known_early = |column: &Column| {
            let mut values =
                to_predict.iter().map(|&row| column.get(row)).filter(|value| !value.is_nan());
            values.next().is_some_and(|first| values.any(|value| value != first))
        };
        // In a bag of words, a word that marks a label is just what there is to learn.
        let is_flag = |column: &Column| column.tally(self.sheet.row_count(), 2).is_some();
        let is_bag = self
            .feature_columns()
            .filter(|(column, _)| is_flag(column))
            .nth(FEWEST_WORDS)
            .is_some();
        let leaks: Vec<(usize, usize)> = (self.sheet.columns.iter().zip(&self.roles).enumerate())
            .filter(|(_, (column, role))| {
                matches!(role, Role::Number | Role::Category) && !(is_bag && is_flag(column))
            })
            .filter_map(|(place, (column, &role))| {
                Some((place, self.label_given_away(column, role, &searched)?))
            })
            .filter(|&(place, _)| !is_known_early(&self.sheet.columns[place]))
            .collect();
        let Some(&(first, label)) = leaks.first() else { return Ok(()) };
        let places: Vec<usize> = leaks.iter().map(|&(place, _)| place).collect();
        let fact = Leak::GivesAway {
            column: self.sheet.columns[first].mention(),
            label: quoted(&self.labels.names[label]),
            others: listed(places[1..].iter().map(|&place| self.sheet.columns[place].name())),
        };
        self.settle_knowledge(&places, fact)
    }

    fn label_given_away(&self, column: &Column, role: Role, rows: &[usize]) -> Option<usize> {
        let stored = column.stored().filter(|(row, _)| rows.binary_search(row).is_ok());
        let mut cells: Vec<(usize, f64)> = stored.take(rows.len()).collect();
        if cells.len() < FEWEST_ON_A_SIDE {
            return None;
        }
        let zeros =
            rows.iter().filter(|row| cells.binary_search_by_key(row, |(row, _)| row).is_err());
        cells.extend(zeros.map(|&row| (row, 0.0)).collect::<Vec<_>>());
        cells.sort_by(|a, b| a.1.total_cmp(&b.1));
        let is_category = role == Role::Category || column.levels.is_some();
        (0..self.labels.names.len()).find(|&label| {
            let known = cells.iter().filter(|&&(row, _)| self.labels.known[row].contains(label));
            gives_away(
                known.map(|&(row, value)| (value, self.labels.relevant[row].contains(label))),
                is_category,
            )
        })
    }
}

/// The first row of a value that stands alone, and the range of all others. A long tail has values in between, and
/// is real.
fn outlier(column: &Column, rows: usize) -> Option<(usize, [f64; 2])> {
    let cells = || column.stored().filter(|(_, value)| !value.is_nan() && column.levels.is_none());
    let (row, value) =
        cells().reduce(|far, cell| if cell.1.abs() > far.1.abs() { cell } else { far })?;
    let others = || cells().map(|(_, other)| other).filter(|&other| other != value);
    let with_zero = others().chain((column.stored().count() < rows).then_some(0.0));
    let [low, high] = with_zero.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], other| {
        [low.min(other), high.max(other)]
    });
    let is_code = value.abs() > 9.0 && value.abs().to_string().bytes().all(|digit| digit == b'9');
    let gap = (value - high).max(low - value);
    (others().count() >= FEWEST_ORDINARY
        && high > low
        && gap > FAR[usize::from(is_code)] * (high - low))
        .then_some((row, [low, high]))
}

/// `cells` are values in order, each with the label's truth. A plain threshold through a measurement is what a good
/// feature looks like. It is a leak if one side has a single value or is missing, if the sides lie far further apart
/// than either is wide, or if each of a few categories has one truth.
fn gives_away(cells: impl Iterator<Item = (f64, bool)>, is_category: bool) -> bool {
    // Stretches of one truth, with their least and greatest values. Missing values come last.
    let (mut stretches, mut counts, mut values) = (Vec::<(bool, [f64; 2])>::new(), [0; 2], 0);
    for (value, truth) in cells {
        let is_new =
            stretches.last().is_none_or(|(_, [_, last])| last.to_bits() != value.to_bits());
        match stretches.last_mut() {
            Some((known, [_, last])) if *known == truth && last.is_nan() == value.is_nan() => {
                *last = value
            }
            Some(_) if !is_new => return false,
            _ => stretches.push((truth, [value; 2])),
        }
        if stretches.len() > 3 && !is_category {
            return false;
        }
        (counts[usize::from(truth)], values) =
            (counts[usize::from(truth)] + 1, values + usize::from(is_new));
    }
    let is_single = |side: bool| {
        let mut own = stretches.iter().filter(|(truth, _)| *truth == side);
        own.next().is_some_and(|(_, [first, last])| first.to_bits() == last.to_bits())
            && own.next().is_none()
    };
    let are_apart =
        matches!(stretches[..], [(_, [a, b]), (_, [c, d])] if c - b > APART * (b - a).max(d - c));
    let are_few = is_category && 5 * values <= counts[0] + counts[1];
    counts[0].min(counts[1]) >= FEWEST_ON_A_SIDE
        && (is_single(false) || is_single(true) || are_apart || are_few)
}
