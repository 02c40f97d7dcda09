//! Parquet. Each column becomes a field, and a list becomes a cell of JSON.

mod columns;
mod pages;

use bytes::Bytes;
use parquet::file::metadata::{ParquetMetaData, ParquetMetaDataReader};
use serde_json::Value;

use self::columns::{Leaf, leaves};
use self::pages::Pages;
use super::unpack::damaged;
use crate::grid::{Field, Grid};
use crate::limits::check_table;
use crate::remarks::{Limit, Problem};

/// So many bytes of a file's room stand for one value, which is about what it takes in a CSV file.
const BYTES_PER_VALUE: u64 = 4;

/// What [`read_parquet`] gives.
pub struct ParquetTable(pub(crate) Grid);

/// The app loads this only for a Parquet file. Any other program gets it through the readers of files.
#[doc(hidden)]
pub fn read_parquet(bytes: &[u8], room: &mut usize) -> Result<ParquetTable, Problem> {
    // The library trusts some sizes in a file, and panics if they are false.
    let read = std::panic::AssertUnwindSafe(|| table(Bytes::copy_from_slice(bytes), room));
    std::panic::catch_unwind(read)
        .unwrap_or_else(|_| Err(damaged("its sizes do not agree")))
        .map(ParquetTable)
}

fn table(bytes: Bytes, room: &mut usize) -> Result<Grid, Problem> {
    let metadata = ParquetMetaDataReader::new().parse_and_finish(&bytes).map_err(damaged)?;
    let (groups, leaves) = (metadata.row_groups(), leaves(metadata.file_metadata().schema()));
    let rows = groups.iter().fold(0_usize, |sum, group| {
        sum.saturating_add(usize::try_from(group.num_rows()).unwrap_or(usize::MAX))
    });
    check_table(rows, leaves.len(), 0)?;
    *room += bytes.len();

    // Everything is measured before anything is kept, since a few bytes can stand for very many.
    let (mut unpacked, mut values, mut text) = (*room, *room as u64, *room);
    for (chunk, group) in
        groups.iter().flat_map(|group| group.columns().iter().zip(std::iter::repeat(group)))
    {
        let count = Pages::of(&bytes, chunk, group)?.measure(&mut unpacked)?;
        values = values
            .checked_sub(count.saturating_mul(BYTES_PER_VALUE))
            .ok_or(Limit::UnpackedBytes)?;
    }
    for (chunk, group) in
        groups.iter().flat_map(|group| group.columns().iter().zip(std::iter::repeat(group)))
    {
        columns::measure_texts(chunk, Pages::of(&bytes, chunk, group)?, &mut text)?;
    }

    let mut grid = Grid {
        lines: (1..=rows as u32).collect(),
        span: [0, rows as u32],
        is_json: true,
        ..Grid::default()
    };
    for (place, leaf) in leaves.iter().enumerate() {
        let (mut field, mut first_row) = (Field::named(name_of(leaf, &leaves)), 0);
        let names = class_names(&metadata, leaf);
        for group in groups {
            let chunk = group.columns().get(place).ok_or_else(|| damaged("a column is missing"))?;
            let (mut row, end) = (first_row, first_row + group.num_rows() as usize);
            leaf.read(chunk, Pages::of(&bytes, chunk, group)?, &names, &mut |cell| {
                *room = room.checked_sub(cell.len() + 1).ok_or(Limit::TableBytes)?;
                field.cells.put(row, cell.trim());
                row += 1;
                Ok(())
            })?;
            if row != end {
                return Err(damaged("its columns differ in length"));
            }
            first_row = end;
        }
        grid.fields.push(field);
    }
    grid.mark_absent_lists();
    Ok(grid)
}

/// A part of a record goes by its own key where that is enough, as in JSON.
fn name_of(leaf: &Leaf, all: &[Leaf]) -> String {
    let is_plain = |key: &&String| {
        leaf.list_levels.is_empty()
            && all.iter().filter(|other| other.path.last() == Some(key)).count() == 1
    };
    match leaf.path.last().filter(is_plain) {
        Some(key) if key == "__index_level_0__" => "index".into(),
        Some(key) => key.clone(),
        None => leaf.path.join("."),
    }
}

/// Hugging Face's datasets keep labels as numbers, and their names in the file's notes.
fn class_names(metadata: &ParquetMetaData, leaf: &Leaf) -> Vec<String> {
    let find = || {
        let notes = metadata.file_metadata().key_value_metadata()?;
        let about: Value = serde_json::from_str(
            notes.iter().find(|note| note.key == "huggingface")?.value.as_ref()?,
        )
        .ok()?;
        let own =
            about["info"]["features"].get(leaf.path.first().filter(|_| leaf.path.len() == 1)?)?;
        let names =
            [&own["feature"], &own[0]].into_iter().find_map(|listed| listed.get("names"))?;
        serde_json::from_value(names.clone()).ok()
    };
    find().unwrap_or_default()
}
