//! Text from bytes. A crate for this would add a quarter to the worker's size, for encodings that
//! cannot be told from the bytes alone.

use std::borrow::Cow;

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_SIGNS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// UTF-8 or UTF-16 as a byte order mark says. Without one, UTF-8 if it is valid, else Windows-1252.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().map(windows_1252).collect(), Cow::from),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, odd) = bytes.as_chunks();
    let letters = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok);
    let cut_off = odd.iter().map(|_| None);
    letters.chain(cut_off).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(&byte: &u8) -> char {
    let sign = byte.checked_sub(0x80).and_then(|place| WINDOWS_SIGNS.chars().nth(place.into()));
    sign.unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_encoding_rs_reads() {
        let every_byte: Vec<u8> = (0..=255).collect();
        let marked = |mark: &[u8], rest: &[u8]| [mark, rest].concat();
        for bytes in [
            every_byte.clone(),
            marked(b"\xef\xbb\xbf", &every_byte),
            marked(b"\xff\xfe", &every_byte),
            marked(b"\xfe\xff", &every_byte[1..]),
            marked(b"\xff\xfe", b"\x3d\xd8\x00\xde"),
        ] {
            assert_eq!(text_of(&bytes), encoding_rs::WINDOWS_1252.decode(&bytes).0);
        }
        assert_eq!(text_of("Größe".as_bytes()), "Größe");
    }
}
