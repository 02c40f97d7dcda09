//! One threshold, by hand: its curves, its counts and some real rows.

use multilabel::measures::LabelCounts;
use multilabel::rules::{CURVE_STEPS, Curves, Judged, ScoredRow};
use tiny_sort::stable::sort_by;

use super::Inputs;
use super::inquiry::rule;
use super::measures::level;
use crate::charts::colours::{IRRELEVANT, REGRET, RELEVANT};
use crate::charts::lines::{Line, LinesChart};
use crate::pages::chips;
use crate::pages::prelude::*;
use crate::settings::{Decisions, measure_name};

const MOST_CHIPS: usize = 8;

pub fn view(card @ Inputs { view, description, .. }: Inputs, on_more_rows: Callback<()>) -> Html {
    let settings = view.page_settings();
    let row = |row: &ScoredRow| row_view(row, &description.names, settings.threshold);
    html! {
        <Card name="curves" title={say!(decisions::what_does_threshold_trade)} class="thresholds">
            <div class="side-by-side">
                <div>
                    { card.control(Decisions::threshold()) }
                    { view.curves().map_or_else(Missing::view, |curves| chart(&curves, settings)) }
                </div>
                <div class="numbers">
                    { view.judged(rule("threshold")).map_or_else(Missing::view, |judged| counts(&judged)) }
                    <ol class="real-rows">{ for view.rows().iter().flat_map(|rows| rows.iter()).map(row) }</ol>
                    <div class="tools">
                        <div class="inline-controls">{ card.control(Decisions::rows()) }</div>
                        <button type="button" onclick={on_more_rows.reform(drop)}>
                            { say!(decisions::other_rows) }
                        </button>
                        <span class="hint">{ say!(decisions::false_alarm_label_struck) }</span>
                    </div>
                </div>
            </div>
        </Card>
    }
}

fn chart(curves: &Curves, settings: &Decisions) -> Html {
    let place = |step: usize| step as f64 / CURVE_STEPS as f64;
    let values = |step: usize| {
        let counts = curves.counts[step];
        [Some(settings.measure.figure(curves.losses[step])), counts.precision(), counts.recall()]
    };
    let names = [measure_name(settings.measure), say!(common::precision), say!(common::recall)];
    let line = |(index, (colour, named_at)): (usize, _)| Line {
        name: names[index].into(),
        colour: Some(colour),
        points: (0..=CURVE_STEPS)
            .filter_map(|step| Some([place(step), values(step)[index]?]))
            .collect(),
        has_dots: false,
        named_at,
    };
    let lines = [(REGRET, 60), (RELEVANT, 75), (IRRELEVANT, 35)]
        .into_iter()
        .enumerate()
        .map(line)
        .collect();
    let marker = Some((
        settings.threshold,
        say!(decisions::above_threshold, threshold = level(settings.threshold)),
    ));
    let cell = |value| Cell::or_dash(value, 3);
    let table =
        Table::new(say!(common::curves))
            .head([say!(common::threshold)].into_iter().chain(names).map(Cell::text))
            .body((0..=CURVE_STEPS).step_by(5).map(|step| {
                Row::new(Cell::figure(decimal(place(step), 2)), values(step).map(cell))
            }));
    html! {
        <>
            <Figure<LinesChart>
                class="curves"
                chart={Rc::new(LinesChart { lines, marker, titles: [say!(common::threshold), say!(decisions::on_all_rows)] })}
                title={say!(decisions::precision_recall_your_measure)}
                description={say!(decisions::table_under_numbers)}
            />
            { table.folded() }
        </>
    }
}

/// False alarms, and misses.
pub fn mistakes(judged: &Judged) -> [usize; 2] {
    let LabelCounts { support, predicted, hits, .. } = LabelCounts::pooled(&judged.by_label);
    [predicted - hits, support - hits]
}

fn counts(judged: &Judged) -> Html {
    let ([false_alarms, misses], hits) =
        (mistakes(judged), LabelCounts::pooled(&judged.by_label).hits);
    let figures = [hits, false_alarms, misses]
        .map(|count| grouped(count as u64))
        .into_iter()
        .chain([percent(judged.empty_share, 0)]);
    html! {
        <dl class="tallies">
            for (name, figure) in [say!(common::hits), say!(common::false_alarms), say!(common::misses), say!(decisions::empty_rows)].into_iter().zip(figures) { <div><dt>{ name }</dt><dd>{ figure }</dd></div> }
        </dl>
    }
}

fn title_of(number: usize, title: Option<&str>) -> String {
    match title {
        None => say!(decisions::row_number, number),
        // A bare number would read as one more figure.
        Some(identifier) if identifier.parse::<u64>().is_ok() => {
            say!(decisions::no_identifier, identifier)
        }
        Some(text) => text.into(),
    }
}

fn row_view(
    ScoredRow { number, title, truth, known, probabilities }: &ScoredRow,
    names: &[String],
    threshold: f64,
) -> Html {
    let mut labels: Vec<usize> = (0..names.len())
        .filter(|&label| {
            truth.contains(label) || known.contains(label) && probabilities[label] > threshold
        })
        .collect();
    // True labels stay in sight however many false alarms there are.
    sort_by(&mut labels, |&a, &b| {
        truth
            .contains(b)
            .cmp(&truth.contains(a))
            .then(probabilities[b].total_cmp(&probabilities[a]))
    });
    let chip = |&label: &usize| {
        let note = html! { <span class="sure">{ format!(" {}", probability(probabilities[label], 2)) }</span> };
        html! {
            <>
                { chips::judged(&names[label], [probabilities[label] > threshold, truth.contains(label)], note) }
                { " " }
            </>
        }
    };
    let more = labels.len().saturating_sub(MOST_CHIPS);
    html! {
        <li>
            <bdi class="row-title">{ title_of(*number, title.as_deref()) }</bdi>
            <span class="intents">
                { for labels.iter().take(MOST_CHIPS).map(chip) }
                <span class="hint">
                    { if more > 0 { say!(common::and_count_more, count = more) } else if labels.is_empty() { say!(common::no_labels).into() } else { String::new() } }
                </span>
            </span>
        </li>
    }
}
