//! NumPy's `.npy` and `.npz`.

use std::io::{BufReader, Cursor, Read};

use npyz::half::f16;
use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};
use zip::ZipArchive;

use super::numbers::{Key, Numbers, check_size};
use super::{is_named_for_truth, score_words};
use crate::cells::names::{is_named_for_identifiers, is_named_for_labels};
use crate::formats::unpack::{damaged, measure};
use crate::remarks::{ArrayProblem, Notice, Problem, ScoreProblem, Side, excerpt, listed, quoted};

const SIGNATURE: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: usize = 1000;
const LONGEST_TEXT: u64 = 100_000;
const MOST_ARRAYS: usize = 32;

enum Array {
    Table(Numbers),
    List(Vec<String>),
    /// One number, or the like.
    Other,
}

/// The scores and the true labels in it, unless it is of another format.
pub(super) fn read(
    file: &str,
    bytes: &[u8],
    room: &mut usize,
) -> Option<Result<[Option<Numbers>; 2], Problem>> {
    let arrays = if bytes.starts_with(SIGNATURE) {
        array(bytes)
            .map(|found| vec![(String::new(), found)])
            .map_err(|problem| ScoreProblem::Array(problem).into())
    } else if bytes.starts_with(b"\x80") && bytes.ends_with(b".") {
        Err(ScoreProblem::Array(ArrayProblem::Pickled).into())
    } else {
        let archive =
            ZipArchive::new(Cursor::new(bytes)).ok().filter(|_| bytes.starts_with(b"PK"))?;
        let has = |end: &str| archive.file_names().flatten().any(|name| name.ends_with(end));
        if has("data.pkl") {
            Err(ScoreProblem::PyTorch.into())
        } else if has("indptr.npy") || has("col.npy") && has("format.npy") {
            Err(ScoreProblem::SparseMatrix.into())
        } else {
            has(".npy").then_some(())?;
            *room += bytes.len();
            members(archive, room)
        }
    };
    Some(arrays.and_then(|arrays| choose(file, arrays)))
}

fn members(
    mut archive: ZipArchive<Cursor<&[u8]>>,
    room: &mut usize,
) -> Result<Vec<(String, Array)>, Problem> {
    if archive.len() > MOST_ARRAYS {
        return Err(ScoreProblem::TooManyArrays(MOST_ARRAYS).into());
    }
    for index in 0..archive.len() {
        measure(archive.by_index(index).map_err(damaged)?, room)?;
    }
    let mut arrays = Vec::new();
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged)?;
        let path = member.name().map_err(damaged)?.to_string();
        let Some(name) = path.strip_suffix(".npy").filter(|_| !path.starts_with("__MACOSX")) else {
            continue;
        };
        let found = array(BufReader::new(member))
            .map_err(|problem| ScoreProblem::NamedArray(quoted(name), problem))?;
        arrays.push((name.into(), found));
    }
    Ok(arrays)
}

/// The header is Python, and its parser has no limits of its own.
fn checked_header(source: &mut impl Read) -> Result<Vec<u8>, ArrayProblem> {
    let mut start = Vec::new();
    source.take(LONGEST_HEADER as u64).read_to_end(&mut start).map_err(is_damaged)?;
    let (size, rest) = match start.get(SIGNATURE.len()..) {
        Some([1, _, a, b, rest @ ..]) => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        Some([_, _, a, b, c, d, rest @ ..]) => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return Err(is_damaged("no header")),
    };
    let header = rest.get(..size as usize).ok_or_else(|| is_damaged("no header"))?;
    let count = |signs: &[u8]| header.iter().filter(|byte| signs.contains(byte)).count();
    match (count(b"([{"), count(b"0123456789")) {
        (3.., _) => Err(ArrayProblem::Structured),
        (_, 19..) => Err(is_damaged("its shape is too large")),
        _ => Ok(start),
    }
}

fn is_damaged(error: impl std::fmt::Display) -> ArrayProblem {
    ArrayProblem::Damaged(excerpt(&error.to_string()))
}

fn array(mut source: impl Read) -> Result<Array, ArrayProblem> {
    let start = checked_header(&mut source)?;
    let file = NpyFile::new(Box::new(Cursor::new(start).chain(source)) as Box<dyn Read>)
        .map_err(is_damaged)?;
    let DType::Plain(kind) = file.dtype() else { return Err(ArrayProblem::Structured) };
    let shape: Vec<usize> =
        file.shape().iter().map(|&size| size.try_into().unwrap_or(usize::MAX)).collect();

    match (kind.type_char(), &shape[..]) {
        (TypeChar::Object, _) => Err(ArrayProblem::Pickled),
        (_, [_, _, 2]) => Err(ArrayProblem::BothClasses(shape)),
        (_, [_, _, _, ..]) => Err(ArrayProblem::Shape(shape)),
        (_, []) => Ok(Array::Other),
        _ if shape.contains(&0) => Err(ArrayProblem::Empty),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, &[count])
            if kind.size_field() <= LONGEST_TEXT =>
        {
            check_size(count, 1)?;
            file.into_vec().map(Array::List).map_err(is_damaged)
        }
        (TypeChar::Int, &[count]) if kind.size_field() == 8 => {
            check_size(count, 1)?;
            let numbers: Vec<i64> = file.into_vec().map_err(is_damaged)?;
            Ok(Array::List(numbers.iter().map(i64::to_string).collect()))
        }
        (_, &[rows, width]) => {
            check_size(rows, width)?;
            let values = values(file, (kind.type_char(), kind.size_field()), [rows, width])?;
            Ok(Array::Table(Numbers { width, values, is_certain: true, ..Numbers::default() }))
        }
        _ => Ok(Array::Other),
    }
}

type Source<'a> = NpyFile<Box<dyn Read + 'a>>;

fn values(
    file: Source,
    kind: (TypeChar, u64),
    shape: [usize; 2],
) -> Result<Vec<f64>, ArrayProblem> {
    match kind {
        (TypeChar::Float, 8) => by_row(file, shape, |value: f64| value),
        (TypeChar::Float, 4) => by_row::<f32>(file, shape, f64::from),
        (TypeChar::Float, 2) => by_row::<f16>(file, shape, f64::from),
        (TypeChar::Bool, _) => by_row::<bool>(file, shape, f64::from),
        (TypeChar::Int, 1) => by_row::<i8>(file, shape, f64::from),
        (TypeChar::Int, 2) => by_row::<i16>(file, shape, f64::from),
        (TypeChar::Int, 4) => by_row::<i32>(file, shape, f64::from),
        (TypeChar::Int, 8) => by_row(file, shape, |value: i64| value as f64),
        (TypeChar::Uint, 1) => by_row::<u8>(file, shape, f64::from),
        (TypeChar::Uint, 2) => by_row::<u16>(file, shape, f64::from),
        (TypeChar::Uint, 4) => by_row::<u32>(file, shape, f64::from),
        (TypeChar::Uint, 8) => by_row(file, shape, |value: u64| value as f64),
        _ => Err(ArrayProblem::NotReal),
    }
}

fn by_row<T: Deserialize>(
    file: Source,
    [rows, width]: [usize; 2],
    convert: fn(T) -> f64,
) -> Result<Vec<f64>, ArrayProblem> {
    let (is_by_column, mut values) = (file.order() == Order::Fortran, vec![0.0; rows * width]);
    for (index, value) in file.data::<T>().map_err(is_damaged)?.enumerate() {
        let value = convert(value.map_err(is_damaged)?);
        let place = if is_by_column { index % rows * width + index / rows } else { index };
        values[place] = if value.is_finite() { value } else { f64::NAN };
    }
    Ok(values)
}

/// Their values tell scores from true labels, and their names settle the rest.
fn choose(file: &str, arrays: Vec<(String, Array)>) -> Result<[Option<Numbers>; 2], Problem> {
    let (mut sides, mut lists) = ([Vec::new(), Vec::new()], Vec::new());
    let is_alone = arrays.len() == 1;
    for (name, array) in arrays {
        match array {
            Array::Table(numbers) => {
                let is_named = (is_named_for_truth(&name) || is_named_for_labels(&name))
                    && score_words(&name).is_empty();
                match numbers.first_fraction() {
                    Some(index) if is_named && numbers.values[index].fract() == 0.0 => {
                        let (place, value) = (numbers.place(index), numbers.values[index]);
                        return Err(
                            ScoreProblem::NotAMark { array: quoted(&name), place, value }.into()
                        );
                    }
                    fraction => sides[usize::from(fraction.is_none())].push((name, numbers)),
                }
            }
            Array::List(cells) => lists.push(Key { name, cells }),
            Array::Other => {}
        }
    }
    if sides.iter().all(Vec::is_empty) {
        return Err(ScoreProblem::NoTable.into());
    }
    // A model's own 0 and 1 are no true labels.
    sides[1].retain(|(name, _)| is_alone || score_words(name).is_empty());
    let [scores, marks] = sides;
    let scores = best(scores, Side::Scores, |name| {
        score_words(name).first().copied().unwrap_or(usize::MAX)
    })?;
    let marks = best(marks, Side::Truth, |name| {
        2 * usize::from(!is_named_for_truth(name)) + usize::from(!is_named_for_labels(name))
    })?;
    Ok([scores, marks].map(|found| {
        let numbers = found?;
        let is_of_labels = |list: &&Key| {
            list.cells.len() == numbers.width
                && (numbers.width != numbers.row_count() || !is_named_for_identifiers(&list.name))
        };
        let names = lists.iter().find(is_of_labels).map(|list| list.cells.clone());
        let is_key = |list: &&Key| list.cells.len() == numbers.row_count() && !is_of_labels(list);
        Some(Numbers {
            file: file.into(),
            names,
            keys: lists.iter().filter(is_key).cloned().collect(),
            ..numbers
        })
    }))
}

/// The one whose name has the lowest `rank`.
fn best(
    mut tables: Vec<(String, Numbers)>,
    side: Side,
    rank: fn(&str) -> usize,
) -> Result<Option<Numbers>, Problem> {
    let (lowest, count) = (tables.iter().map(|(name, _)| rank(name)).min(), tables.len());
    tables.retain(|(name, _)| Some(rank(name)) == lowest);
    if tables.len() > 1 {
        let names = listed(tables.iter().map(|(name, _)| name));
        return Err(ScoreProblem::SeveralArrays(names, side).into());
    }
    Ok(tables.pop().map(|(name, mut numbers)| {
        numbers.notices.extend((count > 1).then(|| Notice::ChosenArray(quoted(&name), side)));
        numbers
    }))
}
