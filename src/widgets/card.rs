//! The sections of a page: its opening, and the cards that follow.

use std::cell::RefCell;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::{Help, nothing, use_framing};
use crate::settings::use_address;

thread_local! {
    /// The cards that the visitor has opened, by page and title, so that Back finds a page as it was left.
    static UNFOLDED: RefCell<Vec<(String, AttrValue)>> = RefCell::default();
}

/// The page's one question and its answer. The children follow them.
#[autoprops]
#[component]
pub fn Opening(question: &AttrValue, answer: &Html, #[prop_or_default] children: &Html) -> Html {
    if !use_framing().shows("verdict") {
        return nothing();
    }
    html! {
        <section
            class="opening"
            aria-label={say!(common::verdict)}
            data-card="verdict"
            data-label={say!(common::question_answer)}
        >
            <h2>{ question }</h2>
            <p class="verdict">{ answer.clone() }</p>
            { children.clone() }
        </section>
    }
}

/// A section that a link can show alone, or leave out.
#[autoprops]
#[component]
pub fn Card(
    /// Its name in a link.
    name: &&'static str,
    title: &AttrValue,
    #[prop_or_default] help: &Option<&'static str>,
    #[prop_or_default] class: &Classes,
    /// Whether only its title shows until that is pressed. A link that names the card opens it.
    #[prop_or_default]
    is_folded: &bool,
    /// Controls for the row of its title.
    #[prop_or_default]
    tools: &Html,
    children: &Html,
) -> Html {
    let (framing, redraw) = (use_framing(), use_force_update());
    let place = (use_address().view.page.clone(), title.clone());
    // Once open it stays so, or a control in it could fold it away under the pointer.
    let was_opened = use_mut_ref(|| UNFOLDED.with_borrow(|known| known.contains(&place)));
    let is_open = *was_opened.borrow() || !is_folded || framing.is_focused();
    was_opened.replace(is_open);
    if !framing.shows(name) || !is_open && framing.hides_control("buttons") {
        return nothing();
    }
    let can_fold = *is_folded && !framing.is_focused() && !framing.hides_control("buttons");
    let onclick = move |_| {
        was_opened.replace(!is_open);
        UNFOLDED.with_borrow_mut(|known| {
            known.retain(|other| *other != place);
            known.extend((!is_open).then(|| place.clone()));
        });
        redraw.force_update();
    };
    html! {
        <section class={classes!("card", is_open.then(|| class.clone()))} aria-label={title} data-card={*name}>
            <div class="card-head">
                <h2>
                    if can_fold {
                        <button type="button" class="fold" aria-expanded={is_open.to_string()} {onclick}>
                            { title }
                        </button>
                    } else {
                        { title }
                    }
                </h2>
                if let (Some(text), true) = (*help, is_open) { <Help about={title} {text} /> }
                <span class="spacer" />
                { is_open.then(|| tools.clone()) }
            </div>
            { is_open.then(|| children.clone()) }
        </section>
    }
}
