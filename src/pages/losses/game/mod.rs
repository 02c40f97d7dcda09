//! The game: one answer for one photo, scored in two ways against a hundred simulated taggers or some real people.

mod scoreboards;

use gloo_timers::callback::Timeout;
use multilabel::LabelSet;

use self::scoreboards::{outcome, scoreboards};
use super::people::Asked;
use crate::browser::prefers_no_motion;
use crate::pages::crowd::{Crowd, SIZE};
use crate::pages::prelude::*;
use crate::settings::Losses;
use crate::settings::Weights;

/// A survey has too many different answers to list them all.
const MOST_ROWS: usize = 4;

/// The first few come slowly enough to see how they score.
fn pause_ms(arrived: usize) -> u32 {
    if arrived < 4 { 600 } else { 45 }
}

#[derive(Clone, PartialEq)]
struct Round {
    /// Another table starts another round.
    weights: Weights,
    answer: LabelSet,
    /// None until the answer is given.
    arrived: Option<usize>,
}

enum Move {
    Toggle(usize),
    Arrive,
    /// Sends the taggers in, skips to the end, or starts again.
    Press,
}

impl Round {
    fn new(weights: &Weights) -> Self {
        Self {
            weights: weights.clone(),
            answer: LabelSet::none(weights.label_count()),
            arrived: None,
        }
    }

    fn play(&mut self, action: &Move) {
        self.arrived = match (action, self.arrived) {
            (&Move::Toggle(toggled), _) => {
                let is_given = |label| self.answer.contains(label) != (label == toggled);
                self.answer = LabelSet::from_fn(self.answer.label_count(), is_given);
                None
            }
            (Move::Arrive, arrived) => arrived.map(|count| SIZE.min(count + 1)),
            (Move::Press, Some(SIZE)) => None,
            (Move::Press, None) if !prefers_no_motion() => Some(1),
            (Move::Press, _) => Some(SIZE),
        }
    }
}

#[autoprops]
#[component]
pub fn Game(
    settings: &Rc<Losses>,
    /// Ways onward, for its foot.
    children: &Html,
) -> Html {
    let (tags, framing, rerender) = (use_tags(), use_framing(), use_force_update());
    let (weights, people) = (&settings.p, settings.people().filter(|people| !people.is_empty()));
    let asked = Asked::of(settings).filter(|_| people.is_some());
    let setting = use_memo((weights.clone(), people), |(weights, people)| {
        let crowd = people.clone().map_or_else(|| Crowd::new(&weights.values()), Crowd::of_people);
        (crowd.champions(), crowd)
    });
    let ([by_tag, commonest], crowd) = &*setting;
    let round = use_mut_ref(|| Round::new(weights));
    if round.borrow().weights != *weights {
        round.replace(Round::new(weights));
    }
    let Round { answer, arrived, .. } = round.borrow().clone();
    let play = Callback::from(move |action: Move| {
        round.borrow_mut().play(&action);
        rerender.force_update();
    });
    let next = play.clone();
    use_effect_with(arrived, move |arrived| {
        let timer = arrived
            .filter(|&count| count < SIZE)
            .map(|count| Timeout::new(pause_ms(count), move || next.emit(Move::Arrive)));
        move || drop(timer)
    });

    let (labels, size) = (0..crowd.label_count(), crowd.size());
    // A round has as many steps as the simulated crowd has taggers, however many people there are.
    let here = arrived.map(|steps| (steps * size).div_ceil(SIZE));
    let players = arrived.map(|_| [answer.clone(), by_tag.clone(), commonest.clone()]);
    let result = players
        .as_ref()
        .filter(|_| arrived == Some(SIZE))
        .map(|players| outcome(crowd, players, &tags));
    let things: Vec<f64> =
        labels.clone().map(|label| crowd.votes(label) as f64 / size as f64).collect();
    let toggle = |label: usize| {
        html! {
            <button
                type="button"
                aria-pressed={answer.contains(label).to_string()}
                onclick={play.reform(move |_| Move::Toggle(label))}
            >
                { chip(&tags, label) }
            </button>
        }
    };
    let who = asked.as_ref().map_or(say!(losses::simulated_crowd), |asked| &asked.who);
    let title = say!(losses::which_answer_agrees_best, who);
    html! {
        <Card name="game" {title} class="game">
            if let Some(asked) = &asked { <p><bdi>{ &asked.question }</bdi></p> }
            <div class="game-top">
                { asked.as_ref().map_or_else(|| Photo::misty(&things).view(), Asked::picture) }
                <div data-picture="">
                    <p class="hint" hidden={!crowd.is_rounded}>{ say!(losses::shares_rounded_whole_people) }</p>
                    { split(crowd, &answer, here, &tags) }
                </div>
            </div>
            <div class="your-answer">
                <div class="tag-toggles" role="group" aria-label={say!(losses::your_answer)}>
                    { for labels.map(toggle) }
                </div>
                <button type="button" class="primary" onclick={play.reform(|_| Move::Press)}>
                    { match arrived {
                               None if answer.size() == 0 => say!(losses::answer_no_tags),
                               None => say!(losses::answer),
                               Some(SIZE) => say!(common::try_again),
                               Some(_) => say!(losses::skip_to_the_end),
                           } }
                </button>
                <span class="hint">
                    { here.filter(|&count| count < size).map(|count| say!(losses::count_size_arrived, count, size)) }
                </span>
            </div>
            <p class="outcome" role="status">
                if let Some((headline, rest)) = result { <><strong>{ headline }</strong>{ " " }{ rest }</> }
            </p>
            { players.zip(here).map(|(players, arrived)| scoreboards(crowd, &players, arrived, &tags, &framing)) }
            { asked.as_ref().map(Asked::credit) }
            { children.clone() }
        </Card>
    }
}

/// A row for each answer that is given, with a figure for each tagger, who lights up on arrival.
fn split(crowd: &Crowd, answer: &LabelSet, arrived: Option<usize>, tags: &Tags) -> Html {
    let (arrivals, per_figure) =
        (arrived.map(|count| crowd.arrivals(count)), crowd.size().div_ceil(SIZE));
    let row = |(group, (set, count)): (usize, &(LabelSet, usize))| {
        let here = arrivals
            .map_or(*count, |arrivals| arrivals.iter().filter(|&&other| other == group).count());
        let is_newest = arrived != Some(crowd.size())
            && arrivals.is_some_and(|arrivals| arrivals.last() == Some(&group));
        let right = crowd.label_count() - set.distance(answer);
        let points = if set == answer {
            say!(losses::you_agree_all_right, right)
        } else {
            say!(losses::you_agree_right_all, right, all = crowd.label_count())
        };
        html! {
            <li
                class={classes!(is_newest.then_some("newest"))}
                style={format!("--set:{}", colours::css(colours::of_set(set)))}
            >
                <b>{ say!(losses::count_say, count) }</b>
                { answer_icons(set, tags) }
                <span class="crowd">
                    for tagger in (0..*count).step_by(per_figure) {
                        <i class={classes!("person", (tagger >= here).then_some("awaited"))} />
                    }
                </span>
                <span class="hint">{ arrived.map(|_| points) }</span>
            </li>
        }
    };
    let most_rows = if per_figure > 1 { MOST_ROWS } else { SIZE };
    let others: usize = crowd.groups.iter().skip(most_rows).map(|(_, count)| count).sum();
    html! {
        <ul class="split" tabindex="0" aria-label={say!(losses::how_the_taggers_split)}>
            { for crowd.groups.iter().enumerate().take(most_rows).map(row) }
            if others > 0 {
                <li class="hint">{ say!(losses::another_count_give_other, count = grouped(others as u64)) }</li>
            }
            if per_figure > 1 {
                <li class="hint">{ say!(losses::figure_stands_up_per, per_figure) }</li>
            }
        </ul>
    }
}
