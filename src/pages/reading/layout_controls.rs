//! How one file becomes a table: its separator, its header, and where its rows are.

use multilabel::formats::{ExtraCells, Format, Glimpse, Layout, Reading};

use super::text_choice::TextChoice;
use super::{OnChange, change};
use crate::pages::prelude::*;

const SEPARATORS: [(&str, &str); 7] = [
    (",", "Comma"),
    (";", "Semicolon"),
    ("\t", "Tab"),
    ("|", "Bar"),
    (" ", "One space"),
    ("  ", "Any white space"),
    ("", "None"),
];
const MOST_SKIPPED: usize = 30;
/// Further cells may start in so many columns, or in any that the file has.
const FEWEST_OFFERED: usize = 12;
const MOST_OFFERED: usize = 100;

fn name_of(separator: &str) -> String {
    SEPARATORS
        .iter()
        .find(|(known, _)| *known == separator)
        .map_or_else(|| format!("“{separator}”"), |(_, name)| (*name).into())
}

/// The file is at this `place` in the reading. Its first lines show until a grid shows its columns.
pub fn layout_controls(
    file: &str,
    glimpse: &Glimpse,
    has_grid: bool,
    (reading, place): (&Reading, usize),
    on_change: &OnChange,
) -> Html {
    let Glimpse { format, layout, lines, row_paths, columns } = glimpse;
    let picker = |name: &'static str, offers: Vec<(String, Layout)>| {
        let chosen = offers.iter().position(|(_, offered)| offered == layout).unwrap_or(0);
        let (options, layouts): (Vec<AttrValue>, Vec<Layout>) =
            offers.into_iter().map(|(words, layout)| (words.into(), layout)).unzip();
        let shown = layout.clone();
        // Columns without a name are known by their order, so what was said of them would pass to others.
        let nameless: Vec<String> = columns
            .iter()
            .filter(|column| column.name.is_empty())
            .map(|column| column.key.clone())
            .collect();
        let on_pick = change(on_change, move |reading, picked: usize| {
            for key in &nameless {
                reading.choices.roles.remove(key);
                reading.files[place].layout.cells.remove(key);
            }
            reading.files[place].layout.take_changes(&shown, &layouts[picked])
        });
        html! {
            <label class="picker">
                <b>{ name }</b>
                <Picker name={format!("{name} of {file}")} {options} {chosen} {on_pick} />
            </label>
        }
    };
    let offer = |words: &str, edit: &dyn Fn(&mut Layout)| {
        let mut changed = layout.clone();
        edit(&mut changed);
        (words.to_string(), changed)
    };
    let has_cells = matches!(format, Format::Lines | Format::Workbook);
    let of_separator = has_cells.then(|| {
        let chosen = reading.handling(place).layout.separator;
        let all = SEPARATORS.iter().map(|(separator, _)| separator.to_string()).chain(chosen.clone());
        let guessed = layout.separator.as_ref().filter(|_| chosen.is_none()).map(|guessed| format!(": {}", lower_first(&name_of(guessed))));
        html! {
            if *format == Format::Lines {
                <div class="picker">
                    <b>{ "Separator" }</b>
                    <TextChoice<String>
                        name={format!("Separator of {file}")}
                        guess={format!("Guessed{}", guessed.unwrap_or_default())}
                        other="Another…"
                        offers={all.map(|separator| (name_of(&separator), separator)).collect::<Vec<_>>()}
                        {chosen}
                        from_text={Callback::from(|typed: String| typed)}
                        on_choose={change(on_change, move |reading, separator| reading.files[place].layout.separator = separator)}
                    />
                </div>
            }
        }
    });
    let headers =
        [("One row", 1), ("Two rows", 2), ("Three rows", 3), ("None", 0)].map(|(words, rows)| {
            offer(words, &|layout| {
                layout.has_header = Some(rows > 0);
                layout.header_rows = if rows > 0 { Some(rows) } else { layout.header_rows };
            })
        });
    let skips = (0..=MOST_SKIPPED)
        .map(|count| offer(&count.to_string(), &|layout| layout.skipped = Some(count)));
    let turns = [("A row", false), ("A column", true)]
        .map(|(words, is_turned)| offer(words, &|layout| layout.is_turned = is_turned));
    let places = || 0..columns.len().clamp(FEWEST_OFFERED, MOST_OFFERED);
    let extras =
        ([("It is a mistake".into(), ExtraCells::Mistake)].into_iter())
            .chain(places().map(|place| {
                (format!("Tags start in column {}", place + 1), ExtraCells::TagsFrom(place))
            }))
            .chain(places().map(|place| {
                (format!("Column {} is a text", place + 1), ExtraCells::TextIn(place))
            }))
            .map(|(words, extra): (String, _)| {
                offer(&words, &|layout| layout.extra_cells = Some(extra))
            });
    let of_path = |path: &Vec<String>| {
        let words = if path.is_empty() {
            "The outer list".into()
        } else {
            path.join(" › ").replace('*', "each entry")
        };
        offer(&words, &|layout| layout.rows_at = Some(path.clone()))
    };
    let paths = [offer("Guessed", &|layout| layout.rows_at = None)]
        .into_iter()
        .chain(row_paths.iter().map(of_path));
    html! {
        if has_cells || !row_paths.is_empty() {
            <div class="file-layout" role="group" aria-label={format!("Layout of {file}")}>
                <h3><bdi>{ file }</bdi></h3>
                <div class="strip">
                    { of_separator }
                    if has_cells {
                        { picker("Lines above the table", skips.collect()) }
                        { picker("Header", headers.into()) }
                        { picker("Each item is", turns.into()) }
                    } else {
                        { picker("Rows", paths.collect()) }
                    }
                    if *format == Format::Lines { { picker("If rows differ in length", extras.collect()) } }
                </div>
                if (!has_grid || columns.len() < 2) && !lines.is_empty() {
                    <pre class="scroller" tabindex="0" role="region" aria-label={format!("The first lines of {file}")}>
                        { lines.join("\n") }
                    </pre>
                }
            </div>
        }
    }
}
