use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::window;

/// Hears the window's events of one kind for as long as the component lives. The first render's `handle` stays.
#[hook]
pub fn use_window_event(kind: &'static str, handle: impl FnMut(&Event) + 'static) {
    use_memo((), move |()| window().map(|window| EventListener::new(&window, kind, handle)));
}
