//! What a network's last layer makes of one photo. It is shown only where a link names it.

use multilabel::methods::Method;
use tasks::{Column, ProbeTable};

use super::Frame;
use crate::pages::prelude::*;
use crate::settings::Framing;

#[autoprops]
#[component]
pub fn HeadCard(frame: &Frame, method: &Method) -> Html {
    let method = *method;
    let (tags, framing) = (use_tags(), use_framing());
    if !framing.names("head") {
        return nothing();
    }
    let side = frame.settings().compared().iter().position(|&known| known == method).unwrap_or(0);
    let stages = |table: Rc<ProbeTable>| {
        let Some(answer) = &table.predictions[side] else {
            return Missing::Stopped.view();
        };
        let (name, outputs) = outputs(
            method,
            table.estimates[side].as_ref(),
            &table.scores[side],
            answer,
            &tags,
            &framing,
        );
        let stages = [
            (
                say!(playground::photo),
                Photo::clear(&table.clean, frame.settings().probe_point()).view(),
            ),
            (say!(playground::body), html! { <i class="body" /> }),
            (name, outputs),
            (say!(common::answer), answer_icons(answer, &tags)),
        ];
        html! {
            <ol class="head-stages" data-picture="">
                for (name, picture) in stages.into_iter().take(framing.upto + 1) {
                    <li><b>{ name }</b>{ picture }</li>
                }
            </ol>
        }
    };
    html! {
        <section class="card head" aria-label={say!(playground::the_network_head)} data-card="head">
            { frame.probe().map_or_else(Missing::view, stages) }
        </section>
    }
}

/// The head's name, and a bar for each of its outputs.
fn outputs(
    method: Method,
    column: Option<&Column>,
    scores: &[f64],
    answer: &multilabel::LabelSet,
    tags: &Tags,
    framing: &Framing,
) -> (&'static str, Html) {
    let bar = |name: Html, share: f64, is_best: bool| Bar {
        name,
        parts: vec![(share, is_best.then(|| colours::of_method(method)))],
        value: rounded_percent(share, 0),
        is_best,
        ..Bar::default()
    };
    let of_tags = || {
        column
            .map_or(scores, |column| &column.marginals)
            .iter()
            .enumerate()
            .map(|(label, &share)| bar(icon(label), share, answer.contains(label)))
            .collect()
    };
    match method.about().id {
        "net-sigmoid" => {
            (say!(playground::head_sigmoid_each_tag), bar_chart("halved", of_tags(), framing))
        }
        "net-softmax" => {
            (say!(playground::head_one_softmax_over), bar_chart("halved", of_tags(), framing))
        }
        _ => {
            let of_answers = column.iter().flat_map(|column| &column.entries).map(|entry| {
                bar(answer_icons(&entry.set, tags), entry.probability, entry.set == *answer)
            });
            (
                say!(playground::head_one_softmax_over_whole),
                bar_chart("", of_answers.collect(), framing),
            )
        }
    }
}
