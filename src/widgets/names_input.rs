use web_sys::HtmlInputElement;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::browser::matches;
use crate::tags::{Tags, read_names};

/// What is typed stays as it is, though the link gets it tidied.
#[autoprops]
#[component]
pub fn NamesInput(id: &AttrValue, value: &AttrValue, on_input: &Callback<String>) -> Html {
    let (node, problem) = (use_node_ref(), use_state_eq(|| None));
    let forget = problem.setter();
    use_effect_with((node.clone(), value.clone()), move |(node, value)| {
        let is_stale = |input: &HtmlInputElement| {
            !matches(input, ":focus") || Tags::new(&input.value()) != Tags::new(value)
        };
        if let Some(input) = node.cast().filter(is_stale) {
            input.set_value(value);
            forget.set(None);
        }
    });
    let report = problem.setter();
    let oninput = on_input.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        report.set(read_names(&text).1);
        text
    });
    html! {
        <>
            if let Some(expected) = &*problem {
                <p class="banner" role="status">{ say!(common::this_takes_expected, expected) }</p>
            }
            <input
                ref={node}
                {id}
                type="text"
                class="text"
                placeholder={say!(common::sun_boat_tree)}
                autocomplete="off"
                autocapitalize="off"
                {oninput}
            />
        </>
    }
}
