//! A `##` heading is a term, and its first paragraph explains it wherever it is used.

use std::collections::BTreeSet;

use crate::markdown::{parse, prose, sections};

/// The names of the terms' constants.
pub struct Glossary(BTreeSet<String>);

/// `Subset 0/1 loss` becomes `SUBSET_0_1_LOSS`.
fn constant_for(term: &str) -> String {
    let words =
        term.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("_").to_uppercase();
    if name.starts_with(char::is_alphabetic) { name } else { format!("TERM_{name}") }
}

impl Glossary {
    pub fn read(text: &str) -> Result<Self, String> {
        let mut names = BTreeSet::new();
        for (heading, body) in sections(&parse(text)).1 {
            if body.is_empty() || !names.insert(constant_for(&heading.plain_text())) {
                return Err(heading.mistake("a term needs one heading, and a paragraph under it"));
            }
        }
        Ok(Self(names))
    }

    pub fn constant(&self, term: &str) -> Option<&String> {
        self.0.get(&constant_for(term))
    }

    pub fn compile(&self, text: &str) -> Result<String, String> {
        let [mut constants, mut entries, mut losses] = [const { String::new() }; 3];
        for (heading, body) in sections(&parse(text)).1 {
            let (term, more) = (heading.plain_text(), prose(&body[1..], self)?);
            let name = constant_for(&term);
            constants += &format!("pub const {name}: &str = {:?};\n", body[0].plain_text());
            if term.ends_with(" loss") || term.ends_with(" error") {
                losses += &format!("({term:?},terms::{name}),");
            }
            entries += &format!("Entry{{term:{term:?},means:terms::{name},more:{more}}},\n");
        }
        Ok(format!(
            "pub static GLOSSARY: &[Entry] = &[{entries}];\n\
             static LOSSES: &[(&str, &str)] = &[{losses}];\n\
             /// Each term's explanation.\npub mod terms {{{constants}}}\n"
        ))
    }
}
