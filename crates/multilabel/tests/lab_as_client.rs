//! Compiles the lab's parts outside the crate, where `crate::` reaches only its public items.

#![allow(dead_code, unused_imports, reason = "the test uses little of them")]

#[path = "../src/corpus/mod.rs"]
mod corpus;
#[path = "../src/experiments/mod.rs"]
mod experiments;
#[path = "../src/formats/mod.rs"]
mod formats;

use multilabel::*;

#[test]
fn they_read_a_file_from_there() {
    let sheet =
        formats::Sheet::read(&[formats::File { name: "a.csv", bytes: b"x,a,b\n0.5,0,1\n2,1,1\n" }]);
    let summary = corpus::Corpus::new(sheet.unwrap().into(), &[]).unwrap().summary();
    assert_eq!(summary.labels, [("a".into(), 1), ("b".into(), 2)]);
}
