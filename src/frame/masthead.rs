use parts::part;
use yew::prelude::*;

use super::downloads::Downloads;
use super::offer::Offer;
use super::presenting::set_presenting;
use super::share::Share;
use crate::browser::{centre_in_row, focus};
use crate::loading::{Absent, use_part};
use crate::routes::{ROUTES, Route, route_of};
use crate::settings::{Address, Link, current_link, go_to};
use crate::widgets::{Dialog, Problem, use_address};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Share,
    Download,
}

part! {
    fn tool_dialogs(tool: Tool, on_close: Callback<()>) -> Html {
        match tool {
            Tool::Share => html! { <Share {on_close} /> },
            Tool::Download => html! { <Downloads {on_close} /> },
        }
    }
}

#[component]
pub fn Masthead() -> Html {
    let address = use_address();
    let (framing, here) = (&address.framing, route_of(&address.view));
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

    let open_tool = use_state(|| None);
    let set_tool = |tool: Option<Tool>| {
        let open_tool = open_tool.setter();
        Callback::from(move |()| open_tool.set(tool))
    };
    let on_close = set_tool(None);
    let absent = use_part(open_tool.map(|_| "tool_dialogs"));
    let dialog = match (*open_tool, absent) {
        (Some(tool), None) => tool_dialogs(tool, on_close),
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
                { for ROUTES.iter().filter(|route| route.under.is_none()).map(tab) }
            </nav>
            <Offer
                is_welcome={current == ROUTES[0].id && is_plain(&address)}
                is_taken={address.view.is_lesson()}
            />
            <p class="source">{ "After Dembczyński et al. (2012)" }</p>
            <div class="masthead-tools">
                <button type="button" onclick={move |_| set_presenting(!is_presenting)}>
                    { if is_presenting { "Exit" } else { "Present" } }
                </button>
                <button type="button" onclick={set_tool(Some(Tool::Share)).reform(drop)}>
                    { "Share" }
                </button>
                <button type="button" onclick={set_tool(Some(Tool::Download)).reform(drop)}>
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
