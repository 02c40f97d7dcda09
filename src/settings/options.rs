//! The control for each of the methods' options: which of its values a page offers. Its label and its
//! help are in `www/words/en/options.ftl`.

use multilabel::methods::{Options, Parameter};

use super::codecs::{Codec, Control, Offer, Slider};
use crate::format::{any_of, parse_number};

pub struct OptionControl {
    /// That of its [`Parameter`].
    pub key: &'static str,

    /// Each word with its name on screen. A number needs none.
    choices: &'static [(&'static str, Option<words::Message>)],
    pub slider: Option<Slider>,
}

static CONTROLS: &[OptionControl] = &[
    option("class_weight").one_of(&[
        ("auto", Some(message!(settings::automatic))),
        ("equal", Some(message!(settings::equal))),
        ("balanced", Some(message!(settings::balanced))),
    ]),
    option("kernel").one_of(&[
        ("rbf", Some(message!(settings::radial_rbf))),
        ("linear", Some(message!(settings::linear))),
    ]),
    option("trees").sliding(Slider::through(&[1., 3., 10., 30., 100., 300., 1000.])),
    option("rules").one_of(&[
        ("cv", Some(message!(settings::cross_validated))),
        ("5", None),
        ("10", None),
        ("20", None),
        ("50", None),
        ("100", None),
        ("200", None),
        ("500", None),
    ]),
    option("neighbours").sliding(Slider::through(&[1., 3., 5., 9., 15., 25., 49., 99.])),
    option("margin").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("rounds")
        .one_of(&[("auto", Some(message!(settings::automatic)))])
        .sliding(Slider::through(&[1., 3., 10., 30., 100., 300., 1000.])),
    option("order").one_of(&[
        ("given", Some(message!(settings::first_to_last))),
        ("reversed", Some(message!(settings::last_to_first))),
        ("random", Some(message!(common::random))),
    ]),
    option("beam").sliding(Slider::through(&[1., 4., 16., 64., 256., 1024., 4096.])),
    option("chains").sliding(Slider::new(1.0, 50.0, 1.0)),
    option("components")
        .one_of(&[("auto", Some(message!(settings::automatic)))])
        .sliding(Slider::new(1.0, 25.0, 1.0)),
    option("projections")
        .one_of(&[("auto", Some(message!(settings::automatic)))])
        .sliding(Slider::new(1.0, 25.0, 1.0)),
    option("cover").sliding(Slider::new(1.0, 25.0, 1.0)),
    option("label_weight").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("label_pairs").one_of(&[
        ("yes", Some(message!(settings::a_weight_each))),
        ("no", Some(message!(settings::ignored))),
    ]),
    option("bundles").one_of(&[
        ("pair", Some(message!(settings::each_misordered_pair))),
        ("label", Some(message!(settings::each_outranked_label))),
        ("row", Some(message!(settings::any_misorder))),
    ]),
    option("neighbourhood").sliding(Slider::through(&[1., 3., 5., 10., 15., 25., 50., 100.])),
    option("width")
        .sliding(Slider::through(&[1., 2., 3., 4., 6., 8., 12., 16., 32., 64., 128., 256.])),
    option("depth").sliding(Slider::new(1.0, 4.0, 1.0)),
    option("epochs")
        .sliding(Slider::through(&[0., 1., 2., 5., 10., 20., 30., 50., 100., 200., 500., 1000.])),
    option("decay").sliding(Slider::new(0.0, 2.0, 0.05)),
    option("prior").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("k")
        .one_of(&[("auto", Some(message!(settings::automatic)))])
        .sliding(Slider::new(1.0, 25.0, 1.0)),
    option("subsets").one_of(&[("auto", Some(message!(settings::automatic)))]).sliding(
        Slider::through(&[
            1., 2., 3., 4., 5., 7., 10., 15., 20., 30., 50., 100., 200., 500., 1000., 2000.,
        ]),
    ),
    option("stack_by").one_of(&[
        ("logistic", Some(message!(settings::logistic_regression))),
        ("base", Some(message!(settings::the_base_learner))),
        ("table", Some(message!(settings::a_lookup_table))),
    ]),
    option("stack_features").one_of(&[
        ("yes", Some(message!(settings::guesses_and_x))),
        ("no", Some(message!(settings::guesses_only))),
    ]),
    option("stack_hard").one_of(&[
        ("no", Some(message!(common::probabilities))),
        ("yes", Some(message!(settings::zero_or_one))),
    ]),
];

/// For a value that the app itself chooses.
pub fn set_option(options: &mut Options, parameter: &Parameter, text: &str) {
    parameter.set_parsed_by(options, text, parse_number).expect("the parameter takes this value");
}

const fn option(key: &'static str) -> OptionControl {
    OptionControl { key, choices: &[], slider: None }
}

impl OptionControl {
    pub fn of(key: &str) -> &'static Self {
        CONTROLS
            .iter()
            .find(|control| control.key == key)
            .expect("every parameter has an entry in CONTROLS")
    }

    const fn one_of(self, choices: &'static [(&'static str, Option<words::Message>)]) -> Self {
        Self { choices, ..self }
    }

    const fn sliding(self, slider: Slider) -> Self {
        Self { slider: Some(slider), ..self }
    }

    pub fn parameter(&self) -> &'static Parameter {
        Parameter::named(self.key).expect("every control has a parameter")
    }
}

impl Codec<Options> for OptionControl {
    fn read(&self, text: &str, options: &mut Options) -> Result<(), String> {
        let words = || self.choices.iter().map(|&(word, _)| word);
        let mut set =
            |text: &str| drop(self.parameter().set_parsed_by(options, text, parse_number));
        if let Some(word) = words().find(|word| word.eq_ignore_ascii_case(text)) {
            set(word);
            return Ok(());
        }
        let numbers = self.slider.map(|slider| {
            let (mut number, mut count) = (f64::NAN, 0_usize);
            let mut outcome = slider.read(text, &mut number);
            if slider.step == 1.0 {
                outcome = slider.read(text, &mut count);
            }
            if !number.is_nan() {
                set(&if slider.step == 1.0 { count.to_string() } else { number.to_string() });
            }
            outcome
        });
        let expected = match &numbers {
            Some(Ok(())) => return Ok(()),
            Some(Err(expected)) => Some(expected.as_str()),
            None => None,
        };
        Err(any_of(&words().chain(expected).collect::<Vec<_>>()))
    }

    fn write(&self, options: &Options) -> String {
        self.parameter().text(options)
    }

    fn control(&self) -> Control {
        let words = self
            .choices
            .iter()
            .map(|(word, name)| Offer::new(word, name.map_or(*word, words::Message::text)));
        match self.slider {
            Some(slider) if self.choices.is_empty() => Control::Slider(slider),
            slider => {
                let counts = slider.into_iter().flat_map(|Slider { min, max, stops, .. }| {
                    let is_offered =
                        move |&count: &usize| stops.is_empty() || stops.contains(&(count as f64));
                    (min as usize..=max as usize).filter(is_offered)
                });
                Control::OneOf(words.chain(counts.map(|count| Offer::new(count, count))).collect())
            }
        }
    }
}

#[test]
fn every_parameter_has_a_control_and_takes_all_that_it_offers() {
    for parameter in
        Parameter::all().filter(|parameter| !["protocol", "features"].contains(&parameter.key))
    {
        let control = OptionControl::of(parameter.key);
        assert!(words::options::of(parameter.key).help().ends_with('.'));
        let ends = control.slider.into_iter().flat_map(|slider| [slider.min, slider.max]);
        let words = control.choices.iter().map(|(word, _)| word.to_string());
        for text in words.chain(ends.map(|end| end.to_string())) {
            let mut options = Options::default();
            assert_eq!(
                (control.read(&text, &mut options), parameter.text(&options)),
                (Ok(()), text)
            );
        }
    }
}
