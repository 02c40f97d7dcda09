//! What kind of numbers the scores are.

use super::{Dialogue, Refusal};
use crate::LabelSet;
use crate::decision::Scale;
use crate::formats::in_file;
use crate::formats::scores::{ABSENT, Numbers};

/// Rounding takes a probability no further beyond 0 or 1.
const SLACK: f64 = 1e-6;
/// A softmax that was rounded or saved as float16 still sums to within this of 1.
const SUM_SLACK: f64 = 0.03;

pub(super) fn to_probabilities(
    numbers: &mut Numbers,
    truths: &[Option<LabelSet>],
    dialogue: &mut Dialogue,
) -> Result<Scale, Refusal> {
    if let Some(index) = numbers.values.iter().position(|value| value.is_nan()) {
        let problem = format!(
            "{}: the score is NaN, infinite, missing or not a number",
            numbers.place(index)
        );
        return Err(in_file(&numbers.file, problem).into());
    }
    if let Some(index) = numbers.values.iter().position(|&value| value == ABSENT) {
        let problem = in_file(
            &numbers.file,
            format!("{}: the row has no score for this label", numbers.place(index)),
        );
        let notice = "A label that a row does not list has the probability 0 there.".into();
        dialogue.insist("unlisted labels", problem, "Take such scores as 0", notice)?;
    }
    let scale = find(numbers, truths, dialogue);
    numbers.values.iter_mut().for_each(|value| *value = scale.probability(*value));
    let sums_to_one = |row: &[f64]| (row.iter().sum::<f64>() - 1.0).abs() < SUM_SLACK;
    if numbers.values.iter().all(|&p| p == 0.0 || p == 1.0) {
        dialogue.notices.push("The scores are all 0 or 1, so they are decisions already, and no threshold changes them. Save the probabilities or logits instead.".into());
    } else if numbers.width > 1 && numbers.values.chunks(numbers.width).all(sums_to_one) {
        dialogue.notices.push(
            "Every row sums to 1, as after a softmax. The labels then compete, and at most one can be above ½. They can rank a row's \
             labels, but are not each label's probability: use a tuned rule or repair them, or better, train with a sigmoid on each label."
                .into(),
        );
    }
    Ok(scale)
}

/// A row without true labels, such as one of totals, has no say unless all are such.
fn find(numbers: &Numbers, truths: &[Option<LabelSet>], dialogue: &mut Dialogue) -> Scale {
    let has_truths = truths.iter().any(Option::is_some);
    let rows = || (0..truths.len()).filter(|&row| !has_truths || truths[row].is_some());
    let cells = || rows().flat_map(|row| row * numbers.width..(row + 1) * numbers.width);
    let given = || {
        cells().map(|index| (index, numbers.values[index])).filter(|&(_, value)| value != ABSENT)
    };
    let Some((index, value)) = given().find(|(_, value)| !(-SLACK..=1.0 + SLACK).contains(value))
    else {
        return Scale::Probabilities;
    };
    let (low, high) =
        given().fold((value, value), |(low, high), (_, value)| (low.min(value), high.max(value)));
    let offers = [
        (Scale::Logits, "Logits", true),
        (Scale::Percentages, "Percentages", low >= 0.0 && high <= 100.0),
        (Scale::LogProbabilities, "Log-probabilities", high <= 0.0),
        (Scale::Probabilities, "Probabilities, cut off at 0 and 1", true),
    ];
    let (scales, answers): (Vec<Scale>, Vec<&str>) =
        offers.iter().filter(|offer| offer.2).map(|&(scale, name, _)| (scale, name)).unzip();
    let outside = given().filter(|(_, value)| !(0.0..=1.0).contains(value)).count();
    let doubt = match () {
        () if 20 * outside < given().count() => format!(
            " But so few are outside ({outside}) that they may be faults among probabilities."
        ),
        () if low >= 0.0 => {
            " But none is negative, so every label would be above ½: they may be percentages."
                .into()
        }
        () if high <= 0.0 => {
            " But none is positive, so no label would be above ½: they may be log-probabilities."
                .into()
        }
        () => String::new(),
    };
    let text = format!(
        "The scores run from {low:.2} to {high:.2}, and the first outside 0 to 1 is on {}. Unless you say otherwise they are logits: \
         a sigmoid turns them into probabilities, so that a logit of 0 is ½.{doubt}",
        numbers.place(index)
    );
    dialogue.is_scale_in_doubt =
        !doubt.is_empty() && dialogue.choices.answer("scale", &answers).is_none();
    scales[dialogue.ask("scale", text, &answers)]
}
