//! A small data set to try things on.

use std::fmt::Write;

use multilabel_core::random::{Purpose, Random};

const LABELLED_ROWS: usize = 800;
const UNLABELLED_ROWS: usize = 20;

/// Made-up photos with six tags, of which the last twenty are left to predict.
///
/// Beach and sea both follow the blue in a picture, but are independent given it. A red sky gets
/// sunset or sunrise, by luck, and never both. People and party go together beyond all features.
pub fn example_csv() -> String {
    let mut text =
        String::from("photo,blue,sand,red,faces,camera,beach,sea,sunset,sunrise,people,party\n");
    for row in 0..LABELLED_ROWS + UNLABELLED_ROWS {
        let mut random = Random::new(1, Purpose::Example, row);
        let [blue, sand, red, faces, mood] = [(); 5].map(|()| random.normal());
        let mut happens = |log_odds: f64| random.uniform() < 1.0 / (1.0 + libm::exp(-log_odds));
        let camera = if happens(0.5) {
            "phone"
        } else if happens(0.0) {
            "compact"
        } else {
            "drone"
        };
        let (has_low_sun, is_evening) = (happens(3.0 * red), happens(0.2));
        let labels = [
            happens(2.5 * blue + 1.5 * sand - 1.0),
            happens(3.0 * blue),
            has_low_sun && is_evening,
            has_low_sun && !is_evening,
            happens(2.0 * faces + 2.0 * mood),
            happens(faces + 2.5 * mood - 2.0),
        ];
        let labels = labels.map(|is_relevant| {
            if row < LABELLED_ROWS { ["0", "1"][usize::from(is_relevant)] } else { "?" }
        });
        let _ = writeln!(
            text,
            "IMG_{:04},{blue:.2},{sand:.2},{red:.2},{faces:.2},{camera},{}",
            row + 1,
            labels.join(",")
        );
    }
    text
}
