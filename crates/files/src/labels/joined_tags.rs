//! Tags that look like several others which were joined, as `sea & sun` does beside `sea` and `sun`.

use std::collections::HashSet;

use crate::cells::separators::JOINERS;
use crate::cells::values::gist;
use crate::remarks::{Answer, Doubt, Question, Refusal, Remarks, listed};

/// A longer text is no list of tags that somebody typed.
const LONGEST: usize = 200;

/// The pieces of each tag, if many look joined and the reader says that they are.
pub(super) fn pieces(
    tags: &[String],
    remarks: &mut Remarks,
) -> Result<Option<Vec<Vec<String>>>, Refusal> {
    let known: HashSet<String> = tags.iter().map(|tag| gist(tag)).collect();
    let is_joined = |tag: &&String| best_cut(tag, &known).is_some_and(|(count, _)| count == 2);
    let joined: Vec<&String> = tags.iter().filter(is_joined).collect();
    // One such tag, as `Action & Adventure` is, may well be a tag of its own.
    if joined.len() <= 2 || 5 * joined.len() <= tags.len() {
        return Ok(None);
    }
    let answers = [Answer::SplitThem, Answer::DifferentLabels];
    let answer = remarks.settle(Question::new(Doubt::JoinedLabels(listed(joined)), answers))?;
    Ok((answer == 0).then(|| tags.iter().map(|tag| split(tag, &known)).collect()))
}

/// The two halves of which most are known tags, and how many of them are. So `R&D + sales` is cut at its plus.
fn best_cut<'a>(tag: &'a str, known: &HashSet<String>) -> Option<(usize, [&'a str; 2])> {
    let joiners = JOINERS.iter().filter(|_| tag.len() <= LONGEST);
    let cuts = joiners.flat_map(|&joiner| tag.match_indices(joiner));
    cuts.map(|(start, joiner)| [&tag[..start], &tag[start + joiner.len()..]].map(str::trim))
        .filter(|halves| !halves.iter().any(|half| half.trim_matches(['+', '&']).is_empty()))
        .map(|halves| (halves.iter().filter(|half| known.contains(&gist(half))).count(), halves))
        .filter(|&(count, _)| count > 0)
        .max_by_key(|&(count, _)| count)
}

fn split(tag: &str, known: &HashSet<String>) -> Vec<String> {
    match best_cut(tag, known) {
        Some((_, halves)) => halves.iter().flat_map(|half| split(half, known)).collect(),
        None => vec![tag.into()],
    }
}
