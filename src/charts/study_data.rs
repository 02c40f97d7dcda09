//! A picture of a study's data: one training set label by label, or one random distribution.

use std::rc::Rc;

use multilabel::LabelSet;
use multilabel::experiments::{LabelPicture, Picture};
use multilabel::synthetic::Domain;
use plotters::prelude::Color;

use super::dots::Dot;
use super::painter::around;
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};
use crate::tags::Tags;

const CAPTION: f64 = 16.0;
/// More would only darken the picture.
const MOST_ROWS: usize = 500;

#[derive(PartialEq)]
pub struct StudyData(pub Rc<Picture>, pub Tags);

impl Chart for StudyData {
    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        match *self.0 {
            Picture::Distribution(ref sets) => {
                let label_count = sets.first().map_or(0, |(set, _)| set.label_count());
                [
                    Key::of_sets(&self.1, sets.iter().map(|(set, _)| set), &Key::Area),
                    Key::of_tags(&self.1, label_count),
                ]
                .concat()
            }
            Picture::Sample(..) => Key::named([
                (Key::Dot(colours::RELEVANT), say!(common::has_the_tag)),
                (Key::Hollow(colours::IRRELEVANT), say!(common::lacks_it)),
                (Key::Ring, say!(common::flipped_by_noise)),
                (Key::Dashed, say!(common::true_boundary)),
            ]),
        }
    }

    fn draw(&self, painter: &mut Painter) {
        match &*self.0 {
            Picture::Distribution(sets) => draw_bars(painter, sets, &self.1),
            Picture::Sample(domain, labels) => {
                let [width, height] = painter.size;
                let pitch = (width / labels.len() as f64).min(height);
                let radius = (pitch - 8.0).min(height - CAPTION - 4.0) / 2.0;
                for (index, label) in labels.iter().enumerate() {
                    let x = width / 2.0 + pitch * (index as f64 - (labels.len() - 1) as f64 / 2.0);
                    draw_label(painter, label, *domain, [x, radius + 2.0], radius);
                    painter.tag(&self.1.all()[index], [x, 2.0 * radius + 12.0], pitch);
                }
            }
        }
    }
}

fn draw_label(
    painter: &mut Painter,
    label: &LabelPicture,
    domain: Domain,
    centre: Point,
    radius: f64,
) {
    let theme = painter.theme;
    let place = |[x1, x2]: [f64; 2]| [centre[0] + radius * x1, centre[1] - radius * x2];
    let mut rim: Vec<Point> = match domain {
        Domain::Square => Rect::around(centre, [2.0 * radius; 2]).corners().into(),
        _ => around(centre, 60, |_| radius).collect(),
    };
    rim.push(rim[0]);
    painter.line(rim, 1.0, theme.muted.mix(0.5));
    for &[x1, x2] in &label.boundaries {
        let reach = if domain == Domain::Square { 1.0 / x1.abs().max(x2.abs()) } else { 1.0 };
        painter.dashed_line(
            place([-reach * x1, -reach * x2]),
            place([reach * x1, reach * x2]),
            1.1,
            theme.ink.mix(0.62),
        );
    }
    let rows = &label.rows[..label.rows.len().min(MOST_ROWS)];
    let size = (0.38 * radius / (rows.len() as f64).sqrt()).clamp(1.2, 3.0);
    let mut dots = Vec::new();
    for &(x, is_relevant, is_flipped) in rows {
        let dot = |share: f64, colour: plotters::style::RGBColor| Dot {
            centre: place(x),
            radius: share * size,
            colour: colour.into(),
        };
        if is_flipped {
            dots.extend([dot(1.9, theme.ink), dot(1.5, theme.panel)]);
        }
        dots.push(dot(1.0, if is_relevant { colours::RELEVANT } else { colours::IRRELEVANT }));
        dots.extend((!is_relevant).then(|| dot(0.5, theme.panel)));
    }
    painter.dots(&dots);
}

fn draw_bars(painter: &mut Painter, sets: &[(LabelSet, f64)], tags: &Tags) {
    let [width, height] = painter.size;
    let pitch = width / sets.len() as f64;
    let label_count = sets.first().map_or(0, |(set, _)| set.label_count());
    let floor = height - 2.0 - if pitch >= 11.0 { 11.0 * label_count as f64 } else { 0.0 };
    let highest = sets.iter().map(|&(_, p)| p).fold(0.0, f64::max);
    for (index, (set, p)) in sets.iter().enumerate() {
        let x = pitch * (index as f64 + 0.5);
        let bar = Rect {
            min: [x - 0.4 * pitch, floor - (floor - 2.0) * p / highest],
            max: [x + 0.4 * pitch, floor],
        };
        painter.fill(bar.corners(), colours::of_set(set));
        for label in set.relevant().filter(|_| pitch >= 11.0) {
            painter.icon(&tags.all()[label].icon, [x, floor + 7.0 + 11.0 * label as f64], 10.0);
        }
    }
}
