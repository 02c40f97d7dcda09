//! Reads every folder of `www/words`, checks it against the English one, and writes the code that `src/lib.rs` includes.

mod code;
mod fluent;
mod markdown;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent::Pattern;

const FOLDER: &str = "../../www/words";

/// Where a text stands.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    module: String,
    id: String,
    attribute: Option<String>,
}

/// In the order of the files.
type Texts = Vec<(Key, Pattern)>;

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let attribute: String = self.attribute.iter().map(|name| format!(".{name}")).collect();
        write!(f, "“{}{attribute}” of {}", self.id, self.module)
    }
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    if let Err(mistake) = write_code() {
        println!("cargo::error={}", mistake.replace("../../", ""));
    }
}

fn write_code() -> Result<(), String> {
    let first = Path::new(FOLDER).join("en");
    let english = texts_in(&first, &first)?;
    let mut languages = Vec::new();
    let others = files_in(Path::new(FOLDER), "")?.into_iter().filter(|folder| *folder != first);
    for folder in [first.clone()].into_iter().chain(others) {
        let texts = in_order_of(&english, texts_in(&folder, &first)?)
            .map_err(|mistake| format!("{}: {mistake}", folder.display()))?;
        languages.push((stem(&folder), texts));
    }
    let path = env::var("OUT_DIR").expect("cargo sets OUT_DIR") + "/words.rs";
    fs::write(path, code::of(&english, &languages)).map_err(|error| error.to_string())
}

fn texts_in(folder: &Path, english: &Path) -> Result<Texts, String> {
    let mut texts = markdown::texts_in(folder, english)?;
    for path in files_in(folder, "ftl")? {
        texts.extend(with_text(&path, |text| fluent::read(&stem(&path), text))?);
    }
    Ok(texts)
}

/// A language's compiled texts. It must have just the English ones, and show the same arguments in them.
fn in_order_of(english: &Texts, own: Texts) -> Result<Vec<String>, String> {
    let mut by_key = BTreeMap::new();
    for (key, pattern) in own {
        if by_key.insert(key.clone(), pattern).is_some() {
            return Err(format!("{key} comes twice"));
        }
    }
    let compile = |(key, original): &(Key, Pattern)| {
        let pattern = by_key.remove(key).ok_or_else(|| format!("{key} is missing"))?;
        if let Some(name) = original.shown().difference(&pattern.shown()).next() {
            return Err(format!("{key} does not show {{ ${name} }}"));
        }
        let compiled = pattern.compiled(&arguments_of(key, english));
        compiled.map_err(|name| format!("{key} has no argument ${name}"))
    };
    let compiled = english.iter().map(compile).collect::<Result<_, _>>()?;
    by_key.keys().next().map_or(Ok(compiled), |key| Err(format!("{key} is not in English")))
}

/// In alphabetical order. An attribute takes the same ones in every entry of its table.
fn arguments_of(key: &Key, english: &Texts) -> Vec<String> {
    let is_alike = |other: &Key| {
        (&other.module, &other.attribute) == (&key.module, &key.attribute)
            && (key.attribute.is_some() || other.id == key.id)
    };
    let alike = english.iter().filter(|(other, _)| is_alike(other));
    alike.flat_map(|(_, pattern)| pattern.used()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// By name. Folders have no extension, and hidden files are left out.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        path.extension().unwrap_or_default() == extension && !stem(path).starts_with('.')
    });
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Names the file in any error.
fn with_text<T>(path: &Path, read: impl FnOnce(&str) -> Result<T, String>) -> Result<T, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| read(text.trim_start_matches('\u{feff}')))
        .map_err(|mistake| format!("{}: {mistake}", path.display()))
}
