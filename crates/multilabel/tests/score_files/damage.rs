//! Broken files are read or refused.

use super::arrays::{npy, npz};
use super::*;

#[test]
fn no_damage_makes_the_reader_panic() {
    let array = npy(
        "<f4",
        false,
        "(6, 3)",
        SCORES.as_flattened().iter().flat_map(|&score| (score as f32).to_le_bytes()),
    );
    let files = [
        truth_csv().into_bytes(),
        scores_csv().into_bytes(),
        lines("", pipeline).into_bytes(),
        npz(&[("p", &array)]),
        array,
    ];
    let mut draws = Draws(1);
    let mut below = |count: usize| (draws.uniform() * count as f64) as usize;
    let mut accepted = 0;
    for _ in 0..3000 {
        let [truth, scores] = [0, below(files.len())].map(|file| {
            let mut bytes = files[file].clone();
            for _ in 0..below(3) {
                let place = below(bytes.len());
                bytes[place] = b"019,\n.-[]{}\" x"[below(14)];
            }
            bytes
        });
        if let Ok(Some(found)) = try_with(truth, scores, &Choices::default()) {
            assert!(found.rows().flatten().all(|p| (0.0..=1.0).contains(p)));
            accepted += 1;
        }
    }
    // One pair in nine has no damage at all.
    assert!((300..2700).contains(&accepted), "{accepted}");
}
