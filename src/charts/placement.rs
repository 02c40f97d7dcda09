//! Finds room for the names of points, so that none covers another name or a point.

use super::painter::distance;
use super::{Point, Rect};

const MARKER: f64 = 14.0;
/// A name further from its point has a line to it.
pub const NO_LEADER: f64 = 11.0;
/// Sideways first: names read best beside their point.
const DIRECTIONS: [Point; 16] = [
    [1.0, 0.0],
    [0.7, -0.7],
    [-1.0, 0.0],
    [-0.7, 0.7],
    [0.0, -1.0],
    [0.0, 1.0],
    [0.7, 0.7],
    [-0.7, -0.7],
    [0.92, -0.38],
    [0.92, 0.38],
    [-0.92, -0.38],
    [-0.92, 0.38],
    [0.38, -0.92],
    [0.38, 0.92],
    [-0.38, -0.92],
    [-0.38, 0.92],
];
const GAPS: [f64; 9] = [10.0, 14.0, 22.0, 32.0, 44.0, 58.0, 76.0, 100.0, 130.0];

/// A box for each `(point, size of its name)`. Earlier names get the better places, and all keep
/// off the `lines` and what is `taken` where they can.
pub fn place_names(
    names: &[(Point, Point)],
    lines: &[&[Point]],
    taken: &[Rect],
    bounds: Rect,
) -> Vec<Rect> {
    let segments = lines.iter().flat_map(|line| line.windows(2));
    let mut layout = Layout {
        names,
        on_lines: segments.flat_map(|ends| along(ends[0], ends[1])).collect(),
        taken,
        bounds,
        boxes: vec![None; names.len()],
    };
    for index in 0..names.len() {
        layout.place(index);
    }
    for index in 0..names.len() {
        layout.untangle(index);
    }
    layout.boxes.into_iter().flatten().collect()
}

struct Layout<'a> {
    names: &'a [(Point, Point)],
    on_lines: Vec<Point>,
    taken: &'a [Rect],
    bounds: Rect,
    boxes: Vec<Option<Rect>>,
}

impl Layout<'_> {
    /// Puts a name in the cheapest place that the others leave, and returns its cost.
    fn place(&mut self, index: usize) -> f64 {
        let (point, size) = self.names[index];
        let mut best = (f64::INFINITY, Rect::around(point, size));
        for gap in GAPS {
            if gap >= best.0 {
                break;
            }
            for direction in DIRECTIONS {
                let offset = |axis: usize| {
                    direction[axis] * gap
                        + (1.5 * direction[axis]).clamp(-1.0, 1.0) * size[axis] / 2.0
                };
                let rect = Rect::around([point[0] + offset(0), point[1] + offset(1)], size);
                let cost = gap + self.clutter(point, &rect, best.0 - gap);
                if cost < best.0 - 0.01 {
                    best = (cost, rect);
                }
            }
        }
        self.boxes[index] = Some(best.1);
        best.0
    }

    /// A late name can find every way out barred. It then chooses before the names that its line crosses.
    fn untangle(&mut self, index: usize) {
        let (point, Some(rect)) = (self.names[index].0, self.boxes[index]) else { return };
        let is_crossed = |other: &usize| {
            *other != index && self.boxes[*other].is_some_and(|name| crosses(point, &rect, &name))
        };
        let tangle: Vec<usize> =
            [index].into_iter().chain((0..self.names.len()).filter(is_crossed)).collect();
        if tangle.len() == 1 {
            return;
        }
        let before = self.boxes.clone();
        let cost_before: f64 = tangle.iter().map(|&name| self.lift(name)).sum();
        if tangle.iter().map(|&name| self.place(name)).sum::<f64>() >= cost_before {
            self.boxes = before;
        }
    }

    /// Takes a name away, and returns what it cost.
    fn lift(&mut self, index: usize) -> f64 {
        let point = self.names[index].0;
        self.boxes[index].take().map_or(0.0, |rect| {
            distance(point, rect.nearest(point)) + self.clutter(point, &rect, f64::INFINITY)
        })
    }

    /// What one more name would add, in units of distance. Counting may stop at `enough`.
    fn clutter(&self, point: Point, rect: &Rect, enough: f64) -> f64 {
        let points = || self.names.iter().map(|&(point, _)| point);
        let placed =
            || points().zip(&self.boxes).filter_map(|(at, name)| Some((at, name.as_ref()?)));
        let markers = points().map(|other| Rect::around(other, [MARKER; 2]).overlap(rect));
        let covered: f64 = markers
            .chain(
                placed().map(|(_, name)| name).chain(self.taken).map(|other| other.overlap(rect)),
            )
            .sum();
        let [width, height] = rect.size();
        let hidden = 1000.0 * (covered + width * height - self.bounds.overlap(rect));
        if hidden >= enough {
            return hidden;
        }
        let on_lines = self.on_lines.iter().filter(|&&spot| rect.contains(spot)).count();
        let crossings = placed()
            .filter(|&(other, name)| crosses(point, rect, name) || crosses(other, name, rect))
            .count();
        // A name that sits closer to another point would be taken for that one's.
        let reach = |point: Point| distance(point, rect.nearest(point));
        let own_reach = reach(point);
        let is_misleading = points().any(|other| reach(other) + 2.0 < own_reach);
        // A line that passes under another point seems to end there.
        let is_under_other = |spot: Point| {
            let nearer = distance(point, spot).min(MARKER / 2.0) - 1.0;
            points().any(|other| distance(other, spot) < nearer)
        };
        let is_diverted =
            own_reach > NO_LEADER && along(point, rect.nearest(point)).any(is_under_other);
        // A name right above or below points bars the way out for their lines.
        let is_walled =
            |&other: &Point| rect.nearest(other)[0] == other[0] && reach(other) < 2.0 * MARKER;
        hidden
            + 8.0 * points().filter(is_walled).count() as f64
            + if is_diverted { 200.0 } else { 0.0 }
            + 90.0 * crossings as f64
            + 12.0 * on_lines as f64
            + if is_misleading { 15.0 } else { 0.0 }
    }
}

/// Whether the line from a point to its name runs through another name.
fn crosses(point: Point, name: &Rect, other: &Rect) -> bool {
    let end = name.nearest(point);
    // The stretch of the line, from 0 to 1, that is within the other's sides.
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let [a, b] = [other.min, other.max]
            .map(|side| (side[axis] - point[axis]) / (end[axis] - point[axis]));
        (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
    }
    from < to
}

/// Spots a few units apart.
fn along(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let count = (distance(from, to) / 6.0).ceil().min(200.0);
    (0..count as u32).map(move |spot| {
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(spot) / count)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rect = Rect { min: [0.0; 2], max: [270.0, 220.0] };

    fn line_to(name: &Rect, point: Point) -> impl Iterator<Item = Point> {
        let end = name.nearest(point);
        (0..=40).map(move |step| {
            [0, 1].map(|axis| point[axis] + (end[axis] - point[axis]) * f64::from(step) / 40.0)
        })
    }

    #[test]
    fn a_line_to_a_name_keeps_off_the_next_point() {
        // A tight column, beside which the longer names take the nearest places.
        let points = [[235.0, 100.0], [235.0, 109.0], [226.0, 118.0], [235.0, 118.0]];
        let boxes = place_names(&points.map(|point| (point, [90.0, 14.0])), &[], &[], BOUNDS);
        for (point, name) in points.into_iter().zip(&boxes) {
            for spot in line_to(name, point) {
                assert!(points.iter().all(|&other| other == point || distance(other, spot) > 3.0));
            }
        }
    }

    #[test]
    fn the_last_name_of_a_cluster_is_not_walled_in() {
        let names = [([135.0, 110.0], [110.0, 14.0]); 6];
        let boxes = place_names(&names, &[], &[], BOUNDS);
        for name in &boxes {
            for spot in line_to(name, names[0].0) {
                assert!(boxes.iter().all(|other| other == name || !other.contains(spot)));
            }
        }
    }

    #[test]
    fn names_of_coinciding_points_stay_apart_and_inside() {
        for point in [[135.0, 110.0], [25.0, 195.0], [245.0, 25.0]] {
            let names: Vec<_> =
                (0..13).map(|index| (point, [30.0 + 15.0 * f64::from(index % 4), 14.0])).collect();
            let boxes = place_names(&names, &[], &[], BOUNDS);
            for (index, rect) in boxes.iter().enumerate() {
                assert!(rect.corners().iter().all(|&corner| BOUNDS.nearest(corner) == corner));
                assert!(boxes[..index].iter().all(|other| other.overlap(rect) == 0.0));
            }
        }
    }
}
