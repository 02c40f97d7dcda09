//! Turns any function of the square [−1, 1]² into polygons, one shape for each value that it takes.
//!
//! The function is sampled on a grid that is refined only where values change, and the outlines are
//! traced and straightened. So a decision map costs few predictions and is sharp at any size.

mod anchors;
mod grid;
mod morph;
mod outline;
mod simplify;

use serde::{Deserialize, Serialize};

/// x and y, each from −1 to 1.
pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partition<Value> {
    pub regions: Vec<Region<Value>>,
    pub borders: Vec<Border>,
    /// Roomy places to write regions' names, the roomiest first.
    pub anchors: Vec<Anchor>,
}

/// Everywhere that the function has one value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region<Value> {
    pub value: Value,
    /// Closed rings. Those around holes run the other way, as the non-zero fill rule needs.
    pub rings: Vec<Vec<Point>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Border {
    /// Indices of the regions on either side.
    pub between: [usize; 2],
    pub path: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor {
    pub region: usize,
    pub centre: Point,
    /// About how far the nearest other region is.
    pub clearance: f32,
}

impl<Value> Partition<Value> {
    /// That of the region which holds the point. A ray from inside crosses a region's rings an odd number of times.
    pub fn value_at(&self, [x, y]: Point) -> Option<&Value> {
        let is_crossed = |&(&[x1, y1], &[x2, y2]): &(&Point, &Point)| {
            (y1 > y) != (y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
        };
        let holds = |region: &&Region<Value>| {
            let sides =
                (region.rings.iter()).flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
            sides.filter(is_crossed).count() % 2 == 1
        };
        self.regions.iter().find(holds).map(|region| &region.value)
    }
}

impl<Value: Clone + Ord> Partition<Value> {
    /// `function` gives one value for each point of a batch. Anchors go only where `is_shown`.
    pub fn trace<Error>(
        function: impl FnMut(&[[f64; 2]]) -> Result<Vec<Value>, Error>,
        is_shown: impl Fn([f64; 2]) -> bool,
    ) -> Result<Self, Error> {
        let (grid, values) = grid::sample(function)?;
        let (rings, borders) = outline::trace(&grid, values.len());
        let regions = values.into_iter().zip(rings).map(|(value, rings)| Region { value, rings });
        Ok(Self { regions: regions.collect(), borders, anchors: anchors::find(&grid, is_shown) })
    }
}
