//! NumPy's `.npy` and `.npz`, and SciPy's sparse matrices.

use std::io::{BufReader, Cursor, Read};

use npyz::half::f16;
use npyz::{DType, Deserialize, NpyFile, Order, TypeChar};
use zip::ZipArchive;

use super::unpack::{damaged, measure};
use crate::limits::{MAX_ROWS, MAX_VALUES};
use crate::remarks::{ArrayProblem, Limit, Notice, Problem, ScoreProblem, excerpt, quoted};

const SIGNATURE: &[u8] = b"\x93NUMPY";
const LONGEST_HEADER: usize = 1000;
const LONGEST_TEXT: u64 = 100_000;
const MOST_ARRAYS: usize = 32;
/// PyTorch's losses pass over labels of this value.
const IGNORED: f64 = -100.0;

/// NaN stands for all that is not a finite number.
pub(crate) struct Matrix {
    pub shape: [usize; 2],
    /// Row after row, unless there are `places`.
    pub values: Vec<f64>,
    /// The row and the column of each value of a sparse matrix.
    pub places: Option<Vec<[u32; 2]>>,
}

pub(crate) enum Array {
    Table(Matrix),
    List(Vec<String>),
    Vector(Vec<f64>),
    /// One number, or the like.
    Other,
}

/// Those of a file's arrays that can be used, by name.
pub(crate) struct Arrays {
    pub found: Vec<(String, Array)>,
    pub notices: Vec<Notice>,
}

/// Says whether a table of so many rows and columns may be read.
pub(crate) type Check = fn(usize, usize) -> Result<(), Limit>;

impl Matrix {
    pub fn entries(&self) -> impl Iterator<Item = ([usize; 2], f64)> {
        let place = |index: usize| match &self.places {
            Some(places) => places[index].map(|place| place as usize),
            None => [index / self.shape[1], index % self.shape[1]],
        };
        self.values.iter().enumerate().map(move |(index, &value)| (place(index), value))
    }

    /// Row after row. The caller has checked the size.
    pub fn into_dense(self) -> Vec<f64> {
        if self.places.is_none() {
            return self.values;
        }
        let mut dense = vec![0.0; self.shape[0] * self.shape[1]];
        self.entries()
            .for_each(|([row, column], value)| dense[row * self.shape[1] + column] += value);
        dense
    }

    pub fn could_be_labels(&self) -> bool {
        self.values.iter().all(|value| value.is_nan() || [0.0, 1.0, -1.0, IGNORED].contains(value))
    }

    /// Among labels, −1 beside 0 and 1 says that a label is unknown. Gives the notice of that.
    pub fn forget_unknown_labels(&mut self) -> Option<Notice> {
        let has_zeros = self.places.is_some() || self.values.contains(&0.0);
        let is_unknown = |value: f64| value == IGNORED || value == -1.0 && has_zeros;
        let count = self.values.iter().filter(|&&value| is_unknown(value)).count();
        (count > 0 && self.could_be_labels()).then(|| {
            self.values
                .iter_mut()
                .filter(|value| is_unknown(**value))
                .for_each(|value| *value = f64::NAN);
            Notice::UnknownInArray(count)
        })
    }
}

/// None if it is of another format.
pub(crate) fn read(
    bytes: &[u8],
    room: &mut usize,
    check: Check,
) -> Option<Result<Arrays, Problem>> {
    if bytes.starts_with(SIGNATURE) {
        let found = array(bytes, check).map_err(|problem| ScoreProblem::Array(problem).into());
        return Some(
            found.map(|found| Arrays { found: vec![(String::new(), found)], notices: Vec::new() }),
        );
    } else if bytes.starts_with(b"\x80") && bytes.ends_with(b".") {
        return Some(Err(ScoreProblem::Array(ArrayProblem::Pickled).into()));
    }
    let archive = ZipArchive::new(Cursor::new(bytes)).ok().filter(|_| bytes.starts_with(b"PK"))?;
    let has = |end: &str| archive.file_names().flatten().any(|name| name.ends_with(end));
    if has("data.pkl") {
        return Some(Err(ScoreProblem::PyTorch.into()));
    }
    has(".npy").then_some(())?;
    *room += bytes.len();
    Some(members(archive, room, check))
}

fn members(
    mut archive: ZipArchive<Cursor<&[u8]>>,
    room: &mut usize,
    check: Check,
) -> Result<Arrays, Problem> {
    if archive.len() > MOST_ARRAYS {
        return Err(ScoreProblem::TooManyArrays(MOST_ARRAYS).into());
    }
    for index in 0..archive.len() {
        measure(archive.by_index(index).map_err(damaged)?, room)?;
    }
    let (mut found, mut unusable) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged)?;
        let path = member.name().map_err(damaged)?.to_string();
        let Some(name) = path.strip_suffix(".npy").filter(|_| !path.starts_with("__MACOSX")) else {
            continue;
        };
        match array(BufReader::new(member), check) {
            Ok(array) => found.push((name.to_string(), array)),
            Err(problem) => unusable.push((quoted(name), problem)),
        }
    }
    if let Some(matrix) = sparse_matrix(&mut found) {
        let matrix = matrix
            .ok_or(ScoreProblem::Array(is_damaged("its sparse matrix is not CSR, CSC or COO")))?;
        return Ok(Arrays {
            found: vec![(String::new(), Array::Table(matrix))],
            notices: Vec::new(),
        });
    }
    if let Some((name, problem)) = unusable
        .first()
        .filter(|_| !found.iter().any(|(_, array)| matches!(array, Array::Table(_))))
    {
        return Err(ScoreProblem::NamedArray(name.clone(), problem.clone()).into());
    }
    Ok(Arrays {
        found,
        notices: unusable
            .into_iter()
            .map(|(name, problem)| Notice::SkippedArray(name, problem))
            .collect(),
    })
}

/// What `scipy.sparse.save_npz` writes. The inner none is for one that cannot be read.
fn sparse_matrix(arrays: &mut Vec<(String, Array)>) -> Option<Option<Matrix>> {
    let format = arrays.iter().find_map(|(name, array)| match array {
        Array::List(words) if name == "format" => words.first().cloned(),
        _ => None,
    })?;
    arrays.iter().find(|(name, _)| name == "data")?;
    let mut take = |wanted: &str| match arrays
        .swap_remove(arrays.iter().position(|(name, _)| name == wanted)?)
        .1
    {
        Array::Vector(values) => Some(values),
        _ => None,
    };
    let mut assemble = || {
        let (values, shape): (_, [f64; 2]) = (take("data")?, take("shape")?.try_into().ok()?);
        let [rows, columns] = if format == "coo" {
            [take("row")?, take("col")?]
        } else {
            let (starts, inner) = (take("indptr")?, take("indices")?);
            let outer = (0..inner.len())
                .map(|index| starts.partition_point(|&start| start <= index as f64) as f64 - 1.0)
                .collect();
            if format == "csc" {
                [inner, outer]
            } else {
                (format == "csr").then_some([outer, inner])?
            }
        };
        let is_within = |places: &[f64], size: f64| {
            places.len() == values.len() && places.iter().all(|place| (0.0..size).contains(place))
        };
        let is_sound = is_within(&rows, shape[0])
            && is_within(&columns, shape[1])
            && shape.iter().all(|&size| size >= 1.0 && size.fract() == 0.0);
        let places =
            rows.iter().zip(&columns).map(|(&row, &column)| [row as u32, column as u32]).collect();
        is_sound.then_some(Matrix {
            shape: shape.map(|size| size as usize),
            values,
            places: Some(places),
        })
    };
    Some(assemble())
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

fn array(mut source: impl Read, check: Check) -> Result<Array, ArrayProblem> {
    let start = checked_header(&mut source)?;
    let file = NpyFile::new(Box::new(Cursor::new(start).chain(source)) as Box<dyn Read>)
        .map_err(is_damaged)?;
    let DType::Plain(kind) = file.dtype() else { return Err(ArrayProblem::Structured) };
    let shape: Vec<usize> =
        file.shape().iter().map(|&size| size.try_into().unwrap_or(usize::MAX)).collect();
    let number_kind = (kind.type_char(), kind.size_field());
    let table = |shape, values| Array::Table(Matrix { shape, values, places: None });

    match (kind.type_char(), &shape[..]) {
        (TypeChar::Object, _) => Err(ArrayProblem::Pickled),
        (TypeChar::UnicodeStr | TypeChar::ByteStr, [] | [..=MAX_ROWS])
            if kind.size_field() <= LONGEST_TEXT =>
        {
            file.into_vec().map(Array::List).map_err(is_damaged)
        }
        (_, []) => Ok(Array::Other),
        (_, &[count @ ..=MAX_VALUES]) => {
            Ok(values(file, number_kind, [count, 1]).map_or(Array::Other, Array::Vector))
        }
        _ if shape.contains(&0) => Err(ArrayProblem::Empty),
        (_, &[rows, width]) => {
            check(rows, width)?;
            Ok(table([rows, width], values(file, number_kind, [rows, width])?))
        }
        // `predict_proba` gives each label a table of the rows by no and yes.
        (_, &[first, second, 2]) if file.order() == Order::C => {
            let [rows, width] = [first.max(second), first.min(second)];
            check(rows, width)?;
            let pairs = values(file, number_kind, [first * second, 2])?;
            if pairs.chunks(2).any(|pair| (pair[0] + pair[1] - 1.0).abs() > 0.01) {
                return Err(ArrayProblem::Shape(shape));
            }
            let source = |place: usize| {
                if first < second { place % width * rows + place / width } else { place }
            };
            Ok(table(
                [rows, width],
                (0..rows * width).map(|place| pairs[2 * source(place) + 1]).collect(),
            ))
        }
        _ => Err(ArrayProblem::Shape(shape)),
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
