//! A visitor's changes to the training sample.

use multilabel::LabelSet;

use crate::{Brush, Scenario, Stroke};

/// How far from a dab points are erased or relabelled.
const BRUSH_RADIUS: f64 = 0.12;

pub(crate) struct TrainingPoint {
    pub x: [f64; 2],
    pub set: LabelSet,
    pub is_painted: bool,
}

/// Strokes outlast a change of the labels or the domain, so each is fitted to the present ones.
pub(crate) fn apply(scenario: &Scenario, points: &mut Vec<TrainingPoint>) {
    let painted = |x: [f64; 2], set: &LabelSet| TrainingPoint {
        x,
        set: LabelSet::from_fn(scenario.labels, |label| {
            label < set.label_count() && set.contains(label)
        }),
        is_painted: true,
    };
    for Stroke { brush, dabs } in &scenario.paint {
        let places = || dabs.iter().map(|dab| dab.map(|part| f64::from(part) / 100.0));
        let is_touched = |[x1, x2]: [f64; 2]| {
            places().any(|[u, v]| {
                (x1 - u) * (x1 - u) + (x2 - v) * (x2 - v) <= BRUSH_RADIUS * BRUSH_RADIUS
            })
        };
        match brush {
            Brush::Add(set) => {
                points.extend(places().map(|x| painted(scenario.domain.nearest(x), set)))
            }
            Brush::Relabel(set) => {
                for point in points.iter_mut().filter(|point| is_touched(point.x)) {
                    *point = painted(point.x, set);
                }
            }
            Brush::Erase => points.retain(|point| !is_touched(point.x)),
            Brush::EraseAll => points.clear(),
        }
    }
}
