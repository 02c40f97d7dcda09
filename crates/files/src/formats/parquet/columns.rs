//! From a column's values and levels to its cells. A value's repetition level says in which of the lists around it it
//! starts a new entry, and its definition level how much of the way to it is there at all.

use std::fmt::Write;

use chrono::{DateTime, Datelike};
use npyz::half::f16;
use parquet::basic::{ConvertedType, LogicalType, Repetition, TimeUnit};
use parquet::column::reader::{ColumnReader, ColumnReaderImpl, get_column_reader};
use parquet::data_type::DataType;
use parquet::file::metadata::ColumnChunkMetaData;
use parquet::schema::types::{ColumnDescriptor, Type};

use super::pages::Pages;
use crate::formats::unpack::damaged;
use crate::remarks::{Limit, Problem};

/// Few enough that the longest cells of one batch fit in memory.
const ROWS_AT_A_TIME: usize = 16;
/// Writers wrap a list's entries in groups of these names.
const WRAPPERS: [&str; 6] = ["list", "element", "item", "array", "bag", "key_value"];

#[derive(Clone, Default)]
pub(super) struct Leaf {
    pub path: Vec<String>,
    /// For each list around it, from the outermost, the definition level from which that list has an entry.
    pub list_levels: Vec<i16>,
    /// The definition level of a value that is there.
    full_level: i16,
}

/// In the order of the file's columns.
pub(super) fn leaves(schema: &Type) -> Vec<Leaf> {
    fn add(node: &Type, mut leaf: Leaf, all: &mut Vec<Leaf>) {
        let repetition = node.get_basic_info().repetition();
        leaf.full_level += i16::from(repetition != Repetition::REQUIRED);
        leaf.list_levels.extend((repetition == Repetition::REPEATED).then_some(leaf.full_level));
        let is_wrapper = !leaf.path.is_empty()
            && !leaf.list_levels.is_empty()
            && WRAPPERS.contains(&node.name());
        leaf.path.extend((!is_wrapper).then(|| node.name().to_string()));
        match node {
            Type::PrimitiveType { .. } => all.push(leaf),
            Type::GroupType { fields, .. } => {
                fields.iter().for_each(|field| add(field, leaf.clone(), all))
            }
        }
    }
    let mut all = Vec::new();
    schema.get_fields().iter().for_each(|field| add(field, Leaf::default(), &mut all));
    all
}

/// The definition levels, the repetition levels and the values of some rows.
type Batch<'a, T> = (&'a [i16], &'a [i16], &'a [T]);

fn batches<T: DataType>(
    mut reader: ColumnReaderImpl<T>,
    mut take: impl FnMut(Batch<T::T>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    loop {
        let (mut defined, mut repeated, mut values) = (Vec::new(), Vec::new(), Vec::new());
        let read = reader.read_records(
            ROWS_AT_A_TIME,
            Some(&mut defined),
            Some(&mut repeated),
            &mut values,
        );
        let (_, _, count) = read.map_err(damaged)?;
        if count == 0 {
            return Ok(());
        }
        // A column that is never null, or never in a list, stores no such levels.
        [&mut defined, &mut repeated].into_iter().for_each(|levels| levels.resize(count, 0));
        take((&defined, &repeated, &values))?;
    }
}

/// A long text that every row repeats is stored only once.
pub(super) fn measure_texts(
    chunk: &ColumnChunkMetaData,
    pages: Pages,
    room: &mut usize,
) -> Result<(), Problem> {
    let ColumnReader::ByteArrayColumnReader(reader) =
        get_column_reader(chunk.column_descr_ptr(), Box::new(pages))
    else {
        return Ok(());
    };
    batches(reader, |(.., texts)| {
        *room = texts
            .iter()
            .try_fold(*room, |room, text| room.checked_sub(text.len()))
            .ok_or(Limit::UnpackedBytes)?;
        Ok(())
    })
}

enum Written {
    Bare(String),
    Text(String),
}

/// Takes each cell in turn.
type Put<'a> = &'a mut dyn FnMut(&str) -> Result<(), Problem>;

impl Leaf {
    /// Whole numbers stand for the `names` at their places, if there are any.
    pub fn read(
        &self,
        chunk: &ColumnChunkMetaData,
        pages: Pages,
        names: &[String],
        put: Put,
    ) -> Result<(), Problem> {
        let column = chunk.column_descr();
        let whole =
            |number: i128| match usize::try_from(number).ok().and_then(|place| names.get(place)) {
                Some(name) => Written::Text(name.clone()),
                None => whole_number(number, column),
            };
        let is_unsigned =
            matches!(column.converted_type(), ConvertedType::UINT_32 | ConvertedType::UINT_64);
        match get_column_reader(chunk.column_descr_ptr(), Box::new(pages)) {
            ColumnReader::BoolColumnReader(reader) => {
                self.cells(reader, |value| Written::Bare(value.to_string()), put)
            }
            ColumnReader::Int32ColumnReader(reader) => self.cells(
                reader,
                |&value| whole(if is_unsigned { (value as u32).into() } else { value.into() }),
                put,
            ),
            ColumnReader::Int64ColumnReader(reader) => self.cells(
                reader,
                |&value| whole(if is_unsigned { (value as u64).into() } else { value.into() }),
                put,
            ),
            ColumnReader::Int96ColumnReader(reader) => {
                self.cells(reader, |value| moment(value.to_seconds()), put)
            }
            ColumnReader::FloatColumnReader(reader) => {
                self.cells(reader, |value| Written::Bare(format!("{value:?}")), put)
            }
            ColumnReader::DoubleColumnReader(reader) => {
                self.cells(reader, |value| Written::Bare(format!("{value:?}")), put)
            }
            ColumnReader::ByteArrayColumnReader(reader) => {
                self.cells(reader, |value| of_bytes(value.data(), column), put)
            }
            ColumnReader::FixedLenByteArrayColumnReader(reader) => {
                self.cells(reader, |value| of_bytes(value.data(), column), put)
            }
        }
    }

    fn cells<T: DataType>(
        &self,
        reader: ColumnReaderImpl<T>,
        write: impl Fn(&T::T) -> Written,
        put: Put,
    ) -> Result<(), Problem> {
        batches(reader, |(defined, repeated, values)| {
            let (mut values, mut cell, mut open) = (values.iter().map(&write), String::new(), 0);
            for (place, (&defined, &starts_in)) in defined.iter().zip(repeated).enumerate() {
                let value = if defined == self.full_level { values.next() } else { None };
                self.append(&mut cell, &mut open, [defined, starts_in], value);
                if repeated.get(place + 1).is_none_or(|&level| level == 0) {
                    cell.extend(std::iter::repeat_n(']', std::mem::take(&mut open)));
                    put(&std::mem::take(&mut cell))?;
                }
            }
            Ok(())
        })
    }

    /// `open` counts the lists that the cell has not closed.
    fn append(
        &self,
        cell: &mut String,
        open: &mut usize,
        [defined, starts_in]: [i16; 2],
        value: Option<Written>,
    ) {
        let kept = (starts_in.max(0) as usize).min(*open);
        cell.extend(std::iter::repeat_n(']', *open - kept).chain((kept > 0).then_some(',')));
        *open = self.list_levels.iter().take_while(|&&level| level <= defined).count().max(kept);
        cell.extend(std::iter::repeat_n('[', *open - kept));
        let _ = match value {
            Some(Written::Text(text)) if *open > 0 => {
                write!(cell, "{}", serde_json::Value::from(text))
            }
            Some(Written::Bare(text) | Written::Text(text)) => write!(cell, "{text}"),
            None if self.list_levels.get(*open) == Some(&(defined + 1)) => write!(cell, "[]"),
            None => write!(cell, "{}", if *open > 0 { "null" } else { "" }),
        };
    }
}

fn moment(seconds: i64) -> Written {
    let write =
        |at: DateTime<_>| format!("{}-{:02}-{:02} {}", at.year(), at.month(), at.day(), at.time());
    Written::Text(DateTime::from_timestamp(seconds, 0).map(write).unwrap_or_default())
}

fn whole_number(number: i128, column: &ColumnDescriptor) -> Written {
    match (column.converted_type(), column.logical_type_ref()) {
        (ConvertedType::DECIMAL, _) if column.type_scale() != 0 => {
            Written::Bare(format!("{number}e-{}", column.type_scale()))
        }
        (ConvertedType::DATE, _) => moment((number as i64).saturating_mul(86_400)),
        (_, Some(LogicalType::Timestamp(kind))) => moment(match kind.unit {
            TimeUnit::MILLIS => number / 1_000,
            TimeUnit::MICROS => number / 1_000_000,
            TimeUnit::NANOS => number / 1_000_000_000,
        } as i64),
        _ => Written::Bare(number.to_string()),
    }
}

/// Bytes that are no text, such as a picture's, give an empty cell.
fn of_bytes(bytes: &[u8], column: &ColumnDescriptor) -> Written {
    match (column.logical_type_ref(), bytes) {
        (Some(LogicalType::Float16), &[low, high]) => {
            Written::Bare(format!("{:?}", f32::from(f16::from_le_bytes([low, high]))))
        }
        (Some(LogicalType::Uuid), _) => {
            Written::Text(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
        }
        (_, [first, ..]) if column.converted_type() == ConvertedType::DECIMAL => {
            let sign = -i128::from(first >> 7);
            whole_number(
                bytes.iter().fold(sign, |number, &byte| number << 8 | i128::from(byte)),
                column,
            )
        }
        _ => Written::Text(str::from_utf8(bytes).unwrap_or_default().into()),
    }
}
