//! The inside of a network, and the means to watch it being trained. It is a part of its own.

use multilabel::methods::{DEPTH, EPOCHS, Method, Parameter, WIDTH};
use parts::part;

use super::OnEdit;
use super::frame::{Frame, Missing};
use super::head_card::HeadCard;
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
                title={say!(playground::inside_the_network, network = lower_first(method.words().name()))}
                description={say!(playground::small_map_each_unit, sizes = sizes.join(say!(language::comma)))}
            />
        }
    });
    let dial = |parameter: &'static Parameter, words: fn(usize) -> [String; 3]| {
        (!framing.hides_control(parameter.key)).then(|| dial(parameter, words, settings, on_edit))
    };
    html! {
        <Card
            name="network"
            title={say!(playground::inside_the_network, network = lower_first(method.words().name()))}
            help={say!(glossary::network)}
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
                { dial(&WIDTH, |count| [say!(playground::fewer_units).into(), say!(playground::count_of_units, count), say!(playground::more_units).into()]) }
                { dial(&DEPTH, |count| [say!(playground::fewer_layers).into(), say!(playground::count_of_layers, count), say!(playground::more_layers).into()]) }
            </div>
            { diagram.unwrap_or_else(Missing::view) }
            <p class="legend">
                <span><i class="key active" />{ say!(playground::a_unit_is_on) }</span>
                <span>
                    <i class="key raises" />
                    { say!(playground::raises) }
                    <i class="key lowers" />
                    { say!(playground::lowers) }
                </span>
                if left_out { <span>{ say!(playground::not_every_unit_drawn) }</span> }
            </p>
        </Card>
    }
}

/// Steps a size through the values that its slider visits.
fn dial(
    parameter: &'static Parameter,
    words_for: fn(usize) -> [String; 3],
    settings: &Playground,
    on_edit: &OnEdit,
) -> Html {
    let value = parameter.number(&settings.tuning).unwrap_or(1.0);
    let stops: Vec<f64> =
        OptionControl::of(parameter.key).slider.map_or(Vec::new(), |numbers| match numbers.stops {
            [] => (numbers.min as u32..=numbers.max as u32).map(f64::from).collect(),
            stops => stops.into(),
        });
    let [fewer, amount, more] = words_for(value as usize);
    let button = |sign: &'static str, name: String, next: Option<f64>| {
        let set = move |settings: &mut Playground| {
            drop(parameter.set(&mut settings.tuning, &next.unwrap_or(value).to_string()))
        };
        html! {
            <button
                type="button"
                aria-label={name}
                aria-disabled={next.is_none().to_string()}
                onclick={on_edit.reform(move |_| Edit::jump(set))}
            >
                { sign }
            </button>
        }
    };
    html! {
        <span
            class="dial"
            data-part={parameter.key}
            role="group"
            aria-label={words::options::of(parameter.key).label()}
        >
            { button("−", fewer, stops.iter().copied().rfind(|&stop| stop < value)) }
            <span>{ amount }</span>
            { button("+", more, stops.iter().copied().find(|&stop| stop > value)) }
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
        <span class="player" role="group" aria-label={say!(playground::training)} data-part="epoch">
            <button type="button" class={classes!("primary", is_playing.then_some("playing"))} onclick={on_play}>
                { if is_playing { say!(playground::pause) } else if is_finished { say!(playground::watch_it_train) } else { say!(playground::play) } }
            </button>
            <button type="button" onclick={on_step}>
                { if is_finished { say!(playground::rewind) } else { say!(playground::step) } }
            </button>
            <span>
                { rich!(playground::epoch_of, word = html! { <Term means={say!(glossary::epoch)}>{ say!(playground::epoch) }</Term> }, epoch, last) }
            </span>
        </span>
    }
}
