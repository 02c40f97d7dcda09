//! From lines to items. The lines of one answer are taken together, and several answers are put to a vote.

use multilabel_core::{Loss, vote};
use std::collections::{BTreeMap, HashMap};

use multilabel_core::LabelSet;

use super::votes;
use super::{LabelSource, Labels};
use crate::grid::uses::Use;
use crate::remarks::{Count, Heading, Notice, Refusal, Remarks};
use crate::sheet::column::{Column, Role};
use crate::sheet::fingerprints::fingerprints;
use crate::sheet::merged_cells::has_merged_cells;

/// Lines are several answers if more than one in so many of their tags is on another line of the item too.
const RAREST_REPEAT: usize = 10;

/// For each line, the first line of its item. Rows to predict are each predicted.
pub(crate) fn first_lines(
    source @ LabelSource { sheet, .. }: &LabelSource,
    remarks: &mut Remarks,
) -> Vec<usize> {
    let mut first_lines: Vec<usize> = (0..sheet.row_count()).collect();
    let mut key: Vec<&Column> = source.columns(Role::Item).take(1).collect();
    let features = || {
        [Role::Text, Role::Number, Role::Category].into_iter().flat_map(|role| source.columns(role))
    };
    let item = key.first().copied();
    if key.is_empty() && source.columns(Role::Person).next().is_some() {
        key.extend(features());
    }
    if key.is_empty() {
        return first_lines;
    }
    let prints = fingerprints(&key, sheet.row_count());
    for part in sheet.parts.iter().filter(|part| part.used_for != Use::Predict) {
        let mut seen = HashMap::new();
        for (row, print) in part.rows.clone().filter_map(|row| Some((row, prints[row]?))) {
            first_lines[row] = *seen.entry(print).or_insert(row);
        }
    }
    if let Some(item) = item {
        // Where the cells are clearly merged, a further line may have features of its own.
        let is_clear = has_merged_cells(&sheet.columns, item, sheet.learning_rows());
        let merged: Vec<_> = [item].into_iter().chain(features().filter(|_| !is_clear)).collect();
        let count = continue_items(source, &merged, &mut first_lines);
        remarks.tell_all(
            (count > 0).then(|| Notice::ContinuedItems(Heading(item.name.clone()), count)),
        );
    }
    first_lines
}

/// A line on which all these columns are blank continues the item above. Gives the number of such lines.
fn continue_items(
    LabelSource { sheet, .. }: &LabelSource,
    columns: &[&Column],
    first_lines: &mut [usize],
) -> usize {
    let mut blanks = vec![0; sheet.row_count()];
    for (row, _) in
        columns.iter().flat_map(|column| column.stored()).filter(|(_, value)| value.is_nan())
    {
        blanks[row] += 1;
    }
    let labelled = sheet.parts.iter().filter(|part| part.used_for != Use::Predict);
    let continuing = labelled
        .flat_map(|part| part.rows.clone().skip(1))
        .filter(|&row| blanks[row] == columns.len());
    continuing.map(|row| first_lines[row] = first_lines[row - 1]).count()
}

/// Leaves each item's labels on its first line. Gives whether there was a vote.
pub(crate) fn merge(
    source: &LabelSource,
    items: &[usize],
    labels: &mut Labels,
    remarks: &mut Remarks,
) -> Result<bool, Refusal> {
    if items.iter().enumerate().all(|(row, &item)| row == item) {
        return Ok(false);
    }
    let mut answers_by_item = BTreeMap::<usize, Vec<usize>>::new();
    for (row, answer) in first_lines_of_answers(source, items, labels).into_iter().enumerate() {
        if answer == row {
            answers_by_item.entry(items[row]).or_default().push(row);
        } else {
            let known: Vec<usize> = labels.known[row].relevant().collect();
            known
                .into_iter()
                .for_each(|label| labels.set(answer, label, labels.relevant[row].contains(label)));
        }
    }
    let (mut voted, mut ties) = (0, Vec::new());
    for (item, answers) in answers_by_item.into_iter().filter(|(_, answers)| answers.len() > 1) {
        let given: Vec<usize> =
            answers.iter().copied().filter(|&row| labels.known[row].size() > 0).collect();
        voted += usize::from(given.len() > 1);
        // Only whole answers can be compared as wholes.
        let are_whole = given.len() > 1 && given.iter().all(|&row| labels.is_complete(row));
        if let Some(loss) = are_whole
            .then(|| votes::chosen(remarks))
            .transpose()?
            .filter(|&loss| loss != Loss::Hamming)
        {
            let lists: Vec<Vec<usize>> =
                given.iter().map(|&row| labels.relevant[row].relevant().collect()).collect();
            labels.relevant[item] = LabelSet::none(labels.names.len());
            labels.known[item] = labels.known[given[0]].clone();
            vote(&lists, loss).into_iter().for_each(|label| labels.set(item, label, true));
            continue;
        }
        for label in 0..labels.names.len() {
            let [asked, given] = [&labels.known, &labels.relevant]
                .map(|sets| answers.iter().filter(|&&row| sets[row].contains(label)).count());
            labels.known[item].assign(label, asked > 0);
            labels.relevant[item].assign(label, 2 * given > asked);
            ties.extend((asked > 0 && 2 * given == asked).then_some((item, label)));
        }
    }
    if !ties.is_empty() && votes::counts_ties(remarks)? {
        ties.into_iter().for_each(|(item, label)| labels.set(item, label, true));
    }
    remarks.tell_all((voted > 0).then_some(Notice::Votes(Count(voted))));
    Ok(voted > 0)
}

/// Without a column of people, lines are whole answers if they hold several tags and agree on some. Otherwise each
/// adds tags to its item.
fn first_lines_of_answers(source: &LabelSource, items: &[usize], labels: &Labels) -> Vec<usize> {
    if let Some(column) = source.columns(Role::Person).next() {
        let (people, mut seen) = (fingerprints(&[column], items.len()), HashMap::new());
        let first = |(row, key): (usize, (_, Option<u64>))| {
            if key.1.is_some() { *seen.entry(key).or_insert(row) } else { row }
        };
        return items.iter().zip(people).enumerate().map(first).collect();
    }
    let mut unions = vec![LabelSet::none(labels.names.len()); items.len()];
    for (set, &item) in labels.relevant.iter().zip(items) {
        set.relevant().for_each(|label| unions[item].assign(label, true));
    }
    let mut has_several_lines = vec![false; items.len()];
    items.iter().enumerate().for_each(|(row, &item)| has_several_lines[item] |= row != item);
    let [given, different] = [&labels.relevant, &unions].map(|sets| {
        (0..items.len())
            .filter(|&row| has_several_lines[items[row]])
            .map(|row| sets[row].size())
            .sum::<usize>()
    });
    let are_answers = RAREST_REPEAT * (given - different) > given
        && labels.relevant.iter().any(|set| set.size() > 1);
    if are_answers { (0..items.len()).collect() } else { items.into() }
}
