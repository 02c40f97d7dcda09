//! Which pairs of labels are dependent, as the lower half of a matrix.

use std::rc::Rc;

use multilabel::corpus::{DependenceMatrix, PairTest};
use plotters::style::text_anchor::HPos;

use super::painter::{Type, text_width};
use super::{Chart, Key, Painter, Rect, Theme, colours};

const LARGEST_CELL: f64 = 64.0;
/// The names are as high as this.
const SMALLEST_CELL: f64 = 14.0;
const NAME_LETTERS: usize = 16;

#[derive(PartialEq)]
pub struct DependenceChart {
    pub matrix: Rc<DependenceMatrix>,
    /// Of the matrix's labels.
    pub names: Vec<String>,
}

/// What stands for a dependent pair where there is little room.
fn sign_of(pair: &PairTest) -> &'static str {
    match () {
        () if pair.varies_with_x => "~",
        () if pair.correlation > 0.0 => "+",
        () => "−",
    }
}

impl DependenceChart {
    /// With the room that they take beside the matrix and under it.
    fn short_names(&self) -> (Vec<String>, f64) {
        let short = |name: &String| match name.char_indices().nth(NAME_LETTERS) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.clone(),
        };
        let names: Vec<String> = self.names.iter().map(short).collect();
        let room = names.iter().map(|name| text_width(name)).fold(0.0, f64::max) + 6.0;
        (names, room)
    }

    /// In units. In a smaller square the names would overlap.
    pub fn least_side(&self) -> f64 {
        self.short_names().1 + SMALLEST_CELL * self.names.len() as f64
    }
}

impl Chart for DependenceChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let area = |colour| Key::Area(theme.wash(colour, 0.5));
        Key::named([
            (area(colours::RELEVANT), say!(common::together)),
            (area(colours::IRRELEVANT), say!(common::apart)),
            (area(colours::REGRET), say!(common::changes_with_the_features)),
            (Key::Area(theme.wash(theme.muted, 0.1)), say!(common::no_evidence)),
        ])
    }

    fn draw(&self, painter: &mut Painter) {
        let (theme, [width, height]) = (painter.theme, painter.size);
        let (names, margin) = self.short_names();
        let steps = (names.len().max(2) - 1) as f64;
        let cell = ((width.min(height) - margin) / steps).min(LARGEST_CELL);
        let left = margin + (width - margin - cell * steps) / 2.0;
        let centre = |[column, row]: [usize; 2]| {
            [left + cell * (column as f64 + 0.5), cell * (row as f64 - 0.5)]
        };

        for pair in &self.matrix.pairs {
            let colour = match sign_of(pair) {
                _ if !pair.is_dependent() => theme.wash(theme.muted, 0.1),
                "~" => theme.wash(colours::REGRET, 0.5),
                sign => theme.wash(
                    if sign == "+" { colours::RELEVANT } else { colours::IRRELEVANT },
                    0.25 + 0.5 * pair.correlation.abs(),
                ),
            };
            painter.fill(
                Rect::around(centre(pair.places), [cell - (0.06 * cell).max(0.6); 2]).corners(),
                colour,
            );
            if pair.is_dependent() {
                let has_room = cell >= 38.0 && !pair.varies_with_x;
                let text = if has_room {
                    crate::format::signed(pair.correlation, 2)
                } else {
                    sign_of(pair).into()
                };
                painter.text(&text, centre(pair.places), Type::new(theme.ink));
            }
        }
        let style = Type::new(theme.ink);
        for (index, name) in names.iter().enumerate() {
            let [x, y] = centre([index, index]);
            if index > 0 {
                painter.text(name, [left - 5.0, y], Type { align: HPos::Right, ..style });
            }
            if index + 1 < names.len() {
                painter.text(
                    name,
                    [x, cell * steps + 4.0],
                    Type { is_upright: false, align: HPos::Right, ..style },
                );
            }
        }
    }
}
