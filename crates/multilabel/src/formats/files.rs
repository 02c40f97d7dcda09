//! From bytes to a sheet: what each file is, and in which order they are read.

use tiny_sort::stable::sort_by_key;

use super::column::Column;
use super::grid::Grid;
use super::limits::{MAX_FILE_BYTES, TOO_MANY_BYTES};
use super::remarks::{Answers, Question};
use super::sheet::{OpenFile, Part, Sheet};
use super::spread::spread;
use super::text::{Text, in_file};
use super::unpack::{Content, unpack, unzipped};
use super::uses::{self, Use};
use super::values::folded;
use super::{
    arff, delimited, fasttext, guess, join, json, libsvm, mulan, totals, typing, workbook,
};
use crate::Error;

const ONLY_NAMES: &str = "an XML file only names the labels of an ARFF file";

/// A file as it was saved.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    /// It appears in messages, and tells training from test data.
    pub name: &'a str,
    /// Text in any usual encoding or a workbook, perhaps packed with gzip.
    pub bytes: &'a [u8],
}

/// What the reader has said of a file. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Handling {
    /// What it is for.
    pub used_for: Option<Use>,
    /// The name of the sheet to read, if it is a workbook.
    pub worksheet: Option<String>,
}

impl From<Use> for Handling {
    fn from(used_for: Use) -> Self {
        Self { used_for: Some(used_for), worksheet: None }
    }
}

enum Body<'a> {
    Grid(Grid),
    Arff(Text<'a>),
    Libsvm(Text<'a>),
    LabelNames(Vec<String>),
}

struct Source<'a> {
    /// Its place among the files.
    index: usize,
    told: Option<Use>,
    body: Body<'a>,
}

/// The other files, which can tell how to read one that has nothing but text.
#[derive(Clone, Copy)]
struct Company<'a> {
    is_alone: bool,
    earlier: &'a [Source<'a>],
}

impl Company<'_> {
    fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.earlier.iter().filter_map(|source| {
            if let Body::Grid(grid) = &source.body { Some(grid) } else { None }
        })
    }

    /// Whether the first line is just the name of an earlier file's column.
    fn has_column_named_atop(&self, text: &Text) -> bool {
        let first = folded(
            text.content.trim_start().lines().next().unwrap_or_default().trim().trim_matches('"'),
        );
        self.grids().flat_map(|grid| &grid.fields).any(|field| folded(&field.name) == first)
    }
}

impl Sheet {
    /// Reads files whose uses are all guessed.
    pub fn read(files: &[File]) -> Result<Self, Error> {
        Self::read_as(files, &[], &Answers::new())
    }

    /// `handlings` are those of the first files. `answers` are those that the corpus will be given.
    pub fn read_as(
        files: &[File],
        handlings: &[Handling],
        answers: &Answers,
    ) -> Result<Self, Error> {
        let packed = files.iter().map(|file| file.bytes.len()).fold(0, usize::saturating_add);
        let mut room =
            MAX_FILE_BYTES.checked_sub(packed).ok_or(Error::Data(TOO_MANY_BYTES.into()))?;
        let (mut open, mut sources, mut label_names) = (Vec::new(), Vec::new(), None);
        for (index, file) in files.iter().enumerate() {
            let handling = handlings.get(index).cloned().unwrap_or_default();
            let mut about = OpenFile {
                name: file.name.into(),
                used_for: Use::Labels,
                rows: 0,
                worksheets: None,
            };
            let company = Company { is_alone: files.len() == 1, earlier: &sources };
            let content =
                unzipped(file.bytes.into(), &mut room).and_then(|bytes| unpack(bytes, &mut room));
            let content = content.map_err(|problem| in_file(file.name, problem))?;
            let mut body = body(file.name, content, &handling, answers, company, &mut about)?;
            if let Body::Grid(grid) = &mut body {
                open_cells(grid)?;
                about.rows = grid.row_count();
            }
            match body {
                Body::LabelNames(_) if label_names.is_some() => {
                    return Err(in_file(file.name, "only one XML file can name the labels"));
                }
                Body::LabelNames(names) => {
                    (about.used_for, about.rows) = (Use::LabelNames, names.len());
                    label_names = Some((file.name, names));
                }
                body => sources.push(Source {
                    index,
                    told: handling.used_for.filter(|&told| told != Use::LabelNames),
                    body,
                }),
            }
            open.push(about);
        }
        join_labels(&mut sources)?;
        sort_by_key(&mut sources, |source| source.rank(files[source.index].name));
        let order: Vec<(usize, Option<Use>)> =
            sources.iter().map(|source| (source.index, source.told)).collect();

        let mut sheet = assemble(sources, files, answers, label_names.is_none())?;
        sheet.check_rows()?;
        if let Some((file, names)) = label_names {
            sheet.declare_labels(&names).map_err(|problem| in_file(file, problem))?;
        }
        sheet.questions = sheet.questions.drain(..).map(|asked| asked.answered(answers)).collect();
        guess::roles(&mut sheet);
        sheet.settle_uses(&order.iter().map(|&(_, told)| told).collect::<Vec<_>>(), answers);
        for (part, &(index, _)) in sheet.parts.iter().zip(&order) {
            open[index].used_for = part.used_for;
            open[index].rows =
                if open[index].rows == 0 { part.rows.len() } else { open[index].rows };
        }
        (sheet.files, sheet.unpacked_bytes) = (open, MAX_FILE_BYTES - room);
        Ok(sheet)
    }

    fn check_rows(&self) -> Result<(), Error> {
        let empty = self.parts.iter().find(|part| part.rows.is_empty());
        empty.map_or(Ok(()), |part| Err(in_file(&part.name, Error::Empty("rows"))))
    }

    /// Once the labels are known: a file without any is to be predicted, and the first of the others is trained on.
    fn settle_uses(&mut self, told: &[Option<Use>], answers: &Answers) {
        let labels: Vec<_> =
            self.columns.iter().filter(|column| column.role.gives_labels()).collect();
        let mut labelled = Vec::new();
        for (place, (part, told)) in self.parts.iter_mut().zip(told).enumerate() {
            let has_labels = || {
                let is_filled =
                    |column: &&Column| part.rows.clone().any(|row| !column.get(row).is_nan());
                labels.is_empty() || labels.iter().any(is_filled)
            };
            match told {
                Some(_) => part.is_use_told = true,
                None if has_labels() => labelled.push(place),
                None => part.used_for = Use::Predict,
            }
        }
        if !told.contains(&Some(Use::Training)) && !labelled.is_empty() {
            let training = self.training_file(&labelled, answers);
            self.parts[training].used_for = Use::Training;
        }
    }

    /// Of parts that are in the order of [`uses::rank`]. Their names tell, or else one is clearly the largest.
    fn training_file(&mut self, labelled: &[usize], answers: &Answers) -> usize {
        let parts: Vec<&Part> = labelled.iter().map(|&part| &self.parts[part]).collect();
        match parts[..] {
            [first, second, ..]
                if !uses::says_training(&first.name) && !uses::says_test(&second.name) =>
            {
                let is_largest = 10 * second.rows.len() < 9 * first.rows.len();
                let text = "Several files have labels. Which one should the methods learn from? They are tested on the rest.";
                let question =
                    Question::new("the training file", text, parts.iter().map(|part| &part.name))
                        .evidently(is_largest.then_some(0))
                        .answered(answers);
                let taken = question.taken.unwrap_or(0);
                self.questions.push(question);
                labelled[taken]
            }
            _ => labelled[0],
        }
    }
}

impl Source<'_> {
    fn rank(&self, name: &str) -> impl Ord + use<> {
        let (label_columns, size) = match &self.body {
            Body::Grid(grid) => {
                // A file to predict may have two-valued features, but it has fewer such columns.
                let labels =
                    grid.fields.iter().filter(|field| uses::could_hold_labels(field)).count();
                (labels, grid.fields.iter().map(|field| field.cells.bytes()).sum())
            }
            Body::Arff(text) | Body::Libsvm(text) => (0, text.content.len()),
            Body::LabelNames(_) => (0, 0),
        };
        uses::rank(name, self.told, label_columns, size)
    }
}

fn body<'a>(
    name: &'a str,
    content: Content,
    handling: &Handling,
    answers: &Answers,
    company: Company,
    about: &mut OpenFile,
) -> Result<Body<'a>, Error> {
    let mut grid = match content {
        Content::Workbook(bytes) => {
            let book = workbook::read(name, &bytes, handling, answers)?;
            about.worksheets = Some((book.names, book.chosen));
            book.grid
        }
        Content::Text(content) => {
            let text = Text { name, content };
            if mulan::fits(&text) {
                let names =
                    mulan::read_labels(&text.content).map_err(|error| in_file(name, error))?;
                return Ok(Body::LabelNames(names));
            } else if arff::fits(text.first_lines()) {
                return Ok(Body::Arff(text));
            } else if json::fits(&text.content) {
                Grid { is_json: true, ..json::read(&text)? }
            } else if fasttext::fits(text.first_lines()) {
                fasttext::read(&text)?
            } else if libsvm::fits(text.first_lines()) {
                return Ok(Body::Libsvm(text));
            } else if company.grids().any(|grid| grid.is_of_lines)
                && !delimited::names_text_column(&text)
            {
                fasttext::read(&text)?
            } else {
                delimited::read(&text, company.is_alone, company.has_column_named_atop(&text))?
            }
        }
    };
    totals::remove(&mut grid, answers);
    Ok(Body::Grid(grid))
}

fn open_cells(grid: &mut Grid) -> Result<(), Error> {
    super::verdicts::apply(grid)?;
    super::statuses::keep_given_responses(grid);
    spread(grid, grid.is_json)
}

/// One file, with its cells still as they were written if it is a table.
pub(super) enum Lone {
    Table(Grid),
    Sheet(Sheet),
}

impl Lone {
    pub fn read(
        name: &str,
        content: Content,
        handling: &Handling,
        answers: &Answers,
    ) -> Result<(Self, OpenFile), Error> {
        let mut about =
            OpenFile { name: name.into(), used_for: Use::Training, rows: 0, worksheets: None };
        let company = Company { is_alone: false, earlier: &[] };
        let file = match body(name, content, handling, answers, company, &mut about)? {
            Body::Grid(grid) => Self::Table(grid),
            Body::Arff(text) => Self::Sheet(arff::read(&[(text, Use::Training)], true)?),
            Body::Libsvm(text) => Self::Sheet(libsvm::read(&[(text, Use::Training)])?),
            Body::LabelNames(_) => return Err(in_file(name, ONLY_NAMES)),
        };
        Ok((file, about))
    }

    pub fn into_sheet(self) -> Result<Sheet, Error> {
        let mut sheet = match self {
            Self::Sheet(sheet) => sheet,
            Self::Table(mut grid) => {
                open_cells(&mut grid)?;
                // Its numbers are no features, so no answer bears on them.
                typing::read(vec![(grid, Use::Training)], &Answers::new())?
            }
        };
        sheet.check_rows()?;
        guess::roles(&mut sheet);
        Ok(sheet)
    }
}

/// Takes the files of labels out of `sources`, and gives their columns to the others.
fn join_labels(sources: &mut Vec<Source>) -> Result<(), Error> {
    let may_lack_labels =
        |source: &Source| !matches!(source.told, Some(Use::Predict | Use::Labels));
    let holds_labels = |source: &Source| {
        match (&source.body, source.told) {
        (Body::Grid(grid), None) => sources.iter().filter(|other| may_lack_labels(other)).any(|other| {
            matches!(&other.body, Body::Grid(features) if other.index != source.index && uses::holds_labels_of(grid, features))
        }),
        (_, told) => told == Some(Use::Labels),
    }
    };
    let mut verdicts = sources.iter().map(holds_labels).collect::<Vec<_>>().into_iter();
    let as_grid = |source: Source| match source.body {
        Body::Grid(grid) => Ok(grid),
        _ => Err(Error::Data(
            "only a table can hold the labels of another file, not ARFF or LIBSVM".into(),
        )),
    };
    let label_files: Vec<Grid> = sources
        .extract_if(.., |_| verdicts.next() == Some(true))
        .map(as_grid)
        .collect::<Result<_, _>>()?;
    if label_files.is_empty() {
        return Ok(());
    }
    let mut grids: Vec<&mut Grid> = (sources.iter_mut().filter(|source| may_lack_labels(source)))
        .filter_map(
            |source| if let Body::Grid(grid) = &mut source.body { Some(grid) } else { None },
        )
        .collect();
    join::join_all(&mut grids, &label_files)
}

fn assemble(
    sources: Vec<Source>,
    files: &[File],
    answers: &Answers,
    heeds_relation: bool,
) -> Result<Sheet, Error> {
    let first = sources
        .first()
        .map(|source| files[source.index].name)
        .ok_or(Error::Data(format!("there is no data file; {ONLY_NAMES}")))?;
    let (mut grids, mut arffs, mut libsvms) = (Vec::new(), Vec::new(), Vec::new());
    for Source { index, told, body } in sources {
        let used_for = told.unwrap_or(Use::Test);
        match body {
            Body::Grid(grid) => grids.push((grid, used_for)),
            Body::Arff(text) => arffs.push((text, used_for)),
            Body::Libsvm(text) => libsvms.push((text, used_for)),
            Body::LabelNames(_) => {}
        }
        if [grids.len(), arffs.len(), libsvms.len()].iter().filter(|&&count| count > 0).count() > 1
        {
            return Err(in_file(
                files[index].name,
                format!("it is not in the same format as {first}"),
            ));
        }
    }
    if !arffs.is_empty() {
        arff::read(&arffs, heeds_relation)
    } else if !libsvms.is_empty() {
        libsvm::read(&libsvms)
    } else {
        typing::read(grids, answers)
    }
}
