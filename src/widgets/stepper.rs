//! Back and Next, which a presenter's clicker and the arrow keys also press.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::use_address;
use crate::browser::{find, matches};

/// So little can only be a margin.
const IGNORED_PIXELS: i32 = 8;
/// These have their own use for the arrow keys.
const TAKES_ARROWS: &str =
    "input, select, textarea, .probe, [role=group][tabindex], [role=region][tabindex]";

/// 0 for Back, and 1 for Next.
fn button_for(event: &KeyboardEvent) -> Option<usize> {
    let is_taken = event.target_dyn_into().is_some_and(|target| matches(&target, TAKES_ARROWS));
    match event.key().as_str() {
        _ if event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || find("dialog").is_some() =>
        {
            None
        }
        "PageUp" => Some(0),
        "PageDown" => Some(1),
        "ArrowLeft" if !is_taken => Some(0),
        "ArrowRight" if !is_taken => Some(1),
        _ => None,
    }
}

/// A clicker has no other way to what is out of sight. Says whether there was any.
fn scroll_toward(button: usize) -> bool {
    let Some(page) = find("html") else { return false };
    let (above, height) = (page.scroll_top(), page.client_height());
    let unseen = [above, page.scroll_height() - above - height][button];
    if unseen > IGNORED_PIXELS {
        page.set_scroll_top(above + [-1, 1][button] * height * 4 / 5);
    }
    unseen > IGNORED_PIXELS
}

#[autoprops]
#[component]
pub fn Stepper(
    /// None where there is nowhere to go.
    on_back: &Option<Callback<()>>,
    on_next: &Option<Callback<()>>,
    #[prop_or(say!(common::next))] next: &&'static str,
    /// Whether a key first scrolls to what is out of sight.
    #[prop_or(true)]
    scrolls: &bool,
    children: &Html,
) -> Html {
    let nodes = [use_node_ref(), use_node_ref()];
    let address = use_address();
    use_effect_with(
        (address.framing.present, *scrolls, nodes.clone()),
        |(is_presenting, scrolls, nodes)| {
            let (nodes, scrolls) = (nodes.clone(), *scrolls);
            let on_key = move |event: &Event| {
                if let Some(button) = event.dyn_ref().and_then(button_for) {
                    event.prevent_default();
                    if !(scrolls && scroll_toward(button)) {
                        nodes[button].cast::<HtmlElement>().inspect(|button| button.click());
                    }
                }
            };
            let listener = crate::browser::window().filter(|_| *is_presenting).map(|window| {
                EventListener::new_with_options(
                    &window,
                    "keydown",
                    EventListenerOptions::enable_prevent_default(),
                    on_key,
                )
            });
            move || drop(listener)
        },
    );
    let button = |index: usize, name: &'static str, action: &Option<Callback<()>>| {
        html! {
            <button
                ref={&nodes[index]}
                type="button"
                class={classes!((index == 1).then_some("primary"))}
                aria-disabled={action.is_none().to_string()}
                onclick={action.as_ref().map(|action| action.reform(drop))}
            >
                { name }
            </button>
        }
    };
    html! {
        <div class="stepper">
            { button(0, say!(common::back), on_back) }
            { children.clone() }
            { button(1, next, on_next) }
        </div>
    }
}
