//! One card's files, and a frame that shows it alone.

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::downloads::Downloads;
use super::embed::Embed;
use super::share::cautions;
use crate::browser::find;
use crate::settings::{Link, current_link};
use crate::widgets::Dialog;

#[autoprops]
#[component]
pub fn CardTools(
    /// Its name in a link.
    card: &String,
    place: &Option<Element>,
    on_close: &Callback<()>,
) -> Html {
    let of_lesson = find("[data-view]").and_then(|lesson| lesson.get_attribute("data-view"));
    let link = of_lesson
        .map_or_else(current_link, |view| current_link().out_of_lesson(Link::parse(&view)));
    html! {
        <Dialog title="Save or embed" {on_close}>
            <Downloads within={place.clone()} />
            { cautions() }
            <Embed link={link.without("present").without("hide").with("show", card)} card={place.clone()} />
        </Dialog>
    }
}
