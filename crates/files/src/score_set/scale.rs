//! What kind of numbers the scores are.

use multilabel_core::decision::Scale;

use super::stop_at;
use crate::remarks::{Answer, Doubt, Notice, Question, Refusal, Remarks, ScoreProblem, in_file};
use crate::score_files::{ABSENT, Numbers};

/// Rounding and sums in low precision take a probability no further beyond 0 or 1.
const SLACK: f64 = 0.005;
/// A softmax that was rounded or saved as float16 still sums to within this of 1.
const SUM_SLACK: f64 = 0.03;

/// `are_judged` says which rows have true labels, and `expected` is what a saved rule was made for.
pub(super) fn to_probabilities(
    numbers: &mut Numbers,
    are_judged: &[bool],
    expected: Option<Scale>,
    remarks: &mut Remarks,
) -> Result<Scale, Refusal> {
    if let Some(index) = numbers.values.iter().position(|value| value.is_nan()) {
        let problem = ScoreProblem::NotANumber(numbers.place(index));
        return Err(in_file(&numbers.file, problem).into());
    }
    if let Some(index) = numbers.values.iter().position(|&value| value == ABSENT) {
        let problem = ScoreProblem::Unlisted(numbers.place(index));
        stop_at(&numbers.file, problem, Answer::TakeAsZero, remarks)?;
    }
    let scale = find(numbers, are_judged, expected, remarks)?;
    numbers.values.iter_mut().for_each(|value| *value = scale.probability(*value));
    let sums_to_one = |row: &[f64]| (row.iter().sum::<f64>() - 1.0).abs() < SUM_SLACK;
    if numbers.values.iter().all(|&p| p == 0.0 || p == 1.0) {
        remarks.tell(Notice::ScoresAreDecisions);
    } else if numbers.width > 1 && numbers.values.chunks(numbers.width).all(sums_to_one) {
        remarks.tell(Notice::Softmax);
    }
    Ok(scale)
}

/// A row without true labels has no say, unless all are such.
fn find(
    numbers: &Numbers,
    are_judged: &[bool],
    expected: Option<Scale>,
    remarks: &mut Remarks,
) -> Result<Scale, Refusal> {
    let has_truths = are_judged.contains(&true);
    let rows = || (0..are_judged.len()).filter(|&row| !has_truths || are_judged[row]);
    let cells = || rows().flat_map(|row| row * numbers.width..(row + 1) * numbers.width);
    let given = || {
        cells().map(|index| (index, numbers.values[index])).filter(|&(_, value)| value != ABSENT)
    };
    let outside = || given().filter(|(_, value)| !(-SLACK..=1.0 + SLACK).contains(value));
    let first_outside = outside().next().map(|(index, _)| numbers.place(index));
    if first_outside.is_none() && expected.is_none_or(|scale| scale == Scale::Probabilities) {
        return Ok(Scale::Probabilities);
    }
    let (low, high) = given()
        .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), (_, value)| {
            (low.min(value), high.max(value))
        });
    let are_mostly_outside = 2 * outside().count() >= given().count();
    // Cosines stay within ±1, and a few stray values may be faults among probabilities.
    let likely = match () {
        () if first_outside.is_none() => Some(Scale::Probabilities),
        () if are_mostly_outside && low < -1.0 - SLACK && high > SLACK => Some(Scale::Logits),
        () if are_mostly_outside && low >= 0.0 && (90.0..=100.0).contains(&high) => {
            Some(Scale::Percentages)
        }
        () => None,
    };
    let offers = [
        (Scale::Logits, true),
        (Scale::Percentages, low >= 0.0 && high <= 100.0),
        (Scale::LogProbabilities, high <= SLACK),
        (Scale::Probabilities, true),
    ];
    let scales: Vec<Scale> =
        offers.into_iter().filter(|offer| offer.1).map(|(scale, _)| scale).collect();
    let evident = match (likely, expected) {
        (Some(likely), Some(expected)) => Some(likely).filter(|&likely| likely == expected),
        (likely, expected) => likely.or(expected.filter(|&scale| scale != Scale::Probabilities)),
    };
    let doubt = Doubt::Scale { low: low as f32, high: high as f32, first_outside, expected };
    let question = Question::new(doubt, scales.iter().copied().map(Answer::Scale));
    Ok(scales[remarks
        .settle(question.evidently(scales.iter().position(|&scale| Some(scale) == evident)))?])
}
