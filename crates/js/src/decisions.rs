//! Decision rules, and the measures of decisions and of rankings.

use std::collections::BTreeMap;

use multilabel::Estimate;
use multilabel::decision::{
    Dials, Judgement, NamedRule, Objective, RuleHeader, SavedRule, Scale, Scored, Strategy, Trust,
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::inputs::{self, read};
use crate::model::Predictions;
use crate::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Scale = "probabilities" | "logits" | "percentages" | "log-probabilities";
export interface RuleOptions {
    /** An id from `rules()`. The default is "half". */
    rule?: string;
    threshold?: number;
    k?: number;
    falseAlarm?: number;
    miss?: number;
    /** What "precision-floor" promises each label, and how surely. The defaults are 0.8 and 0.95. */
    precision?: number;
    confidence?: number;
    /** What "tuned" is tuned for: a loss of sets, "micro-f1" (the default) or "macro-f1". */
    measure?: string;
    /** What the scores are. The default is "probabilities". */
    scores?: Scale;
    /** Whether the probabilities are calibrated first. */
    repair?: boolean;
    /** Deals the rows to the folds. */
    seed?: number;
    /** The labels' names, for a saved rule. */
    labels?: readonly string[];
}
/** It survives JSON, and is the file that the lab's Decisions page saves and reads. */
export interface SavedRule { format: string; version: number; labels: string[]; scores: Scale; }
export interface Figure { value: number; error: number | null; }
"#;

const KEYS: [&str; 12] = [
    "rule",
    "threshold",
    "k",
    "falseAlarm",
    "miss",
    "precision",
    "confidence",
    "measure",
    "scores",
    "repair",
    "seed",
    "labels",
];

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct RuleOptions {
    rule: Option<String>,
    threshold: Option<f64>,
    k: Option<usize>,
    false_alarm: Option<f64>,
    miss: Option<f64>,
    precision: Option<f64>,
    confidence: Option<f64>,
    measure: Option<String>,
    scores: Option<Scale>,
    repair: Option<bool>,
    seed: Option<u64>,
    labels: Option<Vec<String>>,
}

impl RuleOptions {
    fn read(value: JsValue) -> Result<Self, JsError> {
        let mut keys = value
            .dyn_ref::<js_sys::Object>()
            .map(js_sys::Object::keys)
            .into_iter()
            .flatten()
            .filter_map(|key| key.as_string());
        if let Some(key) = keys.find(|key| !KEYS.contains(&&**key)) {
            return Err(JsError::new(&format!("there is no option “{key}”")));
        }
        Ok(read::<Option<Self>>(value, "the options must be a plain object")?.unwrap_or_default())
    }

    fn strategy(&self) -> Result<Strategy, JsError> {
        let mut dials = Dials::DEFAULT;
        dials.threshold = self.threshold.unwrap_or(dials.threshold);
        dials.k = self.k.unwrap_or(dials.k);
        dials.false_alarm = self.false_alarm.unwrap_or(dials.false_alarm);
        dials.miss = self.miss.unwrap_or(dials.miss);
        dials.precision = self.precision.unwrap_or(dials.precision);
        dials.confidence = self.confidence.unwrap_or(dials.confidence);
        dials.measure = self.measure.as_deref().map_or(Ok(dials.measure), str::parse)?;
        Ok(self.rule.as_deref().map_or(Ok(NamedRule::HALF), str::parse)?.strategy(&dials)?)
    }

    fn trust(&self) -> Trust {
        if self.repair == Some(true) { Trust::Calibrated } else { Trust::AsGiven }
    }

    fn scored(&self, truths: JsValue, scores: JsValue) -> Result<Scored, JsError> {
        let (truths, rows) =
            (inputs::label_sets(truths)?, probabilities(scores, self.scores.unwrap_or_default())?);
        if rows.len() != truths.len() {
            return Err(JsError::new(&format!(
                "there are {} rows of scores, and {} of true labels",
                rows.len(),
                truths.len()
            )));
        }
        Ok(Scored::new(truths, rows.concat())?)
    }
}

fn probabilities(scores: JsValue, scale: Scale) -> Result<Vec<Vec<f64>>, JsError> {
    let rows: Vec<Vec<f64>> = inputs::table(scores)?.rows().collect();
    match rows.iter().flatten().find(|score| !(-1e-6..=1.0 + 1e-6).contains(*score)) {
        Some(score) if scale == Scale::Probabilities => Err(JsError::new(&format!(
            "a score is {score}, which is no probability; for logits, give `scores: \"logits\"`"
        ))),
        _ => Ok(rows
            .into_iter()
            .map(|row| row.into_iter().map(|score| scale.probability(score)).collect())
            .collect()),
    }
}

#[derive(Serialize)]
struct Figure {
    value: f64,
    error: Option<f64>,
}

impl From<Estimate> for Figure {
    fn from(Estimate { mean, error, .. }: Estimate) -> Self {
        Self { value: mean, error }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Measures {
    /// By the ids of the losses of sets, and "micro-f1" and "macro-f1", for which higher is better.
    #[tsify(type = "Record<string, Figure>")]
    measures: BTreeMap<&'static str, Figure>,
    empty_share: f64,
    #[tsify(type = "{ support: number, predicted: number, hits: number }[]")]
    by_label: Vec<multilabel::measures::LabelCounts>,
}

fn measures_of(judged: &Judgement) -> Result<JsValue, JsError> {
    let figure = |measure: Objective| {
        let loss = judged.loss(measure);
        (measure.id(), Figure { value: measure.figure(loss.mean), error: loss.error })
    };
    to_js(&Measures {
        measures: Objective::all().map(figure).collect(),
        empty_share: judged.empty_share(),
        by_label: judged.by_label().into(),
    })
}

#[derive(Serialize, Tsify)]
struct AboutRule {
    id: &'static str,
}

/// The decision rules.
#[wasm_bindgen(unchecked_return_type = "AboutRule[]")]
pub fn rules() -> Result<JsValue, JsError> {
    to_js(&NamedRule::ALL.iter().map(|rule| AboutRule { id: rule.id }).collect::<Vec<_>>())
}

/// Label sets from scores, by a rule that learns nothing.
#[wasm_bindgen(unchecked_return_type = "Predictions")]
pub fn decide(
    #[wasm_bindgen(unchecked_param_type = "Table")] scores: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let options = RuleOptions::read(options)?;
    let (Strategy::Fixed(rule), Trust::AsGiven) = (options.strategy()?, options.trust()) else {
        return Err(JsError::new("this rule learns from true labels; use fitRule and applyRule"));
    };
    let rows = probabilities(scores, options.scores.unwrap_or_default())?;
    to_js(&Predictions::new(&rows.iter().map(|row| rule.decide(row)).collect::<Vec<_>>(), true))
}

/// A rule for new rows, fitted to all of these. Judge it with `judgeRule`, since on these it looks better than it is.
#[wasm_bindgen(js_name = fitRule, unchecked_return_type = "SavedRule")]
pub fn fit_rule(
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] truths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Table")] scores: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let options = RuleOptions::read(options)?;
    let (scored, strategy) = (options.scored(truths, scores)?, options.strategy()?);
    let count = scored.truths()[0].label_count();
    let labels = options
        .labels
        .clone()
        .unwrap_or_else(|| (0..count).map(|label| label.to_string()).collect());
    if labels.len() != count {
        return Err(JsError::new(&format!("there are {} names for {count} labels", labels.len())));
    }
    to_js(&SavedRule::fit(
        &scored,
        strategy,
        options.trust(),
        labels,
        options.scores.unwrap_or_default(),
    ))
}

/// The scores must be of the kind that the rule was made for, in the order of its labels.
#[wasm_bindgen(js_name = applyRule, unchecked_return_type = "Predictions")]
pub fn apply_rule(
    #[wasm_bindgen(unchecked_param_type = "SavedRule")] rule: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Table")] scores: JsValue,
) -> Result<JsValue, JsError> {
    const EXPECTED: &str = "a rule must be what fitRule gave, or the Decisions page saved";
    read::<RuleHeader>(rule.clone(), EXPECTED)?.check()?;
    let saved: SavedRule = read(rule, EXPECTED)?;
    let (decider, rows) = (saved.decider()?, probabilities(scores, saved.scores)?);
    if let Some(row) = rows.first().filter(|row| row.len() != saved.labels.len()) {
        return Err(JsError::new(&format!(
            "the rule has {} labels, and the scores {}",
            saved.labels.len(),
            row.len()
        )));
    }
    to_js(&Predictions::new(
        &rows.iter().map(|row| decider.decide(row)).collect::<Result<Vec<_>, _>>()?,
        true,
    ))
}

/// Every measure of a rule. Each row is decided by a fit to the four folds of five that it is not in.
#[wasm_bindgen(js_name = judgeRule, unchecked_return_type = "Measures")]
pub fn judge_rule(
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] truths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Table")] scores: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let options = RuleOptions::read(options)?;
    let scored = options.scored(truths, scores)?;
    let sets =
        scored.cross_fit(&[options.strategy()?], options.trust(), options.seed.unwrap_or(1))?;
    measures_of(&scored.judge(&sets[0])?)
}

/// Every measure of some predictions.
#[wasm_bindgen(unchecked_return_type = "Measures")]
pub fn judge(
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] truths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] predictions: JsValue,
) -> Result<JsValue, JsError> {
    measures_of(&Judgement::new(&inputs::label_sets(truths)?, &inputs::label_sets(predictions)?)?)
}

/// A measure that the rows leave undefined is null.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RankingMeasures {
    #[tsify(type = "Figure | null")]
    precision_at_k: Option<Figure>,
    #[tsify(type = "Figure | null")]
    average_precision: Option<Figure>,
    #[tsify(type = "Figure | null")]
    coverage: Option<Figure>,
    #[tsify(type = "Figure | null")]
    macro_auc: Option<Figure>,
    #[tsify(type = "Figure | null")]
    brier: Option<Figure>,
}

/// The measures of the scores themselves. Of the options it reads `k` and `scores`.
#[wasm_bindgen(js_name = judgeRanking, unchecked_return_type = "RankingMeasures")]
pub fn judge_ranking(
    #[wasm_bindgen(unchecked_param_type = "LabelSets")] truths: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Table")] scores: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RuleOptions")] options: JsValue,
) -> Result<JsValue, JsError> {
    let options = RuleOptions::read(options)?;
    let scored = options.scored(truths, scores)?;
    to_js(&RankingMeasures {
        precision_at_k: scored.precision_at(options.k.unwrap_or(Dials::DEFAULT.k)).map(Into::into),
        average_precision: scored.average_precision().map(Into::into),
        coverage: scored.coverage().map(Into::into),
        macro_auc: scored.macro_auc().map(|[value, _]| Figure { value, error: None }),
        brier: scored.brier_score().map(Into::into),
    })
}
