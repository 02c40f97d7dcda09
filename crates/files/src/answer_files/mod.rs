//! Many whole answers for each item, from people or from a model, beside the true labels.

mod gathering;

use multilabel_core::LabelSet;

use self::gathering::{Item, Names, gather};
use crate::cells::names::{is_named_for_identifiers, is_named_for_text, is_row_number};
use crate::cells::tags::{Notation, Tagging};
use crate::choices::{Choices, ScoreRole};
use crate::formats::unpack::unpack;
use crate::grid::uses::{Handling, Use};
use crate::grid::{Field, Grid, rewriting};
use crate::limits::MAX_SCORE_FILE_BYTES;
use crate::open::SingleFile;
use crate::reading::Reading;
use crate::remarks::{
    Count, Limit, Notice, Question, Refusal, Remarks, ScoreProblem, at_line, excerpt, in_file,
    listed, quoted,
};
use crate::rows::{FIRST_ROWS, ItemPreview};
use crate::score_files::answer_places::AnswerPlaces;
use crate::score_files::{Key, Numbers};
use crate::score_set::{Given, row_pairing, sides};

/// A standard error needs two, and means little with fewer than this.
const FEWEST_ITEMS: usize = 5;
/// So many tags show whether two files without identifiers are in the same order.
const TAGS_COMPARED: usize = 8;

/// Places among the [names](AnswerSet::names).
pub type TagList = Vec<u16>;

/// One item that has an answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answered {
    /// It is empty if the file has none.
    pub identifier: String,
    /// Likewise.
    pub text: String,
    /// In the order of the file.
    pub answers: Vec<TagList>,
    /// Its true labels, and those of the labels that are known.
    pub truth: Option<[LabelSet; 2]>,
}

/// What [`ScoreSet::read`](crate::ScoreSet::read) refuses as [`ScoreProblem::ManyAnswers`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnswerSet {
    /// The tags of the answers and of the true labels.
    pub names: Vec<String>,
    /// In the order of the file.
    pub items: Vec<Answered>,
    /// How the files were read.
    pub notices: Vec<Notice>,
    /// Those that the evidence or the reader has answered.
    pub questions: Vec<Question>,
}

/// A file of any tabular format, as text.
pub(crate) fn table_in(
    (name, fetch): Given,
    remarks: &mut Remarks,
) -> Result<Option<Grid>, Refusal> {
    let bytes = fetch();
    let room = &mut MAX_SCORE_FILE_BYTES
        .checked_sub(bytes.len())
        .ok_or(in_file(name, Limit::ScoreFileBytes))?;
    let handling = Handling { used_for: Some(Use::Predict), ..remarks.told().handling(1) };
    let content =
        unpack(bytes.into(), &handling, room).map_err(|problem| in_file(name, problem))?;
    let SingleFile::Table(grid) = SingleFile::read(name, content, &handling, remarks.answers())?.0
    else {
        return Ok(None);
    };
    remarks.adopt_all(&grid.questions)?;
    Ok(Some(grid))
}

fn cells_at(grid: &Grid, field: &Field, items: &[Item]) -> Vec<String> {
    let cells: Vec<&str> = grid.cells(field).collect();
    items.iter().map(|item| cells[item.row].into()).collect()
}

impl AnswerSet {
    /// `truths` is as for scores. Without it, a column whose name says so may hold the true labels.
    pub fn read(truths: &[Given], file: Given, choices: &Choices) -> Result<Self, Refusal> {
        Self::read_by(truths, file, &Reading { files: Vec::new(), choices: choices.clone() })
    }

    /// The first items, each with its first answers.
    pub fn first_items(&self) -> Vec<ItemPreview> {
        let name = |tag: usize| self.names[tag].clone();
        let listed = |tags: &TagList| {
            tags.iter().map(|&tag| name(tag.into())).collect::<Vec<_>>().join(" + ")
        };
        let item = |Answered { identifier, text, answers, truth }: &Answered| ItemPreview {
            title: [identifier, text]
                .into_iter()
                .find(|title| !title.is_empty())
                .map(|title| excerpt(title)),
            labels: truth.as_ref().map(|[relevant, _]| relevant.relevant().map(name).collect()),
            output: answers
                .iter()
                .take(3)
                .map(|tags| if tags.is_empty() { "–".into() } else { listed(tags) })
                .collect(),
        };
        self.items.iter().take(FIRST_ROWS).map(item).collect()
    }

    /// As [`AnswerSet::read`], with all that can be said of the files.
    pub fn read_by(truths: &[Given], file: Given, reading: &Reading) -> Result<Self, Refusal> {
        let (remarks, mut names) = (&mut Remarks::by(reading), Names::default());
        let no_answers = || in_file(file.0, ScoreProblem::NoAnswers);
        let mut grid = table_in(file, remarks)?.ok_or_else(no_answers)?;
        let roles = reading.choices.score_roles_in(&grid);
        let places =
            AnswerPlaces::told_or_proposed(&grid, roles.as_deref()).ok_or_else(no_answers)?;
        let told_item =
            roles.and_then(|roles| roles.iter().position(|role| *role == ScoreRole::Item));
        rewriting::apply(&mut grid);
        let items = gather(&grid, &places, &mut names, remarks)?;
        names.take_commonest_spellings();
        let (beside, counts) = (places.truth(&grid).filter(|_| truths.is_empty()), || {
            items.iter().map(|item| item.answers.len()).filter(|&count| count > 0)
        });
        remarks.tell(Notice::Answers {
            columns: listed(places.columns().iter().map(|&place| &grid.fields[place].name)),
            counts: [counts().min(), counts().max()].map(Option::unwrap_or_default),
            truth: beside.map(|field| quoted(&field.name)),
        });

        let is_key = |field: &&Field| match places {
            AnswerPlaces::Lines { item, .. } => {
                std::ptr::eq(*field, &grid.fields[item]) || is_named_for_text(&field.name)
            }
            _ => {
                told_item.map_or(is_named_for_identifiers(&field.name), |item| {
                    std::ptr::eq(*field, &grid.fields[item])
                }) || is_named_for_text(&field.name)
                    || is_row_number(&field.name)
            }
        };
        let keys = Key::candidates(grid.fields.iter().filter(is_key), |field| &field.name);
        let keys: Vec<Key> = keys
            .map(|field| Key { name: field.name.clone(), cells: cells_at(&grid, field, &items) })
            .collect();
        let [identifiers, texts] = [false, true].map(|is_text| {
            let key = keys.iter().find(|key| is_named_for_text(&key.name) == is_text);
            key.map_or(Vec::new(), |key| key.cells.clone())
                .into_iter()
                .chain(std::iter::repeat(String::new()))
        });
        let truth = match truths {
            [] => truth_beside(&grid, beside, &items, &mut names)?,
            _ => {
                let numbers = shares(&grid, &items, keys);
                drop(grid);
                truth_in(truths, &numbers, &mut names, remarks)?
            }
        };

        let all = items.len();
        let answered = items.into_iter().zip(truth).zip(identifiers.zip(texts));
        let items: Vec<Answered> = answered
            .map(|((Item { answers, .. }, truth), (identifier, text))| Answered {
                identifier,
                text,
                answers,
                truth,
            })
            .filter(|item| !item.answers.is_empty())
            .collect();
        remarks.tell_all((items.len() < all).then(|| Notice::NoAnswer(Count(all - items.len()))));
        let found = items.iter().filter(|item| item.truth.is_some()).count();
        if items.is_empty() || names.spellings.is_empty() {
            return Err(no_answers().into());
        } else if found < FEWEST_ITEMS && (found > 0 || !truths.is_empty()) {
            return Err(
                in_file(file.0, ScoreProblem::TooFewRows { needed: FEWEST_ITEMS, found }).into()
            );
        }
        Ok(Self {
            names: names.spellings,
            items,
            notices: remarks.notices().into(),
            questions: remarks.questions().into(),
        })
    }
}

type Truths = Vec<Option<[LabelSet; 2]>>;

fn set_of(tags: impl IntoIterator<Item = u16>, count: usize) -> LabelSet {
    let mut set = LabelSet::none(count);
    tags.into_iter().for_each(|tag| set.assign(tag.into(), true));
    set
}

fn truth_beside(
    grid: &Grid,
    field: Option<&Field>,
    items: &[Item],
    names: &mut Names,
) -> Result<Truths, Refusal> {
    let Some(field) = field else {
        return Ok(vec![None; items.len()]);
    };
    let (notation, mut lists) = (Notation::of(field.cells.filled()), Vec::new());
    for (cell, item) in cells_at(grid, field, items).iter().zip(items) {
        let tags = match notation.read(cell) {
            Tagging::Tags(tags) => Some(tags),
            Tagging::Blank if !notation.is_bracketed => Some(Vec::new()),
            _ => None,
        };
        let list = tags.map(|tags| names.list(tags, &field.name)).transpose();
        lists.push(
            list.map_err(|problem| at_line(&grid.name, grid.lines[item.row] as usize, problem))?,
        );
    }
    let count = names.spellings.len();
    Ok(lists
        .into_iter()
        .map(|list| Some([set_of(list?, count), LabelSet::from_fn(count, |_| true)]))
        .collect())
}

/// The first few tags' shares of each item's answers, which stand in for scores while the rows are paired.
fn shares(grid: &Grid, items: &[Item], keys: Vec<Key>) -> Numbers {
    let share = |Item { answers, .. }: &Item, tag: usize| {
        answers.iter().filter(|answer| answer.contains(&(tag as u16))).count() as f64
            / answers.len().max(1) as f64
    };
    Numbers {
        file: grid.name.clone(),
        width: TAGS_COMPARED,
        values: items
            .iter()
            .flat_map(|item| (0..TAGS_COMPARED).map(move |tag| share(item, tag)))
            .collect(),
        lines: items.iter().map(|item| grid.lines[item.row]).collect(),
        keys,
        ..Numbers::default()
    }
}

fn truth_in(
    files: &[Given],
    numbers: &Numbers,
    names: &mut Names,
    remarks: &mut Remarks,
) -> Result<Truths, Refusal> {
    let truth = sides::true_labels(files, numbers.row_count(), remarks)?;
    let (answered, rows) = (names.spellings.clone(), row_pairing::pair(numbers, &truth, remarks)?);
    let places: Vec<Option<usize>> =
        truth.names.iter().map(|name| Some(names.number(name).into())).collect();
    places
        .iter()
        .flatten()
        .zip(&truth.names)
        .for_each(|(&tag, name)| names.spellings[tag].clone_from(name));
    let invented: Vec<usize> =
        (0..answered.len()).filter(|&tag| !places.contains(&Some(tag))).collect();
    if invented.len() == answered.len() {
        let problem = ScoreProblem::NoSharedLabel {
            own: listed(&answered),
            truth: truth.file.clone(),
            theirs: listed(&truth.names),
        };
        return Err(in_file(&numbers.file, problem).into());
    }
    remarks.tell_all(
        (!invented.is_empty())
            .then(|| Notice::InventedTags(listed(invented.iter().map(|&tag| &answered[tag])))),
    );
    Ok(rows.into_iter().map(|row| truth.set_in(row?, &places, names.spellings.len())).collect())
}
