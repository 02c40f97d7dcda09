//! Tags in a picture: their icons, and the plates that name a label set.

use multilabel::LabelSet;
use plotters::prelude::{Color, WHITE};
use plotters::style::text_anchor::HPos;

use super::painter::{Type, around, shortened, text_width};
use super::{Painter, Point, Rect, colours, glyph};
use crate::tags::{Icon, Shape, Tag, Tags};

const GLYPH_CELL: f64 = 3.5;
const MARGIN: f64 = 2.0;
const ICONS_IN_A_ROW: usize = 3;

impl Painter<'_> {
    pub fn icon(&mut self, icon: &Icon, centre: Point, size: f64) {
        let place =
            |grid: Point| [0, 1].map(|axis| centre[axis] + (grid[axis] - 12.0) * size / 24.0);
        match icon {
            Icon::Thing(thing) => {
                for (colour, shape) in thing.shapes {
                    let outline: Vec<Point> = match *shape {
                        Shape::Outline(corners) => corners
                            .as_chunks()
                            .0
                            .iter()
                            .map(|corner| corner.map(f64::from))
                            .collect(),
                        Shape::Oval(oval) => {
                            let [x, y, across, down] = oval.map(f64::from);
                            around([0.0; 2], 12, |_| 1.0)
                                .map(|[u, v]| [x + across * u, y + down * v])
                                .collect()
                        }
                    };
                    self.fill(outline.into_iter().map(place), colours::rgb(*colour));
                }
            }
            Icon::Badge { sign, colour } => {
                self.dot(centre, size / 2.0, colours::rgb(*colour));
                self.text(sign, centre, Type { is_bold: true, ..Type::new(0.66 * size, WHITE) });
            }
        }
    }

    /// Its icon and its name, centred, and no wider than `room`.
    pub fn tag(&mut self, tag: &Tag, [x, y]: Point, room: f64, size: f64) {
        let name = shortened(&tag.name, size, room - 2.0 * size);
        let left = x - (1.35 * size + text_width(&name, size)) / 2.0;
        self.tag_from(&tag.icon, &name, [left, y], size);
    }

    fn tag_from(&mut self, icon: &Icon, name: &str, [left, y]: Point, size: f64) {
        self.icon(icon, [left + 0.55 * size, y], 1.1 * size);
        let style = Type { align: HPos::Left, is_bold: true, ..Type::new(size, self.theme.ink) };
        self.text(name, [left + 1.35 * size, y + 0.5], style);
    }
}

/// One way to name a region.
pub enum Plate<'a> {
    Text(String),
    /// A line for each tag.
    Worded(&'a LabelSet),
    Icons(&'a LabelSet),
    Glyph(&'a LabelSet),
}

impl<'a> Plate<'a> {
    /// From the plainest to the smallest.
    pub fn of_set(set: &'a LabelSet) -> Vec<Self> {
        match set.size() {
            _ if glyph::is_needed(set.label_count()) => vec![Self::Glyph(set)],
            0 => vec![Self::Text("no tags".into()), Self::Text("none".into())],
            1..=3 => vec![Self::Worded(set), Self::Icons(set)],
            _ => vec![Self::Icons(set)],
        }
    }

    pub fn size(&self, tags: &Tags, type_size: f64) -> Point {
        let line = 1.2 * type_size;
        let inner = match *self {
            Self::Text(ref text) => [text_width(text, type_size), type_size],
            Self::Worded(set) => {
                let widest = set
                    .relevant()
                    .map(|label| text_width(tags.name(label), type_size))
                    .fold(0.0, f64::max);
                [1.4 * type_size + widest, line * set.size() as f64]
            }
            Self::Icons(set) => {
                [set.size().min(ICONS_IN_A_ROW), set.size().div_ceil(ICONS_IN_A_ROW)]
                    .map(|count| line * count as f64)
            }
            Self::Glyph(set) => {
                glyph::shape(set.label_count()).map(|cells| cells as f64 * GLYPH_CELL)
            }
        };
        inner.map(|side| side + 2.0 * MARGIN)
    }

    pub fn draw(&self, painter: &mut Painter, rect: Rect, tags: &Tags, type_size: f64) {
        let (ink, line) = (painter.theme.ink, 1.2 * type_size);
        let cell = |cell: [usize; 2], pitch: f64| {
            [0, 1].map(|axis| rect.min[axis] + MARGIN + (cell[axis] as f64 + 0.5) * pitch)
        };
        painter.plate(rect);
        match *self {
            Self::Text(ref text) => painter.text(
                text,
                rect.centre(),
                Type { is_bold: true, ..Type::new(type_size, ink) },
            ),
            Self::Worded(set) => {
                for (row, tag) in set.relevant().map(|label| &tags.all()[label]).enumerate() {
                    painter.tag_from(
                        &tag.icon,
                        &tag.name,
                        [rect.min[0] + MARGIN, cell([0, row], line)[1]],
                        type_size,
                    );
                }
            }
            Self::Icons(set) => {
                for (index, label) in set.relevant().enumerate() {
                    let centre = cell([index % ICONS_IN_A_ROW, index / ICONS_IN_A_ROW], line);
                    painter.icon(&tags.all()[label].icon, centre, line - 1.0);
                }
            }
            Self::Glyph(set) => {
                for (place, is_filled) in glyph::cells(set) {
                    let square = Rect::around(cell(place, GLYPH_CELL), [GLYPH_CELL - 0.6; 2]);
                    painter.fill(square.corners(), ink.mix(if is_filled { 1.0 } else { 0.15 }));
                }
            }
        }
    }
}
