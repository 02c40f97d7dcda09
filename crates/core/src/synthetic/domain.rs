use std::f64::consts::TAU;
use std::sync::OnceLock;

use crate::Features;
use crate::linalg::Matrix;
use crate::methods::BLOCK_ROWS;
use crate::random::ascending;

const GRID_POINTS: usize = 10_000;
const STRIP_POINTS: usize = 6 * BLOCK_ROWS;

/// Where x is uniformly distributed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Domain {
    /// The unit disk.
    Disk,
    /// [−1, 1]²
    Square,
}

impl Domain {
    /// `point` itself if it is inside, else the closest point that is.
    pub fn nearest(self, point: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Disk if point[0] * point[0] + point[1] * point[1] <= 1.0 => point,
            Self::Disk => {
                let radius = libm::hypot(point[0], point[1]);
                point.map(|coordinate| coordinate / radius)
            }
            Self::Square => point.map(|coordinate| coordinate.clamp(-1.0, 1.0)),
        }
    }

    /// Maps the unit square onto the domain, keeping shares of area.
    pub(crate) fn point(self, u: f64, v: f64) -> [f64; 2] {
        match self {
            Self::Disk => {
                [libm::cos(TAU * v), libm::sin(TAU * v)].map(|direction| u.sqrt() * direction)
            }
            Self::Square => [2.0 * u - 1.0, 2.0 * v - 1.0],
        }
    }

    /// The points that risks are averaged over: a golden-ratio lattice, which unlike a square grid
    /// has no rows for a boundary to run along.
    pub(crate) fn lattice(self) -> Matrix {
        let golden = (5.0_f64.sqrt() - 1.0) / 2.0;
        let steps = (0..GRID_POINTS).map(|index| index as f64 + 0.5);
        let points: Vec<_> =
            steps.map(|t| self.point(t / GRID_POINTS as f64, (t * golden).fract())).collect();
        Matrix::from_fn(GRID_POINTS, 2, |row, axis| points[row][axis])
    }

    /// Those points in an order that makes each block of predictions a compact tile.
    pub(crate) fn grid(self) -> &'static Features {
        static GRIDS: [OnceLock<Features>; 2] = [const { OnceLock::new() }; 2];
        GRIDS[self as usize].get_or_init(|| {
            let lattice = self.lattice();
            let upwards = |strip: &[usize]| {
                let heights: Vec<f64> = strip.iter().map(|&row| lattice.get(row, 1)).collect();
                ascending(&heights).into_iter().map(|place| strip[place]).collect::<Vec<_>>()
            };
            let rightwards = ascending(lattice.column(0));
            let rows: Vec<usize> = rightwards.chunks(STRIP_POINTS).flat_map(upwards).collect();
            lattice.select_rows(&rows).into()
        })
    }

    /// The share of the area whose direction from the centre is between 0 and `degrees`.
    pub(super) fn share_up_to(self, degrees: f64) -> f64 {
        match self {
            Self::Disk => degrees / 360.0,
            Self::Square => {
                let side = (degrees / 90.0).round();
                side / 4.0 + libm::tan((degrees - 90.0 * side).to_radians()) / 8.0
            }
        }
    }
}
