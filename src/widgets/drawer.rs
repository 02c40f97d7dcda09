//! A page's further settings. They open beside the page, or under it on a phone, so what they change stays in sight.

use yew::prelude::*;
use yew_autoprops::autoprops;

use super::{nothing, use_framing};
use crate::browser::{focus, mark_root};

/// For a page that needs to know whether it is open. Any other uses [`Drawer`].
#[autoprops]
#[component]
pub fn WatchedDrawer(is_open: &bool, on_toggle: &Callback<bool>, children: &Html) -> Html {
    let framing = use_framing();
    use_effect_with(*is_open, |&is_open| {
        mark_root("with-drawer", is_open);
        || mark_root("with-drawer", false)
    });
    if !framing.shows("settings") {
        return nothing();
    } else if framing.hides_control("buttons") {
        // With no button to open it, the controls that an embed keeps stand on the page.
        return html! { <div class="strip">{ children.clone() }</div> };
    }
    let close = on_toggle.reform(|()| {
        focus(".drawer-button");
        false
    });
    let (on_escape, is_closed) = (close.clone(), !is_open);
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event.stop_propagation();
            on_escape.emit(());
        }
    };
    html! {
        <>
            <button
                type="button"
                class="drawer-button quiet"
                aria-expanded={is_open.to_string()}
                onclick={on_toggle.reform(move |_| is_closed)}
            >
                { say!(common::settings) }
            </button>
            if *is_open {
                <section class="drawer" aria-label={say!(common::settings)} {onkeydown}>
                    <div class="card-head">
                        <h2 class="spacer">{ say!(common::settings) }</h2>
                        <button type="button" onclick={close.reform(drop)}>{ say!(common::close) }</button>
                    </div>
                    { children.clone() }
                </section>
            }
        </>
    }
}

#[autoprops]
#[component]
pub fn Drawer(children: &Html) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    html! {
        <WatchedDrawer is_open={*is_open} on_toggle={move |is_open| set_open.set(is_open)}>
            { children.clone() }
        </WatchedDrawer>
    }
}
