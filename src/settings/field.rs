//! One setting, with its type hidden behind the text that it has in a link.

use multilabel::BaseLearner;
use multilabel::methods::{Method, Options};

use super::OptionControl;
use super::codecs::{Codec, Control};

pub struct Field<S> {
    pub key: &'static str,
    /// Its label and its help, unless it is an option or has no control.
    words: Option<[words::Message; 2]>,
    access: Access<S>,
}

type Read<S> = fn(&mut S, &str) -> Result<(), String>;

enum Access<S> {
    Declared(fn() -> Control, fn(&S) -> String, Read<S>),
    /// One of the catalogue's, with the way to the options that hold it.
    Parameter(&'static OptionControl, fn(&S) -> &Options, fn(&mut S) -> &mut Options),
}

impl<S> PartialEq for Field<S> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<S> Field<S> {
    pub(super) const fn new(
        key: &'static str,
        words: Option<[words::Message; 2]>,
        control: fn() -> Control,
        write: fn(&S) -> String,
        read: Read<S>,
    ) -> Self {
        Self { key, words, access: Access::Declared(control, write, read) }
    }

    /// Puts the base learners' parameters after the ridge, and the methods' after `last`.
    pub(super) fn with_parameters(
        mut fields: Vec<&'static Self>,
        last: &str,

        options: fn(&S) -> &Options,
        options_mut: fn(&mut S) -> &mut Options,
    ) -> Vec<&'static Self> {
        let of_learners = BaseLearner::ALL.iter().flat_map(|learner| learner.about().parameters);
        let of_methods = Method::all().flat_map(|method| method.about().parameters);

        for (before, parameters) in
            [("ridge", of_learners.collect::<Vec<_>>()), (last, of_methods.collect())]
        {
            let mut place = fields.iter().take_while(|field| field.key != before).count();
            for control in parameters.iter().map(|own| OptionControl::of(own.key)) {
                let key = control.key;
                if fields.iter().all(|field| field.option() != Some(key)) {
                    // On the pages with decision rules, `k` is that of the top k.
                    let key =
                        if fields.iter().any(|field| field.key == key) { "rakel_k" } else { key };
                    place += 1;
                    let access = Access::Parameter(control, options, options_mut);
                    fields.insert(place, Box::leak(Box::new(Self { key, words: None, access })));
                }
            }
        }
        fields
    }

    /// The key of the method's or the base learner's parameter that it is, if it is one.
    pub fn option(&self) -> Option<&'static str> {
        if let Access::Parameter(control, ..) = self.access { Some(control.key) } else { None }
    }

    /// Whether it is the parameter of a method, and not of a base learner.
    pub fn is_of_a_method(&self) -> bool {
        Method::all()
            .flat_map(|method| method.about().parameters)
            .any(|own| Some(own.key) == self.option())
    }

    pub fn label(&self) -> &'static str {
        let of_option = || self.option().map(|key| words::options::of(key).label());
        self.words.map(|[label, _]| label.text()).or_else(of_option).unwrap_or_default()
    }

    pub fn help(&self) -> &'static str {
        let of_option = || self.option().map(|key| words::options::of(key).help());
        self.words.map(|[_, help]| help.text()).or_else(of_option).unwrap_or_default()
    }

    pub fn control(&self) -> Control {
        match self.access {
            Access::Declared(control, ..) => control(),
            Access::Parameter(parameter, ..) => parameter.control(),
        }
    }

    pub fn write(&self, settings: &S) -> String {
        match self.access {
            Access::Declared(_, write, _) => write(settings),
            Access::Parameter(parameter, options, _) => parameter.write(options(settings)),
        }
    }

    /// Sets the value nearest to the text, if there is one. An error says what was expected.
    pub fn read(&self, settings: &mut S, text: &str) -> Result<(), String> {
        match self.access {
            Access::Declared(.., read) => read(settings, text.trim()),
            Access::Parameter(parameter, _, options) => {
                parameter.read(text.trim(), options(settings))
            }
        }
    }
}
