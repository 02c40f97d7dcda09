//! From bytes to a sheet: what each file is, and what it is for.

use tiny_sort::stable::sort_by_key;

use super::sheet::{Purpose, Sheet};
use super::text::{Text, in_file};
use super::{arff, csv_reader, guess, libsvm, mulan};
use crate::Error;

/// The most that the files may hold together.
pub const MAX_FILE_BYTES: usize = 100_000_000;

/// A file as it was saved.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    /// It appears in messages, and tells training from test data.
    pub name: &'a str,
    /// UTF-8, Windows-1252, or UTF-16 with its byte order mark.
    pub bytes: &'a [u8],
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Arff,
    Libsvm,
    Csv,
}

impl Sheet {
    /// Reads one data file or several with the same columns, and MULAN's XML if there is one.
    pub fn read(files: &[File]) -> Result<Self, Error> {
        if files.iter().map(|file| file.bytes.len()).fold(0, usize::saturating_add) > MAX_FILE_BYTES
        {
            return Err(Error::Data("the files hold more than 100 MB, which is the limit".into()));
        }
        let texts: Vec<Text> = files.iter().map(decode).collect::<Result<_, _>>()?;
        let (xml, mut data): (Vec<Text>, Vec<Text>) = texts.into_iter().partition(is_xml);
        sort_by_key(&mut data, |text| {
            (!says(text, "train"), says(text, "test"), std::cmp::Reverse(text.content.len()))
        });
        let first = data.first().ok_or(Error::Data(
            "there is no data file; an XML file only names the labels of an ARFF file".into(),
        ))?;
        let format = format_of(first);
        if let Some(other) = data.iter().find(|text| format_of(text) != format) {
            return Err(in_file(
                other.name,
                format!("it is not in the same format as {}", first.name),
            ));
        }
        let named_labels = match &xml[..] {
            [] => None,
            [xml] => {
                Some(mulan::read_labels(&xml.content).map_err(|error| in_file(xml.name, error))?)
            }
            [_, second, ..] => {
                return Err(in_file(second.name, "only one XML file can name the labels"));
            }
        };

        let mut sheet = match format {
            Format::Arff => arff::read(&data, named_labels.is_none())?,
            Format::Libsvm => libsvm::read(&data)?,
            Format::Csv => csv_reader::read(&data)?,
        };
        if let Some(part) = sheet.parts.iter().find(|part| part.rows.is_empty()) {
            return Err(in_file(&part.name, Error::Empty("rows")));
        }
        if let Some(names) = named_labels {
            sheet.declare_labels(&names).map_err(|problem| in_file(xml[0].name, problem))?;
        }
        guess::roles(&mut sheet);
        sheet.parts[0].purpose = Purpose::Training;
        if data.len() > 1 && !says(&data[0], "train") && !says(&data[1], "test") {
            sheet.notices.push(format!(
                "{} is taken for the training file, because it is the largest.",
                data[0].name
            ));
        }
        Ok(sheet)
    }
}

fn says(text: &Text, word: &str) -> bool {
    text.name.rsplit(['/', '\\']).next().is_some_and(|name| name.to_lowercase().contains(word))
}

fn decode<'a>(&File { name, bytes }: &File<'a>) -> Result<Text<'a>, Error> {
    let is = |signatures: &[&[u8]]| signatures.iter().any(|signature| bytes.starts_with(signature));
    if is(&[b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]) && !name.to_lowercase().ends_with(".zip") {
        return Err(in_file(name, "it is a workbook; save the sheet as CSV and open that"));
    }
    if is(&[b"PK\x03\x04", b"\x1f\x8b", b"BZh91AY", b"\xfd7zXZ", b"Rar!\x1a"]) {
        return Err(in_file(name, "it is compressed; unpack it first"));
    }
    let content = super::encodings::text_of(bytes);
    let content = content.trim_end_matches('\x1a');
    if content.contains('\0') {
        return Err(in_file(name, "it is not text; save it as CSV in UTF-8"));
    }
    if content.trim().is_empty() {
        return Err(in_file(name, "it is empty"));
    }
    Ok(Text { name, content: content.replace("\r\n", "\n").replace('\r', "\n") })
}

fn is_xml(text: &Text) -> bool {
    let start = text.content.trim_start();
    text.name.to_lowercase().ends_with(".xml")
        || start.starts_with("<?xml")
        || start.starts_with("<labels")
}

fn format_of(text: &Text) -> Format {
    let opens = |line: &str, keyword: &str| {
        let line = line.trim_start();
        line.split_at_checked(keyword.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(keyword) && rest.starts_with(char::is_whitespace)
        })
    };
    let lines = || {
        text.content
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with(['%', '#']))
            .take(20)
    };
    if lines().any(|line| opens(line, "@relation") || opens(line, "@attribute")) {
        Format::Arff
    } else if libsvm::fits(lines()) {
        Format::Libsvm
    } else {
        Format::Csv
    }
}
