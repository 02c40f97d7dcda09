use std::collections::BTreeMap;

use multilabel::methods::{ChainOrder, Method, Options, PROTOCOL};
use multilabel::{BaseLearner, Ridge};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::inputs::read;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface FitOptions {
    /** An id from `methods()`. The default is "br". */
    method?: string;
    /** An id from `baseLearners()`. The default is "logistic". */
    base?: string;
    /** The weight of the penalty, or "cv" to tune it. The default, "auto", is 1 on standardised columns and follows the scale of words. */
    ridge?: number | "auto" | "cv";
    /** "paper" treats all data alike, as the paper does. The default, "auto", suits the defaults to the data. */
    protocol?: "auto" | "paper";
    seed?: number;
    /** The columns that are not standardised. */
    unscaled?: readonly number[];
    /** The `parameters` of the method and of the base learner, such as `target`. `order` may list label indices. */
    [parameter: string]: string | number | boolean | readonly number[] | undefined;
}
"#;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a value is not a string, a number, a boolean or a list of indices")]
enum Value {
    Flag(bool),
    Number(f64),
    Word(String),
    Indices(Vec<usize>),
}

pub struct Choices {
    pub method: Method,
    pub options: Options,
    pub unscaled: Vec<usize>,
}

pub fn choices(value: JsValue) -> Result<Choices, JsError> {
    let given: Option<BTreeMap<String, Option<Value>>> =
        read(value, "the options must be a plain object")?;
    let (mut method, mut options, mut unscaled) = ("br".parse()?, Options::default(), Vec::new());
    for (key, value) in given.into_iter().flatten().filter_map(|(key, value)| Some((key, value?))) {
        let refusal = |expected: &str| Err(JsError::new(&format!("“{key}” takes {expected}")));
        match (key.as_str(), value) {
            ("method", Value::Word(id)) => method = id.parse()?,
            ("base", Value::Word(id)) => options.base = id.parse()?,
            ("method" | "base", _) => return refusal("an id"),
            ("ridge", Value::Number(weight)) => options.ridge = Ridge::Fixed(weight),
            ("ridge", Value::Word(word)) if word == "cv" => options.ridge = Ridge::CrossValidated,
            ("ridge", Value::Word(word)) if word == "auto" => options.ridge = Ridge::Automatic,
            ("ridge", _) => return refusal("a number, auto or cv"),
            ("seed", Value::Number(seed)) if seed == (seed as u64) as f64 => {
                options.seed = seed as u64
            }
            ("seed", _) => return refusal("a whole number from 0"),
            ("unscaled", Value::Indices(columns)) => unscaled = columns,
            ("unscaled", _) => return refusal("a list of columns"),
            ("order", Value::Indices(labels)) => options.order = ChainOrder::Custom(labels),
            (key, value) => set_parameter(&mut options, key, value)?,
        }
    }
    Ok(Choices { method, options, unscaled })
}

fn set_parameter(options: &mut Options, key: &str, value: Value) -> Result<(), JsError> {
    let of_learners = BaseLearner::ALL.iter().flat_map(|base| base.about().parameters);
    let all = Method::all().flat_map(|method| method.about().parameters).chain(of_learners);
    let parameter = all
        .chain([&PROTOCOL])
        .find(|parameter| parameter.key == key)
        .ok_or_else(|| JsError::new(&format!("there is no option “{key}”")))?;
    let text = match value {
        Value::Flag(is_on) => if is_on { "yes" } else { "no" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Word(word) => word,
        Value::Indices(list) => format!("{list:?}"),
    };
    Ok(parameter.set(options, &text)?)
}
