//! The joint table as a picture: a column for each whole answer.

use multilabel::LabelSet;
use multilabel::methods::Method;
use tasks::{Column, ProbeTable};

use super::frame::Frame;
use super::pareto_card::stem;
use super::{CardProps, terms};
use crate::pages::prelude::*;
use crate::settings::Framing;

/// The tallest column stands for at least this share, so that columns seldom change their scale.
const LEAST_TOP: f64 = 0.4;

/// A method beside the truth.
pub struct Estimate<'a> {
    method: Method,
    column: Option<&'a Column>,
    answer: Option<&'a LabelSet>,
}

#[component]
pub fn JointCard(CardProps { frame }: &CardProps) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    html! {
        <section class="card joint" aria-label="What taggers say about one photo" data-card="joint">
            { frame.probe().map_or_else(Missing::view, |table| picture(frame, &table, &tags, &framing)) }
        </section>
    }
}

fn picture(frame: &Frame, table: &ProbeTable, tags: &Tags, framing: &Framing) -> Html {
    let settings = frame.settings();
    let estimate = |side: usize| Estimate {
        method: settings.compared()[side],
        column: table.estimates[side].as_ref(),
        answer: table.predictions[side].as_ref(),
    };
    let estimates: Vec<Estimate> =
        (0..frame.sides(framing)).filter(|_| !framing.hides("estimates")).map(estimate).collect();
    let are_twins = stem(settings.method) == stem(settings.versus);
    let name = |method: Method| if are_twins { method.about().name } else { stem(method) };
    let photo = Photo {
        // As in the story, mist is why taggers make mistakes.
        mist: vec![(1.8 * settings.noise).min(0.7); settings.labels.min(3)],
        description: Some(
            format!("The photo at the ring. It shows: {}.", set_title(tags, &table.clean)).into(),
        ),
        ..Photo::clear(&table.clean, settings.probe_point())
    };
    html! {
        <>
            <div class="ringed">{ photo.view() }</div>
            <div class="joint-key">
                <h2><Term class="plain" means={terms::CONDITIONAL}>{ "How simulated people tag this photo" }</Term></h2>
                for Estimate { method, answer, .. } in &estimates {
                    <p>
                        { coloured(colours::of_method(*method), name(*method)) }
                        if let Some(answer) = answer {
                            { " picks " }
                            { answer_icons(answer, tags) }
                        } else {
                            { " cannot run" }
                        }
                    </p>
                }
                if estimates.iter().any(|estimate| estimate.column.is_some()) {
                    <p class="hint">{ "Thin bars are the methods' estimates." }</p>
                }
            </div>
            { columns(&table.truth, &estimates, tags, framing) }
        </>
    }
}

pub fn columns(truth: &Column, estimates: &[Estimate], tags: &Tags, framing: &Framing) -> Html {
    let all = || [truth].into_iter().chain(estimates.iter().filter_map(|estimate| estimate.column));
    let highest = all()
        .flat_map(|column| &column.entries)
        .map(|entry| entry.probability)
        .fold(f64::MIN_POSITIVE, f64::max);
    // With many tags every answer is rare.
    let top = if truth.remainder.is_some() { highest } else { highest.max(LEAST_TOP) };
    let style = |share: f64, colour| {
        format!("height:{:.1}%;--colour:{}", 100.0 * share / top, colours::css(colour))
    };
    let column = |(row, entry): (usize, &tasks::Entry)| {
        let share = entry.probability;
        html! {
            <div
                class="column"
                data-set={entry.set.to_string()}
                data-marked={framing.marks(&entry.set.to_string()).then_some("")}
            >
                <div class="stack">
                    <i class="truth" style={style(share, colours::of_set(&entry.set))}>
                        <b>{ (share > 1e-12).then(|| if share < 0.005 { "<1%".into() } else { percent(share, 0) }) }</b>
                    </i>
                    for Estimate { method, column, answer } in estimates {
                        <i
                            class={classes!((*answer == Some(&entry.set)).then_some("picked"))}
                            style={style(column.map_or(0.0, |column| column.entries[row].probability), colours::of_method(*method))}
                        />
                    }
                </div>
                { answer_icons(&entry.set, tags) }
            </div>
        }
    };
    html! { <div class="answer-columns" data-picture="">{ for truth.entries.iter().enumerate().map(column) }</div> }
}
