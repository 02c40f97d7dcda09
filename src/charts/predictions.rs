//! Every possible prediction as a point in the plane of Hamming against subset 0/1 loss.

use std::rc::Rc;

use multilabel::LabelSet;
use plotters::prelude::Color;
use tasks::Analysis;

use super::axes::Axes;
use super::painter::distance;
use super::plot::{FINGERTIP, Plot};
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};
use crate::tags::Tags;

const MOST_NAMES: usize = 8;

#[derive(PartialEq)]
pub struct PredictionsChart {
    plot: Plot,
    tags: Rc<Tags>,
    points: Vec<(LabelSet, Point)>,
    front: Vec<Point>,
    /// Indices of points, the picked one first.
    names: Vec<(usize, Rect)>,
}

/// Its tags, unless the digits are far shorter.
fn name(set: &LabelSet, tags: &Tags) -> String {
    Some(tags.words(set))
        .filter(|words| words.chars().count() <= 20)
        .unwrap_or_else(|| set.to_string())
}

impl PredictionsChart {
    pub fn new(analysis: &Analysis, tags: Rc<Tags>, axes: Axes, size: Point) -> Self {
        let plot = Plot::new(axes, size);
        let points: Vec<_> = analysis
            .predictions
            .iter()
            .map(|(set, risks)| (set.clone(), plot.place(*risks)))
            .collect();
        let front: Vec<_> = analysis.front.iter().map(|&index| points[index].1).collect();

        // The pick, the front from its ends inwards, and with few labels all the rest.
        let picked = points.iter().position(|(set, _)| *set == analysis.working.prediction);
        let inwards =
            analysis.front.iter().zip(analysis.front.iter().rev()).flat_map(|(&a, &b)| [a, b]);
        let mut named = Vec::new();
        for index in picked
            .into_iter()
            .chain(inwards)
            .chain((0..points.len()).filter(|_| points.len() <= MOST_NAMES))
        {
            if named.len() < MOST_NAMES && !named.contains(&index) {
                named.push(index);
            }
        }
        let boxes = plot.name_boxes(
            named.iter().map(|&index| (points[index].1, name(&points[index].0, &tags))),
            &[&front],
            &[],
        );
        Self { names: named.into_iter().zip(boxes).collect(), plot, tags, points, front }
    }

    /// The prediction whose name is at `point`, or else whose point is nearest.
    pub fn prediction_near(&self, point: Point) -> Option<&LabelSet> {
        let named = self
            .names
            .iter()
            .find(|(_, name)| name.contains(point))
            .map(|&(index, _)| &self.points[index]);
        let nearest =
            self.points.iter().min_by(|a, b| distance(a.1, point).total_cmp(&distance(b.1, point)));
        named.or(nearest.filter(|(_, at)| distance(*at, point) < FINGERTIP)).map(|(set, _)| set)
    }
}

impl Chart for PredictionsChart {
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)> {
        let tags = Key::of_tags(&self.tags, self.points[0].0.label_count());
        let marks = Key::named([
            (Key::Line(theme.muted), say!(charts::pareto_front)),
            (Key::Ring, say!(charts::picked)),
        ]);
        [Key::of_sets(&self.tags, self.points.iter().map(|(set, _)| set), &Key::Dot), marks, tags]
            .concat()
    }

    fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        self.plot.draw_axes(painter, super::plot::loss_titles());
        painter.line(self.front.iter().copied(), 1.6, theme.ink.mix(0.55));
        for (rank, &(index, name_box)) in self.names.iter().enumerate() {
            let (set, point) = &self.points[index];
            Plot::draw_name(
                painter,
                &name(set, &self.tags),
                (*point, theme.muted),
                name_box,
                theme.ink,
                rank == 0,
            );
            if rank == 0 {
                painter.dot(*point, 8.5, theme.ink);
                painter.dot(*point, 6.5, theme.panel);
            }
        }
        let radius = if self.points.len() > 32 { 2.6 } else { 4.5 };
        for (set, point) in &self.points {
            painter.dot(*point, radius, colours::of_set(set));
        }
    }
}
