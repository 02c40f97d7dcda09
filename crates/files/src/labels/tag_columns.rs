//! Labels that are named in cells. All such columns draw on one list.

use std::collections::HashMap;

use super::label_columns::marks_of;
use super::{LabelSource, Labels};
use super::{joined_tags, verdict_tags, votes};
use crate::cells::marks::Mark;
use crate::cells::names::{is_named_for_annotators, is_named_for_labels};
use crate::cells::tags::{Notation, Tagging};
use crate::cells::values::{folded, gist};
use crate::grid::uses::Use;
use crate::limits::MAX_LABELS;
use crate::remarks::{
    Answer, Count, Doubt, Limit, Notice, Problem, Question, Refusal, Remarks, listed, quoted,
};
use crate::sheet::column::{Column, Role};

/// What people write where there is no tag, by its [`gist`] and without brackets.
const PLACEHOLDERS: [&str; 11] = [
    "none",
    "notag",
    "notags",
    "nolabel",
    "nolabels",
    "noneoftheabove",
    "nil",
    "null",
    "nan",
    "pad",
    "-1",
];
/// Blank rows at a file's end that would come so seldom by chance may be waiting for their labels.
const CHANCE_OF_A_BLANK_END: f64 = 1e-3;

pub(crate) fn stands_for_no_tag(word: &str) -> bool {
    PLACEHOLDERS.contains(&&*gist(word.trim_matches(['<', '>', '[', ']', '(', ')', '_'])))
}

#[derive(Clone, PartialEq)]
enum Row {
    Blank,
    Unknown,
    /// Their places in [`Vocabulary::spellings`], in the order of the cells.
    Tags(Vec<usize>),
}

pub(crate) struct Vocabulary {
    /// The number of labels before the tags.
    first_label: usize,
    /// Each tag as it was first written, and its place by its [`gist`].
    spellings: Vec<String>,
    places: HashMap<String, usize>,
    /// The places of those that are labels, in alphabetical order.
    labels: Vec<usize>,
    /// By the place of a tag such as `sea: no`, that of `sea`, and whether it applies, if that is known.
    verdicts: HashMap<usize, (usize, Option<bool>)>,
    rows: Vec<Row>,
    /// Whether some row says in so many words or signs that it has no tags.
    has_empty_lists: bool,
}

impl Vocabulary {
    pub fn read(
        source: &LabelSource,
        first_label: usize,
        scored: &[String],
        remarks: &mut Remarks,
    ) -> Result<Self, Refusal> {
        let mut vocabulary = Self {
            first_label,
            spellings: Vec::new(),
            places: HashMap::new(),
            labels: Vec::new(),
            verdicts: HashMap::new(),
            rows: (source.unanswered.iter())
                .map(|&is_out| if is_out { Row::Unknown } else { Row::Blank })
                .collect(),
            has_empty_lists: false,
        };
        let has_a_line_for_each_tag =
            source.columns(Role::Item).count() > source.columns(Role::Person).count();
        let is_alone = source.columns(Role::Tags).count() == 1 && !has_a_line_for_each_tag;
        for column in source.columns(Role::Tags) {
            vocabulary.add(source, column, is_alone, remarks)?;
        }
        vocabulary.settle_columns_of_answers(source, remarks)?;
        vocabulary.settle_joined_tags(remarks)?;
        vocabulary.settle_verdicts(remarks)?;
        let spellings = vocabulary.spellings.iter().enumerate();
        for (place, spelling) in spellings.filter(|(own, _)| !vocabulary.verdicts.contains_key(own))
        {
            let is_scored = || scored.iter().any(|name| gist(name).ends_with(&gist(spelling)));

            let is_label = !vocabulary.is_placeholder(place, source) || {
                let question = Question::new(
                    Doubt::Placeholder(quoted(spelling)),
                    [Answer::NoTag, Answer::ATag],
                );
                remarks.settle(question.evidently(Some(is_scored().into())))? == 1
            };
            vocabulary.labels.extend(is_label.then_some(place));
        }
        vocabulary.labels.sort_by_cached_key(|&place| folded(&vocabulary.spellings[place]));
        Ok(vocabulary)
    }

    pub fn names(&self) -> impl Iterator<Item = String> {
        self.labels.iter().map(|&place| self.spellings[place].clone())
    }

    /// If some tags turn out to be several, the list is made anew from their pieces.
    fn settle_joined_tags(&mut self, remarks: &mut Remarks) -> Result<(), Refusal> {
        let Some(pieces) = joined_tags::pieces(&self.spellings, remarks)? else { return Ok(()) };
        (self.spellings, self.places) = Default::default();
        let places: Vec<Vec<usize>> = (pieces.into_iter())
            .map(|tags| tags.into_iter().filter_map(|tag| self.place(tag, true)).collect())
            .collect();
        for row in &mut self.rows {
            if let Row::Tags(list) = row {
                *list = list.iter().flat_map(|&old| places[old].iter().copied()).collect();
            }
        }
        Ok(())
    }

    fn settle_verdicts(&mut self, remarks: &mut Remarks) -> Result<(), Refusal> {
        let verdicts = verdict_tags::verdicts(&self.spellings, remarks)?;
        for (place, verdict) in verdicts.into_iter().enumerate() {
            let verdict =
                verdict.and_then(|(name, applies)| Some((self.place(name, true)?, applies)));
            self.verdicts.extend(verdict.map(|verdict| (place, verdict)));
        }
        Ok(())
    }

    /// Slots name each tag once. Columns of lists that repeat each other's tags may be one person's answers each.
    fn settle_columns_of_answers(
        &mut self,
        source: &LabelSource,
        remarks: &mut Remarks,
    ) -> Result<(), Refusal> {
        let columns: Vec<&Column> = source.columns(Role::Tags).collect();
        let has_lists = |column: &&Column| {
            Notation::of(column.texts(source.sheet.learning_rows())).list_count > 0
        };
        let repeats = |row: &&Row| matches!(row, Row::Tags(list) if (1..list.len()).any(|end| list[..end].contains(&list[end])));
        if columns.len() < 2
            || 4 * self.rows.iter().filter(repeats).count() < self.rows.len()
            || !columns.iter().all(has_lists)
        {
            return Ok(());
        }
        let doubt = Doubt::ColumnsOfAnswers(listed(columns.iter().map(|column| column.name())));
        let question = Question::new(doubt, [Answer::TakeMajority, Answer::TakeAllTags]);
        let are_named = columns.iter().all(|column| is_named_for_annotators(column.name()));
        if remarks.settle(question.evidently(are_named.then_some(0)))? == 1 {
            return Ok(());
        }
        // Somebody who has answered nearly every row means “no tags” by an empty cell.
        let mut answers = vec![Vec::new(); self.rows.len()];
        for column in columns {
            let (cells, notation) = (
                column.texts(source.sheet.row_count()),
                Notation::of(column.texts(source.sheet.learning_rows())),
            );
            let saw_all = 4 * cells.clone().filter(|cell| !cell.is_empty()).count()
                > 3 * source.sheet.learning_rows();
            for (cell, answers) in
                cells.zip(&mut answers).filter(|(cell, _)| saw_all || !cell.is_empty())
            {
                let tags =
                    if let Tagging::Tags(tags) = notation.read(&cell) { tags } else { Vec::new() };
                answers.push(
                    tags.iter().filter_map(|tag| self.places.get(&gist(tag)).copied()).collect(),
                );
            }
        }
        for (row, answers) in self.rows.iter_mut().zip(answers) {
            if let Row::Tags(list) = row {
                *list = votes::winner(&answers, remarks)?;
            }
        }
        Ok(())
    }

    /// Under any other name, what fills up the slots of rows comes twice in some, and never before a tag.
    fn is_placeholder(&self, place: usize, source: &LabelSource) -> bool {
        let lists = || {
            self.rows
                .iter()
                .filter_map(|row| if let Row::Tags(list) = row { Some(list) } else { None })
        };
        let fills_slots = || {
            let twice = lists().filter(|list| list.ends_with(&[place, place])).count();
            twice >= 2.max(self.rows.len() / 20)
                && lists()
                    .all(|list| list.windows(2).all(|pair| pair[0] != place || pair[1] == place))
        };
        stands_for_no_tag(&self.spellings[place])
            || source.columns(Role::Tags).nth(1).is_some() && fills_slots()
    }

    fn add(
        &mut self,
        source: &LabelSource,
        column: &Column,
        is_alone: bool,
        remarks: &mut Remarks,
    ) -> Result<(), Refusal> {
        let LabelSource { sheet, uses, unanswered, .. } = source;
        let mut notation = Notation::of(column.texts(sheet.learning_rows()));
        if !is_alone {
            notation.prefer_single_tags();
        }
        let is_guessed_from_cells =
            column.role == Role::Tags && !column.is_set_apart && !is_named_for_labels(&column.name);
        if is_guessed_from_cells && notation.may_split_sentences() {
            let doubt = Doubt::WordsAsTags(column.mention());
            remarks.settle(Question::new(doubt, [Answer::ReadRightly]))?;
        }
        if let Some((pair, is_one)) = notation.doubtful_pair() {
            let question = Question::new(
                Doubt::TagWithComma(quoted(&pair)),
                [Answer::TwoTags, Answer::OneTag],
            );
            notation.join_pairs(remarks.settle(question.evidently(is_one.map(Into::into)))? == 1);
        }
        let mut voted = 0;
        for (row, cell) in
            column.texts(sheet.row_count()).enumerate().filter(|&(row, _)| !unanswered[row])
        {
            let is_to_predict = uses[row] == Use::Predict;
            let tags = match notation.read(&cell) {
                Tagging::Tags(tags) => tags,
                Tagging::Answers(answers) => {
                    voted += 1;
                    let gists: Vec<Vec<String>> = answers
                        .iter()
                        .map(|tags| tags.iter().map(|tag| gist(tag)).collect())
                        .collect();
                    let won = votes::winner(&gists, remarks)?;
                    let spelt = |key: &String| {
                        answers.iter().flatten().find(|tag| gist(tag) == *key).cloned()
                    };
                    won.iter().filter_map(spelt).collect()
                }
                Tagging::Blank => continue,
                Tagging::Unreadable if !is_to_predict => {
                    let problem =
                        Problem::NotTags { column: column.mention(), cell: quoted(&cell) };
                    return Err(sheet.problem_in_row(row, problem).into());
                }
                Tagging::Unknown | Tagging::Unreadable => {
                    self.rows[row] = Row::Unknown;
                    continue;
                }
            };
            self.has_empty_lists |= cell == "[]" && !is_to_predict;
            let places: Vec<usize> =
                tags.into_iter().filter_map(|tag| self.place(tag, !is_to_predict)).collect();
            match &mut self.rows[row] {
                // An empty list in a file to predict is a place for the answer.
                Row::Blank if is_to_predict && places.is_empty() => {}
                blank @ Row::Blank => *blank = Row::Tags(places),
                Row::Tags(earlier) => earlier.extend(places),
                Row::Unknown => {}
            }
            if self.first_label + self.spellings.len() > MAX_LABELS {
                return Err(Refusal::Fault(Limit::Tags(column.mention()).into()));
            }
        }
        remarks.tell_all((voted > 0).then_some(Notice::Votes(Count(voted))));
        Ok(())
    }

    fn place(&mut self, tag: String, may_be_new: bool) -> Option<usize> {
        let (key, next) = (gist(&tag), self.spellings.len());
        let place = if may_be_new {
            *self.places.entry(key).or_insert(next)
        } else {
            *self.places.get(&key)?
        };
        self.spellings.extend((place == next).then_some(tag));
        Some(place)
    }

    /// The blank rows of labelled files that have no tags, as opposed to none yet.
    fn rows_without_tags(
        &self,
        source: &LabelSource,
        remarks: &mut Remarks,
    ) -> Result<Vec<usize>, Refusal> {
        let (mut blanks, mut at_the_end) = (Vec::new(), Vec::new());
        for part in source.sheet.parts.iter().filter(|part| part.used_for != Use::Predict) {
            let Some(last) = part.rows.clone().rfind(|&row| matches!(self.rows[row], Row::Tags(_)))
            else {
                continue;
            };
            let (earlier, later): (Vec<usize>, Vec<usize>) = part
                .rows
                .clone()
                .filter(|&row| self.rows[row] == Row::Blank)
                .partition(|&row| row < last);
            let rate = (earlier.len() + 1) as f64 / (last - part.rows.start + 3) as f64;
            let is_block =
                later.len() > 2 && rate.powi(later.len().min(1000) as i32) < CHANCE_OF_A_BLANK_END;
            blanks.extend(earlier);
            if is_block { &mut at_the_end } else { &mut blanks }.extend(later);
        }
        let columns = listed(source.columns(Role::Tags).map(Column::name));
        let mut without_tags = Vec::new();
        for (rows, are_at_the_end, evident) in [
            (blanks, false, Some(self.has_empty_lists.into())),
            (at_the_end, true, self.has_empty_lists.then_some(1)),
        ] {
            let doubt = Doubt::BlankTags {
                columns: columns.clone(),
                rows: Count(rows.len()),
                are_at_the_end,
            };
            let question =
                Question::new(doubt, [Answer::NoTags, Answer::NotLabelledYet]).evidently(evident);
            if !rows.is_empty() && remarks.settle(question)? == 0 {
                without_tags.extend(rows);
            }
        }
        Ok(without_tags)
    }

    pub fn assign(
        mut self,
        source: &LabelSource,
        labels: &mut Labels,
        remarks: &mut Remarks,
    ) -> Result<(), Refusal> {
        if self.labels.is_empty() {
            return Ok(());
        }
        for row in self.rows_without_tags(source, remarks)? {
            self.rows[row] = Row::Tags(Vec::new());
        }
        let all = self.first_label..self.first_label + self.labels.len();
        let mut label_of = vec![None; self.spellings.len()];
        self.labels
            .iter()
            .zip(all.clone())
            .for_each(|(&place, label)| label_of[place] = Some(label));
        let verdicts = source
            .columns(Role::Applies)
            .next()
            .map(|column| marks_of(source, column))
            .transpose()?;
        for (row, tags) in self.rows.iter().enumerate() {
            let Row::Tags(places) = tags else { continue };
            let applies = match verdicts.as_ref().map(|marks| marks[row]) {
                None => {
                    all.clone().for_each(|label| labels.set(row, label, false));
                    true
                }
                Some(Mark::Yes | Mark::Cross) => true,
                Some(Mark::No | Mark::MinusOne) => false,
                Some(Mark::Blank | Mark::Unknown) => continue,
            };
            for place in places {
                let (place, verdict) = *self.verdicts.get(place).unwrap_or(&(*place, Some(true)));
                let Some(label) = label_of[place] else { continue };
                match verdict {
                    Some(verdict) => labels.set(row, label, applies && verdict),
                    None => labels.known[row].assign(label, labels.relevant[row].contains(label)),
                }
            }
        }
        Ok(())
    }
}
