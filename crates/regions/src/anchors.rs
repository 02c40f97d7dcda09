//! Finding the places that are farthest from any border.

use crate::Anchor;
use crate::grid::{COARSEST, Grid, OUTSIDE};

/// In nodes of the coarsest grid.
const LEAST_CLEARANCE: f32 = 1.0;
/// A region gets a second anchor only this far from its first, as a separate piece would be.
const REPEAT_DISTANCE: f32 = 1.0;

pub(crate) fn find(fine: &Grid, is_shown: impl Fn([f64; 2]) -> bool) -> Vec<Anchor> {
    let stride = (fine.size - 1) / (COARSEST - 1);
    let coordinates = fine.coordinates();
    let place = |node: usize| [stride * (node % COARSEST), stride * (node / COARSEST)];
    let point = |node: usize| place(node).map(|position| coordinates[position]);
    let region = |node: usize| {
        let [x, y] = place(node);
        if is_shown(point(node)) { fine.regions[y * fine.size + x] } else { OUTSIDE }
    };
    let grid = Grid { size: COARSEST, regions: (0..COARSEST * COARSEST).map(region).collect() };
    let clearances = clearances(&grid);

    let is_roomy =
        |&node: &usize| grid.regions[node] != OUTSIDE && clearances[node] >= LEAST_CLEARANCE;
    // The bits of positive floats sort as they do, and one integer sorts far quicker than a pair.
    let key = |node: usize| u64::from(!clearances[node].to_bits()) << 32 | node as u64;
    let mut candidates: Vec<u64> = (0..clearances.len()).filter(is_roomy).map(key).collect();
    tiny_sort::unstable::sort(&mut candidates);

    let mut anchors: Vec<Anchor> = Vec::new();
    for node in candidates.into_iter().map(|key| key as u32 as usize) {
        let (region, centre) = (grid.regions[node] as usize, point(node).map(|part| part as f32));
        let clearance = clearances[node] * 2.0 / (COARSEST - 1) as f32;
        let is_served_by = |other: &Anchor| {
            let [dx, dy] = [other.centre[0] - centre[0], other.centre[1] - centre[1]];
            other.region == region
                && (clearance < 0.7 * other.clearance
                    || dx * dx + dy * dy < REPEAT_DISTANCE.powi(2))
        };
        if !anchors.iter().any(is_served_by) {
            anchors.push(Anchor { region, centre, clearance });
        }
    }
    anchors
}

/// Each node's distance to another region, by a sweep forwards and a sweep back.
fn clearances(grid: &Grid) -> Vec<f32> {
    const SWEPT: [([i32; 2], f32); 4] =
        [([-1, 0], 1.0), ([0, -1], 1.0), ([-1, -1], 1.4), ([1, -1], 1.4)];
    let count = grid.regions.len();
    let mut distances = vec![f32::INFINITY; count];
    for (node, sign) in
        (0..count).map(|node| (node, 1)).chain((0..count).rev().map(|node| (node, -1)))
    {
        for ([dx, dy], length) in SWEPT {
            let [x, y] =
                [(node % COARSEST) as i32 + sign * dx, (node / COARSEST) as i32 + sign * dy];
            let is_same = grid.at([x, y]) == grid.regions[node] && grid.regions[node] != OUTSIDE;
            let through = if is_same {
                distances[y as usize * grid.size + x as usize] + length
            } else {
                length / 2.0
            };
            distances[node] = distances[node].min(through);
        }
    }
    distances
}
