//! A base learner, a method and a parameter that the crate knows nothing of.

use multilabel::extend::*;
use multilabel::methods::{Basis, Method, Model, Options, Parameter};
use multilabel::{AnyLoss, BaseLearner, Dataset, Error, Features, LabelSet};

use crate::common::*;

/// The share of relevant rows among the training rows that are equal to the input.
struct Lookup;
struct Rows(Vec<(Vec<f64>, bool)>);

impl BinaryLearner for Lookup {
    fn fit(&self, x: &Features, y: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error> {
        Ok(Box::new(Rows(x.rows().zip(y.iter().copied()).collect())))
    }
}

impl BinaryClassifier for Rows {
    fn probabilities(&self, x: &Features) -> Vec<f64> {
        let share = |row: Vec<f64>| {
            let same = || self.0.iter().filter(|(known, _)| *known == row);
            same().filter(|(_, y)| *y).count() as f64 / same().count().max(1) as f64
        };
        x.rows().map(share).collect()
    }
}

const THRESHOLD: Parameter =
    Parameter::new("threshold", "0.5", "Threshold", "").between(0.0, 1.0, 0.01);

/// Binary relevance with a threshold of its own.
struct Thresholded(Options);
struct Models(Vec<Box<dyn BinaryClassifier>>, f64);

impl MultiLabelMethod for Thresholded {
    fn fit(&self, data: &Dataset) -> Result<Box<dyn MultiLabelClassifier>, Error> {
        let y = |label| data.labels().iter().map(|set| set.contains(label)).collect::<Vec<_>>();
        let models = (0..data.label_count()).map(|label| self.0.fit(data.features(), &y(label)));
        Ok(Box::new(Models(models.collect::<Result<_, _>>()?, THRESHOLD.number(&self.0).unwrap())))
    }
}

impl MultiLabelClassifier for Models {
    fn label_scores(&self, x: &Features) -> Vec<Vec<f64>> {
        let shifted = |p: f64| p + (0.5 - self.1);
        self.0
            .iter()
            .map(|model| model.probabilities(x).into_iter().map(shifted).collect())
            .collect()
    }
}

/// One input, whose marginal modes 000, greedy path 011 and joint mode 100 all differ.
fn one_input() -> Dataset {
    let labels = [("100", 8), ("011", 5), ("010", 2), ("001", 3), ("000", 2)];
    let labels: Vec<LabelSet> =
        labels.iter().flat_map(|&(text, count)| vec![set(text); count]).collect();
    Dataset::new(Features::from_rows(&vec![[1.0]; labels.len()]).unwrap(), labels).unwrap()
}

#[test]
fn our_methods_run_on_a_foreign_learner() {
    let data = one_input();
    for (id, expected) in
        [("br", "000"), ("cc", "011"), ("pcc", "100"), ("lp", "100"), ("lp-softmax", "100")]
    {
        let model =
            id.parse::<Method>().unwrap().fit_with(&Lookup, &data, &Options::default()).unwrap();
        assert_eq!(model.predict(data.features()).unwrap().sets[0], set(expected), "{id}");
        if let Some(joint) = model.joint_at(&[1.0]).unwrap() {
            assert_all_close(&joint.marginals(), &[0.4, 0.35, 0.4], 1e-12);
        }
    }
    for method in Method::all() {
        let model = method.fit_with(&Lookup, &data, &Options::default());
        assert_eq!(model.is_ok(), method.about().basis == Basis::BaseLearner, "{method}");
    }
}

#[test]
fn a_foreign_method_runs_on_our_learners_and_is_judged_like_ours() {
    let world = world(60.0, 3, 0.1, 0.0);
    let data = world.sample(100, 1).unwrap();
    for &base in BaseLearner::ALL {
        let mut options = options(|options| options.base = base);
        let own = Model::fit(&Thresholded(options.clone()), &data).unwrap();
        assert_eq!(world.risks(&own), world.risks(&fit("br", &data, &options)));

        THRESHOLD.set(&mut options, "1").unwrap();
        let never = Model::fit(&Thresholded(options), &data).unwrap();
        assert_eq!(never.predict(data.features()).unwrap().sets, vec![set("000"); 100]);
    }
}

struct Faulty(Option<f64>);

impl BinaryLearner for Faulty {
    fn fit(&self, _: &Features, _: &[bool]) -> Result<Box<dyn BinaryClassifier>, Error> {
        Ok(Box::new(Self(Some(self.0.ok_or(Error::Data("no licence".into()))?))))
    }
}

impl BinaryClassifier for Faulty {
    fn probabilities(&self, _: &Features) -> Vec<f64> {
        self.0.into_iter().collect()
    }
}

#[test]
fn a_foreign_learners_failure_is_an_error() {
    for method in Method::all().filter(|method| method.about().basis == Basis::BaseLearner) {
        let refusal = |fault| {
            method
                .fit_with(&Faulty(fault), &one_input(), &Options::default())
                .unwrap_err()
                .to_string()
        };
        assert_eq!(
            [refusal(None), refusal(Some(2.0))],
            ["no licence", "a probability is 2, but must be from 0 to 1"]
        );
    }
}

#[test]
fn a_parameter_refuses_what_it_does_not_take_and_leaves_no_trace_at_its_default() {
    let mut options = Options::default();
    let refusal = THRESHOLD.set(&mut options, "2").unwrap_err();
    assert_eq!(refusal.to_string(), "“threshold” takes a number from 0 to 1, not “2”");
    THRESHOLD.set(&mut options, "0.25").unwrap();
    assert_eq!("br".parse::<Method>().unwrap().relevant(&options), Options::default());
    THRESHOLD.set(&mut options, "0.5").unwrap();
    assert_eq!(options, Options::default());
}

#[test]
fn every_parameter_takes_all_that_it_offers_and_every_id_parses() {
    let of_learners = BaseLearner::ALL.iter().flat_map(|base| base.about().parameters);
    for parameter in Method::all().flat_map(|method| method.about().parameters).chain(of_learners) {
        let numbers = parameter
            .numbers
            .iter()
            .flat_map(|numbers| [numbers.min, numbers.max])
            .map(|number| number.to_string());
        for text in parameter.choices.iter().map(|(word, _)| word.to_string()).chain(numbers) {
            let options = options(|options| parameter.set(options, &text).unwrap());
            assert_eq!(parameter.text(&options), text);
        }
        assert!(parameter.set(&mut Options::default(), "nonsense").is_err());
    }
    assert!(AnyLoss::all().all(|loss| loss.about().id.parse() == Ok(loss)));
    assert!(BaseLearner::ALL.iter().all(|&base| base.about().id.parse() == Ok(base)));
}

#[test]
fn a_model_predicts_on_several_threads_at_once() {
    let data = Draws(1).related_labels(40, 3, 3);
    let model = std::thread::scope(|scope| {
        scope.spawn(|| fit("pcc", &data, &Options::default())).join().unwrap()
    });
    let predict = || model.predict(data.features());
    std::thread::scope(|scope| assert_eq!(scope.spawn(predict).join().unwrap(), predict()));
}

#[cfg(feature = "ndarray")]
#[test]
fn arrays_go_in_and_out() {
    let x = ndarray::array![[-2.0, -1.0, 1.0, 2.0], [0.0, 0.0, 0.0, 0.0]];
    let y = ndarray::array![[false, true], [false, true], [true, false], [true, false]];
    let data = Dataset::from_arrays(x.t(), y.view()).unwrap();
    assert_eq!(
        (data.features().to_array().view(), data.labels()),
        (x.t(), &sets("01 01 10 10")[..])
    );
    let model = fit("br", &data, &Options::default());
    assert_eq!(model.predict(data.features()).unwrap().to_array(), y);
    assert_eq!(model.label_scores(data.features()).unwrap().to_array().mapv(|p| p > 0.5), y);
    assert!(Dataset::from_arrays(x.view(), y.view()).is_err());
}
