//! The joint table as a picture: how often the taggers give each whole answer, and what each method expects.

use multilabel::LabelSet;
use multilabel::methods::Method;
use tasks::{Column, ProbeTable};

use super::CardProps;
use super::frame::Frame;
use super::pareto_card::stem;
use crate::pages::prelude::*;
use crate::settings::Framing;

/// The longest bar stands for at least this share, so that the bars seldom change their scale.
const LEAST_TOP: f64 = 0.4;

/// A method beside the truth.
pub struct Estimate<'a> {
    method: Method,
    name: &'static str,
    column: Option<&'a Column>,
    answer: Option<&'a LabelSet>,
}

#[component]
pub fn JointCard(CardProps { frame }: &CardProps) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    html! {
        <section class="card joint" aria-label={say!(playground::what_taggers_say_about)} data-card="joint">
            { frame.probe().map_or_else(Missing::view, |table| picture(frame, &table, &tags, &framing)) }
        </section>
    }
}

fn picture(frame: &Frame, table: &ProbeTable, tags: &Tags, framing: &Framing) -> Html {
    let settings = frame.settings();
    let are_twins = stem(settings.method) == stem(settings.versus);
    let estimate = |side: usize| {
        let method = settings.compared()[side];
        Estimate {
            method,
            name: if are_twins { method.words().name() } else { stem(method) },
            column: table.estimates[side].as_ref(),
            answer: table.predictions[side].as_ref(),
        }
    };
    let estimates: Vec<Estimate> =
        (0..frame.sides(framing)).filter(|_| !framing.hides("estimates")).map(estimate).collect();
    let shown = set_title(tags, &table.clean);
    let photo = Photo {
        // As in the story, mist is why taggers make mistakes.
        mist: vec![0.5 * settings.noise; settings.labels.min(3)],
        description: Some(say!(playground::photo_at_ring_shows, shown).into()),
        ..Photo::clear(&table.clean, settings.probe_point())
    };
    let heading = html! {
        <Term class="plain" means={say!(terms::conditional)}>{ say!(playground::simulated_taggers_say) }</Term>
    };
    html! {
        <>
            <div class="ringed">{ photo.view() }</div>
            { answer_shares(heading, &table.truth, &estimates, tags, framing) }
        </>
    }
}

/// A line for each answer, with a cell for the `truth` and one for each estimate.
pub fn answer_shares(
    heading: Html,
    truth: &Column,
    estimates: &[Estimate],
    tags: &Tags,
    framing: &Framing,
) -> Html {
    let columns =
        [truth].into_iter().chain(estimates.iter().filter_map(|estimate| estimate.column));
    let highest = columns
        .flat_map(|column| &column.entries)
        .map(|entry| entry.probability)
        .fold(f64::MIN_POSITIVE, f64::max);
    // With many tags every answer is rare.
    let top = if truth.remainder.is_some() { highest } else { highest.max(LEAST_TOP) };
    let style = |share: f64, colour| {
        format!("--share:{:.3};--colour:{}", share / top, colours::css(colour))
    };
    let line = |(row, tasks::Entry { set, probability, .. }): (usize, &tasks::Entry)| {
        let figure = if *probability < 0.005 {
            format!("<{}", percent(0.01, 0))
        } else {
            percent(*probability, 0)
        };
        let estimated = |Estimate { method, name, column, answer }: &Estimate| {
            let share = column.map_or(0.0, |column| column.entries[row].probability);
            let is_picked = *answer == Some(set);
            html! {
                <div
                    class={classes!("portion", is_picked.then_some("picked"))}
                    style={style(share, colours::of_method(*method))}
                >
                    <i />
                    if is_picked {
                        <b><span class="unseen">{ format!("{name}: ") }</span>{ say!(playground::its_pick) }</b>
                    } else if column.is_some() && framing.marks(&set.to_string()) {
                        <b>{ percent(share, 0) }</b>
                    }
                </div>
            }
        };
        html! {
            <div
                class="answer-line"
                data-set={set.to_string()}
                data-marked={framing.marks(&set.to_string()).then_some("")}
            >
                { answer_icons(set, tags) }
                <div class="portion truth" style={style(*probability, colours::of_set(set))}>
                    <i class="person" />
                    <b>{ (*probability > 1e-12).then_some(figure) }</b>
                </div>
                { for estimates.iter().map(estimated) }
            </div>
        }
    };
    let name = |Estimate { method, name, column, answer }: &Estimate| {
        let method = coloured(colours::of_method(*method), *name);
        let said = match (column, answer) {
            (Some(_), _) => rich!(playground::method_expects, method),
            (None, Some(_)) => rich!(playground::method_answers, method),
            (None, None) => rich!(playground::method_cannot_run, method),
        };
        html! { <p>{ said }</p> }
    };
    html! {
        <div class="answer-shares" data-picture="" style={format!("--kinds:{}", 1 + estimates.len())}>
            <div class="answer-line headings"><span /><p><b>{ heading }</b></p>{ for estimates.iter().map(name) }</div>
            { for truth.entries.iter().enumerate().map(line) }
        </div>
    }
}
