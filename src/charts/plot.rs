//! A plot's axes, and names for points in it. Unless told otherwise it is the plane of Hamming against
//! subset 0/1 loss.

use multilabel::Risks;
use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::{Color, RGBColor};
use plotters::style::text_anchor::HPos;

use super::axes::Axes;
use super::painter::TYPE_SIZE;
use super::painter::{Type, distance, text_width};
use super::placement::{NO_LEADER, place_names};
use super::{Painter, Point, Rect};
use crate::format::decimal;

/// How far from a point a click still counts.
pub const FINGERTIP: f64 = 18.0;
pub fn loss_titles() -> [&'static str; 2] {
    [say!(common::tags_wrong), say!(common::answers_wrong)]
}

#[derive(Clone, PartialEq)]
pub struct Plot {
    /// The area inside the axes.
    pub rect: Rect,
    pub axes: Axes,
}

impl Plot {
    pub fn new(axes: Axes, [width, height]: Point) -> Self {
        Self {
            rect: Rect {
                min: [58.0, 6.0],
                max: [(width - 2.0).max(60.0), (height - 38.0).max(10.0)],
            },
            axes,
        }
    }

    pub fn place(&self, risks: Risks) -> Point {
        self.at([risks.hamming, risks.subset])
    }

    pub fn at(&self, [x, y]: [f64; 2]) -> Point {
        let share = |[low, high]: [f64; 2], value: f64| (value - low) / (high - low);
        let ([width, height], Axes([across, up])) = (self.rect.size(), self.axes);
        [self.rect.min[0] + width * share(across, x), self.rect.max[1] - height * share(up, y)]
    }

    /// Earlier names get the better places. All keep off the `lines` and what is `taken` where they can.
    pub fn name_boxes(
        &self,
        names: impl Iterator<Item = (Point, String)>,
        lines: &[&[Point]],
        taken: &[Rect],
    ) -> Vec<Rect> {
        let sized = names.map(|(point, name)| (point, [text_width(&name) + 5.0, TYPE_SIZE + 4.0]));
        place_names(&sized.collect::<Vec<_>>(), lines, taken, self.rect)
    }

    /// With a line to its point in the point's colour, if that is some way off.
    pub fn draw_name(
        painter: &mut Painter,
        name: &str,
        (point, point_colour): (Point, RGBColor),
        name_box: Rect,
        colour: RGBColor,
        is_bold: bool,
    ) {
        let end = name_box.nearest(point);
        if distance(end, point) > NO_LEADER {
            painter.line([point, end], 1.1, point_colour);
        }
        painter.text(name, name_box.centre(), Type { is_bold, ..Type::new(colour) });
    }

    pub fn draw_axes(&self, painter: &mut Painter, titles: [&str; 2]) {
        self.draw_frame(
            painter,
            self.axes.0.map(if titles == loss_titles() { percent_ticks } else { ticks }),
            titles,
        );
    }

    /// Each pair is for the bottom, then the side.
    pub fn draw_frame(
        &self,
        painter: &mut Painter,
        [across, up]: [Vec<(f64, String)>; 2],
        titles: [&str; 2],
    ) {
        let (Rect { min: [left, top], max: [right, bottom] }, theme) = (self.rect, painter.theme);
        let small = Type::new(theme.muted);
        for (value, text) in across {
            let [x, _] = self.at([value, 0.0]);
            painter.line([[x, bottom], [x, bottom + 3.0]], 1.0, theme.muted);
            let rightmost = painter.size[0] - text_width(&text) / 2.0;
            painter.text(&text, [x.min(rightmost), bottom + 12.0], small);
        }
        for (value, text) in up {
            let [_, y] = self.at([0.0, value]);
            painter.line([[left - 3.0, y], [left, y]], 1.0, theme.muted);
            painter.text(&text, [left - 5.0, y.max(7.0)], Type { align: HPos::Right, ..small });
        }
        painter.line([[left, top], [left, bottom], [right, bottom]], 1.0, theme.muted.mix(0.5));
        let ([middle_x, middle_y], title) = (self.rect.centre(), Type::new(theme.ink));
        painter.text(titles[0], [middle_x, bottom + 29.0], title);
        // On a low chart it moves down, and then shrinks, to stay whole.
        let length = text_width(titles[1]);
        let scale = (painter.size[1] / (length + 4.0)).min(1.0);
        let place = [7.0, middle_y.max(scale * length / 2.0 + 2.0)];
        painter.text(
            titles[1],
            place,
            Type { is_upright: false, size: scale * title.size, ..title },
        );
    }
}

pub fn ticks(range: [f64; 2]) -> Vec<(f64, String)> {
    scaled_ticks(range, 1.0, decimal)
}

pub fn percent_ticks(range: [f64; 2]) -> Vec<(f64, String)> {
    scaled_ticks(range, 100.0, crate::format::rounded_percent)
}

/// Round losses in the range, each with as many decimals as any of them needs.
fn scaled_ticks(
    [low, high]: [f64; 2],
    scale: f64,
    write: fn(f64, usize) -> String,
) -> Vec<(f64, String)> {
    let mut values = RangedCoordf64::from(low..high).key_points(4);
    values.retain(|value| (-1e-9..1.0 + 1e-9).contains(value) && (low..=high).contains(value));
    let is_enough = |&places: &i32| {
        values
            .iter()
            .map(|value| value * scale * 10_f64.powi(places))
            .all(|scaled| (scaled - scaled.round()).abs() < 1e-6)
    };
    let places = (0..4).find(is_enough).unwrap_or(4) as usize;
    values.into_iter().map(|value| (value, write(value, places))).collect()
}
