use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::browser::document;

#[autoprops]
#[component]
pub fn Copyable(name: &&'static str, text: &AttrValue) -> Html {
    let (node, outcome) = (use_node_ref(), use_state(|| None::<(AttrValue, bool)>));
    let (field, copied, report) = (node.clone(), text.clone(), outcome.setter());
    let onclick = move |_| {
        field.cast::<HtmlTextAreaElement>().inspect(|field| field.select());
        // The newer clipboard interface is missing on plain-http addresses.
        let is_copied = document().is_some_and(|page| {
            page.unchecked_ref::<HtmlDocument>().exec_command("copy") == Ok(true)
        });
        report.set(Some((copied.clone(), is_copied)));
    };
    let status = outcome.as_ref().filter(|(copied, _)| copied == text).map(|&(_, is_copied)| {
        if is_copied { say!(frame::copied) } else { say!(frame::browser_refused_text_selected) }
    });
    html! {
        <div class="copyable">
            <div class="card-head">
                <b>{ *name }</b>
                <span class="hint spacer" role="status">{ status }</span>
                <button type="button" {onclick}>
                    { say!(frame::copy) }
                    <span class="unseen">{ format!(" {}", crate::format::lower_first(name)) }</span>
                </button>
            </div>
            <textarea ref={node} aria-label={*name} readonly=true rows="3" value={text} />
        </div>
    }
}
