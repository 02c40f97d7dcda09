//! The Text page's settings. What a visitor types is not among them.

use multilabel::decision::{NamedRule, Strategy};
use multilabel::methods::{Aim, DECAY, Method, Options, Output};
use multilabel::{BaseLearner, Loss, Ridge};
use tasks::MessageSet;

use super::codecs::{Catalogue, Codec, Listed, RidgeOrCv, Seed};
use super::data::messages_or;
use super::options::set_option;
use super::rules::{RULES, settings_with_dials};
use super::{Contender, Field, Place, Settings, Tour, learning, settings};

settings_with_dials! {
    Text at "text", tuned(without_decay(), after "seed");

    set: Option<MessageSet> = Some(MessageSet::Banking), Listed(|| messages_or("own")),
        message!(settings::messages), message!(settings::methods_learn_from_these);
    methods: Vec<Method> = ["br", "sbr", "cc", "pcc", "lp-softmax"].map(learning::method).into(), Catalogue,
        message!(common::methods), message!(settings::all_learn_from_same);
    ridge: Ridge = Ridge::Automatic, RidgeOrCv, message!(settings::ridge),
        message!(settings::penalty_large_weights_more);
    protocol: bool = false, learning::PROTOCOL, message!(settings::protocol), message!(options::protocol_help);
    features: &'static str = "auto", learning::FEATURES, message!(settings::features_of_a_text), learning::FEATURES_HELP;
    base: BaseLearner = BaseLearner::Logistic, learning::BASE, message!(settings::base_learner), message!(options::base_help);
    target: Loss = Loss::Subset, learning::TARGET, message!(settings::target_loss), message!(options::target_help);
    rule: NamedRule = NamedRule::HALF, RULES,
        message!(settings::rule_br_sbr),
        message!(settings::sets_how_binary_relevance);
    joint: Method = learning::method("pcc"), Catalogue,
        message!(common::whole_sets_by), message!(settings::likeliest_answers_method_listed);
    seed: u64 = 1, Seed,
        message!(settings::seed), message!(settings::seed_picks_random_orders);
    message: String = String::new(), Verbatim,
        message!(common::message), message!(settings::box_starts_with_message);
}

/// A network's decay would wipe out what a rare word has taught before the word came again.
fn without_decay() -> Options {
    let mut options = Options::default();
    set_option(&mut options, &DECAY, "0");
    options
}

struct Verbatim;

impl Codec<String> for Verbatim {
    fn read(&self, text: &str, value: &mut String) -> Result<(), String> {
        *value = text.into();
        Ok(())
    }

    fn write(&self, value: &String) -> String {
        value.clone()
    }
}

impl Place for Text {}

impl Tour for Text {
    const PRESENTED: &[&str] = &["typing"];

    fn stops(&self) -> Vec<&'static str> {
        if self.set.is_some() { Self::EXAMPLES.into() } else { Vec::new() }
    }

    fn current_stop(&self) -> Option<usize> {
        self.stops().iter().position(|&example| example == self.first_message())
    }

    fn go_to_stop(&mut self, index: usize) {
        self.message = Self::EXAMPLES[index].into();
    }
}

impl Text {
    pub const EXAMPLES: [&str; 4] = [
        "I lost my card yesterday, how do I get a new one?",
        "Why was I charged a fee for sending money abroad?",
        "Hello, can I raise my overdraft limit?",
        "My salary hasn't turned up, and I'm furious",
    ];

    /// What the box holds until the visitor types, unless that is for their own files to say.
    pub fn first_message(&self) -> &str {
        if self.message.is_empty() && self.set.is_some() {
            Self::EXAMPLES[0]
        } else {
            &self.message
        }
    }

    pub fn options(&self) -> Options {
        let options =
            learning::options(&self.tuning, self.base, self.ridge, self.target, self.seed);
        learning::with_features(
            if self.protocol { options.with_paper_protocol() } else { options },
            self.features,
        )
    }

    pub fn contender(&self, method: Method) -> Contender {
        Contender::new(method, &self.options())
    }

    /// Whether it is an option that one of the chosen methods reads.
    pub fn is_read(&self, field: &Field<Self>) -> bool {
        let key = field.option().or(Some(field.key).filter(|key| ["base", "target"].contains(key)));
        let reads = |key| {
            self.methods.iter().any(|&method| method.reads(key, &self.contender(method).options))
        };
        key.is_some_and(reads)
    }

    /// It is for the methods that would decide on each probability alone.
    pub fn rule_for(&self, method: Method) -> Option<(Strategy, u64)> {
        let applies = self.rule != NamedRule::HALF && ["br", "sbr"].contains(&method.about().id);
        applies.then(|| (self.strategy(self.rule), self.seed))
    }

    /// The chosen methods that can list whole sets, and answer with the likeliest.
    pub fn joint_methods(&self) -> Vec<Method> {
        let fits = |method: &Method| {
            method.about().aim == Aim::Target && method.about().output == Output::Probabilities
        };
        self.methods.iter().copied().filter(fits).filter(|_| self.target == Loss::Subset).collect()
    }

    pub fn joint_method(&self) -> Option<Method> {
        let fitting = self.joint_methods();
        if fitting.contains(&self.joint) { Some(self.joint) } else { fitting.first().copied() }
    }
}
