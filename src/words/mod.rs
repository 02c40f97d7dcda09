//! What the app says about the things that the library only names. Most of the text is in `www/words`.

mod doubts;
mod failures;
pub mod kinds;
pub mod lessons;
mod mentions;
mod methods;
mod notices;
mod problems;
mod studies;

pub use methods::{Showcase, first_five};
use multilabel::corpus::Benchmark;
use multilabel::decision::NamedRule;
use multilabel::experiments::Study;
use multilabel::methods::{Family, Method};
use multilabel::{AnyLoss, BaseLearner, Loss};

/// In the order of `TALK_COLUMNS`.
pub fn talk_names() -> [&'static str; 5] {
    [
        say!(methods_page::br_on_svm),
        say!(methods_page::br_on_rules),
        say!(methods_page::lp_on_svm_odds),
        say!(methods_page::lp_for_hamming),
        say!(methods_page::lp_on_svm),
    ]
}

/// As `say!`, for arguments that are the library's values.
macro_rules! tell { ($file:ident::$id:ident, $($name:ident $(= $value:expr)?),+) => { say!($file::$id, $($name = value_of!($name $(, $value)?).in_words()),+) }; }
use tell;

/// One of the library's values, in the visitor's language. The library's own `Display` serves programmers.
pub trait InWords {
    fn in_words(&self) -> String;
}

/// Something of the library's that has an entry in one of those files.
pub trait Worded {
    type Words;

    fn words(&self) -> Self::Words;
}

macro_rules! worded {
    ($($type:ty: $file:ident by $id:expr;)*) => {$(
        impl Worded for $type {
            type Words = words::$file::Words;

            fn words(&self) -> Self::Words {
                words::$file::of(&$id(self))
            }
        }
    )*};
}

worded! {
    AnyLoss: loss_names by |loss: &AnyLoss| loss.about().id;
    Loss: loss_names by |loss: &Loss| loss.about().id;
    BaseLearner: learners by |base: &BaseLearner| base.about().id;
    Benchmark: benchmarks by |benchmark: &Benchmark| benchmark.name;
    Family: families by |family| format!("{family:?}");
    Method: methods by |method: &Method| method.about().id;
    NamedRule: rules by |rule: &NamedRule| rule.id;
    Study: studies by Study::to_string;
}

#[test]
fn the_entries_are_those_of_the_library() {
    let methods = || Method::all().map(|method| method.about().id);
    assert!(words::methods::all().map(|words| words.id()).eq(methods()));
    assert!(
        words::rules::all().map(|words| words.id()).eq(NamedRule::ALL.iter().map(|rule| rule.id))
    );
    assert!(
        words::studies::all()
            .map(|words| words.id())
            .eq(Study::all().map(|study| study.to_string()))
    );
    assert!(
        Benchmark::all()
            .all(|benchmark| benchmark.words().title().eq_ignore_ascii_case(benchmark.name))
    );
    assert!(BaseLearner::ALL.iter().all(|base| base.words().idea().ends_with('.')));
    for method in Method::all() {
        assert!(method.about().family.words().idea().ends_with('.'), "{method}");
        assert_eq!(Showcase::of(method).colour >> 24, 0, "{method}");
    }
}

#[test]
fn a_method_that_refuses_fifteen_labels_says_so() {
    use multilabel::synthetic::{Domain, Noise, Shape, World};

    let noise = Noise::new(15, 0.1, 0.0).unwrap();
    let data = World::new(60.0, Shape::Linear, Domain::Disk, noise).unwrap().sample(20, 1).unwrap();
    let mut refusals = 0;
    for method in Method::all() {
        let is_refused = method.fit(&data, &Default::default()).is_err();
        let is_stated = method.words().limits().is_some_and(|limits| limits.contains("14 labels"));
        assert_eq!(is_refused, is_stated, "{method}");
        refusals += usize::from(is_refused);
    }
    assert_eq!(refusals, 4);
}
