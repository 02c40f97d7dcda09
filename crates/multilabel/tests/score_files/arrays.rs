//! NumPy's `.npy` and `.npz`.

use std::io::{Cursor, Write};

use super::*;

/// As NumPy's documentation describes version 1 of its format.
pub(super) fn npy(
    kind: &str,
    is_fortran: bool,
    shape: &str,
    data: impl IntoIterator<Item = u8>,
) -> Vec<u8> {
    let header = format!(
        "{{'descr': '{kind}', 'fortran_order': {}, 'shape': {shape}, }}\n",
        if is_fortran { "True" } else { "False" }
    );
    let start =
        [&b"\x93NUMPY\x01\x00"[..], &(header.len() as u16).to_le_bytes(), header.as_bytes()]
            .concat();
    start.into_iter().chain(data).collect()
}

pub(super) fn npz(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive
            .start_file(format!("{name}.npy"), zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn numpy_arrays_are_read_in_either_order_and_a_pickle_is_refused() {
    let by_column = || (0..18).map(|index| SCORES[index % 6][index / 6]);
    let by_row = || SCORES.as_flattened().iter().copied();
    let marks = || TRUTHS.concat().into_bytes().into_iter().map(|digit| digit - b'0');
    let truths = [
        npy("|b1", false, "(6, 3)", marks()),
        npy("<i8", false, "(6, 3)", marks().flat_map(|bit| (2 * i64::from(bit) - 1).to_le_bytes())),
        npy("|u1", true, "(3, 6)", marks()),
    ];
    let scored = [
        npy("<f8", false, "(6, 3)", by_row().flat_map(f64::to_le_bytes)),
        npy(">f4", true, "(6, 3)", by_column().flat_map(|score| (score as f32).to_be_bytes())),
        npy("<f8", false, "(3, 6)", by_column().flat_map(f64::to_le_bytes)),
    ];
    for (truth, scores) in
        [(0, 0), (1, 1), (0, 2), (2, 0)].map(|(truth, scores)| (&truths[truth], &scored[scores]))
    {
        assert_whole(&read(truth, scores), "two arrays");
        assert_whole(&read(scores, truth), "swapped");
        assert_whole(&read("", npz(&[("arr_0", scores), ("arr_1", truth)])), "scores first");
        assert_whole(
            &read(npz(&[("y_true", truth), ("y_pred", &truths[0]), ("y_prob", scores)]), ""),
            "truth first",
        );
    }
    let names = npy(
        "<U8",
        false,
        "(3,)",
        NAMES
            .iter()
            .flat_map(|name| format!("{name:\0<8}").into_bytes())
            .flat_map(|byte| u32::from(byte).to_le_bytes()),
    );
    let reversed = lines("wet sand,sea,sun", |row| bits(row, ",").chars().rev().collect());
    assert_whole(&read(reversed, npz(&[("classes", &names), ("scores", &scored[0])])), "names");

    let with_nan = npy(
        "<f8",
        false,
        "(6, 3)",
        by_row().flat_map(|score| if score == 1.0 { f64::NAN } else { score }.to_le_bytes()),
    );
    for (scores, words) in [
        (
            npy("|O", false, "(6,)", *b"\x80\x04."),
            "np.save(\"scores.npy\", np.array(list(scores), dtype=float))",
        ),
        (npz(&[("scores", &npy("|O", false, "(6,)", []))]), "its “scores” is a pickled array"),
        (with_nan, "row 5, column 3 (at [4, 2]): the score is NaN"),
        (scored[0][..100].to_vec(), "damaged or cut short"),
        (npy("<f8", false, "(3, 6, 4)", []), "must be rows by labels"),
        (npy("<f8", false, "(100000, 1000)", []), "20 million scores"),
        (npy("<f8", false, "(99999999999, 99999999999)", []), "too large"),
        (npy("<f8", false, &"(".repeat(400), []), "not a plain array"),
        (
            npz(&[("val", &scored[0]), ("test", &scored[0])]),
            "any of “val”, “test” could be the scores",
        ),
    ] {
        assert_says(&refusal(&truths[0], scores), words);
    }
}
