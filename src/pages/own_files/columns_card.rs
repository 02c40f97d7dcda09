//! How the open files were understood, and the means to change it.

use multilabel::corpus::{ColumnPreview, Refusal};
use multilabel::formats::{Reading, Role};
use tasks::Inspection;
use web_sys::HtmlInputElement;

use super::files::Choice;
use crate::pages::prelude::*;
use crate::pages::reading::{
    ColumnGrid, OnChange, ReadingFile, TITLE, change, first_items, labelled_column, layout_controls,
};

/// The reading with every guess filled in, so that other files are read just as these were.
fn whole(mut reading: Reading, Inspection { preview, glimpses, .. }: &Inspection) -> Reading {
    reading
        .files
        .iter_mut()
        .zip(glimpses)
        .for_each(|(handling, glimpse)| handling.layout = glimpse.layout.clone());
    reading
        .choices
        .roles
        .extend(preview.columns.iter().map(|column| (column.key.clone(), column.role)));
    reading
}

/// The roles that make so many columns at one end the labels, and no others.
fn labels_at_end(columns: &[ColumnPreview], count: usize, is_last: bool) -> Vec<(String, Role)> {
    let role = |(index, column): (usize, &ColumnPreview)| {
        let is_label = if is_last { index + count >= columns.len() } else { index < count };
        let is_numeric =
            column.examples.iter().all(|value| value.is_empty() || value.parse::<f64>().is_ok());
        let feature = if is_numeric { Role::Number } else { Role::Category };
        (is_label || column.role.gives_labels())
            .then(|| (column.key.clone(), if is_label { Role::Label } else { feature }))
    };
    columns.iter().enumerate().filter_map(role).collect()
}

#[autoprops]
#[component]
pub fn ColumnsCard(
    choice: &Choice,
    inspection: &Rc<Inspection>,
    choose: &Callback<Choice>,
) -> Html {
    let (preview, reading, count_input) = (&inspection.preview, &choice.reading, use_node_ref());
    let before = choice.clone();
    let on_change: OnChange = choose.reform(move |edit: Box<dyn FnOnce(&mut Reading)>| {
        before.edited(|choice| edit(&mut choice.reading))
    });

    let at_end = |name: &'static str, is_last: bool| {
        let (input, inspection) = (count_input.clone(), inspection.clone());
        let take = change(&on_change, |reading, roles: Vec<_>| reading.choices.roles.extend(roles));
        let onclick = move |_| {
            let count = input
                .cast::<HtmlInputElement>()
                .filter(|input| input.report_validity())
                .map(|input| input.value_as_number() as usize);
            count.into_iter().for_each(|count| {
                take.emit(labels_at_end(&inspection.preview.columns, count, is_last))
            });
        };
        html! { <button type="button" {onclick}>{ name }</button> }
    };
    let (shown, told, on_column) = (inspection.clone(), reading.clone(), on_change.clone());
    let column = move |place: usize| {
        labelled_column(&shown.preview.columns[place], &told, usize::MAX, &on_column)
    };
    let (shown, told) = (inspection.clone(), reading.clone());
    let files = preview.files.iter().zip(&inspection.glimpses).enumerate();
    html! {
        <Card name="columns" title={TITLE} class="file-reading" is_folded={inspection.summary.is_ok()}>
            if matches!(inspection.summary, Err(Refusal::Fault(_))) {
                { super::remarks::view(choice, inspection, choose) }
            }
            { for files.map(|(place, (file, glimpse))| layout_controls(&file.name, glimpse, !preview.columns.is_empty(), (reading, place), &on_change)) }
            if !preview.columns.is_empty() {
                <div class="read-and-meant">
                    <ColumnGrid name="Columns" count={preview.columns.len()} {column} />
                    { first_items(&preview.items, None) }
                </div>
                <div class="tools">
                    <label>
                        { "Take " }
                        <input
                            ref={count_input.clone()}
                            type="number"
                            min="1"
                            max={preview.columns.len().to_string()}
                            required=true
                            aria-label="Number of label columns"
                        />
                        { " columns for the labels:" }
                    </label>
                    { at_end("the first", false) }
                    { at_end("the last", true) }
                </div>
            }
            <ReadingFile whole={move |()| whole(told.clone(), &shown)} {on_change} />
        </Card>
    }
}
