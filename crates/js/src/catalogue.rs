use multilabel::methods::{self, Method, Options};
use multilabel::{AnyLoss, BaseLearner};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize, Tsify)]
struct Entry {
    id: &'static str,
    name: &'static str,
    idea: &'static str,
    parameters: Vec<Parameter>,
}

/// An option of `fit`.
#[derive(Serialize, Tsify)]
struct Parameter {
    key: &'static str,
    help: &'static str,
    default: String,
    /// The words that it takes. It may take numbers too.
    choices: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
struct LossEntry {
    id: &'static str,
    name: &'static str,
    #[tsify(type = "\"sets\" | \"scores\"")]
    judges: &'static str,
}

fn entry([id, name, idea]: [&'static str; 3], parameters: &[methods::Parameter]) -> Entry {
    let describe = |parameter: &methods::Parameter| Parameter {
        key: parameter.key,
        help: parameter.help,
        default: parameter.text(&Options::default()),
        choices: parameter.choices.iter().map(|&(word, _)| word).collect(),
    };
    Entry { id, name, idea, parameters: parameters.iter().map(describe).collect() }
}

#[wasm_bindgen(unchecked_return_type = "Entry[]")]
pub fn methods() -> Result<JsValue, JsError> {
    let all = Method::all().map(Method::about);
    to_js(
        &all.map(|about| entry([about.id, about.name, about.idea], about.parameters))
            .collect::<Vec<_>>(),
    )
}

#[wasm_bindgen(js_name = baseLearners, unchecked_return_type = "Entry[]")]
pub fn base_learners() -> Result<JsValue, JsError> {
    let all = BaseLearner::ALL.iter().map(|base| base.about());
    to_js(
        &all.map(|about| entry([about.id, about.name, about.idea], about.parameters))
            .collect::<Vec<_>>(),
    )
}

#[wasm_bindgen(unchecked_return_type = "LossEntry[]")]
pub fn losses() -> Result<JsValue, JsError> {
    let describe = |loss: AnyLoss| {
        let judges = if matches!(loss, AnyLoss::Set(_)) { "sets" } else { "scores" };
        LossEntry { id: loss.about().id, name: loss.about().full_name, judges }
    };
    to_js(&AnyLoss::all().map(describe).collect::<Vec<_>>())
}
