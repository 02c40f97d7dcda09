//! A weighted mean as an area: columns side by side, each as wide as its weight.

use plotters::prelude::RGBColor;
use plotters::style::text_anchor::HPos;

use super::axes::Axes;
use super::painter::{Type, text_width};
use super::plot::{Plot, ticks};
use super::{Chart, Key, Painter, Rect, Theme};
use crate::format::decimal;

#[derive(PartialEq)]
pub struct Group {
    pub name: &'static str,
    pub colour: RGBColor,
    /// Each column's weight, and its height from 0 to 1.
    pub columns: Vec<[f64; 2]>,
}

#[derive(PartialEq)]
pub struct ColumnsChart {
    pub groups: Vec<Group>,
    /// With its name.
    pub mean: (f64, &'static str),
    pub titles: [&'static str; 2],
}

impl Chart for ColumnsChart {
    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        Key::named(
            self.groups
                .iter()
                .map(|group| (Key::Area(group.colour), group.name))
                .chain([(Key::Dashed, self.mean.1)]),
        )
    }

    fn draw(&self, painter: &mut Painter) {
        let (plot, theme) =
            (Plot::new(Axes([[0.0, 1.0], [0.0, 1.03]]), painter.size), painter.theme);
        plot.draw_frame(painter, [Vec::new(), ticks([0.0, 1.0])], self.titles);
        let total = self
            .groups
            .iter()
            .flat_map(|group| &group.columns)
            .map(|[weight, _]| weight)
            .sum::<f64>()
            .max(1.0);
        let mut left = 0.0;
        for Group { name, colour, columns } in &self.groups {
            let start = left;
            let outline = |&[weight, height]: &[f64; 2]| {
                let [min, max] = [plot.at([left, height]), plot.at([left + weight / total, 0.0])];
                left += weight / total;
                let gap = if max[0] - min[0] > 4.0 { 1.0 } else { 0.0 };
                Rect { min, max: [max[0] - gap, max[1]] }.corners().to_vec()
            };
            painter.fill_rings(columns.iter().map(outline), *colour);
            // Under the axis, so that columns of no height show their room too.
            let [from, to] =
                [start, left].map(|place| [plot.at([place, 0.0])[0], plot.rect.max[1] + 3.0]);
            painter.line([from, to], 3.0, *colour);
            if !columns.is_empty() {
                let (x, align) =
                    if start == 0.0 { (from[0], HPos::Left) } else { (to[0], HPos::Right) };
                painter.text(name, [x, from[1] + 10.0], Type { align, ..Type::new(theme.muted) });
            }
        }
        let (mean, name) = self.mean;
        let [from, to] = [0.0, 1.0].map(|place| plot.at([place, mean]));
        painter.dashed_line(from, to, 1.5, theme.ink);
        let text = format!("{name} {}", decimal(mean, 3));
        let size = [text_width(&text) + 12.0, 16.0];
        let centre = [to[0] - size[0] / 2.0, to[1] + if mean > 0.85 { 11.0 } else { -11.0 }];
        painter.plate(Rect::around(centre, size));
        painter.text(&text, centre, Type { is_bold: true, ..Type::new(theme.ink) });
    }
}
