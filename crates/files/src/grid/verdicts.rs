//! Prodigy's `answer`, which says whether to believe the labels beside it.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Cells, Field, Grid};
use crate::limits::{MAX_LABELS, check_table};
use crate::remarks::{FileError, Heading, Limit, Notice, in_file};

/// What makes two lines one item.
const INPUTS: [&str; 4] = ["_input_hash", "text", "image", "audio"];

/// Tasks list their options with a number and a text each, and accept them by their numbers.
fn name_options(grid: &mut Grid) -> Option<()> {
    let [options, accepted] =
        ["options", "accept"].map(|name| grid.fields.iter().position(|field| field.name == name));
    let named = |(options, accepted): (&str, &str)| {
        let [options, numbers] =
            [options, accepted].map(|cell| serde_json::from_str::<Vec<Value>>(cell).ok());
        let text = |number: &Value| {
            Some(
                options
                    .as_ref()?
                    .iter()
                    .find(|option| number.is_number() && option["id"] == *number)?
                    .get("text")?
                    .clone(),
            )
        };
        let texts = numbers.and_then(|numbers| numbers.iter().map(text).collect::<Option<Value>>());
        texts.map_or(accepted.into(), |texts| texts.to_string())
    };
    let cells = grid
        .cells(&grid.fields[options?])
        .zip(grid.fields[accepted?].cells.iter())
        .map(named)
        .collect();
    grid.fields[accepted?].cells = cells;
    Some(())
}

pub(crate) fn apply(grid: &mut Grid) -> Result<(), FileError> {
    name_options(grid);
    let place = |name: &str| grid.fields.iter().position(|field| field.name == name);
    let has_verdicts = |&answer: &usize| {
        let mut cells = grid.fields[answer].cells.filled().peekable();
        cells.peek().is_some() && cells.all(|cell| ["accept", "reject", "ignore"].contains(&cell))
    };
    match (place("answer").filter(has_verdicts), place("accept"), place("label")) {
        (Some(answer), Some(tags), _) => forget_unanswered(grid, tags, answer),
        (Some(answer), None, Some(label)) => gather_by_item(grid, label, answer)?,
        _ => {}
    }
    Ok(())
}

/// Tasks that were skipped or rejected are kept, with whatever was ticked.
fn forget_unanswered(grid: &mut Grid, tags: usize, answer: usize) {
    let pairs = grid.cells(&grid.fields[tags]).zip(grid.fields[answer].cells.iter());
    let cells: Cells =
        pairs.map(|(tags, answer)| if answer == "accept" { tags } else { "?" }).collect();
    grid.fields[tags].cells = cells;
    let skipped = grid.fields[answer].cells.filled().filter(|&cell| cell != "accept").count();
    if skipped > 0 {
        grid.notices.push(Notice::NotAccepted { file: grid.name.clone(), count: skipped });
    }
}

/// Each line accepts or rejects one label for one item. They become a row for each item, and a column for each label.
fn gather_by_item(grid: &mut Grid, label: usize, answer: usize) -> Result<(), FileError> {
    let inputs = grid.fields.iter().filter(|field| INPUTS.contains(&&*field.name));
    let mut inputs: Vec<_> = inputs.map(|field| field.cells.iter()).collect();
    let mut first_rows = IndexMap::new();
    // For each label and item, by how much acceptances lead.
    let mut leads = IndexMap::<&str, IndexMap<usize, i32>>::new();
    let lines = grid.cells(&grid.fields[label]).zip(grid.fields[answer].cells.iter());
    for (row, (name, verdict)) in lines.enumerate() {
        let input: Vec<&str> = inputs.iter_mut().flat_map(Iterator::next).collect();
        let own_line = input.iter().all(|cell| cell.is_empty()).then_some(row);
        let entry = first_rows.entry((input, own_line));
        let item = entry.index();
        entry.or_insert(row);
        let vote = i32::from(verdict == "accept") - i32::from(verdict == "reject");
        if vote != 0 && !name.is_empty() {
            *leads.entry(name).or_default().entry(item).or_default() += vote;
        }
    }
    if leads.len() > MAX_LABELS {
        return Err(in_file(&grid.name, Limit::Tags(Heading("label".into()))));
    }
    let kept: Vec<usize> = first_rows.into_values().collect();
    check_table(kept.len(), leads.len(), kept.len() * leads.len())
        .map_err(|limit| in_file(&grid.name, limit))?;
    let of_label = |(name, leads): (&&str, &IndexMap<usize, i32>)| {
        let mark = |item| leads.get(&item).map_or("?", |&lead| if lead > 0 { "1" } else { "0" });
        let cells = (0..kept.len()).map(mark).collect();
        Field { cells, is_set_apart: true, ..Field::named(*name) }
    };
    let of_other = |(place, field): (usize, &Field)| {
        let cells =
            grid.cells(field).enumerate().filter(|(row, _)| kept.binary_search(row).is_ok());
        (place != label && place != answer).then(|| Field {
            cells: cells.map(|(_, cell)| cell).collect(),
            ..Field::named(&field.name)
        })
    };
    let others = grid.fields.iter().enumerate().filter_map(of_other);
    drop(inputs);
    grid.fields = others.chain(leads.iter().map(of_label)).collect();
    grid.lines = kept.iter().map(|&row| grid.lines[row]).collect();
    grid.notices.push(Notice::OneLabelALine { file: grid.name.clone() });
    Ok(())
}
