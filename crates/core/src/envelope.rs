//! What every saved binary file is wrapped in: a signature, the format's version and a CRC-32.

use crate::Error;

/// One format of saved files.
#[derive(Clone, Copy, Debug)]
pub struct Envelope {
    /// What such a file holds. Its signature is `multilabel`, a space, this word and a line feed.
    pub what: &'static str,
    /// The only version that is written and read.
    pub version: u8,
}

impl Envelope {
    fn signature(self) -> Vec<u8> {
        format!("multilabel {}\n", self.what).into()
    }

    /// The whole file.
    pub fn around(self, body: &[u8]) -> Vec<u8> {
        [&self.signature()[..], &[self.version], &crc32fast::hash(body).to_le_bytes(), body]
            .concat()
    }

    /// The body, if the file is of this format and undamaged.
    pub fn open(self, bytes: &[u8]) -> Result<&[u8], Error> {
        let Self { what, version: known } = self;
        let rest = bytes.strip_prefix(&self.signature()[..]).ok_or(Error::NotSaved(what))?;
        let (&[version, checksum @ ..], body) =
            rest.split_first_chunk::<5>().ok_or(Error::Damaged(what))?;
        if version != known {
            return Err(Error::LaterVersion { what, version: version.into(), known: known.into() });
        }
        if crc32fast::hash(body) == u32::from_le_bytes(checksum) {
            Ok(body)
        } else {
            Err(Error::Damaged(what))
        }
    }
}
