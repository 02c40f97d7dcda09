//! How each column was understood, and the means to change it.

use std::rc::Rc;

use multilabel::corpus::ColumnPreview;
use multilabel::formats::Role;
use tasks::Inspection;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::opening::Choice;
use crate::export::csv_line;
use crate::table::{Annex, Cell, Row, Table};
use crate::widgets::use_value;

const PAGE: usize = 50;
const HEADINGS: [&str; 4] = ["Column", "Taken for", "Missing", "First values"];
const ROLES: [(Role, &str, &str); 5] = [
    (Role::Label, "Label", "label"),
    (Role::Tags, "List of tags", "list of tags"),
    (Role::Number, "Number", "number"),
    (Role::Category, "Category", "category"),
    (Role::Ignored, "Left out", "left out"),
];

#[derive(PartialEq, Properties)]
pub struct ColumnsProps {
    pub choice: Choice,
    pub inspection: Rc<Inspection>,
    pub choose: Callback<Choice>,
}

fn name_of(role: Role) -> &'static str {
    ROLES.iter().find(|&&(known, ..)| known == role).map_or("", |(_, name, _)| name)
}

fn to_csv(columns: &[ColumnPreview]) -> String {
    let line = |column: &ColumnPreview| {
        csv_line([
            &column.name,
            name_of(column.role),
            &column.missing.to_string(),
            &column.examples.join(" · "),
        ])
    };
    csv_line(HEADINGS) + &columns.iter().map(line).collect::<String>()
}

fn with_roles(choice: &Choice, changes: &[(usize, Role)]) -> Choice {
    let mut roles: std::collections::BTreeMap<_, _> = choice.roles.iter().copied().collect();
    roles.extend(changes.iter().copied());
    Choice { roles: roles.into_iter().collect(), ..choice.clone() }
}

#[component]
pub fn ColumnsCard(ColumnsProps { choice, inspection, choose }: &ColumnsProps) -> Html {
    let columns = &inspection.preview.columns;
    let first = use_state(|| 0);
    // Once open it stays so, also when the problem that opened it has been mended.
    let is_open = use_mut_ref(|| false);
    *is_open.borrow_mut() |= inspection.summary.is_err();
    let count_input = use_node_ref();

    let count = |&(role, _, name): &(Role, &str, &str)| {
        let count = columns.iter().filter(|column| column.role == role).count();
        (count > 0).then(|| format!("{name}: {count}"))
    };
    let row = |(index, column): (usize, &ColumnPreview)| {
        let choice = choice.clone();
        let on_role = choose.reform(move |role| with_roles(&choice, &[(index, role)]));
        let number = (index + 1).to_string();
        let name = Cell::text(column.name.clone())
            .after(html! { <span class="hint">{ &number }{ " " }</span> })
            .annex(Annex::Note, Cell::figure(number))
            .attribute("title", column.name.clone());
        let role = Cell::text(name_of(column.role)).shown_as(
            html! { <RolePicker name={column.name.clone()} role={column.role} {on_role} /> },
        );
        let examples: Vec<_> = column
            .examples
            .iter()
            .map(|value| if value.is_empty() { "?" } else { value })
            .collect();
        Row::new(
            name,
            [
                role,
                Cell::figure(column.missing.to_string()),
                Cell::text(examples.join(" · ")).class("hint"),
            ],
        )
        .class_if(matches!(column.role, Role::Label | Role::Tags), "is-label")
        .key(index.to_string())
    };
    let turn = |name: &'static str, to: Option<usize>| {
        let first = first.setter();
        html! {
            <button
                type="button"
                aria-disabled={to.is_none().to_string()}
                onclick={move |_| to.into_iter().for_each(|to| first.set(to))}
            >
                { name }
            </button>
        }
    };
    let at_end = |name: &'static str, is_last: bool| {
        let (choice, inspection, input, choose) =
            (choice.clone(), inspection.clone(), count_input.clone(), choose.clone());
        let onclick = move |_| {
            let Some(input) =
                input.cast::<HtmlInputElement>().filter(|input| input.report_validity())
            else {
                return;
            };
            let (columns, count) = (&inspection.preview.columns, input.value_as_number() as usize);
            let change = |(index, column): (usize, &ColumnPreview)| {
                let is_label = if is_last { index + count >= columns.len() } else { index < count };
                let is_numeric = column
                    .examples
                    .iter()
                    .all(|value| value.is_empty() || value.parse::<f64>().is_ok());
                match (is_label, column.role) {
                    (true, _) => Some((index, Role::Label)),
                    (false, Role::Label | Role::Tags) => {
                        Some((index, if is_numeric { Role::Number } else { Role::Category }))
                    }
                    _ => None,
                }
            };
            choose.emit(with_roles(
                &choice,
                &columns.iter().enumerate().filter_map(change).collect::<Vec<_>>(),
            ));
        };
        html! { <button type="button" {onclick}>{ name }</button> }
    };
    let mut table = Table::new("Columns")
        .head(HEADINGS.map(Cell::text))
        .body(columns.iter().enumerate().skip(*first).take(PAGE).map(row));
    if columns.len() > PAGE {
        let saved = inspection.clone();
        table = table.saved_as(move || ("Columns".into(), to_csv(&saved.preview.columns)));
    }
    let (last_page, end) =
        ((columns.len().max(1) - 1) / PAGE * PAGE, (*first + PAGE).min(columns.len()));
    html! {
        <details class="card columns" open={*is_open.borrow()}>
            <summary>
                <b>{ "Columns" }</b>
                <span class="hint">
                    { format!(" {}. Check or change them", ROLES.iter().filter_map(count).collect::<Vec<_>>().join(", ")) }
                </span>
            </summary>
            <div class="tools">
                <label>
                    { "Take " }
                    <input
                        ref={count_input.clone()}
                        type="number"
                        min="1"
                        max={columns.len().to_string()}
                        required=true
                        aria-label="Number of label columns"
                    />
                    { " columns for the labels:" }
                </label>
                { at_end("the first", false) }
                { at_end("the last", true) }
                <span class="spacer" />
                if columns.len() > PAGE {
                    <>
                        { table.button("Download all") }
                        <span>{ format!("{} to {end} of {}", *first + 1, columns.len()) }</span>
                        { turn("Previous", first.checked_sub(PAGE)) }
                        { turn("Next", (*first < last_page).then_some(end)) }
                        { turn("Last", (*first < last_page).then_some(last_page)) }
                    </>
                }
            </div>
            { table.in_box("long-table", "All columns") }
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct RoleProps {
    name: AttrValue,
    role: Role,
    on_role: Callback<Role>,
}

#[component]
fn RolePicker(RoleProps { name, role, on_role }: &RoleProps) -> Html {
    let node = use_value(name_of(*role).into());
    let onchange = on_role.reform(|event: Event| {
        ROLES[(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize)
            .min(ROLES.len() - 1)]
        .0
    });
    html! {
        <select ref={node} aria-label={format!("Role of {name}")} {onchange}>
            for (_, name, _) in ROLES {
                <option value={name}>{ name }</option>
            }
        </select>
    }
}
