//! One loss against whatever a study varies: a named line for each method, with error bars.

use plotters::prelude::{Color, RGBColor};
use plotters::style::text_anchor::HPos;
use tiny_sort::stable::sort_by;

use super::axes::Axes;
use super::painter::{Type, text_width};
use super::plot::{Plot, percent_ticks};
use super::{Chart, Key, Painter, Point, Theme};

const NAME_PITCH: f64 = 14.0;
/// The room that one number along the bottom needs.
const TICK_ROOM: f64 = 40.0;

#[derive(PartialEq)]
pub struct Curve {
    pub name: String,
    /// The Bayes error has none, and is dashed.
    pub colour: Option<RGBColor>,
    /// Place along the bottom, mean, and the bar's half length.
    pub points: Vec<[f64; 3]>,
    /// Whether it does not depend on what is varied, and is drawn as a line across.
    pub is_level: bool,
}

#[derive(PartialEq)]
pub struct CurvesChart {
    pub curves: Vec<Curve>,
    /// The places along the bottom, ascending. There is at least one.
    pub places: Vec<f64>,
    pub titles: [&'static str; 2],
}

impl CurvesChart {
    /// The loss axis ends at round numbers, so that it seldom moves as results come in.
    fn axes(&self) -> Axes {
        let (first, last) = (self.places[0], self.places[self.places.len() - 1]);
        let aside = (0.04 * (last - first)).max(if first == last { 1.0 } else { 0.0 });
        let means = || self.curves.iter().flat_map(|curve| &curve.points).map(|point| point[1]);
        let (low, high) = (means().fold(1.0, f64::min), means().fold(0.0, f64::max));
        let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
        let step = [0.005, 0.01, 0.02, 0.05]
            .into_iter()
            .find(|step| high - low < 6.0 * step)
            .unwrap_or(0.1);
        let ends = [
            ((low / step - 0.3).floor() * step).max(-0.3 * step),
            ((high / step + 0.3).ceil() * step).min(1.0 + 0.3 * step),
        ];
        Axes([[first - aside, last + aside], ends])
    }

    fn bottom_ticks(&self, plot: &Plot) -> Vec<(f64, String)> {
        let mut taken = f64::NEG_INFINITY;
        let has_room = |&&place: &&f64| {
            let [x, _] = plot.at([place, 0.0]);
            (x - taken >= TICK_ROOM).then(|| taken = x).is_some()
        };
        self.places.iter().filter(has_room).map(|&place| (place, place.to_string())).collect()
    }
}

/// The nearest heights to the ascending `wanted` that keep names apart and between the bounds.
fn spread(wanted: &[f64], [top, bottom]: [f64; 2]) -> Vec<f64> {
    let pitch = NAME_PITCH.min((bottom - top) / wanted.len() as f64);
    // Less the pitches, the heights must merely ascend, so neighbours that do not are pooled.
    let mut pools: Vec<(f64, f64)> = Vec::new();
    for (index, height) in wanted.iter().enumerate() {
        let mut pool = (height - pitch * index as f64, 1.0);
        while let Some((sum, count)) = pools.pop_if(|(sum, count)| *sum / *count > pool.0 / pool.1)
        {
            pool = (pool.0 + sum, pool.1 + count);
        }
        pools.push(pool);
    }
    let lowest = bottom - pitch * (wanted.len() as f64 - 1.0);
    let bases = pools.into_iter().flat_map(|(sum, count)| {
        std::iter::repeat_n((sum / count).min(lowest).max(top), count as usize)
    });
    bases.enumerate().map(|(index, base)| base + pitch * index as f64).collect()
}

impl Chart for CurvesChart {
    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        let key = |curve: &Curve| match curve.colour {
            Some(colour) => (Key::Line(colour), curve.name.clone()),
            None => (Key::Dashed, say!(charts::the_least_loss_possible).into()),
        };
        self.curves
            .iter()
            .map(key)
            .chain([(Key::None, say!(charts::bars_three_standard_errors).into())])
            .collect()
    }

    fn draw(&self, painter: &mut Painter) {
        let (theme, axes) = (painter.theme, self.axes());
        let widest = self.curves.iter().map(|curve| text_width(&curve.name)).fold(0.0, f64::max);
        let plot = Plot::new(axes, [painter.size[0] - widest - 12.0, painter.size[1]]);
        plot.draw_frame(painter, [self.bottom_ticks(&plot), percent_ticks(axes.0[1])], self.titles);

        let mut ends: Vec<(Point, &Curve)> = Vec::new();
        for (index, curve) in self.curves.iter().enumerate() {
            let colour = curve.colour.unwrap_or(theme.ink);
            // Side by side, so that no bar hides another.
            let middle = (self.curves.len() - 1) as f64 / 2.0;
            let aside = if curve.is_level || curve.colour.is_none() {
                0.0
            } else {
                (index as f64 - middle) * (8.0 / self.curves.len() as f64).min(2.0)
            };
            let at = |place: f64, loss: f64| {
                let [x, y] = plot.at([place, loss]);
                plot.rect.nearest([x + aside, y])
            };
            let path: Vec<Point> = match curve.points[..] {
                [[_, mean, _]]
                    if curve.is_level || curve.colour.is_none() && self.places.len() == 1 =>
                {
                    axes.0[0].map(|place| at(place, mean)).into()
                }
                _ => curve.points.iter().map(|&[place, mean, _]| at(place, mean)).collect(),
            };
            ends.extend(path.last().map(|&end| (end, curve)));
            if curve.colour.is_none() {
                path.windows(2).for_each(|ends| painter.dashed_line(ends[0], ends[1], 1.3, colour));
                continue;
            }
            painter.line(path, if curve.is_level { 1.2 } else { 1.8 }, colour);
            for &[place, mean, bar] in &curve.points {
                let [low, high] = [mean - bar, mean + bar];
                if curve.is_level {
                    let [left, right] = axes.0[0];
                    painter.fill(
                        [at(left, low), at(right, low), at(right, high), at(left, high)],
                        colour.mix(0.12),
                    );
                } else {
                    painter.line([at(place, low), at(place, high)], 1.1, colour);
                    painter.dot(at(place, mean), 2.5, colour);
                }
            }
        }

        sort_by(&mut ends, |a, b| a.0[1].total_cmp(&b.0[1]));
        let heights = spread(
            &ends.iter().map(|(end, _)| end[1]).collect::<Vec<_>>(),
            [7.0, plot.rect.max[1]],
        );
        for ((end, curve), y) in ends.into_iter().zip(heights) {
            let x = plot.rect.max[0] + 12.0;
            painter.line(
                [[end[0] + 3.0, end[1]], [x - 2.0, y]],
                0.8,
                curve.colour.unwrap_or(theme.muted),
            );
            let colour = if curve.colour.is_some() { theme.ink } else { theme.muted };
            painter.text(&curve.name, [x, y], Type { align: HPos::Left, ..Type::new(colour) });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_move_no_further_than_they_must() {
        assert_eq!(
            spread(&[20.0, 100.0, 100.0, 199.0, 200.0], [0.0, 200.0]),
            [20.0, 100.0 - NAME_PITCH / 2.0, 100.0 + NAME_PITCH / 2.0, 200.0 - NAME_PITCH, 200.0]
        );
    }
}
