//! From what a mistake costs to a measure, a rule and a method.

use multilabel::Loss;
use multilabel::decision::Objective;
use multilabel::methods::Method;
use yew::prelude::*;

use super::OnEdit;
use super::inquiry::rule;
use crate::settings::{Decisions, Edit, measure_name};
use crate::widgets::{MethodTerm, Term, card_menu};
use crate::words::Worded;

struct Case {
    cost: &'static str,
    /// Or the name of one that rules are not tuned for here.
    measure: Result<Objective, &'static str>,
    rule: &'static str,
    method: &'static str,
    remark: &'static str,
}

const CASES: [Case; 7] = [
    Case {
        cost: "Every wrong label costs the same",
        measure: Ok(Objective::Loss(Loss::Hamming)),
        rule: "half",
        method: "br",
        remark: "½ is best only if the probabilities are calibrated. With rare labels, predicting nothing scores well too.",
    },
    Case {
        cost: "A miss and a false alarm cost different sums",
        measure: Err("Their mean cost"),
        rule: "costs",
        method: "br",
        remark: "Check the calibration first.",
    },
    Case {
        cost: "One slip spoils the whole answer",
        measure: Ok(Objective::Loss(Loss::Subset)),
        rule: "tuned",
        method: "pcc",
        remark: "Only a joint model can find the likeliest set. A threshold is second best.",
    },
    Case {
        cost: "Each row's answer should be mostly right",
        measure: Ok(Objective::Loss(Loss::F1)),
        rule: "expected-f1",
        method: "pcc",
        remark: "Set its target loss to F1 or Jaccard, and it needs no independence.",
    },
    Case {
        cost: "Finding labels counts, and common ones most",
        measure: Ok(Objective::MicroF1),
        rule: "tuned",
        method: "br",
        remark: "The best threshold is near half the F1 that it reaches, if the scores are calibrated.",
    },
    Case {
        cost: "Rare labels count as much as common ones",
        measure: Ok(Objective::MacroF1),
        rule: "tuned-per-label",
        method: "br",
        remark: "With few rows for a label, one shared threshold is often better.",
    },
    Case {
        cost: "Someone reads the top of a list",
        measure: Err("Precision at k"),
        rule: "top-k",
        method: "br",
        remark: "Only the order counts, and that of the labels' own probabilities is best.",
    },
];

pub fn view(settings: &Decisions, on_edit: &OnEdit) -> Html {
    let case = |case: &Case| {
        let measure = match case.measure {
            Ok(measure) => {
                let onclick = on_edit.reform(move |_| {
                    Edit::jump(move |settings: &mut Decisions| settings.measure = measure)
                });
                html! { <button type="button" aria-pressed={(settings.measure == measure).to_string()} {onclick}>{ measure_name(measure) }</button> }
            }
            Err(name) => name.into(),
        };
        let (rule, method) = (
            rule(case.rule),
            case.method.parse::<Method>().expect("the guide names methods of the catalogue"),
        );
        html! {
            <li>
                <b>{ case.cost }</b>
                <span><span class="hint">{ "Measure " }</span>{ measure }</span>
                <span><span class="hint">{ "Rule " }</span><Term means={rule.words().means}>{ rule.words().name }</Term></span>
                <span><span class="hint">{ "Method " }</span><MethodTerm class="plain" {method} text={method.words().short_name} /></span>
                <span class="hint">{ case.remark }</span>
            </li>
        }
    };
    html! {
        <section class="card guide" aria-label="Which measure?">
            <div class="card-head">
                <h2>{ "Which measure?" }</h2>
                <span class="hint">{ "Start from what a mistake costs you. " }<a href="#/lessons/thresholds">{ "A short lesson" }</a>{ " shows why it matters." }</span>
            </div>
            <ul>{ for CASES.iter().map(case) }</ul>
            { card_menu("guide") }
        </section>
    }
}
