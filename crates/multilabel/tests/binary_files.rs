//! Parquet and NumPy's arrays, as `written/write.py` has other libraries write them.

use multilabel::corpus::{AnswerSet, Choices, Corpus};
use multilabel::formats::Use;

use crate::reading::*;

const FEATURES: [[f64; 2]; 6] =
    [[0.5, 0.0], [0.0, -1.25], [2.0, 3.0], [0.0, 0.0], [0.125, 0.0], [-4.0, 0.75]];
const TAGS: [&str; 6] = ["sea", "sun", "sea+sun", "", "sun+wet \"sand\"", "sea+wet \"sand\""];

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/written/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open(names: &[&str]) -> Result<Corpus, String> {
    let contents: Vec<Vec<u8>> = names.iter().map(|name| bytes(name)).collect();
    corpus(&names.iter().copied().zip(contents.iter().map(Vec::as_slice)).collect::<Vec<_>>())
}

fn label_sets(corpus: &Corpus) -> String {
    corpus
        .datasets()
        .unwrap()
        .0
        .labels()
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn each_compression_and_type_gives_the_same_rows() {
    for name in [
        "snappy.parquet",
        "gzip.parquet",
        "zstd.parquet",
        "types.parquet",
        "named.parquet",
        "both.npz",
    ] {
        let corpus = open(&[name]).unwrap_or_else(|cause| panic!("{name}: {cause}"));
        assert_eq!(features_by_row(&corpus), FEATURES, "{name}");
        assert_eq!(tags_by_row(&corpus), TAGS, "{name}");
    }
    assert!(open(&["brotli.parquet"]).unwrap_err().contains("save it with Snappy, zstd or gzip"));
}

#[test]
fn lists_of_lists_keep_their_empty_and_missing_entries() {
    let set =
        AnswerSet::read(&[], ("a", &|| bytes("nested.parquet")), &Choices::default()).unwrap();
    let answers: Vec<_> =
        set.items.iter().map(|item| (&*item.identifier, item.answers.clone())).collect();
    assert_eq!(answers, [("a", vec![vec![0], vec![], vec![0, 1]]), ("c", vec![vec![], vec![1]])]);
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    for name in ["repeated.parquet", "long.parquet", "many.parquet"] {
        assert!(bytes(name).len() < 50_000);
        assert!(open(&[name]).unwrap_err().contains("more than 100 MB"), "{name}");
    }
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    for name in ["types.parquet", "gzip.parquet", "csr.npz"] {
        let whole = bytes(name);
        assert!(corpus(&[(name, &whole[..whole.len() / 2])]).is_err());
        let is_refused = |&place: &usize| {
            let mut damaged = whole.clone();
            damaged[place] ^= 0x55;
            corpus(&[(name, &damaged)]).is_err()
        };
        assert!((0..whole.len()).step_by(3).filter(is_refused).count() > 0);
    }
}

#[test]
fn sparse_features_are_joined_with_their_labels_in_either_order() {
    for files in [["csr.npz", "y.npy"], ["y.npy", "csc.npz"], ["coo.npz", "sparse-labels.npz"]] {
        let corpus = open(&files).unwrap_or_else(|cause| panic!("{files:?}: {cause}"));
        assert_eq!(features_by_row(&corpus), FEATURES, "{files:?}");
        assert_eq!(label_sets(&corpus), "100 010 110 000 011 101", "{files:?}");
    }
    let in_a_table = "tags\nsea\nsun\n\"sea, sun\"\nnone\n\"sun, wet\"\n\"sea, wet\"\n";
    let corpus =
        corpus(&[("csr.npz", &bytes("csr.npz")), ("labels.csv", in_a_table.as_bytes())]).unwrap();
    assert_eq!(
        (features_by_row(&corpus), &*tags_by_row(&corpus)[2]),
        (FEATURES.map(Vec::from).into(), "sea+sun")
    );
}

#[test]
fn one_archive_may_hold_a_split_unknown_labels_and_an_array_that_cannot_be_used() {
    let split = sheet(&[("split.npz", &bytes("split.npz"))]).unwrap();
    assert_eq!([Use::Training, Use::Test].map(|used_for| split.rows_for(used_for)), [6, 2]);
    let said = |name| {
        multilabel::corpus::Preview::new(&sheet(&[(name, &bytes(name))]).unwrap(), &[])
            .notices
            .said()
    };
    assert!(said("split.npz").contains("taken for unknown labels: 2"));
    assert!(said("both.npz").contains("The array “settings” is left out"));
}
