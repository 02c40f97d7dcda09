use web_sys::HtmlSelectElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::use_value;

/// A choice that is not in the link. Its options are visitors' text, and may repeat.
#[autoprops]
#[component]
pub fn Picker(
    name: &AttrValue,
    options: &Vec<AttrValue>,
    chosen: &usize,
    on_pick: &Callback<usize>,
    #[prop_or_default] id: &Option<AttrValue>,
) -> Html {
    // An option's value is its text, unless an earlier one has that too.
    let value = |index: usize| match options.get(index) {
        Some(text) if !options[..index].contains(text) => text.clone(),
        _ => format!("#{index}").into(),
    };
    let node = use_value(value(*chosen).to_string());
    let onchange = on_pick.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    html! {
        <select ref={node} id={id.clone()} aria-label={name} {onchange}>
            for (index, option) in options.iter().enumerate() { <option value={value(index)}>{ option }</option> }
        </select>
    }
}
