//! One rule on each label, and why the two averages of F1 part.

use std::cmp::Reverse;

use multilabel::decision::NamedRule;
use multilabel::measures::LabelCounts;
use multilabel::rules::{Description, Judged};
use tiny_sort::stable::sort_by_key;

use super::OnEdit;
use super::inquiry::Found;
use crate::charts::colours::{IRRELEVANT, RELEVANT};
use crate::charts::columns::{ColumnsChart, Group};
use crate::pages::comparing::label_table;
use crate::pages::prelude::*;
use crate::settings::Decisions;

/// The table shows the rarest so many, and its file has all.
const MOST_SHOWN: usize = 100;

#[autoprops]
#[component]
pub fn LabelsCard(
    description: &Rc<Description>,
    judged: &Found<Judged>,
    rule: &NamedRule,
    on_edit: &OnEdit,
) -> Html {
    let tools = html! {
        <div class="inline-controls">
            <SettingControl<Decisions> field={Decisions::labels_by()} value={rule.id} {on_edit} />
        </div>
    };
    html! {
        <Card
            name="labels"
            title="What happens to rare labels?"
            class="rare-labels"
            is_folded={*rule == NamedRule::HALF}
            {tools}
        >
            { judged.clone().map_or_else(Missing::view, |judged| findings(description, &judged)) }
        </Card>
    }
}

fn findings(description: &Description, judged: &Judged) -> Html {
    let mut labels: Vec<(String, LabelCounts)> =
        description.names.iter().cloned().zip(judged.by_label.iter().copied()).collect();
    sort_by_key(&mut labels, |(_, counts)| Reverse(counts.support));
    // A label that is never true and never predicted is in neither average.
    let counts: Vec<LabelCounts> =
        labels.iter().map(|&(_, counts)| counts).filter(|counts| counts.mentions() > 0).collect();
    let (common, rare) = counts.split_at(counts.len().div_ceil(2));
    let figure = |mean: (f64, &'static str),
                  across: &'static str,
                  weight: fn(LabelCounts) -> usize| {
        let group = |name, colour, labels: &[LabelCounts]| Group {
            name,
            colour,
            columns: labels.iter().map(|&counts| [weight(counts) as f64, counts.f1()]).collect(),
        };
        let groups =
            vec![group("Commoner half", RELEVANT, common), group("Rarer half", IRRELEVANT, rare)];
        html! {
            <Figure<ColumnsChart>
                class="curves"
                chart={Rc::new(ColumnsChart { groups, mean, titles: [across, "A label's F1"] })}
                title={format!("{}, label by label", mean.1)}
                description="A column for each label, the commonest first. The table of labels has its numbers."
            />
        }
    };
    let (pooled, never) = (
        LabelCounts::pooled(&counts),
        counts.iter().filter(|counts| counts.support > 0 && counts.predicted == 0).count(),
    );
    let sentence = (!rare.is_empty()).then(|| {
        format!(
            "The commoner half of the labels has a mean F1 of {}, and the rarer half {}. The rarer half makes up {} of macro-F1, and {} of \
             micro-F1. Of the labels that occur, the rule never predicts {never}.",
            decimal(LabelCounts::macro_f1(common), 2),
            decimal(LabelCounts::macro_f1(rare), 2),
            percent(rare.len() as f64 / counts.len() as f64, 0),
            percent(LabelCounts::pooled(rare).mentions() as f64 / pooled.mentions().max(1) as f64, 0),
        )
    });
    labels.reverse();
    let is_cut_short = labels.len() > MOST_SHOWN;
    let table = label_table(&labels[..labels.len().min(MOST_SHOWN)])
        .saved_as(move || ("Each label".into(), label_table(&labels).to_csv()));
    html! {
        <>
            <p class="numbers">{ sentence }</p>
            <div class="side-by-side">
                { figure((LabelCounts::macro_f1(&counts), "Macro-F1"), "Every label is equally wide", |_| 1) }
                { figure((pooled.f1(), "Micro-F1"), "As wide as it is true or predicted", LabelCounts::mentions) }
            </div>
            <div class="each-label numbers">
                { table.in_box("long-table", "All labels, the rarest first") }
                if is_cut_short {
                    <p class="hint">{ format!("These are the {MOST_SHOWN} rarest. The download has them all.") }</p>
                }
            </div>
        </>
    }
}
