#![no_main]

use std::sync::Arc;

use multilabel::corpus::{Choices, Corpus, Given, Preview, ScoreSet, Validation};
use multilabel::formats::{File, Handling, Role, Sheet, Use};

/// No sample holds this byte, so it can part one input into several files.
const FILE_BREAK: u8 = 0x1c;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let parts = input.splitn(3, |&byte| byte == FILE_BREAK);
    let files: Vec<File> =
        parts.zip(["a", "b", "c"]).map(|(bytes, name)| File { name, bytes }).collect();
    let fetchers: Vec<_> = files.iter().map(|file| || file.bytes.to_vec()).collect();
    let given: Vec<Given> = files.iter().zip(&fetchers).map(|(file, fetch)| (file.name, fetch as _)).collect();
    let _ = ScoreSet::read(&given[1..], Some(given[0]), &Choices::default());
    let _ = ScoreSet::read(&given[..1], None, &Choices::default());
    let second = [Handling::default(), Use::Predict.into(), Use::Labels.into()][input.len() % 3].clone();
    let Ok(sheet) = Sheet::read_as(&files, &[Handling::default(), second], &Default::default()).map(Arc::new) else { return };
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
