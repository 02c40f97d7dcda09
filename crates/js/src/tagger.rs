use js_sys::{Array, Object};
use multilabel::corpus::{self, Rows};
use multilabel::formats::Cell;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{inputs, to_js};

const EXPECTED: &str =
    "give an array of texts, or of objects with a number or a text for each column";

#[derive(Serialize, Tsify)]
struct Tagged {
    /// The names of each row's labels.
    tags: Vec<Vec<String>>,
    /// Each row's probability of each label, if the method gives any.
    #[tsify(type = "number[][] | null")]
    probabilities: Option<Vec<Vec<f64>>>,
}

/// A model from the lab's Data or Text page, with its encoding of columns, its words, its labels and its rule.
#[wasm_bindgen]
pub struct Tagger(corpus::Tagger);

fn record(row: JsValue) -> Result<Vec<(String, Cell)>, JsError> {
    let object = row
        .dyn_ref::<Object>()
        .filter(|_| !row.is_array())
        .ok_or_else(|| JsError::new(EXPECTED))?;
    let entry = |entry: JsValue| {
        let [name, value] = [0, 1].map(|place| entry.unchecked_ref::<Array>().get(place));
        let cell = match value.as_f64().or_else(|| value.as_bool().map(f64::from)) {
            Some(number) => Cell::Number(number),
            None if value.is_null_or_undefined() => Cell::MISSING,
            None => Cell::Text(
                value
                    .as_string()
                    .or_else(|| js_sys::JSON::stringify(&value).ok()?.as_string())
                    .unwrap_or_default(),
            ),
        };
        (name.as_string().unwrap_or_default(), cell)
    };
    Ok(Object::entries(object).iter().map(entry).collect())
}

#[wasm_bindgen]
impl Tagger {
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(corpus::Tagger::from_bytes(&inputs::bytes(&bytes)?)?))
    }

    /// Their names, in the order of the probabilities.
    #[wasm_bindgen(getter)]
    pub fn labels(&self) -> Vec<String> {
        self.0.labels().into()
    }

    /// The names of the columns that it needs.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> Vec<String> {
        self.0.columns().map(Into::into).collect()
    }

    /// Takes texts if its only column is a text. In an object, null is a missing value.
    #[wasm_bindgen(unchecked_return_type = "Tagged")]
    pub fn tag(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[] | readonly object[]")]
        rows: JsValue,
    ) -> Result<JsValue, JsError> {
        let rows: Array = rows.dyn_into().map_err(|_| JsError::new(EXPECTED))?;
        let corpus::Tagged { sets, probabilities } =
            match rows.iter().map(|row| row.as_string()).collect::<Option<Vec<_>>>() {
                Some(texts) if !texts.is_empty() => self.0.tag_texts(texts)?,
                _ => self.0.tag(&Rows::of_records(
                    rows.iter().map(record).collect::<Result<Vec<_>, _>>()?,
                ))?,
            };
        let names = |set: &multilabel::LabelSet| {
            set.relevant().map(|label| self.0.labels()[label].clone()).collect()
        };
        to_js(&Tagged { tags: sets.iter().map(names).collect(), probabilities })
    }
}
