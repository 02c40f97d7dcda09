//! The playground: controls on one side, and on the other the newest results that have arrived.

mod calm;
mod controls;
mod frame;
mod game_link;
mod joint_tables;
mod map;
mod map_input;
mod maps_card;
mod method_adder;
mod painting;
mod pareto_card;
mod pin_rows;
mod plane_card;
mod premise;
mod probe_card;
mod probe_photo;
mod results_card;
mod verdict;

use yew::prelude::*;

use self::calm::use_calm_frame;
use self::controls::Controls;
use self::frame::Frame;
use self::maps_card::MapsCard;
use self::pareto_card::ParetoCard;
use self::plane_card::PlaneCard;
use self::premise::Premise;
use self::probe_card::ProbeCard;
use self::results_card::ResultsCard;
use self::verdict::Verdict;
use super::page::use_page;
use super::{edit_if, terms};
use crate::settings::{Edit, Playground};

type OnEdit = Callback<Edit<Playground>>;

/// What a card needs.
#[derive(PartialEq, Properties)]
pub struct CardProps {
    frame: Frame,
    on_edit: OnEdit,
}

#[component]
pub fn PlaygroundPage() -> Html {
    let mut page = use_page::<Playground>();
    let calm = use_calm_frame(&page.frame, page.status.is_busy, page.is_held());
    page.status.is_busy |= calm != page.frame;
    let (settings, frame, on_edit) = (&page.settings, &page.frame, &page.on_edit);
    let framing = &page.framing;
    let (is_painting, is_over_plane) = (use_state(|| false), use_state(|| false));
    let on_painting = {
        let (is_painting, on_edit) = (is_painting.clone(), on_edit.clone());
        Callback::from(move |()| {
            // The link's notices go at the first edit, which must not be a stroke: the maps would move.
            on_edit.emit(Edit::jump(|_| ()));
            is_painting.set(!*is_painting)
        })
    };

    // The page's own layout has room for one joint table, and offers the other.
    let has_both = framing.shows("probe") && framing.shows("plane") && !framing.is_focused();
    let scope = |(name, wanted): (&'static str, bool)| {
        let choose = is_over_plane.setter();
        html! {
            <button type="button" aria-pressed={(*is_over_plane == wanted).to_string()} onclick={move |_| choose.set(wanted)}>
                { name }
            </button>
        }
    };
    let tables = if has_both {
        html! {
            <div class="joint-tables">
                <div class="segments scope" role="group" aria-label="Count the answers for">
                    { for [("This photo", false), ("All photos", true)].map(scope) }
                </div>
                if *is_over_plane {
                    <PlaneCard frame={calm.clone()} {on_edit} />
                } else {
                    <ProbeCard frame={calm.clone()} {on_edit} />
                }
            </div>
        }
    } else {
        html! {
            <>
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
                { framing.keep("pareto", html! { <ParetoCard frame={frame.clone()} {on_edit} /> }) }
                { framing.keep("results", html! { <ResultsCard frame={calm.clone()} {on_edit} /> }) }
            </div>
        </>
    };
    page.around(classes!("playground"), content)
}
