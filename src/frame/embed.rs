//! The code that puts a view on another site, with a choice of controls and a preview.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, MessageEvent};
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::copyable::Copyable;
use crate::browser::{find_all, matches, site_address};
use crate::settings::{Framing, Link, Settings};
use crate::widgets::use_window_event;

/// Until the preview has said.
const FIRST_HEIGHT: u32 = 720;
/// For a host that allows scripts. `www/framed.js` sends the message.
const FOLLOW_HEIGHT: &str = "<script>addEventListener(\"message\", (e) => document.querySelectorAll(\"iframe\").forEach((f) => { \
    if (f.contentWindow === e.source && e.data?.subject === \"lti.frameResize\") f.height = e.data.height; }));</script>";

#[derive(Clone)]
struct Control {
    /// Its name in a link.
    key: String,
    label: String,
    /// Whether it is there unless it is hidden. Any other must be named in `show`.
    is_inside: bool,
}

fn controls(card: Option<&Element>) -> Vec<Control> {
    let mut controls = Vec::<Control>::new();
    for part in find_all("main [data-part]") {
        let is_inside = card.is_none_or(|card| card.contains(Some(&part)));
        let heading =
            || part.query_selector("label, b").ok()?.unwrap_or_else(|| part.clone()).text_content();
        let label = part.get_attribute("data-label").or_else(heading).unwrap_or_default();
        let key = part.get_attribute("data-part").unwrap_or_default();
        if let Some(known) = controls.iter_mut().find(|known| known.key == key) {
            known.is_inside |= is_inside;
        } else if is_inside || matches(&part, ".control") {
            controls.push(Control { key, label, is_inside });
        }
    }
    controls.push(Control {
        key: "buttons".into(),
        label: "Other buttons".into(),
        is_inside: true,
    });
    controls
}

fn framed(link: &Link, controls: &[Control], kept: &[String]) -> Link {
    let mut framing = Framing { embed: true, ..Framing::of(link).0 };
    framing.hide.retain(|name| name != "frame");
    framing.hide.insert(0, "frame".into());
    for Control { key, is_inside, .. } in controls {
        match (is_inside, kept.contains(key)) {
            (true, false) => framing.hide.push(key.clone()),
            (false, true) => framing.show.push(key.clone()),
            _ => {}
        }
    }
    let mut link = link.clone().without("show").without("hide").without("embed");
    link.pairs.extend(framing.to_link().pairs);
    link
}

#[hook]
fn use_reported_height() -> u32 {
    let height = use_state_eq(|| FIRST_HEIGHT);
    let report = height.setter();
    use_window_event("message", move |event| {
        let said = Reflect::get(&event.unchecked_ref::<MessageEvent>().data(), &"height".into());
        said.ok().and_then(|said| said.as_f64()).inspect(|&said| report.set(said as u32));
    });
    *height
}

#[autoprops]
#[component]
pub fn Embed(
    link: &Link,
    /// If it is to be shown alone. It then starts with no controls, where a page starts with all.
    #[prop_or_default]
    card: &Option<Element>,
) -> Html {
    let controls = use_memo((), |()| controls(card.as_ref()));
    let every_key = || controls.iter().map(|control| control.key.clone()).collect::<Vec<_>>();
    let kept = use_state(|| if card.is_some() { Vec::new() } else { every_key() });
    let height = use_reported_height();
    let source = format!("{}{}", site_address(), framed(link, &controls, &kept));
    let code = format!(
        "<iframe src=\"{}\" title=\"Multi-Label Lab\" width=\"100%\" height=\"{height}\" \
         style=\"border: 0\" allow=\"fullscreen\" loading=\"lazy\"></iframe>\n{FOLLOW_HEIGHT}",
        source.replace('&', "&amp;").replace('"', "&quot;")
    );
    let checkbox = |Control { key, label, .. }: &Control| {
        let (checked, kept, key) = (kept.contains(key), kept.clone(), key.clone());
        let onchange = move |_| {
            let others = kept.iter().filter(|other| **other != key).cloned();
            kept.set(others.chain((!checked).then(|| key.clone())).collect());
        };
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
    };
    let (has_any, all, keep) = (!kept.is_empty(), every_key(), kept.setter());
    html! {
        <div class="embed">
            <Copyable name="Embed code" text={code} />
            <details>
                <summary><b>{ format!("Controls: {} of {}", kept.len(), controls.len()) }</b></summary>
                <button type="button" onclick={move |_| keep.set(if has_any { Vec::new() } else { all.clone() })}>
                    { if has_any { "Keep none" } else { "Keep all" } }
                </button>
                <div class="kept" role="group" aria-label="Controls in the embed">{ for controls.iter().map(checkbox) }</div>
            </details>
            // A new frame for each link, since a change of address would add to the history.
            <div><iframe key={source.clone()} src={source.clone()} title="Preview" height={height.to_string()} /></div>
        </div>
    }
}
