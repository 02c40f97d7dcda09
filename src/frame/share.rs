//! The present view as a link, a QR code, and a frame for another site.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::copyable::Copyable;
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
pub fn cautions() -> Html {
    let host = window().and_then(|window| window.location().hostname().ok());
    html! {
        <>
            if host.is_some_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&&*host)) {
                <p class="banner note">
                    { "This address works only on this computer. For the room, open the lab by an address that others can reach." }
                </p>
            }
            if find("[data-own-files]").is_some() {
                <p class="banner note">
                    { "Your files stay here. The link holds only the settings." }
                </p>
            }
        </>
    }
}

#[autoprops]
#[component]
pub fn Share(on_close: &Callback<()>) -> Html {
    let (shares_typed, is_embedding) = (use_state(|| true), use_state(|| false));
    let offered =
        find("[data-shared-link]").and_then(|page| page.get_attribute("data-shared-link"));
    // Those who follow the link are not at the projector.
    let mut link = offered.map_or_else(current_link, |link| Link::parse(&link)).without("present");
    let typed = typed_text();
    if let Some((key, text)) = typed.as_ref().filter(|_| *shares_typed) {
        link = link.with(key, text);
    }
    let mode = |(name, mode): (&'static str, bool)| {
        let choose = is_embedding.setter();
        html! {
            <button type="button" aria-pressed={(*is_embedding == mode).to_string()} onclick={move |_| choose.set(mode)}>{ name }</button>
        }
    };
    html! {
        <Dialog title="Share" {on_close}>
            <div class="segments" role="group" aria-label="Share as">
                { for [("Link and QR code", false), ("Embed", true)].map(mode) }
            </div>
            { cautions() }
            if let Some((key, _)) = typed {
                <label class="check">
                    <input type="checkbox" checked={*shares_typed} onchange={move |_| shares_typed.set(!*shares_typed)} />
                    { format!("Put your {key} in the link") }
                </label>
            }
            if *is_embedding {
                <Embed {link} />
            } else {
                <div class="share">
                    { qr_code::view(&site_address(), &link) }
                    <Copyable name="Link" text={format!("{}{link}", site_address())} />
                </div>
            }
        </Dialog>
    }
}
