//! A table on the page, where the list of downloads finds it.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::{Attributes, Cell, Row, Section, Table};
use crate::browser::find_all;
use crate::settings::use_address;

type Latest = Rc<RefCell<Rc<Table>>>;

thread_local! {
    static ON_SCREEN: RefCell<Vec<(NodeRef, Latest)>> = const { RefCell::new(Vec::new()) };
}

/// In the order of the page. Each gives the table as it is by then, unless it has left.
pub fn on_screen() -> Vec<impl Fn() -> Option<Rc<Table>> + use<>> {
    let latest = |element: &Element| {
        let is_it =
            |(node, _): &&(NodeRef, Latest)| node.cast::<Element>().as_ref() == Some(element);
        ON_SCREEN.with_borrow(|all| Some(all.iter().find(is_it)?.1.borrow().clone()))
    };
    find_all("main :is(table, [data-table])")
        .into_iter()
        .map(|element| move || latest(&element))
        .collect()
}

/// Offers `table` for download. The node is that of a `table`, or of what stands for one and has `data-table`.
#[hook]
pub fn use_download(table: Rc<Table>) -> NodeRef {
    let (node, latest) = (use_node_ref(), use_mut_ref(|| table.clone()));
    latest.replace(table);
    use_effect_with(node.clone(), move |node| {
        ON_SCREEN.with_borrow_mut(|all| all.push((node.clone(), latest.clone())));
        move || {
            ON_SCREEN.with_borrow_mut(|all| all.retain(|(_, other)| !Rc::ptr_eq(other, &latest)))
        }
    });
    node
}

#[derive(Properties)]
struct ShownProps {
    table: Rc<Table>,
}

impl PartialEq for ShownProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.table, &other.table)
    }
}

fn element(
    tag: &'static str,
    attributes: &Attributes,
    children: impl IntoIterator<Item = Html>,
) -> VTag {
    let mut element = VTag::new(tag);
    attributes.0.iter().for_each(|(name, value)| element.add_attribute(name, value.clone()));
    element.add_children(children);
    element
}

#[component]
fn Shown(ShownProps { table }: &ShownProps) -> Html {
    let address = use_address();
    let markable = |tag, attributes: &Attributes, children: Vec<Html>| {
        let mut shown = element(tag, attributes, children);
        if attributes
            .0
            .iter()
            .any(|(name, id)| name.starts_with("data-") && address.framing.marks(id))
        {
            shown.add_attribute("data-marked", "");
        }
        shown
    };
    let cell = |cell: &Cell| {
        markable(
            if cell.is_heading { "th" } else { "td" },
            &cell.attributes,
            vec![cell.view.clone()],
        )
        .into()
    };
    let row = |row: &Row| {
        let mut shown = markable("tr", &row.attributes, row.cells.iter().map(cell).collect());
        shown.key = row.key.as_deref().map(Into::into);
        shown.into()
    };
    let section = |Section { tag, class, rows }: &Section| {
        let attributes = Attributes(class.iter().map(|&class| ("class", class.into())).collect());
        element(tag, &attributes, rows.iter().map(row)).into()
    };
    let mut shown = element("table", &table.attributes, table.sections.iter().map(section));
    shown.add_attribute("aria-label", table.name.clone());
    shown.node_ref = use_download(table.clone());
    shown.into()
}

impl Table {
    pub fn view(self) -> Html {
        html! { <Shown table={Rc::new(self)} /> }
    }

    /// In a box that scrolls, which `label` names.
    pub fn in_box(self, class: &'static str, label: &'static str) -> Html {
        html! { <div {class} tabindex="0" role="group" aria-label={label}>{ self.view() }</div> }
    }

    /// A chart's numbers, folded away under it.
    pub fn folded(self) -> Html {
        html! {
            <details class="as-table">
                <summary>{ say!(common::show_the_numbers) }</summary>
                { self.in_box("long-table", say!(common::the_chart_numbers)) }
            </details>
        }
    }
}
