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
            title={say!(decisions::what_happens_rare_labels)}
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
        let groups = vec![
            group(say!(decisions::commoner_half), RELEVANT, common),
            group(say!(decisions::rarer_half), IRRELEVANT, rare),
        ];
        html! {
            <Figure<ColumnsChart>
                class="curves"
                chart={Rc::new(ColumnsChart { groups, mean, titles: [across, say!(decisions::a_label_f1)] })}
                title={say!(decisions::measure_label_by_label, measure = mean.1)}
                description={say!(decisions::column_each_label_commonest)}
            />
        }
    };
    let (pooled, never) = (
        LabelCounts::pooled(&counts),
        counts.iter().filter(|counts| counts.support > 0 && counts.predicted == 0).count(),
    );
    let sentence = (!rare.is_empty()).then(|| {
        say!(
            decisions::commoner_half_labels_mean,
            common = decimal(LabelCounts::macro_f1(common), 2),
            rare = decimal(LabelCounts::macro_f1(rare), 2),
            of_macro = percent(rare.len() as f64 / counts.len() as f64, 0),
            of_micro = percent(
                LabelCounts::pooled(rare).mentions() as f64 / pooled.mentions().max(1) as f64,
                0
            ),
            never
        )
    });
    labels.reverse();
    let is_cut_short = labels.len() > MOST_SHOWN;
    let table = label_table(&labels[..labels.len().min(MOST_SHOWN)])
        .saved_as(move || (say!(common::each_label).into(), label_table(&labels).to_csv()));
    html! {
        <>
            <p class="numbers">{ sentence }</p>
            <div class="side-by-side">
                { figure((LabelCounts::macro_f1(&counts), say!(common::macro_f1)), say!(decisions::every_label_equally_wide), |_| 1) }
                { figure((pooled.f1(), say!(common::micro_f1)), say!(decisions::as_wide_as_true), LabelCounts::mentions) }
            </div>
            <div class="each-label numbers">
                { table.in_box("long-table", say!(decisions::all_labels_rarest_first)) }
                if is_cut_short {
                    <p class="hint">{ say!(decisions::these_count_rarest_download, count = MOST_SHOWN) }</p>
                }
            </div>
        </>
    }
}
