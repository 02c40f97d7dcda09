//! The sentence that says which rule to use.

use multilabel::Estimate;
use multilabel::decision::{NamedRule, Objective, Trust};
use multilabel::rules::{Judged, Verdict};

use super::Inputs;
use super::measures::{level, phrase};
use crate::pages::prelude::*;
use crate::settings::Decisions;

const FEW_ROWS: usize = 50;

/// `inputs` are there once scores and true labels are.
pub fn view(inputs: Option<Inputs>, is_example: bool) -> Html {
    let Some(card @ Inputs { view, description, .. }) = inputs else {
        let answer = if is_example {
            say!(decisions::example_being_prepared)
        } else {
            say!(decisions::open_your_scores_find)
        };
        return html! {
            <Opening question={say!(decisions::which_rule_should_turn)} answer={Html::from(answer)}>
                <p>{ say!(decisions::no_retraining_needed_your) }</p>
            </Opening>
        };
    };
    let settings = view.page_settings();
    let said = view.verdict().and_then(|verdict| {
        let (lead, rest) = lead_and_rest(verdict, &*view.judged(verdict.rule())?, settings);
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
                say!(
                    decisions::at_half_empty_rows,
                    empty = percent(half.empty_share, 0),
                    truly = percent(truly, 1)
                )
            },
        );
    let caution = super::calibration_card::caution(card)
        .filter(|_| view.verdict().is_ok_and(|verdict| verdict.rule().id == "expected-f1"));
    html! {
        <Opening question={say!(decisions::which_rule_should_turn)} answer={Html::from(lead)}>
            <p class="advised">{ rest }</p>
            <p class="hint">
                { emptiness }
                { " " }
                { caution }
                { (description.judged_rows < FEW_ROWS).then_some(spaced(say!(decisions::with_so_few_rows))) }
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
    say!(decisions::these_new_rows_measure, measure = phrase(measure), own, half)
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
        let rest = say!(
            decisions::figures_rule_gains_gain,
            figures,
            rule = rival.words().name(),
            gain = with_error(gain, places(gain))
        );
        (say!(decisions::name_your_saved_rule, name), rest)
    } else {
        (
            say!(decisions::name_keep_your_saved, name),
            say!(decisions::figures_no_rule_fitted, figures),
        )
    }
}

/// `judged` is the verdict's rule.
fn lead_and_rest(verdict: Verdict, judged: &Judged, settings: &Decisions) -> (String, String) {
    let (measure, is_repaired) = (settings.measure, settings.trust == Trust::Calibrated);
    let name = phrase(measure);

    match verdict {
        Verdict::NoSignal => {
            (say!(decisions::any_gain_from_these).into(), say!(decisions::they_rank_rows_no).into())
        }
        Verdict::Reversed => (
            say!(decisions::these_scores_look_reversed).into(),
            say!(decisions::true_labels_get_lower).into(),
        ),
        Verdict::Baseline(rule) => (
            say!(decisions::name_no_rule_beats, name, rule = rule.words().name()),
            say!(decisions::ignores_scores_still_does).into(),
        ),
        Verdict::WithinNoise(None) => {
            (say!(decisions::for_name_keep_half, name), say!(decisions::no_rule_does_better).into())
        }
        Verdict::WithinNoise(Some((rule, gain))) => {
            let close =
                if verdict.is_close_call() { say!(decisions::close_call_best_several) } else { "" };
            (
                say!(decisions::for_name_keep_half, name),
                sentences([
                    &say!(
                        decisions::best_try,
                        is_repaired,
                        rule = rule.words().name(),
                        gain = with_error(gain, places(gain))
                    ),
                    close,
                ]),
            )
        }
        Verdict::Use(rule, gain) => {
            let loss = judged.losses[measure.index()].mean;
            let [before, after] =
                [loss + gain.mean, loss].map(|loss| decimal(measure.figure(loss), places(gain)));
            let rule = match (rule.words().name(), judged.threshold) {
                (rule, Some(threshold)) => {
                    say!(decisions::rule_at_threshold, rule, threshold = level(threshold))
                }
                (rule, None) => quoted(rule),
            };
            (
                say!(decisions::use_rule, is_repaired, name, rule),
                say!(
                    decisions::gain_of_rule,
                    gain = with_error(gain, places(gain)),
                    is_repaired,
                    is_loss = matches!(measure, Objective::Loss(_)),
                    before,
                    after
                ),
            )
        }
    }
}
