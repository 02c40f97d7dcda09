//! The style sheet's colours, for charts.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::use_address;
use crate::bitmap::context_of;
use crate::browser::{document, root_style};
use crate::charts::Theme;

const PRESENTED_WEIGHT: f64 = 1.6;

pub fn read_theme() -> Theme {
    // A canvas writes any colour as `#rrggbb`, however the style sheet spells it.
    let brush = || context_of(document()?.create_element("canvas").ok()?.unchecked_ref());
    let tools = root_style().zip(brush());
    Theme::read(|name| {
        let (style, brush) = tools.as_ref()?;
        brush.set_fill_style_str(&style.get_property_value(name).ok()?);
        brush.fill_style().as_string()
    })
}

/// The style sheet's colours, which follow the system's choice of light or dark.
#[hook]
pub fn use_theme() -> Theme {
    let theme = use_state_eq(read_theme);
    use_effect_with(theme.setter(), |theme| {
        let theme = theme.clone();
        let scheme = crate::browser::window()
            .and_then(|window| window.match_media("(prefers-color-scheme: dark)").ok()?);
        let listener = scheme
            .map(|scheme| EventListener::new(&scheme, "change", move |_| theme.set(read_theme())));
        move || drop(listener)
    });
    Theme { weight: if use_address().framing.present { PRESENTED_WEIGHT } else { 1.0 }, ..*theme }
}
