//! A yes or no that goes with a tag: within it, as in `sea: yes` and `sun (absent)`, or in a column beside it.

use std::collections::HashSet;

use crate::cells::marks::Mark;
use crate::cells::names::{has_word, is_named_for_labels};
use crate::cells::values::gist;
use crate::remarks::{Answer, Doubt, Question, Refusal, Remarks, listed};
use crate::sheet::Sheet;
use crate::sheet::column::Role;

const BEFORE_A_VERDICT: [&str; 5] = [":", "：", "=", "(", " - "];
const NAMES_OF_VERDICTS: [&str; 20] = [
    "accept",
    "accepted",
    "answer",
    "applies",
    "assigned",
    "checked",
    "confidence",
    "confirmed",
    "correct",
    "has",
    "positive",
    "presence",
    "present",
    "relevance",
    "relevant",
    "selected",
    "truth",
    "value",
    "verdict",
    "y",
];

/// A label's name, and whether it applies, if that is known.
pub(super) type Verdict = (String, Option<bool>);

fn parts(tag: &str) -> Option<(&str, Option<Mark>)> {
    let cuts = BEFORE_A_VERDICT.iter().filter_map(|sign| tag.rsplit_once(sign));
    let (name, word) = cuts.min_by_key(|(_, word)| word.len())?;
    Some((name.trim(), Mark::of(word.trim_end_matches(')')))).filter(|(name, _)| !name.is_empty())
}

fn applies(mark: Option<Mark>) -> Option<bool> {
    match mark? {
        Mark::Yes => Some(true),
        Mark::No => Some(false),
        _ => None,
    }
}

/// The verdict of each tag that has one, if most have. It asks unless all end in a usual yes, no or unknown.
pub(super) fn verdicts(
    tags: &[String],
    remarks: &mut Remarks,
) -> Result<Vec<Option<Verdict>>, Refusal> {
    let all: Vec<_> = tags.iter().map(|tag| parts(tag)).collect();
    let judged = all.iter().flatten().filter(|(_, mark)| applies(*mark).is_some());
    let names: HashSet<String> = judged.map(|(name, _)| gist(name)).collect();
    let verdicts: Vec<Option<Verdict>> = (all.iter())
        .map(|parts| parts.filter(|(name, _)| names.contains(&gist(name))))
        .map(|parts| parts.map(|(name, mark)| (name.into(), applies(mark))))
        .collect();
    let has = |wanted| verdicts.iter().flatten().any(|(_, applies)| *applies == Some(wanted));
    if !(has(true) && has(false)) || 2 * verdicts.iter().flatten().count() <= tags.len() {
        return Ok(Vec::new());
    }
    let with_verdicts = tags.iter().zip(&verdicts).filter(|(_, verdict)| verdict.is_some());
    let doubt = Doubt::VerdictsInTags(listed(with_verdicts.map(|(tag, _)| tag)));
    let are_all_usual = (all.iter().zip(&verdicts)).all(|(parts, verdict)| {
        let is_usual = matches!(parts, Some((_, Some(Mark::Yes | Mark::No | Mark::Unknown))));
        is_usual && verdict.is_some()
    });
    let question = Question::new(doubt, [Answer::Yes, Answer::DifferentLabels]);
    let answer = remarks.settle(question.evidently(are_all_usual.then_some(0)))?;
    Ok(if answer == 0 { verdicts } else { Vec::new() })
}

/// A column that was taken to say whether each line's tag applies may say anything else of it, such as whether it is
/// serious. It is then left out.
pub(crate) fn settle_column_of_verdicts(
    sheet: &Sheet,
    roles: &mut [Role],
    remarks: &mut Remarks,
) -> Result<(), Refusal> {
    let place_of = |wanted: Role| roles.iter().position(|&role| role == wanted);
    let [Some(place), Some(items), Some(tags)] =
        [Role::Applies, Role::Item, Role::Tags].map(place_of)
    else {
        return Ok(());
    };
    let (column, rows) = (&sheet.columns[place], sheet.learning_rows());
    let different = |place: usize| {
        sheet.columns[place]
            .texts(rows)
            .filter(|cell| !cell.is_empty())
            .collect::<HashSet<_>>()
            .len()
    };
    let is_evident = column.role != Role::Applies
        || column.name.is_empty()
        || has_word(&column.name, &NAMES_OF_VERDICTS)
        || is_named_for_labels(&column.name)
        // Nearly every item has a line for every tag.
        || rows / different(tags).max(1) >= different(items) * 9 / 10;
    let question =
        Question::new(Doubt::ColumnOfVerdicts(column.mention()), [Answer::Yes, Answer::LeaveOut]);
    if !is_evident && remarks.settle(question)? == 1 {
        roles[place] = Role::Ignored;
    }
    Ok(())
}
