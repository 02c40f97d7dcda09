//! Paper is white, whatever the screen's theme.

use yew::prelude::*;

use crate::browser::{announce_need, mark_root, window};
use crate::export::pictures;
use crate::widgets::read_theme;
use crate::widgets::use_window_event;

pub fn print() {
    window().inspect(|window| drop(window.print()));
    announce_need("allow-modals");
}

/// The browser takes its picture straight after the event, so the charts cannot wait for a render.
#[hook]
pub fn use_printing() {
    let repaint = |is_printing| {
        mark_root("printing", is_printing);
        pictures::repaint(is_printing.then(read_theme));
    };
    use_window_event("beforeprint", move |_| repaint(true));
    use_window_event("afterprint", move |_| repaint(false));
}

/// The light theme, from before the caller's children are drawn until it leaves.
#[hook]
pub fn use_paper() {
    use_memo((), |()| mark_root("paper", true));
    use_effect_with((), |()| || mark_root("paper", false));
}
