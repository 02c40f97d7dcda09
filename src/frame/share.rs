//! The one menu for sharing and saving: a link with its QR code, a frame for another site, and files.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::copyable::Copyable;
use super::downloads::Downloads;
use super::embed::Embed;
use super::qr_code;
use crate::browser::{find, site_address, window};
use crate::settings::{Link, current_link};
use crate::widgets::Dialog;

/// The key and the text of a box that the page keeps out of its link.
fn typed_text() -> Option<(String, String)> {
    let field: HtmlTextAreaElement = find("textarea[data-shared-as]")?.unchecked_into();
    Some((field.get_attribute("data-shared-as")?, field.value()))
        .filter(|(_, text)| !text.is_empty())
}

/// What those who get a link should know.
fn cautions() -> Html {
    let host = window().and_then(|window| window.location().hostname().ok());
    html! {
        <>
            if host.is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&&*host)) {
                <p class="banner">{ say!(frame::address_works_only_computer) }</p>
            }
            if find("[data-own-files]").is_some() {
                <p class="banner">{ say!(frame::your_files_stay_here) }</p>
            }
        </>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Link,
    Embed,
    Download,
}

#[autoprops]
#[component]
pub fn Share(on_close: &Callback<()>) -> Html {
    let (shares_typed, way) = (use_state(|| true), use_state(|| Way::Link));
    let offered =
        find("[data-shared-link]").and_then(|page| page.get_attribute("data-shared-link"));
    // Those who follow the link are not at the projector, and should make their own guess.
    let mut link = offered
        .map_or_else(current_link, |link| Link::parse(&link))
        .without("present")
        .without("guess");
    let typed = typed_text();
    if let Some((key, text)) = typed.as_ref().filter(|_| *shares_typed) {
        link = link.with(key, text);
    }
    let tab = |(name, own): (&'static str, Way)| {
        let choose = way.setter();
        html! {
            <button type="button" aria-pressed={(*way == own).to_string()} onclick={move |_| choose.set(own)}>
                { name }
            </button>
        }
    };
    html! {
        <Dialog title={say!(frame::share)} {on_close}>
            <div class="segments" role="group" aria-label={say!(frame::share_as)}>
                { for [(say!(frame::link), Way::Link), (say!(frame::embed), Way::Embed), (say!(frame::download), Way::Download)].map(tab) }
            </div>
            if *way != Way::Download {
                { cautions() }
                if typed.is_some() {
                    <label class="check">
                        <input
                            type="checkbox"
                            checked={*shares_typed}
                            onchange={move |_| shares_typed.set(!*shares_typed)}
                        />
                        { say!(frame::put_your_message_link) }
                    </label>
                }
            }
            if *way == Way::Link {
                <div class="share">
                    { qr_code::view(&site_address(), &link) }
                    <Copyable name={say!(frame::link)} text={format!("{}{link}", site_address())} />
                </div>
            } else if *way == Way::Embed {
                <Embed {link} />
            } else {
                <Downloads />
            }
        </Dialog>
    }
}
