use parts::part;
use web_sys::Element;
use yew::prelude::*;

use super::card_tools::CardTools;
use super::downloads::Downloads;
use super::offer::Offer;
use super::presenting::set_presenting;
use super::share::Share;
use crate::browser::{centre_in_row, focus};
use crate::loading::{Absent, add_styles, use_part};
use crate::routing::{Route, use_routes};
use crate::settings::{Address, Link, current_link, go_to};
use crate::widgets::use_window_event;
use crate::widgets::{Dialog, Problem, use_address};

part! {
    // `opener` is a button with `data-tool`.
    fn tool_dialogs(opener: &Element, on_close: Callback<()>) -> Html {
        add_styles("tool_dialogs", include_str!("../../www/styles/tools.css"));
        match opener.get_attribute("data-tool").unwrap_or_default().as_str() {
            "share" => html! { <Share {on_close} /> },
            "download" => html! { <Dialog title="Download" {on_close}><Downloads /></Dialog> },
            card => html! { <CardTools card={card.to_string()} place={opener.parent_element()} {on_close} /> },
        }
    }
}

/// The button with `data-tool` that was last pressed, anywhere on the page.
#[hook]
fn use_opener() -> UseStateHandle<Option<Element>> {
    let opener = use_state(|| None);
    let open = opener.setter();
    use_window_event("click", move |event| {
        let pressed =
            event.target_dyn_into::<Element>().filter(|target| target.has_attribute("data-tool"));
        pressed.into_iter().for_each(|pressed| open.set(Some(pressed)));
    });
    opener
}

#[component]
pub fn Masthead() -> Html {
    let address = use_address();
    let routes = use_routes();
    let (framing, here) = (&address.framing, routes.of(&address.view));
    let current = here.under.unwrap_or(here.id);
    // On a phone the tabs are wider than the screen.
    use_effect_with(current, |_| centre_in_row(".masthead [aria-current]"));

    // A page that is left by its tab is found again as it was.
    let left_at = use_mut_ref(Vec::<(&str, Link)>::new);
    let tab = |route: &'static Route| {
        let is_current = route.id == current;
        let left = left_at.borrow().iter().rfind(|(id, _)| *id == route.id && !is_current).cloned();
        let href = framing.carry(left.map_or_else(|| Link::parse(route.id), |(_, link)| link));
        let (left_at, target) = (left_at.clone(), Link::parse(&href));
        let onclick = move |event: MouseEvent| {
            let link = current_link().without("present").without("hide");
            // Names that were typed on one page go along to the others.
            let is_plain_click = !(event.ctrl_key() || event.meta_key() || event.shift_key());
            let names = link.get("names").map(String::from);
            left_at.borrow_mut().retain(|(id, _)| *id != current);
            left_at.borrow_mut().push((current, link));
            if is_plain_click && here.has_names && route.has_names && !is_current {
                event.prevent_default();
                let target = target.clone().without("names");
                go_to(
                    &names.iter().fold(target, |link, names| link.with("names", names)).to_string(),
                );
            }
        };
        html! { <a {href} {onclick} aria-current={is_current.then_some("page")}>{ route.name }</a> }
    };

    let opener = use_opener();
    let close = opener.setter();
    let on_close = Callback::from(move |()| close.set(None));
    let absent = use_part(opener.as_ref().map(|_| "tool_dialogs"));
    let dialog = match (&*opener, absent) {
        (Some(opener), None) => tool_dialogs(opener, on_close),
        (_, Some(Absent::Failed { message, retry })) => html! {
            <Dialog title="Not loaded" {on_close}>
                <Problem text={message} action="Try again" on_action={retry} />
            </Dialog>
        },
        _ => Html::default(),
    };
    let is_presenting = framing.present;
    html! {
        <header class="masthead">
            // A link to a fragment would change the address, which holds the settings.
            <button type="button" class="skip" onclick={|_| focus(".stage")}>
                { "Skip to the content" }
            </button>
            <h1>{ "Multi-Label Lab" }</h1>
            <nav aria-label="Pages">
                { for routes.0.iter().filter(|route| route.under.is_none()).map(tab) }
            </nav>
            <Offer
                is_welcome={current == routes.0[0].id && is_plain(&address)}
                is_taken={address.view.is_lesson()}
            />
            <p class="source">{ "After Dembczyński et al. (2012)" }</p>
            <div class="masthead-tools">
                <button type="button" onclick={move |_| set_presenting(!is_presenting)}>
                    { if is_presenting { "Exit" } else { "Present" } }
                </button>
                <button type="button" data-tool="share">
                    { "Share" }
                </button>
                <button type="button" data-tool="download">
                    { "Download" }
                </button>
            </div>
            { dialog }
        </header>
    }
}

fn is_plain(address: &Address) -> bool {
    !address.framing.present && !address.framing.is_focused()
}
