//! Every text in the labels' cells, and whether it means yes or no.

use std::collections::BTreeMap;

use multilabel::corpus::{CellText, ColumnPreview};
use multilabel::formats::{Meaning, Reading, Written};

use super::{OnChange, change, write, written_in};
use crate::pages::prelude::*;

/// Nobody sets more texts one by one. Those that are still open are then left to “All the rest”.
const MOST_SHOWN: usize = 40;

/// A text that is read alike in some columns.
struct Entry {
    shown: CellText,
    /// Each column's place, and the text in its letter case.
    places: Vec<(usize, String)>,
}

fn entries(columns: &[ColumnPreview]) -> Vec<Entry> {
    let (mut entries, mut known) = (Vec::<Entry>::new(), BTreeMap::new());
    for (place, column) in columns.iter().enumerate() {
        for own in &column.texts {
            let key = (own.text.to_lowercase(), own.meaning.map(|meaning| meaning as u8));
            let index = *known.entry(key).or_insert(entries.len());
            if index == entries.len() {
                entries.push(Entry { shown: CellText { count: 0, ..own.clone() }, places: vec![] });
            }
            entries[index].shown.count += own.count;
            entries[index].places.push((place, own.text.clone()));
        }
    }
    entries
}

/// Says what `text` means in the column, or else what all texts mean that are not listed.
fn say_of(
    reading: &mut Reading,
    (column, files): (&ColumnPreview, usize),
    text: Option<&String>,
    meaning: Meaning,
) {
    // Each yes and no on screen is listed first, so that setting one text never turns another round. An empty cell
    // is left open, since it means no once all entries mean yes.
    let as_shown = column.texts.iter().filter_map(|own| Some((own.text.clone(), own.meaning?)));
    let as_shown = as_shown.filter(|&(_, meaning)| meaning != Meaning::Unknown);
    let (mut listed, mut others) = match written_in(reading, &column.key) {
        Some(Written::Spelled { listed, others }) => (listed.clone(), *others),
        _ => (as_shown.collect(), None),
    };
    match text {
        Some(text) => drop(listed.insert(text.clone(), meaning)),
        None => others = Some(meaning),
    }
    write(reading, files, &column.key, Some(Written::Spelled { listed, others }));
    reading.choices.roles.insert(column.key.clone(), column.role);
}

fn row(name: String, note: Html, chosen: Option<Meaning>, on_pick: Callback<Meaning>) -> Html {
    let offers = [
        (Meaning::Yes, say!(common::answer_yes)),
        (Meaning::No, say!(common::answer_no)),
        (Meaning::Unknown, say!(doubts::answer_unknown)),
    ];
    html! {
        <li class={classes!(chosen.is_none().then_some("open"))}>
            <span title={name.clone()}><bdi>{ &name }</bdi>{ note }</span>
            <div class="segments" role="group" aria-label={name}>
                for (meaning, words) in offers {
                    <button
                        type="button"
                        aria-pressed={(chosen == Some(meaning)).to_string()}
                        onclick={on_pick.reform(move |_| meaning)}
                    >
                        { words }
                    </button>
                }
            </div>
        </li>
    }
}

/// What is said here holds for the first so many `files` of the reading.
pub fn cell_meanings(
    columns: &[ColumnPreview],
    reading: &Reading,
    files: usize,
    on_change: &OnChange,
) -> Html {
    let is_spelled = |column: &&ColumnPreview| {
        let written = written_in(reading, &column.key);
        !column.texts.is_empty() && matches!(written, None | Some(Written::Spelled { .. }))
    };
    let columns: Rc<[ColumnPreview]> = columns.iter().filter(is_spelled).cloned().collect();
    let others = columns.iter().find_map(|column| match written_in(reading, &column.key)? {
        Written::Spelled { others, .. } => *others,
        _ => None,
    });
    let mut entries = entries(&columns);
    let open = entries.iter().filter(|entry| entry.shown.meaning.is_none()).count();
    let has_too_many = entries.len() > MOST_SHOWN;
    if has_too_many {
        entries.retain(|entry| entry.shown.meaning.is_some() && entry.shown.meaning != others);
        entries.truncate(MOST_SHOWN);
    }
    let on_pick = |places: Vec<(usize, Option<String>)>| {
        let columns = columns.clone();
        change(on_change, move |reading, meaning| {
            for (place, text) in &places {
                say_of(reading, (&columns[*place], files), text.as_ref(), meaning);
            }
        })
    };
    let of_entry = |Entry { shown: CellText { text, count, meaning }, places }| {
        let name = if text.is_empty() { say!(own_files::empty_cell).into() } else { quoted(&text) };
        let places = places.into_iter().map(|(place, text)| (place, Some(text))).collect();
        let note =
            html! { <span class="hint">{ " " }{ say!(own_files::times_count, count) }</span> };
        row(name, note, meaning, on_pick(places))
    };
    let everywhere = (0..columns.len()).map(|place| (place, None)).collect();
    html! {
        if !columns.is_empty() {
            <div class="cell-meanings">
                <h3>{ say!(own_files::does_the_label_apply) }</h3>
                <ul>
                    { for entries.into_iter().map(of_entry) }
                    if open > 1 || has_too_many && open > 0 || others.is_some() {
                        { row(say!(own_files::all_the_rest).into(), nothing(), others, on_pick(everywhere)) }
                    }
                </ul>
            </div>
        }
    }
}
