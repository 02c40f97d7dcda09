//! From a table's cells to the answers of each item.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::TagList;
use crate::cells::marks::Mark;
use crate::cells::status_words::is_not_given;
use crate::cells::tags::{Notation, Tagging};
use crate::cells::values::{gist, is_missing};
use crate::grid::{Field, Grid};
use crate::labels::tag_columns::stands_for_no_tag;
use crate::limits::MAX_LABELS;
use crate::remarks::{
    Answer, Doubt, Heading, Limit, Problem, Question, Refusal, Remarks, ScoreProblem, at_line,
    excerpt, quoted,
};
use crate::score_files::answer_places::{AnswerPlaces, TagPlace, texts_in};

/// Tags are one if their [`gist`]s are.
#[derive(Default)]
pub(super) struct Names {
    pub spellings: Vec<String>,
    by_gist: HashMap<String, u16>,
    /// Spares most tags the work of finding their gist, and counts them. None is a word for no tag.
    by_spelling: IndexMap<String, (Option<u16>, usize)>,
}

impl Names {
    pub fn number(&mut self, tag: &str) -> u16 {
        *self.by_gist.entry(gist(tag)).or_insert_with(|| {
            self.spellings.push(tag.into());
            (self.spellings.len() - 1) as u16
        })
    }

    pub fn take_commonest_spellings(&mut self) {
        let mut highest = vec![0; self.spellings.len()];
        for (spelling, &(number, count)) in &self.by_spelling {
            if let Some(tag) = number.map(usize::from).filter(|&tag| count > highest[tag]) {
                (highest[tag], self.spellings[tag]) = (count, spelling.clone());
            }
        }
    }

    pub fn list(&mut self, tags: Vec<String>, column: &str) -> Result<TagList, Problem> {
        let mut list = Vec::with_capacity(tags.len());
        for tag in tags {
            let place = self.by_spelling.get_index_of(&tag).unwrap_or_else(|| {
                let number = (!stands_for_no_tag(&tag)).then(|| self.number(&tag));
                self.by_spelling.insert_full(tag, (number, 0)).0
            });
            let (number, count) = &mut self.by_spelling[place];
            *count += 1;
            if self.spellings.len() > MAX_LABELS {
                return Err(Limit::Tags(Heading(excerpt(column))).into());
            }
            list.extend(*number);
        }
        Ok(list)
    }
}

pub(super) struct Item {
    /// Its first row in the table.
    pub row: usize,
    pub answers: Vec<TagList>,
}

/// Some answers, each as its tags.
type Found = Result<Vec<Vec<String>>, Problem>;

/// The answers in one cell. `blank` is what an empty one holds.
fn answers_in(cell: &str, notation: &Notation, blank: &[Vec<String>]) -> Found {
    match notation.read(cell) {
        Tagging::Tags(tags) => Ok(vec![tags]),
        Tagging::Answers(answers) => Ok(answers),
        Tagging::Blank => Ok(blank.into()),
        Tagging::Unknown => Ok(Vec::new()),
        Tagging::Unreadable => Err(ScoreProblem::NotAnAnswer(quoted(cell)).into()),
    }
}

/// Whether each line is an answer that was never given, as labelling tools mark those.
fn withdrawn_lines(grid: &Grid) -> Vec<bool> {
    let mut withdrawn = vec![false; grid.row_count()];
    for field in &grid.fields {
        let says_so: fn(&str) -> bool = match &*field.name.to_lowercase() {
            "annotation_id" => is_missing,
            "was_cancelled" => |cell| Mark::of(cell) == Some(Mark::Yes),
            "answer" => |cell| ["ignore", "reject"].contains(&cell),
            name if name.ends_with("status") => is_not_given,
            _ => continue,
        };
        grid.cells(field).zip(&mut withdrawn).for_each(|(cell, is_out)| *is_out |= says_so(cell));
    }
    withdrawn
}

/// Empty cells are no answers if they only end rows, or if there is a word for no tags. They are answers of no tags if
/// they are scattered over columns that are all about as full.
fn are_blanks_no_tags(
    grid: &Grid,
    places: &[usize],
    remarks: &mut Remarks,
) -> Result<bool, Refusal> {
    let columns: Vec<_> = places.iter().map(|&place| grid.cells(&grid.fields[place])).collect();
    let counts: Vec<usize> =
        columns.iter().map(|cells| cells.clone().filter(|cell| cell.is_empty()).count()).collect();
    let (fewest, most) = (
        counts.iter().min().map_or(0, |&count| count),
        counts.iter().max().map_or(0, |&count| count),
    );
    if most == 0 {
        return Ok(false);
    }
    let has_gaps = columns.windows(2).any(|pair| {
        pair[0].clone().zip(pair[1].clone()).any(|(cell, next)| cell.is_empty() && !next.is_empty())
    });
    let has_word = columns.iter().any(|cells| cells.clone().take(2000).any(stands_for_no_tag));
    let are_even = 4 * most < grid.row_count() && 8 * (most - fewest) < grid.row_count();
    let evident = if !has_gaps || has_word { Some(1) } else { are_even.then_some(0) };
    Ok(remarks.settle(
        Question::new(Doubt::BlankAnswers, [Answer::NoTags, Answer::NoAnswer]).evidently(evident),
    )? == 0)
}

pub(super) fn gather(
    grid: &Grid,
    found: &AnswerPlaces,
    names: &mut Names,
    remarks: &mut Remarks,
) -> Result<Vec<Item>, Refusal> {
    let mut rows: Vec<Item> =
        (0..grid.row_count()).map(|row| Item { row, answers: Vec::new() }).collect();
    let mut add = |field: &Field, read: &dyn Fn(&str) -> Found| {
        grid.cells(field).zip(&mut rows).try_for_each(|(cell, Item { row, answers })| {
            let lists = read(cell).and_then(|found| {
                found.into_iter().map(|tags| names.list(tags, &field.name)).collect()
            });
            lists
                .map(|lists: Vec<TagList>| answers.extend(lists))
                .map_err(|problem| at_line(&grid.name, grid.lines[*row] as usize, problem))
        })
    };
    let no_tags = [Vec::new()];
    match found {
        AnswerPlaces::Lists(place) | AnswerPlaces::Lines { tags: TagPlace::Named(place), .. } => {
            let field = &grid.fields[*place];
            let notation = Notation::of(field.cells.filled());
            let blank = &no_tags[..usize::from(matches!(found, AnswerPlaces::Lines { .. }))];
            add(field, &|cell| answers_in(cell, &notation, blank))?;
        }
        AnswerPlaces::Texts(place) => {
            let field = &grid.fields[*place];
            let notation = Notation::of(field.cells.filled().filter_map(texts_in).flatten());
            add(field, &|cell| {
                let texts = texts_in(cell)
                    .filter(|_| !is_missing(cell))
                    .or(is_missing(cell).then(Vec::new));
                let texts = texts.ok_or_else(|| ScoreProblem::NotAnAnswer(quoted(cell)))?;
                Ok(texts
                    .iter()
                    .map(|text| answers_in(text, &notation, &no_tags))
                    .collect::<Result<Vec<_>, _>>()?
                    .concat())
            })?;
        }
        AnswerPlaces::Columns(places) => {
            let fields = || places.iter().map(|&place| &grid.fields[place]);
            let notation = Notation::of(fields().flat_map(|field| field.cells.filled()));
            let are_no_tags = !notation.is_bracketed && are_blanks_no_tags(grid, places, remarks)?;
            fields().try_for_each(|field| {
                add(field, &|cell| {
                    answers_in(cell, &notation, &no_tags[..usize::from(are_no_tags)])
                })
            })?;
        }
        AnswerPlaces::Lines { tags: TagPlace::Ticked(places), .. } => {
            rows.iter_mut().for_each(|item| item.answers.push(Vec::new()));
            for field in places.iter().map(|&place| &grid.fields[place]) {
                let tag = names
                    .list(vec![field.name.clone()], &field.name)
                    .map_err(|problem| at_line(&grid.name, 1, problem))?;
                let ticked = grid
                    .cells(field)
                    .zip(&mut rows)
                    .filter(|(cell, _)| Mark::of(cell) == Some(Mark::Yes));
                ticked.for_each(|(_, item)| item.answers[0].extend(&tag));
            }
        }
    }
    Ok(match *found {
        AnswerPlaces::Lines { item, person, .. } => by_item(grid, rows, item, person),
        _ => rows,
    })
}

/// Lines of one item and one person are one answer.
fn by_item(grid: &Grid, lines: Vec<Item>, item: usize, person: Option<usize>) -> Vec<Item> {
    let (mut items, mut places, mut answers_by_person) =
        (Vec::new(), HashMap::new(), HashMap::new());
    let people = person
        .into_iter()
        .flat_map(|person| grid.cells(&grid.fields[person]))
        .chain(std::iter::repeat(""));
    let about = grid.cells(&grid.fields[item]).zip(people).zip(withdrawn_lines(grid));
    for (Item { row, answers }, ((name, person), is_withdrawn)) in lines.into_iter().zip(about) {
        let place =
            if name.is_empty() { items.len() } else { *places.entry(name).or_insert(items.len()) };
        items.extend((place == items.len()).then(|| Item { row, answers: Vec::new() }));
        let known = &mut items[place].answers;
        for answer in answers.into_iter().filter(|_| !is_withdrawn) {
            let slot = if person.is_empty() {
                known.len()
            } else {
                *answers_by_person.entry((place, person)).or_insert(known.len())
            };
            known.resize(known.len().max(slot + 1), Vec::new());
            known[slot].extend(answer);
        }
    }
    items
}
