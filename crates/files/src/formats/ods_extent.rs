//! OpenDocument writes equal cells and rows once, with a count. Its reader writes them all out, so a small file
//! is measured first.

use std::io::{BufReader, Cursor};

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::limits::MAX_FILE_BYTES;
use crate::remarks::Limit;

/// What the reader takes for a cell and its formula, filled or not.
const CELL_BYTES: f64 = 56.0;

/// Any other file passes.
pub(crate) fn check(bytes: &[u8]) -> Result<(), Limit> {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(()) };
    let Ok(content) = archive.by_name("content.xml") else { return Ok(()) };
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(content)), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let mut extent = Extent::default();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag)) => extent.open(&tag),
            Ok(Event::Text(text)) => extent.add_text(text.len() as f64),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
        if extent.bytes() > MAX_FILE_BYTES as f64 {
            return Err(Limit::UnpackedBytes);
        }
    }
}

/// Counts are floats, since products of them could overflow.
#[derive(Default)]
struct Extent {
    earlier_tables: f64,
    text: f64,
    /// Rows and columns: up to the end of the latest cell, the latest cell's own, and up to the last value.
    place: [f64; 2],
    repeats: [f64; 2],
    filled: [f64; 2],
}

impl Extent {
    fn bytes(&self) -> f64 {
        self.earlier_tables + self.text + CELL_BYTES * self.filled[0] * self.filled[1]
    }

    fn open(&mut self, tag: &BytesStart) {
        let attribute = |name: &str| tag.try_get_attribute(name).ok().flatten();
        let count = |name: &str| {
            attribute(name)
                .and_then(|found| found.value.parse::<f64>().ok())
                .unwrap_or(1.0)
                .max(1.0)
        };
        match tag.local_name().as_ref() {
            "table" => *self = Self { earlier_tables: self.bytes(), ..Self::default() },
            "table-row" => {
                self.repeats[0] = count("table:number-rows-repeated");
                self.place = [self.place[0] + self.repeats[0], 0.0];
            }
            "table-cell" | "covered-table-cell" => {
                self.repeats[1] = count("table:number-columns-repeated");
                self.place[1] += self.repeats[1];
                let values = ["value", "formula"];
                let has_value = tag
                    .attributes()
                    .flatten()
                    .any(|found| values.iter().any(|kind| found.key.as_ref().contains(kind)));
                if has_value {
                    self.filled = [self.place[0], self.filled[1].max(self.place[1])];
                    self.add_text(
                        attribute("office:string-value").map_or(0, |text| text.value.len()) as f64,
                    );
                }
            }
            "s" => self.add_text(count("text:c")),
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: f64) {
        if self.filled[0] == self.place[0] && self.place[1] <= self.filled[1] {
            self.text += bytes * self.repeats[0] * self.repeats[1];
        }
    }
}
