//! fastText's lines: `__label__sea __label__sun and then the text`.

use super::delimited::without_quotes;
use super::text::Text;
use crate::grid::{Field, Grid};
use crate::remarks::FileError;

const PREFIX: &str = "__label__";

/// A table can hold such words too, but not at the start or the end of its first lines alone.
pub(crate) fn fits<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_labelled = |line: &str| {
        let line = without_quotes(line);
        let mut words = line.split_whitespace();
        [words.next(), words.next_back()].into_iter().flatten().any(|word| word.starts_with(PREFIX))
    };
    let could_be_header = |line: &str| {
        !line.contains(PREFIX) && line.contains([',', ';', '\t']) && !line.contains(' ')
    };
    !lines.clone().next().is_some_and(could_be_header) && lines.any(is_labelled)
}

/// A line of `predict-prob`, which has each label's probability after it, as a JSON object.
fn scores_in(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let entry = |pair: &[&str]| {
        let score = pair.get(1)?.parse::<f64>().ok().filter(|score| (0.0..1.01).contains(score))?;
        Some(format!("{}: {score:?}", serde_json::Value::from(pair[0].strip_prefix(PREFIX)?)))
    };
    Some(format!("{{{}}}", words.chunks(2).map(entry).collect::<Option<Vec<_>>>()?.join(", ")))
}

pub(crate) fn read(text: &Text) -> Result<Grid, FileError> {
    if text.content.lines().all(|line| scores_in(line).is_some()) {
        let mut grid = Grid { fields: vec![Field::named("scores")], ..Grid::named(text.name) };
        for (line, content) in text.lines().filter(|(_, content)| !content.trim().is_empty()) {
            let row = grid.start_row(line).map_err(|limit| text.problem(line, limit))?;
            grid.fields[0].cells.put(row, &scores_in(content).unwrap_or_default());
        }
        return Ok(grid);
    }
    let labels = Field { is_set_apart: true, ..Field::named("labels") };
    let mut grid = Grid {
        fields: vec![Field::named("text"), labels],
        is_of_lines: true,
        ..Grid::named(text.name)
    };
    for (line, content) in text.lines().filter(|(_, content)| !content.trim().is_empty()) {
        let row = grid.start_row(line).map_err(|limit| text.problem(line, limit))?;
        let content = without_quotes(content);
        let (labels, words): (Vec<&str>, Vec<&str>) =
            content.split_whitespace().partition(|word| word.starts_with(PREFIX));
        // Some writers join a line's labels into one word.
        let names = labels.iter().flat_map(|word| word.split(PREFIX).skip(1));
        let names: Vec<&str> = names.map(|name| name.trim_end_matches([',', ';', '|'])).collect();
        grid.fields[0].cells.put(row, &words.join(" "));
        if !names.is_empty() {
            grid.fields[1].cells.put(row, &serde_json::Value::from(names).to_string());
        }
    }
    Ok(grid)
}
