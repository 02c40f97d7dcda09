//! How one file becomes a table: its separator, its header, and where its rows are.

use multilabel::formats::{ExtraCells, Format, Glimpse, Layout, Reading};

use super::text_choice::{TextChoice, Typed};
use super::{OnChange, change};
use crate::pages::prelude::*;

fn separators() -> [(&'static str, &'static str); 7] {
    [
        (",", say!(own_files::comma)),
        (";", say!(own_files::semicolon)),
        ("\t", say!(own_files::tab)),
        ("|", say!(own_files::bar)),
        (" ", say!(own_files::one_space)),
        ("  ", say!(own_files::any_white_space)),
        ("", say!(own_files::none)),
    ]
}

const MOST_SKIPPED: usize = 30;
/// Further cells may start in so many columns, or in any that the file has.
const FEWEST_OFFERED: usize = 12;
const MOST_OFFERED: usize = 100;

fn name_of(separator: &str) -> String {
    separators()
        .iter()
        .find(|(known, _)| *known == separator)
        .map_or_else(|| quoted(separator), |(_, name)| (*name).into())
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
                <Picker name={say!(own_files::name_of_file, name, file)} {options} {chosen} {on_pick} />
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
        let all = separators().into_iter().map(|(separator, _)| separator.to_string()).chain(chosen.clone());
        let guessed = layout.separator.as_ref().filter(|_| chosen.is_none()).map(|guessed| say!(own_files::guessed_separator, separator = lower_first(&name_of(guessed))));
        html! {
            if *format == Format::Lines {
                <div class="picker">
                    <b>{ say!(own_files::separator) }</b>
                    <TextChoice<String>
                        name={say!(own_files::separator_of_file, file)}
                        guess={guessed.unwrap_or(say!(own_files::guessed).into())}
                        offers={all.map(|separator| (name_of(&separator), separator)).collect::<Vec<_>>()}
                        {chosen}
                        typed={vec![Typed { words: [say!(own_files::another), say!(own_files::type_then_enter)], value_of: Callback::from(Some) }]}
                        on_choose={change(on_change, move |reading, separator| reading.files[place].layout.separator = separator)}
                    />
                </div>
            }
        }
    });
    let headers = [
        (say!(own_files::one_row), 1),
        (say!(own_files::two_rows), 2),
        (say!(own_files::three_rows), 3),
        (say!(own_files::none_heading), 0),
    ]
    .map(|(words, rows)| {
        offer(words, &|layout| {
            layout.has_header = Some(rows > 0);
            layout.header_rows = if rows > 0 { Some(rows) } else { layout.header_rows };
        })
    });
    let skips = (0..=MOST_SKIPPED)
        .map(|count| offer(&count.to_string(), &|layout| layout.skipped = Some(count)));
    let turns = [(say!(own_files::a_row), false), (say!(own_files::a_column), true)]
        .map(|(words, is_turned)| offer(words, &|layout| layout.is_turned = is_turned));
    let places = || 0..columns.len().clamp(FEWEST_OFFERED, MOST_OFFERED);
    let extras = ([(say!(own_files::it_is_a_mistake).into(), ExtraCells::Mistake)].into_iter())
        .chain(places().map(|place| {
            (
                say!(own_files::tags_start_column_number, number = place + 1),
                ExtraCells::TagsFrom(place),
            )
        }))
        .chain(places().map(|place| {
            (say!(own_files::column_number_text, number = place + 1), ExtraCells::TextIn(place))
        }))
        .map(|(words, extra): (String, _)| {
            offer(&words, &|layout| layout.extra_cells = Some(extra))
        });
    let of_path = |path: &Vec<String>| {
        let words = if path.is_empty() {
            say!(own_files::the_outer_list).into()
        } else {
            path.join(" › ").replace('*', say!(own_files::each_entry))
        };
        offer(&words, &|layout| layout.rows_at = Some(path.clone()))
    };
    let paths = [offer(say!(own_files::guessed), &|layout| layout.rows_at = None)]
        .into_iter()
        .chain(row_paths.iter().map(of_path));
    html! {
        if has_cells || !row_paths.is_empty() {
            <div class="file-layout" role="group" aria-label={say!(own_files::layout_of_file, file)}>
                <h3><bdi>{ file }</bdi></h3>
                <div class="strip">
                    { of_separator }
                    if has_cells {
                        { picker(say!(own_files::lines_above_the_table), skips.collect()) }
                        { picker(say!(own_files::header), headers.into()) }
                        { picker(say!(own_files::each_item_is), turns.into()) }
                    } else {
                        { picker(say!(common::rows), paths.collect()) }
                    }
                    if *format == Format::Lines { { picker(say!(own_files::if_rows_differ_length), extras.collect()) } }
                </div>
                if (!has_grid || columns.len() < 2) && !lines.is_empty() {
                    <pre
                        class="scroller"
                        tabindex="0"
                        role="region"
                        aria-label={say!(own_files::first_lines_file, file)}
                    >
                        { lines.join("\n") }
                    </pre>
                }
            </div>
        }
    }
}
