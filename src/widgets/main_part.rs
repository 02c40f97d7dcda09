use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::settings::{Framing, use_address};

/// What is shown of the page, with the page's own choice of cards for a presenter.
#[hook]
pub fn use_framing() -> Rc<Framing> {
    use_context().expect("`Main` provides the framing")
}

/// A page's `<main>`. A lesson has its own around the page, and that one is then told when the page is busy.
#[autoprops]
#[component]
pub fn Main(
    #[prop_or_default] class: &Classes,
    #[prop_or_default] is_busy: &bool,
    #[prop_or_default] framing: &Framing,
    children: &Html,
) -> Html {
    let (node, is_inside) = (use_node_ref(), use_address().step.is_some());
    use_effect_with((node.clone(), *is_busy), |(node, is_busy)| {
        let outer =
            node.cast::<Element>().and_then(|page| page.closest("main[data-shows-page]").ok()?);
        outer.inspect(|outer| drop(outer.set_attribute("aria-busy", &is_busy.to_string())));
    });
    let class = classes!(
        "page",
        class.clone(),
        framing.is_focused().then_some("focused"),
        framing.hides_control("buttons").then_some("no-buttons"),
        framing.hides("numbers").then_some("no-numbers"),
    );
    let context = use_memo(framing.clone(), Framing::clone);
    html! {
        <@{if is_inside { "div" } else { "main" }} ref={node} {class} aria-busy={is_busy.to_string()}>
            <ContextProvider<Rc<Framing>> {context}>{ children.clone() }</ContextProvider<Rc<Framing>>>
        </@>
    }
}
