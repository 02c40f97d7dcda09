//! Short explanations, reached by hover, tap or keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::browser::document;
use crate::browser::{find, matches};

/// Beside the term and inside the window. The style sheet holds the width.
fn position_near(term: &Element) -> Option<String> {
    let rect = term.get_bounding_client_rect();
    let window_height = crate::browser::window()?.inner_height().ok()?.as_f64()?;
    let side = if rect.top() < window_height / 2.0 {
        format!("top:{}px", rect.bottom())
    } else {
        format!("bottom:{}px", window_height - rect.top())
    };
    Some(format!("{side};--near:{}px", rect.left()))
}

/// The pointer may move from a term onto its tip, which itself lets clicks through.
fn is_held(term: &NodeRef, pointer: &MouseEvent) -> bool {
    let [x, y] = [pointer.client_x(), pointer.client_y()].map(f64::from);
    let tip = find(".tip").map(|tip| tip.get_bounding_client_rect());
    term.cast().is_some_and(|term| matches(&term, ":hover, :focus-visible"))
        || tip.is_some_and(|tip| {
            (tip.left()..=tip.right()).contains(&x)
                && (tip.top() - 1.0..=tip.bottom() + 1.0).contains(&y)
        })
}

/// A word on the page that explains itself.
#[autoprops]
#[component]
pub fn Term(
    means: &AttrValue,
    #[prop_or_default] class: &Classes,
    /// Shown in place of `means`, which is then only spoken.
    #[prop_or_default]
    card: &Option<Html>,
    children: &Html,
) -> Html {
    let (node, position) = (use_node_ref(), use_state_eq(|| None::<String>));
    let is_open = position.is_some();
    use_effect_with((is_open, position.setter(), node.clone()), |(is_open, position, node)| {
        // Safari gives a tapped button no focus to lose, so any other input closes the tip.
        let closers = crate::browser::window().filter(|_| *is_open).map(|window| {
            ["pointerdown", "keydown", "wheel", "mousemove"].map(|event| {
                let (position, node) = (position.clone(), node.clone());
                EventListener::new_with_options(
                    &window,
                    event,
                    EventListenerOptions::run_in_capture_phase(),
                    move |event| {
                        if event.type_() != "mousemove" || !is_held(&node, event.unchecked_ref()) {
                            position.set(None)
                        }
                    },
                )
            })
        });
        move || drop(closers)
    });

    let (term, opened, closed) = (node.clone(), position.setter(), position.setter());
    let open =
        Callback::from(move |()| opened.set(term.cast().and_then(|term| position_near(&term))));
    let close = Callback::from(move |()| closed.set(None));
    let body = document().and_then(|page| page.body());
    let tip = position.as_ref().zip(body).map(|(style, body)| {
        create_portal(
            html! {
                <div class="tip" role="tooltip" style={style.clone()}>
                    <div>{ card.clone().unwrap_or_else(|| means.clone().into()) }</div>
                </div>
            },
            body.into(),
        )
    });
    html! {
        <span onmouseenter={open.reform(drop)}>
            <button
                ref={node}
                type="button"
                class={classes!("term", class.clone())}
                aria-description={means}
                onclick={open.reform(drop)}
                onfocus={open.reform(drop)}
                onblur={close.reform(drop)}
            >
                { children.clone() }
            </button>
            // Always one node, or the button would be made anew and lose the focus.
            { tip.unwrap_or_default() }
        </span>
    }
}

/// A question mark that explains what stands beside it.
#[autoprops]
#[component]
pub fn Help(about: &AttrValue, text: &AttrValue) -> Html {
    html! {
        <Term class="help" means={text}>
            <span aria-hidden="true">{ "?" }</span>
            <span class="unseen">{ say!(common::explain_about, about = about.as_str()) }</span>
        </Term>
    }
}
