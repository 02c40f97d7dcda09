//! Shapes with a column for each label.

use Spelling::*;

use super::Evidence;
use super::lists::answers_a_question;
use crate::cells::marks::{Mark, is_classic};
use crate::cells::names::is_named_as_one_label;
use crate::sheet::Shape;
use crate::sheet::column::{Column, Role};

/// More different values than this are no yes and no with a few slips.
pub(super) const MOST_VALUES: usize = 20;

/// How a column writes yes and no.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spelling {
    /// Only 1, which fits with any other.
    Ones,
    Digits,
    English,
    /// Ticks, and words of other languages or of forms.
    OtherWords,
    /// −1 and 1.
    Signs,
    /// −1 beside 0.
    ThreeValues,
}

impl Spelling {
    /// A column with a few other values counts, so that those are reported as mistakes.
    pub fn of(column: &Column, rows: usize) -> Option<Self> {
        let tally = column.tally(rows, MOST_VALUES)?;
        let cells: Vec<_> =
            tally.iter().map(|&(value, count)| (column.text_of(value), count)).collect();
        let mark = |text: &str| Mark::under(&column.name, text);
        let count = |wanted: Option<Mark>| -> usize {
            cells.iter().filter(|(text, _)| mark(text) == wanted).map(|(_, count)| count).sum()
        };
        let has = |wanted| count(Some(wanted)) > 0;
        let (strays, filled) = (count(None), cells.iter().map(|(_, count)| count).sum::<usize>());
        let are_slips = strays <= (1 + filled / 20).min(3)
            && filled >= 4
            && has(Mark::Yes)
            && !column.is_nominal;
        let marked = || cells.iter().map(|(text, _)| text).filter(|text| mark(text).is_some());
        let is_other = |text: &String| {
            !is_classic(text) && !text.starts_with(['+', '-', '−', '0', '1']) || text == "+"
        };
        let others = cells.iter().filter(|(text, _)| mark(text).is_some() && is_other(text));
        match () {
            () if filled == 0 || strays > 0 && (!are_slips || has(Mark::MinusOne)) => None,
            () if has(Mark::MinusOne) => {
                Some(if has(Mark::No) { Self::ThreeValues } else { Self::Signs })
            }
            // A category such as o, x and y is no label.
            () if others.clone().count() > 0 => {
                let is_pair = cells.len() - usize::from(column.is_ticked) <= 2 || strays > 0;
                let is_category =
                    cells.len() > 1 && !column.is_ticked && !has(Mark::Yes) && !has(Mark::Cross);
                (is_pair && !is_category).then_some(Self::OtherWords)
            }
            () if marked().any(|text| text.starts_with(char::is_alphabetic)) => Some(Self::English),
            () => Some(if has(Mark::No) { Self::Digits } else { Self::Ones }),
        }
    }
}

const CLASSIC: &[Spelling] = &[Ones, Digits, English];
const ANY: &[Spelling] = &[Ones, Digits, English, OtherWords, Signs, ThreeValues];
/// Spellings that go together. A column of 0 and 1 beside other words is more often a feature than a label.
const OTHER_FAMILIES: [&[Spelling]; 2] = [&[OtherWords], &[Signs, Ones]];

impl Evidence<'_> {
    fn spelled<'a>(&'a self, family: &'a [Spelling]) -> impl Fn(&usize) -> bool + Copy + 'a {
        move |&column| self.spellings[column].is_some_and(|spelling| family.contains(&spelling))
    }

    fn all_spelled(&self, family: &[Spelling]) -> Vec<usize> {
        self.open.iter().copied().filter(self.spelled(family)).collect()
    }

    /// The first and the last columns that are spelled so, past those that are left out. The longer comes first, or
    /// else the last.
    fn runs(&self, family: &[Spelling]) -> [Vec<usize>; 2] {
        let kept = || {
            self.open.iter().copied().filter(|&column| self.columns[column].role != Role::Ignored)
        };
        let first: Vec<usize> = kept().take_while(self.spelled(family)).collect();
        let mut last: Vec<usize> = kept().rev().take_while(self.spelled(family)).collect();
        last.reverse();
        if first.len() > last.len() { [first, last] } else { [last, first] }
    }

    fn labels(&self, columns: Vec<usize>, fewest: usize) -> Option<Shape> {
        self.shape(columns, Role::Label, fewest)
    }
}

/// They come from a file of labels, or from a map or a vector that is named for labels.
pub(super) fn set_apart(evidence: &Evidence) -> Option<Shape> {
    let mut columns = evidence.all_spelled(ANY);
    columns.retain(|&column| evidence.columns[column].is_set_apart);
    evidence.labels(columns, 2)
}

/// Two or more are named like `label_sea` or `y1`.
pub(super) fn named(evidence: &Evidence) -> Option<Shape> {
    let mut columns = evidence.all_spelled(ANY);
    columns.retain(|&column| is_named_as_one_label(&evidence.columns[column].name));
    evidence.labels(columns, 2)
}

/// A run at either end has −1 beside 0, in a column with gaps or in at least half of them.
pub(super) fn uncertain_run(evidence: &Evidence) -> Option<Shape> {
    let [run, _] = evidence.runs(&[Ones, Digits, Signs, ThreeValues]);
    let doubtful: Vec<usize> =
        run.iter().copied().filter(evidence.spelled(&[ThreeValues])).collect();
    let has_gaps = |&column: &usize| {
        evidence.columns[column].stored().any(|(row, value)| row < evidence.rows && value.is_nan())
    };
    let is_rare = |&column: &usize| {
        10 * evidence.columns[column].stored().filter(|&(_, value)| value == -1.0).count()
            <= evidence.rows
    };
    let is_uncertain = 2 * doubtful.len() >= run.len()
        || doubtful.iter().any(|column| has_gaps(column) || is_rare(column));
    evidence.labels(run, 2).filter(|_| is_uncertain)
}

/// Two or more at either end have 0 and 1, or English words.
pub(super) fn classic_run(evidence: &Evidence) -> Option<Shape> {
    let [run, _] = evidence.runs(CLASSIC);
    let is_all_ones =
        run.iter().all(evidence.spelled(&[Ones])) && !evidence.all_spelled(&[Signs]).is_empty();
    evidence.labels(run, 2).filter(|_| !is_all_ones)
}

/// The same with ticks, other words, or −1 and 1.
pub(super) fn run_in_other_words(evidence: &Evidence) -> Option<Shape> {
    let runs = OTHER_FAMILIES.map(|family| evidence.runs(family)).map(|[longer, _]| longer);
    evidence.labels(runs.into_iter().max_by_key(Vec::len)?, 2)
}

/// Both ends have a run.
pub(super) fn run_at_the_other_end(evidence: &Evidence) -> Option<Shape> {
    let [_, shorter] = evidence.runs(CLASSIC);
    evidence.labels(shorter, 2)
}

/// A run mixes digits and words, so a feature may have slipped in.
pub(super) fn run_in_one_spelling(evidence: &Evidence) -> Option<Shape> {
    let runs = [[Digits, Ones], [English, Ones]].map(|family| evidence.runs(&family));
    let [whole, _] = evidence.runs(CLASSIC);
    let parts = runs.into_iter().flatten().filter(|run| run.len() < whole.len());
    evidence.labels(parts.max_by_key(Vec::len)?, 2)
}

/// Two or more were typed by hand, with other words beside yes and no. The reader must say what those mean.
pub(super) fn typed_by_hand(evidence: &Evidence) -> Option<Shape> {
    let mut columns = evidence.open.clone();
    columns.retain(|&column| answers_a_question(&evidence.columns[column]));
    evidence.labels(columns, 2)
}

/// Two or more anywhere are spelled alike, or else in any way.
pub(super) fn scattered(evidence: &Evidence) -> Option<Shape> {
    let families =
        [CLASSIC, OTHER_FAMILIES[0], OTHER_FAMILIES[1], &[Ones, Digits, English, OtherWords]];
    families.into_iter().find_map(|family| evidence.labels(evidence.all_spelled(family), 2))
}

/// One stands at either end.
pub(super) fn single(evidence: &Evidence) -> Option<Shape> {
    [CLASSIC, ANY].into_iter().find_map(|family| {
        let [run, _] = evidence.runs(family);
        evidence.labels(run, 1)
    })
}
