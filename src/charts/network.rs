//! A network as rows of small maps, one for each unit, joined by their weights.

use std::rc::Rc;

use plotters::style::text_anchor::HPos;
use plotters::style::{Color, RGBColor};
use tasks::{NetworkView, UNIT_GRID, Unit};

use super::painter::{Type, around, shortened, text_width};
use super::{Chart, Key, Painter, Point, Rect, Theme, colours};
use crate::tags::Tags;

const ICON_SIZE: f64 = 13.0;
/// Over the first row and under the last.
const NAME_ROOM: f64 = 17.0;
const LARGEST_RADIUS: f64 = 27.0;
/// Fainter lines would only be a haze.
const LEAST_PULL: f32 = 0.12;
const SHADES: u8 = 6;
const ACTIVE: RGBColor = colours::rgb(0x7a55d6);

#[derive(PartialEq)]
pub struct NetworkChart {
    pub view: Rc<NetworkView>,
    pub tags: Rc<Tags>,
    pub is_round: bool,
}

/// Where a layer's units are.
struct Row {
    centres: Vec<Point>,
    radius: f64,
    pitch: f64,
}

impl NetworkChart {
    fn rows(&self, [width, height]: Point) -> Vec<Row> {
        let count = self.view.layers.len() as f64;
        let tallest = (0.31 * (height - 2.0 * NAME_ROOM) / count).clamp(1.0, LARGEST_RADIUS);
        let rise = (height - 2.0 * (NAME_ROOM + tallest)) / (count - 1.0);
        let row = |(index, (_, units)): (usize, &(usize, Vec<Unit>))| {
            let pitch = (width / units.len() as f64).min(130.0);
            let x =
                |unit: usize| width / 2.0 + pitch * (unit as f64 - (units.len() - 1) as f64 / 2.0);
            let y = NAME_ROOM + tallest + rise * index as f64;
            Row {
                centres: (0..units.len()).map(|unit| [x(unit), y]).collect(),
                radius: tallest.min(0.45 * pitch),
                pitch,
            }
        };
        self.view.layers.iter().enumerate().map(row).collect()
    }

    fn outline(&self, centre: Point, radius: f64) -> Vec<Point> {
        if self.is_round {
            around(centre, 32, |_| radius).collect()
        } else {
            Rect::around(centre, [2.0 * radius; 2]).corners().into()
        }
    }

    fn draw_unit(
        &self,
        painter: &mut Painter,
        map: &[u8],
        centre: Point,
        radius: f64,
        colour: RGBColor,
    ) {
        let theme = painter.theme;
        painter.fill(self.outline(centre, radius + 1.0), theme.muted);
        painter.fill(self.outline(centre, radius), theme.panel);
        let place = |[x, y]: Point| [centre[0] + radius * x, centre[1] + radius * y];
        for shade in 1..=SHADES {
            let level = 255.0 * (f64::from(shade) - 0.5) / f64::from(SHADES);
            let strips = strips_above(map, level, self.is_round);
            let rings = strips.into_iter().map(|strip| strip.corners().map(place).into());
            painter.fill_rings(rings, theme.wash(colour, f64::from(shade) / f64::from(SHADES)));
        }
    }

    /// By its tags' icons, and in words too if there is room.
    fn name_output(&self, painter: &mut Painter, unit: usize, [x, y]: Point, room: f64) {
        let (labels, words): (Vec<usize>, String) = match self.view.sets.get(unit) {
            Some(set) if set.size() > 0 => (set.relevant().collect(), String::new()),
            Some(_) => (Vec::new(), say!(common::none).into()),
            None => (vec![unit], shortened(self.tags.name(unit), room - ICON_SIZE - 8.0)),
        };
        let size = ICON_SIZE.min(room / labels.len().max(1) as f64);
        let icons = size * labels.len() as f64;
        let left = x - (icons + text_width(&words)) / 2.0;
        for (place, label) in labels.into_iter().enumerate() {
            painter.icon(
                &self.tags.all()[label].icon,
                [left + size * (place as f64 + 0.5), y],
                size,
            );
        }
        let style = Type { align: HPos::Left, ..Type::new(painter.theme.ink) };
        painter.text(&words, [left + icons + 2.0, y], style);
    }
}

/// Where a map is above `level`, as thin strips of the square from −1 to 1.
fn strips_above(map: &[u8], level: f64, is_round: bool) -> Vec<Rect> {
    const STRIPS: usize = 2 * (UNIT_GRID - 1);
    let (mut strips, step) = (Vec::new(), 2.0 / (UNIT_GRID - 1) as f64);
    for strip in 0..STRIPS {
        let [top, bottom] = [strip, strip + 1].map(|edge| 2.0 * edge as f64 / STRIPS as f64 - 1.0);
        let reach = if is_round { (1.0 - f64::midpoint(top, bottom).powi(2)).sqrt() } else { 1.0 };
        let lower_share = if strip % 2 == 0 { 0.25 } else { 0.75 };
        let excess = |column: usize| {
            let [upper, lower] =
                [0, 1].map(|row| f64::from(map[(strip / 2 + row) * UNIT_GRID + column]));
            upper + lower_share * (lower - upper) - level
        };
        let crossings =
            (1..UNIT_GRID).filter(|&column| (excess(column - 1) > 0.0) != (excess(column) > 0.0));
        let crossing = |column: usize| {
            step * (column as f64 - excess(column) / (excess(column) - excess(column - 1))) - 1.0
        };
        let ends: Vec<f64> = (excess(0) > 0.0)
            .then_some(-1.0)
            .into_iter()
            .chain(crossings.map(crossing))
            .chain([1.0])
            .collect();
        for &[left, right] in ends.as_chunks().0 {
            strips.push(Rect {
                min: [left.clamp(-reach, reach), top],
                max: [right.clamp(-reach, reach), bottom],
            });
        }
    }
    strips
}

impl Chart for NetworkChart {
    fn draw(&self, painter: &mut Painter) {
        let (rows, layers, theme) = (self.rows(painter.size), &self.view.layers, painter.theme);
        for (pair, (_, units)) in rows.windows(2).zip(&layers[1..]) {
            for (unit, &[x, y]) in units.iter().zip(&pair[1].centres) {
                let sources = unit.pulls.iter().zip(&pair[0].centres);
                for (&pull, &[from_x, from_y]) in
                    sources.filter(|(pull, _)| pull.abs() >= LEAST_PULL)
                {
                    let colour = if pull > 0.0 { colours::RELEVANT } else { colours::IRRELEVANT };
                    let (ends, size) = (
                        [[from_x, from_y + pair[0].radius], [x, y - pair[1].radius]],
                        f64::from(pull.abs()),
                    );
                    painter.line(ends, 0.4 + 1.8 * size, colour.mix(0.15 + 0.65 * size));
                }
            }
        }
        let name = Type::new(theme.ink);
        for (index, (row, (_, units))) in rows.iter().zip(layers).enumerate() {
            for (unit, (Unit { map, .. }, &[x, y])) in units.iter().zip(&row.centres).enumerate() {
                let colour = if index == 0 {
                    painter.text(
                        [say!(charts::across), say!(charts::up)][unit],
                        [x, y - row.radius - 9.0],
                        name,
                    );
                    theme.muted
                } else if index + 1 == rows.len() {
                    self.name_output(painter, unit, [x, y + row.radius + 10.0], row.pitch - 4.0);
                    self.view.sets.get(unit).map_or(colours::RELEVANT, colours::of_set)
                } else {
                    ACTIVE
                };
                self.draw_unit(painter, map, [x, y], row.radius, colour);
            }
        }
    }

    fn legend(&self, _theme: &Theme) -> Vec<(Key, String)> {
        Key::named([
            (Key::Area(ACTIVE), say!(charts::where_hidden_unit)),
            (Key::Line(colours::RELEVANT), say!(charts::raises_the_unit_below)),
            (Key::Line(colours::IRRELEVANT), say!(charts::lowers_it)),
            (Key::None, say!(charts::last_row_darker_likelier)),
        ])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strips_have_the_area_of_what_is_above_the_level() {
        let ramp: Vec<u8> =
            (0..UNIT_GRID * UNIT_GRID).map(|cell| 10 * (cell % UNIT_GRID) as u8).collect();
        let area = |level, is_round| -> f64 {
            strips_above(&ramp, level, is_round)
                .iter()
                .map(|strip| strip.size()[0] * strip.size()[1])
                .sum()
        };
        assert!((area(155.0, false) - 0.9).abs() < 1e-9);
        assert!((area(100.0, true) - std::f64::consts::FRAC_PI_2).abs() < 0.01);
        assert_eq!(area(250.0, false), 0.0);
    }
}
