//! NumPy's `.npy` and `.npz`.

use std::io::{BufReader, Cursor, Read};

use npyz::half::f16;
use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};
use zip::ZipArchive;

use super::super::names::{is_named_for_identifiers, is_named_for_labels};
use super::super::unpack::{damaged, measure};
use super::super::values::{excerpt, listed};
use super::numbers::{Key, Numbers, check_size};
use super::{is_named_for_truth, score_words};

const SIGNATURE: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: usize = 1000;
const LONGEST_TEXT: u64 = 100_000;
const MOST_ARRAYS: usize = 32;

const PICKLED: &str = "is a pickled array of Python objects, and opening that could run code. Save numbers with \
    np.save(\"scores.npy\", np.array(list(scores), dtype=float)), and names as np.array(names, dtype=str)";
const STRUCTURED: &str =
    "is not a plain array of numbers. Save it with pd.DataFrame(array).to_csv(\"scores.csv\")";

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
) -> Option<Result<[Option<Numbers>; 2], String>> {
    let arrays = if bytes.starts_with(SIGNATURE) {
        array(bytes)
            .map(|found| vec![(String::new(), found)])
            .map_err(|problem| format!("it {problem}"))
    } else if bytes.starts_with(b"\x80") && bytes.ends_with(b".") {
        Err(format!("it {PICKLED}"))
    } else {
        let archive =
            ZipArchive::new(Cursor::new(bytes)).ok().filter(|_| bytes.starts_with(b"PK"))?;
        let has = |end: &str| archive.file_names().flatten().any(|name| name.ends_with(end));
        if has("data.pkl") {
            Err("it is a PyTorch file; save it with np.save(\"scores.npy\", scores.detach().float().cpu().numpy())".into())
        } else if has("indptr.npy") || has("col.npy") && has("format.npy") {
            Err("it is a sparse matrix; save it with np.save(\"labels.npy\", matrix.toarray())"
                .into())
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
) -> Result<Vec<(String, Array)>, String> {
    if archive.len() > MOST_ARRAYS {
        return Err(format!(
            "it holds more than {MOST_ARRAYS} arrays; save only the scores and the true labels"
        ));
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
            .map_err(|problem| format!("its “{}” {problem}", excerpt(name)))?;
        arrays.push((name.into(), found));
    }
    Ok(arrays)
}

/// The header is Python, and its parser has no limits of its own.
fn checked_header(source: &mut impl Read) -> Result<Vec<u8>, String> {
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
        (3.., _) => Err(STRUCTURED.into()),
        (_, 19..) => Err(is_damaged("its shape is too large")),
        _ => Ok(start),
    }
}

fn is_damaged(error: impl std::fmt::Display) -> String {
    format!("is damaged or cut short ({})", excerpt(&error.to_string()))
}

/// A problem is said of the array.
fn array(mut source: impl Read) -> Result<Array, String> {
    let start = checked_header(&mut source)?;
    let file = NpyFile::new(Box::new(Cursor::new(start).chain(source)) as Box<dyn Read>)
        .map_err(is_damaged)?;
    let DType::Plain(kind) = file.dtype() else { return Err(STRUCTURED.into()) };
    let shape: Vec<usize> =
        file.shape().iter().map(|&size| size.try_into().unwrap_or(usize::MAX)).collect();
    let too_large = |limit| format!("is too large: {limit}");
    match (kind.type_char(), &shape[..]) {
        (TypeChar::Object, _) => Err(PICKLED.into()),
        (_, [_, _, 2]) => Err(format!(
            "has the shape {shape:?}, as predict_proba gives for several outputs. Save np.array(scores)[:, :, 1].T"
        )),
        (_, [_, _, _, ..]) => Err(format!("has the shape {shape:?}, but must be rows by labels")),
        (_, []) => Ok(Array::Other),
        _ if shape.contains(&0) => Err("is empty".into()),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, &[count])
            if kind.size_field() <= LONGEST_TEXT =>
        {
            check_size(count, 1).map_err(too_large)?;
            file.into_vec().map(Array::List).map_err(is_damaged)
        }
        (TypeChar::Int, &[count]) if kind.size_field() == 8 => {
            check_size(count, 1).map_err(too_large)?;
            let numbers: Vec<i64> = file.into_vec().map_err(is_damaged)?;
            Ok(Array::List(numbers.iter().map(i64::to_string).collect()))
        }
        (_, &[rows, width]) => {
            check_size(rows, width).map_err(too_large)?;
            let values = values(file, (kind.type_char(), kind.size_field()), [rows, width])?;
            Ok(Array::Table(Numbers { width, values, is_certain: true, ..Numbers::default() }))
        }
        _ => Ok(Array::Other),
    }
}

type Source<'a> = NpyFile<Box<dyn Read + 'a>>;

fn values(file: Source, kind: (TypeChar, u64), shape: [usize; 2]) -> Result<Vec<f64>, String> {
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
        _ => Err("does not hold real numbers. Save it with np.save(\"scores.npy\", scores.astype(float))".into()),
    }
}

fn by_row<T: Deserialize>(
    file: Source,
    [rows, width]: [usize; 2],
    convert: fn(T) -> f64,
) -> Result<Vec<f64>, String> {
    let (is_by_column, mut values) = (file.order() == Order::Fortran, vec![0.0; rows * width]);
    for (index, value) in file.data::<T>().map_err(is_damaged)?.enumerate() {
        let value = convert(value.map_err(is_damaged)?);
        let place = if is_by_column { index % rows * width + index / rows } else { index };
        values[place] = if value.is_finite() { value } else { f64::NAN };
    }
    Ok(values)
}

/// Their values tell scores from true labels, and their names settle the rest.
fn choose(file: &str, arrays: Vec<(String, Array)>) -> Result<[Option<Numbers>; 2], String> {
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
                        return Err(format!(
                            "in its “{}”, {place} is {value}, but a true label must be 0, 1, or NaN if it is unknown",
                            excerpt(&name)
                        ));
                    }
                    fraction => sides[usize::from(fraction.is_none())].push((name, numbers)),
                }
            }
            Array::List(cells) => lists.push(Key { name, cells }),
            Array::Other => {}
        }
    }
    if sides.iter().all(Vec::is_empty) {
        return Err(
            "it has no array of rows by labels; one with a single dimension is not multi-label"
                .into(),
        );
    }
    // A model's own 0 and 1 are no true labels.
    sides[1].retain(|(name, _)| is_alone || score_words(name).is_empty());
    let [scores, marks] = sides;
    let scores =
        best(scores, "scores", |name| score_words(name).first().copied().unwrap_or(usize::MAX))?;
    let marks = best(marks, "true labels", |name| {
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
    what: &str,
    rank: fn(&str) -> usize,
) -> Result<Option<Numbers>, String> {
    let (lowest, count) = (tables.iter().map(|(name, _)| rank(name)).min(), tables.len());
    tables.retain(|(name, _)| Some(rank(name)) == lowest);
    if tables.len() > 1 {
        let names = listed(tables.iter().map(|(name, _)| name));
        return Err(format!("any of {names} could be the {what}; save only one of them"));
    }
    Ok(tables.pop().map(|(name, mut numbers)| {
        numbers.notices.extend(
            (count > 1).then(|| {
                format!("Of several arrays, “{}” is taken for the {what}.", excerpt(&name))
            }),
        );
        numbers
    }))
}
