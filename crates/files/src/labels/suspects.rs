//! Labels that can be read, but that few real data sets would have.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::verdict_tags::settle_column_of_verdicts;
use super::{Labels, Standing};
use crate::cells::marks::Mark;
use crate::cells::values::{folded, is_missing, is_number};
use crate::grid::uses::Use;
use crate::remarks::{Answer, Count, Doubt, Question, Refusal, Remarks, listed, quoted};
use crate::sheet::column::{Column, Role};
use crate::sheet::merged_cells::has_merged_cells;
use crate::sheet::{Part, Sheet};

/// What would happen by chance less often than this is evidence.
const RARE: f64 = 0.01;
/// Fewer rows may all have one label by chance.
const FEWEST_SINGLE_LABELS: usize = 12;
/// A table is more likely to lie on its side than to have so many labels, and so many for each item.
const MANY_LABELS: usize = 20;
const MOST_LABELS_PER_ITEM: usize = 3;

/// Reads the labels, and again if the first reading shows that a file or a column has another use.
pub(crate) fn read(
    sheet: &mut Arc<Sheet>,
    roles: &mut [Role],
    remarks: &mut Remarks,
) -> Result<Labels, Refusal> {
    settle_column_of_verdicts(sheet, roles, remarks)?;
    let mut of_reading = remarks.afresh();
    let mut labels = Labels::read(sheet, roles, &[], &mut of_reading)?;
    let placeholders = files_of_placeholders(sheet, &labels, remarks)?;
    placeholders.iter().for_each(|&part| Arc::make_mut(sheet).set_aside_to_predict(part));
    if !placeholders.is_empty() {
        of_reading = remarks.afresh();
        labels = Labels::read(sheet, roles, &[], &mut of_reading)?;
    }
    if let Some(item) = check_single_labels(sheet, roles, &labels, remarks)? {
        (roles[item], of_reading) = (Role::Item, remarks.afresh());
        labels = Labels::read(sheet, roles, &[], &mut of_reading)?;
    }
    remarks.append(of_reading);
    check_names(&labels, remarks)?;
    check_counts(&labels, remarks)?;
    for part in sheet.parts.iter().filter(|part| part.used_for == Use::Test) {
        check_renamed(sheet, roles, part, &labels, remarks)?;
    }
    Ok(labels)
}

fn rows_of(labels: &Labels, rows: std::ops::Range<usize>, wanted: Standing) -> Vec<usize> {
    rows.filter(|&row| labels.standings[row] == wanted).collect()
}

/// The chance that none of `tries` rows has what `hits` of `rows` other rows have.
fn chance_of_none(hits: usize, rows: usize, tries: usize) -> f64 {
    (1.0 - hits as f64 / (rows + 1) as f64).powf(tries as f64)
}

/// Competitions fill the labels of their test file with zeros.
fn files_of_placeholders(
    sheet: &Sheet,
    labels: &Labels,
    remarks: &mut Remarks,
) -> Result<Vec<usize>, Refusal> {
    let has_any = |row: &&usize| labels.relevant[**row].size() > 0;
    let training = rows_of(labels, 0..sheet.row_count(), Standing::Training);
    let mut found = Vec::new();
    for (place, part) in sheet.parts.iter().enumerate() {
        let test = rows_of(labels, part.rows.clone(), Standing::Test);
        if test.is_empty() || test.iter().any(|row| has_any(&row)) {
            continue;
        }
        let chance =
            chance_of_none(training.iter().filter(has_any).count(), training.len(), test.len());
        let doubt = Doubt::OnlyZeros { file: part.name.clone() };
        let question = Question::new(doubt, [Answer::PredictRows, Answer::TestOnRows]);
        if remarks.settle(question.evidently((chance < RARE && !part.is_use_told).then_some(0)))?
            == 0
        {
            found.push(place);
        }
    }
    Ok(found)
}

/// Gives the column that names the items, if their tags turn out to be spread over several lines.
fn check_single_labels(
    sheet: &Sheet,
    roles: &[Role],
    labels: &Labels,
    remarks: &mut Remarks,
) -> Result<Option<usize>, Refusal> {
    let labelled: Vec<usize> =
        (0..sheet.row_count()).filter(|&row| labels.standings[row].is_labelled()).collect();
    let having = |size| labelled.iter().filter(|&&row| labels.relevant[row].size() == size).count();
    // Rows without a label are usual where each label has a column, however the file is read.
    let empty = if roles.contains(&Role::Tags) && labels.names.len() > 2 { having(0) } else { 0 };
    if having(1) < FEWEST_SINGLE_LABELS || having(1) + empty < labelled.len() {
        return Ok(None);
    }
    let item = column_that_joins_lines(sheet, roles, &labelled);
    let as_item = item.map(|column| Answer::LinesAreOneItem(sheet.columns[column].mention()));
    let answers = [Answer::OneLabelARow].into_iter().chain(as_item);
    let answer =
        remarks.settle(Question::new(Doubt::OneLabelARow(listed(&labels.names)), answers))?;
    Ok(item.filter(|_| answer == 1))
}

/// One that would join some of these lines, if it were taken to name the items.
fn column_that_joins_lines(sheet: &Sheet, roles: &[Role], lines: &[usize]) -> Option<usize> {
    let columns = &sheet.columns;
    let is_blank = |column: usize, row: usize| columns[column].get(row).is_nan();
    let repeats = |&column: &usize| {
        let mut seen = HashSet::new();
        let mut cells = columns[column].texts(sheet.parts[0].rows.end);
        cells.any(|cell| !is_missing(&cell) && !seen.insert(cell))
    };
    let is_continued = |&column: &usize| {
        let own = (0..roles.len()).filter(|&other| other == column || roles[other].is_feature());
        has_merged_cells(columns, &columns[column], sheet.learning_rows())
            || lines.iter().any(|&row| row > 0 && own.clone().all(|own| is_blank(own, row)))
    };
    let others = (0..roles.len())
        .filter(|&column| !roles[column].gives_labels() && !roles.contains(&Role::Item));
    let named = others.clone().filter(|&column| columns[column].names_items());
    named.clone().find(repeats).or_else(|| named.chain(others.take(1)).find(is_continued))
}

fn check_names(labels: &Labels, remarks: &mut Remarks) -> Result<(), Refusal> {
    let mut seen = HashSet::new();
    let repeated = listed(labels.names.iter().filter(|name| !seen.insert(folded(name))));
    if !repeated.is_empty() {
        remarks
            .settle(Question::new(Doubt::RepeatedLabels(repeated), [Answer::DifferentLabels]))?;
    }
    let is_twin = |name: &&String| {
        let bare = name.trim_matches(|sign: char| sign.is_ascii_punctuation());
        bare != *name && seen.contains(&folded(bare))
    };
    // One such pair, as of `c` and `c++`, is common enough. A misread separator sticks to several labels alike.
    let mut by_signs = BTreeMap::<String, Vec<&String>>::new();
    for name in labels.names.iter().filter(is_twin) {
        by_signs
            .entry(name.chars().filter(char::is_ascii_punctuation).collect())
            .or_default()
            .push(name);
    }
    if let Some(twins) =
        by_signs.into_values().find(|twins| twins.len() > 1 && 5 * twins.len() > labels.names.len())
    {
        remarks
            .settle(Question::new(Doubt::StraySigns(listed(twins)), [Answer::DifferentLabels]))?;
    }
    Ok(())
}

fn check_counts(labels: &Labels, remarks: &mut Remarks) -> Result<(), Refusal> {
    let (rows, count) = (labels.standings.len(), labels.names.len());
    if count >= MANY_LABELS && count > MOST_LABELS_PER_ITEM * rows {
        let doubt = Doubt::FewItems { rows: Count(rows), labels: Count(count) };
        remarks.settle(Question::new(doubt, [Answer::ReadRightly]))?;
    }
    let fractions: Vec<&String> =
        labels.names.iter().filter(|name| name.contains(['.', ',']) && is_number(name)).collect();
    if fractions.len() >= MANY_LABELS && 2 * fractions.len() > rows {
        remarks.settle(Question::new(
            Doubt::NumbersAsLabels(listed(fractions)),
            [Answer::ReadRightly],
        ))?;
    }
    let training = rows_of(labels, 0..rows, Standing::Training);
    if training.len() >= FEWEST_SINGLE_LABELS
        && training.iter().all(|&row| labels.relevant[row].size() == 0)
    {
        remarks.settle(Question::new(Doubt::NoLabelApplies, [Answer::ReadRightly]))?;
    }
    Ok(())
}

/// A test file that lacks a label of the training file, and has another in its place, may have renamed it.
fn check_renamed(
    sheet: &Sheet,
    roles: &[Role],
    part: &Part,
    labels: &Labels,
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    let sides = [
        rows_of(labels, 0..sheet.row_count(), Standing::Training),
        rows_of(labels, part.rows.clone(), Standing::Test),
    ];
    let counts = sides.each_ref().map(|rows| {
        let mut counts = vec![0; labels.names.len()];
        rows.iter()
            .flat_map(|&row| labels.relevant[row].relevant())
            .for_each(|label| counts[label] += 1);
        counts
    });
    // Among many rare labels some fall on one side by chance, so each must be that much rarer.
    let only_in = |side: usize| {
        let is_missed = |&label: &usize| {
            let rows = counts[side][label];
            let chance = (sides[side].len() as f64 / (sides[0].len() + sides[1].len()) as f64)
                .powf(rows as f64);
            counts[1 - side][label] == 0 && chance * (labels.names.len() as f64) < 10.0 * RARE
        };
        (0..labels.names.len()).find(is_missed).map(|label| &labels.names[label])
    };
    let new_column = || {
        let own = sheet.parts[0].absent.iter().filter(|column| !part.absent.contains(column));
        let is_two_valued = |column: &&Column| {
            let marks = &column.marks(sheet.row_count())[part.rows.clone()];
            !marks.contains(&None) && marks.contains(&Some(Mark::Yes))
        };
        own.map(|&column| &sheet.columns[column]).find(is_two_valued).map(|column| &column.name)
    };
    let lost_column = part.absent.iter().find(|&&column| roles[column] == Role::Label);
    let renamed = match lost_column {
        Some(&lost) => new_column().map(|new| (&sheet.columns[lost].name, new)),
        None => only_in(0).zip(only_in(1)),
    };
    if let Some((lost, new)) = renamed {
        let doubt =
            Doubt::RenamedLabel { file: part.name.clone(), lost: quoted(lost), new: quoted(new) };
        remarks.settle(Question::new(doubt, [Answer::DifferentLabels]))?;
    }
    Ok(())
}
