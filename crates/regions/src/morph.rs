//! Bends one partition toward another, so that a picture can move from the first to the second.

use crate::{Anchor, Border, Partition, Point, Region};

/// A point this far out lies on the edge of the square, and must stay there or a gap would open.
const EDGE: f32 = 0.999;

fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt()
}

fn between(from: Point, to: Point, share: f32) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

fn length(path: &[Point]) -> f32 {
    path.windows(2).map(|ends| distance(ends[0], ends[1])).sum()
}

/// The point that lies this share of the way along a path.
fn along(path: &[Point], share: f32) -> Point {
    let mut left = share * length(path);
    for ends in path.windows(2) {
        let step = distance(ends[0], ends[1]);
        if left < step {
            return between(ends[0], ends[1], left / step);
        }
        left -= step;
    }
    path[path.len() - 1]
}

impl<Value: Clone + PartialEq> Partition<Value> {
    /// Each border goes `share` of the way to the border between the same two values in `other`. A border that `other`
    /// lacks is only pulled along at its ends. Neighbours keep their common points, so the regions still fit together.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        let goals: Vec<(Point, Point)> =
            self.borders.iter().flat_map(|border| self.goals_of(border, other)).collect();
        let moved = |&point: &Point| {
            // Where borders meet, each has a goal for the point, and it takes their mean.
            let (mut goal, mut count) = (point, 0.0);
            for (_, own) in goals.iter().filter(|(from, _)| *from == point) {
                count += 1.0;
                goal = between(goal, *own, 1.0 / count);
            }
            let free = between(point, goal, share);
            [0, 1].map(|axis| if point[axis].abs() >= EDGE { point[axis] } else { free[axis] })
        };
        let path = |path: &Vec<Point>| path.iter().map(moved).collect();
        let region = |region: &Region<Value>| Region {
            value: region.value.clone(),
            rings: region.rings.iter().map(path).collect(),
        };
        Self {
            regions: self.regions.iter().map(region).collect(),
            borders: self
                .borders
                .iter()
                .map(|border| Border { between: border.between, path: path(&border.path) })
                .collect(),
            anchors: self
                .anchors
                .iter()
                .map(|anchor| self.anchor_toward(anchor, other, share))
                .collect(),
        }
    }

    /// Each point of a border, with its place on the nearest border between the same values in `other`.
    fn goals_of(&self, border: &Border, other: &Self) -> Vec<(Point, Point)> {
        let [left, right] = border.between.map(|region| &self.regions[region].value);
        let mut nearest = (f32::INFINITY, Vec::new());
        for twin in &other.borders {
            let sides = twin.between.map(|region| &other.regions[region].value);
            let mut path = twin.path.clone();
            if sides == [right, left] {
                path.reverse();
            } else if sides != [left, right] {
                continue;
            }
            let gap = [0.0, 1.0]
                .map(|end| distance(along(&border.path, end), along(&path, end)))
                .iter()
                .sum();
            if gap < nearest.0 {
                nearest = (gap, path);
            }
        }
        let (twin, whole) = (nearest.1, length(&border.path).max(f32::MIN_POSITIVE));
        let goal = |index: usize| {
            (border.path[index], along(&twin, length(&border.path[..=index]) / whole))
        };
        (0..border.path.len()).filter(|_| !twin.is_empty()).map(goal).collect()
    }

    fn anchor_toward(&self, anchor: &Anchor, other: &Self, share: f32) -> Anchor {
        let twins = other
            .anchors
            .iter()
            .filter(|twin| other.regions[twin.region].value == self.regions[anchor.region].value);
        let gap = |twin: &Anchor| distance(twin.centre, anchor.centre);
        let goal = twins.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(anchor);
        Anchor { centre: between(anchor.centre, goal.centre, share), ..*anchor }
    }
}
