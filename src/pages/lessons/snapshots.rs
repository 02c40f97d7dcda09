//! Still copies of live views, made one at a time so that only one page's workers run.

use gloo_timers::callback::Interval;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlSelectElement};

use crate::browser::{all_in, document};
use crate::pages::prelude::*;
use crate::routing::RoutedPage;
use crate::settings::{Address, Link};

const LOOK_MS: u32 = 60;
/// A page is idle for a moment between its jobs, and its charts follow its results.
const IDLE_LOOKS: u32 = 3;

/// `number` keeps its icons apart from those of other copies, whose tags may have other names.
fn copy_of(page: &Element, number: usize) -> Option<Element> {
    let copy = document()?.create_element("div").ok()?;
    copy.set_class_name(&page.class_name());
    copy.set_attribute("inert", "").ok()?;
    let clone = page.clone_node_with_deep(true).ok()?;
    while let Some(child) = clone.first_child() {
        copy.append_child(&child).ok()?;
    }
    let pairs = |selector| all_in(page, selector).into_iter().zip(all_in(&copy, selector));
    for (drawn, blank) in pairs("canvas") {
        let context: CanvasRenderingContext2d =
            blank.unchecked_ref::<HtmlCanvasElement>().get_context("2d").ok()??.unchecked_into();
        let _ = context.draw_image_with_html_canvas_element(drawn.unchecked_ref(), 0.0, 0.0);
    }
    for (chosen, reset) in pairs("select") {
        reset
            .unchecked_ref::<HtmlSelectElement>()
            .set_value(&chosen.unchecked_ref::<HtmlSelectElement>().value());
    }
    if let Some(icons) = page.parent_element()?.query_selector(".symbols").ok()? {
        copy.append_child(&icons.clone_node_with_deep(true).ok()?).ok()?;
    }
    for (selector, name) in [("[id]", "id"), ("use", "href")] {
        for named in all_in(&copy, selector) {
            named.set_attribute(name, &format!("{}-{number}", named.get_attribute(name)?)).ok()?;
        }
    }
    Some(copy)
}

#[autoprops]
#[component]
pub fn Snapshot(
    number: &usize,
    view: &Link,
    is_asking: &bool,
    /// Whether it may run. It does until it has its copy, or for good if it has failed or was stopped.
    has_turn: &bool,
    on_done: &Callback<()>,
) -> Html {
    let (room, copy) = (use_node_ref(), use_state(|| None::<Element>));
    let has_failed = use_state(|| false);
    let fail = has_failed.setter();
    let address = use_memo((), |()| Address::inset(view.clone(), *is_asking, Callback::noop()));
    let (watched, keep, on_done, number) = (room.clone(), copy.setter(), on_done.clone(), *number);
    use_effect_with(*has_turn, move |&has_turn| {
        let mut idle = 0;
        let look = move || {
            let page = watched
                .cast()
                .and_then(|room: Element| room.query_selector(".page[aria-busy=false]").ok()?);
            idle = if page.is_some() { idle + 1 } else { 0 };
            if let Some(page) = page.filter(|_| idle == IDLE_LOOKS) {
                // In a copy, "Try again" and "Resume" would do nothing.
                if all_in(&page, "[role=alert] button, .progress button").is_empty() {
                    keep.set(copy_of(&page, number));
                } else {
                    fail.set(true);
                }
                on_done.emit(());
            }
        };
        let timer = has_turn.then(|| Interval::new(LOOK_MS, look));
        move || drop(timer)
    });
    html! {
        <div ref={room} class="view inset">
            if let Some(copy) = &*copy {
                { Html::VRef(copy.clone().into()) }
            } else if *has_turn || *has_failed {
                <ContextProvider<Rc<Address>> context={address}><RoutedPage /></ContextProvider<Rc<Address>>>
            }
        </div>
    }
}
