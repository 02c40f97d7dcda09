//! What the app says about the things that the library only names. Most of the text is in `www/words`.

pub mod files;
pub mod kinds;
mod methods;

pub use methods::{Showcase, first_five};
use multilabel::BaseLearner;
use multilabel::corpus::Benchmark;
use multilabel::decision::NamedRule;
use multilabel::experiments::Study;
use multilabel::methods::{Family, Method};

/// In the order of `TALK_COLUMNS`.
pub const TALK_NAMES: [&str; 5] =
    ["BR on SVM", "BR on rules", "LP on SVM odds", "LP for Hamming", "LP on SVM"];

/// Something of the library's that has an entry in one of those files.
pub trait Worded {
    type Words;

    fn words(&self) -> &'static Self::Words;
}

macro_rules! worded {
    ($($type:ty: $file:ident by $id:expr;)*) => {$(
        impl Worded for $type {
            type Words = words::$file::Words;

            fn words(&self) -> &'static Self::Words {
                words::$file::of(&$id(self))
            }
        }
    )*};
}

worded! {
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
    assert!(words::methods::ALL.iter().map(|words| words.id).eq(methods()));
    assert!(
        words::rules::ALL
            .iter()
            .map(|words| words.id)
            .eq(NamedRule::ALL.iter().map(|rule| rule.id))
    );
    assert!(
        words::studies::ALL
            .iter()
            .map(|words| words.id)
            .eq(Study::all().map(|study| study.to_string()))
    );
    assert!(
        Benchmark::all()
            .all(|benchmark| benchmark.words().title.eq_ignore_ascii_case(benchmark.name))
    );
    assert!(BaseLearner::ALL.iter().all(|base| base.words().idea.ends_with('.')));
    for method in Method::all() {
        assert!(method.about().family.words().idea.ends_with('.'), "{method}");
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
        let is_stated = method.words().limits.is_some_and(|limits| limits.contains("14 labels"));
        assert_eq!(is_refused, is_stated, "{method}");
        refusals += usize::from(is_refused);
    }
    assert_eq!(refusals, 4);
}
