//! A list of the page's charts and tables, each with its formats.

use yew::prelude::*;

use crate::browser::find;
use crate::export::pictures::{self, Picture};
use crate::table;

type Save = Box<dyn Fn() -> Option<()>>;

#[component]
pub fn Downloads() -> Html {
    let has_failed = use_state_eq(|| false);
    let item = |title: &str, formats: Vec<(&str, Save)>| {
        let button = |(name, save): (&str, Save)| {
            let has_failed = has_failed.setter();
            let onclick = move |_| has_failed.set(save().is_none());
            html! {
                <button type="button" aria-label={say!(frame::title_as_format, title, format = name)} {onclick}>
                    { name }
                </button>
            }
        };
        html! { <li><span>{ title }</span>{ for formats.into_iter().map(button) }</li> }
    };

    let charts = pictures::canvases().into_iter().filter_map(|canvas| {
        let saving = |save: fn(&Picture) -> Option<()>| -> Save {
            let canvas = canvas.clone();
            Box::new(move || save(&pictures::of_canvas(&canvas)?))
        };
        let formats =
            vec![("SVG", saving(Picture::save_as_svg)), ("PNG", saving(Picture::save_as_png))];
        Some(item(&pictures::of_canvas(&canvas)?.title, formats))
    });
    let tables = table::on_screen().into_iter().filter_map(|latest| {
        Some(item(&latest()?.name, vec![("CSV", Box::new(move || latest()?.save()))]))
    });
    let items: Vec<Html> = charts.chain(tables).collect();
    html! {
        <>
            if find("main[aria-busy=true]").is_some() {
                <p class="banner">{ say!(frame::results_still_coming_file) }</p>
            }
            if *has_failed {
                <p class="banner error" role="alert">{ say!(frame::left_page_close_list) }</p>
            }
            if items.is_empty() {
                <p class="missing">{ say!(frame::page_no_chart_or) }</p>
            } else {
                <ul class="downloads">{ for items }</ul>
            }
            if find("main .fold[aria-expanded=false]").is_some() {
                <p class="hint">{ say!(frame::open_folded_section_page) }</p>
            }
        </>
    }
}
