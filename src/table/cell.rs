use multilabel::{Estimate, LabelSet};
use yew::prelude::*;

use super::{Attributes, attribute_setters};
use crate::format::decimal;
use crate::widgets::{SetName, Term};

#[derive(Clone, Default)]
pub(super) enum Value {
    #[default]
    Empty,
    Text(AttrValue),
    /// As it is shown, perhaps with a sign or a unit.
    Figure(AttrValue),
    Exact(f64),
}

/// What may stand beside a cell's value. In a file each gets a column of its own, in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Annex {
    Regret,
    StandardError,
    Rank,
    Marks,
    Note,
}

/// What a file holds, and what the page shows for it.
#[derive(Default)]
pub struct Cell {
    pub(super) value: Value,
    pub(super) annexes: Vec<(Annex, Value)>,
    pub(super) view: Html,
    pub(super) is_heading: bool,
    pub(super) extra_columns: usize,
    pub(super) attributes: Attributes,
}

impl Cell {
    /// If it is one of our names, a file has it in English.
    pub fn text(text: impl AsRef<str>) -> Self {
        let text = text.as_ref();
        Self {
            view: text.into(),
            value: Value::Text(words::in_english(text).into()),
            ..Self::default()
        }
    }

    /// A number that has been written out already.
    pub fn figure(text: impl Into<AttrValue>) -> Self {
        let text = text.into();
        Self { view: text.clone().into(), value: Value::Figure(text), ..Self::default() }
    }

    /// The page rounds it, and the file does not.
    pub fn exact(value: f64, places: usize) -> Self {
        let view = html! { <data value={value.to_string()}>{ decimal(value, places) }</data> };
        Self { view, value: Value::Exact(value), ..Self::default() }
    }

    /// A mean and its standard error.
    pub fn estimate(Estimate { mean, error, .. }: Estimate) -> Self {
        let error = error.filter(|&error| error > 1e-12).map(|error| decimal(error, 4));
        let view = html! { <span class="error-bar">{ error.as_ref().map(|error| format!(" ± {error}")) }</span> };
        Self::exact(mean, 4)
            .and(view)
            .annex(Annex::StandardError, Self::figure(error.unwrap_or_default()))
    }

    /// Words that explain themselves.
    pub fn term(text: impl AsRef<str>, means: &'static str) -> Self {
        Self::text(text).within(|text| html! { <Term {means}>{ text }</Term> })
    }

    /// A dash if there is no such figure.
    pub fn or_dash(value: Option<f64>, places: usize) -> Self {
        value.map_or_else(|| Self::text("–"), |value| Self::figure(decimal(value, places)))
    }

    pub fn set(set: &LabelSet) -> Self {
        Self::text(set.to_string()).shown_as(html! { <SetName set={set.clone()} /> })
    }

    /// Why that many columns have no figures.
    pub fn reason(reason: impl ToString, columns: usize) -> Self {
        Self::text(reason.to_string()).class("reason").span(columns)
    }

    attribute_setters!();

    pub fn shown_as(self, view: Html) -> Self {
        Self { view, ..self }
    }

    pub fn within(mut self, wrap: impl FnOnce(Html) -> Html) -> Self {
        self.view = wrap(self.view);
        self
    }

    /// The page shows `view` after it.
    pub fn and(self, view: Html) -> Self {
        self.within(|own| html! { <>{ own }{ view }</> })
    }

    /// The page shows `view` before it.
    pub fn after(self, view: Html) -> Self {
        self.within(|own| html! { <>{ view }{ own }</> })
    }

    /// The file, and a screen reader that repeats a heading, have this shorter text. It is in English.
    pub fn saved_as(self, text: impl Into<AttrValue>) -> Self {
        let text = text.into();
        let cell = Self { value: Value::Text(text.clone()), ..self };
        if words::current_language() == "en" { cell.attribute("abbr", text) } else { cell }
    }

    /// Only the file has the value of `cell`, so the view should show it too.
    pub fn annex(mut self, annex: Annex, cell: Self) -> Self {
        self.annexes.push((annex, cell.value));
        self
    }

    pub fn span(self, columns: usize) -> Self {
        Self { extra_columns: columns - 1, ..self }.attribute("colspan", columns.to_string())
    }

    pub fn heading(self, scope: &'static str) -> Self {
        Self { is_heading: true, ..self }.attribute("scope", scope)
    }
}
