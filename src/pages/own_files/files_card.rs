//! The open files, and what each is for.

use multilabel::formats::{OpenFile, Use};
use tasks::Inspection;

use super::dropping::file_input;
use super::files::{Choice, Intake};
use super::opening::Actions;
use crate::browser::focus;
use crate::keeping::{KeepOnDevice, Shelf};
use crate::pages::prelude::*;

fn uses() -> [(Use, &'static str); 4] {
    [
        (Use::Training, say!(own_files::training)),
        (Use::Test, say!(own_files::test)),
        (Use::Predict, say!(own_files::to_predict)),
        (Use::Labels, say!(own_files::labels_for_another_file)),
    ]
}

#[autoprops]
#[component]
pub fn FilesCard(choice: &Choice, inspection: &Rc<Inspection>, actions: &Actions) -> Html {
    let item = |(index, OpenFile { name, used_for, rows, worksheets, .. }): (usize, &OpenFile)| {
        let worksheet = worksheets.clone().filter(|(names, _)| names.len() > 1).map(|(names, chosen)| {
            let (choice, options) = (choice.clone(), names.iter().cloned().map(AttrValue::from).collect::<Vec<_>>());
            let on_pick = actions.choose.reform(move |picked: usize| {
                choice.edited(|choice| choice.reading.files[index].worksheet = names.get(picked).cloned())
            });
            html! { <Picker name={say!(own_files::sheet_of_name, name)} {options} {chosen} {on_pick} /> }
        });
        let (choice, chosen) =
            (choice.clone(), uses().iter().position(|(known, _)| known == used_for));
        let on_pick = actions.choose.reform(move |picked: usize| {
            choice.edited(|choice| choice.reading.files[index].used_for = Some(uses()[picked].0))
        });
        let remove = actions.remove.reform(move |_| {
            focus(".stage");
            index
        });
        let size = if chosen.is_some() {
            say!(own_files::count_of_rows, count = *rows)
        } else {
            say!(common::count_of_labels, count = *rows)
        };
        html! {
            <li>
                <span class="file-name">
                    <b>{ name }</b>
                    <span class="hint" hidden={*rows == 0}>{ spaced(size) }</span>
                </span>
                { worksheet }
                if let Some(chosen) = chosen {
                    <Picker
                        name={say!(own_files::role_of_name, name)}
                        options={uses().map(|(_, name)| name.into()).to_vec()}
                        {chosen}
                        {on_pick}
                    />
                } else {
                    <span class="hint">{ say!(own_files::names_the_labels) }</span>
                }
                <button type="button" aria-label={say!(common::remove_name, name)} onclick={remove}>
                    { say!(common::remove) }
                </button>
            </li>
        }
    };
    html! {
        <Card name="sources" title={say!(own_files::open_files)} class="open-files">
            <ul>{ for inspection.preview.files.iter().enumerate().map(item) }</ul>
            { file_input(Intake::Add, &actions.open) }
            if choice.files.set.is_none() { <KeepOnDevice shelf={Shelf::Data} version={choice.files.id} /> }
        </Card>
    }
}
