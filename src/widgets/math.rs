//! The pages' few formulas, as MathML.

use yew::prelude::*;

fn vector(name: &'static str) -> Html {
    html! { <mi class="vector">{ name }</mi> }
}

fn subscripted(index: String) -> Html {
    let index = if index == "i" {
        html! { <mi>{ index }</mi> }
    } else {
        html! { <mn>{ index }</mn> }
    };
    html! { <msub><mi>{ "y" }</mi>{ index }</msub> }
}

fn probability_of(spoken: &'static str, event: Html) -> Html {
    html! {
        <math aria-label={spoken}>
            <mi mathvariant="normal">{ "P" }</mi>
            <mo stretchy="false">{ "(" }</mo>
            { event }
            <mo stretchy="false">{ ")" }</mo>
        </math>
    }
}

/// P(**y**)
pub fn joint() -> Html {
    probability_of(say!(common::p_of_y), vector("y"))
}

/// P(**y** | **x**)
pub fn conditional_joint() -> Html {
    probability_of(
        say!(common::p_y_given_x),
        html! { <>{ vector("y") }<mo stretchy="false">{ "|" }</mo>{ vector("x") }</> },
    )
}

/// P(yᵢ = 1)
pub fn marginal() -> Html {
    probability_of(
        say!(common::p_each_label_being),
        html! { <>{ subscripted("i".into()) }<mo>{ "=" }</mo><mn>{ "1" }</mn></> },
    )
}
