//! The playground: one screen with the whole design, the story under it, and then the exact numbers.

mod calm;
mod frame;
mod head_card;
mod joint_card;
mod loss_bars;
mod map;
mod map_input;
mod maps_card;
mod more;
mod network_card;
mod painting;
mod pareto_card;
mod pin_rows;
mod results_card;
mod score_cells;
mod story;
mod verdict;

use self::calm::use_calm_frame;
use self::frame::Frame;
use self::joint_card::JointCard;
use self::maps_card::MapsCard;
use self::more::{Piece, playground_more};
use self::network_card::{NetworkProps, network_cards};
use self::pareto_card::ParetoCard;
use self::results_card::ResultsCard;
use self::verdict::{Reasons, Verdict};
use super::page::use_page;
use super::{edit_if, terms};
use crate::browser::{find, window_height};
use crate::loading::{Absent, use_part};
use crate::pages::prelude::*;
use crate::settings::{Field, Playground, View};

type OnEdit = Callback<Edit<Playground>>;

/// What a card needs.
#[derive(PartialEq, Properties)]
pub struct CardProps {
    frame: Frame,
}

/// Whether what follows the first screen has been in sight. Its code is fetched only then.
#[hook]
fn use_has_looked_below() -> bool {
    let has_looked = use_state_eq(|| false);
    let report = has_looked.setter();
    let look = move || {
        if find(".below")
            .is_some_and(|below| below.get_bounding_client_rect().top() < window_height() - 1.0)
        {
            report.set(true);
        }
    };
    let (at_start, address) = (look.clone(), use_address());
    use_effect_with(address, move |_| at_start());
    use_window_event("scroll", move |_| look());
    *has_looked
}

fn failure(absent: &Absent) -> Option<Html> {
    let Absent::Failed { message, retry } = absent else { return None };
    Some(
        html! { <Problem text={message.clone()} action={say!(common::try_again)} on_action={retry} /> },
    )
}

#[component]
pub fn PlaygroundPage() -> Html {
    let mut page = use_page::<Playground>();
    let calm = use_calm_frame(&page.frame, page.status.is_busy, page.is_held());
    let (settings, frame, on_edit, framing) =
        (&page.settings, &page.frame, &page.on_edit, &page.framing);
    let (address, is_open, is_painting) = (use_address(), use_state(|| false), use_state(|| false));
    let has_looked_below = use_has_looked_below();

    // Without the button that opens the settings, what would come with them is there at once.
    let is_detailed = *is_open || !framing.shows("settings") || framing.hides_control("buttons");
    let has_map_controls = !(framing.hides_control("view") && framing.hides_control("paint"));
    let has_map_tools = framing.shows("maps")
        && (settings.view != View::Sets || has_map_controls && (is_detailed || *is_painting));
    let has_settings = framing.shows("settings") && is_detailed;
    let has_story = framing.shows("story")
        && !framing.embed
        && (framing.names("story")
            || !*is_open && address.step.is_none() && !framing.hides("frame"));
    let has_below = ["story", "probe", "plane"]
        .iter()
        .any(|card| framing.names(card) || framing.shows(card) && has_looked_below);
    let needs_more = has_map_tools || has_settings || has_below;
    let more_absent = use_part(needs_more.then_some(more::PART));
    let more = |is_wanted: bool, piece: Piece| {
        if is_wanted && more_absent.is_none() { playground_more(piece) } else { nothing() }
    };

    let has_network = (framing.shows("network") || framing.names("head"))
        && settings.network().or(frame.settings().network()).is_some();
    let network_absent = use_part(has_network.then_some(network_card::PART));
    let network =
        frame.settings().network().filter(|_| has_network && network_absent.is_none()).map(
            |method| {
                network_cards(NetworkProps {
                    frame: frame.clone(),
                    method,
                    settings: settings.clone(),
                    is_busy: page.status.is_busy,
                    on_edit: on_edit.clone(),
                })
            },
        );

    let on_painting = {
        let (is_painting, on_edit) = (is_painting.clone(), on_edit.clone());
        Callback::from(move |()| {
            // The link's notices go at the first edit, which must not be a stroke: the maps would move.
            on_edit.emit(Edit::jump(|_| ()));
            is_painting.set(!*is_painting)
        })
    };
    let set_open = is_open.setter();
    let slider = |field: &'static Field<Playground>| {
        html! {
            <SliderControl<Playground> {field} value={field.write(settings)} {on_edit} />
        }
    };
    let content = html! {
        <>
            <div class="in-sight">{ [&more_absent, &network_absent].into_iter().flatten().find_map(failure) }</div>
            <div class={classes!("first-view", is_painting.then_some("held"))}>
                <div class="top">
                    <Verdict frame={calm.clone()} {has_story} />
                    if framing.shows("settings") {
                        <div class="leading">
                            { slider(Playground::angle()) }
                            { slider(Playground::coupling()) }
                            <WatchedDrawer is_open={*is_open} on_toggle={move |is_open| set_open.set(is_open)}>
                                { more(has_settings, Piece::Settings(settings.clone(), on_edit.clone())) }
                            </WatchedDrawer>
                        </div>
                    }
                </div>
                <div class="pictures">
                    if framing.shows("maps") {
                        <MapsCard
                            frame={frame.clone()}
                            calm={calm.clone()}
                            {settings}
                            has_tools={has_map_tools && more_absent.is_none()}
                            is_painting={*is_painting}
                            {on_painting}
                            {on_edit}
                        />
                    }
                    if framing.shows("pareto") {
                        <ParetoCard frame={frame.clone()} names_all={*is_open} {on_edit} />
                    }
                    { network }
                </div>
                if framing.shows("joint") { <JointCard frame={calm.clone()} /> }
            </div>
            <div class="below">
                <Reasons frame={calm.clone()} />
                if has_story {
                    <section class="story" aria-label={say!(playground::the_story)}>
                        <h2 hidden={framing.is_focused()}>{ say!(playground::why_does_depend_how) }</h2>
                        { more(has_below, Piece::Story) }
                    </section>
                }
                if framing.shows("results") {
                    <ResultsCard frame={calm.clone()} {on_edit} />
                }
                { more(has_below, Piece::Tables(calm.clone())) }
            </div>
        </>
    };
    let is_loading = [&more_absent, &network_absent]
        .iter()
        .any(|absent| matches!(absent, Some(Absent::Loading)));
    let is_gliding = use_gliding(page.frame.clone());
    page.status.is_busy |= calm != page.frame || is_loading || is_gliding;
    page.around(content)
}
