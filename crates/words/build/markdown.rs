//! A language's lessons and glossary, as texts. What has been parsed is JSON, so the page needs no Markdown parser.

use std::path::Path;

use lessons::{Entry, Lesson, Mistake, key_of};

use crate::fluent::Pattern;
use crate::{Key, Texts, files_in, stem, with_text};

/// The name in a link of a lesson that is not ours.
const RESERVED: &str = "own";

fn described(Mistake { line, cause }: Mistake) -> String {
    format!("line {line}: {cause:?}")
}

pub fn texts_in(folder: &Path, english: &Path) -> Result<Texts, String> {
    let mut texts = Vec::new();
    let mut add = |module: &str, id: &str, attribute: Option<&str>, text: String| {
        let key =
            Key { module: module.into(), id: id.into(), attribute: attribute.map(Into::into) };
        texts.push((key, Pattern::plain(text)));
    };
    let glossary = with_text(&folder.join("glossary.md"), |text| {
        lessons::read_glossary(text).map_err(described)
    })?;
    for Entry { key, means, .. } in &glossary {
        add("glossary", &key_of(key), None, means.clone());
    }
    add("glossary", "all_entries", None, json(&glossary));

    let terms: Vec<String> = glossary.into_iter().map(|entry| entry.key).collect();
    let read = |path: &Path| {
        with_text(path, |text| {
            let parsed = lessons::read(text, &terms);
            let lesson = parsed.lesson.filter(|_| parsed.mistakes.is_empty());
            Ok((text.to_string(), lesson.ok_or_else(|| described(parsed.mistakes[0].clone()))?))
        })
    };
    add("lessons", "template", None, read(&folder.join("new-lesson.md"))?.0);
    for path in files_in(&folder.join("lessons"), "md")? {
        let slug = slug(&path).ok_or_else(|| {
            format!("{}: it needs a name of its own, like 20-my-lesson.md", path.display())
        })?;
        let (source, lesson) = read(&path)?;
        let (_, original) = read(&english.join("lessons").join(stem(&path) + ".md"))?;
        if !outline(&lesson).eq(outline(&original)) {
            return Err(format!(
                "{}: its steps, views and right choices must be those of the English lesson",
                path.display()
            ));
        }
        add("lessons", &slug, Some("source"), source);
        add("lessons", &slug, Some("parsed"), json(&lesson));
    }
    Ok(texts)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("lessons serialise")
}

/// `03-the-loss.md` becomes `the-loss`, so that lessons can be reordered without breaking links.
fn slug(path: &Path) -> Option<String> {
    let stem = stem(path);
    let slug = stem.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    (!slug.is_empty() && slug != RESERVED && slug.chars().all(is_plain)).then(|| slug.into())
}

/// What a translation must keep, so that it shows the same figures.
fn outline(lesson: &Lesson) -> impl Iterator<Item = impl PartialEq> {
    fn without_words(view: &str) -> Vec<&str> {
        let is_worded =
            |pair: &str| ["names=", "question="].iter().any(|key| pair.starts_with(key));
        view.split(['?', '&']).filter(|pair| !is_worded(pair)).collect()
    }
    lesson.steps.iter().map(|step| {
        let question = step.question.as_ref();
        (without_words(&step.view), question.map(|own| (own.right, without_words(&own.view))))
    })
}
