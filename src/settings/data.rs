//! The Data page's settings. A visitor's own files are never in the link.

use multilabel::corpus::{BENCHMARKS, Benchmark, Validation};
use multilabel::decision::NamedRule;
use multilabel::methods::{Method, Options};
use multilabel::{BaseLearner, Loss, Ridge};

use super::codecs::{Catalogue, Choice, Codec, Control, Offer, RidgeOrCv, Seed};
use super::rules::{RuleOr, settings_with_dials};
use super::{Field, Place, Settings, learning, settings};

/// Data that a link can name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Set {
    Example,
    Benchmark(&'static Benchmark),
    Banking,
}

static SETS: [(Option<Set>, &str, &str); 7] = [
    (None, "none", "Your own files"),
    (Some(Set::Example), "example", "Example"),
    (Some(Set::Benchmark(&BENCHMARKS[0])), "emotions", "Emotions"),
    (Some(Set::Benchmark(&BENCHMARKS[1])), "scene", "Scene"),
    (Some(Set::Benchmark(&BENCHMARKS[2])), "yeast", "Yeast"),
    (Some(Set::Benchmark(&BENCHMARKS[3])), "medical", "Medical"),
    (Some(Set::Banking), "banking", "Messages to a bank"),
];

impl Set {
    pub fn all() -> impl Iterator<Item = (Self, &'static str)> {
        SETS.iter().filter_map(|&(set, _, name)| Some((set?, name)))
    }
}

settings_with_dials! {
    Data at "data", tuned(Options::default(), after "target", |key| key == "stack_by");

    set: Option<Set> = None, Choice(&SETS),
        "Data set",
        "One of the paper's benchmarks, real messages to a bank, or a small made-up example.";
    methods: Vec<Method> = ["br", "sbr", "cc", "lp"].map(learning::method).into(), Catalogue,
        "Methods",
        "All are tested on the same rows.";
    validation: Validation = Validation::Automatic,
        Choice(&[
            (Validation::Automatic, "auto", "Automatic"),
            (Validation::HoldOut, "holdout", "Hold out a third"),
            (Validation::Folds(5), "5", "5-fold cross-validation"),
            (Validation::Folds(10), "10", "10-fold cross-validation"),
        ]),
        "Validation",
        "Which rows the methods are tested on. Automatic takes the test file if there is one, else \
         five folds, or a third above 5,000 rows. The others pool all files.";
    base: BaseLearner = BaseLearner::Logistic, learning::BASE, "Base learner", learning::BASE_HELP;
    on_rules: bool = false, Choice(&[(false, "no", "No"), (true, "yes", "Yes")]),
        "Also on rules",
        "Runs each method that takes a base learner a second time, on the rule ensemble, as the \
         paper's tables do. It takes several times as long.";
    ridge: Ridge = Ridge::CrossValidated, RidgeOrCv, "Ridge", learning::RIDGE_HELP;
    target: Loss = Loss::Subset, learning::TARGET, "Target loss", multilabel::methods::TARGET.help;
    seed: u64 = 1, Seed,
        "Seed",
        "Deals the rows to the folds, and picks the random orders and groups inside methods.";
    predictor: Option<Method> = None, Predictor,
        "Predict with",
        "The method that is trained on all labelled rows to predict the others. The recommended one is the first \
         that the advice names.";
    rule: Option<NamedRule> = None, RuleOr("own", "The method's own"),
        "Decide by",
        "How probabilities become the predicted labels. A tuned rule learns from the method's held-out probabilities.";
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
            [vec![Offer::new(RECOMMENDED, "The recommended method")], Catalogue::options()]
                .concat(),
        )
    }
}

/// A method with all that its results depend on.
#[derive(Clone, PartialEq)]
pub struct Contender {
    pub method: Method,
    pub options: Options,
    /// Whether it is the second run of its method, on rules.
    pub is_second: bool,
}

impl Contender {
    pub fn id(&self) -> String {
        format!("{}{}", self.method, if self.is_second { "-rules" } else { "" })
    }

    pub fn name(&self) -> String {
        format!(
            "{}{}",
            self.method.about().short_name,
            if self.is_second { " on rules" } else { "" }
        )
    }
}

impl Data {
    /// The keys that bear on the predictions alone.
    pub const OF_PREDICTIONS: [&str; 7] =
        ["predictor", "rule", "measure", "threshold", "k", "false_alarm", "miss"];

    pub fn options(&self) -> Options {
        learning::options(&self.tuning, self.base, self.ridge, self.target, self.seed)
    }

    pub fn contenders(&self) -> Vec<Contender> {
        let contender = |method: Method, is_second: bool| {
            let mut options = self.options();
            options.base = if is_second { BaseLearner::Rules } else { self.base };
            Contender { method, options: method.relevant(&options), is_second }
        };
        let has_second = |method: &&Method| {
            self.on_rules
                && self.base != BaseLearner::Rules
                && method.reads("base", &self.options())
        };
        let seconds = self.methods.iter().filter(has_second).map(|&method| contender(method, true));
        self.methods.iter().map(|&method| contender(method, false)).chain(seconds).collect()
    }

    /// Whether the setting can bear on the methods' results.
    pub fn uses(&self, field: &Field<Self>) -> bool {
        match field.key {
            "validation" | "base" => true,
            key if Self::OF_PREDICTIONS.contains(&key) => false,
            "on_rules" => self.base != BaseLearner::Rules,
            key => self
                .contenders()
                .iter()
                .any(|contender| contender.method.reads(key, &contender.options)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Link;
    use super::*;

    #[test]
    fn the_released_keys_and_defaults_stand() {
        let link = "#/data?set=none&methods=br,sbr,cc,lp&validation=auto&base=logistic&on_rules=no&ridge=cv&rules=cv\
            &neighbours=1&target=subset&stack_by=logistic&seed=1";
        assert_eq!(Data::from_link(&Link::parse(link)), (Data::default(), vec![]));
        let (chosen, _) = Data::from_link(&Link::parse("#/data?predictor=br"));
        assert_eq!(chosen.predictor, Some(learning::method("br")));
        for benchmark in &BENCHMARKS {
            let (settings, _) =
                Data::from_link(&Link::parse(&format!("#/data?set={}", benchmark.name)));
            assert_eq!(settings.set, Some(Set::Benchmark(benchmark)));
        }
    }
}
