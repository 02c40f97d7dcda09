//! The present view as a link, a QR code, and a frame for another site.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;

use super::qr_code;
use crate::browser::{document, find, find_all};
use crate::settings::{Link, current_link};
use crate::widgets::{Dialog, nothing, use_address};

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub on_close: Callback<()>,
}

/// The name in a link and the label of each part that an embedded view can do without.
fn hideable_parts() -> Vec<(String, String)> {
    let whole = [("frame", "Page frame"), ("settings", "All settings")];
    let on_page = find_all("main [data-part]").into_iter().filter_map(|part| {
        let label = part.query_selector("label, b").ok()??.text_content()?;
        Some((part.get_attribute("data-part")?, label))
    });
    whole.map(|(name, label)| (name.into(), label.into())).into_iter().chain(on_page).collect()
}

/// The key and the text of a box that the page keeps out of its link.
fn typed_text() -> Option<(String, String)> {
    let field: HtmlTextAreaElement = find("textarea[data-shared-as]")?.unchecked_into();
    Some((field.get_attribute("data-shared-as")?, field.value()))
        .filter(|(_, text)| !text.is_empty())
}

fn iframe(site: &str, mut link: Link, hidden: &[String]) -> String {
    link.pairs.extend((!hidden.is_empty()).then(|| ("hide".into(), hidden.join(","))));
    let source = format!("{site}{link}").replace('&', "&amp;").replace('"', "&quot;");
    format!(
        "<iframe src=\"{source}\" title=\"Multi-Label Lab\" width=\"100%\" height=\"720\" \
         style=\"border: 0\" allow=\"fullscreen\" loading=\"lazy\"></iframe>"
    )
}

#[component]
pub fn Share(ShareProps { on_close }: &ShareProps) -> Html {
    let already_hidden = use_address().framing.hide.clone();
    let hidden =
        use_state(|| already_hidden.into_iter().chain(["frame".into()]).collect::<Vec<_>>());
    let shares_typed = use_state(|| true);
    let Some(location) = crate::browser::window().map(|window| window.location()) else {
        return nothing();
    };
    let address = location.href().unwrap_or_default();
    let site = address.split('#').next().unwrap_or_default();
    // Those who follow the link are not at the projector.
    let mut link = current_link().without("present");
    let typed = typed_text();
    if let Some((key, text)) = typed.as_ref().filter(|_| *shares_typed) {
        link = link.with(key, text);
    }
    let shared = format!("{site}{link}");

    let is_local =
        location.hostname().is_ok_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&&*host));
    let checkbox = |(name, label): (String, String)| {
        let (checked, hidden) = (hidden.contains(&name), hidden.clone());
        let onchange = move |_| {
            let others = hidden.iter().filter(|other| **other != name).cloned();
            hidden.set(others.chain((!checked).then(|| name.clone())).collect());
        };
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
    };
    html! {
        <Dialog title="Share" {on_close}>
            if is_local {
                <p class="banner note">
                    { "This address works only on this computer. For the room, open the lab by an address that others can reach." }
                </p>
            }
            if find("[data-own-files]").is_some() {
                <p class="banner note">
                    { "Your files stay here. The link holds only the settings." }
                </p>
            }
            if let Some((key, _)) = typed {
                <label class="check">
                    <input type="checkbox" checked={*shares_typed} onchange={move |_| shares_typed.set(!*shares_typed)} />
                    { format!("Put your {key} in the link") }
                </label>
            }
            <div class="share">
                { qr_code::view(&shared) }
                <div>
                    <Copyable name="Link" text={shared.clone()} />
                    <Copyable name="Embed code" text={iframe(site, link.without("hide"), &hidden)} />
                    <fieldset>
                        <legend>{ "Hide when embedded" }</legend>
                        { for hideable_parts().into_iter().map(checkbox) }
                    </fieldset>
                </div>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
struct CopyableProps {
    name: &'static str,
    text: AttrValue,
}

#[component]
fn Copyable(CopyableProps { name, text }: &CopyableProps) -> Html {
    let (node, outcome) = (use_node_ref(), use_state(|| None::<(AttrValue, bool)>));
    let (field, copied, report) = (node.clone(), text.clone(), outcome.setter());
    let onclick = move |_| {
        field.cast::<HtmlTextAreaElement>().inspect(|field| field.select());
        // The newer clipboard interface is missing on plain-http addresses.
        let is_copied = document().is_some_and(|page| {
            page.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true)
        });
        report.set(Some((copied.clone(), is_copied)));
    };
    let status = outcome.as_ref().filter(|(copied, _)| copied == text).map(|&(_, is_copied)| {
        if is_copied {
            "Copied."
        } else {
            "The browser refused. The text is selected for you to copy."
        }
    });
    html! {
        <div class="copyable">
            <div class="card-head">
                <b>{ *name }</b>
                <span class="hint spacer" role="status">{ status }</span>
                <button type="button" {onclick}>
                    { "Copy" }
                    <span class="unseen">{ format!(" {}", name.to_lowercase()) }</span>
                </button>
            </div>
            <textarea ref={node} aria-label={*name} readonly=true rows="3" value={text} />
        </div>
    }
}
