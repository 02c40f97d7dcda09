use multilabel::joint::Joint;
use multilabel::{AnyLoss, LabelSet};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{inputs, to_js};

const MOST_LISTED: usize = 1024;

#[derive(Serialize, Tsify)]
struct Minimisers {
    /// For a loss of sets, the best ones, which tie. At most 1,024 are listed.
    sets: Vec<String>,
    /// For a loss of scores, the best score for each label.
    scores: Vec<f64>,
    risk: f64,
    /// Whether more sets tie than are listed.
    truncated: bool,
    /// False if they come from a pruned search.
    exact: bool,
}

/// The mean loss over a test set. A loss of scores takes a table of them for `predictions`.
#[wasm_bindgen(js_name = meanLoss)]
pub fn mean_loss(
    #[wasm_bindgen(unchecked_param_type = "string")] loss: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] truths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LabelSets | Table")] predictions: JsValue,
) -> Result<f64, JsError> {
    let truths = inputs::label_sets(truths)?;
    Ok(match inputs::id(loss)? {
        AnyLoss::Set(loss) => loss.mean(&truths, &inputs::label_sets(predictions)?)?,
        AnyLoss::Scores(loss) => {
            loss.mean(&truths, &inputs::table(predictions)?.rows().collect::<Vec<_>>())?
        }
    })
}

/// The expected loss of one prediction, which for a loss of scores is a score for each label.
#[wasm_bindgen]
pub fn risk(
    #[wasm_bindgen(unchecked_param_type = "string")] loss: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Distribution")] distribution: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LabelSet")] prediction: JsValue,
) -> Result<f64, JsError> {
    let table = inputs::distribution(distribution)?;
    Ok(match inputs::id(loss)? {
        AnyLoss::Set(loss) => loss.risk(&table, &inputs::label_set(prediction)?)?,
        AnyLoss::Scores(loss) => loss.risk(
            &table,
            &inputs::read::<Vec<f64>>(prediction, "scores must be a list of numbers")?,
        )?,
    })
}

/// The predictions with the least risk.
#[wasm_bindgen(unchecked_return_type = "Minimisers")]
pub fn minimisers(
    #[wasm_bindgen(unchecked_param_type = "string")] loss: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Distribution")] distribution: JsValue,
) -> Result<JsValue, JsError> {
    let table = inputs::distribution(distribution)?;
    to_js(&match inputs::id(loss)? {
        AnyLoss::Set(loss) => {
            let best = loss.minimisers(&table, MOST_LISTED);
            let sets = best.sets.iter().map(LabelSet::to_string).collect();
            Minimisers {
                sets,
                scores: Vec::new(),
                risk: best.risk,
                truncated: best.truncated,
                exact: best.exact,
            }
        }
        AnyLoss::Scores(loss) => {
            let best = loss.minimiser(&table);
            Minimisers {
                sets: Vec::new(),
                scores: best.scores,
                risk: best.risk,
                truncated: false,
                exact: true,
            }
        }
    })
}

/// Each label's probability.
#[wasm_bindgen(unchecked_return_type = "number[]")]
pub fn marginals(
    #[wasm_bindgen(unchecked_param_type = "Distribution")] distribution: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&inputs::distribution(distribution)?.marginals())
}

/// For each item, the answer with the least mean `loss` against that item's answers, which are lists of tags. The
/// default, `"hamming"`, takes each tag that more than half of them have.
#[wasm_bindgen(unchecked_return_type = "string[][]")]
pub fn vote(
    #[wasm_bindgen(unchecked_param_type = "string[][][]")] answers: JsValue,
    loss: Option<String>,
) -> Result<JsValue, JsError> {
    let AnyLoss::Set(loss) = loss.as_deref().unwrap_or("hamming").parse()? else {
        return Err(JsError::new("a vote takes one of the losses hamming, subset, f1 and jaccard"));
    };
    let items: Vec<Vec<Vec<String>>> = serde_wasm_bindgen::from_value(answers).map_err(|_| {
        JsError::new(
            "give a list of answers for each item, where an answer is a list of tags as strings",
        )
    })?;
    if let Some(item) = items.iter().position(Vec::is_empty) {
        return Err(JsError::new(&format!("the item at index {item} has no answers")));
    }
    let winners: Vec<Vec<String>> =
        items.iter().map(|answers| multilabel::vote(answers, loss)).collect();
    Ok(serde_wasm_bindgen::to_value(&winners)?)
}
