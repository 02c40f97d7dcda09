//! The photo at the probe, what taggers say of it, and what the methods answer.

use multilabel::LabelSet;
use tasks::{ProbeTable, TAGGERS};

use super::frame::Frame;
use crate::pages::prelude::*;

/// A longer answer is shown as icons alone.
const MOST_CHIPS: usize = 3;
/// With more labels a tagger's bubble shows only the mistakes.
const MOST_IN_A_BUBBLE: usize = 6;

pub fn photo(clean: &LabelSet, place: [f64; 2], description: Option<AttrValue>) -> Html {
    html! { <Photo things={clean.iter().map(f64::from).collect::<Vec<_>>()} {place} {description} /> }
}

fn answer(set: &LabelSet, tags: &Tags) -> Html {
    let shown = match set.size() {
        0 => html! { <span class="tag none">{ "no tags" }</span> },
        1..=MOST_CHIPS => set.relevant().map(|label| chip(tags, label)).collect(),
        _ => set.relevant().map(icon).collect(),
    };
    html! { <div class="tags" role="img" aria-label={set_title(tags, set)} title={set_title(tags, set)} data-set={set.to_string()}>{ shown }</div> }
}

pub fn photo_and_answers(frame: &Frame, table: &ProbeTable, sides: usize, tags: &Tags) -> Html {
    let description =
        format!("The photo at the ring. It shows: {}.", set_title(tags, &table.clean));
    let methods = frame.settings().compared().into_iter().zip(&table.predictions).take(sides);
    html! {
        <div class="the-photo">
            { photo(&table.clean, frame.settings().probe_point(), Some(description.into())) }
            <div class="answers">
                <p>{ "It really shows" }</p>
                { answer(&table.clean, tags) }
                for (method, prediction) in methods {
                    <>
                        <p>{ swatch(colours::of_method(method)) }<b>{ method.about().name }</b>{ " answers" }</p>
                        { prediction.as_ref().map_or_else(|| html! { <div class="hint">{ "cannot run" }</div> }, |set| answer(set, tags)) }
                    </>
                }
            </div>
        </div>
    }
}

pub fn taggers(table: &ProbeTable, tags: &Tags) -> Html {
    let tagger = |set: &LabelSet| {
        let wrong: Vec<usize> = (0..set.label_count())
            .filter(|&label| set.contains(label) != table.clean.contains(label))
            .collect();
        let slip = |&label: &usize| html! { <>{ if set.contains(label) { "+" } else { "−" } }{ icon(label) }</> };
        let says = match wrong.len() {
            _ if set.label_count() <= MOST_IN_A_BUBBLE => set_picture(set),
            0 => "all right".into(),
            1 => wrong.iter().map(slip).collect(),
            count => format!("{count} off").into(),
        };
        html! {
            <li data-said={set.to_string()} style={format!("--set:{}", colours::css(colours::of_set(set)))}>
                <span class="bubble" role="img" aria-label={set_title(tags, set)} title={set_title(tags, set)}>{ says }</span>
                <i class="person" />
            </li>
        }
    };
    html! {
        <ul class="taggers" aria-label={format!("What {TAGGERS} simulated taggers say")}>
            { for table.said.iter().map(tagger) }
        </ul>
    }
}
