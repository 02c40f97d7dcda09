//! Every text in the labels' cells, and whether it means yes or no.

use std::collections::BTreeMap;

use multilabel::corpus::{CellText, ColumnPreview};
use multilabel::formats::{Meaning, Reading, Role, Written};
use tiny_sort::stable::sort_by;

use super::{OnChange, change, write, written_in};
use crate::pages::prelude::*;

/// Nobody sets more texts one by one. The others are left to “All the rest”.
const MOST_SHOWN: usize = 30;
/// A scale has no more values than this. Among more dates or numbers, only those are listed that several cells have.
const LONGEST_SCALE: usize = 12;
const FEWEST_CELLS: usize = 4;
/// Two texts are more likely a yes and a no.
const FEWEST_NAMES: usize = 3;

/// One text, in any letter case and in all columns.
struct Entry {
    /// It has no meaning unless all columns agree on one.
    shown: CellText,
    /// Whether the columns have a meaning for it, but not the same.
    differs: bool,
    places: Places,
}

/// Each has a column's place, and a text as that column has it, or none for all the rest.
type Places = Vec<(usize, Option<String>)>;
type Said = (Places, Meaning);

impl Entry {
    fn number(&self) -> Option<f64> {
        self.shown.text.parse().ok().filter(|value: &f64| value.is_finite())
    }
}

fn entries(columns: &[ColumnPreview]) -> Vec<Entry> {
    let (mut entries, mut known) = (Vec::<Entry>::new(), BTreeMap::new());
    for (place, column) in columns.iter().enumerate() {
        for own in &column.texts {
            let index = *known.entry(own.text.to_lowercase()).or_insert(entries.len());
            if index == entries.len() {
                let shown = CellText { count: 0, ..own.clone() };
                entries.push(Entry { shown, differs: false, places: Vec::new() });
            }
            let Entry { shown, differs, places } = &mut entries[index];
            *differs |= shown.meaning.zip(own.meaning).is_some_and(|(one, other)| one != other);
            shown.meaning.take_if(|&mut meaning| Some(meaning) != own.meaning);
            shown.count += own.count;
            places.push((place, Some(own.text.clone())));
        }
    }
    entries
}

/// What is listed does not depend on the meanings, so nothing moves while they are set.
fn listed(mut entries: Vec<Entry>) -> Vec<Entry> {
    let has_digits = |entry: &Entry| entry.shown.text.contains(char::is_numeric);
    if entries.iter().filter(|entry| has_digits(entry)).count() > LONGEST_SCALE {
        entries.retain(|entry| entry.shown.count >= FEWEST_CELLS || !has_digits(entry));
    }
    if entries.len() > MOST_SHOWN {
        sort_by(&mut entries, |one, other| other.shown.count.cmp(&one.shown.count));
        entries.truncate(MOST_SHOWN);
    }
    let number = |entry: &Entry| entry.number().unwrap_or(f64::INFINITY);
    sort_by(&mut entries, |one, other| number(one).total_cmp(&number(other)));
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
    // Unless it is listed, a 1 that is shown as open would be read as yes.
    if column.texts.iter().any(|own| own.text == "1" && own.meaning.is_none()) {
        listed.entry("1".into()).or_insert(if text.is_none() { meaning } else { Meaning::Unknown });
    }
    match text {
        Some(text) => drop(listed.insert(text.clone(), meaning)),
        None => others = Some(meaning),
    }
    // Whoever says that the rest is no means the empty cells too, but nobody means that they are yes.
    if text.is_none() && meaning == Meaning::No {
        for own in column.texts.iter().filter(|own| own.meaning == Some(Meaning::Unknown)) {
            listed.entry(own.text.clone()).or_insert(meaning);
        }
    }
    write(reading, files, &column.key, Some(Written::Spelled { listed, others }));
    reading.choices.roles.insert(column.key.clone(), column.role);
}

/// One click for a whole scale: its values from some step on mean yes, and the lower ones no.
fn scale(entries: &[Entry], on_pick: &Callback<Vec<Said>>) -> Html {
    let steps: Vec<&Entry> = entries.iter().filter(|entry| entry.number().is_some()).collect();
    // Counts may leave their zeros out, and then every step is a yes.
    let lowest = usize::from(steps.first().is_some_and(|step| step.number() <= Some(0.0)));
    let button = |first: usize| {
        let meaning = |step: usize| if step < first { Meaning::No } else { Meaning::Yes };
        let is_chosen =
            (0..steps.len()).all(|step| steps[step].shown.meaning == Some(meaning(step)));
        let said: Vec<Said> =
            (0..steps.len()).map(|step| (steps[step].places.clone(), meaning(step))).collect();
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()} onclick={on_pick.reform(move |_| said.clone())}>
                { &steps[first].shown.text }
            </button>
        }
    };
    html! {
        if (3..=LONGEST_SCALE).contains(&steps.len()) {
            <div class="tools">
                { say!(own_files::yes_from_this_number) }
                <div class="segments" role="group" aria-label={say!(own_files::yes_from_this_number)}>
                    { for (lowest..steps.len()).map(button) }
                </div>
            </div>
        }
    }
}

fn row(name: String, note: Html, chosen: Option<Meaning>, on_pick: Callback<Meaning>) -> Html {
    let offers = [
        (Meaning::Yes, say!(common::answer_yes)),
        (Meaning::No, say!(common::answer_no)),
        (Meaning::Unknown, say!(doubts::answer_unknown)),
    ];
    html! {
        <li class={match chosen { None => Some("open"), Some(Meaning::Unknown) => Some("unknown"), Some(_) => None }}>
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

/// “Label” is a natural choice for columns that name labels, too.
fn way_to_tags(columns: &Rc<[ColumnPreview]>, files: usize, on_change: &OnChange) -> Html {
    let told = columns.clone();
    let onclick = change(on_change, move |reading, _| {
        for ColumnPreview { key, .. } in told.iter() {
            write(reading, files, key, None);
            reading.choices.roles.insert(key.clone(), Role::Tags);
        }
    });
    html! {
        <div class="tools"><button type="button" {onclick}>{ say!(own_files::these_name_labels) }</button></div>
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
    let all = entries(&columns);
    let is_open = |entry: &&Entry| {
        matches!(entry.shown.meaning, None | Some(Meaning::Unknown)) && !entry.differs
    };
    let open = all.iter().filter(is_open).count();
    let has = |wanted| all.iter().any(|entry| entry.shown.meaning == Some(wanted));
    let could_be_names = all.len() >= FEWEST_NAMES && !(has(Meaning::Yes) && has(Meaning::No));
    let (count, listed) = (all.len(), listed(all));
    let (is_whole, told) = (listed.len() == count, columns.clone());
    let on_said = change(on_change, move |reading, said: Vec<Said>| {
        for (places, meaning) in said {
            for (place, text) in places {
                say_of(reading, (&told[place], files), text.as_ref(), meaning);
            }
        }
    });
    let on_pick = |places: Places| on_said.reform(move |meaning| vec![(places.clone(), meaning)]);
    let of_entry = |Entry { shown: CellText { text, count, meaning }, differs, places }| {
        let name = if text.is_empty() { say!(own_files::empty_cell).into() } else { quoted(&text) };
        let note = if differs {
            say!(own_files::differs_by_column).into()
        } else {
            say!(own_files::times_count, count)
        };
        row(name, html! { <span class="hint">{ " " }{ note }</span> }, meaning, on_pick(places))
    };
    let everywhere = (0..columns.len()).map(|place| (place, None)).collect();
    html! {
        if !columns.is_empty() {
            <div class="cell-meanings">
                <h3>{ say!(own_files::does_the_label_apply) }</h3>
                if is_whole { { scale(&listed, &on_said) } }
                <ul>
                    { for listed.into_iter().map(of_entry) }
                    if open > 1 || !is_whole || others.is_some() {
                        { row(say!(own_files::all_the_rest).into(), nothing(), others, on_pick(everywhere)) }
                    }
                </ul>
                if could_be_names { { way_to_tags(&columns, files, on_change) } }
            </div>
        }
    }
}

#[test]
fn a_word_among_many_dates_is_listed_once_for_all_columns() {
    let column = |meaning| {
        let dates = (1..=40).map(|day| (format!("{day}/5/2023"), 1, None));
        let texts =
            dates.chain([("not yet".into(), 1, meaning), (String::new(), 9, Some(Meaning::No))]);
        let texts = texts.map(|(text, count, meaning)| CellText { text, count, meaning }).collect();
        let (name, key) = Default::default();
        ColumnPreview {
            name,
            key,
            role: Role::Label,
            examples: vec![],
            missing: 0,
            notations: vec![],
            texts,
        }
    };
    let shown = listed(entries(&[Meaning::No, Meaning::Yes].map(Some).map(column)));
    let shown = shown
        .iter()
        .map(|Entry { shown, differs, .. }| (&*shown.text, shown.count, shown.meaning, *differs));
    assert!(shown.eq([("not yet", 2, None, true), ("", 18, Some(Meaning::No), false)]));
}
