//! Decision rules. A fitted one crosses as the text of `rule.json`.

use multilabel::Estimate;
use multilabel::decision::{
    Dials, Judgement, NamedRule, Objective, SavedRule, Scale, Scored, Strategy, Trust,
};
use multilabel::rules::read_saved_rule;
use pyo3::prelude::*;

use crate::arrays::{Labels, NewArray, Numbers, of_sets, rows_in, sets_in};
use crate::{BadInput, Outcome};

/// By the ids of measures, each value with its standard error.
pub type Figures = Vec<(&'static str, f64, Option<f64>)>;

/// All that the rules are given, by the keys of a link.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Settings {
    measure: String,
    threshold: f64,
    k: usize,
    false_alarm: f64,
    miss: f64,
    precision: f64,
    confidence: f64,
    trust: String,
    pub seed: u64,
}

impl Settings {
    pub fn strategy(&self, rule: NamedRule) -> Outcome<Strategy> {
        let &Self { threshold, k, false_alarm, miss, precision, confidence, .. } = self;
        Ok(rule.strategy(&Dials {
            measure: self.measure.parse()?,
            threshold,
            k,
            false_alarm,
            miss,
            precision,
            confidence,
        })?)
    }

    pub fn trust(&self) -> Outcome<Trust> {
        match &*self.trust {
            "given" => Ok(Trust::AsGiven),
            "repaired" => Ok(Trust::Calibrated),
            other => Err(BadInput(format!("“trust” takes given or repaired, not “{other}”"))),
        }
    }
}

pub fn figures(loss_under: impl Fn(Objective) -> Estimate) -> Figures {
    Objective::all()
        .map(|measure| (measure, loss_under(measure)))
        .map(|(measure, loss)| (measure.id(), measure.figure(loss.mean), loss.error))
        .collect()
}

fn probabilities(scores: &Numbers, scale: Scale) -> Outcome<Vec<Vec<f64>>> {
    let mut rows = rows_in(scores);
    if let Some(score) = rows
        .iter()
        .flatten()
        .find(|score| scale == Scale::Probabilities && !(-1e-6..=1.0 + 1e-6).contains(*score))
    {
        return Err(BadInput(format!(
            "a score is {score}, which is no probability; for logits, give scores=\"logits\""
        )));
    }
    rows.iter_mut().flatten().for_each(|score| *score = scale.probability(*score));
    Ok(rows)
}

fn scored(scores: &Numbers, scale: &str, y: &Labels, groups: &[usize]) -> Outcome<(Scored, Scale)> {
    let scale = serde_json::from_value(scale.into())?;
    Ok((
        Scored::new(sets_in(y), probabilities(scores, scale)?.concat())?.with_groups(groups)?,
        scale,
    ))
}

#[pyfunction]
pub fn fit_rule(
    rule: &str,
    settings: Settings,
    scores: Numbers,
    scale: &str,
    y: Labels,
    groups: Vec<usize>,
    names: Vec<String>,
) -> Outcome<String> {
    let ((scored, scale), strategy, trust) = (
        scored(&scores, scale, &y, &groups)?,
        settings.strategy(rule.parse()?)?,
        settings.trust()?,
    );
    Ok(serde_json::to_string_pretty(
        &scores.py().detach(|| SavedRule::fit(&scored, strategy, trust, names, scale)),
    )?)
}

#[pyfunction]
pub fn cross_fit_rule<'py>(
    rule: &str,
    settings: Settings,
    scores: Numbers<'py>,
    scale: &str,
    y: Labels,
    groups: Vec<usize>,
) -> Outcome<NewArray<'py, bool>> {
    let (scored, strategy, trust) = (
        scored(&scores, scale, &y, &groups)?.0,
        settings.strategy(rule.parse()?)?,
        settings.trust()?,
    );
    let sets = scores.py().detach(|| scored.cross_fit(&[strategy], trust, settings.seed))?;
    Ok(of_sets(scores.py(), &sets[0], y.as_array().ncols()))
}

#[pyfunction]
pub fn apply_rule<'py>(json: &str, scores: Numbers<'py>) -> Outcome<NewArray<'py, bool>> {
    let (saved, width) = (read_saved_rule(json.as_bytes())?, scores.as_array().ncols());
    if width != saved.labels.len() {
        return Err(BadInput(format!(
            "the rule has {} labels, and the scores {width}",
            saved.labels.len()
        )));
    }
    let (decider, rows) = (saved.decider()?, probabilities(&scores, saved.scores)?);
    let sets = scores
        .py()
        .detach(|| rows.iter().map(|row| decider.decide(row)).collect::<Result<Vec<_>, _>>())?;
    Ok(of_sets(scores.py(), &sets, width))
}

#[pyfunction]
pub fn judge(truths: Labels, predictions: Labels) -> Outcome<Figures> {
    let judgement = Judgement::new(&sets_in(&truths), &sets_in(&predictions))?;
    Ok(figures(|measure| judgement.loss(measure)))
}

/// The number of labels of a saved rule, which is checked.
#[pyfunction]
pub fn rule_width(json: &str) -> Outcome<usize> {
    Ok(read_saved_rule(json.as_bytes())?.labels.len())
}
