use multilabel::methods::{self, About, AboutLearner, Aim, Method, Options};
use multilabel::{AnyLoss, BaseLearner, Loss};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize, Tsify)]
struct Entry {
    id: &'static str,
    name: &'static str,

    parameters: Vec<Parameter>,
}

/// An option of `fit`.
#[derive(Serialize, Tsify)]
struct Parameter {
    key: &'static str,
    name: &'static str,
    default: &'static str,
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

fn describe(parameter: &methods::Parameter) -> Parameter {
    let choices = parameter.choices.iter().map(|&(word, _)| word).collect();
    Parameter { key: parameter.key, name: parameter.name, default: parameter.default, choices }
}

fn target() -> Parameter {
    let choices = Loss::ALL.iter().map(|loss| loss.about().id).collect();
    Parameter {
        key: "target",
        name: "target loss",
        default: Options::default().target.about().id,
        choices,
    }
}

#[wasm_bindgen(unchecked_return_type = "Entry[]")]
pub fn methods() -> Result<JsValue, JsError> {
    let entry = |&About { id, name, aim, parameters, .. }| {
        let parameters =
            parameters.iter().map(describe).chain((aim == Aim::Target).then(target)).collect();
        Entry { id, name, parameters }
    };
    to_js(&Method::all().map(Method::about).map(entry).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = baseLearners, unchecked_return_type = "Entry[]")]
pub fn base_learners() -> Result<JsValue, JsError> {
    let entry = |&AboutLearner { id, name, parameters, .. }| Entry {
        id,
        name,
        parameters: parameters.iter().map(describe).collect(),
    };
    to_js(&BaseLearner::ALL.iter().map(|base| base.about()).map(entry).collect::<Vec<_>>())
}

#[wasm_bindgen(unchecked_return_type = "LossEntry[]")]
pub fn losses() -> Result<JsValue, JsError> {
    let describe = |loss: AnyLoss| {
        let judges = if matches!(loss, AnyLoss::Set(_)) { "sets" } else { "scores" };
        LossEntry { id: loss.about().id, name: loss.about().full_name, judges }
    };
    to_js(&AnyLoss::all().map(describe).collect::<Vec<_>>())
}
