//! `multilabel` for JavaScript. This only converts values; `scripts/pack-npm` makes a package of it.

mod catalogue;
mod decisions;
mod inputs;
mod losses;
mod model;
mod options;
mod tagger;
mod text;

use serde::Serialize;
use wasm_bindgen::{JsError, JsValue};

fn main() {}

/// As plain objects and arrays.
fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
