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
        message!(common::scores), message!(settings::your_own_files_never);
    ridge: Ridge = Ridge::Automatic, RidgeOrCv, message!(settings::ridge),
        message!(settings::penalty_large_weights_our);
    seed: u64 = 1, Seed, message!(settings::seed), message!(settings::seed_deals_rows_five);
    trust: Trust = Trust::AsGiven, Choice(&[(Trust::AsGiven, "given", say!(common::as_given)), (Trust::Calibrated, "repaired", say!(common::repaired))]),
        message!(common::probabilities), message!(settings::sets_whether_rules_decide);
    across: Objective = Objective::Loss(Loss::Hamming), MEASURES, message!(settings::across), message!(settings::measure_runs_along_bottom);
    up: Objective = Objective::Loss(Loss::F1), MEASURES, message!(settings::up), message!(settings::measure_runs_along_side);
    labels_by: NamedRule = NamedRule::HALF, RULES, message!(settings::decided_by), message!(settings::results_rule_shown_each);
    rows: RowOrder = RowOrder::Spread, Choice(&[(RowOrder::Spread, "spread", say!(settings::from_all_over)), (RowOrder::ConfidentMistakes, "mistakes", say!(settings::confident_mistakes_first))]),
        message!(settings::example_rows), message!(settings::where_model_surest_yet);
    rule: Option<NamedRule> = None, RuleOr("recommended", say!(settings::the_recommended_rule)),
        message!(settings::rule_to_take_home), message!(settings::one_learns_fitted_again);
    vote: Option<Vote> = None, Listed(votes),
        message!(settings::vote_to_take_home), message!(settings::vote_decides_labels_you);
    model: Model = Model::Words, Choice(&[(Model::Words, "words", say!(settings::binary_relevance)), (Model::Language, "language", say!(settings::a_language_model))]),
        message!(settings::model), message!(settings::example_scores_binary_relevance);
    recording: usize = 1, Slider::new(1.0, RECORDED_MESSAGES as f64, 1.0),
        message!(common::message), message!(settings::language_model_tree_shown);
    reverse: bool = false, Choice(&[(false, "no", say!(settings::a_to_z)), (true, "yes", say!(settings::z_to_a))]),
        message!(settings::order_of_the_tags), message!(settings::language_model_asked_list);
    written: usize = 5, Slider::new(1.0, 5.0, 1.0),
        message!(settings::words_written), message!(settings::tree_drawn_up_so);
}

/// Whose output the example is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Words,
    Language,
}

fn votes() -> Vec<(Option<Vote>, &'static str, &'static str)> {
    let named = Vote::ALL.map(|vote| (Some(vote), vote.id(), words::votes::of(vote.id()).name()));
    [&[(None, "recommended", say!(settings::the_recommended_vote))], &named[..]].concat()
}

impl Place for Decisions {}

impl Tour for Decisions {
    const PRESENTED: &[&str] = &["verdict", "bars"];
    const WORK: words::Message = message!(common::computing);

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
