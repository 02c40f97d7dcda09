//! The Decisions page's settings. A visitor's scores are never in the link.

use multilabel::decision::{NamedRule, Objective, Trust};
use multilabel::rules::{Fitting, RowOrder};
use multilabel::votes::Vote;
use multilabel::{Loss, Ridge};
use tasks::MessageSet;
use tasks::Policy;
use tasks::RECORDED_MESSAGES;

use super::codecs::Slider;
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
         Automatic suits whole words. 0.5, which is scikit-learn's default, is too much for words.";
    seed: u64 = 1, Seed, "Seed", "The seed deals the rows to the five folds.";
    trust: Trust = Trust::AsGiven, Choice(&[(Trust::AsGiven, "given", "As given"), (Trust::Calibrated, "repaired", "Repaired")]),
        "Probabilities", "This sets whether the rules decide on the model's own probabilities, or on those after calibration.";
    across: Objective = Objective::Loss(Loss::Hamming), MEASURES, "Across", "This measure runs along the bottom of the plot.";
    up: Objective = Objective::Loss(Loss::F1), MEASURES, "Up", "This measure runs along the side of the plot.";
    labels_by: NamedRule = NamedRule::HALF, RULES, "Decided by", "The results of this rule are shown for each label.";
    rows: RowOrder = RowOrder::Spread, Choice(&[(RowOrder::Spread, "spread", "From all over"), (RowOrder::ConfidentMistakes, "mistakes", "Confident mistakes first")]),
        "Example rows", "Where the model is surest and yet wrong, it is often the label that is wrong.";
    rule: Option<NamedRule> = None, RuleOr("recommended", "The recommended rule"),
        "Rule to take home", "One that learns is fitted again, to all labelled rows.";
    vote: Option<Vote> = None, Listed(votes),
        "Vote to take home", "This vote decides the labels that you download.";
    model: Model = Model::Words, Choice(&[(Model::Words, "words", "Binary relevance"), (Model::Language, "language", "A language model")]),
        "Model", "The example has the scores of binary relevance, or the recorded answers of a language model.";
    recording: usize = 1, Slider::new(1.0, RECORDED_MESSAGES as f64, 1.0),
        "Message", "The language model's tree is shown for this message.";
    reverse: bool = false, Choice(&[(false, "no", "A to Z"), (true, "yes", "Z to A")]),
        "Order of the tags", "The language model is asked to list the tags in this order.";
    written: usize = 5, Slider::new(1.0, 5.0, 1.0),
        "Words written", "The tree is drawn up to so many words.";
}

/// Whose output the example is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Words,
    Language,
}

fn votes() -> Vec<(Option<Vote>, &'static str, &'static str)> {
    let named = Vote::ALL.map(|vote| (Some(vote), vote.id(), words::votes::of(vote.id()).name));
    [&[(None, "recommended", "The recommended vote")], &named[..]].concat()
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
    /// The set of messages, if the page shows the language model's answers for it.
    pub fn recorded_set(&self) -> Option<MessageSet> {
        self.set.filter(|_| self.model == Model::Language)
    }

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
