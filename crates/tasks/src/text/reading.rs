//! What a trained model makes of a message.

use std::collections::BTreeMap;
use std::ops::Range;

use multilabel::decision::{Decider, Rule};
use multilabel::methods::{Model, Output};
use multilabel::text::{TfIdf, Word, words};
use multilabel::{Error, Features, LabelSet};
use tiny_sort::stable::sort_by;

use super::{Effect, Piece, Setup, Tagged};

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
    let piece = |Word { term, span, .. }| Piece {
        is_known: !known.columns_in(&term).is_empty(),
        term,
        span,
    };
    words(message).into_iter().map(piece).collect()
}

/// `x` has one row.
pub fn read(
    model: &Model,
    Setup { method, options, .. }: &Setup,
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
/// the weights of the word and its pieces, times their values. The strongest in favour comes first.
pub fn effects(
    model: &Model,
    known: &TfIdf,
    message: &str,
    label: usize,
) -> Result<Vec<Effect>, Error> {
    let (row, all) = (known.row(message), known.columns_in(message));
    let count_in = |columns: &[usize], column: usize| {
        (columns.partition_point(|&own| own <= column)
            - columns.partition_point(|&own| own < column)) as f64
    };
    let mut spans = BTreeMap::<String, Vec<Range<usize>>>::new();
    words(message).into_iter().for_each(|word| spans.entry(word.term).or_default().push(word.span));
    let value_of = |column: &usize| {
        row.binary_search_by_key(column, |&(own, _)| own).map_or(0.0, |place| row[place].1)
    };
    let weighed = |(term, spans): (String, _)| {
        (known.columns_in(&term).iter().map(value_of).sum::<f64>(), term, spans)
    };
    let mut heaviest: Vec<_> =
        spans.into_iter().map(weighed).filter(|(weight, ..)| *weight > 0.0).collect();
    sort_by(&mut heaviest, |a, b| b.0.total_cmp(&a.0));
    // A word takes with it the pieces that overlap it, but not their copies elsewhere in the message.
    let rest_without = |(_, term, spans): (f64, String, Vec<Range<usize>>)| {
        let is_in_word = |place: usize| {
            spans
                .get(spans.partition_point(|span| span.end <= place))
                .is_some_and(|span| span.contains(&place))
        };
        let blanked: String = message
            .char_indices()
            .map(|(place, sign)| if is_in_word(place) { '\0' } else { sign })
            .collect();
        let (left, own) = (known.columns_in(&blanked), known.column_of(&term));
        let share = |column| {
            if known.is_piece(column) {
                (count_in(&left, column) / count_in(&all, column)).min(1.0)
            } else {
                f64::from(Some(column) != own)
            }
        };
        (
            term,
            row.iter().map(|&(column, value)| (column, value * share(column))).collect::<Vec<_>>(),
        )
    };
    let tried: Vec<_> = heaviest.into_iter().take(MOST_WORDS).map(rest_without).collect();
    let x = Features::from_sparse_rows(
        known.words().len(),
        [row.clone()].into_iter().chain(tried.iter().map(|(.., rest)| rest.clone())),
    )?;
    let probabilities = model
        .label_scores(&x)?
        .by_label
        .into_iter()
        .nth(label)
        .ok_or(Error::Empty("such label"))?;
    let log_odds = |p: f64| (p.max(SUREST) / (1.0 - p).max(SUREST)).ln();
    let effect = |((term, _), &without): ((String, _), &f64)| Effect {
        term,
        log_odds: log_odds(probabilities[0]) - log_odds(without),
    };
    let mut effects: Vec<Effect> = tried.into_iter().zip(&probabilities[1..]).map(effect).collect();
    sort_by(&mut effects, |a, b| b.log_odds.total_cmp(&a.log_odds));
    Ok(effects)
}
