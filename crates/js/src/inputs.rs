//! Tables, label sets and distributions, from plain objects and typed arrays.

use std::collections::BTreeMap;

use js_sys::{Array, Float64Array};
use multilabel::joint::JointTable;
use multilabel::{Features, LabelSet};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A row for each instance. */
export type Table = readonly Iterable<number>[] | FlatTable;
/** Such as `"010"`, `[0, 1, 0]` or `[false, true, false]`. The first label is on the left. */
export type LabelSet = string | Iterable<number | boolean>;
export type LabelSets = readonly LabelSet[] | FlatTable;
/** Label sets with weights, which need not sum to 1: `{ "000": 48, "110": 26 }`. */
export type Distribution = Record<string, number>;
"#;

/// Values row after row. With `indptr` and `indices` it is sparse, as SciPy's CSR is.
#[derive(Deserialize, Tsify)]
struct FlatTable {
    columns: usize,
    #[tsify(type = "Iterable<number>")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    data: JsValue,
    #[tsify(optional, type = "Iterable<number>")]
    indptr: Option<Vec<usize>>,
    #[tsify(optional, type = "Iterable<number>")]
    indices: Option<Vec<usize>>,
    /// True if no column is to be standardised, as for words.
    #[tsify(optional)]
    unscaled: Option<bool>,
}

/// `expected` is a sentence about the argument.
pub fn read<T: DeserializeOwned>(value: JsValue, expected: &str) -> Result<T, JsError> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|cause| JsError::new(&format!("{expected} ({cause})")))
}

const EXPECTED_TABLE: &str = "a table must be an array of rows of numbers, or { data, columns }";

/// A `Float64Array` is copied whole, where anything else takes a call for each number.
fn numbers(value: JsValue) -> Result<Vec<f64>, JsError> {
    value
        .dyn_into::<Float64Array>()
        .map(|array| array.to_vec())
        .or_else(|other| read(other, EXPECTED_TABLE))
}

pub fn table(value: JsValue) -> Result<Features, JsError> {
    if let Some(rows) = value.dyn_ref::<Array>() {
        return Ok(Features::from_rows(&rows.iter().map(numbers).collect::<Result<Vec<_>, _>>()?)?);
    }
    let flat: FlatTable = read(value, EXPECTED_TABLE)?;
    let unscaled = if flat.unscaled == Some(true) { flat.columns } else { 0 };
    Ok(features(flat)?.without_standardising(0..unscaled)?)
}

fn features(
    FlatTable { columns, data, indptr, indices, .. }: FlatTable,
) -> Result<Features, JsError> {
    let data = numbers(data)?;
    match (indptr, indices) {
        (None, None) if columns > 0 && data.len().is_multiple_of(columns) => {
            Ok(Features::from_fn(data.len() / columns, columns, |row, column| {
                data[row * columns + column]
            })?)
        }
        (None, None) => {
            Err(JsError::new(&format!("{} values do not fill rows of {columns}", data.len())))
        }
        (Some(starts), Some(indices))
            if starts.is_sorted()
                && [starts.first(), starts.last()] == [Some(&0), Some(&data.len())]
                && indices.len() == data.len() =>
        {
            let row =
                |ends: &[usize]| (ends[0]..ends[1]).map(|place| (indices[place], data[place]));
            Ok(Features::from_sparse_rows(columns, starts.windows(2).map(row))?)
        }
        (_, _) => Err(JsError::new(
            "a sparse table needs `indices` as long as `data`, and an `indptr` that rises from 0 to that length",
        )),
    }
}

/// A number or a boolean. Letting serde try each would make a JavaScript error for every label.
#[derive(Deserialize)]
#[serde(transparent)]
struct Bit(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Bit {
    fn number(&self) -> Result<f64, JsError> {
        let number = self.0.as_f64().or_else(|| self.0.as_bool().map(f64::from));
        number.ok_or_else(|| JsError::new("a label is neither a number nor a boolean"))
    }
}

fn set_of(bits: &[f64]) -> Result<LabelSet, JsError> {
    match bits.iter().find(|&&bit| bit != 0.0 && bit != 1.0) {
        Some(other) => Err(JsError::new(&format!("a label is {other}, but must be 0 or 1"))),
        None => Ok(LabelSet::from_fn(bits.len(), |label| bits[label] == 1.0)),
    }
}

pub fn label_set(value: JsValue) -> Result<LabelSet, JsError> {
    match value.as_string() {
        Some(text) => Ok(text.parse()?),
        None => {
            let bits: Vec<Bit> = read(value, "a label set must be such as \"010\" or [0, 1, 0]")?;
            set_of(&bits.iter().map(Bit::number).collect::<Result<Vec<_>, _>>()?)
        }
    }
}

pub fn label_sets(value: JsValue) -> Result<Vec<LabelSet>, JsError> {
    match value.dyn_into::<Array>() {
        Ok(rows) => rows.iter().map(label_set).collect(),
        Err(flat) => table(flat)?.rows().map(|row| set_of(&row)).collect(),
    }
}

pub fn distribution(value: JsValue) -> Result<JointTable, JsError> {
    let weights: BTreeMap<String, f64> =
        read(value, "a distribution must be such as { \"01\": 3, \"10\": 1 }")?;
    let entry = |(set, weight): (String, f64)| Ok((set.parse()?, weight));
    Ok(JointTable::from_weights(
        weights.into_iter().map(entry).collect::<Result<Vec<_>, JsError>>()?,
    )?)
}

/// wasm-bindgen would take whatever it is given for text.
pub fn id<T: std::str::FromStr<Err = multilabel::Error>>(value: JsValue) -> Result<T, JsError> {
    Ok(read::<String>(value, "an id must be a string")?.parse()?)
}

pub fn bytes(value: &JsValue) -> Result<Vec<u8>, JsError> {
    if !value.is_instance_of::<js_sys::Uint8Array>()
        && !value.is_instance_of::<js_sys::ArrayBuffer>()
    {
        return Err(JsError::new("a saved model must be a Uint8Array or an ArrayBuffer"));
    }
    Ok(js_sys::Uint8Array::new(value).to_vec())
}
