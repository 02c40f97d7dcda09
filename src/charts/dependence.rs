//! Which pairs of labels are dependent, as the lower half of a matrix.

use std::rc::Rc;

use multilabel::corpus::{DependenceMatrix, PairTest};
use plotters::style::text_anchor::HPos;

use super::painter::{Type, text_width};
use super::{Chart, Key, Painter, Rect, Theme, colours};

const LARGEST_CELL: f64 = 46.0;
const SMALLEST_NAME: f64 = 5.5;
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

impl Chart for DependenceChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let area = |colour| Key::Area(theme.wash(colour, 0.5));
        Key::named([
            (area(colours::RELEVANT), "+ together"),
            (area(colours::IRRELEVANT), "− apart"),
            (area(colours::REGRET), "~ changes with the features"),
            (Key::Area(theme.wash(theme.muted, 0.1)), "no evidence"),
        ])
    }

    fn draw(&self, painter: &mut Painter) {
        let (theme, [width, height]) = (painter.theme, painter.size);
        let short = |name: &String| match name.char_indices().nth(NAME_LETTERS) {
            Some((end, _)) => format!("{}…", &name[..end]),
            None => name.clone(),
        };
        let names: Vec<String> = self.names.iter().map(short).collect();
        let steps = (names.len().max(2) - 1) as f64;
        let room_for =
            |size: f64| names.iter().map(|name| text_width(name, size)).fold(0.0, f64::max) + 6.0;
        let cell_beside =
            |size: f64| ((width.min(height) - room_for(size)) / steps).min(LARGEST_CELL);
        let size = [11.5, 10.0, 8.5, 7.0]
            .into_iter()
            .find(|&size| cell_beside(size) >= size)
            .unwrap_or(SMALLEST_NAME);
        let (cell, margin) = (cell_beside(size), room_for(size));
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
                let has_room = cell >= 34.0 && !pair.varies_with_x;
                let text = if has_room {
                    crate::format::signed(pair.correlation, 2)
                } else {
                    sign_of(pair).into()
                };
                painter.text(&text, centre(pair.places), Type::new(cell.min(11.0), theme.ink));
            }
        }
        let style = Type::new(size.min(1.15 * cell), theme.ink);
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
