//! Tags in a picture: their icons, and the plates that name a label set.

use multilabel::LabelSet;
use plotters::prelude::{Color, WHITE};
use plotters::style::text_anchor::HPos;

use super::painter::TYPE_SIZE;
use super::painter::{Type, around, shortened, text_width};
use super::{Painter, Point, Rect, colours, glyph};
use crate::tags::{Icon, Shape, Tag, Tags};

const GLYPH_CELL: f64 = 3.5;
const MARGIN: Point = [4.5, 2.5];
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
                self.text(
                    sign,
                    centre,
                    Type { is_bold: true, size: 0.66 * size, ..Type::new(WHITE) },
                );
            }
        }
    }

    /// Its icon and its name, centred, and no wider than `room`.
    pub fn tag(&mut self, tag: &Tag, [x, y]: Point, room: f64) {
        let name = shortened(&tag.name, room - 2.0 * TYPE_SIZE);
        let left = x - (1.35 * TYPE_SIZE + text_width(&name)) / 2.0;
        self.icon(&tag.icon, [left + 0.55 * TYPE_SIZE, y], 1.1 * TYPE_SIZE);
        let style = Type { align: HPos::Left, is_bold: true, ..Type::new(self.theme.ink) };
        self.text(&name, [left + 1.35 * TYPE_SIZE, y + 0.5], style);
    }
}

/// The name of a region.
pub enum Plate<'a> {
    Text(String),
    /// With the size of each icon.
    Icons(&'a LabelSet, f64),
    Glyph(&'a LabelSet),
}

impl<'a> Plate<'a> {
    pub fn of_set(set: &'a LabelSet, icon_size: f64) -> Self {
        match set.size() {
            _ if glyph::is_needed(set.label_count()) => Self::Glyph(set),
            0 => Self::Text(say!(common::none).into()),
            _ => Self::Icons(set, icon_size),
        }
    }

    pub fn size(&self) -> Point {
        let inner = match *self {
            Self::Text(ref text) => [text_width(text), TYPE_SIZE],
            Self::Icons(set, size) => {
                [set.size().min(ICONS_IN_A_ROW), set.size().div_ceil(ICONS_IN_A_ROW)]
                    .map(|count| size * count as f64)
            }
            Self::Glyph(set) => {
                glyph::shape(set.label_count()).map(|cells| cells as f64 * GLYPH_CELL)
            }
        };
        [0, 1].map(|axis| inner[axis] + 2.0 * MARGIN[axis])
    }

    pub fn draw(&self, painter: &mut Painter, rect: Rect, tags: &Tags) {
        let ink = painter.theme.ink;
        let cell = |cell: [usize; 2], pitch: f64| {
            [0, 1].map(|axis| rect.min[axis] + MARGIN[axis] + (cell[axis] as f64 + 0.5) * pitch)
        };
        painter.plate(rect);
        match *self {
            Self::Text(ref text) => painter.text(text, rect.centre(), Type::new(ink)),
            Self::Icons(set, size) => {
                for (index, label) in set.relevant().enumerate() {
                    painter.icon(
                        &tags.all()[label].icon,
                        cell([index % ICONS_IN_A_ROW, index / ICONS_IN_A_ROW], size),
                        size - 1.0,
                    );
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
