//! How files are read, shown beside the means to correct it. The Data, Text and Decisions pages share this.

mod column_grid;
mod labels_at_end;
mod layout_controls;
mod text_choice;

use multilabel::corpus::{ColumnPreview, ItemPreview};
use multilabel::formats::{Reading, Role, Written};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

pub use self::column_grid::{ColumnGrid, GridColumn};
pub use self::labels_at_end::LabelsAtEnd;
pub use self::layout_controls::layout_controls;
use self::text_choice::TextChoice;
use crate::browser::{find, focus, scroll_by};
use crate::export::download;
use crate::pages::prelude::*;

/// A reading of 20,000 columns takes under a tenth of this.
const LARGEST_READING: f64 = 10e6;
/// In pixels, between a refusal and the grid under it.
const ROOM_ABOVE: f64 = 16.0;

fn roles() -> [(Role, &'static str); 9] {
    [
        (Role::Label, say!(common::label)),
        (Role::Tags, say!(own_files::list_of_tags)),
        (Role::Number, say!(own_files::number)),
        (Role::Category, say!(own_files::category)),
        (Role::Text, say!(common::text)),
        (Role::Ignored, say!(own_files::left_out)),
        (Role::Item, say!(common::names_the_item)),
        (Role::Person, say!(own_files::person_who_answered)),
        (Role::Applies, say!(own_files::whether_the_tag_applies)),
    ]
}

fn all_gaps() -> [(&'static str, &'static str); 7] {
    [
        (",", say!(own_files::parted_by_commas)),
        (";", say!(own_files::parted_by_semicolons)),
        ("|", say!(own_files::parted_by_bars)),
        (" ", say!(own_files::parted_by_spaces)),
        ("/", say!(own_files::parted_by_slashes)),
        ("+", say!(own_files::parted_by_plus_signs)),
        ("\n", say!(own_files::parted_by_line_breaks)),
    ]
}

/// Changes the reading that is on screen.
pub type OnChange = Callback<Box<dyn FnOnce(&mut Reading)>>;

pub fn change<T: 'static>(
    on_change: &OnChange,
    edit: impl Fn(&mut Reading, T) + Clone + 'static,
) -> Callback<T> {
    on_change.reform(move |value| {
        let edit = edit.clone();
        Box::new(move |reading: &mut Reading| edit(reading, value))
    })
}

/// The way from a refusal to the grid, which may be out of sight.
pub fn way_to_grid() -> Html {
    let onclick = |_| {
        focus(".file-reading select");
        let [grid, refusal] = [".file-reading", ".problems"]
            .map(|selector| Some(find(selector)?.get_bounding_client_rect()));
        grid.zip(refusal)
            .inspect(|(grid, refusal)| scroll_by(grid.top() - refusal.height() - ROOM_ABOVE));
    };
    html! { <button type="button" {onclick}>{ say!(own_files::point_at_the_columns) }</button> }
}

/// A column of data or of true labels. How it is written holds for the first so many `files` of the reading.
pub fn labelled_column(
    column: &ColumnPreview,
    reading: &Reading,
    files: usize,
    on_change: &OnChange,
) -> GridColumn {
    let ColumnPreview { name, key, role, examples, notations, .. } = column;
    let write = move |reading: &mut Reading, key: &String, written: Option<Written>| {
        for handling in reading.files.iter_mut().take(files) {
            handling.layout.cells.remove(key);
            handling.layout.cells.extend(written.clone().map(|written| (key.clone(), written)));
        }
    };
    let (own, role) = (key.clone(), *role);
    let on_pick = change(on_change, move |reading, picked: usize| {
        // A table that has its own word for yes has it in all its labels.
        let cells = reading.files.first().map(|handling| handling.layout.cells.values());
        let yes = cells.into_iter().flatten().find(|written| is_of_one_label(written)).cloned();
        write(reading, &own, yes.filter(|_| roles()[picked].0 == Role::Label));
        reading.choices.roles.insert(own.clone(), roles()[picked].0);
    });
    let own = key.clone();
    let on_choose = change(on_change, move |reading, written: Option<Written>| {
        if written.as_ref().is_some_and(is_of_one_label) {
            // The columns that followed this one's last choice follow the new one too.
            let before = reading.files.first().and_then(|handling| handling.layout.cells.get(&own));
            let is_open = |key: &&String| {
                reading.files.iter().all(|handling| {
                    handling.layout.cells.get(*key).is_none_or(|other| Some(other) == before)
                })
            };
            let told = reading
                .choices
                .roles
                .iter()
                .filter(|(_, role)| **role == Role::Label)
                .map(|(key, _)| key);
            for other in told.filter(is_open).cloned().collect::<Vec<_>>() {
                write(reading, &other, written.clone());
            }
        }
        write(reading, &own, written);
        reading.choices.roles.insert(own.clone(), role);
    });

    let chosen = reading.files.first().and_then(|handling| handling.layout.cells.get(key)).cloned();
    let mut offers = if role == Role::Tags {
        notations_of_tags(notations)
    } else {
        notations_of_a_label(examples)
    };
    let from_text: fn(String) -> Written =
        if role == Role::Tags { Written::TagsBetween } else { Written::Yes };
    offers.extend(chosen.clone());
    let offers: Vec<_> = offers.into_iter().map(|written| (words_for(&written), written)).collect();
    let controls = html! {
        <>
            <Picker
                name={say!(own_files::role_of_name, name)}
                options={roles().map(|(_, name)| name.into()).to_vec()}
                chosen={roles().iter().position(|(known, _)| *known == role).unwrap_or(0)}
                {on_pick}
            />
            if role.gives_labels() {
                <TextChoice<Written>
                    name={say!(own_files::how_name_is_written, name)}
                    guess={if role == Role::Tags { say!(own_files::separator_guess) } else { say!(own_files::yes_is_guess) }}
                    other={if role == Role::Tags { say!(own_files::another_separator) } else { say!(own_files::another_word_for_yes) }}
                    {offers}
                    {chosen}
                    from_text={Callback::from(from_text)}
                    {on_choose}
                />
            }
        </>
    };
    GridColumn {
        name: name.clone(),
        cells: examples.clone(),
        is_marked: role.gives_labels(),
        controls,
    }
}

/// Those that the cells suggest come first.
fn notations_of_tags(suggested: &[Written]) -> Vec<Written> {
    let in_words = Written::TagsBetweenAny([",", " and ", " & "].map(String::from).into());
    let gaps = all_gaps()
        .into_iter()
        .map(|(gap, _)| gap)
        .chain([""])
        .map(|gap| Written::TagsBetween(gap.into()));
    suggested
        .iter()
        .cloned()
        .chain(gaps)
        .chain([in_words, Written::Letters, Written::Bitmask])
        .collect()
}

fn notations_of_a_label(examples: &[String]) -> Vec<Written> {
    let filled = || examples.iter().filter(|cell| !cell.is_empty());
    let numbers: Option<Vec<f64>> = filled().map(|cell| cell.parse().ok()).collect();
    let levels: &[f64] = match numbers {
        Some(numbers) if numbers.iter().all(|value| value.fract() == 0.0) => {
            &[1.0, 2.0, 3.0, 4.0, 5.0]
        }
        Some(_) => &[0.5],
        None => &[],
    };
    let words = filled().cloned().map(Written::Yes);
    words.chain([Written::Filled]).chain(levels.iter().copied().map(Written::AtLeast)).collect()
}

fn is_of_one_label(written: &Written) -> bool {
    matches!(written, Written::Yes(_) | Written::Filled | Written::AtLeast(_))
}

fn words_for(written: &Written) -> String {
    match written {
        Written::TagsBetween(gap) if gap.is_empty() => say!(own_files::one_tag_cell).into(),
        Written::TagsBetween(gap) => match all_gaps().iter().find(|(known, _)| known == gap) {
            Some((_, name)) => (*name).into(),
            None => say!(own_files::parted_by_gap, gap),
        },
        Written::TagsAt(path) => say!(own_files::under_path, path = path.join(" › ")),
        Written::TagsWhere { at, flag } => {
            say!(own_files::under_path_if_flag, path = at.join(" › "), flag)
        }
        Written::TagsBetweenAny(_) => say!(own_files::parted_by_commas_or).into(),
        Written::Filled => say!(own_files::any_entry_means_yes).into(),
        Written::Letters => say!(own_files::letter_each_tag).into(),
        Written::Bitmask => say!(own_files::sum_1_2_4).into(),
        Written::AtLeast(least) => say!(own_files::least_or_more_means, least),
        Written::Digits => say!(own_files::digit_each_label).into(),
        Written::Yes(word) => say!(own_files::word_means_yes, word),
    }
}

/// `output` heads the scores or answers, if the items have any.
pub fn first_items(items: &[ItemPreview], output: Option<&'static str>) -> Html {
    let row = |ItemPreview { title, labels, output: given }: &ItemPreview| {
        let labels = match labels.as_deref() {
            None => say!(own_files::not_known).into(),
            Some([]) => say!(common::no_labels).into(),
            Some(names) => names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" "),
        };
        let cells =
            [Cell::text(labels)].into_iter().chain(output.map(|_| Cell::text(given.join(" · "))));
        Row::new(Cell::text(title.clone()), cells)
    };
    let table = Table::new(say!(own_files::first_items))
        .head(
            [say!(common::item), say!(own_files::its_labels)]
                .into_iter()
                .chain(output)
                .map(Cell::text),
        )
        .body(items.iter().map(row));
    html! {
        if !items.is_empty() {
            <div class="first-items">
                <h3>{ say!(own_files::first_items_as_they) }</h3>
                { table.in_box("long-table", say!(own_files::the_first_items)) }
            </div>
        }
    }
}

async fn reading_in(file: &File) -> Result<Reading, String> {
    let text = if file.size() > LARGEST_READING {
        None
    } else {
        JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string())
    };
    Reading::from_json(&text.unwrap_or_default()).map_err(|error| {
        say!(own_files::cannot_use_file_cause, file = file.name(), cause = error.in_words())
    })
}

/// `whole` gives the reading with all its guesses filled in.
#[autoprops]
#[component]
pub fn ReadingFile(whole: &Callback<(), Reading>, on_change: &OnChange) -> Html {
    let problem = use_state(|| None);
    let take = change(on_change, |reading, mut other: Reading| {
        other.files.resize(
            reading.files.len(),
            other.files.first().map(|first| first.for_another_file()).unwrap_or_default(),
        );
        *reading = other;
    });
    let (report, forget, whole) =
        (problem.setter(), take.reform(|_| Reading::default()), whole.clone());
    let open = Callback::from(move |files: Vec<File>| {
        let (report, take) = (report.clone(), take.clone());
        spawn_local(async move {
            let Some(file) = files.first() else { return };
            report.set(reading_in(file).await.map(|reading| take.emit(reading)).err());
        });
    });
    html! {
        <>
            <div class="tools">
                <button
                    type="button"
                    onclick={move |_| download("reading.json", &whole.emit(()).to_json()).unwrap_or_default()}
                >
                    { say!(own_files::save_this_reading) }
                </button>
                { file_button(say!(own_files::open_a_saved_reading), say!(own_files::files_same_shape), open) }
                <button type="button" onclick={forget}>{ say!(own_files::guess_everything_again) }</button>
            </div>
            if let Some(problem) = &*problem { <p class="banner error" role="alert">{ problem }</p> }
        </>
    }
}
