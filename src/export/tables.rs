//! The tables on screen as CSV, read from the page so that the two cannot differ.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlSelectElement, Node};

use super::{csv_line, download, file_name};
use crate::browser::{find, find_all, find_all_in, matches};

/// What may stand beside a cell's value, and gets a column of its own.
const ANNEXES: [(&str, &str); 5] = [
    (".regret", "regret"),
    (".error-bar", "standard error"),
    (".rank", "rank"),
    (".badges", "marks"),
    (".hint", "note"),
];

/// The value, then each annex.
type Cell = [String; 1 + ANNEXES.len()];

pub fn tables() -> Vec<Element> {
    find_all("main table[aria-label]")
}

pub fn title(table: &Element) -> String {
    table.get_attribute("aria-label").unwrap_or_default()
}

pub fn save_as_csv(table: &Element) -> Option<()> {
    // A table that shows only part of its data has a button that saves all of it.
    if let Some(button) = find(&format!("button[data-saves=\"{}\"]", title(table))) {
        button.unchecked_ref::<HtmlElement>().click();
        return Some(());
    }
    let rows = find_all_in(table, "tr:not(:has([scope=colgroup]))").iter().map(read_row).collect();
    download(&file_name(&title(table), "csv"), &to_csv(rows))
}

fn read_row(row: &Element) -> Vec<Cell> {
    let mut cells = Vec::new();
    for element in find_all_in(row, "th, td") {
        let mut cell = Cell::default();
        match element.get_attribute("abbr") {
            Some(heading) => cell[0] = heading,
            None => gather(&element, 0, &mut cell),
        }
        let span = element.get_attribute("colspan").and_then(|span| span.parse().ok()).unwrap_or(1);
        cells.push(cell.map(|text| tidy(&text)));
        cells.resize(cells.len() + span - 1, Cell::default());
    }
    cells
}

/// Adds the text under `parent` to the cell's `part`.
fn gather(parent: &Node, part: usize, cell: &mut Cell) {
    for node in std::iter::successors(parent.first_child(), Node::next_sibling) {
        let Some(element) = node.dyn_ref::<Element>() else {
            cell[part] += &node.text_content().unwrap_or_default();
            continue;
        };
        let attribute = |name| element.get_attribute(name).unwrap_or_default();
        if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
            cell[part] += &select.value();
        } else if matches(element, "data") {
            // Beyond that there is only rounding error.
            let value = attribute("value").parse().map(|value: f64| (value * 1e12).round() / 1e12);
            cell[part] += &value.unwrap_or_default().to_string();
        } else if matches(element, ".marginals") {
            cell[part] += &attribute("aria-description");
        } else if !matches(element, ".unseen, .help, .remove, .tags") {
            let annex = ANNEXES.iter().position(|(selector, _)| matches(element, selector));

            gather(element, annex.map_or(part, |index| index + 1), cell);
        }
    }
}

/// A number loses its ornaments, so that a spreadsheet takes it for one.
fn tidy(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let number = text.trim_matches(['±', '+', '(', ')', ' ']).replace('−', "-");
    let is_number = number.parse::<f64>().is_ok_and(f64::is_finite);
    if is_number { number } else { text }
}

fn to_csv(mut rows: Vec<Vec<Cell>>) -> String {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, Cell::default()));
    let mut columns = Vec::new();
    for column in 0..width {
        columns.push((column, 0));
        for (part, (_, name)) in (1..).zip(ANNEXES) {
            if rows.iter().any(|row| !row[column][part].is_empty()) {
                columns.push((column, part));
                rows[0][column][part] = format!("{} {name}", rows[0][column][0]).trim().into();
            }
        }
    }
    rows.iter()
        .map(|row| csv_line(columns.iter().map(|&(column, part)| &row[column][part])))
        .collect()
}
