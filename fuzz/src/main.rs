#![no_main]

use std::sync::Arc;

use multilabel::corpus::{AnswerSet, Choices, Corpus, Given, LabelledRows, Poll, Preview, Refusal, ScoreSet, Validation};
use multilabel::formats::{ExtraCells, File, Glimpse, Handling, Layout, Reading, Role, ScorePreview, Sheet, Use, Written};

/// No sample holds this byte, so it can part one input into several files.
const FILE_BREAK: u8 = 0x1c;

/// One of many, by the length of the input.
fn layout_for(length: usize) -> Layout {
    let written = [Written::TagsBetween(" ".into()), Written::yes_and_no("1", "2"), Written::TagsAt(vec!["*".into()]), Written::Hashtags, Written::Members, Written::Mentioned(vec!["sea".into(), "é".into()])];
    Layout {
        separator: [None, Some(","), Some("::"), Some("  "), Some("")][length % 5].map(Into::into),
        skipped: [None, Some(1)][length % 2],
        has_header: [None, Some(true), Some(false)][length % 3],
        header_rows: [None, Some(0), Some(2), Some(99)][length / 7 % 4],
        extra_cells: [None, Some(ExtraCells::TagsFrom(length % 7)), Some(ExtraCells::TextIn(length % 7))][length / 3 % 3],
        is_turned: length.is_multiple_of(11),
        rows_at: length.is_multiple_of(13).then(|| vec!["*".into()]),
        cells: ["tags", "labels", "column 2"].map(|key| (key.into(), written[length / 9 % written.len()].clone())).into(),
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let parts = input.splitn(3, |&byte| byte == FILE_BREAK);
    let files: Vec<File> =
        parts.zip(["a", "b", "c"]).map(|(bytes, name)| File { name, bytes }).collect();
    let fetchers: Vec<_> = files.iter().map(|file| || file.bytes.to_vec()).collect();
    let given: Vec<Given> = files.iter().zip(&fetchers).map(|(file, fetch)| (file.name, fetch as _)).collect();
    let _ = ScoreSet::read(&given[1..], Some(given[0]), &Choices::default());
    let _ = ScoreSet::read(&given[..1], None, &Choices::default());
    let _ = AnswerSet::read(&given[1..], given[0], &Choices::default());
    let _ = Poll::read(given[0], &Choices::default());
    ScorePreview::new(given.get(1).copied(), Some(given[0]), &Reading::default());
    let told = Handling { layout: layout_for(input.len()), ..Handling::default() };
    Glimpse::new(files[0], &told);
    let _ = Sheet::read_as(&files[..1], &[told], &Default::default());
    let second = [Handling::default(), Use::Predict.into(), Use::Labels.into()][input.len() % 3].clone();
    let Ok(sheet) = Sheet::read_as(&files, &[Handling::default(), second], &Default::default()).map(Arc::new) else { return };
    let mut choices = Choices::default();
    for _ in 0..3 {
        let Err(Refusal::Doubt(question)) = LabelledRows::read(sheet.clone(), &choices) else { break };
        choices.answers.insert(question.text.clone(), question.answers[input.len() % question.answers.len()].clone());
    }
    let roles = [Role::Label, Role::Tags, Role::Number, Role::Category, Role::Ignored, Role::Item, Role::Applies, Role::Text];
    let column = sheet.columns().get(input.len() / roles.len() % 4);
    let change = [(column.map_or("", |column| column.name()), roles[input.len() % roles.len()])];
    for changes in [&[][..], &change] {
        Preview::new(&sheet, changes);
        if let Ok(corpus) = Corpus::new(sheet.clone(), changes) {
            corpus.summary().lines();
            let _ = (corpus.datasets(), corpus.unseen_share(Validation::Automatic, 1));
        }
    }
});
