use parts::part;
use web_sys::Element;
use yew::prelude::*;

use super::presenting::set_presenting;
use super::share::Share;
use crate::browser::focus;
use crate::loading::{Absent, add_styles, use_part};
use crate::routing::{Route, use_routes};
use crate::settings::{Link, current_link, go_to};
use crate::widgets::use_window_event;
use crate::widgets::{Dialog, Problem, use_address};

part! {
    fn share_dialog(on_close: Callback<()>) -> Html {
        add_styles("share_dialog", include_str!("../../www/styles/share.css"));
        html! { <Share {on_close} /> }
    }
}

/// The dialog, while it is open. Any button with `data-shares` opens it, anywhere on the page.
#[hook]
fn use_share_dialog() -> Html {
    let is_open = use_state(|| false);
    let (open, close) = (is_open.setter(), is_open.setter());
    use_window_event("click", move |event| {
        if event
            .target_dyn_into::<Element>()
            .is_some_and(|target| target.has_attribute("data-shares"))
        {
            open.set(true);
        }
    });
    let on_close = Callback::from(move |()| close.set(false));
    match use_part(is_open.then_some("share_dialog")) {
        None if *is_open => share_dialog(on_close),
        Some(Absent::Failed { message, retry }) => html! {
            <Dialog title={say!(frame::share)} {on_close}>
                <Problem text={message} action={say!(common::try_again)} on_action={retry} />
            </Dialog>
        },
        _ => Html::default(),
    }
}

#[component]
pub fn Masthead() -> Html {
    let (address, routes, dialog) = (use_address(), use_routes(), use_share_dialog());
    let (framing, here) = (&address.framing, routes.of(&address.view));
    let current = here.under.unwrap_or(here.id);

    // On a phone all of it folds into a menu, which closes when a link is followed.
    let menu_opened_at = use_state(|| None);
    let (is_menu_open, set_menu) =
        (*menu_opened_at == Some(address.clone()), menu_opened_at.setter());
    let toggled = (!is_menu_open).then(|| address.clone());

    // A page that is left by its tab is found again as it was.
    let left_at = use_mut_ref(Vec::<(&str, Link)>::new);
    let typed_names = use_mut_ref(|| None);
    let tab = |route: &'static Route, name: &'static str, state: Option<&'static str>| {
        let is_current = route.id == current;
        let left = left_at.borrow().iter().rfind(|(id, _)| *id == route.id && !is_current).cloned();
        let href = framing.carry(left.map_or_else(|| Link::parse(route.id), |(_, link)| link));
        let (left_at, typed_names, target) =
            (left_at.clone(), typed_names.clone(), Link::parse(&href));
        let onclick = move |event: MouseEvent| {
            let link = current_link().without("present").without("hide");
            // Names that were typed on one page go along to the others, also by way of a page that has none.
            let is_plain_click = !(event.ctrl_key() || event.meta_key() || event.shift_key());
            if here.has_names {
                typed_names.replace(link.get("names").map(String::from));
            }
            let names = typed_names.borrow().clone();
            left_at.borrow_mut().retain(|(id, _)| *id != current);
            left_at.borrow_mut().push((current, link));
            if is_plain_click
                && (here.has_names || names.is_some())
                && route.has_names
                && !is_current
            {
                event.prevent_default();
                let target = target.clone().without("names");
                go_to(
                    &names.iter().fold(target, |link, names| link.with("names", names)).to_string(),
                );
            }
        };
        html! { <a {href} {onclick} aria-current={state}>{ name }</a> }
    };
    let pages_in =
        |place| routes.0.iter().filter(move |route| route.place == place && route.under.is_none());
    let places = routes
        .0
        .iter()
        .filter(|route| pages_in(route.place).next().is_some_and(|first| first.id == route.id));
    let is_presenting = framing.present;
    let has_siblings =
        pages_in(here.place).count() > 1 && !address.view.is_lesson() && !is_presenting;

    html! {
        <header class={classes!("masthead", is_menu_open.then_some("open"))}>
            // A link to a fragment would change the address, which holds the settings.
            <button type="button" class="skip" onclick={|_| focus(".stage")}>
                { say!(frame::skip_to_the_content) }
            </button>
            <h1>{ "Multi-Label Lab" }</h1>
            <button
                type="button"
                class="menu quiet"
                aria-expanded={is_menu_open.to_string()}
                onclick={move |_| set_menu.set(toggled.clone())}
            >
                { say!(frame::menu) }
            </button>
            <nav aria-label={say!(frame::places)}>
                { for places.map(|first| tab(first, first.place.text(), (first.place == here.place).then_some("true"))) }
            </nav>
            <div class="masthead-tools">
                <button type="button" class="quiet" onclick={move |_| set_presenting(!is_presenting)}>
                    { if is_presenting { say!(frame::exit) } else { say!(frame::present) } }
                </button>
                <button type="button" class="quiet" aria-haspopup="dialog" data-shares="">
                    { say!(frame::share) }
                </button>
                { super::language::menu() }
            </div>
            <nav class="siblings" aria-label={say!(frame::pages)} hidden={!has_siblings}>
                { for pages_in(here.place).filter(|_| has_siblings).map(|route| tab(route, route.name.text(), (route.id == current).then_some("page"))) }
            </nav>
            { dialog }
        </header>
    }
}
