//! How files are read, shown beside the means to correct it. The Data, Text and Decisions pages share this.

mod cell_meanings;
mod column_grid;
mod label_range;
mod labelled_column;
mod layout_controls;
mod proposals;
mod text_choice;

use multilabel::corpus::ItemPreview;
use multilabel::formats::{Reading, Written};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

pub use self::cell_meanings::cell_meanings;
pub use self::column_grid::{ColumnGrid, GridColumn};
pub use self::label_range::{LabelRange, role_as_feature};
pub use self::labelled_column::labelled_column;
pub use self::layout_controls::layout_controls;
pub use self::proposals::proposals;
use crate::browser::{after_paint, find, focus, scroll_by};
use crate::export::download;
use crate::pages::prelude::*;

/// A reading of 20,000 columns takes under a tenth of this.
const LARGEST_READING: f64 = 10e6;
/// In pixels, between a refusal and the grid under it.
const ROOM_ABOVE: f64 = 16.0;
/// Where a correction is likeliest to start: the control that takes the focus, and what is scrolled to the top.
const FIRST_STEPS: [(&str, &str); 4] = [
    (".cell-meanings .open button", ".read-and-meant"),
    (".proposals button", ".file-reading"),
    (".file-reading .marked select", ".file-reading"),
    (".file-reading select", ".file-reading"),
];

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

/// Scrolls the grid to under the refusal, and gives the control at which a correction would start.
fn show_grid() -> Option<&'static str> {
    let (control, top) = FIRST_STEPS.into_iter().find(|(control, _)| find(control).is_some())?;
    let [grid, refusal] = [top, ".problems"].map(|own| Some(find(own)?.get_bounding_client_rect()));
    scroll_by(grid?.top() - refusal?.height() - ROOM_ABOVE);
    Some(control)
}

/// The way from a refusal to the grid, which may be out of sight.
#[autoprops]
#[component]
pub fn WayToGrid(
    /// Whether the grid is the only next step, so that the page goes there unasked.
    #[prop_or_default]
    goes_at_once: bool,
) -> Html {
    // Whoever is correcting a reading must not lose their place.
    use_effect_with(goes_at_once, |&goes| {
        if goes && find(".file-reading:focus-within").is_none() {
            after_paint(|| _ = show_grid());
        }
    });
    let onclick = |_| show_grid().into_iter().for_each(focus);
    html! { <button type="button" {onclick}>{ say!(own_files::point_at_the_columns) }</button> }
}

/// For so many files, with the language's region, which decides between encodings that fit a short text equally well.
pub fn in_own_region(mut reading: Reading, files: usize) -> Reading {
    reading.files.resize(files.max(reading.files.len()), Default::default());
    for handling in &mut reading.files {
        handling.region.get_or_insert_with(|| say!(language::region).into());
    }
    reading
}

/// How the column of this key is said to be written.
fn written_in<'a>(reading: &'a Reading, key: &str) -> Option<&'a Written> {
    reading.files.first()?.layout.cells.get(key)
}

/// Says so for the first so many files, or leaves it to be guessed.
fn write(reading: &mut Reading, files: usize, key: &str, written: Option<Written>) {
    for handling in reading.files.iter_mut().take(files) {
        handling.layout.cells.remove(key);
        handling.layout.cells.extend(written.clone().map(|written| (key.into(), written)));
    }
}

/// `output` heads the scores or answers, if the items have any.
pub fn first_items(items: &[ItemPreview], output: Option<&'static str>) -> Html {
    let row = |(number, ItemPreview { title, labels, output: given }): (usize, &ItemPreview)| {
        let labels = match labels.as_deref() {
            None => say!(own_files::not_known).into(),
            Some([]) => say!(common::no_labels).into(),
            Some(names) => names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(" "),
        };
        let cells =
            [Cell::text(labels)].into_iter().chain(output.map(|_| Cell::text(given.join(" · "))));
        let title = title.clone().unwrap_or_else(|| say!(common::item_number, number));
        Row::new(Cell::text(title), cells)
    };
    let table = Table::new(say!(own_files::first_items))
        .head(
            [say!(common::item), say!(own_files::its_labels)]
                .into_iter()
                .chain(output)
                .map(Cell::text),
        )
        .body((1..).zip(items).map(row));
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
