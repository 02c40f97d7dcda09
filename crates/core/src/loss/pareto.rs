use tiny_sort::stable::sort_by;

/// A point in the plane of Hamming against subset 0/1 loss.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Risks {
    /// The expected Hamming loss.
    pub hamming: f64,
    /// The expected subset 0/1 loss.
    pub subset: f64,
}

impl Risks {
    /// Whether `self` is no worse under both losses and better under one. Rounding error counts as
    /// a tie.
    pub fn dominates(self, other: Self) -> bool {
        const ROUNDING: f64 = 1e-14;
        let gains = [other.hamming - self.hamming, other.subset - self.subset];
        gains.iter().all(|&gain| gain >= -ROUNDING) && gains.iter().any(|&gain| gain > ROUNDING)
    }

    /// The Pareto front: the indices of the points that none dominates, by rising Hamming loss.
    pub fn front(points: &[Self]) -> Vec<usize> {
        let mut front: Vec<usize> = (0..points.len())
            .filter(|&index| !points.iter().any(|other| other.dominates(points[index])))
            .collect();
        sort_by(&mut front, |&a, &b| points[a].hamming.total_cmp(&points[b].hamming));
        front
    }
}
