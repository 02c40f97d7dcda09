//! One folder a page, and what they share.

mod advice;
mod asking;
mod chips;
mod comparing;
mod crowd;
pub mod data;
pub mod decisions;
mod example_messages;
pub mod exercises;
pub mod experiments;
mod fetching;
mod frame;
pub mod lessons;
pub mod losses;
pub mod methods;
mod own_files;
mod page;
pub mod playground;
mod prelude;
mod python_lines;
mod reading;
mod stage;
mod terms;
pub mod text;
pub mod write;

use yew::Callback;

use crate::settings::Edit;

/// A listener for events of which only some make an edit.
fn edit_if<S: 'static, E: 'static>(
    on_edit: &Callback<Edit<S>>,
    edit: impl Fn(E) -> Option<Edit<S>> + 'static,
) -> Callback<E> {
    let on_edit = on_edit.clone();
    Callback::from(move |event| edit(event).into_iter().for_each(|edit| on_edit.emit(edit)))
}
