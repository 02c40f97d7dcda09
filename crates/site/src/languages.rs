//! Each language's files: the words of every part, and the first view.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use eyre::Result;
use serde_json::json;
use words::say;

use crate::program::{Files, hash};

/// What the page holds itself.
pub struct Written {
    /// In English. The other languages have theirs in a file.
    pub first_view: String,
    /// For `www/language.js`.
    pub index: String,
}

struct Language {
    about: serde_json::Value,
    files: BTreeMap<String, String>,
}

const FIRST_VIEW: &str = "first-view.html";

/// A JSON list of the texts in order, in which a number says how many are skipped. That compresses better than keys.
fn listed(texts: &BTreeMap<usize, String>) -> String {
    let (mut items, mut next) = (Vec::new(), 0);
    for (&number, text) in texts {
        items.extend((number > next).then(|| json!(number - next)));
        items.push(json!(text));
        next = number + 1;
    }
    json!(items).to_string()
}

fn language(place: usize, app: &Files) -> Language {
    words::choose(place);
    let core: BTreeMap<usize, String> = words::release_file(&app.core_code).collect();
    let of_part = |(part, code): (&String, &Vec<u8>)| {
        let mut texts: BTreeMap<usize, String> = words::release_file(code).collect();
        // A page can be the first thing that is opened.
        if part.ends_with("_page") {
            texts.extend(core.clone());
        } else {
            texts.retain(|number, _| !core.contains_key(number));
        }
        (format!("{part}.json"), listed(&texts))
    };
    let mut files: BTreeMap<_, _> = app.code_of_parts.iter().map(of_part).collect();
    files.insert("core.json".into(), listed(&core));
    files.insert(FIRST_VIEW.into(), futures_executor::block_on(multi_label_lab::first_view_html()));
    let boot: BTreeMap<_, _> = words::boot::all().map(|own| (own.id(), own.text())).collect();
    Language { about: json!({ "direction": say!(language::direction), "boot": boot }), files }
}

pub fn write(app: &Files, site: &Path) -> Result<Written> {
    // A thread has one language, and remembers what it has drawn.
    let in_own_thread = |place| {
        std::thread::scope(|scope| scope.spawn(|| language(place, app)).join())
            .expect("the first view renders")
    };
    let mut languages: Vec<Language> = (0..words::LANGUAGES.len()).map(in_own_thread).collect();
    let first_view = languages[0].files.remove(FIRST_VIEW).unwrap_or_default();

    // The messages are numbered anew in each release, so another release's must not be found under the same name.
    let contents: Vec<_> = languages.iter().map(|language| &language.files).collect();
    let folder = format!("words-{}", hash((&app.core, contents)));
    let mut entries = Vec::new();
    for ((code, _), Language { about, files }) in words::LANGUAGES.iter().zip(&languages) {
        let own = site.join(&folder).join(code);
        fs::create_dir_all(&own)?;
        files.iter().try_for_each(|(name, text)| fs::write(own.join(name), text))?;
        entries.push(format!("{}:{about}", json!(code)));
    }
    let parts: Vec<&str> = app.code_of_parts.keys().map(String::as_str).chain(["core"]).collect();
    let index = format!(
        r#"{{"folder":"{folder}","parts":{},"languages":{{{}}}}}"#,
        json!(parts),
        entries.join(",")
    );
    Ok(Written { first_view, index: index.replace('<', "\\u003c") })
}
