//! From what a mistake costs to a measure, a rule and a method.

use multilabel::Loss;
use multilabel::decision::Objective;
use multilabel::methods::Method;

use super::OnEdit;
use super::inquiry::rule;
use crate::pages::prelude::*;
use crate::settings::{Decisions, measure_name};

/// The id of its words, and its measure, rule and method.
type Case = (&'static str, Option<Objective>, &'static str, &'static str);

const CASES: [Case; 7] = [
    ("labels", Some(Objective::Loss(Loss::Hamming)), "half", "br"),
    ("prices", None, "costs", "br"),
    ("whole", Some(Objective::Loss(Loss::Subset)), "tuned", "pcc"),
    ("rows", Some(Objective::Loss(Loss::F1)), "expected-f1", "pcc"),
    ("common", Some(Objective::MicroF1), "tuned", "br"),
    ("rare", Some(Objective::MacroF1), "tuned-per-label", "br"),
    ("top", None, "top-k", "br"),
];

pub fn view(settings: &Decisions, on_edit: &OnEdit) -> Html {
    let case = |&(id, measure, rule_id, method): &Case| {
        let case = words::guide::of(id);
        let measure = match measure {
            Some(measure) => {
                let onclick = on_edit.reform(move |_| {
                    Edit::jump(move |settings: &mut Decisions| settings.measure = measure)
                });
                html! {
                    <button type="button" aria-pressed={(settings.measure == measure).to_string()} {onclick}>
                        { measure_name(measure) }
                    </button>
                }
            }
            None => case.measure().unwrap_or_default().into(),
        };
        let (rule, method) = (
            rule(rule_id),
            method.parse::<Method>().expect("the guide names methods of the catalogue"),
        );
        html! {
            <li>
                <b>{ case.cost() }</b>
                <span><span class="hint">{ and_space(say!(decisions::measure)) }</span>{ measure }</span>
                <span>
                    <span class="hint">{ and_space(say!(decisions::rule)) }</span>
                    <Term means={rule.words().means()}>{ rule.words().name() }</Term>
                </span>
                <span>
                    <span class="hint">{ and_space(say!(common::method)) }</span>
                    <MethodTerm class="plain" {method} text={method.words().short_name()} />
                </span>
                <span class="hint">{ case.remark() }</span>
            </li>
        }
    };
    html! {
        <Card name="guide" title={say!(decisions::which_measure_should_you)} class="guide" is_folded=true>
            <p>
                { rich!(decisions::start_from_what_mistake, lesson = markup::link("#/lessons/thresholds", say!(decisions::a_short_lesson))) }
            </p>
            <ul>{ for CASES.iter().map(case) }</ul>
        </Card>
    }
}
