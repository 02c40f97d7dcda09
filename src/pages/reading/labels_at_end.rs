//! Makes many columns labels at once.

use multilabel::corpus::ColumnPreview;
use multilabel::formats::Role;
use web_sys::HtmlInputElement;

use super::{OnChange, change};
use crate::pages::prelude::*;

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
pub fn LabelsAtEnd(columns: &Rc<[ColumnPreview]>, on_change: &OnChange) -> Html {
    let count_input = use_node_ref();
    let at_end = |name: &'static str, is_last: bool| {
        let (input, columns) = (count_input.clone(), columns.clone());
        let take = change(on_change, |reading, roles: Vec<_>| reading.choices.roles.extend(roles));
        let onclick = move |_| {
            if let Some(input) =
                input.cast::<HtmlInputElement>().filter(|input| input.report_validity())
            {
                take.emit(labels_at_end(&columns, input.value_as_number() as usize, is_last));
            }
        };
        html! { <button type="button" {onclick}>{ name }</button> }
    };
    html! {
        <div class="tools">
            <label>
                { rich!(own_files::take_number_columns_labels, number = html! { <input ref={count_input.clone()} type="number" min="1" max={columns.len().to_string()} required=true aria-label={say!(own_files::number_of_label_columns)} /> }) }
            </label>
            { at_end(say!(own_files::the_first), false) }
            { at_end(say!(own_files::the_last), true) }
        </div>
    }
}
