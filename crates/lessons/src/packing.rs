//! A lesson's text inside a link: the format's version, then the text deflated, in base64 for addresses.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

pub const VERSION: char = '1';
/// Some fifteen times our longest lesson.
pub const MOST_BYTES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Unreadable {
    TooLong,
    Damaged,
    LaterFormat(char),
}

pub fn check_size(bytes: usize) -> Result<(), Unreadable> {
    if bytes > MOST_BYTES { Err(Unreadable::TooLong) } else { Ok(()) }
}

pub fn pack(text: &str) -> String {
    format!("{VERSION}{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9)))
}

pub fn unpack(packed: &str) -> Result<String, Unreadable> {
    check_size(packed.len() / 2)?;
    let rest = packed.strip_prefix(VERSION).ok_or_else(|| match packed.chars().next() {
        Some(version @ '2'..='9') => Unreadable::LaterFormat(version),
        _ => Unreadable::Damaged,
    })?;
    let bytes = URL_SAFE_NO_PAD.decode(rest).map_err(|_| Unreadable::Damaged)?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES + 1).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput {
            Unreadable::TooLong
        } else {
            Unreadable::Damaged
        }
    })?;
    check_size(text.len())?;
    String::from_utf8(text).map_err(|_| Unreadable::Damaged)
}
