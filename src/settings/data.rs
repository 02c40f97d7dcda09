//! The Data page's settings. A visitor's own files are never in the link.

use multilabel::corpus::{Benchmark, TALK_COLUMNS, Validation};
use multilabel::decision::NamedRule;
use multilabel::methods::{Method, Options};
use multilabel::{BaseLearner, Loss, Ridge};
use tasks::MessageSet;

use super::codecs::YES_OR_NO;
use super::codecs::{Catalogue, Choice, Codec, Control, Listed, Offer, RidgeOrCv, Seed};
use super::rules::{RuleOr, settings_with_dials};
use super::{Field, Place, Settings, learning, settings};
use crate::words::Worded;
use crate::words::kinds::abbreviation;
use crate::words::talk_names;

/// Data that a link can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Set {
    Example,
    Benchmark(&'static Benchmark),
    Messages(MessageSet),
}

/// Each with its text in a link and its name on screen.
fn message_sets() -> [(MessageSet, &'static str, &'static str); 2] {
    [
        (MessageSet::Banking, "banking", say!(settings::messages_to_a_bank)),
        (MessageSet::Sample, "sample", say!(settings::model_written_messages)),
    ]
}

/// One of those, or else the visitor's own files, which have `own` for their text in a link.
pub fn messages_or(own: &'static str) -> Vec<(Option<MessageSet>, &'static str, &'static str)> {
    let examples = message_sets().map(|(set, id, name)| (Some(set), id, name));
    [&examples[..], &[(None, own, say!(common::your_own_files))]].concat()
}

fn sets() -> Vec<(Option<Set>, &'static str, &'static str)> {
    let benchmarks =
        Benchmark::all().map(|set| (Some(Set::Benchmark(set)), set.name, set.words().title()));
    let first = [
        (None, "none", say!(common::your_own_files)),
        (Some(Set::Example), "example", say!(settings::made_up_photos)),
    ];
    first
        .into_iter()
        .chain(benchmarks)
        .chain(message_sets().map(|(set, id, name)| (Some(Set::Messages(set)), id, name)))
        .collect()
}

impl Set {
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        sets().into_iter().filter_map(|(set, _, name)| Some((set?, name)))
    }
}

settings_with_dials! {
    Data at "data", tuned(Options::default(), after "target");

    set: Option<Set> = None, Listed(sets),
        message!(settings::data_set),
        message!(settings::choose_benchmark_messages_bank);
    methods: Vec<Method> = ["br", "sbr", "cc", "lp"].map(learning::method).into(), Catalogue,
        message!(common::methods),
        message!(settings::all_tested_same_rows);
    validation: Validation = Validation::Automatic,
        Choice(&[
            (Validation::Automatic, "auto", say!(settings::automatic)),
            (Validation::HoldOut, "holdout", say!(settings::hold_out_a_third)),
            (Validation::Folds(5), "5", say!(settings::five_folds)),
            (Validation::Folds(10), "10", say!(settings::ten_folds)),
        ]),
        message!(settings::validation),
        message!(settings::sets_which_rows_methods);
    base: BaseLearner = BaseLearner::Logistic, learning::BASE, message!(settings::base_learner), message!(options::base_help);
    on_rules: bool = false, YES_OR_NO,
        message!(settings::also_on_rules),
        message!(settings::runs_each_method_takes);
    slow: bool = false, YES_OR_NO,
        message!(settings::also_slow_methods),
        message!(settings::large_data_those_four);
    talk: bool = false, YES_OR_NO,
        message!(settings::the_talk_five),
        message!(settings::runs_five_methods_talk);
    ridge: Ridge = Ridge::CrossValidated, RidgeOrCv, message!(settings::ridge), message!(options::ridge_help);
    protocol: bool = false, learning::PROTOCOL, message!(settings::protocol), message!(options::protocol_help);
    features: &'static str = "auto", learning::FEATURES, message!(settings::features_of_a_text), learning::FEATURES_HELP;
    target: Loss = Loss::Subset, learning::TARGET, message!(settings::target_loss), message!(options::target_help);
    seed: u64 = 1, Seed,
        message!(settings::seed),
        message!(settings::seed_deals_rows_folds);
    predictor: Option<Method> = None, Predictor,
        message!(settings::predict_with),
        message!(settings::method_trained_all_labelled);
    rule: Option<NamedRule> = None, RuleOr("own", say!(settings::the_method_own)),
        message!(settings::decide_by),
        message!(settings::sets_how_probabilities_become);
}

impl Place for Data {}

/// A method, or whichever is recommended.
struct Predictor;

const RECOMMENDED: &str = "recommended";

impl Codec<Option<Method>> for Predictor {
    fn read(&self, text: &str, value: &mut Option<Method>) -> Result<(), String> {
        let mut method = learning::method("br");
        *value = match text.trim().eq_ignore_ascii_case(RECOMMENDED) {
            true => None,
            false => Catalogue.read(text, &mut method).map(|()| Some(method))?,
        };
        Ok(())
    }

    fn write(&self, value: &Option<Method>) -> String {
        value.map_or(RECOMMENDED.into(), String::from)
    }

    fn control(&self) -> Control {
        Control::OneOf(
            [
                vec![Offer::new(RECOMMENDED, say!(settings::the_recommended_method))],
                Catalogue::options(),
            ]
            .concat(),
        )
    }
}

/// A method with all that its results depend on.
#[derive(Clone, PartialEq)]
pub struct Contender {
    pub method: Method,
    pub options: Options,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Chosen,
    /// The second run of its method.
    OnRules,
    /// An index into the talk's columns.
    InTalk(usize),
}

impl Contender {
    pub fn new(method: Method, options: &Options) -> Self {
        Self { method, options: method.relevant(options), role: Role::Chosen }
    }

    pub fn id(&self) -> String {
        match self.role {
            Role::Chosen => self.method.into(),
            Role::OnRules => format!("{}-rules", self.method),
            Role::InTalk(column) => TALK_COLUMNS[column].id.into(),
        }
    }

    pub fn name(&self) -> String {
        match self.role {
            Role::Chosen => self.method.words().short_name().into(),
            Role::OnRules => {
                say!(common::method_on_rules, method = self.method.words().short_name())
            }
            Role::InTalk(column) => talk_names()[column].into(),
        }
    }

    pub fn full_name(&self) -> String {
        match self.role {
            Role::Chosen => self.method.words().name().into(),
            Role::OnRules => say!(common::method_on_rules, method = self.method.words().name()),
            Role::InTalk(_) => self.name(),
        }
    }

    /// For a reader who does not know the abbreviations.
    pub fn spelled_out(&self) -> String {
        let in_full = self.method.words().name();
        match (self.role, abbreviation(self.method)) {
            (Role::Chosen, Some(short)) => format!("{in_full} ({short})"),
            (Role::Chosen, None) => in_full.into(),
            _ => self.name(),
        }
    }
}

impl Data {
    /// The keys that bear on the predictions alone.
    pub const OF_PREDICTIONS: [&str; 9] = [
        "predictor",
        "rule",
        "measure",
        "threshold",
        "k",
        "false_alarm",
        "miss",
        "precision",
        "confidence",
    ];

    /// These always run as the paper did, so that their figures stand beside its own.
    fn is_benchmark(&self) -> bool {
        matches!(self.set, Some(Set::Benchmark(_)))
    }

    /// Methods that the visitor has picked always run.
    pub fn may_leave_out_slow_methods(&self) -> bool {
        !self.slow && !self.follows_paper() && self.methods == Self::default().methods
    }

    fn follows_paper(&self) -> bool {
        self.protocol || self.talk || self.is_benchmark()
    }

    pub fn options(&self) -> Options {
        let options =
            learning::options(&self.tuning, self.base, self.ridge, self.target, self.seed);
        learning::with_features(
            if self.follows_paper() { options.with_paper_protocol() } else { options },
            self.features,
        )
    }

    pub fn rule_to_predict_by(&self) -> Option<(multilabel::decision::Strategy, Validation)> {
        self.rule.map(|rule| (self.strategy(rule), self.validation))
    }

    pub fn contenders(&self) -> Vec<Contender> {
        if self.talk {
            let in_talk = |column: usize| {
                let (method, options) = TALK_COLUMNS[column].training(self.seed);
                Contender { method, options, role: Role::InTalk(column) }
            };
            return (0..TALK_COLUMNS.len()).map(in_talk).collect();
        }
        let on_rules = |&method: &Method| {
            let options = Self { base: BaseLearner::Rules, ..self.clone() }.options();
            Contender { role: Role::OnRules, ..Contender::new(method, &options) }
        };
        let has_second = |method: &&Method| {
            self.on_rules
                && self.base != BaseLearner::Rules
                && method.reads("base", &self.options())
        };
        let seconds = self.methods.iter().filter(has_second).map(on_rules);
        self.methods
            .iter()
            .map(|&method| Contender::new(method, &self.options()))
            .chain(seconds)
            .collect()
    }

    /// These settings as they are for one contender.
    pub fn as_run_by(&self, Contender { options, role, .. }: &Contender) -> Self {
        let &Options { base, ridge, target, .. } = options;
        let chosen = Self { protocol: self.follows_paper(), ..self.clone() };
        match role {
            Role::Chosen => chosen,
            Role::OnRules => Self { base, ..chosen },
            Role::InTalk(_) => Self { base, ridge, target, tuning: options.clone(), ..chosen },
        }
    }

    /// Whether the setting can bear on the methods' results.
    pub fn uses(&self, field: &Field<Self>) -> bool {
        match field.key {
            "validation" => true,
            "talk" => self.talk,
            _ if self.talk => false,
            "base" => true,
            "slow" => Self { slow: false, ..self.clone() }.may_leave_out_slow_methods(),
            "protocol" | "features" if self.is_benchmark() => false,
            key if Self::OF_PREDICTIONS.contains(&key) => false,
            "on_rules" => self.base != BaseLearner::Rules,
            key => self.contenders().iter().any(|contender| {
                contender.method.reads(field.option().unwrap_or(key), &contender.options)
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Link;
    use super::*;

    #[test]
    fn subsets_and_the_protocol_reach_the_methods_and_benchmarks_keep_the_papers() {
        let run_with = |query: &str| {
            let (settings, _) =
                Data::from_link(&Link::parse(&format!("#/data?methods=rakel&{query}")));
            let options = settings.contenders().remove(0).options;
            ["protocol", "subsets", "k"].map(|key| options.get(key))
        };
        assert_eq!(run_with("set=banking"), ["auto"; 3]);
        assert_eq!(run_with("protocol=paper&subsets=96&k=5&rakel_k=4"), ["paper", "96", "4"]);
        assert_eq!(run_with("set=medical&protocol=auto&subsets=10"), ["paper", "10", "auto"]);
    }

    #[test]
    fn the_released_keys_and_defaults_stand() {
        let link = "#/data?set=none&methods=br,sbr,cc,lp&validation=auto&base=logistic&on_rules=no&ridge=cv&rules=cv\
            &neighbours=1&target=subset&stack_by=logistic&seed=1";
        assert_eq!(Data::from_link(&Link::parse(link)), (Data::default(), vec![]));
        let (chosen, _) = Data::from_link(&Link::parse("#/data?predictor=br"));
        assert_eq!(chosen.predictor, Some(learning::method("br")));
        for benchmark in Benchmark::all() {
            let (settings, _) =
                Data::from_link(&Link::parse(&format!("#/data?set={}", benchmark.name)));
            assert_eq!(settings.set, Some(Set::Benchmark(benchmark)));
        }
    }
}
