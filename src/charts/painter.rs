//! Plotters' primitives with fractional coordinates.

use std::f64::consts::TAU;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Point;
use super::Theme;
use super::dots::Dot;
use super::surface::Surface;
use crate::browser::sin_cos;

/// Back ends take whole coordinates, so they are given this many to a unit and scaled down.
pub const SUBPIXELS: f64 = 8.0;
/// All type on charts. It comes to the smallest size of the page.
pub const TYPE_SIZE: f64 = 12.25;
const FONT: FontFamily = FontFamily::Name("Inter, system-ui, sans-serif");

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around([x, y]: Point, [width, height]: Point) -> Self {
        Self { min: [x - width / 2.0, y - height / 2.0], max: [x + width / 2.0, y + height / 2.0] }
    }

    pub fn size(&self) -> Point {
        [self.max[0] - self.min[0], self.max[1] - self.min[1]]
    }

    pub fn centre(&self) -> Point {
        [0, 1].map(|axis| f64::midpoint(self.min[axis], self.max[axis]))
    }

    pub fn corners(&self) -> [Point; 4] {
        [self.min, [self.max[0], self.min[1]], self.max, [self.min[0], self.max[1]]]
    }

    pub fn nearest(&self, point: Point) -> Point {
        [0, 1].map(|axis| point[axis].max(self.min[axis]).min(self.max[axis]))
    }

    pub fn contains(&self, [x, y]: Point) -> bool {
        self.min[0] <= x && x <= self.max[0] && self.min[1] <= y && y <= self.max[1]
    }

    /// The area in common.
    pub fn overlap(&self, other: &Self) -> f64 {
        if (0..2).any(|axis| self.max[axis] <= other.min[axis] || other.max[axis] <= self.min[axis])
        {
            return 0.0;
        }
        let shared =
            |axis: usize| self.max[axis].min(other.max[axis]) - self.min[axis].max(other.min[axis]);
        shared(0) * shared(1)
    }
}

pub fn distance(a: Point, b: Point) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]))
}

/// A regular polygon's corners from the top, each at the distance that `radius` gives it.
pub fn around(
    centre: Point,
    corners: u32,
    radius: impl Fn(u32) -> f64,
) -> impl DoubleEndedIterator<Item = Point> {
    (0..corners).map(move |corner| {
        let (sin, cos) = sin_cos(TAU * f64::from(corner) / f64::from(corners));
        [centre[0] + radius(corner) * sin, centre[1] - radius(corner) * cos]
    })
}

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f64,
    pub colour: RGBColor,
    pub is_bold: bool,
    pub align: HPos,
    pub is_upright: bool,
}

impl Type {
    pub fn new(colour: RGBColor) -> Self {
        Self { size: TYPE_SIZE, colour, is_bold: false, align: HPos::Center, is_upright: true }
    }
}

/// A slight overestimate. Asking the back end would make the browser lay out the page.
pub fn text_width(text: &str) -> f64 {
    let em = |character: char| match character {
        ' ' | '.' | ',' | ':' | '/' | 'f' | 'i' | 'l' | 'r' | 't' => 0.38,
        'm' | 'w' => 0.9,
        '%' => 1.05,
        '\u{2e80}'.. => 1.1,
        'A'..='Z' => 0.7,
        _ => 0.62,
    };
    text.chars().map(em).sum::<f64>() * TYPE_SIZE
}

/// Cut to that width, with an ellipsis.
pub fn shortened(text: &str, width: f64) -> String {
    let mut kept = text.to_string();
    while text_width(&kept) > width && kept.pop().is_some() {}
    if kept == text { kept } else { kept + "…" }
}

pub type Stamp = Box<dyn Fn(&[Dot])>;

pub struct Painter<'a> {
    pub surface: &'a mut dyn Surface,
    /// Where the picture's top left corner is on the surface.
    pub origin: Point,
    pub size: Point,
    pub theme: Theme,
    /// Makes up for a back end that shrinks its type.
    pub type_scale: f64,
    /// A quicker way to draw many dots, if the surface has one.
    pub stamp: Option<Stamp>,
}

fn coordinates([left, top]: Point, [x, y]: Point) -> (i32, i32) {
    (((left + x) * SUBPIXELS).round() as i32, ((top + y) * SUBPIXELS).round() as i32)
}

fn length(units: f64) -> u32 {
    (units * SUBPIXELS).round().max(1.0) as u32
}

impl Painter<'_> {
    pub fn fill(&mut self, outline: impl IntoIterator<Item = Point>, colour: impl Color) {
        let mut outline = outline.into_iter().map(|point| coordinates(self.origin, point));
        self.surface.polygon(&mut outline, colour.filled());
    }

    /// Several rings as one shape. Each is joined to the first by a bridge of no width.
    pub fn fill_rings(&mut self, rings: impl IntoIterator<Item = Vec<Point>>, colour: impl Color) {
        let mut outline: Vec<Point> = Vec::new();
        for ring in rings {
            let returns = [ring.first(), outline.first()].map(Option::<&Point>::copied);
            outline.extend(ring.into_iter().chain(returns.into_iter().flatten()));
        }
        self.fill(outline, colour);
    }

    pub fn line(&mut self, path: impl IntoIterator<Item = Point>, width: f64, colour: impl Color) {
        let mut path = path.into_iter().map(|point| coordinates(self.origin, point)).peekable();
        if path.peek().is_some() {
            self.surface.path(&mut path, colour.stroke_width(length(width * self.theme.weight)));
        }
    }

    pub fn dashed_line(&mut self, from: Point, to: Point, width: f64, colour: impl Color) {
        let dashes = (distance(from, to) / 9.0).ceil().max(1.0);
        let at =
            |dash: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dash / dashes);
        let half_width = width * self.theme.weight / 2.0 / distance(from, to).max(1.0);
        let aside = |[x, y]: Point, side: f64| {
            [x + side * half_width * (to[1] - from[1]), y - side * half_width * (to[0] - from[0])]
        };
        // One shape for all the dashes, because every call to the back end costs.
        let dash = |index: u32| {
            let [start, end] = [0.25, 0.75].map(|share| at(f64::from(index) + share));
            vec![aside(start, 1.0), aside(end, 1.0), aside(end, -1.0), aside(start, -1.0)]
        };
        self.fill_rings((0..dashes as u32).map(dash), colour);
    }

    pub fn dot(&mut self, centre: Point, radius: f64, colour: impl Color) {
        self.surface.disk(coordinates(self.origin, centre), length(radius), colour.filled());
    }

    pub fn star(&mut self, centre: Point, radius: f64) {
        let reach = |corner| if corner % 2 == 0 { radius } else { 0.42 * radius };
        self.fill(around(centre, 10, reach), self.theme.ink);
    }

    pub fn diamond(&mut self, centre: Point, radius: f64, colour: RGBColor) {
        self.fill(around(centre, 4, |_| radius), colour);
        self.fill(around(centre, 4, |_| radius - 2.8), self.theme.panel);
    }

    pub fn dots(&mut self, dots: &[Dot]) {
        match &self.stamp {
            Some(stamp) => stamp(dots),
            None => dots.iter().for_each(|dot| self.dot(dot.centre, dot.radius, dot.colour)),
        }
    }

    /// A patch of background that keeps a name readable.
    pub fn plate(&mut self, rect: Rect) {
        let radius = (rect.size()[0].min(rect.size()[1]) / 2.0).min(10.0);
        let inner = Rect {
            min: rect.min.map(|edge| edge + radius),
            max: rect.max.map(|edge| edge - radius),
        };
        let [top_left, top_right, bottom_right, bottom_left] = inner.corners();
        let quarters = [top_right, bottom_right, bottom_left, top_left].into_iter().enumerate();
        let outline = quarters.flat_map(|(quarter, centre)| {
            around(centre, 20, |_| radius)
                .chain([[centre[0], centre[1] - radius]])
                .skip(5 * quarter)
                .take(6)
        });
        self.fill(outline, self.theme.panel.mix(0.94));
    }

    /// `at` is halfway up the text.
    pub fn text(&mut self, text: &str, at: Point, style: Type) {
        let font = (
            FONT,
            style.size * SUBPIXELS * self.type_scale,
            if style.is_bold { FontStyle::Bold } else { FontStyle::Normal },
        )
            .into_font();
        let font = if style.is_upright { font } else { font.transform(FontTransform::Rotate270) };
        self.surface.text(
            text,
            &font.color(&style.colour).pos(Pos::new(style.align, VPos::Center)),
            coordinates(self.origin, at),
        );
    }
}
