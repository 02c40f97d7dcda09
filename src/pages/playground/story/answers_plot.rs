//! The scenes that build the Pareto plot out of the eight answers.

use std::f64::consts::PI;

use multilabel::{LabelSet, Risks};

use super::one_photo::{TAG_COUNT, in_a_block, said_by, usual_crowd};
use super::stage::{Context, Scene, Tagger, cell, path, placed};
use crate::browser::sin_cos;
use crate::pages::crowd::{SIZE, shuffled};
use crate::pages::prelude::*;

/// The plot's left, top, right and bottom on the stage.
const EDGES: [f64; 4] = [17.0, 26.0, 100.0, 96.0];
const AXES: [[f64; 2]; 2] = [[0.18, 0.8], [0.58, 1.07]];

pub fn at(Risks { hamming, subset }: Risks) -> [f64; 2] {
    let ([left, top, right, bottom], share) =
        (EDGES, |[low, high]: [f64; 2], value: f64| (value - low) / (high - low));
    [
        left + (right - left) * share(AXES[0], hamming),
        bottom - (bottom - top) * share(AXES[1], subset),
    ]
}

/// The losses of an answer that is so many tags away from what the photo really shows.
pub fn risks_at(distance: usize) -> Risks {
    usual_crowd().risks(&LabelSet::from_fn(TAG_COUNT, |label| label >= distance))
}

pub fn circle(class: &'static str, [x, y]: [f64; 2], radius: &'static str) -> Html {
    html! { <circle {class} cx={format!("{x:.1}")} cy={format!("{y:.1}")} r={radius} /> }
}

fn star([x, y]: [f64; 2], radius: f64) -> Html {
    let corner = |number: u8| {
        let (right, up) = sin_cos(f64::from(number) * PI / 5.0);
        let reach = if number.is_multiple_of(2) { radius } else { 0.45 * radius };
        [x + reach * right, y - reach * up]
    };
    path("", (0..10).map(corner))
}

/// The axes and the answers, of which the two best are stars of this radius, as on the first screen.
pub fn marks(star_radius: f64) -> Html {
    let [left, top, right, bottom] = EDGES;
    html! {
        <>
            { path("axis", [[left, top], [left, bottom], [right, bottom]]) }
            { for (0..2).map(|distance| star(at(risks_at(distance)), star_radius)) }
            { for (2..=TAG_COUNT).map(|distance| circle("", at(risks_at(distance)), "1.4")) }
        </>
    }
}

/// The line between the two best answers, and all that would beat it.
pub fn grey() -> Html {
    let ([left, top, right, bottom], [a, b]) = (EDGES, [0, 1].map(risks_at).map(at));
    html! {
        <>
            { path("impossible", [[left, top], [a[0], top], a, b, [right, b[1]], [right, bottom], [left, bottom]]) }
            { path("front", [a, b]) }
        </>
    }
}

pub fn in_the_grey(words: impl Into<Html>) -> Html {
    placed("", [EDGES[0] + 3.0, EDGES[3] - 13.0, 78.0], words)
}

/// `under` and `over` are drawn before and after the answers.
pub fn plot(under: Html, over: Html) -> Html {
    let [left, top, right, bottom] = EDGES;
    html! {
        <>
            <svg viewBox="0 0 100 110" aria-hidden="true">{ under }{ marks(2.6) }{ over }</svg>
            for hamming in [0.3, 0.5, 0.7] {
                { placed("hint centred", [at(Risks { hamming, subset: 0.0 })[0] - 8.0, bottom + 1.0, 16.0], percent(hamming, 0)) }
            }
            for subset in [0.7, 0.9] {
                { placed("hint right", [4.0, at(Risks { hamming: 0.0, subset })[1] - 2.8, left - 5.0], percent(subset, 0)) }
            }
            { placed("centred", [left, bottom + 7.0, right - left], say!(common::tags_wrong)) }
            { placed("centred upright", [-27.0, (top + bottom) / 2.0 - 3.0, 60.0], say!(common::answers_wrong)) }
        </>
    }
}

/// The plot with its answers named, and a ring at `own`.
fn named_plot(tags: &Tags, own: Risks, under: Html) -> Html {
    // In this crowd, answers with equally many tags have the same losses.
    let name = |size: usize| {
        let [x, y] = at(risks_at(TAG_COUNT - size));
        let of_size = LabelSet::all(TAG_COUNT).filter(|answer| answer.size() == size);
        let names = html! {
            for (index, answer) in of_size.enumerate() {
                <span>{ (index > 0).then(|| and_space(say!(common::or))) }{ answer_icons(&answer, tags) }</span>
            }
        };
        match size {
            0 => placed("pills", [x + 3.0, y - 3.0, 14.0], names),
            1 => placed("pills ended", [x - 18.0, y - 9.0, 15.0], names),
            2 => placed("pills", [x + 4.0, y - 16.5, 20.0], names),
            _ => placed("pills", [x + 3.5, y - 7.5, 20.0], names),
        }
    };
    html! { <>{ plot(under, circle("ring", at(own), "3.3")) }{ for (0..=TAG_COUNT).map(name) }</> }
}

pub fn all_eight(Context { choices, tags, .. }: &Context) -> Scene {
    let (crowd, own) = (usual_crowd(), choices.own_answer());
    let said = said_by(&crowd);
    let taggers = in_a_block([17.0, 2.0], 4, 3.3, &said)
        .into_iter()
        .zip(&said)
        .map(|(tagger, answer)| Tagger { is_faded: *answer != own, ..tagger });
    Scene {
        taggers: taggers.collect(),
        props: named_plot(tags, crowd.risks(&own), Html::default()),
    }
}

pub fn mixed(Context { choices, tags, .. }: &Context) -> Scene {
    let crowd = usual_crowd();
    let champions = choices.champions(&crowd);
    let [first, second] = champions.each_ref().map(|answer| crowd.risks(answer));
    let mean = |a: f64, b: f64| a + choices.mix * (b - a);
    let own = Risks {
        hamming: mean(first.hamming, second.hamming),
        subset: mean(first.subset, second.subset),
    };

    let kept = ((1.0 - choices.mix) * SIZE as f64).round() as usize;
    let tagger = |(number, answer): (usize, &LabelSet)| {
        let turn = shuffled(number);
        let left = if turn < kept { 0.0 } else { 25.0 };
        Tagger {
            at: cell([left, 7.5], 4, 3.0, turn),
            width: 2.7,
            colour: Some(colours::of_set(answer)),
            is_faded: false,
        }
    };
    let props = html! {
        <>
            { placed("", [0.0, 0.0, 58.0], rich!(story::you_answer_kept_with, kept, answer = answer_icons(&champions[0], tags))) }
            { placed("right", [58.0, 0.0, 42.0], rich!(story::and_rest_with_answer, rest = SIZE - kept, answer = answer_icons(&champions[1], tags))) }
            { named_plot(tags, own, grey()) }
            { in_the_grey(rich!(story::impossible_would_beat_every)) }
        </>
    };
    Scene { taggers: said_by(&crowd).iter().enumerate().map(tagger).collect(), props }
}
