//! The scenes that build the Pareto plot out of the eight answers.

use multilabel::{LabelSet, Risks};

use super::one_photo::{TAG_COUNT, in_a_block, said_by, usual_crowd};
use super::stage::path;
use super::stage::{Context, Scene, Tagger, cell, placed};
use crate::pages::crowd::{Crowd, SIZE, shuffled};
use crate::pages::prelude::*;

/// The plot's left, top, right and bottom on the stage.
const EDGES: [f64; 4] = [17.0, 26.0, 100.0, 96.0];
const AXES: [[f64; 2]; 2] = [[0.18, 0.8], [0.58, 1.07]];

fn at(Risks { hamming, subset }: Risks) -> [f64; 2] {
    let ([left, top, right, bottom], share) =
        (EDGES, |[low, high]: [f64; 2], value: f64| (value - low) / (high - low));
    [
        left + (right - left) * share(AXES[0], hamming),
        bottom - (bottom - top) * share(AXES[1], subset),
    ]
}

/// The axes, all answers, and a ring at `own`. `under` is drawn first.
fn plot(crowd: &Crowd, tags: &Tags, own: Risks, under: Html) -> Html {
    let [left, top, right, bottom] = EDGES;
    // In this crowd, answers with equally many tags have the same losses.
    let of_size =
        |size: usize| LabelSet::all(TAG_COUNT).filter(move |answer| answer.size() == size);
    let points: Vec<[f64; 2]> = (0..=TAG_COUNT)
        .filter_map(|size| of_size(size).next())
        .map(|answer| at(crowd.risks(&answer)))
        .collect();
    let name = |(size, &[x, y]): (usize, &[f64; 2])| {
        let names = html! {
            for (index, answer) in of_size(size).enumerate() {
                <span>{ (index > 0).then(|| and_space(say!(common::or))) }{ answer_icons(&answer, tags) }</span>
            }
        };
        match size {
            0 => placed("pills", [x + 3.0, y - 3.0, 14.0], names),
            1 => placed("pills ended", [x - 18.0, y - 9.0, 15.0], names),
            2 => placed("pills", [x + 3.5, y - 16.0, 20.0], names),
            _ => placed("pills", [x + 3.0, y - 7.5, 20.0], names),
        }
    };
    let circle = |class: &'static str, [x, y]: [f64; 2], radius: &'static str| {
        html! { <circle {class} cx={format!("{x:.1}")} cy={format!("{y:.1}")} r={radius} /> }
    };
    html! {
        <>
            <svg viewBox="0 0 100 110" aria-hidden="true">
                { under }
                { path("axis", [[left, top], [left, bottom], [right, bottom]]) }
                { for points.iter().map(|&point| circle("", point, "1.4")) }
                { circle("ring", at(own), "2.8") }
            </svg>
            { for points.iter().enumerate().map(name) }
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

pub fn all_eight(Context { choices, tags, .. }: &Context) -> Scene {
    let (crowd, own) = (usual_crowd(), choices.own_answer());
    let said = said_by(&crowd);
    let taggers = in_a_block([17.0, 2.0], 4, 3.3, &said)
        .into_iter()
        .zip(&said)
        .map(|(tagger, answer)| Tagger { is_faded: *answer != own, ..tagger });
    Scene {
        taggers: taggers.collect(),
        props: plot(&crowd, tags, crowd.risks(&own), Html::default()),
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
    let ([left, top, right, bottom], [a, b]) = (EDGES, [first, second].map(at));
    let worst =
        [0, 1].map(|size| at(crowd.risks(&LabelSet::from_fn(TAG_COUNT, |label| label < size))));
    let under = html! {
        <>
            { path("impossible", [[left, top], [a[0], top], a, b, [right, b[1]], [right, bottom], [left, bottom]]) }
            { path("mixes", [a, b, worst[0], worst[1]]) }
            { path("front", [a, b]) }
        </>
    };
    let props = html! {
        <>
            { placed("", [0.0, 0.0, 58.0], rich!(story::you_answer_kept_with, kept, answer = answer_icons(&champions[0], tags))) }
            { placed("right", [58.0, 0.0, 42.0], rich!(story::and_rest_with_answer, rest = SIZE - kept, answer = answer_icons(&champions[1], tags))) }
            { plot(&crowd, tags, own, under) }
            { placed("", [left + 3.0, bottom - 13.0, 78.0], rich!(story::impossible_would_beat_every)) }
            { placed("hint centred", [50.0, 45.0, 28.0], say!(story::every_mix)) }
        </>
    };
    Scene { taggers: said_by(&crowd).iter().enumerate().map(tagger).collect(), props }
}
