//! The open files, and what each is for.

use multilabel::formats::{OpenFile, Use};
use tasks::Inspection;

use super::dropping::file_input;
use super::files::{Choice, Intake};
use super::opening::Actions;
use crate::browser::focus;
use crate::keeping::{KeepOnDevice, Shelf};
use crate::pages::prelude::*;

const USES: [(Use, &str); 4] = [
    (Use::Training, "Training"),
    (Use::Test, "Test"),
    (Use::Predict, "To predict"),
    (Use::Labels, "Labels for another file"),
];

#[autoprops]
#[component]
pub fn FilesCard(choice: &Choice, inspection: &Rc<Inspection>, actions: &Actions) -> Html {
    let item = |(index, OpenFile { name, used_for, rows, worksheets, .. }): (usize, &OpenFile)| {
        let worksheet =
            worksheets.clone().filter(|(names, _)| names.len() > 1).map(|(names, chosen)| {
                let (choice, options) = (
                    choice.clone(),
                    names.iter().cloned().map(AttrValue::from).collect::<Vec<_>>(),
                );
                let on_pick = actions.choose.reform(move |picked: usize| {
                    choice.edited(|choice| {
                        choice.reading.files[index].worksheet = names.get(picked).cloned()
                    })
                });
                html! { <Picker name={format!("Sheet of {name}")} {options} {chosen} {on_pick} /> }
            });
        let (choice, chosen) =
            (choice.clone(), USES.iter().position(|(known, _)| known == used_for));
        let on_pick = actions.choose.reform(move |picked: usize| {
            choice.edited(|choice| choice.reading.files[index].used_for = Some(USES[picked].0))
        });
        let remove = actions.remove.reform(move |_| {
            focus(".stage");
            index
        });
        let unit = if chosen.is_some() { "row" } else { "label" };
        html! {
            <li>
                <span class="file-name">
                    <b>{ name }</b>
                    <span class="hint" hidden={*rows == 0}>
                        { format!(" {rows} {unit}{}", if *rows == 1 { "" } else { "s" }) }
                    </span>
                </span>
                { worksheet }
                if let Some(chosen) = chosen {
                    <Picker
                        name={format!("Role of {name}")}
                        options={USES.map(|(_, name)| name.into()).to_vec()}
                        {chosen}
                        {on_pick}
                    />
                } else {
                    <span class="hint">{ "Names the labels" }</span>
                }
                <button type="button" aria-label={format!("Remove {name}")} onclick={remove}>{ "Remove" }</button>
            </li>
        }
    };
    html! {
        <Card name="sources" title="Open files" class="open-files">
            <ul>{ for inspection.preview.files.iter().enumerate().map(item) }</ul>
            { file_input(Intake::Add, &actions.open) }
            if choice.files.set.is_none() { <KeepOnDevice shelf={Shelf::Data} version={choice.files.id} /> }
        </Card>
    }
}
