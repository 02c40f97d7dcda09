use std::collections::BTreeMap;

use multilabel::methods::{self, Output};
use multilabel::{Dataset, LabelSet};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::options::{Choices, choices};
use crate::{inputs, to_js};

#[derive(Serialize, Tsify)]
pub struct Predictions {
    /// A row of 0 and 1 for each instance.
    labels: Vec<Vec<u8>>,
    /// The same, each as a string such as "010".
    sets: Vec<String>,
    /// False if any comes from sampling or a pruned search.
    exact: bool,
}

impl Predictions {
    pub fn new(sets: &[LabelSet], exact: bool) -> Self {
        let labels = sets.iter().map(|set| set.iter().map(u8::from).collect()).collect();
        Self { labels, sets: sets.iter().map(LabelSet::to_string).collect(), exact }
    }
}

#[derive(Serialize, Tsify)]
struct Scores {
    /// A row for each instance, with a value for each label.
    values: Vec<Vec<f64>>,
    /// False if they come from sampling.
    exact: bool,
}

#[derive(Serialize, Tsify)]
struct Joint {
    /// The possible sets. Above 12 labels it is a sample of them, or the likeliest.
    #[tsify(type = "Distribution")]
    distribution: BTreeMap<String, f64>,
    exact: bool,
}

/// A trained method.
#[wasm_bindgen]
pub struct Model(methods::Model);

/// Trains a method. The same data and options always give the same model.
#[wasm_bindgen]
pub fn fit(
    #[wasm_bindgen(unchecked_param_type = "Table")] x: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] y: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FitOptions")] options: JsValue,
) -> Result<Model, JsError> {
    let Choices { method, options, unscaled } = choices(options)?;
    let data =
        Dataset::new(inputs::table(x)?.without_standardising(unscaled)?, inputs::label_sets(y)?)?;
    Ok(Model(method.fit(&data, &options)?))
}

#[wasm_bindgen]
impl Model {
    #[wasm_bindgen(unchecked_return_type = "Predictions")]
    pub fn predict(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Table")] x: JsValue,
    ) -> Result<JsValue, JsError> {
        let found = self.0.predict(&inputs::table(x)?)?;
        to_js(&Predictions::new(&found.sets, found.exact))
    }

    /// Each label's probability. It throws if the method gives none.
    #[wasm_bindgen(unchecked_return_type = "Scores")]
    pub fn probabilities(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Table")] x: JsValue,
    ) -> Result<JsValue, JsError> {
        let has_them =
            self.0.method().is_some_and(|method| method.about().output == Output::Probabilities);
        if has_them { self.scores(x) } else { Err(no_probabilities()) }
    }

    /// Whatever the method ranks the labels by: probabilities, votes, estimates or just decisions.
    #[wasm_bindgen(unchecked_return_type = "Scores")]
    pub fn scores(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Table")] x: JsValue,
    ) -> Result<JsValue, JsError> {
        let x = inputs::table(x)?;
        let found = self.0.label_scores(&x)?;
        let values = (0..x.row_count())
            .map(|row| found.by_label.iter().map(|scores| scores[row]).collect())
            .collect();
        to_js(&Scores { values, exact: found.exact })
    }

    /// The estimate of P(y | x) at one input. It throws if the method gives no probabilities.
    #[wasm_bindgen(unchecked_return_type = "Joint")]
    pub fn joint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Iterable<number>")] row: JsValue,
    ) -> Result<JsValue, JsError> {
        let row: Vec<f64> = inputs::read(row, "a row must be a list of numbers")?;
        let outcomes = self.0.joint_at(&row)?.ok_or_else(no_probabilities)?.outcomes();
        let mut distribution = BTreeMap::new();
        outcomes
            .sets
            .iter()
            .for_each(|(set, p)| *distribution.entry(set.to_string()).or_default() += p);
        to_js(&Joint { distribution, exact: outcomes.exact })
    }

    /// Bytes that `Model.load` reads, in later releases too, as does the Rust crate.
    pub fn save(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.to_bytes()?)
    }

    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: JsValue,
    ) -> Result<Self, JsError> {
        Ok(Self(methods::Model::from_bytes(&inputs::bytes(&bytes)?)?))
    }
}

fn no_probabilities() -> JsError {
    JsError::new("this method gives no probabilities; `scores` has what it ranks the labels by")
}
