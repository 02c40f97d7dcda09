//! The inside of a network, and the means to watch it being trained. It is a part of its own.

use multilabel::methods::{DEPTH, EPOCHS, Method, Parameter, WIDTH};
use parts::part;

use super::frame::{Frame, Missing};
use super::head_card::HeadCard;
use super::{OnEdit, terms};
use crate::browser::prefers_no_motion;
use crate::charts::network::NetworkChart;
use crate::loading::add_styles;
use crate::pages::prelude::*;
use crate::settings::OptionControl;
use crate::settings::{Gesture, Playground};

pub const PART: &str = "network_cards";
/// A long training is played in about this many moves.
const MOST_MOVES: usize = 60;

#[derive(PartialEq, Properties)]
pub struct NetworkProps {
    pub frame: Frame,
    pub method: Method,
    /// The controls' settings, which may be ahead of the frame's.
    pub settings: Rc<Playground>,
    pub is_busy: bool,
    pub on_edit: OnEdit,
}

part! {
    pub fn network_cards(props: NetworkProps) -> Html {
        add_styles(PART, include_str!("../../../www/styles/network.css"));
        let (frame, method) = (props.frame.clone(), props.method);
        html! { <><NetworkCard ..props /><HeadCard {frame} {method} /></> }
    }
}

#[component]
fn NetworkCard(NetworkProps { frame, method, settings, is_busy, on_edit }: &NetworkProps) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    let view = frame.network(*method);
    // A slider that plays keeps the page busy for good, so only this epoch is waited for.
    let is_shown = view.is_ok() && frame.settings().shown_epoch() == settings.shown_epoch();
    let left_out =
        view.iter().flat_map(|view| &view.layers).any(|(size, shown)| *size > shown.len());
    let diagram = view.map(|view| {
        let sizes: Vec<String> = view.layers.iter().map(|(size, _)| size.to_string()).collect();
        let is_round = frame.settings().domain == multilabel::synthetic::Domain::Disk;
        html! {
            <Figure<NetworkChart>
                class="units"
                chart={Rc::new(NetworkChart { view, tags: tags.clone(), is_round })}
                title={format!("Inside the {}", lower_first(method.about().name))}
                description={format!("A small map for each unit, in layers of {}.", sizes.join(", "))}
            />
        }
    });
    let dial = |parameter: &'static Parameter, nouns| {
        (!framing.hides_control(parameter.key)).then(|| dial(parameter, nouns, settings, on_edit))
    };
    html! {
        <Card
            name="network"
            title={format!("Inside the {}", lower_first(method.about().name))}
            help={terms::NETWORK}
            class="network"
        >
            <div class="network-controls">
                if !framing.hides_control("epoch") {
                    <Player
                        epoch={settings.shown_epoch()}
                        last={settings.last_epoch()}
                        is_busy={*is_busy && !is_shown}
                        {on_edit}
                    />
                }
                <span
                    class="spacer"
                />
                { dial(&WIDTH, ["unit", "units"]) }
                { dial(&DEPTH, ["layer", "layers"]) }
            </div>
            { diagram.unwrap_or_else(Missing::view) }
            <p class="legend">
                <span><i class="key active" />{ "a unit is on" }</span>
                <span><i class="key raises" />{ "raises" }<i class="key lowers" />{ "lowers" }</span>
                if left_out { <span>{ "Not every unit is drawn." }</span> }
            </p>
        </Card>
    }
}

/// Steps a size through the values that its slider visits.
fn dial(
    parameter: &'static Parameter,
    [one, many]: [&str; 2],
    settings: &Playground,
    on_edit: &OnEdit,
) -> Html {
    let value = parameter.number(&settings.tuning).unwrap_or(1.0);
    let stops: Vec<f64> =
        OptionControl::of(parameter.key).slider.map_or(Vec::new(), |numbers| match numbers.stops {
            [] => (numbers.min as u32..=numbers.max as u32).map(f64::from).collect(),
            stops => stops.into(),
        });
    let button = |sign: &'static str, verb: &str, next: Option<f64>| {
        let set = move |settings: &mut Playground| {
            drop(parameter.set(&mut settings.tuning, &next.unwrap_or(value).to_string()))
        };
        html! {
            <button
                type="button"
                aria-label={format!("{verb} {many}")}
                aria-disabled={next.is_none().to_string()}
                onclick={on_edit.reform(move |_| Edit::jump(set))}
            >
                { sign }
            </button>
        }
    };
    html! {
        <span class="dial" data-part={parameter.key} role="group" aria-label={words::options::of(parameter.key).label}>
            { button("−", "Fewer", stops.iter().copied().rfind(|&stop| stop < value)) }
            <span>{ format!("{value} {}", if value == 1.0 { one } else { many }) }</span>
            { button("+", "More", stops.iter().copied().find(|&stop| stop > value)) }
        </span>
    }
}

/// Most is learned early, so the first epochs stay longest.
fn pause_after(epoch: usize) -> u32 {
    if prefers_no_motion() { 1000 } else { 60 + 2400 / (4 + epoch as u32) }
}

#[autoprops]
#[component]
fn Player(epoch: usize, last: usize, is_busy: bool, on_edit: OnEdit) -> Html {
    // While it plays, the epoch that it last asked for. Any other means that the visitor took over.
    let asked = use_state_eq(|| None::<usize>);
    let is_playing = *asked == Some(epoch) && epoch < last;
    use_reset_on_link(asked.setter());
    let go = {
        let (asked, on_edit) = (asked.setter(), on_edit.clone());
        move |gesture: Gesture, epoch: usize| {
            let is_over = epoch >= last;
            asked.set((gesture.is_held() && !is_over).then_some(epoch));
            let gesture =
                if is_over && gesture.is_held() { Gesture::Release(EPOCHS.key) } else { gesture };
            on_edit.emit(Edit::new(gesture, move |settings: &mut Playground| {
                settings.epoch = (!is_over).then_some(epoch)
            }));
        }
    };
    let (advance, next) = (go.clone(), epoch + 1 + (epoch / 5).min(last / MOST_MOVES));
    use_next_move(
        epoch as f64,
        (is_playing && !is_busy).then(|| pause_after(epoch)),
        Callback::from(move |()| advance(Gesture::Sweep, next)),
    );

    let is_finished = epoch >= last;
    let on_play = {
        let (go, gesture) =
            (go.clone(), if is_playing { Gesture::Release } else { Gesture::Slide });
        move |_| go(gesture(EPOCHS.key), if is_finished { 0 } else { epoch })
    };
    let on_step =
        move |_| go(Gesture::Release(EPOCHS.key), if is_finished { 0 } else { epoch + 1 });
    html! {
        <span class="player" role="group" aria-label="Training" data-part="epoch">
            <button type="button" class={classes!("primary", is_playing.then_some("playing"))} onclick={on_play}>
                { if is_playing { "Pause" } else if is_finished { "Watch it train" } else { "Play" } }
            </button>
            <button type="button" onclick={on_step}>{ if is_finished { "Rewind" } else { "Step" } }</button>
            <span><Term means={terms::EPOCH}>{ "Epoch" }</Term>{ format!(" {epoch} of {last}") }</span>
        </span>
    }
}
