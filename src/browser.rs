//! Small questions to the browser that several parts ask.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{CssStyleDeclaration, Document, Element, FocusOptions, HtmlElement, Window};

/// None while the first view is rendered at build time.
pub fn window() -> Option<Window> {
    if cfg!(target_family = "wasm") { web_sys::window() } else { None }
}

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

/// In the order of the page.
pub fn find_all(selector: &str) -> Vec<Element> {
    find("html").map_or_else(Vec::new, |root| all_in(&root, selector))
}

pub fn all_in(element: &Element, selector: &str) -> Vec<Element> {
    let found = element.query_selector_all(selector).ok();
    found
        .iter()
        .flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)?.dyn_into().ok()))
        .collect()
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// For a button that is about to leave the page, which would drop the focus.
pub fn focus(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

pub fn prefers_no_motion() -> bool {
    let preference =
        window().and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
    preference.is_some_and(|preference| preference.matches())
}

pub fn root_style() -> Option<CssStyleDeclaration> {
    let window = window()?;
    window.get_computed_style(&window.document()?.document_element()?).ok()?
}

/// In milliseconds.
pub fn now() -> f64 {
    window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now())
}

pub fn before_paint(callback: impl FnOnce() + 'static) {
    // Such a closure frees itself when called, where a forgotten handle would leak one for every frame.
    window().inspect(|window| {
        drop(window.request_animation_frame(Closure::once_into_js(callback).unchecked_ref()))
    });
}

pub fn after_paint(callback: impl FnOnce() + 'static) {
    before_paint(move || {
        window().inspect(|window| {
            drop(window.set_timeout_with_callback(Closure::once_into_js(callback).unchecked_ref()))
        });
    });
}

/// Scrolls the page until its content at `top`, counted from the window's upper edge, is at that edge.
pub fn scroll_by(top: f64) {
    window().inspect(|window| window.scroll_by_with_x_and_y(0.0, top));
}

pub fn window_height() -> f64 {
    find("html").map_or(0.0, |page| f64::from(page.client_height()))
}

/// The address of this copy of the lab, for a link to follow.
pub fn site_address() -> String {
    let address = window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Gives the root element a class, or takes it away.
pub fn mark_root(class: &str, is_on: bool) {
    find("html").inspect(|root| drop(root.class_list().toggle_with_force(class, is_on)));
}

/// A sandbox refuses without a word, so `www/framed.js` speaks for it. `permission` is such as `allow-downloads`.
pub fn announce_need(permission: &str) -> Option<bool> {
    window()?.dispatch_event(&web_sys::Event::new(permission).ok()?).ok()
}

/// For drawing. The browser's own functions keep ours out of the download.
pub fn sin_cos(angle: f64) -> (f64, f64) {
    use js_sys::Math::{cos, sin};
    if cfg!(target_family = "wasm") { (sin(angle), cos(angle)) } else { angle.sin_cos() }
}

/// A copy of a visitor's file has this type if it is Parquet, so that workers are given the reader for it.
pub const PARQUET_TYPE: &str = "application/vnd.apache.parquet";
