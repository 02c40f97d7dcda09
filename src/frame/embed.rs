//! The code that puts a view on another site, with a choice of controls and a preview.

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::MessageEvent;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::copyable::Copyable;
use crate::browser::find;
use crate::browser::{find_all, site_address};
use crate::settings::{Framing, Link, Settings};
use crate::widgets::Picker;
use crate::widgets::use_window_event;

/// Until the preview has said.
const FIRST_HEIGHT: u32 = 720;
/// For a host that allows scripts. `www/framed.js` sends the message.
const FOLLOW_HEIGHT: &str = "<script>addEventListener(\"message\", (e) => document.querySelectorAll(\"iframe\").forEach((f) => { \
    if (f.contentWindow === e.source && e.data?.subject === \"lti.frameResize\") f.height = e.data.height; }));</script>";

/// A card or a control.
#[derive(Clone)]
struct Part {
    /// Its name in a link.
    key: String,
    label: String,
}

/// Those that are on the page now, each once. `attribute` holds their keys.
fn parts(selector: &str, attribute: &str) -> Vec<Part> {
    let mut parts = Vec::<Part>::new();
    for element in find_all(selector) {
        let key = element.get_attribute(attribute).unwrap_or_default();
        let heading = || {
            element
                .query_selector("label, b")
                .ok()?
                .unwrap_or_else(|| element.clone())
                .text_content()
        };
        let label = element
            .get_attribute("data-label")
            .or_else(|| element.get_attribute("aria-label"))
            .or_else(heading);
        if parts.iter().all(|known| known.key != key) {
            parts.push(Part { key, label: label.unwrap_or_default() });
        }
    }
    parts
}

/// A card that is shown alone can have its own controls, and any setting above it.
fn controls(card: Option<&str>) -> Vec<Part> {
    let selector = card.map_or("main [data-part]".into(), |card| {
        format!("main .control, [data-card={card}] [data-part]")
    });
    let others = Part { key: "buttons".into(), label: say!(frame::other_buttons).into() };
    parts(&selector, "data-part").into_iter().chain([others]).collect()
}

/// `kept` is None for all controls. Otherwise the link lists the only ones, so no other can turn up later.
fn framed(link: &Link, card: Option<&str>, kept: Option<&[String]>) -> Link {
    let of_lesson = find("[data-view]")
        .and_then(|lesson| lesson.get_attribute("data-view"))
        .map(|view| Link::parse(&view));
    let link = match (card, &of_lesson) {
        (Some(_), Some(view)) => link.clone().out_of_lesson(view.clone()),
        _ => link.clone(),
    };
    let mut framing = Framing { embed: true, ..Framing::of(&link).0 };
    if let Some(card) = card {
        let is_elsewhere = |key: &&String| {
            find(&format!("[data-card={card}] [data-part={key}]")).is_none() && *key != "buttons"
        };
        framing.show = [card.into()]
            .into_iter()
            .chain(kept.unwrap_or_default().iter().filter(is_elsewhere).cloned())
            .collect();
    }
    framing.hide.retain(|name| name != "frame");
    framing.hide.insert(0, "frame".into());
    if let Some(kept) = kept {
        framing.keep = if kept.is_empty() { vec!["none".into()] } else { kept.into() };
        // `keep` spares the controls that the link or its lesson shows by name.
        let shown = Framing::of(of_lesson.as_ref().unwrap_or(&link)).0;
        framing.hide.extend(
            controls(None)
                .into_iter()
                .map(|control| control.key)
                .filter(|key| shown.names(key) && !kept.contains(key)),
        );
    }
    let mut link = Framing::fields().iter().fold(link, |link, field| link.without(field.key));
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
pub fn Embed(link: &Link) -> Html {
    let cards = use_memo((), |()| parts("main [data-card]", "data-card"));
    let (chosen, kept, height) =
        (use_state(|| 0_usize), use_state(|| None::<Vec<String>>), use_reported_height());
    let card = chosen.checked_sub(1).map(|index| &*cards[index].key);
    let controls = controls(card);
    let source = format!("{}{}", site_address(), framed(link, card, kept.as_deref()));
    let code = format!(
        "<iframe src=\"{}\" title=\"Multi-Label Lab\" width=\"100%\" height=\"{height}\" \
         style=\"border: 0\" allow=\"fullscreen\" loading=\"lazy\"></iframe>\n{FOLLOW_HEIGHT}",
        source.replace('&', "&amp;").replace('"', "&quot;")
    );
    let every_key: Vec<String> = controls.iter().map(|control| control.key.clone()).collect();
    let ticked = (*kept).clone().unwrap_or_else(|| every_key.clone());
    let checkbox = |Part { key, label }: &Part| {
        let checked = ticked.contains(key);
        let others = ticked.iter().filter(|other| *other != key).cloned();
        let (toggled, keep): (Vec<String>, _) =
            (others.chain((!checked).then(|| key.clone())).collect(), kept.setter());
        html! {
            <label class="check">
                <input type="checkbox" {checked} onchange={move |_| keep.set(Some(toggled.clone()))} />
                { label }
            </label>
        }
    };
    let options: Vec<AttrValue> = [say!(frame::the_whole_page).into()]
        .into_iter()
        .chain(cards.iter().map(|card| card.label.clone().into()))
        .collect();
    let (choose, reset, keep) = (chosen.setter(), kept.setter(), kept.setter());
    let on_pick = move |index: usize| {
        choose.set(index);
        reset.set((index > 0).then(Vec::new));
    };
    let has_any = !ticked.is_empty();
    let all_or_none = if has_any { Some(Vec::new()) } else { card.map(|_| every_key) };
    html! {
        <div class="embed">
            <label class="tools">
                <b>{ say!(frame::what_to_embed) }</b>
                <Picker name={say!(frame::what_to_embed)} {options} chosen={*chosen} {on_pick} />
            </label>
            <details>
                <summary>
                    <b>{ say!(frame::controls_kept_of_all, kept = ticked.len(), all = controls.len()) }</b>
                </summary>
                <div class="tools">
                    <button type="button" onclick={move |_| keep.set(all_or_none.clone())}>
                        { if has_any { say!(frame::keep_none) } else { say!(frame::keep_all) } }
                    </button>
                    <span class="hint">{ say!(frame::these_controls_page_now) }</span>
                </div>
                <div class="kept" role="group" aria-label={say!(frame::controls_in_the_embed)}>
                    { for controls.iter().map(checkbox) }
                </div>
            </details>
            <Copyable name={say!(frame::embed_code)} text={code} />
            // A new frame for each link, since a change of address would add to the history.
            <div>
                <iframe
                    key={source.clone()}
                    src={source.clone()}
                    title={say!(common::preview)}
                    height={height.to_string()}
                />
            </div>
        </div>
    }
}
