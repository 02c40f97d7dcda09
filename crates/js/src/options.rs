use std::collections::BTreeMap;

use multilabel::methods::{Method, Options};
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
        match (key.as_str(), value) {
            ("method", value) => method = value.into_text().parse()?,
            ("unscaled", Value::Indices(columns)) => unscaled = columns,
            ("unscaled", _) => return Err(JsError::new("“unscaled” takes a list of columns")),
            (key, value) => options.set(key, &value.into_text())?,
        }
    }
    Ok(Choices { method, options, unscaled })
}

impl Value {
    /// As in a link.
    fn into_text(self) -> String {
        match self {
            Self::Flag(is_on) => if is_on { "yes" } else { "no" }.into(),
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word,
            Self::Indices(list) => list.iter().map(usize::to_string).collect::<Vec<_>>().join(","),
        }
    }
}
