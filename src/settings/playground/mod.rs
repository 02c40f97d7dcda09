//! The playground's settings. Keys and defaults end up in lecture slides: add, but never change.

mod paint;
mod pins;
mod plan;

use multilabel::methods::{Basis, EPOCHS, Method, Options};
use multilabel::synthetic::{Domain, Shape};
use multilabel::{AnyLoss, BaseLearner, Loss, Ridge};
use tasks::{Layer, Stroke};

use self::paint::Strokes;
use self::pins::Pins;
use super::codecs::{
    Catalogue, Choice, Codec, Listed, NameList, Position, RidgeOrCv, Seed, Slider,
};
use super::learning::method;
use super::options::set_option;
use super::{Field, Place, Settings, learning, settings};
use crate::words::{Worded, kinds};

/// What the decision maps show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Sets,
    Label,
    Regret,
}

const TRAINING_SIZES: [f64; 18] = [
    10., 15., 20., 30., 50., 75., 100., 150., 200., 300., 400., 500., 750., 1000., 1500., 2000.,
    3000., 5000.,
];

/// Hamming and subset 0/1 loss are always shown.
fn is_third(loss: AnyLoss) -> bool {
    ![Loss::Hamming, Loss::Subset].map(AnyLoss::Set).contains(&loss)
}

const THIRD_LOSS: Listed<Option<AnyLoss>> = Listed(|| {
    let offer = |loss: AnyLoss| (Some(loss), loss.about().id, loss.words().full_name());
    let others = AnyLoss::all().filter(|&loss| is_third(loss)).map(offer);
    [(None, "auto", say!(settings::target_if_not_shown))].into_iter().chain(others).collect()
});

settings! {
    Playground at "playground", tuned(learning::playground_tuning(), after "seed");

    angle: f64 = 60.0,
        Slider { unit: "°", marks: &[message!(settings::tags_together), message!(settings::tags_apart)], sweeps: true, ..Slider::new(0.0, 180.0, 1.0) },
        message!(settings::rotation_angle),
        message!(settings::sets_how_often_things);
    coupling: f64 = -1.0,
        Slider { marks: &[message!(settings::single_mistakes), message!(settings::all_at_once)], sweeps: true, ..Slider::new(-1.0, 1.0, 0.01) },
        message!(settings::noise_coupling),
        message!(settings::sets_how_tagger_mistakes);
    noise: f64 = 0.3, Slider::new(0.0, 0.5, 0.01),
        message!(settings::noise),
        message!(settings::sets_how_often_simulated);
    labels: usize = 3, Slider::new(2.0, 25.0, 1.0),
        message!(settings::tags), message!(settings::how_many_tags_photo);
    names: String = String::new(), NameList, message!(settings::tag_names), message!(options::names_help);
    train: usize = 400, Slider::through(&TRAINING_SIZES),
        message!(settings::training_size),
        message!(settings::sets_how_many_tagged);
    method: Method = method("lp-softmax"), Catalogue,
        message!(common::method),
        message!(settings::left_map_shows_method);
    versus: Method = method("br"), Catalogue,
        message!(settings::compare_with),
        message!(settings::right_map_shows_method);
    methods: Vec<Method> = ["br", "sbr", "cc", "pcc", "ecc", "rakel", "lp", "lp-softmax"].map(method).into(), Catalogue,
        message!(settings::on_the_plot),
        message!(settings::these_methods_appear_plot);
    also: Option<AnyLoss> = None,
        THIRD_LOSS,
        message!(settings::third_loss_results),
        message!(settings::rank_losses_squared_error);
    target: Loss = Loss::Subset, learning::TARGET, message!(settings::target_loss), message!(options::target_help);
    base: BaseLearner = BaseLearner::Logistic, learning::BASE, message!(settings::base_learner), message!(options::base_help);
    ridge: Ridge = Ridge::Fixed(1.0), RidgeOrCv, message!(settings::ridge), message!(options::ridge_help);
    shape: Shape = Shape::Linear, Choice(&[(Shape::Linear, "linear", say!(settings::linear)), (Shape::Xor, "xor", "XOR")]),
        message!(settings::shape),
        message!(settings::thing_really_photos_one);
    domain: Domain = Domain::Disk, Choice(&[(Domain::Disk, "disk", say!(settings::disk)), (Domain::Square, "square", say!(settings::square))]),
        message!(settings::domain),
        message!(settings::photos_spread_evenly_over);
    seed: u64 = 1, Seed,
        message!(settings::seed),
        message!(settings::seed_picks_training_photos);
    view: View = View::Sets,
        Choice(&[(View::Sets, "sets", say!(common::answers)), (View::Label, "label", say!(common::one_tag)), (View::Regret, "regret", say!(settings::regret))]),
        message!(settings::maps_show),
        message!(settings::maps_can_show_predicted);
    label: usize = 1, Slider::new(1.0, 25.0, 1.0),
        message!(settings::tag_shown), message!(settings::maps_show_probability_tag);
    regret: Layer = Layer::HammingRegret,
        Choice(&[(Layer::HammingRegret, "hamming", say!(common::hamming)), (Layer::SubsetRegret, "subset", say!(common::subset))]),
        message!(settings::regret_under),
        message!(settings::maps_show_regret_under);
    epoch: Option<usize> = None, Epoch,
        message!(settings::paused_at_epoch),
        message!(settings::networks_shown_as_they);
    probe: [f64; 2] = [0.6, 0.45], Position,
        message!(settings::probe),
        message!(settings::ring_maps_marks_photo);
    paint: Vec<Stroke> = Vec::new(), Strokes,
        message!(common::paint), message!(settings::click_or_drag_map);
    pins: Vec<Playground> = Vec::new(), Pins,
        message!(settings::pin_run),
        message!(settings::pin_keeps_left_method);
}

impl Place for Playground {}

/// A number of epochs, or all of them.
struct Epoch;

impl Codec<Option<usize>> for Epoch {
    fn read(&self, text: &str, value: &mut Option<usize>) -> Result<(), String> {
        *value = text.parse().ok();
        if value.is_some() || text == "last" {
            Ok(())
        } else {
            Err(say!(settings::whole_number_or_last).into())
        }
    }

    fn write(&self, value: &Option<usize>) -> String {
        value.map_or("last".into(), |epoch| epoch.to_string())
    }
}

impl Playground {
    /// The methods on the left and the right map.
    pub fn compared(&self) -> [Method; 2] {
        [self.method, self.versus]
    }

    /// Every method that is trained, in catalogue order.
    pub fn trained(&self) -> Vec<Method> {
        Method::all()
            .filter(|method| self.methods.contains(method) || self.compared().contains(method))
            .collect()
    }

    /// Puts `method` on the left map. If it was on the right, the two trade places.
    pub fn select(&mut self, method: Method) {
        if method == self.versus {
            self.versus = self.method;
        }
        self.method = method;
    }

    /// The index of the label that the maps show.
    pub fn shown_label(&self) -> usize {
        self.label.min(self.labels) - 1
    }

    pub fn probe_point(&self) -> [f64; 2] {
        self.domain.nearest(self.probe)
    }

    /// The loss that the results show beside Hamming and subset 0/1 loss.
    pub fn third_loss(&self) -> Option<AnyLoss> {
        self.also.or(Some(AnyLoss::Set(self.target)).filter(|&loss| is_third(loss)))
    }

    pub fn options(&self) -> Options {
        let mut options =
            learning::options(&self.tuning, self.base, self.ridge, self.target, self.seed);
        set_option(&mut options, &EPOCHS, &self.shown_epoch().to_string());
        options
    }

    pub fn last_epoch(&self) -> usize {
        EPOCHS.text(&self.tuning).parse().unwrap_or(0)
    }

    pub fn shown_epoch(&self) -> usize {
        self.epoch.unwrap_or(usize::MAX).min(self.last_epoch())
    }

    /// The method whose inside is shown. One that is only listed counts while it is paused, or nothing could let it go on.
    pub fn network(&self) -> Option<Method> {
        let paused =
            self.methods.iter().copied().filter(|_| self.shown_epoch() < self.last_epoch());
        self.compared()
            .into_iter()
            .chain(paused)
            .find(|method| method.about().basis == Basis::Network)
    }

    /// Such as "on rules", unless `method` runs on logistic regression or on a model of its own.
    pub fn unusual_base(&self, method: Method) -> Option<String> {
        let options = method.relevant(&self.options());
        (options.base != BaseLearner::Logistic)
            .then(|| say!(settings::on_learner, learner = kinds::learner_phrase(&options)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Link, SCENES};
    use super::*;
    use crate::settings::Control;

    fn read(link: &str) -> (Playground, Vec<String>) {
        Playground::from_link(&Link::parse(link))
    }

    #[test]
    fn the_released_keys_and_defaults_stand() {
        let defaults = "angle=60&coupling=-1&noise=0.3&labels=3&train=400&method=lp-softmax&versus=br\
            &methods=br,sbr,cc,pcc,ecc,rakel,lp,lp-softmax&target=subset&base=logistic&ridge=1&shape=linear\
            &domain=disk&seed=1&stack_features=yes&stack_hard=no&order=given&beam=16&chains=10&k=auto&subsets=auto\
            &view=sets&label=1&regret=hamming&probe=0.6,0.45&pins=&also=auto&rules=cv&neighbours=1\
            &stack_by=logistic&components=auto&projections=auto&label_pairs=yes&rounds=auto&paint=\
            &kernel=rbf&trees=100&width=12&depth=2&epochs=50&epoch=last&decay=0.25&neighbourhood=10&cover=2\
            &prior=1&label_weight=0.5&bundles=label&margin=0.5";
        assert_eq!(read(&format!("#/playground?{defaults}")), (Playground::default(), vec![]));
        for (key, _) in Link::parse(&format!("?{defaults}")).pairs {
            assert!(Playground::fields().iter().any(|field| field.key == key), "{key} is gone");
        }
        assert_eq!(read(""), (Playground::default(), vec![]));
    }

    #[test]
    fn a_link_with_every_key_comes_back_as_it_was() {
        let link = "#/playground?angle=12.5&coupling=0.25&noise=0&labels=25&train=77&method=pcc&versus=lp&methods=\
            &target=hamming&ridge=cv&shape=xor&domain=square&seed=18446744073709551615&stack_features=no\
            &stack_hard=yes&order=random&beam=5&chains=3&k=4&subsets=2&view=regret&label=7&regret=subset\
            &probe=-1,0.125&pins=angle:30;method:br,method:lp-softmax";
        let (settings, notices) = read(link);
        assert_eq!((settings.to_link().to_string(), notices), (link.into(), vec![]));
    }

    #[test]
    fn a_bad_value_gets_its_nearest_limit_or_default_and_a_notice() {
        for (given, used) in [
            ("angle=999", "?angle=180"),
            ("angle=NaN", ""),
            ("coupling=inf", "?coupling=1"),
            ("noise=", ""),
            ("labels=4.6", "?labels=5"),
            ("train=-3", "?train=10"),
            ("method=%3Cb%3E", ""),
            ("methods=lp,nope,br", "?methods=br,lp"),
            ("methods=nope", ""),
            ("ridge=0", "?ridge=0.00000001"),
            ("seed=-4", "?seed=0"),
            ("k=99", "?k=25"),
            ("k=x", ""),
            ("probe=7,0", "?probe=1,0"),
            ("pins=angle:999;pins:method:br", "?pins=angle:180;method:lp-softmax"),
        ] {
            let (settings, notices) = read(&format!("#/playground?unknown=1&{given}"));
            assert_eq!(settings.to_link().to_string(), format!("#/playground{used}"));
            let key = given.split('=').next().unwrap();
            assert!(
                matches!(&notices[..], [notice] if notice.contains(&format!(" {key}="))),
                "{notices:?}"
            );
        }
    }

    #[test]
    fn every_option_in_the_catalogue_reaches_its_method() {
        for (method, key) in Method::all()
            .flat_map(|method| method.about().parameters.iter().map(move |own| (method, own.key)))
        {
            let field = Playground::fields().iter().find(|field| field.key == key).unwrap();
            let offered = match field.control() {
                Control::Slider(slider) => vec![slider.min.to_string(), slider.max.to_string()],
                Control::OneOf(offers) => offers.into_iter().map(|offer| offer.id).collect(),
                _ => Vec::new(),
            };
            let changes_it = |value: &String| {
                read(&format!("?{key}={value}")).0.training(method)
                    != Playground::default().training(method)
            };
            assert!(offered.iter().any(changes_it), "no value of {key} reaches {method}");
        }
    }

    #[test]
    fn scenes_are_valid_and_distinct() {
        for scene in &SCENES {
            let (settings, notices) = read(scene.link);
            assert_eq!(notices, Vec::<String>::new());
            assert_eq!(SCENES.iter().filter(|other| other.is_shown_by(&settings)).count(), 1);
        }
    }
}
