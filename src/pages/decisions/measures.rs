//! Measures and rules in words.

use multilabel::decision::{NamedRule, Objective};
use multilabel::rules::Judged;
use multilabel::{AnyLoss, Estimate};

use crate::format::{decimal, lower_first, with_own_decimal_sign};
use crate::pages::terms;
use crate::settings::{Decisions, measure_name};
use crate::words::Worded;
use crate::words::kinds::loss_phrase;

pub fn meaning(measure: Objective) -> &'static str {
    match measure {
        Objective::Loss(loss) => terms::loss(AnyLoss::Set(loss)),
        Objective::MacroF1 => say!(glossary::macro_f1),
        Objective::MicroF1 => say!(glossary::micro_f1),
    }
}

/// In the middle of a sentence.
pub fn phrase(measure: Objective) -> String {
    match measure {
        Objective::Loss(loss) => loss_phrase(AnyLoss::Set(loss)),
        other => lower_first(measure_name(other)),
    }
}

/// For an axis on which lower is better.
pub fn loss_title(measure: Objective) -> &'static str {
    match measure {
        Objective::Loss(loss) => loss.words().full_name(),
        Objective::MacroF1 => say!(decisions::one_minus_macro_f1),
        Objective::MicroF1 => say!(decisions::one_minus_micro_f1),
    }
}

/// As the measure is usually given.
pub fn figure(judged: &Judged, measure: Objective) -> Estimate {
    let mut estimate = judged.losses[measure.index()];
    estimate.mean = measure.figure(estimate.mean);
    estimate
}

/// With as many decimals as it takes to tell it from 0 and 1.
pub fn level(threshold: f64) -> String {
    if threshold > 0.0 && threshold < 1e-6 {
        return with_own_decimal_sign(format!("{threshold:.1e}"));
    } else if threshold < 1.0 && threshold > 1.0 - 1e-6 {
        return with_own_decimal_sign(threshold.to_string());
    }
    let is_blurred =
        |&places: &usize| threshold.min(1.0 - threshold) < 9.5 * 10_f64.powi(-(places as i32));
    let is_exact = |&places: &usize| format!("{threshold:.places$}").parse() == Ok(threshold);
    decimal(
        threshold,
        (2..6).find(|places| is_exact(places) || *places > 2 && !is_blurred(places)).unwrap_or(6),
    )
}

pub fn rule_name(rule: NamedRule, settings: &Decisions) -> String {
    if rule.id == "top-k" {
        say!(decisions::top, number = settings.k)
    } else {
        rule.words().name().into()
    }
}

#[test]
fn a_threshold_is_never_rounded_to_0_or_1() {
    let shown = [0.5, 0.00712, 3e-9, 0.9999999, 1.0].map(level);
    assert_eq!(shown, ["0.50", "0.0071", "3.0e-9", "0.9999999", "1.00"]);
}
