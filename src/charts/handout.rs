//! A chart that can stand alone in a file: its title above, and its legend below.

use multilabel::LabelSet;
use plotters::prelude::RGBColor;
use plotters::style::text_anchor::HPos;

use super::painter::TYPE_SIZE;
use super::painter::{Type, text_width};
use super::{Chart, Painter, Point, Rect, Theme, colours};
use crate::tags::{Icon, Tag, Tags};

const MARGIN: f64 = 12.0;
const TITLE_SIZE: f64 = 13.0;
const TITLE_ROOM: f64 = 26.0;
const KEY_WIDTH: f64 = 22.0;
const ROW: f64 = 18.0;
/// More colours cannot be told apart, and their names would dwarf the chart.
const MOST_SETS: usize = 64;
const LEAST_WIDTH: f64 = 300.0;

/// A symbol in a legend.
#[derive(Clone)]
pub enum Key {
    Tag(Icon),
    Area(RGBColor),
    Dot(RGBColor),
    Hollow(RGBColor),
    Diamond(RGBColor),
    Line(RGBColor),
    Dashed,
    Ring,
    Star,
    None,
}

impl Key {
    pub fn named<'a>(keys: impl IntoIterator<Item = (Self, &'a str)>) -> Vec<(Self, String)> {
        keys.into_iter().map(|(key, name)| (key, name.into())).collect()
    }

    /// Each label's icon and name, after the number of its digit or cell.
    pub fn of_tags(tags: &Tags, label_count: usize) -> Vec<(Self, String)> {
        let key = |(number, tag): (usize, &Tag)| {
            (Self::Tag(tag.icon.clone()), format!("{number}: {}", tag.name))
        };
        (1..=label_count).zip(tags.all()).map(key).collect()
    }

    /// Each of `sets` once and in order, in its colour and by its name. Of very many, the first are named.
    pub fn of_sets<'a>(
        tags: &Tags,
        sets: impl Iterator<Item = &'a LabelSet>,
        key: &dyn Fn(RGBColor) -> Self,
    ) -> Vec<(Self, String)> {
        let mut distinct: Vec<&LabelSet> = Vec::new();
        for set in sets {
            if !distinct.contains(&set) {
                distinct.push(set);
            }
        }
        let others = distinct.len().saturating_sub(MOST_SETS);
        distinct.truncate(MOST_SETS);
        tiny_sort::stable::sort(&mut distinct);
        let keys = distinct.into_iter().map(|set| (key(colours::of_set(set)), tags.phrase(set)));
        keys.chain(
            (others > 0).then(|| (Self::None, say!(charts::and_count_more_sets, count = others))),
        )
        .collect()
    }

    fn draw(&self, painter: &mut Painter, centre: Point) {
        let (theme, ends) =
            (painter.theme, [-8.0, 8.0].map(|aside| [centre[0] + aside, centre[1]]));
        let mut hollow = |radius: f64, colour| {
            painter.dot(centre, radius, colour);
            painter.dot(centre, radius - 1.2, theme.panel);
        };
        match *self {
            Self::Tag(ref icon) => painter.icon(icon, centre, 13.0),
            Self::Hollow(colour) => hollow(3.6, colour),
            Self::Ring => hollow(5.5, theme.ink),
            Self::Area(colour) => {
                painter.fill(Rect::around(centre, [13.0; 2]).corners(), theme.line);
                painter.fill(Rect::around(centre, [11.0; 2]).corners(), colour);
            }
            Self::Dot(colour) => painter.dot(centre, 3.6, colour),
            Self::Diamond(colour) => painter.diamond(centre, 7.0, colour),
            Self::Line(colour) => painter.line(ends, 1.8, colour),
            Self::Dashed => painter.dashed_line(ends[0], ends[1], 1.3, theme.ink),
            Self::Star => painter.star(centre, 7.0),
            Self::None => {}
        }
    }
}

pub struct Handout<'a> {
    /// In units.
    pub size: Point,
    chart: &'a dyn Chart,
    chart_size: Point,
    title: &'a str,
    /// Each with its left end.
    keys: Vec<(Point, Key, String)>,
}

impl<'a> Handout<'a> {
    pub fn new(title: &'a str, chart: &'a dyn Chart, chart_size: Point, theme: &Theme) -> Self {
        let legend = chart.legend(theme);
        let widths = legend.iter().map(|(_, name)| KEY_WIDTH + text_width(name));
        // A long legend widens the picture, and so stays about as high as it is wide.
        let square = (widths.clone().sum::<f64>() * ROW).sqrt();
        let width = widths
            .chain([chart_size[0], text_width(title) * TITLE_SIZE / TYPE_SIZE, square])
            .fold(LEAST_WIDTH, f64::max);
        let [mut x, mut y] = [0.0, MARGIN + TITLE_ROOM + chart_size[1] + ROW];
        let place = |(key, name): (Key, String)| {
            let length = KEY_WIDTH + text_width(&name);
            if x > 0.0 && x + length > width {
                [x, y] = [0.0, y + ROW];
            }
            let left = [MARGIN + x, y];
            x += length + 10.0;
            (left, key, name)
        };
        let keys = legend.into_iter().map(place).collect();
        Self { size: [width + 2.0 * MARGIN, y + ROW], chart, chart_size, title, keys }
    }

    pub fn draw(&self, painter: &mut Painter) {
        let (theme, middle) = (painter.theme, self.size[0] / 2.0);
        painter.fill(Rect { min: [0.0; 2], max: self.size }.corners(), theme.panel);
        let title = Type { is_bold: true, size: TITLE_SIZE, ..Type::new(theme.ink) };
        painter.text(self.title, [middle, MARGIN + TITLE_SIZE / 2.0], title);
        for &([x, y], ref key, ref name) in &self.keys {
            key.draw(painter, [x + 9.0, y]);
            let style = Type { align: HPos::Left, ..Type::new(theme.ink) };
            painter.text(name, [x + KEY_WIDTH, y], style);
        }
        painter.origin = [middle - self.chart_size[0] / 2.0, MARGIN + TITLE_ROOM];
        painter.size = self.chart_size;
        self.chart.draw(painter);
    }
}
