//! The settings of every page on which a rule turns probabilities into labels.

use multilabel::decision::{NamedRule, Objective};
use multilabel::{AnyLoss, Loss};

use super::codecs::{Codec, Control, Listed, Offer, Slider};
use crate::words::Worded;

pub const RULES: Listed<NamedRule> =
    Listed(|| NamedRule::ALL.iter().map(|&rule| (rule, rule.id, rule.words().name())).collect());
pub const MEASURES: Listed<Objective> = Listed(|| {
    Objective::all().map(|measure| (measure, measure.id(), measure_name(measure))).collect()
});
pub const THRESHOLD: Slider = Slider::new(0.0, 1.0, 0.01);
pub const PRECISION: Slider = Slider::new(0.05, 0.99, 0.01);
pub const CONFIDENCE: Slider = Slider::new(0.5, 0.99, 0.01);
pub const DEPTH: Slider =
    Slider::through(&[1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 20.0, 50.0, 100.0, 1000.0]);
pub const COST: Slider = Slider::through(&[
    0.01, 0.1, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 9.0, 10.0, 20.0, 50.0, 100.0, 1000.0,
]);

/// Some losses are also the names of scores, where higher is better.
pub fn loss_name(loss: AnyLoss) -> &'static str {
    let about = loss.words();
    if matches!(loss, AnyLoss::Set(Loss::F1 | Loss::Jaccard)) {
        about.full_name()
    } else {
        about.name()
    }
}

pub fn measure_name(measure: Objective) -> &'static str {
    match measure {
        Objective::Loss(loss) => loss_name(AnyLoss::Set(loss)),
        Objective::MicroF1 => say!(common::micro_f1),
        Objective::MacroF1 => say!(common::macro_f1),
    }
}

/// The keys of the settings that a rule reads.
pub fn dials_of(rule: NamedRule) -> &'static [&'static str] {
    match rule.id {
        "threshold" => &["threshold"],
        "top-k" => &["k"],
        "tuned" => &["measure"],
        "costs" => &["false_alarm", "miss"],
        "precision-floor" => &["precision", "confidence"],
        _ => &[],
    }
}

/// A rule, or else what has this id and this name.
pub struct RuleOr(pub &'static str, pub &'static str);

impl Codec<Option<NamedRule>> for RuleOr {
    fn read(&self, text: &str, value: &mut Option<NamedRule>) -> Result<(), String> {
        let mut rule = NamedRule::HALF;
        *value = match text.eq_ignore_ascii_case(self.0) {
            true => None,
            false => RULES
                .read(text, &mut rule)
                .map(|()| Some(rule))
                .map_err(|ids| format!("{}{}{ids}", self.0, say!(language::comma)))?,
        };
        Ok(())
    }

    fn write(&self, value: &Option<NamedRule>) -> String {
        value.map_or(self.0, |rule| rule.id).into()
    }

    fn control(&self) -> Control {
        let rules = NamedRule::ALL.iter().map(|rule| Offer::new(rule.id, rule.words().name()));
        Control::OneOf([Offer::new(self.0, self.1)].into_iter().chain(rules).collect())
    }
}

/// As `settings!`, with the rules' dials after the page's own, and `strategy` for what they make of a rule.
macro_rules! settings_with_dials {
    ($name:ident $($rest:tt)*) => {
        settings! {
            $name $($rest)*
            measure: multilabel::decision::Objective = multilabel::decision::Dials::DEFAULT.measure, super::rules::MEASURES,
                message!(settings::your_measure), message!(settings::choose_measure_you_judged);
            threshold: f64 = multilabel::decision::Dials::DEFAULT.threshold, super::rules::THRESHOLD,
                message!(common::threshold), message!(settings::label_predicted_if_probability);
            k: usize = multilabel::decision::Dials::DEFAULT.k, super::rules::DEPTH,
                message!(settings::top_k), message!(settings::rule_top_k_takes);
            false_alarm: f64 = multilabel::decision::Dials::DEFAULT.false_alarm, super::rules::COST,
                message!(settings::cost_false_alarm), message!(settings::what_costs_predict_label);
            miss: f64 = multilabel::decision::Dials::DEFAULT.miss, super::rules::COST,
                message!(settings::cost_of_a_miss), message!(settings::what_costs_leave_out);
            precision: f64 = multilabel::decision::Dials::DEFAULT.precision, super::rules::PRECISION,
                message!(settings::precision_to_promise), message!(settings::rows_get_label_at);
            confidence: f64 = multilabel::decision::Dials::DEFAULT.confidence, super::rules::CONFIDENCE,
                message!(settings::confidence), message!(settings::how_sure_promise_each);
        }

        impl $name {
            pub fn strategy(&self, rule: multilabel::decision::NamedRule) -> multilabel::decision::Strategy {
                let mut dials = multilabel::decision::Dials::DEFAULT;
                (dials.measure, dials.threshold, dials.k) = (self.measure, self.threshold, self.k);
                (dials.false_alarm, dials.miss) = (self.false_alarm, self.miss);
                (dials.precision, dials.confidence) = (self.precision, self.confidence);
                rule.strategy(&dials).expect("the settings keep the dials in range")
            }
        }
    };
}
pub(super) use settings_with_dials;
