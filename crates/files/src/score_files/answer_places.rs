//! Where a table keeps many answers for each item.

use std::collections::{HashMap, HashSet};

use super::{is_named_for_truth, score_words};
use crate::cells::literal::{Literal, Value};
use crate::cells::marks::Mark;
use crate::cells::names::{
    has_word, is_bookkeeping, is_named_for_annotators, is_named_for_identifiers,
    is_named_for_labels, is_named_for_people, is_named_for_predictions, is_named_for_tags,
    is_named_for_text, is_row_number,
};
use crate::cells::tags::{Notation, Tagging};
use crate::cells::values::{gist, is_number};
use crate::choices::ScoreRole;
use crate::grid::{Field, Grid};
use crate::limits::MAX_LABELS;

/// So many cells show what a column is like.
const SAMPLED: usize = 2000;
/// Words in the names of answers, and of the numbers that tell an item's answers apart.
const OF_ANSWERS: [&str; 15] = [
    "sample",
    "samples",
    "answer",
    "answers",
    "generation",
    "generations",
    "completion",
    "completions",
    "response",
    "responses",
    "output",
    "outputs",
    "run",
    "trial",
    "seed",
];

/// Columns go by their places in the table.
pub(crate) enum AnswerPlaces {
    /// Each cell of this column lists an item's answers.
    Lists(usize),
    /// The same, where each answer is one text, such as "sun, boat".
    Texts(usize),
    /// Each of these columns has one answer.
    Columns(Vec<usize>),
    /// Each line has an answer, or a part of one person's answer.
    Lines { item: usize, person: Option<usize>, tags: TagPlace },
}

pub(crate) enum TagPlace {
    Named(usize),
    /// A column of yes and no for each tag.
    Ticked(Vec<usize>),
}

/// What the first cells of a column say, read as tags.
struct TagColumn {
    place: usize,
    rows: Vec<Tagging>,
    names: HashSet<String>,
}

fn sample(field: &Field) -> impl Iterator<Item = &str> + Clone {
    field.cells.filled().take(SAMPLED)
}

fn is_fraction(text: &str) -> bool {
    is_number(text) && !text.trim_end_matches(".0").bytes().all(|byte| byte.is_ascii_digit())
}

/// The answers in a cell such as `["sun, boat", "sun"]`. Each may be in an object, beside its log-probability.
pub(crate) fn texts_in(cell: &str) -> Option<Vec<String>> {
    let Value::List(items) = Literal::parse(cell)?.value else { return None };
    let text = |item: &Literal| {
        let inner =
            ["text", "content", "completion", "output"].iter().find_map(|key| item.get(key));
        if let Value::Quoted(text) = &inner.unwrap_or(item).value {
            Some(text.trim().to_string())
        } else {
            None
        }
    };
    items.iter().filter(|item| !item.is_null()).map(text).collect()
}

/// A model's scores are not to be taken for answers.
fn has_scores(grid: &Grid) -> bool {
    let of_fractions =
        |field: &&Field| !is_bookkeeping(&field.name) && sample(field).any(is_fraction);
    let lists_fractions =
        |cell: &str| cell.split(['[', ']', '{', '}', ',', ':', ' ']).any(is_fraction);
    let is_of_scores =
        |field: &Field| !score_words(&field.name).is_empty() && sample(field).any(lists_fractions);
    grid.fields.iter().filter(of_fractions).nth(1).is_some() || grid.fields.iter().any(is_of_scores)
}

impl TagColumn {
    fn of(grid: &Grid, place: usize) -> Option<Self> {
        let field = &grid.fields[place];
        let name = &field.name;
        let is_of_tags = is_named_for_labels(name) || has_word(name, &OF_ANSWERS);
        let is_other =
            is_named_for_identifiers(name) || is_named_for_text(name) || is_row_number(name);
        if is_named_for_truth(name)
            || is_other && !is_of_tags
            || sample(field).all(is_number) && !is_named_for_labels(name)
        {
            return None;
        }
        let notation = Notation::of(sample(field));
        let rows: Vec<Tagging> =
            grid.cells(field).take(SAMPLED).map(|cell| notation.read(cell)).collect();
        let names: HashSet<String> =
            rows.iter().flat_map(Tagging::all_tags).map(|tag| gist(tag)).collect();
        let are_numbers = rows.iter().flat_map(Tagging::all_tags).any(|tag| is_fraction(tag))
            || names.iter().all(|name| Mark::of(name).is_some());
        (!are_numbers && names.len() <= MAX_LABELS && (is_of_tags || !notation.is_like_prose))
            .then_some(Self { place, rows, names })
    }

    fn has_lists(&self) -> bool {
        self.rows.iter().any(|row| row.all_tags().count() > 1)
    }

    fn shares_tags_with(&self, other: &Self) -> bool {
        2 * self.names.intersection(&other.names).count() >= self.names.len().min(other.names.len())
    }

    /// Slots draw on one list too, but never name a tag twice in a row.
    fn answers_beside(&self, other: &Self) -> bool {
        let agree = |(own, theirs): (&Tagging, &Tagging)| {
            own.all_tags().any(|tag| theirs.all_tags().any(|other| other == tag))
        };
        self.shares_tags_with(other) && self.rows.iter().zip(&other.rows).any(agree)
    }
}

impl AnswerPlaces {
    pub fn of(grid: &Grid) -> Option<Self> {
        let name = |place: usize| &grid.fields[place].name;
        let is_of_answers = |place: usize| has_word(name(place), &OF_ANSWERS);
        let has_scores = has_scores(grid);
        if has_scores && !(0..grid.fields.len()).any(is_of_answers) {
            return None;
        }
        let mut columns: Vec<TagColumn> =
            (0..grid.fields.len()).filter_map(|place| TagColumn::of(grid, place)).collect();
        columns.sort_by_key(|column| {
            (!is_of_answers(column.place), !is_named_for_labels(name(column.place)))
        });
        let in_lists = || {
            let has_several = |column: &&TagColumn| {
                column.rows.iter().any(|row| matches!(row, Tagging::Answers(_)))
            };
            Some(Self::Lists(columns.iter().find(has_several)?.place))
        };
        let in_texts = || {
            // A list of tags has none twice, and no commas in them.
            let are_answers = |texts: Vec<String>| {
                texts.iter().any(|text| text.contains([',', ';']))
                    || texts.iter().collect::<HashSet<_>>().len() < texts.len()
            };
            let fits = |&place: &usize| {
                is_of_answers(place)
                    && sample(&grid.fields[place]).filter_map(texts_in).any(are_answers)
            };
            (0..grid.fields.len()).find(fits).map(Self::Texts)
        };
        let in_lines = Self::in_lines(grid, &columns);
        // Where lines are numbered answers, a second column of tags is their truth.
        let (of_people, of_nobody) = match in_lines {
            Some(Self::Lines { person: Some(_), .. }) => (in_lines, None),
            _ => (None, in_lines),
        };
        let found = in_lists()
            .or_else(in_texts)
            .or(of_people)
            .or_else(|| Self::in_columns(grid, &columns))
            .or(of_nobody)?;
        // Samples often have their log-probabilities beside them, so their names outweigh those numbers.
        let has_lists =
            |place: usize| columns.iter().any(|column| column.place == place && column.has_lists());
        let is_named = match found {
            Self::Lines { person: Some(person), tags: TagPlace::Named(tags), .. }
                if is_of_answers(person) =>
            {
                has_lists(tags)
            }
            _ => found.columns().iter().all(|&place| is_of_answers(place)),
        };
        (is_named || !has_scores).then_some(found)
    }

    /// `told` has a role for each field.
    pub fn told_or_proposed(grid: &Grid, told: Option<&[ScoreRole]>) -> Option<Self> {
        let Some(roles) = told else { return Self::of(grid) };
        let places: Vec<usize> =
            (0..roles.len()).filter(|&place| roles[place] == ScoreRole::Answers).collect();
        let item = roles.iter().position(|role| *role == ScoreRole::Item);
        let proposed = Self::of(grid).filter(|proposed| {
            proposed.roles(grid).iter().zip(roles).all(|(own, told)| own == told)
        });
        let repeats = |&item: &usize| {
            grid.cells(&grid.fields[item]).collect::<HashSet<_>>().len() < grid.row_count()
        };
        proposed.or(match (&places[..], item.filter(repeats)) {
            ([], _) => None,
            (&[tags], Some(item)) => {
                Some(Self::Lines { item, person: None, tags: TagPlace::Named(tags) })
            }
            (&[place], None)
                if sample(&grid.fields[place]).all(|cell| texts_in(cell).is_some()) =>
            {
                Some(Self::Texts(place))
            }
            (&[place], None) => Some(Self::Lists(place)),
            _ => Some(Self::Columns(places)),
        })
    }

    /// One for each field.
    pub fn roles(&self, grid: &Grid) -> Vec<ScoreRole> {
        let item = match *self {
            Self::Lines { item, .. } => Some(item),
            _ => grid.fields.iter().position(|field| is_named_for_identifiers(&field.name)),
        };
        let role = |place: usize| match () {
            () if self.columns().contains(&place) => ScoreRole::Answers,
            () if Some(place) == item => ScoreRole::Item,
            () => ScoreRole::Other,
        };
        (0..grid.fields.len()).map(role).collect()
    }

    /// Those that hold the tags.
    pub fn columns(&self) -> &[usize] {
        match self {
            Self::Lists(place)
            | Self::Texts(place)
            | Self::Lines { tags: TagPlace::Named(place), .. } => std::slice::from_ref(place),
            Self::Columns(places) | Self::Lines { tags: TagPlace::Ticked(places), .. } => places,
        }
    }

    /// A column that is named as the truth, or else one that is named as labels beside answers that are not.
    pub fn truth<'a>(&self, grid: &'a Grid) -> Option<&'a Field> {
        let others = || {
            grid.fields
                .iter()
                .enumerate()
                .filter(|(place, _)| !self.columns().contains(place))
                .map(|(_, field)| field)
        };
        let is_plain = |field: &Field| {
            ["labels", "label", "tags", "target", "targets"].contains(&&*field.name.to_lowercase())
        };
        let are_a_models = self.columns().iter().all(|&place| {
            let name = &grid.fields[place].name;
            has_word(name, &OF_ANSWERS) || is_named_for_predictions(name)
        });
        others()
            .find(|field| is_named_for_truth(&field.name))
            .or_else(|| others().find(|field| are_a_models && is_plain(field)))
    }

    /// Numbered columns are answers to the exclusion of all others, such as one of greedy decoding.
    fn in_columns(grid: &Grid, columns: &[TagColumn]) -> Option<Self> {
        let name = |column: &TagColumn| &grid.fields[column.place].name;
        let are_numbered = |[one, other]: [&TagColumn; 2]| {
            name(one).trim_end_matches(char::is_numeric)
                == name(other).trim_end_matches(char::is_numeric)
        };
        // Tags beside predicted tags are not two answers.
        let are_alike = |pair: [&TagColumn; 2]| {
            let [one, other] =
                pair.map(|column| (score_words(name(column)), is_named_for_tags(name(column))));
            one == other && pair[0].shares_tags_with(pair[1])
        };
        let agreeing = |fits: &dyn Fn([&TagColumn; 2]) -> bool| {
            let mut pairs = columns
                .iter()
                .enumerate()
                .flat_map(|(place, one)| columns[..place].iter().map(move |other| [one, other]));
            let pair = pairs.find(|&pair| fits(pair) && pair[0].answers_beside(pair[1]))?;
            // Somebody with few answers may never happen to agree with those two.
            let all = columns.iter().filter(|other| pair.iter().any(|one| fits([one, other])));
            let mut places: Vec<usize> = all.map(|column| column.place).collect();
            places.sort_unstable();
            Some(Self::Columns(places))
        };
        agreeing(&are_numbered).or_else(|| agreeing(&are_alike))
    }

    fn in_lines(grid: &Grid, columns: &[TagColumn]) -> Option<Self> {
        let (places, name) = (0..grid.fields.len(), |place: usize| &grid.fields[place].name);
        let named = |fits: &dyn Fn(&str) -> bool| places.clone().find(|&place| fits(name(place)));
        let counts_answers = |&place: &usize| {
            has_word(name(place), &OF_ANSWERS) && sample(&grid.fields[place]).all(is_number)
        };
        let person = named(&is_named_for_annotators)
            .or_else(|| named(&is_named_for_people))
            .or_else(|| places.clone().find(counts_answers));
        let repeats = |&place: &usize| {
            let mut seen = HashSet::new();
            Some(place) != person
                && grid.fields[place].cells.filled().any(|cell| !seen.insert(cell))
        };
        let naming = |fits: fn(&str) -> bool| {
            places.clone().filter(|&place| fits(name(place))).find(repeats)
        };
        let item = naming(|name| is_named_for_identifiers(name) && !is_bookkeeping(name))
            .or_else(|| naming(is_named_for_text))?;

        let is_free = |place: usize| place != item && Some(place) != person;
        let is_ticked = |&place: &usize| {
            is_free(place)
                && !is_bookkeeping(name(place))
                && sample(&grid.fields[place])
                    .all(|cell| matches!(Mark::of(cell), Some(Mark::Yes | Mark::No)))
        };
        let ticked: Vec<usize> = places
            .clone()
            .filter(is_ticked)
            .filter(|&place| grid.fields[place].cells.bytes() > grid.row_count())
            .collect();
        let holds_tags = |column: &&TagColumn| {
            let is_named = is_named_for_labels(name(column.place))
                || has_word(name(column.place), &OF_ANSWERS);
            is_free(column.place) && (is_named || column.has_lists())
        };
        // An item's true labels are the same on all its lines.
        let is_constant = |column: &&TagColumn| {
            let mut firsts = HashMap::new();
            grid.cells(&grid.fields[item])
                .zip(&column.rows)
                .all(|(item, tags)| *firsts.entry(item).or_insert(tags) == tags)
        };
        // One column of tags beside one of yes and no is a line for each item and tag.
        let tags = match (columns.iter().filter(holds_tags).min_by_key(is_constant), ticked.len()) {
            (_, 2..) if person.is_some() => TagPlace::Ticked(ticked),
            (Some(column), 0) => TagPlace::Named(column.place),
            _ => return None,
        };
        Some(Self::Lines { item, person, tags })
    }
}
