//! One setting, with its type hidden behind the text that it has in a link.

use multilabel::BaseLearner;
use multilabel::methods::{Method, Options, Parameter};

use super::codecs::{Codec, Control};

pub struct Field<S> {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    access: Access<S>,
}

type Read<S> = fn(&mut S, &str) -> Result<(), String>;

enum Access<S> {
    Declared(fn() -> Control, fn(&S) -> String, Read<S>),
    /// One of the catalogue's, with the way to the options that hold it.
    Parameter(&'static Parameter, fn(&S) -> &Options, fn(&mut S) -> &mut Options),
}

impl<S> PartialEq for Field<S> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<S> Field<S> {
    pub(super) const fn new(
        [key, label, help]: [&'static str; 3],
        control: fn() -> Control,
        write: fn(&S) -> String,
        read: Read<S>,
    ) -> Self {
        Self { key, label, help, access: Access::Declared(control, write, read) }
    }

    /// Puts the base learners' parameters after the ridge, and the methods' offered ones after `last`.
    pub(super) fn with_parameters(
        mut fields: Vec<&'static Self>,
        last: &str,
        is_offered: fn(&str) -> bool,
        options: fn(&S) -> &Options,
        options_mut: fn(&mut S) -> &mut Options,
    ) -> Vec<&'static Self> {
        let of_learners = BaseLearner::ALL.iter().flat_map(|learner| learner.about().parameters);
        let of_methods = Method::all().flat_map(|method| method.about().parameters);
        let of_methods = of_methods.filter(|parameter| is_offered(parameter.key));
        for (before, parameters) in
            [("ridge", of_learners.collect::<Vec<_>>()), (last, of_methods.collect())]
        {
            let mut place = fields.iter().take_while(|field| field.key != before).count();
            for parameter @ &Parameter { key, label, help, .. } in parameters {
                if fields.iter().all(|field| field.key != key) {
                    place += 1;
                    let access = Access::Parameter(parameter, options, options_mut);
                    fields.insert(place, Box::leak(Box::new(Self { key, label, help, access })));
                }
            }
        }
        fields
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
