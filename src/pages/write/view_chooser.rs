//! Chooses a view's page, and the cards and controls that it shows.

use web_sys::HtmlSelectElement;

use super::views::Viewed;
use crate::pages::prelude::*;
use crate::routing::use_routes;
use crate::settings::{Framing, Link, VIEWED_PAGES};

/// Most cards' names in a link say enough.

#[autoprops]
#[component]
pub fn ViewChooser(
    view: &Link,
    on_page: &Callback<Link>,
    /// Takes the value of `show`.
    on_show: &Callback<String>,
) -> Html {
    let (viewed, shown) = (Viewed::of(view), Framing::of(view).0.show);
    let checkbox = |(name, label): (&str, &str)| {
        let checked = shown.iter().any(|known| known == name);
        let others = shown.iter().map(String::as_str).filter(|known| *known != name);
        let show = others.chain((!checked).then_some(name)).collect::<Vec<_>>().join(",");
        html! {
            <label class="check">
                <input type="checkbox" {checked} onchange={on_show.reform(move |_| show.clone())} />
                { label }
            </label>
        }
    };
    let onchange = on_page.reform(|event: Event| {
        Link::parse(&event.target_unchecked_into::<HtmlSelectElement>().value())
    });
    let routes = use_routes();
    let page = use_value(view.page_and_path().0.into());
    html! {
        <>
            <select ref={page} aria-label={say!(write::page)} {onchange}>
                for page in VIEWED_PAGES {
                    <option value={page}>{ routes.of(&Link::parse(page)).name.text() }</option>
                }
            </select>
            <details>
                <summary>{ say!(write::cards_and_controls) }</summary>
                <fieldset>
                    <legend>
                        { and_space(say!(write::cards)) }
                        <span class="hint">{ say!(write::with_none_ticked_step) }</span>
                    </legend>
                    { for viewed.cards.split(' ').map(|card| checkbox((card, words::cards::of(card).name()))) }
                </fieldset>
                <fieldset>
                    <legend>
                        { and_space(say!(write::controls)) }
                        <span class="hint">{ say!(write::setting_keeps_value_when) }</span>
                    </legend>
                    { for viewed.keys.iter().filter_map(|&(key, label)| Some(checkbox((key, label?)))) }
                </fieldset>
            </details>
        </>
    }
}
