//! The start of a file and what it is taken for, to be shown and corrected. Unlike a sheet, it can always be made.

use serde::{Deserialize, Serialize};

use crate::cells::names::keys;
use crate::choices::ScoreRole;
use crate::formats::text::Text;
use crate::formats::unpack::{Content, unpack, unzipped};
use crate::formats::{arff, json, mulan};
use crate::grid::Grid;
use crate::grid::uses::Handling;
use crate::layout::Layout;
use crate::limits::MAX_SCORE_FILE_BYTES;
use crate::open::{File, SingleFile};
use crate::reading::Reading;
use crate::remarks::excerpt;
use crate::rows::{FIRST_ROWS, Preview};
use crate::score_files::answer_places::AnswerPlaces;
use crate::score_files::proposed_roles;

/// So much of a text shows what it is like. One JSON value must be whole, so it may be larger.
const BYTES_READ: [usize; 2] = [300_000, 20_000_000];
const LONGEST_LINE: usize = 200;

/// What can be said of a file's [`Layout`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Format {
    /// Lines of text, which a separator may part.
    Lines,
    /// JSON or JSON Lines.
    Json,
    /// It has cells, but may have titles and no header.
    Workbook,
    /// It states its own columns, or cannot be read at all.
    #[default]
    Fixed,
}

/// One file's start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glimpse {
    /// Which parts of the layout apply.
    pub format: Format,
    /// The first lines of a text, cut short.
    pub lines: Vec<String>,
    /// What was told, with the guesses filled in.
    pub layout: Layout,
    /// The places in one JSON value where rows might be.
    pub row_paths: Vec<Vec<String>>,
    /// It is empty if the file is no table under that layout.
    pub columns: Vec<GlimpsedColumn>,
}

/// One column, before its cells are rewritten or spread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GlimpsedColumn {
    /// Its name in the header.
    pub name: String,
    /// Its name in a [`Reading`].
    pub key: String,
    /// Its first cells, cut short.
    pub cells: Vec<String>,
}

/// The starts of a file of scores and of one of true labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScorePreview {
    /// With what its columns are taken for, if it is a table.
    pub truth: Option<(Glimpse, Option<Preview>)>,
    /// With a role for each of its columns.
    pub scores: Option<(Glimpse, Vec<ScoreRole>)>,
}

fn start_of(file: File, handling: &Handling) -> Option<(Glimpse, Option<SingleFile>)> {
    let mut room = MAX_SCORE_FILE_BYTES;
    let bytes = unzipped(file.bytes.into(), &mut room).ok()?;
    let is_packed = [&b"PK"[..], b"PAR1", b"\xd0\xcf"].iter().any(|start| bytes.starts_with(start));
    let is_one_value = bytes.trim_ascii_start().starts_with(b"[")
        || bytes.trim_ascii_start().starts_with(b"{")
            && !bytes[..bytes.len().min(BYTES_READ[0])].windows(2).any(|pair| pair == b"\n{");
    let most = if is_packed { bytes.len() } else { BYTES_READ[usize::from(is_one_value)] };
    let mut content = unpack(bytes[..most.min(bytes.len())].into(), handling, &mut room).ok()?;
    let mut glimpse = Glimpse { layout: handling.layout.clone(), ..Glimpse::default() };
    match &mut content {
        Content::Text(text) => {
            if bytes.len() > most {
                text.truncate(text.rfind('\n').unwrap_or(text.len()));
            }
            glimpse.lines = text
                .lines()
                .take(FIRST_ROWS + 1)
                .map(|line| line.chars().take(LONGEST_LINE).collect())
                .collect();
            let start = Text {
                name: file.name,
                content: text.lines().take(200).flat_map(|line| [line, "\n"]).collect(),
            };
            if handling.layout.separator.is_none()
                && (arff::fits(start.first_lines()) || mulan::fits(&start))
            {
                return None;
            }
            let is_json = handling.layout.separator.is_none() && json::fits(text);
            (glimpse.format, glimpse.row_paths) = if is_json {
                (Format::Json, json::row_paths(text))
            } else {
                (Format::Lines, Vec::new())
            };
        }
        Content::Workbook(_) => glimpse.format = Format::Workbook,
        Content::Table(_) => {}
    }
    let single = SingleFile::read(file.name, content, handling, &Default::default())
        .ok()
        .map(|(single, _)| single);
    match &single {
        Some(SingleFile::Table(grid)) => {
            (glimpse.columns, glimpse.layout) = (columns_of(grid), *grid.layout.clone())
        }
        Some(SingleFile::Sheet(_)) => glimpse.format = Format::Fixed,
        None => {}
    }
    Some((glimpse, single))
}

fn columns_of(grid: &Grid) -> Vec<GlimpsedColumn> {
    let keyed = grid.fields.iter().zip(keys(grid.fields.iter().map(|field| &*field.name)));
    keyed
        .map(|(field, key)| GlimpsedColumn {
            name: field.name.clone(),
            key,
            cells: grid.cells(field).take(FIRST_ROWS).map(excerpt).collect(),
        })
        .collect()
}

impl Glimpse {
    /// Of a file that is read with this handling.
    pub fn new(file: File, handling: &Handling) -> Self {
        start_of(file, handling).map(|(glimpse, _)| glimpse).unwrap_or_default()
    }
}

impl ScorePreview {
    /// The files are fetched in turn, as for [`ScoreSet::read`](crate::ScoreSet::read).
    pub fn new(
        truth: Option<crate::Given>,
        scores: Option<crate::Given>,
        reading: &Reading,
    ) -> Self {
        let start = |(name, fetch): crate::Given, place| {
            start_of(File { name, bytes: &fetch() }, &reading.handling(place)).unwrap_or_default()
        };
        let of_truth = |(glimpse, single): (Glimpse, Option<SingleFile>)| {
            let sheet = single.and_then(|single| single.into_sheet().ok());
            (glimpse, sheet.map(|sheet| Preview::with_choices(&sheet, &reading.choices)))
        };
        let of_scores = |(glimpse, single): (Glimpse, Option<SingleFile>)| {
            let Some(SingleFile::Table(grid)) = single else { return (glimpse, Vec::new()) };
            let told = reading.choices.score_roles_in(&grid);
            let roles = told
                .or_else(|| Some(AnswerPlaces::of(&grid)?.roles(&grid)))
                .unwrap_or_else(|| proposed_roles(grid));
            (glimpse, roles)
        };
        Self {
            truth: truth.map(|file| of_truth(start(file, 0))),
            scores: scores.map(|file| of_scores(start(file, 1))),
        }
    }
}
