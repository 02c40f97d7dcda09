//! What a trained model makes of a message.

use multilabel::decision::{Decider, Rule};
use multilabel::methods::{Model, Output};
use multilabel::text::{TfIdf, Word, words};
use multilabel::{Error, Features, LabelSet};
use tiny_sort::stable::sort_by;

use super::{Effect, Piece, Tagged, Tagger};

const LIKELIEST_SETS: usize = 5;
/// Of a long message, only the heaviest words are tried.
const MOST_WORDS: usize = 100;
/// Keeps log-odds finite.
const SUREST: f64 = 1e-15;

/// Each row's set, and whether they are exact.
pub fn predict(
    model: &Model,
    rule: Option<&Decider>,
    x: &Features,
) -> Result<(Vec<LabelSet>, bool), Error> {
    let Some(rule) = rule else { return model.predict(x).map(|found| (found.sets, found.exact)) };
    let scores = model.label_scores(x)?;
    Ok((
        scores.probabilities().map(|row| rule.decide(&row)).collect::<Result<_, _>>()?,
        scores.exact,
    ))
}

pub fn pieces(known: &TfIdf, message: &str) -> Vec<Piece> {
    let piece =
        |Word { term, span, .. }| Piece { is_known: known.column_of(&term).is_some(), term, span };
    words(message).into_iter().map(piece).collect()
}

/// `x` has one row.
pub fn read(
    model: &Model,
    Tagger { method, options, .. }: &Tagger,
    rule: Option<&Decider>,
    x: &Features,
) -> Result<Tagged, Error> {
    let set = predict(model, rule, x)?.0.remove(0);
    let mut reading = Tagged {
        set,
        probabilities: Vec::new(),
        exact: true,
        likeliest: Vec::new(),
        by_label: None,
    };
    if method.about().output == Output::Probabilities {
        let scores = model.label_scores(x)?;
        (reading.probabilities, reading.exact) = (scores.by_label.concat(), scores.exact);
    }
    if method.reads("target", options)
        && let Some(joint) = model.joint_at(&x.rows().flatten().collect::<Vec<_>>())?
    {
        let by_label = Rule::Half.decide(&reading.probabilities);
        reading.likeliest = joint.likeliest(LIKELIEST_SETS).sets;
        reading.by_label = Some((by_label.clone(), joint.probability(&by_label)));
    }
    Ok(reading)
}

/// The log-odds with a word less those without it, the other words' values staying as they are. In a linear model that is
/// the word's weight times its value. The strongest in favour comes first.
pub fn effects(
    model: &Model,
    known: &TfIdf,
    message: &str,
    label: usize,
) -> Result<Vec<Effect>, Error> {
    let row = known.row(message);
    let mut tried = row.clone();
    sort_by(&mut tried, |a, b| b.1.total_cmp(&a.1));
    tried.truncate(MOST_WORDS);
    let without = |&(word, _): &(usize, f64)| {
        row.iter().copied().filter(|&(other, _)| other != word).collect()
    };
    let x = Features::from_sparse_rows(
        known.words().len(),
        [row.clone()].into_iter().chain(tried.iter().map(without)),
    )?;
    let probabilities = model
        .label_scores(&x)?
        .by_label
        .into_iter()
        .nth(label)
        .ok_or(Error::Empty("such label"))?;
    let log_odds = |p: f64| (p.max(SUREST) / (1.0 - p).max(SUREST)).ln();
    let effect = |(&(word, _), &without): (&(usize, f64), &f64)| Effect {
        term: known.words()[word].clone(),
        log_odds: log_odds(probabilities[0]) - log_odds(without),
    };
    let mut effects: Vec<Effect> = tried.iter().zip(&probabilities[1..]).map(effect).collect();
    sort_by(&mut effects, |a, b| b.log_odds.total_cmp(&a.log_odds));
    Ok(effects)
}
