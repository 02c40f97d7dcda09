//! The sentence that says which rule to use.

use multilabel::Estimate;
use multilabel::decision::{NamedRule, Objective, Trust};
use multilabel::rules::{Judged, Verdict};

use super::Inputs;
use super::measures::{level, phrase};
use crate::pages::prelude::*;
use crate::settings::Decisions;

const FEW_ROWS: usize = 50;

const QUESTION: &str = "Which rule should turn a model's scores into labels?";

/// `inputs` are there once scores and true labels are.
pub fn view(inputs: Option<Inputs>, is_example: bool) -> Html {
    let Some(card @ Inputs { view, description, .. }) = inputs else {
        let answer = if is_example {
            "The example is being prepared…"
        } else {
            "Open your scores to find out."
        };
        return html! {
            <Opening question={QUESTION} answer={Html::from(answer)}>
                <p>{ "No retraining is needed, and your files never leave this device." }</p>
            </Opening>
        };
    };
    let settings = view.page_settings();
    let said = view.verdict().and_then(|verdict| {
        let (lead, rest) = sentences(verdict, &*view.judged(verdict.rule())?, settings);
        let Some(saved) = view.saved_on_new_rows() else { return Ok((lead, rest)) };
        let figures = saved_figures(&*saved?, settings.measure);
        Ok(match verdict {
            Verdict::NoSignal | Verdict::Reversed => (figures, format!("{lead} {rest}")),
            _ => on_saved_rule(&figures, verdict.rule(), view.gain_over_saved()?, settings.measure),
        })
    });
    let (lead, rest) = said.unwrap_or_else(|missing| (missing.to_string(), String::new()));
    let truly = description.empty_rows as f64 / description.judged_rows as f64;
    let emptiness =
        view.judged(NamedRule::HALF).ok().filter(|half| half.empty_share > truly + 0.05).map(
            |half| {
                format!(
                    "At ½, {} of the rows get no label at all, and {} truly have none.",
                    percent(half.empty_share, 0),
                    percent(truly, 1)
                )
            },
        );
    let caution = super::calibration_card::caution(card)
        .filter(|_| view.verdict().is_ok_and(|verdict| verdict.rule().id == "expected-f1"));
    html! {
        <Opening question={QUESTION} answer={Html::from(lead)}>
            <p class="advised">{ rest }</p>
            <p class="hint">
                { emptiness }
                { " " }
                { caution }
                { (description.judged_rows < FEW_ROWS).then_some(" With so few rows, even the standard errors are rough.") }
            </p>
            { card.control(Decisions::measure()) }
        </Opening>
    }
}

fn with_error(gain: Estimate, places: usize) -> String {
    format!("{} ± {}", decimal(gain.mean, places), decimal(gain.error.unwrap_or(0.0), places))
}

fn places(gain: Estimate) -> usize {
    if gain.error.unwrap_or(0.0) < 0.002 { 4 } else { 3 }
}

fn saved_figures(saved: &Judged, measure: Objective) -> String {
    let (loss, over_half) = (saved.losses[measure.index()].mean, saved.gains[measure.index()]);
    let [own, half] =
        [loss, loss + over_half.mean].map(|loss| decimal(measure.figure(loss), places(over_half)));
    format!(
        "On these new rows the {} of your saved rule is {own}, and that of ½ is {half}.",
        phrase(measure)
    )
}

/// `rival` is the best rule that these rows could be given, and `gain` what it gains over the saved one.
fn on_saved_rule(
    figures: &str,
    rival: NamedRule,
    gain: Estimate,
    measure: Objective,
) -> (String, String) {
    let name = phrase(measure);
    if Verdict::replaces_saved_rule(gain) {
        let rest = format!(
            "{figures} “{}” gains {} over it.",
            rival.words().name,
            with_error(gain, places(gain))
        );
        (format!("For {name}, your saved rule is no longer the best."), rest)
    } else {
        (
            format!("For {name}, keep your saved rule."),
            format!("{figures} No rule that is fitted to them beats it by more than noise."),
        )
    }
}

/// `judged` is the verdict's rule.
fn sentences(verdict: Verdict, judged: &Judged, settings: &Decisions) -> (String, String) {
    let (measure, is_repaired) = (settings.measure, settings.trust == Trust::Calibrated);
    let name = phrase(measure);
    let [on, half] = if is_repaired {
        [", on repaired probabilities", "½ on those as given"]
    } else {
        ["", "½"]
    };
    match verdict {
        Verdict::NoSignal => (
            "Any gain from these scores is within noise.".into(),
            "They rank the rows no better than chance, so a rule can learn only how common the labels are.".into(),
        ),
        Verdict::Reversed => (
            "These scores look reversed.".into(),
            "True labels get the lower ones. They may be the chances that a label is absent, or columns may be paired wrongly.".into(),
        ),
        Verdict::Baseline(rule) => (
            format!("For {name}, no rule beats the baseline “{}”.", rule.words().name),
            "It ignores the scores, and still does better than ½.".into(),
        ),
        Verdict::WithinNoise(None) => (format!("For {name}, keep ½."), "No rule does better, so any gain is within noise.".into()),
        Verdict::WithinNoise(Some((rule, gain))) => {
            let close = if verdict.is_close_call() {
                " It is a close call: the best of several rules gains that much by luck now and then."
            } else {
                ""
            };
            (
                format!("For {name}, keep ½."),
                format!("Any gain is within noise: the best try, “{}”{on}, is ahead of {half} by only {}.{close}", rule.words().name, with_error(gain, places(gain))),
            )
        }
        Verdict::Use(rule, gain) => {
            let loss = judged.losses[measure.index()].mean;
            let [before, after] = [loss + gain.mean, loss].map(|loss| decimal(measure.figure(loss), places(gain)));
            let threshold = judged.threshold.map(|threshold| format!(" at {}", level(threshold))).unwrap_or_default();
            let verb = if matches!(measure, Objective::Loss(_)) { "falls" } else { "rises" };
            (
                format!("For {name}, use “{}”{threshold}{on}.", rule.words().name),
                format!("It gains {} over {half}: your measure {verb} from {before} to {after}, with no retraining.", with_error(gain, places(gain))),
            )
        }
    }
}
