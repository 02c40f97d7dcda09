//! Means with standard errors, and Student's test of them.

use std::f64::consts::FRAC_2_PI;

/// A mean over repeated measurements.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Its standard error, if there are two independent measurements or more.
    pub error: Option<f64>,
    /// The number of measurements.
    pub count: usize,
    /// The number of independent groups that they fall into.
    pub groups: usize,
}

impl Estimate {
    /// Value i is in group i mod `groups`, and NaN is a value that is missing. Values in one group
    /// may be dependent in any way: the error comes from how the groups' totals scatter.
    pub fn of_groups(values: &[f64], groups: usize) -> Option<Self> {
        let groups = groups.min(values.len()).max(1);
        let present = || values.iter().enumerate().filter(|(_, value)| !value.is_nan());
        let (count, first) = (present().count(), *present().next()?.1);
        // Counting from the first value makes the mean of equal values exact.
        let mean = first + present().map(|(_, value)| value - first).sum::<f64>() / count as f64;
        let mut totals: Vec<Option<f64>> = vec![None; groups];
        present()
            .for_each(|(index, value)| *totals[index % groups].get_or_insert(0.0) += value - mean);
        let groups = totals.iter().flatten().count();
        let squares: f64 = totals.iter().flatten().map(|total| total * total).sum();
        let error = (groups > 1)
            .then(|| (squares * groups as f64 / (groups - 1) as f64).sqrt() / count as f64);
        Some(Self { mean, error, count, groups })
    }

    /// The chance of a mean at least this far from `value`, were that the truth.
    pub fn p_value(self, value: f64) -> f64 {
        match self.error {
            Some(error) if self.mean != value && self.groups > 1 => {
                student_tails((self.mean - value).abs() / error, self.groups - 1)
            }
            _ => 1.0,
        }
    }
}

/// P(|T| > t), by the finite series for whole degrees of freedom.
fn student_tails(t: f64, freedom: usize) -> f64 {
    let angle = libm::atan(t / (freedom as f64).sqrt());
    let (sin, cos) = (libm::sin(angle), libm::cos(angle));
    let is_odd = freedom % 2 == 1;
    let (mut term, mut sum) = (if is_odd { cos } else { 1.0 }, 0.0);
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    (1.0 - if is_odd { FRAC_2_PI * (angle + sin * sum) } else { sin * sum }).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_tails_match_the_printed_table() {
        for (freedom, critical) in
            [(1, 63.657), (2, 9.925), (3, 5.841), (9, 3.250), (30, 2.750), (120, 2.617)]
        {
            assert!((student_tails(critical, freedom) - 0.01).abs() < 2e-5, "{freedom}");
        }
    }

    #[test]
    fn copies_within_a_group_do_not_shrink_the_error() {
        let once = Estimate::of_groups(&[1.0, 2.0, 6.0], 3).unwrap();
        assert!((once.error.unwrap() - (7.0_f64 / 3.0).sqrt()).abs() < 1e-12);
        let copied = Estimate::of_groups(&[1.0, 2.0, 6.0].repeat(4), 3).unwrap();
        assert_eq!((copied.mean, copied.count, copied.groups), (3.0, 12, 3));
        assert!((copied.error.unwrap() - once.error.unwrap()).abs() < 1e-12);
        assert_eq!(Estimate::of_groups(&[1.0, f64::NAN, 2.0], 2).unwrap().error, None);
    }
}
