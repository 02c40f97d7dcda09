//! The playground: controls on one side, and on the other the newest results that have arrived.

mod calm;
mod controls;
mod frame;
mod joint_tables;
mod map;
mod map_input;
mod maps_card;
mod method_adder;
mod network_card;
mod painting;
mod pareto_card;
mod pin_rows;
mod plane_card;
mod premise;
mod probe_card;
mod probe_photo;
mod results_card;
mod score_cells;
mod verdict;
mod ways_on;

use self::calm::use_calm_frame;
use self::controls::Controls;
use self::frame::Frame;
use self::maps_card::MapsCard;
use self::network_card::{NetworkProps, network_card};
use self::pareto_card::ParetoCard;
use self::plane_card::PlaneCard;
use self::premise::Premise;
use self::probe_card::ProbeCard;
use self::results_card::ResultsCard;
use self::verdict::Verdict;
use super::page::use_page;
use super::{edit_if, terms};
use crate::loading::{Absent, use_part};
use crate::pages::prelude::*;
use crate::settings::Playground;

type OnEdit = Callback<Edit<Playground>>;

/// What a card needs.
#[derive(PartialEq, Properties)]
pub struct CardProps {
    frame: Frame,
    on_edit: OnEdit,
}

/// The cards that take turns in one place of the page's own layout.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Network,
    Photo,
    Plane,
}

#[component]
pub fn PlaygroundPage() -> Html {
    let mut page = use_page::<Playground>();
    let calm = use_calm_frame(&page.frame, page.status.is_busy, page.is_held());
    page.status.is_busy |= calm != page.frame;
    let has_network = page.framing.shows("network")
        && page.settings.network().or(page.frame.settings().network()).is_some();
    let absent = use_part(has_network.then_some(network_card::PART));
    page.status.is_busy |= matches!(absent, Some(Absent::Loading));
    let (settings, frame, on_edit) = (&page.settings, &page.frame, &page.on_edit);
    let framing = &page.framing;
    let (is_painting, chosen) = (use_state(|| false), use_state(|| Tab::Network));
    let on_painting = {
        let (is_painting, on_edit) = (is_painting.clone(), on_edit.clone());
        Callback::from(move |()| {
            // The link's notices go at the first edit, which must not be a stroke: the maps would move.
            on_edit.emit(Edit::jump(|_| ()));
            is_painting.set(!*is_painting)
        })
    };

    let network = frame.settings().network().filter(|_| has_network).map(|method| match absent {
        None => {
            let (frame, settings, on_edit) = (frame.clone(), settings.clone(), on_edit.clone());
            network_card(NetworkProps {
                frame,
                method,
                settings,
                is_busy: page.status.is_busy,
                on_edit,
            })
        }
        Some(Absent::Loading) => {
            html! { <section class="card"><p class="missing">{ "Loading…" }</p></section> }
        }
        Some(Absent::Failed { message, retry }) => {
            html! { <Problem text={message} action="Try again" on_action={retry} /> }
        }
    });
    let has_tabs = framing.shows("probe") && framing.shows("plane") && !framing.is_focused();
    let shown = if *chosen == Tab::Network && network.is_none() { Tab::Photo } else { *chosen };
    let tab = |(name, tab): (&'static str, Tab)| {
        let choose = chosen.setter();
        html! {
            <button key={name} type="button" aria-pressed={(shown == tab).to_string()} onclick={move |_| choose.set(tab)}>
                { name }
            </button>
        }
    };
    let tables = if has_tabs {
        let tabs =
            [("Network", Tab::Network), ("This photo", Tab::Photo), ("All photos", Tab::Plane)];
        html! {
            <div class={classes!("joint-tables", network.is_some().then_some("with-network"))}>
                <div class="segments scope" role="group" aria-label="Look closer at">
                    { for tabs.into_iter().skip(usize::from(network.is_none())).map(tab) }
                </div>
                if shown == Tab::Plane {
                    <PlaneCard frame={calm.clone()} {on_edit} />
                } else if shown == Tab::Photo {
                    <ProbeCard frame={calm.clone()} {on_edit} />
                } else {
                    { network }
                }
            </div>
        }
    } else {
        html! {
            <>
                { framing.keep("network", network.unwrap_or_else(nothing)) }
                { framing.keep("probe", html! { <ProbeCard frame={calm.clone()} {on_edit} /> }) }
                { framing.keep("plane", html! { <PlaneCard frame={calm.clone()} {on_edit} /> }) }
            </>
        }
    };
    let is_introduced = framing.shows("verdict") && !framing.is_focused();
    let content = html! {
        <>
            { framing.keep("settings", html! { <Controls {settings} {on_edit} /> }) }
            <div class={classes!("lead", is_painting.then_some("held"))}>
                if is_introduced { <Premise label_count={frame.settings().labels} /> }
                { framing.keep("verdict", html! { <Verdict frame={calm.clone()} {on_edit} /> }) }
            </div>
            <div class={classes!("photos", is_painting.then_some("held"))}>
                { framing.keep("maps", html! { <MapsCard frame={frame.clone()} {settings} is_painting={*is_painting} {on_painting} {on_edit} /> }) }
                { tables }
            </div>
            <div class="scores">
                { framing.keep("pareto", html! { <ParetoCard frame={frame.clone()} calm={calm.clone()} {on_edit} /> }) }
                { framing.keep("results", html! { <ResultsCard frame={calm.clone()} {on_edit} /> }) }
            </div>
        </>
    };
    page.around(classes!("playground"), content)
}
