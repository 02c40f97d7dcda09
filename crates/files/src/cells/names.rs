//! What the names of columns, keys and files tend to mean.

use std::collections::HashMap;

use super::values::folded;

/// Under these keys, labelling tools keep an item's tags or the way to them. The first that is there counts.
pub(crate) const LIST_KEYS: [&str; 18] = [
    "choices",
    "taxonomy",
    "checklist_answers",
    "radio_answer",
    "result",
    "annotations",
    "classifications",
    "labels",
    "tags",
    "accept",
    "label",
    "tag",
    "displayName",
    "name",
    "value",
    "values",
    "title",
    "text",
];

/// In lower case. `imageID2` has the words image, id and 2.
pub(crate) fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for sign in name.chars() {
        let starts = !last.is_alphanumeric()
            || last.is_numeric() != sign.is_numeric()
            || last.is_lowercase() && sign.is_uppercase();
        if sign.is_alphanumeric() {
            words.extend(starts.then(String::new));
            words.last_mut().into_iter().for_each(|word| word.extend(sign.to_lowercase()));
        }
        last = sign;
    }
    words
}

pub(crate) fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).iter().any(|word| wanted.contains(&&**word))
}

/// A name that hardly anything else has.
pub(crate) fn is_named_for_tags(name: &str) -> bool {
    ["tags", "tag", "labels", "genre", "genres", "topics", "categories", "classes"]
        .contains(&&*name.to_lowercase())
}

/// Also names that a feature might have.
pub(crate) fn is_named_for_labels(name: &str) -> bool {
    const NAMES: [&str; 24] = [
        "tag",
        "tags",
        "label",
        "labels",
        "genre",
        "genres",
        "topic",
        "topics",
        "category",
        "categories",
        "class",
        "classes",
        "intent",
        "intents",
        "target",
        "targets",
        "choice",
        "choices",
        "cats",
        "accept",
        "annotation",
        "annotations",
        "keywords",
        "responses",
    ];
    let words = words(name);
    words == ["y"] || words.len() <= 3 && words.iter().any(|word| NAMES.contains(&&**word))
}

pub(crate) fn is_named_for_text(name: &str) -> bool {
    const WORDS: &str = "text message comment sentence utterance tweet review body content description abstract title \
        headline subject summary query question prompt";
    words(name).last().is_some_and(|word| WORDS.split(' ').any(|known| known == word))
}

/// `predicted_tags` or `y_pred`.
pub(crate) fn is_named_for_predictions(name: &str) -> bool {
    has_word(name, &["pred", "preds", "predicted", "prediction", "predictions", "suggested"])
}

/// `label_sea` or `y1`.
pub(crate) fn is_named_as_one_label(name: &str) -> bool {
    let name = name.to_lowercase();
    name.strip_prefix('y').is_some_and(|rest| rest.trim_start_matches('_').parse::<u32>().is_ok())
        || ["label", "class", "tag", "target"].iter().any(|start| name.starts_with(start))
}

/// The name that pandas and R give to the numbers of the rows.
pub(crate) fn is_row_number(name: &str) -> bool {
    ["", "index", "row", "unnamed: 0"].contains(&&*name.to_lowercase())
}

pub(crate) fn is_named_for_identifiers(name: &str) -> bool {
    const LAST_WORDS: [&str; 8] = ["id", "uid", "uuid", "guid", "key", "sku", "isbn", "identifier"];
    const NAMES: [&str; 10] = [
        "customer", "image", "item", "file", "filename", "document", "patient", "sample", "no",
        "nr",
    ];
    is_row_number(name)
        || is_named_for_items(name)
        || NAMES.contains(&&*name.to_lowercase())
        || words(name).last().is_some_and(|word| LAST_WORDS.contains(&&**word))
}

/// The stricter test for a column whose values repeat, and so may as well be a category.
pub(crate) fn is_named_for_items(name: &str) -> bool {
    const LAST_WORDS: &str = "id uid uuid guid sku isbn identifier hash ref";
    const NUMBERS: &str = "no nr num number";
    const NAMES: &str =
        "customer image img photo item file filename document doc patient task ticket";
    let is_among = |list: &str, word: &String| list.split(' ').any(|known| known == word);
    match &words(name)[..] {
        _ if is_named_for_labels(name) || is_named_for_annotators(name) => false,
        [.., last] if is_among(LAST_WORDS, last) => true,
        [first, last] => is_among(NAMES, first) && (is_among(NUMBERS, last) || last == "name"),
        [only] => is_among(NAMES, only),
        _ => false,
    }
}

/// A name that no category has, however few its values. `store_id` may be one, and `patient_id` is not.
pub(crate) fn is_named_for_individuals(name: &str) -> bool {
    const ALONE: &str = "id patient customer image img photo document doc";
    const BEFORE_ID: &str =
        "subject speaker case study video session item task ticket sample record";
    let is_among = |list: &str, word: &String| list.split(' ').any(|known| known == word);
    let words = words(name);
    is_named_for_items(name)
        && words.first().is_some_and(|first| {
            is_among(ALONE, first) || words.len() > 1 && is_among(BEFORE_ID, first)
        })
}

/// A name that only those who label have.
pub(crate) fn is_named_for_annotators(name: &str) -> bool {
    const WORDS: [&str; 11] = [
        "annotator",
        "rater",
        "labeler",
        "labeller",
        "coder",
        "tagger",
        "worker",
        "workerid",
        "judge",
        "assessor",
        "annotated",
    ];
    has_word(name, &WORDS)
        || ["completed_by", "labeled_by", "labelled_by", "_session_id"].contains(&name)
}

/// Also names that a feature might have.
pub(crate) fn is_named_for_people(name: &str) -> bool {
    const WORDS: [&str; 9] = [
        "user",
        "username",
        "person",
        "reviewer",
        "participant",
        "respondent",
        "expert",
        "reader",
        "who",
    ];
    is_named_for_annotators(name) || has_word(name, &WORDS)
}

/// What a labelling tool records of its own work. New rows will not have it.
pub(crate) fn is_bookkeeping(name: &str) -> bool {
    const NAMES: [&str; 35] = [
        "annotator",
        "was_cancelled",
        "annotation_id",
        "created_at",
        "updated_at",
        "lead_time",
        "inner_id",
        "file_upload",
        "drafts",
        "predictions",
        "total_annotations",
        "cancelled_annotations",
        "total_predictions",
        "comment_count",
        "unresolved_comment_count",
        "last_comment_updated_at",
        "updated_by",
        "comment_authors",
        "_input_hash",
        "_task_hash",
        "_view_id",
        "_session_id",
        "_annotator_id",
        "_timestamp",
        "_server_id",
        "suggestions",
        "inserted_at",
        "label_confidence",
        "confidence-map",
        "class-map",
        "human-annotated",
        "creation-date",
        "job-name",
        "project_details",
        "media_attributes",
    ];
    let name = name.to_lowercase();
    NAMES.contains(&&*name)
        || ["-metadata", ".users", ".status", ".suggestion", ".score", ".agent"].iter().any(|end| {
            name.ends_with(end)
                && (*end == "-metadata"
                    || name.contains(".responses")
                    || name.contains(".suggestion"))
        })
}

/// Plain words that are a tool's own only beside a column that gives the tool away.
pub(crate) fn bookkeeping_beside(name: &str) -> &'static [&'static str] {
    match name {
        "inner_id" => &["project", "meta", "agreement"],
        "annotation_id" => &["agreement", "annotator"],
        "_task_hash" | "accept" => &["answer", "options", "config", "choice_style"],
        "_server_id" => &["status"],
        _ => &[],
    }
}

/// The [keys](crate::Column::key) of one file's columns.
pub(crate) fn keys<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut seen = HashMap::<String, usize>::new();
    let key = |name: &str| {
        let name = folded(name.trim());
        let count = seen.entry(name.clone()).or_default();
        *count += 1;
        if *count == 1 { name } else { format!("{name}\0{count}") }
    };
    names.map(key).collect()
}
