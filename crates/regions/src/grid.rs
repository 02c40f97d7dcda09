//! Sampling a function on a grid that doubles its resolution where neighbours differ.

use std::collections::BTreeMap;

pub(crate) const COARSEST: usize = 49;
const FINEST: usize = 385;
/// Refinement stops before it would pass this many evaluations, so region indices fit 16 bits.
const BUDGET: usize = 60_000;

/// The region beyond the edge.
pub(crate) const OUTSIDE: u16 = u16::MAX;

/// A region index for each of `size` × `size` nodes. The outermost lie on the square's edge.
pub(crate) struct Grid {
    pub size: usize,
    pub regions: Vec<u16>,
}

impl Grid {
    pub fn at(&self, [x, y]: [i32; 2]) -> u16 {
        let range = 0..self.size as i32;
        if range.contains(&x) && range.contains(&y) {
            self.regions[y as usize * self.size + x as usize]
        } else {
            OUTSIDE
        }
    }

    /// From a position in nodes to a coordinate.
    pub fn coordinate(&self, position: f64) -> f64 {
        (2.0 * position / (self.size - 1) as f64 - 1.0).clamp(-1.0, 1.0)
    }

    /// Of each column, which are also those of each row.
    pub fn coordinates(&self) -> Vec<f64> {
        (0..self.size).map(|position| self.coordinate(position as f64)).collect()
    }

    /// Twice the resolution, each new node copying a neighbour.
    fn doubled(&self) -> Self {
        let size = 2 * self.size - 1;
        let mut regions = Vec::with_capacity(size * (size + 1));
        let mut pairs = vec![[0; 2]; self.size];
        for row in self.regions.chunks(self.size) {
            pairs.iter_mut().zip(row).for_each(|(pair, &region)| *pair = [region; 2]);
            (0..2).for_each(|_| regions.extend_from_slice(&pairs.as_flattened()[..size]));
        }
        regions.truncate(size * size);
        Self { size, regions }
    }

    /// The new nodes of the doubled grid that touch a cell whose corners differ.
    fn doubtful_nodes(&self) -> Vec<[usize; 2]> {
        let cells = self.size - 1;
        let mut nodes = Vec::new();
        // For each cell of a row, the last row in which it was mixed, counted from 1.
        let mut mixed_in = vec![0; cells];
        for y in 0..cells {
            let [row, next] = [y, y + 1].map(|y| &self.regions[y * self.size..][..self.size]);
            for x in mixed_cells(row, next) {
                let [x2, y2] = [2 * x + 1, 2 * y + 1];
                nodes.extend([[x2, y2], [x2 + 1, y2], [x2, y2 + 1]]);
                // A mixed neighbour has listed the node between them.
                nodes.extend((x == 0 || mixed_in[x - 1] != y + 1).then_some([x2 - 1, y2]));
                nodes.extend((y == 0 || mixed_in[x] != y).then_some([x2, y2 - 1]));
                mixed_in[x] = y + 1;
            }
        }
        nodes
    }
}

/// The cells between two rows whose corners are not all alike.
fn mixed_cells<'a>(row: &'a [u16], next: &'a [u16]) -> impl Iterator<Item = usize> {
    const RUN: usize = 16;
    let unlike = move |first: usize| {
        let [row, next] = [row, next].map(|nodes| &nodes[first..=first + RUN]);
        let bits = |x: usize| (row[x] ^ row[x + 1]) | (row[x] ^ next[x]) | (row[x] ^ next[x + 1]);
        let cells = if (0..RUN).fold(0, |any, x| any | bits(x)) == 0 { 0 } else { RUN };
        (0..cells).filter(move |&x| bits(x) != 0).map(move |x| first + x)
    };
    const { assert!((COARSEST - 1).is_multiple_of(RUN)) };
    (0..row.len() - 1).step_by(RUN).flat_map(unlike)
}

/// The nodes that differ from the one `offset` further on. They are few, so whole runs are tested
/// first, in a way that vectorises.
pub(crate) fn differences(regions: &[u16], offset: usize) -> impl Iterator<Item = usize> {
    const RUN: usize = 32;
    let runs = regions.chunks(RUN).zip(regions[offset..].chunks(RUN)).enumerate();
    runs.filter(|(_, (a, b))| a.iter().zip(*b).fold(0, |bits, (a, b)| bits | (a ^ b)) != 0)
        .flat_map(|(run, (a, b))| {
            (0..b.len()).filter(|&index| a[index] != b[index]).map(move |index| run * RUN + index)
        })
}

/// The grid, and the value of each region in it.
pub(crate) fn sample<Value: Clone + Ord, Error>(
    mut function: impl FnMut(&[[f64; 2]]) -> Result<Vec<Value>, Error>,
) -> Result<(Grid, Vec<Value>), Error> {
    let (mut values, mut indices) = (Vec::new(), BTreeMap::new());
    let mut grid = Grid { size: COARSEST, regions: vec![0; COARSEST * COARSEST] };
    let mut nodes: Vec<_> =
        (0..COARSEST).flat_map(|y| (0..COARSEST).map(move |x| [x, y])).collect();
    let mut evaluations = nodes.len();
    loop {
        let coordinates = grid.coordinates();
        let points: Vec<_> = nodes.iter().map(|&[x, y]| [coordinates[x], coordinates[y]]).collect();
        let mut region = 0;
        for (&[x, y], value) in nodes.iter().zip(function(&points)?) {
            // Neighbours mostly agree, which saves the look-up.
            if values.get(region) != Some(&value) {
                region = *indices.entry(value).or_insert_with_key(|value| {
                    values.push(value.clone());
                    values.len() - 1
                });
            }
            grid.regions[y * grid.size + x] = region as u16;
        }

        if grid.size == FINEST {
            return Ok((grid, values));
        }
        nodes = grid.doubtful_nodes();
        evaluations += nodes.len();
        if nodes.is_empty() || evaluations > BUDGET {
            return Ok((grid, values));
        }
        grid = grid.doubled();
    }
}
