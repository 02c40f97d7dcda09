//! Forges taggers and models. Their checksums are mended first, so that the loader's own checks are what is tried.

#![no_main]

use multilabel::Features;
use multilabel::corpus::{Rows, Tagger};
use multilabel::extend::Envelope;
use multilabel::formats::Cell;
use multilabel::methods::Model;

/// A model is the last part of a tagger, so each envelope runs to the end of the file.
fn mend(bytes: &mut Vec<u8>, what: &'static str) {
    let format = Envelope { what, version: 1 };
    let head = format.around(&[]);
    let signature = &head[..head.len() - 5];
    let Some(start) = bytes.windows(head.len()).position(|window| window.starts_with(signature)) else { return };
    let mended = format.around(&bytes[start + head.len()..]);
    bytes.splice(start.., mended);
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut bytes = input.to_vec();
    ["model", "tagger"].into_iter().for_each(|what| mend(&mut bytes, what));
    if let Ok(tagger) = Tagger::from_bytes(&bytes) {
        for cell in [Cell::Number(1.0), Cell::MISSING, Cell::Text("my wet brakes".into())] {
            let _ = tagger.tag(&Rows::of_records([tagger.columns().map(|name| (name, cell.clone()))]));
        }
    }
    let Some(model) = Model::from_bytes(&bytes).ok().filter(|model| model.feature_count() < 1000) else { return };
    let dense = Features::from_fn(3, model.feature_count(), |row, column| (row * column % 3) as f64 - 1.0).unwrap();
    for x in [&Features::from_sparse_rows(dense.column_count(), dense.sparse_rows()).unwrap(), &dense] {
        let _ = (model.predict(x), model.label_scores(x), model.network_layers(x), model.decode(x, multilabel::Loss::F1));
    }
});
