//! How each column was understood, and the means to change it.

use multilabel::corpus::{ColumnPreview, Refusal};
use multilabel::formats::Role;
use tasks::Inspection;
use web_sys::HtmlInputElement;

use super::files::Choice;
use crate::export::csv_line;
use crate::pages::prelude::*;
use crate::table::Annex;

const PAGE: usize = 50;
const HEADINGS: [&str; 4] = ["Column", "Taken for", "Missing", "First values"];
const ROLES: [(Role, &str, &str); 9] = [
    (Role::Label, "Label", "label"),
    (Role::Tags, "List of tags", "list of tags"),
    (Role::Number, "Number", "number"),
    (Role::Category, "Category", "category"),
    (Role::Text, "Text", "text"),
    (Role::Ignored, "Left out", "left out"),
    (Role::Item, "Item, on several lines", "item"),
    (Role::Person, "Person who answered", "person"),
    (Role::Applies, "Whether the tag applies", "verdict"),
];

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

fn with_roles(choice: &Choice, changes: impl IntoIterator<Item = (String, Role)>) -> Choice {
    choice.edited(|choice| choice.choices.roles.extend(changes))
}

#[autoprops]
#[component]
pub fn ColumnsCard(
    choice: &Choice,
    inspection: &Rc<Inspection>,
    choose: &Callback<Choice>,
) -> Html {
    let columns = &inspection.preview.columns;
    let first = use_state(|| 0);

    let has_fault = matches!(inspection.summary, Err(Refusal::Fault(_)));

    let count_input = use_node_ref();

    let count = |&(role, _, name): &(Role, &str, &str)| {
        let count = columns.iter().filter(|column| column.role == role).count();
        (count > 0).then(|| format!("{name}: {count}"))
    };
    let row = |(index, column): (usize, &ColumnPreview)| {
        let (choice, key) = (choice.clone(), column.key.clone());
        let on_pick = choose
            .reform(move |picked: usize| with_roles(&choice, [(key.clone(), ROLES[picked].0)]));
        let options = ROLES.map(|(_, name, _)| name.into()).to_vec();
        let chosen = ROLES.iter().position(|&(role, ..)| role == column.role).unwrap_or(0);
        let number = (index + 1).to_string();
        let name = Cell::text(column.name.clone())
            .after(html! { <span class="hint">{ &number }{ " " }</span> })
            .annex(Annex::Note, Cell::figure(number))
            .attribute("title", column.name.clone());
        let role = Cell::text(name_of(column.role))
            .shown_as(html! { <Picker name={format!("Role of {}", column.name)} {options} {chosen} {on_pick} /> });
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
        .class_if(column.role.gives_labels(), "is-label")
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
                    (true, _) => Some((column.key.clone(), Role::Label)),
                    (false, Role::Label | Role::Tags) => Some((
                        column.key.clone(),
                        if is_numeric { Role::Number } else { Role::Category },
                    )),
                    _ => None,
                }
            };
            choose.emit(with_roles(&choice, columns.iter().enumerate().filter_map(change)));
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
        <Card name="columns" title="Check or change the columns" class="columns" is_folded={!has_fault}>
            <p class="hint">
                { format!("They are taken for this: {}.", ROLES.iter().filter_map(count).collect::<Vec<_>>().join(", ")) }
            </p>
            if has_fault { { super::remarks::view(choice, inspection, choose) } }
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
        </Card>
    }
}
