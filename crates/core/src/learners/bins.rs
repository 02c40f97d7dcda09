//! The thresholds that a rule may use, and where each training row falls between them.

use crate::Features;

/// Few features get as many cuts as they have values. With many, each gets evenly filled bins.
const CUTS_IN_ALL: usize = 8192;
const LEAST_CUTS_EACH: usize = 63;

/// A bin for each cut, holding the values from there up to the feature's next cut. Values under the
/// lowest cut are in no bin, which skips the zeros of sparse data.
pub(super) struct Bins {
    /// Feature after feature, each ascending.
    pub cuts: Vec<f64>,
    /// Where each feature's cuts start, and at the end their number.
    pub starts: Vec<usize>,
    pub by_row: Vec<Vec<u32>>,
}

impl Bins {
    pub fn new(x: &Features) -> Self {
        let most = (CUTS_IN_ALL / x.column_count().max(1)).max(LEAST_CUTS_EACH);
        let mut bins =
            Self { cuts: Vec::new(), starts: vec![0], by_row: vec![Vec::new(); x.row_count()] };
        for values in x.columns() {
            let cuts = cuts_between(&values, most);
            for (row, value) in bins.by_row.iter_mut().zip(values.iter()) {
                let passed = cuts.partition_point(|cut| cut < value);
                row.extend(passed.checked_sub(1).map(|bin| (bins.cuts.len() + bin) as u32));
            }
            bins.cuts.extend(cuts);
            bins.starts.push(bins.cuts.len());
        }
        bins
    }
}

/// A threshold that `high` is above and `low` is not, even if they are neighbouring floats.
pub(crate) fn cut_between(low: f64, high: f64) -> f64 {
    Some(f64::midpoint(low, high)).filter(|&middle| middle < high).unwrap_or(low)
}

pub(super) fn cuts_between(values: &[f64], most: usize) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let all: Vec<f64> = (sorted.windows(2).filter(|pair| pair[0] < pair[1]))
        .map(|pair| cut_between(pair[0], pair[1]))
        .collect();
    if all.len() <= most {
        return all;
    }
    (1..=most).map(|cut| all[cut * all.len() / (most + 1)]).collect()
}
