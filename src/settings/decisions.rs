//! The Decisions page's settings. A visitor's scores are never in the link.

use multilabel::decision::{NamedRule, Objective, Trust};
use multilabel::rules::Fitting;
use multilabel::{Loss, Ridge};
use tasks::MessageSet;
use tasks::Policy;

use super::codecs::{Choice, Codec, Listed, RidgeOrCv, Seed};
use super::data::messages_or;
use super::rules::{MEASURES, RULES, RuleOr, measure_name, settings_with_dials};
use super::{Field, Place, Settings, Tour, settings};

settings_with_dials! {
    Decisions at "decisions";

    set: Option<MessageSet> = None, Listed(|| messages_or("none")),
        "Scores", "Your own files are never in the link.";
    ridge: Ridge = Ridge::Automatic, RidgeOrCv, "Ridge",
        "This is the penalty on large weights in our model of the messages. More of it gives more timid probabilities. \
         Automatic is the Text page's model. 0.5, which is scikit-learn's default, is too much for words.";
    seed: u64 = 1, Seed, "Seed", "The seed deals the rows to the five folds.";
    trust: Trust = Trust::AsGiven, Choice(&[(Trust::AsGiven, "given", "As given"), (Trust::Calibrated, "repaired", "Repaired")]),
        "Probabilities", "This sets whether the rules decide on the model's own probabilities, or on those after calibration.";
    across: Objective = Objective::Loss(Loss::Hamming), MEASURES, "Across", "This measure runs along the bottom of the plot.";
    up: Objective = Objective::Loss(Loss::F1), MEASURES, "Up", "This measure runs along the side of the plot.";
    labels_by: NamedRule = NamedRule::HALF, RULES, "Decided by", "The results of this rule are shown for each label.";
    rule: Option<NamedRule> = None, RuleOr("recommended", "The recommended rule"),
        "Rule to take home", "One that learns is fitted again, to all labelled rows.";
}

impl Place for Decisions {}

impl Tour for Decisions {
    const PRESENTED: &[&str] = &["verdict", "bars"];
    const WORK: &str = "Computing…";

    fn stops(&self) -> Vec<&'static str> {
        Objective::all().map(measure_name).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        Some(self.measure.index())
    }

    fn go_to_stop(&mut self, index: usize) {
        self.measure = Objective::all().nth(index).unwrap_or(self.measure);
    }
}

impl Decisions {
    /// Without a repair, the seed has no bearing on the probabilities.
    pub fn fitting(&self) -> Fitting {
        (self.trust, if self.trust == Trust::AsGiven { 0 } else { self.seed })
    }

    pub fn policy(&self, rule: NamedRule) -> Policy {
        match self.strategy(rule) {
            fixed @ multilabel::decision::Strategy::Fixed(_) => {
                Policy::Fitted(fixed, self.fitting())
            }
            learning => Policy::Fitted(learning, (self.trust, self.seed)),
        }
    }
}

#[test]
fn the_keys_have_their_promised_defaults() {
    let link = super::Link::parse(
        "#/decisions?set=none&ridge=auto&k=2&threshold=0.5&seed=1&measure=micro-f1",
    );
    assert_eq!(Decisions::from_link(&link), (Decisions::default(), vec![]));
}
