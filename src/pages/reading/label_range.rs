//! Makes many columns labels at once.

use multilabel::corpus::ColumnPreview;
use multilabel::formats::Role;
use web_sys::HtmlInputElement;

use super::{OnChange, change, write};
use crate::pages::prelude::*;

/// What a column is once it holds no labels.
pub fn role_as_feature(column: &ColumnPreview) -> Role {
    let is_number =
        |value: &String| value.is_empty() || value.replace(',', ".").parse::<f64>().is_ok();
    if column.examples.iter().all(is_number) { Role::Number } else { Role::Category }
}

/// The roles that make these columns the labels, and no others. They are counted from 1, as in the grid.
fn roles_for(columns: &[ColumnPreview], [one, other]: [usize; 2]) -> Vec<(String, Role)> {
    let role = |(index, column): (usize, &ColumnPreview)| {
        let is_label = (one.min(other)..=one.max(other)).contains(&(index + 1));
        (is_label || column.role.gives_labels()).then(|| {
            (column.key.clone(), if is_label { Role::Label } else { role_as_feature(column) })
        })
    };
    columns.iter().enumerate().filter_map(role).collect()
}

/// What is said here holds for the first so many `files` of the reading.
#[autoprops]
#[component]
pub fn LabelRange(columns: &Rc<[ColumnPreview]>, files: usize, on_change: &OnChange) -> Html {
    let inputs = [use_node_ref(), use_node_ref()];
    let shown = columns.clone();
    let take = change(on_change, move |reading, roles: Vec<(String, Role)>| {
        reading.choices.roles.extend(roles);
        // How a column was written for one role would spoil it for another.
        for ColumnPreview { key, role, .. } in shown.iter() {
            if reading.choices.roles.get(key).is_some_and(|new| new != role) {
                write(reading, files, key, None);
            }
        }
    });
    let (fields, all) = (inputs.clone(), columns.clone());
    let apply = Callback::from(move |()| {
        let number = |input: &NodeRef| {
            let input = input.cast::<HtmlInputElement>().filter(|input| input.report_validity())?;
            Some(input.value().parse().unwrap_or(all.len()))
        };
        if let [Some(first), Some(last)] = fields.each_ref().map(number) {
            take.emit(roles_for(&all, [first, last]));
        }
    });
    let on_enter = apply.clone();
    let on_key = Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_enter.emit(());
        }
    });
    // The second field may stay empty, and then stands for the last column.
    let field = |end: usize, name: &'static str| {
        html! {
            <input
                ref={inputs[end].clone()}
                type="number"
                min="1"
                max={columns.len().to_string()}
                required={end == 0}
                placeholder={(end == 1).then(|| columns.len().to_string())}
                aria-label={name}
                onkeydown={on_key.clone()}
            />
        }
    };
    let first = field(0, say!(own_files::first_label_column));
    let last = field(1, say!(own_files::last_label_column));
    html! {
        <div class="tools">
            <span>{ rich!(own_files::columns_first_to_last, first, last) }</span>
            <button type="button" onclick={apply.reform(drop)}>{ say!(own_files::are_the_labels) }</button>
        </div>
    }
}
