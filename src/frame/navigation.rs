//! Follows the address bar, and scrolls as a browser does between separate pages.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::ScrollRestoration;
use yew::prelude::*;

use crate::browser::{after_paint, document, find, window};
use crate::settings::{Address, EXERCISES_PAGE, LESSONS_PAGE, Link, current_link, history};

#[derive(Default)]
struct Scrolls {
    /// How far down each entry of the history was left.
    left_at: Vec<(f64, f64)>,
    /// Where to go once the page is long enough.
    wanted: Option<f64>,
}

/// Links that differ in more than this keep their scroll position.
fn place(link: &Link) -> (&str, [Option<&str>; 2]) {
    match link.page_and_path().0 {
        LESSONS_PAGE | EXERCISES_PAGE => (&link.page, ["step", "guess"].map(|key| link.get(key))),
        page => (page, [None; 2]),
    }
}

/// A page grows while its code and results arrive, so this tries until it is done.
fn scroll_when_possible(scrolls: Rc<RefCell<Scrolls>>) {
    let (Some(window), Some(top)) = (window(), scrolls.borrow().wanted) else { return };
    window.scroll_to_with_x_and_y(0.0, top);
    if window.scroll_y().is_ok_and(|reached| reached + 1.0 < top)
        && find("main[aria-busy=true]").is_some()
    {
        after_paint(move || scroll_when_possible(scrolls));
    } else {
        scrolls.borrow_mut().wanted = None;
    }
}

#[hook]
pub fn use_navigation() -> Rc<Address> {
    let read = || Rc::new(Address::new(current_link(), None));
    let (address, scrolls) = (use_state(read), use_mut_ref(Scrolls::default));
    let (follow, shared, before) =
        (address.setter(), scrolls.clone(), RefCell::new(address.view.clone()));
    // Not in an effect: the first drawing takes several turns, and a link may be followed between them.
    use_memo((), move |()| {
        window().map(|window| {
            history::arrive();
            window.history().iter().for_each(|history| {
                drop(history.set_scroll_restoration(ScrollRestoration::Manual))
            });
            let (page, interrupted) = (window.clone(), shared.clone());
            // Fires for Back, Forward and a followed link, but not for the page's own writes.
            let on_link = move |_: &Event| {
                let ([left, entered], link) = (history::arrive(), current_link());
                let scrolls = &mut *shared.borrow_mut();
                scrolls.left_at.retain(|&(entry, _)| entry != left);
                scrolls.left_at.push((left, page.scroll_y().unwrap_or(0.0)));
                let remembered = scrolls.left_at.iter().find(|&&(entry, _)| entry == entered);
                let is_elsewhere = place(&before.replace(link.clone())) != place(&link);
                scrolls.wanted = is_elsewhere.then(|| remembered.map_or(0.0, |&(_, top)| top));
                follow.set(read());
            };
            let on_click = |event: &Event| {
                let target = event.target_dyn_into::<web_sys::Element>();
                if target.is_some_and(|target| matches!(target.closest("a[href]"), Ok(Some(_)))) {
                    history::flush();
                }
            };
            let early = EventListenerOptions::run_in_capture_phase();
            [
                EventListener::new(&window, "popstate", on_link),
                EventListener::new_with_options(&window, "click", early, on_click),
                EventListener::new(&window, "wheel", move |_| {
                    interrupted.borrow_mut().wanted = None
                }),
            ]
        })
    });
    use_effect_with(Rc::clone(&address), move |_| scroll_when_possible(scrolls));
    Rc::clone(&address)
}

/// Names the browser's tab, if there is a name.
#[hook]
pub fn use_title(name: Option<AttrValue>) {
    use_effect_with(name, |name| {
        if let (Some(name), Some(page)) = (name, document()) {
            page.set_title(&format!("{name} · Multi-Label Lab"));
        }
    });
}
