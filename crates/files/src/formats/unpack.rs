//! From a file's bytes to its text or its workbook, within the limit on size.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use flate2::read::MultiGzDecoder;
use zip::ZipArchive;

use crate::grid::Grid;
use crate::grid::uses::Handling;
use crate::remarks::{Limit, Problem};

pub(crate) enum Content<'a> {
    /// Its lines all end in `\n`.
    Text(String),
    Workbook(Cow<'a, [u8]>),
    Table(Grid),
}

parts::elsewhere! {
    fn parquet_reader(bytes: &[u8], room: &mut usize) -> Result<crate::ParquetTable, Problem> = super::parquet::read_parquet;
}

/// Whether a file that starts with these bytes is Parquet.
pub fn is_parquet(start: &[u8]) -> bool {
    start.starts_with(b"PAR1\x15")
}

/// `room` is how many more bytes the files may hold than they do while they are packed.
pub(crate) fn unzipped<'a>(
    bytes: Cow<'a, [u8]>,
    room: &mut usize,
) -> Result<Cow<'a, [u8]>, Problem> {
    if !bytes.starts_with(b"\x1f\x8b") {
        return Ok(bytes);
    }
    *room += bytes.len();
    let mut unpacked = vec![0; measure(MultiGzDecoder::new(&*bytes), room)?];
    MultiGzDecoder::new(&*bytes).read_exact(&mut unpacked).map_err(damaged)?;
    // Parquet packs its own pages, and the app must know it by its first bytes.
    if is_parquet(&unpacked) { Err(Problem::Archive) } else { Ok(unpacked.into()) }
}

/// Of bytes that are [`unzipped`].
pub(crate) fn unpack<'a>(
    bytes: Cow<'a, [u8]>,
    handling: &Handling,
    room: &mut usize,
) -> Result<Content<'a>, Problem> {
    let is = |signatures: &[&[u8]]| signatures.iter().any(|start| bytes.starts_with(start));
    if is(&[b"PK\x03\x04"]) {
        *room += bytes.len();
        measure_workbook(&bytes, room)?;
        Ok(Content::Workbook(bytes))
    } else if is(&[b"\xd0\xcf\x11\xe0"]) {
        Ok(Content::Workbook(bytes))
    } else if is(&[
        b"\x1f\x8b",
        b"BZh91AY",
        b"\xfd7zXZ",
        b"Rar!\x1a",
        b"7z\xbc\xaf",
        b"\x28\xb5\x2f\xfd",
    ]) || bytes.get(257..262) == Some(b"ustar")
    {
        Err(Problem::Archive)
    } else if is_parquet(&bytes) {
        parquet_reader(&bytes, room).map(|table| Content::Table(table.0))
    } else {
        text_of(bytes, handling.region.as_deref()).map(Content::Text)
    }
}

pub(crate) fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::Damaged(error.to_string())
}

/// Counts without keeping, since the size that a packed file states may be false.
pub(crate) fn measure(packed: impl Read, room: &mut usize) -> Result<usize, Problem> {
    let size = io::copy(&mut packed.take(*room as u64 + 1), &mut io::sink()).map_err(damaged)?;
    *room = room.checked_sub(size as usize).ok_or(Limit::UnpackedBytes)?;
    Ok(size as usize)
}

fn measure_workbook(bytes: &[u8], room: &mut usize) -> Result<(), Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if ["[Content_Types].xml", "mimetype"].iter().all(|name| archive.index_for_name(name).is_none())
    {
        return Err(Problem::Archive);
    }
    (0..archive.len())
        .try_for_each(|index| measure(archive.by_index(index).map_err(damaged)?, room).map(drop))
}

pub(super) fn text_of(bytes: Cow<[u8]>, region: Option<&str>) -> Result<String, Problem> {
    // The detector panics on any other domain.
    let region = region.map(str::as_bytes).filter(|own| own.iter().all(u8::is_ascii_lowercase));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let mut text = detector.guess(region, Utf8Detection::Allow).decode(&bytes).0.into_owned();
    // A large file must not be in memory three times.
    drop(bytes);
    text.truncate(text.trim_end_matches('\x1a').len());
    if text.contains('\0') {
        return Err(Problem::NotText);
    } else if text.trim().is_empty() {
        return Err(Problem::Empty);
    }
    for ending in ["\r\n", "\r"] {
        if text.contains(ending) {
            text = text.replace(ending, "\n");
        }
    }
    Ok(text)
}
