//! The playground: controls on one side, and on the other the newest results that have arrived.

mod calm;
mod controls;
mod frame;
mod joint_tables;
mod map;
mod map_input;
mod maps_card;
mod method_adder;
mod painting;
mod pareto_card;
mod plane_card;
mod probe_card;
mod results_card;
mod verdict;

use yew::prelude::*;

use self::calm::use_calm_frame;
use self::controls::Controls;
use self::frame::Frame;
use self::maps_card::MapsCard;
use self::pareto_card::ParetoCard;
use self::plane_card::PlaneCard;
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
    let content = html! {
        <>
            { framing.keep("settings", html! { <Controls {settings} {on_edit} /> }) }
            { framing.keep("verdict", html! { <Verdict frame={calm.clone()} {on_edit} /> }) }
            { framing.keep("maps", html! { <MapsCard frame={frame.clone()} {settings} {on_edit} /> }) }
            { framing.keep("pareto", html! { <ParetoCard frame={frame.clone()} {on_edit} /> }) }
            { framing.keep("probe", html! { <ProbeCard frame={calm.clone()} {on_edit} /> }) }
            { framing.keep("plane", html! { <PlaneCard frame={calm.clone()} {on_edit} /> }) }
            { framing.keep("results", html! { <ResultsCard frame={calm.clone()} {on_edit} /> }) }
        </>
    };
    page.around(
        classes!("playground", (frame.settings().labels > 16).then_some("many-labels")),
        content,
    )
}
