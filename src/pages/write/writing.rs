//! Lines and the caret in the editor's box, which counts in UTF-16.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::views::Part;
use crate::browser::document;
use crate::settings::Link;

/// Where a line starts and ends. Lines count from 1.
fn ends_of(text: &str, line: usize) -> [u32; 2] {
    let mut lengths = text.split('\n').map(|line| line.encode_utf16().count() as u32);
    let start: u32 = lengths.by_ref().take(line - 1).map(|length| length + 1).sum();
    [start, start + lengths.next().unwrap_or(0)]
}

pub fn caret_line(field: &HtmlTextAreaElement) -> usize {
    let caret = field.selection_start().ok().flatten().unwrap_or(0);
    1 + field
        .value()
        .encode_utf16()
        .take(caret as usize)
        .filter(|&unit| unit == u16::from(b'\n'))
        .count()
}

fn select(field: &HtmlTextAreaElement, [start, end]: [u32; 2]) {
    // A box scrolls to its caret when it gets the focus, but not to a selection.
    let _ = (
        field.blur(),
        field.set_selection_range(start, start),
        field.focus(),
        field.set_selection_range(start, end),
    );
}

pub fn select_line(field: &HtmlTextAreaElement, line: usize) {
    select(field, ends_of(&field.value(), line));
}

/// What to replace, and with what: the part's own view, or else nothing at its start.
fn change_for(text: &str, view: &Link, part: Option<Part>) -> ([u32; 2], String) {
    match part {
        Some(Part::WithView(line)) => (ends_of(text, line), view.to_string()),
        Some(Part::Step(heading)) => ([ends_of(text, heading)[1]; 2], format!("\n\n{view}\n")),
        Some(Part::Answer(line)) => ([ends_of(text, line)[0]; 2], format!("\n{view}\n\n")),
        None => ([text.encode_utf16().count() as u32; 2], format!("\n\n{view}\n")),
    }
}

pub fn put_view(field: &HtmlTextAreaElement, view: &Link, part: Option<Part>) {
    let (ends, text) = change_for(&field.value(), view, part);
    select(field, ends);
    // As if it were typed, so that it can be undone.
    document().inspect(|page| {
        drop(page.unchecked_ref::<HtmlDocument>().exec_command_with_show_ui_and_value(
            "insertText",
            false,
            &text,
        ))
    });
}

#[cfg(test)]
mod tests {
    use super::super::views::{all_mistakes, part_at, place_at};
    use super::*;

    #[test]
    fn wherever_the_caret_is_the_view_becomes_that_of_its_step_or_answer() {
        let text = "# 😀\n\n> درس\n\n## A\n\n#/losses\n\nOne\n## B\nTwo\n\n- [x] Yes\n- [ ] No\n\nBecause\n\n## C\n\nThree";
        let view = Link::parse("#/playground?angle=7&show=maps");
        for line in 1..=text.lines().count() {
            let before = lessons::read(text, &[]);
            let ([start, end], inserted) = change_for(text, &view, part_at(&before, line));
            let mut units: Vec<u16> = text.encode_utf16().collect();
            units.splice(start as usize..end as usize, inserted.encode_utf16());
            let after = lessons::read(&String::from_utf16(&units).unwrap(), &[]);
            let (place, moved) = (place_at(&before, line).unwrap(), place_at(&after, 1).unwrap());
            assert_eq!(moved.at(place.step, place.guess).view(), view, "line {line}");
            assert_eq!(all_mistakes(&after), [], "line {line}");
        }
    }
}
