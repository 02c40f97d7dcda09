//! An experiment's settings. Its defaults are the protocol of its study's source.

use multilabel::experiments::{Experiment, Study};
use multilabel::methods::Method;
use multilabel::{BaseLearner, Loss, Ridge};
use tiny_sort::stable::sort;

use super::codecs::{Catalogue, Codec, Control, NameList, Offer, RidgeOrCv, Seed, Slider};
use super::{Field, Place, Settings, learning, settings};
use crate::format::any_of;

const MOST_LABELS: usize = 25;

settings! {
    Experiments at "experiments" with study: Study = Study::JointMode,
        tuned(learning::quick_tuning(), after "target");

    labels: Vec<usize> = Vec::new(), Counts,
        message!(settings::numbers_of_labels),
        message!(settings::each_point_curves_with);
    methods: Vec<Method> = Vec::new(), Catalogue,
        message!(common::methods),
        message!(settings::each_repetition_all_them);
    train: usize = 0, Slider::through(&[10., 20., 30., 50., 100., 200., 500., 1000., 2000., 5000.]),
        message!(settings::training_size),
        message!(settings::sets_how_many_points);
    noise: Option<f64> = None, NoiseRate,
        message!(settings::noise),
        message!(settings::chance_label_recorded_wrongly);
    repetitions: usize = 0, Slider::through(&[1., 5., 10., 20., 50., 100., 200., 500., 1000.]),
        message!(settings::repetitions),
        message!(settings::sets_how_many_training);
    models: usize = 0, Slider::through(&[1., 2., 5., 10., 20., 50., 100., 200., 500., 1000.]),
        message!(settings::models),
        message!(settings::sets_how_many_random);
    base: BaseLearner = BaseLearner::Logistic, learning::BASE, message!(settings::base_learner), message!(options::base_help);
    ridge: Ridge = Ridge::CrossValidated, RidgeOrCv, message!(settings::ridge), message!(options::ridge_help);
    target: Loss = Loss::Subset, learning::TARGET, message!(settings::target_loss), message!(options::target_help);
    seed: u64 = 1, Seed,
        message!(settings::seed),
        message!(settings::seed_picks_models_samples);
    names: String = String::new(), NameList, message!(settings::tag_names), message!(options::names_help);
    at: usize = MOST_LABELS, Slider::new(1.0, MOST_LABELS as f64, 1.0),
        message!(settings::labels_shown),
        message!(settings::chart_can_show_only);
}

impl Place for Experiments {
    fn at_path(path: &str) -> Option<Self> {
        let study = if path.is_empty() { Self::default().study } else { path.parse().ok()? };
        Some(Self::of(study))
    }

    fn path(&self) -> String {
        self.study.to_string()
    }
}

impl Experiments {
    pub fn of(study: Study) -> Self {
        let Experiment { labels, methods, train, noise, repetitions, models, options, .. } =
            Experiment::of(study);
        let (base, mut tuning) = (options.base, learning::quick_tuning());
        for key in ["stack_by", "subsets"] {
            tuning.set(key, &options.get(key)).expect("the study has this value");
        }
        Self {
            study,
            labels,
            methods,
            train,
            noise,
            repetitions,
            models,
            base,
            tuning,
            ..Self::default()
        }
    }

    /// Another study as in its source, under the same names.
    pub fn for_study(&self, study: Study) -> Self {
        Self { names: self.names.clone(), ..Self::of(study) }
    }

    pub fn experiment(&self) -> Experiment {
        let mut experiment = Experiment::of(self.study);
        macro_rules! copy {
            ($target:expr; $($key:ident),*) => { $($target.$key = self.$key.to_owned();)* };
        }
        copy!(experiment; labels, methods, train, noise, repetitions, models);
        experiment.options =
            learning::options(&self.tuning, self.base, self.ridge, self.target, self.seed);
        experiment
    }

    /// Whether the setting can bear on the results.
    pub fn uses(&self, field: &Field<Self>) -> bool {
        let experiment = self.experiment();
        match field.key {
            "labels" | "repetitions" | "seed" => true,
            "names" => false,
            // These studies vary that option themselves.
            "k" if self.study == Study::Rakel => false,
            "chains" if self.study == Study::Ecc => false,
            "methods" | "train" | "noise" => self.study.trains(),
            "models" => self.study.has_models(),
            key => {
                self.study.trains()
                    && experiment.entrants().iter().any(|entrant| entrant.reads(key))
            }
        }
    }

    /// The settings that are not as in the source. Another seed is no departure.
    pub fn departures(&self) -> Vec<&'static Field<Self>> {
        self.differences(&Self::of(self.study))
            .filter(|field| field.key != "seed" && self.uses(field))
            .collect()
    }
}

/// Numbers of labels, with commas between.
struct Counts;

impl Codec<Vec<usize>> for Counts {
    fn read(&self, text: &str, counts: &mut Vec<usize>) -> Result<(), String> {
        let (mut found, mut is_valid) = (Vec::new(), true);
        for part in text.split(',').filter(|part| !part.trim().is_empty()) {
            let mut count = 0_usize;
            is_valid &=
                Slider::new(1.0, MOST_LABELS as f64, 1.0).read(part.trim(), &mut count).is_ok();
            found.extend((count > 0).then_some(count));
        }
        sort(&mut found);
        found.dedup();
        is_valid &= !found.is_empty();
        if !found.is_empty() {
            *counts = found;
        }
        is_valid
            .then_some(())
            .ok_or_else(|| say!(settings::whole_numbers_from_1, most = MOST_LABELS))
    }

    fn write(&self, counts: &Vec<usize>) -> String {
        counts.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    }

    fn control(&self) -> Control {
        Control::Toggles((1..=MOST_LABELS).map(|count| Offer::new(count, count)).collect())
    }
}

/// A flip rate, or `1/m`.
struct NoiseRate;

impl Codec<Option<f64>> for NoiseRate {
    fn read(&self, text: &str, rate: &mut Option<f64>) -> Result<(), String> {
        let mut number = f64::NAN;
        let outcome = Slider::new(0.0, 0.5, 0.01).read(text, &mut number);
        if text.eq_ignore_ascii_case("1/m") {
            *rate = None;
            return Ok(());
        }
        *rate = Some(number).filter(|number| !number.is_nan()).or(*rate);
        outcome.map_err(|expected| any_of(&["1/m", &expected]))
    }

    fn write(&self, rate: &Option<f64>) -> String {
        rate.map_or_else(|| "1/m".into(), |rate| rate.to_string())
    }

    fn control(&self) -> Control {
        Control::OneOf(["0", "0.05", "0.1", "0.2", "0.3", "0.4", "1/m"].map(Offer::number).into())
    }
}

#[cfg(test)]
mod tests {
    use super::super::Link;
    use super::*;

    fn read(link: &str) -> (Experiments, Vec<String>) {
        Experiments::from_link(&Link::parse(link))
    }

    #[test]
    fn the_released_keys_and_defaults_stand() {
        let common = "repetitions=100&models=10&train=50&ridge=cv&rules=cv&neighbours=1&target=subset&seed=1&at=25";
        let four = "methods=br,sbr,cc,lp&base=logistic&stack_by=logistic";
        for (id, own) in [
            ("marginal-independence", format!("{four}&labels=1,2,3,5,7,10,15,20&noise=0.1")),
            ("same-structure", format!("{four}&labels=1,2,3,5,10,15,20,25&noise=0.1")),
            ("similar-structure", format!("{four}&labels=1,2,3,5,10,15,20,25&noise=0.1")),
            ("coupled-noise", format!("{four}&labels=1,2,3,5,10,15,20,25&noise=0.1")),
            ("joint-mode", format!("{four}&labels=2,3,4,5,6,7,8,9,10&noise=1/m")),
            ("rakel", "methods=br,lp&labels=8&noise=1/m".into()),
            ("ecc", "methods=br,cc,lp&labels=5&noise=1/m".into()),
            ("xor", format!("{four}&labels=2,5,10,20&noise=0")),
            ("stacking-angle", "methods=br,sbr&labels=2&noise=0.1&base=knn&stack_by=table".into()),
            ("rakel-interpolation", "labels=4".into()),
        ] {
            let (settings, notices) = read(&format!("#/experiments/{id}?{common}&{own}"));
            assert_eq!(
                (settings.to_link().to_string(), notices),
                (format!("#/experiments/{id}"), vec![])
            );
        }
    }

    #[test]
    fn bad_values_get_a_notice_that_names_the_limit() {
        for (given, used, limit) in [
            ("labels=9,x,3,99,3", "?labels=3,9,25", "25"),
            ("labels=", "", "25"),
            ("repetitions=1e9", "?repetitions=1000", "1000"),
            ("noise=7", "?noise=0.5", "0.5"),
            ("noise=much", "", "0.5"),
        ] {
            let (settings, notices) = read(&format!("#/experiments/xor?{given}"));
            assert_eq!(settings.to_link().to_string(), format!("#/experiments/xor{used}"));
            assert!(matches!(&notices[..], [notice] if notice.contains(limit)), "{notices:?}");
        }
        let (settings, notices) = read("#/experiments/nothing?labels=3");
        assert_eq!((settings, notices.len()), (Experiments::of(Study::JointMode), 1));
    }

    #[test]
    fn only_what_bears_on_the_results_is_a_departure() {
        let keys =
            |link| read(link).0.departures().iter().map(|field| field.key).collect::<Vec<_>>();
        assert_eq!(
            keys("#/experiments/xor?seed=2&at=5&neighbours=3&train=20&rules=5"),
            ["train", "rules"]
        );
        assert_eq!(
            keys("#/experiments/rakel-interpolation?train=20&base=knn&labels=3"),
            ["labels"]
        );
    }
}
