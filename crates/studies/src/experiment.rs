use multilabel_core::extend::{check_limit, check_range};
use multilabel_core::methods::{Method, Options};
use multilabel_core::synthetic::Noise;
use multilabel_core::{BaseLearner, Error, Ridge};

use crate::study::{Study, Sweep};

const MAX_REPETITIONS: f64 = 1000.0;
const MAX_TRAIN: f64 = 5000.0;
/// About fifty of the paper's largest study.
const MAX_WORK: u64 = 100_000_000;

/// A study with all that its results depend on. Start from [`Experiment::of`] and assign to its fields.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Experiment {
    /// The kind of data.
    pub study: Study,
    /// The numbers of labels to try, ascending.
    pub labels: Vec<usize>,
    /// The methods to compare, beside those that the study itself is about.
    pub methods: Vec<Method>,
    /// The rows of each training set, up to 5,000.
    pub train: usize,
    /// Each label's flip rate. `None` is 1/m.
    pub noise: Option<f64>,
    /// The number of training sets, up to 1,000.
    pub repetitions: usize,
    /// The number of models among which those are dealt in turn.
    pub models: usize,
    /// For all methods. Its seed decides the models and the samples too.
    pub options: Options,
}

/// One kind of data within an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    /// The number of labels.
    pub labels: usize,
    /// In degrees, if the study varies it.
    pub angle: Option<usize>,
}

/// One competitor in an experiment.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// The method's id, or `br-rules` for the XOR study's binary relevance on rules.
    pub id: &'static str,
    /// The method.
    pub method: Method,
    /// Its k or its number of chains, if that is what the study varies.
    pub variant: Option<usize>,
    pub(crate) options: Options,
}

impl Entrant {
    /// As [`Method::reads`], with this entrant's options.
    pub fn reads(&self, name: &str) -> bool {
        self.method.reads(name, &self.options)
    }
}

fn method(id: &str) -> Method {
    id.parse().expect("studies name methods of the catalogue")
}

fn set(options: &mut Options, key: &str, text: &str) {
    options.set(key, text).expect("studies give options that the methods take");
}

impl Experiment {
    /// The study as its source ran it.
    pub fn of(study: Study) -> Self {
        let (labels, methods): (&[usize], &[&str]) = match study {
            Study::MarginalIndependence => (&[1, 2, 3, 5, 7, 10, 15, 20], &[]),
            Study::SameStructure | Study::SimilarStructure | Study::CoupledNoise => {
                (&[1, 2, 3, 5, 10, 15, 20, 25], &[])
            }
            Study::JointMode => (&[2, 3, 4, 5, 6, 7, 8, 9, 10], &[]),
            Study::Rakel => (&[8], &["br", "lp"]),
            Study::Ecc => (&[5], &["br", "cc", "lp"]),
            Study::Xor => (&[2, 5, 10, 20], &[]),
            Study::StackingAngle => (&[2], &["br", "sbr"]),
            Study::RakelInterpolation => (&[4], &[]),
        };
        let methods =
            if study.sweep() == Sweep::Labels { &["br", "sbr", "cc", "lp"] } else { methods };
        let mut options = Options::default().with_paper_protocol();
        options.ridge = Ridge::CrossValidated;
        set(&mut options, "subsets", "10");
        if study == Study::StackingAngle {
            options.base = BaseLearner::Neighbours;
            set(&mut options, "stack_by", "table");
        }
        Self {
            study,
            labels: labels.into(),
            methods: methods.iter().copied().map(method).collect(),
            train: 50,
            noise: match study {
                Study::JointMode | Study::Rakel | Study::Ecc => None,
                Study::Xor => Some(0.0),
                _ => Some(0.1),
            },
            repetitions: 100,
            models: 10,
            options,
        }
    }

    /// Refuses sizes beyond the limits.
    pub fn check(&self) -> Result<(), Error> {
        check_range("the number of repetitions", self.repetitions as f64, 1.0, MAX_REPETITIONS)?;
        check_range("the number of models", self.models as f64, 1.0, MAX_REPETITIONS)?;
        check_range("the training size", self.train as f64, 1.0, MAX_TRAIN)?;
        let [fewest, most] = self.study.label_range();
        for &labels in &self.labels {
            check_range("the number of labels", labels as f64, fewest as f64, most as f64)?;
            self.noise_at(labels)?;
        }
        if self.labels.is_empty() || self.entrants().is_empty() {
            return Err(Error::Empty(if self.labels.is_empty() {
                "numbers of labels"
            } else {
                "methods"
            }));
        }
        let labels: u64 = self.points().iter().map(|point| point.labels as u64).sum();
        let work = [self.repetitions, self.train, self.entrants().len()].map(|count| count as u64);
        check_limit(
            "training labels (repetitions × rows × labels × methods)",
            work.into_iter().fold(labels, u64::saturating_mul),
            MAX_WORK,
        )
    }

    /// The kinds of data, by number of labels and then by angle.
    pub fn points(&self) -> Vec<Point> {
        let angles: Vec<_> = match self.study.sweep() {
            Sweep::Angle => (0..=180).step_by(15).map(Some).collect(),
            _ => vec![None],
        };
        self.labels
            .iter()
            .flat_map(|&labels| angles.iter().map(move |&angle| Point { labels, angle }))
            .collect()
    }

    /// The chosen methods, then those that the study is about.
    pub fn entrants(&self) -> Vec<Entrant> {
        let entrant = |method: Method, variant: Option<usize>| {
            let mut options = self.options.clone();
            if let Some(size) = variant {
                ["k", "chains"].iter().for_each(|key| set(&mut options, key, &size.to_string()));
            }
            Entrant { id: method.about().id, method, variant, options }
        };
        let (varied, variants): (_, Vec<usize>) = match self.study {
            Study::Rakel => ("rakel", (2..=6).collect()),
            Study::Ecc => ("ecc", vec![5, 10, 15, 20]),
            Study::RakelInterpolation => {
                ("rakel", (1..=self.labels.iter().copied().max().unwrap_or(0).min(25)).collect())
            }
            _ => ("", Vec::new()),
        };
        let chosen =
            self.methods.iter().filter(|method| self.study.trains() && method.about().id != varied);
        let mut entrants: Vec<_> = chosen.map(|&method| entrant(method, None)).collect();
        entrants.extend(variants.into_iter().map(|size| entrant(method(varied), Some(size))));
        if self.study == Study::Xor && self.options.base != BaseLearner::Rules {
            let mut on_rules = Entrant { id: "br-rules", ..entrant(method("br"), None) };
            on_rules.options.base = BaseLearner::Rules;
            entrants.push(on_rules);
        }
        entrants
    }

    /// One trial for each repetition and point.
    pub fn trial_count(&self) -> usize {
        self.repetitions.saturating_mul(self.points().len())
    }

    /// The index of a trial whose picture is typical: the most labels, and an angle of 45°.
    pub fn pictured_trial(&self) -> usize {
        self.points()
            .iter()
            .rposition(|point| point.angle.is_none_or(|angle| angle == 45))
            .unwrap_or(0)
    }

    /// The noise on that many labels. It is not used by a study that does not train.
    pub fn noise_at(&self, labels: usize) -> Result<Noise, Error> {
        let coupling = match self.study {
            Study::CoupledNoise => 1.0,
            Study::JointMode | Study::Rakel | Study::Ecc => -1.0,
            _ => 0.0,
        };
        Noise::new(labels, self.noise.unwrap_or(1.0 / labels as f64), coupling)
    }

    /// The number of independent groups that the repetitions are dealt to.
    pub(crate) fn groups(&self) -> usize {
        // With one model there is nothing to compare it to, and the errors hold for that model alone.
        if self.study.has_models() && self.models > 1 { self.models } else { self.repetitions }
    }
}
