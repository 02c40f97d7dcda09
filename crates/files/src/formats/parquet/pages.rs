//! A column's pages. They are unpacked here, because the library would trust their stated sizes, and needs C for zstd.

use std::io::Read;
use std::sync::Arc;

use bytes::Bytes;
use flate2::read::MultiGzDecoder;
use parquet::basic::Compression;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::ParquetError;
use parquet::file::metadata::{ColumnChunkMetaData, RowGroupMetaData};
use parquet::file::serialized_reader::SerializedPageReader;

use crate::formats::unpack::{damaged, measure};
use crate::remarks::{Limit, Problem};

pub(super) struct Pages {
    packed: SerializedPageReader<Bytes>,
    compression: Compression,
}

impl Pages {
    pub fn of(
        file: &Bytes,
        chunk: &ColumnChunkMetaData,
        group: &RowGroupMetaData,
    ) -> Result<Self, Problem> {
        let start = chunk.dictionary_page_offset().unwrap_or(chunk.data_page_offset());
        if [start, chunk.compressed_size()]
            .iter()
            .any(|size| !(0..=file.len() as i64).contains(size))
        {
            return Err(damaged("a column lies outside the file"));
        }
        let as_it_is = chunk
            .clone()
            .into_builder()
            .set_compression(Compression::UNCOMPRESSED)
            .build()
            .map_err(damaged)?;
        let packed = SerializedPageReader::new(
            Arc::new(file.clone()),
            &as_it_is,
            group.num_rows() as usize,
            None,
        );
        Ok(Self { packed: packed.map_err(damaged)?, compression: chunk.compression() })
    }

    /// Takes their unpacked size from `room`, and gives the number of their values.
    pub fn measure(mut self, room: &mut usize) -> Result<u64, Problem> {
        let mut values = 0;
        while let Some(mut page) = self.packed.get_next_page().map_err(damaged)? {
            values += u64::from(page.num_values());
            let (buffer, start) = packed_part(&mut page)?;
            match (self.compression, &buffer[start..]) {
                (_, []) => {}
                (Compression::SNAPPY, packed) => {
                    let size = snap::raw::decompress_len(packed).map_err(damaged)?;
                    *room = room.checked_sub(size).ok_or(Limit::UnpackedBytes)?;
                }
                (_, packed) => drop(measure(self.unpacker(packed)?, room)?),
            }
        }
        Ok(values)
    }

    fn unpacker<'a>(&self, packed: &'a [u8]) -> Result<Box<dyn Read + 'a>, Problem> {
        Ok(match self.compression {
            Compression::UNCOMPRESSED => Box::new(packed),
            Compression::SNAPPY => Box::new(std::io::Cursor::new(
                snap::raw::Decoder::new().decompress_vec(packed).map_err(damaged)?,
            )),
            Compression::GZIP(_) => Box::new(MultiGzDecoder::new(packed)),
            Compression::ZSTD(_) => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(damaged)?)
            }
            _ => return Err(Problem::ParquetCompression),
        })
    }

    fn unpacked(&self, mut page: Page) -> Result<Page, Problem> {
        let (buffer, start) = packed_part(&mut page)?;
        if start < buffer.len() {
            let mut bytes = buffer[..start].to_vec();
            self.unpacker(&buffer[start..])?.read_to_end(&mut bytes).map_err(damaged)?;
            *buffer = bytes.into();
        }
        Ok(page)
    }
}

/// A page's bytes, and where those start that are packed.
fn packed_part(page: &mut Page) -> Result<(&mut Bytes, usize), Problem> {
    let (buffer, start) = match page {
        Page::DataPage { buf, .. } | Page::DictionaryPage { buf, .. } => (buf, 0),
        Page::DataPageV2 { buf, is_compressed: false, .. } => {
            let end = buf.len();
            (buf, end)
        }
        Page::DataPageV2 { buf, def_levels_byte_len, rep_levels_byte_len, .. } => {
            (buf, def_levels_byte_len.saturating_add(*rep_levels_byte_len) as usize)
        }
    };
    if start > buffer.len() { Err(damaged("a page is too short")) } else { Ok((buffer, start)) }
}

impl Iterator for Pages {
    type Item = Result<Page, ParquetError>;

    fn next(&mut self) -> Option<Self::Item> {
        let page = self.packed.next()?;
        Some(page.and_then(|page| {
            self.unpacked(page).map_err(|problem| ParquetError::General(problem.to_string()))
        }))
    }
}

impl PageReader for Pages {
    fn get_next_page(&mut self) -> Result<Option<Page>, ParquetError> {
        self.next().transpose()
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>, ParquetError> {
        self.packed.peek_next_page()
    }

    fn skip_next_page(&mut self) -> Result<(), ParquetError> {
        self.packed.skip_next_page()
    }
}
