use multilabel::text;
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::inputs::read;
use crate::to_js;

const VERSION: u32 = 1;

/// A sparse table, with a row for each text and a column for each word.
#[derive(Serialize, Tsify)]
struct WordTable {
    columns: usize,
    data: Vec<f64>,
    indptr: Vec<usize>,
    indices: Vec<usize>,
    /// Always true, so `fit` does not standardise these columns.
    unscaled: bool,
}

#[derive(Deserialize, Serialize, Tsify)]
struct Vocabulary {
    version: u32,
    /// One for each column.
    words: Vec<String>,
    /// Their inverse document frequencies.
    weights: Vec<f64>,
}

/// The words of some training texts. It is scikit-learn's `TfidfVectorizer` at its defaults.
#[wasm_bindgen]
pub struct TfIdf(text::TfIdf);

fn strings(texts: JsValue) -> Result<Vec<String>, JsError> {
    const EXPECTED: &str = "texts must be an array of strings";
    // A lone string would pass for a list of its characters.
    if texts.is_string() { Err(JsError::new(EXPECTED)) } else { read(texts, EXPECTED) }
}

#[wasm_bindgen]
impl TfIdf {
    /// Learns every word. Give it the training texts only.
    pub fn fit(
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] texts: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(text::TfIdf::fit(strings(texts)?)))
    }

    /// Also learns the runs of five characters. They go well with `class_weight: "balanced"`.
    #[wasm_bindgen(js_name = fitWithPieces)]
    pub fn fit_with_pieces(
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] texts: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(text::TfIdf::fit_terms(strings(texts)?, text::Terms::WordsAndPieces, usize::MAX)))
    }

    #[wasm_bindgen(unchecked_return_type = "WordTable")]
    pub fn transform(
        &self,
        #[wasm_bindgen(unchecked_param_type = "readonly string[]")] texts: JsValue,
    ) -> Result<JsValue, JsError> {
        let (mut indices, mut data, mut indptr) = (Vec::new(), Vec::new(), vec![0]);
        for text in strings(texts)? {
            for (column, value) in self.0.row(&text) {
                indices.push(column);
                data.push(value);
            }
            indptr.push(data.len());
        }
        to_js(&WordTable { columns: self.0.words().len(), data, indptr, indices, unscaled: true })
    }

    /// A plain object that `TfIdf.load` reads, in later releases too.
    #[wasm_bindgen(unchecked_return_type = "Vocabulary")]
    pub fn save(&self) -> Result<JsValue, JsError> {
        to_js(&Vocabulary {
            version: VERSION,
            words: self.0.words().into(),
            weights: self.0.weights().into(),
        })
    }

    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Vocabulary")] saved: JsValue,
    ) -> Result<Self, JsError> {
        let Vocabulary { version, words, weights } =
            read(saved, "a vocabulary must be what `save` gave")?;
        if version != VERSION {
            return Err(JsError::new(&format!(
                "the vocabulary has version {version}, and this release reads {VERSION}"
            )));
        }
        Ok(Self(text::TfIdf::from_parts(words, weights)?))
    }
}
