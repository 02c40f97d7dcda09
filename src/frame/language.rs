//! The menu of languages. `www/language.js` reloads the page when its link names another one.

use wasm_bindgen::prelude::*;
use web_sys::HtmlSelectElement;
use words::{LANGUAGES, current_language};
use yew::prelude::*;

use crate::settings::history::{current_link, go_to};

#[wasm_bindgen(js_namespace = labLanguage)]
extern "C" {
    fn remember(code: &str);
}

pub fn menu() -> Html {
    let onchange = |event: Event| {
        let code = event.target_unchecked_into::<HtmlSelectElement>().value();
        remember(&code);
        go_to(&current_link().with("lang", &code).to_string());
    };
    html! {
        <select id="setting-lang" class="language" aria-label={say!(frame::language)} {onchange}>
            for &(code, name) in LANGUAGES {
                <option value={code} lang={code} selected={code == current_language()}>{ name }</option>
            }
        </select>
    }
}
