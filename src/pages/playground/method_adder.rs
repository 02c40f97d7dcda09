use multilabel::methods::Method;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{OnEdit, edit_if};
use crate::settings::{Control, Edit, Playground};
use crate::widgets::{select_options, use_value};

#[derive(PartialEq, Properties)]
pub struct AdderProps {
    pub shown: Vec<Method>,
    pub on_edit: OnEdit,
}

/// A menu of the methods that are not on the plot yet.
#[component]
pub fn MethodAdder(AdderProps { shown, on_edit }: &AdderProps) -> Html {
    let node = use_value(String::new());
    let Control::SomeOf(mut offers) = (Playground::methods().control)() else {
        return Html::default();
    };
    offers.retain(|offer| shown.iter().all(|method| method.about().id != offer.id));
    let onchange = edit_if(on_edit, |event: Event| {
        let method: Method =
            event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok()?;
        Some(Edit::jump(move |settings: &mut Playground| {
            settings.methods = Method::all()
                .filter(|other| *other == method || settings.methods.contains(other))
                .collect();
        }))
    });
    html! {
        <select
            ref={node}
            class="add-method"
            aria-label="Add to the plot"
            disabled={offers.is_empty()}
            {onchange}
        >
            <option value="" hidden=true>{ "Add…" }</option>
            { select_options(&offers, "") }
        </select>
    }
}
