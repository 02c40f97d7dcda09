//! The control for each of the methods' options: its words, and which of its values a page offers.

use multilabel::methods::{Options, Parameter};

use super::codecs::{Codec, Control, Offer, Slider};

pub struct OptionControl {
    /// That of its [`Parameter`].
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    /// Each word with its name on screen.
    choices: &'static [(&'static str, &'static str)],
    pub slider: Option<Slider>,
}

pub const TARGET_HELP: &str = "Methods that estimate the probability of every label set predict \
    what is best for this loss, and the structured SVM is trained for it. The others ignore it.";

pub const PROTOCOL_HELP: &str = "Automatic suits the defaults to the data: words are not standardised, the ridge follows their scale, and \
     rare labels stay within reach. The paper's protocol treats all data alike.";

static CONTROLS: &[OptionControl] = &[
    option("kernel", "Kernel", "A linear SVM draws lines. With the radial (RBF) kernel it draws smooth curves.").one_of(&[("rbf", "Radial (RBF)"), ("linear", "Linear")]),
    option("trees", "Trees", "How many trees vote in each forest. More are steadier, and slower.").sliding(Slider::through(&[1., 3., 10., 30., 100., 300., 1000.])),
    option("rules", "Rules", "How many boxes each rule ensemble adds up. Tuning picks a number for \
    each ensemble, as the paper does; a fixed number is far quicker.").one_of(&[
    ("cv", "Cross-validated"),
    ("5", "5"),
    ("10", "10"),
    ("20", "20"),
    ("50", "50"),
    ("100", "100"),
    ("200", "200"),
    ("500", "500"),
]),
    option("neighbours", "Neighbours", "How many of the nearest training points vote. One follows every noisy label; more smooth it out.").sliding(Slider::through(&[1., 3., 5., 9., 15., 25., 49., 99.])),
    option("margin", "From CRF to SVM", "At 0 the blend is the random field, and predicts its likeliest set. At 1 it is the structured SVM.").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("rounds", "Boosting rounds", "How many stumps BoosTexter and AdaBoost.LC add up. A stump asks whether one feature is above a threshold.").one_of(&[("auto", "Automatic")]).sliding(Slider::through(&[1., 3., 10., 30., 100., 300., 1000.])),
    option("order", "Chain order", "The order in which a single chain takes the labels.").one_of(&[("given", "First to last"), ("reversed", "Last to first"), ("random", "Random")]),
    option("beam", "Chain search width", "Above 12 labels, how many partial label sets of each length the probabilistic chain \
    follows up. A result is marked ≈ if that cut the search short.").sliding(Slider::through(&[1., 4., 16., 64., 256., 1024., 4096.])),
    option("chains", "Chains in the ensemble", "How many chains vote in the ensemble.").sliding(Slider::new(1.0, 50.0, 1.0)),
    option("components", "Components kept", "How many combinations RRR, PLST, KDE and MORP learn. Automatic keeps the fewest \
    that hold 90% of what there is to explain, which with few labels may be all.").one_of(&[("auto", "Automatic")]).sliding(Slider::new(1.0, 25.0, 1.0)),
    option("projections", "Random projections", "How many random mixtures of the labels compressive sensing learns, at most one for each \
    label. Automatic takes more as more labels are relevant at once, so here it compresses \
    nothing.").one_of(&[("auto", "Automatic")]).sliding(Slider::new(1.0, 25.0, 1.0)),
    option("cover", "Labels in a group", "AdaBoost.LC is charged for each group of labels with a mistake. Groups of one give Hamming loss, and \
     a group of all gives subset 0/1 loss.").sliding(Slider::new(1.0, 25.0, 1.0)),
    option("label_weight", "Weight of the labels", "Whether MORP's projections should keep what is in the features (0) or what predicts the labels (1).").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("label_pairs", "Pairs of labels", "Whether the random field and the structured SVM score pairs of labels. Without that the \
    random field is binary relevance.").one_of(&[("yes", "A weight each"), ("no", "Ignored")]),
    option("bundles", "Ranking is charged for", "What counts as one mistake to the log-linear ranker.").one_of(&[
    ("pair", "Each misordered pair"),
    ("label", "Each outranked label"),
    ("row", "Any misorder"),
]),
    option("neighbourhood", "ML-kNN's neighbours", "Among how many of the nearest training points ML-kNN counts each label.").sliding(Slider::through(&[1., 3., 5., 10., 15., 25., 50., 100.])),
    option("width", "Width", "How many units each hidden layer of a network has.").sliding(Slider::through(&[1., 2., 3., 4., 6., 8., 12., 16., 32., 64., 128., 256.])),
    option("depth", "Depth", "How many hidden layers a network has.").sliding(Slider::new(1.0, 4.0, 1.0)),
    option("epochs", "Epochs", "How often a network's training goes through all rows. With too many it learns their noise.").sliding(Slider::through(&[0., 1., 2., 5., 10., 20., 30., 50., 100., 200., 500., 1000.])),
    option("decay", "Weight decay", "How fast a network's weights shrink unless the data hold them up. More gives smoother maps.").sliding(Slider::new(0.0, 2.0, 0.05)),
    option("prior", "Trust in correlations", "How far M3L expects labels that go together to have similar weights. At 0 it is an SVM for each label.").sliding(Slider::new(0.0, 1.0, 0.05)),
    option("k", "RAKEL group size", "How many labels k are in each group. Groups of one, if there is one for each label, give \
    binary relevance, and one group of all gives the label powerset. Automatic is 3, or one \
    less than the number of labels if that is smaller.").one_of(&[("auto", "Automatic")]).sliding(Slider::new(1.0, 25.0, 1.0)),
    option("subsets", "RAKEL groups", "The most groups that vote. There are fewer if the labels do not allow so many different \
    ones. Automatic is 10, or twice the number of labels if 10 cannot cover them.").one_of(&[("auto", "Automatic")]).sliding(Slider::through(&[1., 2., 3., 4., 5., 7., 10., 15., 20., 30., 50., 100., 200., 500., 1000., 2000.])),
    option("stack_by", "Stacking's second round", "What corrects the first round's guesses. The paper uses logistic \
    regression. The table lists, for each guessed label set, which labels were usually right.").one_of(&[
    ("logistic", "Logistic regression"),
    ("base", "The base learner"),
    ("table", "A lookup table"),
]),
    option("stack_features", "Stacking sees", "Whether the second round of classifiers sees the point x as well as the first round's \
    guesses.").one_of(&[("yes", "Guesses and x"), ("no", "Guesses only")]),
    option("stack_hard", "Stacked guesses", "Whether the first round hands on its probabilities or only its decisions.").one_of(&[("no", "Probabilities"), ("yes", "0 or 1")]),
];

const fn option(key: &'static str, label: &'static str, help: &'static str) -> OptionControl {
    OptionControl { key, label, help, choices: &[], slider: None }
}

impl OptionControl {
    pub fn of(key: &str) -> &'static Self {
        CONTROLS
            .iter()
            .find(|control| control.key == key)
            .expect("every parameter has an entry in CONTROLS")
    }

    const fn one_of(self, choices: &'static [(&'static str, &'static str)]) -> Self {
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
        let mut set = |text: &str| drop(self.parameter().set(options, text));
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
        Err(words().chain(expected).collect::<Vec<_>>().join(" or "))
    }

    fn write(&self, options: &Options) -> String {
        self.parameter().text(options)
    }

    fn control(&self) -> Control {
        let words = self.choices.iter().map(|(word, name)| Offer::new(word, name));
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
    for parameter in Parameter::all().filter(|parameter| parameter.key != "protocol") {
        let control = OptionControl::of(parameter.key);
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
