//! The ranges of the Pareto plot.

use multilabel::Risks;

/// Narrower axes would magnify differences that the Results table does not show.
const LEAST_SPAN: f64 = 0.008;

const NAME_MARGIN: f64 = 0.17;

/// `[low, high]` for Hamming loss, then for subset 0/1 loss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes(pub [[f64; 2]; 2]);

impl Axes {
    /// Shows all of `points`, of which there is at least one, with room for their names.
    pub fn fitting(points: &[Risks]) -> Self {
        Self::with_margin(points, NAME_MARGIN)
    }

    /// The same axes, grown only as far as `points` force them to.
    pub fn holding(self, points: &[Risks]) -> Self {
        self.combine(Self::with_margin(points, 0.06), |end, own, needed| {
            if end == 0 { own.min(needed) } else { own.max(needed) }
        })
    }

    /// The same axes if they hold `points`. An end that does not is moved well out, so that it
    /// need not move again soon.
    pub fn making_room_for(self, points: &[Risks]) -> Self {
        let (held, roomy) = (self.holding(points), Self::with_margin(points, 1.2));
        let moved = |axis: usize, end: usize| held.0[axis][end] != self.0[axis][end];
        Self(
            [0, 1].map(|axis| {
                [0, 1].map(|end| if moved(axis, end) { roomy } else { self }.0[axis][end])
            }),
        )
    }

    /// Whether much of the plot is empty, next to `fit`.
    pub fn are_loose(self, fit: Self) -> bool {
        self.0
            .iter()
            .zip(fit.0)
            .any(|([low, high], [fit_low, fit_high])| fit_high - fit_low < 0.6 * (high - low))
    }

    pub fn toward(self, goal: Self, share: f64) -> Self {
        self.combine(goal, |_, own, goal| own + share * (goal - own))
    }

    fn combine(self, other: Self, value: impl Fn(usize, f64, f64) -> f64) -> Self {
        Self([0, 1].map(|axis| [0, 1].map(|end| value(end, self.0[axis][end], other.0[axis][end]))))
    }

    fn with_margin(points: &[Risks], margin: f64) -> Self {
        Self([0, 1].map(|axis| {
            let values = || points.iter().map(|risks| [risks.hamming, risks.subset][axis]);
            let (low, high) = (values().fold(1.0, f64::min), values().fold(0.0, f64::max));
            let (middle, span) = (f64::midpoint(low, high), (high - low).max(LEAST_SPAN));
            // Beyond the losses that exist there is room only for a name.
            let (half, beyond) = (span * (0.5 + margin), span * margin.min(NAME_MARGIN));
            [(middle - half).max(-beyond), (middle + half).min(1.0 + beyond)]
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn axes_stay_put_until_a_point_would_leave() {
        let points = |subset| [Risks { hamming: 0.3, subset: 0.9 }, Risks { hamming: 0.4, subset }];
        let axes = Axes::fitting(&points(0.7));
        assert_eq!(axes.holding(&points(0.69)), axes);
        assert_eq!(axes.holding(&points(0.85)), axes);
        assert!(axes.holding(&points(0.3)).0[1][0] < 0.3);
        let roomy = axes.making_room_for(&points(0.66));
        assert_eq!((roomy.0[0], roomy.making_room_for(&points(0.45))), (axes.0[0], roomy));

        let fit = Axes::fitting(&points(0.85));
        assert!(axes.are_loose(fit));
        assert_eq!(
            Axes([[0.0, 1.0]; 2]).toward(Axes([[0.5, 2.0]; 2]), 0.5),
            Axes([[0.25, 1.5]; 2])
        );
    }
}
