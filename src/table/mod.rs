//! A table as one value, which draws itself and writes its own CSV.

mod cell;
mod csv;
mod latex;
mod view;

pub use latex::tabular;

use std::rc::Rc;

use yew::prelude::*;

pub use cell::{Annex, Cell};
pub use view::{on_screen, use_download};

/// Names with their values, for an element.
#[derive(Default)]
struct Attributes(Vec<(&'static str, AttrValue)>);

macro_rules! attribute_setters {
    () => {
        pub fn attribute(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
            self.attributes.0.push((name, value.into()));
            self
        }

        pub fn class(self, class: &'static str) -> Self {
            self.attribute("class", class)
        }
    };
}
use attribute_setters;

pub struct Table {
    /// For screen readers, the list of downloads and the file.
    pub name: AttrValue,
    attributes: Attributes,
    /// The head first, if there is one.
    sections: Vec<Section>,
    /// The file's name and text, if it holds more than the table shows.
    whole: Option<Rc<dyn Fn() -> (String, String)>>,
}

struct Section {
    tag: &'static str,
    class: Option<&'static str>,
    rows: Vec<Row>,
}

pub struct Row {
    cells: Vec<Cell>,
    attributes: Attributes,
    key: Option<AttrValue>,
    is_saved: bool,
}

impl Row {
    /// Its first cell heads it.
    pub fn new(first: Cell, others: impl IntoIterator<Item = Cell>) -> Self {
        Self::plain([first.heading("row")].into_iter().chain(others).collect())
    }

    pub fn plain(cells: Vec<Cell>) -> Self {
        Self { cells, attributes: Attributes::default(), key: None, is_saved: true }
    }

    attribute_setters!();

    pub fn class_if(self, applies: bool, class: &'static str) -> Self {
        if applies { self.class(class) } else { self }
    }

    /// So that its controls keep their state while rows come and go.
    pub fn key(self, key: impl Into<AttrValue>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// It is left out of the file.
    pub fn only_shown(self) -> Self {
        Self { is_saved: false, ..self }
    }
}

impl Table {
    pub fn new(name: impl Into<AttrValue>) -> Self {
        Self {
            name: name.into(),
            attributes: Attributes::default(),
            sections: Vec::new(),
            whole: None,
        }
    }

    attribute_setters!();

    /// Headings that are plain text.
    pub fn columns<const N: usize>(self, names: [&'static str; N]) -> Self {
        self.head(names.map(Cell::text))
    }

    /// The headings of its columns.
    pub fn head(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.head_rows(vec![Row::plain(
            cells.into_iter().map(|cell| cell.heading("col")).collect(),
        )])
    }

    pub fn head_rows(self, rows: Vec<Row>) -> Self {
        self.section("thead", None, rows)
    }

    /// It may have several.
    pub fn body(self, rows: impl IntoIterator<Item = Row>) -> Self {
        self.section("tbody", None, rows.into_iter().collect())
    }

    pub fn body_of_class(self, class: Option<&'static str>, rows: Vec<Row>) -> Self {
        self.section("tbody", class, rows)
    }

    pub fn foot(self, row: Row) -> Self {
        self.section("tfoot", None, vec![row])
    }

    fn section(mut self, tag: &'static str, class: Option<&'static str>, rows: Vec<Row>) -> Self {
        self.sections.push(Section { tag, class, rows });
        self
    }

    /// For a table that shows only part of its data. `write` gives the file's title and text.
    pub fn saved_as(self, write: impl Fn() -> (String, String) + 'static) -> Self {
        Self { whole: Some(Rc::new(write)), ..self }
    }

    /// A button that saves what [`Table::saved_as`] writes.
    pub fn button(&self, text: &'static str) -> Html {
        let write = self.whole.clone();
        let onclick = move |_| {
            write
                .as_ref()
                .map(|write| write())
                .and_then(|(title, text)| crate::export::download_csv(&title, &text));
        };
        html! { <button type="button" {onclick}>{ text }</button> }
    }

    pub fn save(&self) -> Option<()> {
        let (title, text) = self
            .whole
            .as_ref()
            .map_or_else(|| (self.name.to_string(), self.to_csv()), |write| write());
        crate::export::download_csv(&title, &text)
    }
}
