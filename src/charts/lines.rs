//! Named lines in the unit square, such as measures against the threshold.

use plotters::prelude::RGBColor;

use super::axes::Axes;
use super::painter::{Type, text_width};
use super::plot::Plot;
use super::{Chart, Key, Painter, Point, Theme};

#[derive(PartialEq)]
pub struct Line {
    pub name: String,
    /// A line to compare with has none, and is dashed from its first point to its last.
    pub colour: Option<RGBColor>,
    pub points: Vec<Point>,
    pub has_dots: bool,
    /// The point beside which its name stands.
    pub named_at: usize,
}

#[derive(PartialEq)]
pub struct LinesChart {
    pub lines: Vec<Line>,
    /// A place along the bottom, with its name.
    pub marker: Option<(f64, String)>,
    pub titles: [&'static str; 2],
}

impl Chart for LinesChart {
    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        self.lines
            .iter()
            .map(|line| (line.colour.map_or(Key::Dashed, Key::Line), line.name.clone()))
            .collect()
    }

    fn draw(&self, painter: &mut Painter) {
        // The marker's name has a strip of its own at the top.
        let top = if self.marker.is_some() { 1.12 } else { 1.03 };
        let (plot, theme) =
            (Plot::new(Axes([[-0.02, 1.02], [-0.02, top]]), painter.size), painter.theme);
        plot.draw_axes(painter, self.titles);
        let lines: Vec<&Line> = self.lines.iter().filter(|line| !line.points.is_empty()).collect();
        let paths: Vec<Vec<Point>> = lines
            .iter()
            .map(|line| line.points.iter().map(|&point| plot.at(point)).collect())
            .collect();
        if let Some((place, name)) = &self.marker {
            let [foot, head, label] = [-0.02, 1.02, 1.08].map(|height| plot.at([*place, height]));
            painter.line([foot, head], 1.6, theme.ink);
            let half = text_width(name) / 2.0;
            let x = label[0].min(plot.rect.max[0] - half).max(plot.rect.min[0] + half + 2.0);
            painter.text(name, [x, label[1]], Type { is_bold: true, ..Type::new(theme.ink) });
        }
        for (line, path) in lines.iter().zip(&paths) {
            let Some(colour) = line.colour else {
                painter.dashed_line(path[0], path[path.len() - 1], 1.2, theme.muted);
                continue;
            };
            painter.line(path.iter().copied(), 2.0, colour);
            path.iter()
                .filter(|_| line.has_dots)
                .for_each(|&point| painter.dot(point, 3.2, colour));
        }
        let anchor = |(line, path): (&&Line, &Vec<Point>)| {
            (path[line.named_at.min(path.len() - 1)], line.name.clone())
        };
        let anchors: Vec<_> = lines.iter().zip(&paths).map(anchor).collect();
        let boxes = plot.name_boxes(
            anchors.iter().cloned(),
            &paths.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            &[],
        );
        for (((point, name), name_box), line) in anchors.into_iter().zip(boxes).zip(lines) {
            // The name is underlined in its line's colour, and tied to it.
            let ([.., right, left], colour) =
                (name_box.corners(), line.colour.unwrap_or(theme.muted));
            painter.plate(name_box);
            painter.line([left, right], 1.4, colour);
            painter.line([point, name_box.nearest(point)], 0.9, colour);
            painter.text(&name, name_box.centre(), Type::new(theme.ink));
        }
    }
}
