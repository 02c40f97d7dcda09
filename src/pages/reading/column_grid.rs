//! A file's first rows, with what each column is taken for above it.

use crate::pages::prelude::*;

const PAGE: usize = 20;

pub struct GridColumn {
    pub name: String,
    pub cells: Vec<String>,
    /// Whether it holds labels, scores or answers.
    pub is_marked: bool,
    pub controls: Html,
}

/// `column` gives each of so many columns, of which only those on screen are made.
#[autoprops]
#[component]
pub fn ColumnGrid(name: &AttrValue, count: usize, column: &Callback<usize, GridColumn>) -> Html {
    let wanted = use_state(|| 0);
    let last_page = count.saturating_sub(1) / PAGE * PAGE;
    let first = last_page.min(*wanted);
    let end = count.min(first + PAGE);
    let columns: Vec<GridColumn> = (first..end).map(|place| column.emit(place)).collect();
    let marked = |column: &GridColumn| column.is_marked.then_some("marked");
    let turn = |name: &'static str, to: Option<usize>| {
        let wanted = wanted.setter();
        html! {
            <button
                type="button"
                aria-disabled={to.is_none().to_string()}
                onclick={move |_| to.into_iter().for_each(|to| wanted.set(to))}
            >
                { name }
            </button>
        }
    };
    html! {
        if count > 0 {
            <div class="column-grid">
                <div
                    class="long-table whole"
                    tabindex="0"
                    role="region"
                    aria-label={say!(own_files::first_rows_grid, grid = lower_first(name))}
                >
                    <table aria-label={name}>
                        <thead>
                            <tr>
                                for (number, column) in (first + 1..).zip(&columns) {
                                    <th scope="col" class={marked(column)}>
                                        <div class="name" title={column.name.clone()}>
                                            if column.name != format!("column {number}") {
                                                <span class="hint">{ number }{ " " }</span>
                                            }
                                            <bdi>
                                                { &column.name }
                                            </bdi>
                                        </div>
                                        { column.controls.clone() }
                                    </th>
                                }
                            </tr>
                        </thead>
                        <tbody>
                            for row in 0..columns.iter().map(|column| column.cells.len()).max().unwrap_or(0) {
                                <tr>
                                    for column in &columns {
                                        <td class={marked(column)}><bdi>{ column.cells.get(row) }</bdi></td>
                                    }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
                if count > PAGE {
                    <div class="tools">
                        <span>{ say!(own_files::columns_first_end_count, first = first + 1, end, count) }</span>
                        { turn(say!(common::previous), first.checked_sub(PAGE)) }
                        { turn(say!(common::next), (first < last_page).then_some(end)) }
                        { turn(say!(own_files::last), (first < last_page).then_some(last_page)) }
                    </div>
                }
            </div>
        }
    }
}
