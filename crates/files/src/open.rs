//! From bytes to a sheet: what each file is, and in which order they are read.

use multilabel_core::Error;
use tiny_sort::stable::sort_by_key;

use crate::cells::names::is_named_for_text;
use crate::cells::values::{folded, gist};
use crate::formats::text::Text;
use crate::formats::unpack::{Content, unpack, unzipped};
use crate::formats::{
    arff, array_tables, delimited, fasttext, json, libsvm, mulan, numpy, workbook,
};
use crate::grid::responses::keep_given_responses;
use crate::grid::spread::spread;
use crate::grid::uses;
use crate::grid::uses::{Handling, Use};
use crate::grid::{Field, Grid, join, rewriting, totals, verdicts, word_lists};
use crate::guess;
use crate::limits::MAX_FILE_BYTES;
use crate::reading::Reading;
use crate::remarks::{Answers, Doubt, FileError, Limit, Problem, Question, in_file};
use crate::sheet::column::Column;
use crate::sheet::{OpenFile, Part, Sheet, typing};

/// A file as it was saved.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    /// It appears in messages, and tells training from test data.
    pub name: &'a str,
    /// Text in any usual encoding or a workbook, perhaps packed with gzip.
    pub bytes: &'a [u8],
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
struct OtherFiles<'a> {
    is_alone: bool,
    earlier: &'a [Source<'a>],
}

impl OtherFiles<'_> {
    fn grids(&self) -> impl Iterator<Item = &Grid> {
        self.earlier.iter().filter_map(|source| {
            if let Body::Grid(grid) = &source.body { Some(grid) } else { None }
        })
    }

    /// The name of an earlier file's one column of text, if this file has no heading in common with it, and so is a
    /// plain list of such texts.
    fn column_of_sentences(&self, text: &Text) -> Option<&str> {
        let grid = self.grids().next()?;
        let is_text = |field: &&Field| {
            let cells = || field.cells.filled().take(100);
            let is_wordy = cells().map(|cell| cell.split_whitespace().count()).sum::<usize>()
                >= 3 * cells().count().max(1);
            is_named_for_text(&field.name) || is_wordy && !uses::could_hold_labels(field)
        };
        let [column] = grid.fields.iter().filter(is_text).collect::<Vec<_>>()[..] else {
            return None;
        };
        let first = text.content.trim_start().lines().next()?;
        let is_heading = |cell: &str| {
            grid.fields.iter().any(|field| gist(&field.name) == gist(cell.trim_matches([' ', '"'])))
        };
        let is_table = if grid.lacks_header {
            grid.fields.len() > 2
        } else {
            first.split([',', ';', '\t', '|']).any(is_heading)
        };
        (!is_table).then_some(&column.name)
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
    pub fn read(files: &[File]) -> Result<Self, FileError> {
        Self::read_as(files, &[], &Answers::default())
    }

    /// The reading's [`Choices`](crate::Choices) are for the next step, which makes rows of the sheet.
    pub fn read_by(files: &[File], reading: &Reading) -> Result<Self, FileError> {
        Self::read_as(files, &reading.files, &reading.choices.answers)
    }

    /// `handlings` are those of the first files. `answers` are those that the corpus will be given.
    pub fn read_as(
        files: &[File],
        handlings: &[Handling],
        answers: &Answers,
    ) -> Result<Self, FileError> {
        let packed = files.iter().map(|file| file.bytes.len()).fold(0, usize::saturating_add);
        let mut room = MAX_FILE_BYTES.checked_sub(packed).ok_or(Limit::Bytes)?;
        let (mut open, mut sources, mut label_names) = (Vec::new(), Vec::new(), None);
        for (index, file) in files.iter().enumerate() {
            let handling = handlings.get(index).cloned().unwrap_or_default();
            let mut about = OpenFile {
                name: file.name.into(),
                used_for: Use::Labels,
                rows: 0,
                worksheets: None,
            };
            let others = OtherFiles { is_alone: files.len() == 1, earlier: &sources };
            let in_this = |problem| in_file(file.name, problem);
            let told = handling.used_for.filter(|&told| told != Use::LabelNames);
            let bytes = unzipped(file.bytes.into(), &mut room).map_err(in_this)?;
            if let Some(arrays) = numpy::read(&bytes, &mut room, array_tables::check_size) {
                let grids = arrays
                    .and_then(|arrays| array_tables::read(file.name, arrays))
                    .map_err(in_this)?;
                open.push(OpenFile { rows: grids.iter().map(Grid::row_count).sum(), ..about });
                // Of a file's two parts, only the first can be the one to train on.
                let told_of = |place: usize| {
                    told.map(
                        |told| if place > 0 && told == Use::Training { Use::Test } else { told },
                    )
                };
                sources.extend(grids.into_iter().enumerate().map(|(place, grid)| Source {
                    index,
                    told: told_of(place),
                    body: Body::Grid(grid),
                }));
                continue;
            }
            let content = unpack(bytes, &handling, &mut room).map_err(in_this)?;
            let mut body = body(file.name, content, &handling, answers, others, &mut about)?;
            if let Body::Grid(grid) = &mut body {
                open_cells(grid)?;
                about.rows = grid.row_count();
            }
            match body {
                Body::LabelNames(_) if label_names.is_some() => {
                    return Err(in_file(file.name, Problem::SecondXml));
                }
                Body::LabelNames(names) => {
                    (about.used_for, about.rows) = (Use::LabelNames, names.len());
                    label_names = Some((file.name, names));
                }
                body => sources.push(Source { index, told, body }),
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
        for (part, &(index, _)) in sheet.parts.iter().zip(&order).rev() {
            open[index].used_for = part.used_for;
            open[index].rows =
                if open[index].rows == 0 { part.rows.len() } else { open[index].rows };
        }
        (sheet.files, sheet.unpacked_bytes) = (open, MAX_FILE_BYTES - room);
        Ok(sheet)
    }

    fn check_rows(&self) -> Result<(), FileError> {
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
                let question =
                    Question::among(Doubt::TrainingFile, parts.iter().map(|part| &part.name))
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
                let measured = grid.measured.iter().map(|column| column.entries.len());
                (labels, grid.fields.iter().map(|field| field.cells.bytes()).chain(measured).sum())
            }
            Body::Arff(text) | Body::Libsvm(text) => (0, text.content.len()),
            Body::LabelNames(_) => (0, 0),
        };
        let name = if let Body::Grid(grid) = &self.body { &grid.name } else { name };
        uses::rank(name, self.told, label_columns, size)
    }
}

fn body<'a>(
    name: &'a str,
    content: Content,
    handling: &Handling,
    answers: &Answers,
    others: OtherFiles,
    about: &mut OpenFile,
) -> Result<Body<'a>, FileError> {
    let mut grid = match content {
        Content::Workbook(bytes) => {
            let book = workbook::read(name, &bytes, handling, answers)?;
            about.worksheets = Some((book.names, book.chosen));
            book.grid
        }
        Content::Table(grid) => Grid { name: name.into(), ..grid },
        Content::Text(content) => {
            let text = Text { name, content };
            let layout = &handling.layout;
            if let Some(separator) = layout.separator.clone() {
                delimited::read(text, separator, layout)?
            } else if mulan::fits(&text) {
                return Ok(Body::LabelNames(mulan::read_labels(&text)?));
            } else if arff::fits(text.first_lines()) {
                return Ok(Body::Arff(text));
            } else if json::fits(&text.content) {
                Grid { is_json: true, ..json::read(&text, layout.rows_at.as_deref())? }
            } else if fasttext::fits(text.first_lines()) {
                fasttext::read(&text)?
            } else if libsvm::fits(text.first_lines()) {
                return Ok(Body::Libsvm(text));
            } else if others.grids().any(|grid| grid.is_of_lines)
                && !delimited::names_text_column(&text)
            {
                fasttext::read(&text)?
            } else if let Some(column) = others
                .column_of_sentences(&text)
                .filter(|_| handling.used_for == Some(Use::Predict))
            {
                delimited::read_lines(&text, column)?
            } else {
                let separator = delimited::proposed_separator(
                    &text,
                    others.is_alone,
                    others.has_column_named_atop(&text),
                )?;
                delimited::read(text, separator, layout)?
            }
        }
    };
    totals::remove(&mut grid, answers);
    grid.layout.cells.clone_from(&handling.layout.cells);
    grid.layout.rows_at.clone_from(&handling.layout.rows_at);
    Ok(Body::Grid(grid))
}

fn open_cells(grid: &mut Grid) -> Result<(), FileError> {
    verdicts::apply(grid)?;
    keep_given_responses(grid);
    rewriting::apply(grid);
    spread(grid, grid.is_json)?;
    rewriting::apply(grid);
    word_lists::join_words(grid);
    Ok(())
}

/// One file, with its cells still as they were written if it is a table.
pub(crate) enum SingleFile {
    Table(Grid),
    Sheet(Sheet),
}

impl SingleFile {
    pub fn read(
        name: &str,
        content: Content,
        handling: &Handling,
        answers: &Answers,
    ) -> Result<(Self, OpenFile), FileError> {
        let mut about =
            OpenFile { name: name.into(), used_for: Use::Training, rows: 0, worksheets: None };
        let others = OtherFiles { is_alone: false, earlier: &[] };
        let file = match body(name, content, handling, answers, others, &mut about)? {
            Body::Grid(grid) => Self::Table(grid),
            Body::Arff(text) => Self::Sheet(arff::read(&[(text, Use::Training)], true)?),
            Body::Libsvm(text) => Self::Sheet(libsvm::read(&[(text, Use::Training)])?),
            Body::LabelNames(_) => return Err(in_file(name, Problem::OnlyXml)),
        };
        Ok((file, about))
    }

    pub fn into_sheet(self) -> Result<Sheet, FileError> {
        let mut sheet = match self {
            Self::Sheet(sheet) => sheet,
            Self::Table(mut grid) => {
                open_cells(&mut grid)?;
                // Its numbers are no features, so no answer bears on them.
                typing::read(vec![(grid, Use::Training)], &Answers::default())?
            }
        };
        sheet.check_rows()?;
        guess::roles(&mut sheet);
        Ok(sheet)
    }
}

/// Takes the files of labels out of `sources`, and gives their columns to the others.
fn join_labels(sources: &mut Vec<Source>) -> Result<(), FileError> {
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
        _ => Err(Problem::LabelsNotInATable),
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
) -> Result<Sheet, FileError> {
    let first = sources.first().map(|source| files[source.index].name).ok_or(Problem::OnlyXml)?;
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
                Problem::OtherFormat { first_file: first.into() },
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
