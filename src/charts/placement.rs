//! Finds room for the names of points, so that none covers another name or a point.

use super::painter::distance;
use super::{Point, Rect};

const MARKER: f64 = 12.0;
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
const GAPS: [f64; 9] = [8.5, 14.0, 22.0, 32.0, 44.0, 58.0, 76.0, 100.0, 130.0];

/// A box for each `(point, size of its name)`. Earlier names get the better places, and all keep
/// off the `lines` where they can.
pub fn place_names(names: &[(Point, Point)], lines: &[&[Point]], bounds: Rect) -> Vec<Rect> {
    let mut taken: Vec<Rect> =
        names.iter().map(|&(point, _)| Rect::around(point, [MARKER; 2])).collect();
    let mut avoided: Vec<Point> = lines
        .iter()
        .flat_map(|line| line.windows(2))
        .flat_map(|ends| along(ends[0], ends[1]))
        .collect();
    for &(point, size) in names {
        let cost = |rect: &Rect, gap: f64, to_beat: f64| {
            let covered: f64 = taken.iter().map(|other| other.overlap(rect)).sum();
            let outside = size[0] * size[1] - bounds.overlap(rect);
            let least = 1000.0 * (covered + outside) + gap;
            if least >= to_beat {
                return least;
            }
            let on_lines = avoided.iter().filter(|&&spot| rect.contains(spot)).count();
            // A name that sits closer to another point would be taken for that one's.
            let reach = |point: Point| distance(point, rect.nearest(point));
            let own_reach = reach(point);
            let is_misleading = names.iter().any(|&(other, _)| reach(other) + 2.0 < own_reach);
            let leader = along(point, rect.nearest(point));
            let crossings = leader
                .filter(|&spot| taken[names.len()..].iter().any(|name| name.contains(spot)))
                .count();
            // A line that passes under another point seems to end there.
            let is_under_other = |spot: Point| {
                let nearer = distance(point, spot).min(MARKER / 2.0) - 1.0;
                names.iter().any(|&(other, _)| distance(other, spot) < nearer)
            };
            let is_diverted =
                own_reach > NO_LEADER && along(point, rect.nearest(point)).any(is_under_other);
            least
                + if is_diverted { 100.0 } else { 0.0 }
                + 5.0 * on_lines as f64
                + 25.0 * crossings as f64
                + if is_misleading { 15.0 } else { 0.0 }
        };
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
                let cost = cost(&rect, gap, best.0);
                if cost < best.0 - 0.01 {
                    best = (cost, rect);
                }
            }
        }
        taken.push(best.1);
        avoided.extend(along(point, best.1.nearest(point)));
    }
    taken.split_off(names.len())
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

    #[test]
    fn a_line_to_a_name_keeps_off_the_next_point() {
        let bounds = Rect { min: [0.0; 2], max: [270.0, 220.0] };
        // A tight column, beside which the longer names take the nearest places.
        let names: Vec<_> = [[235.0, 100.0], [235.0, 109.0], [226.0, 118.0], [235.0, 118.0]]
            .map(|point| (point, [90.0, 14.0]))
            .into();
        for (index, rect) in place_names(&names, &[], bounds).iter().enumerate() {
            let (point, end) = (names[index].0, rect.nearest(names[index].0));
            let line = (0..=20).map(|step| {
                [0, 1].map(|axis| point[axis] + (end[axis] - point[axis]) * f64::from(step) / 20.0)
            });
            for spot in line {
                assert!(
                    names.iter().all(|&(other, _)| other == point || distance(other, spot) > 3.0),
                    "{index}"
                );
            }
        }
    }

    #[test]
    fn names_of_coinciding_points_stay_apart_and_inside() {
        let bounds = Rect { min: [0.0; 2], max: [270.0, 220.0] };
        for point in [[135.0, 110.0], [25.0, 195.0], [245.0, 25.0]] {
            let names: Vec<_> =
                (0..13).map(|index| (point, [30.0 + 15.0 * f64::from(index % 4), 14.0])).collect();
            let boxes = place_names(&names, &[], bounds);
            for (index, rect) in boxes.iter().enumerate() {
                assert!(rect.corners().iter().all(|&corner| bounds.nearest(corner) == corner));
                assert!(boxes[..index].iter().all(|other| other.overlap(rect) == 0.0));
            }
        }
    }
}
