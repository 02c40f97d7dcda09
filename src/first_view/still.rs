//! A chart as compact SVG that follows the system's theme without a script.

use std::fmt::Write;

use plotters::prelude::{Color, FontStyle, FontTransform, RGBAColor, ShapeStyle, TextStyle};
use plotters::style::text_anchor::HPos;

use crate::charts::{Chart, Painter, Pixel, Point, Surface, Theme};

const BASE_STYLES: &str = include_str!("../../www/styles/base.css");

/// Each element's name, what follows its class, and its colour.
#[derive(Default)]
struct Recording(Vec<(&'static str, String, RGBAColor)>);

fn points(points: &mut dyn Iterator<Item = Pixel>) -> String {
    points.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

impl Surface for Recording {
    fn polygon(&mut self, outline: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle) {
        self.0.push(("polygon", format!("points=\"{}\"/>", points(outline)), style.color));
    }

    fn path(&mut self, path: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle) {
        let rest = format!("stroke-width=\"{}\" points=\"{}\"/>", style.stroke_width, points(path));
        self.0.push(("polyline", rest, style.color));
    }

    fn disk(&mut self, (x, y): Pixel, radius: u32, style: ShapeStyle) {
        self.0.push(("circle", format!("r=\"{radius}\" cx=\"{x}\" cy=\"{y}\"/>"), style.color));
    }

    fn text(&mut self, text: &str, style: &TextStyle, (x, y): Pixel) {
        let anchor = match style.pos.h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let weight = if matches!(style.font.get_style(), FontStyle::Bold) { 700 } else { 400 };
        let turn = if matches!(style.font.get_transform(), FontTransform::None) { 0 } else { -90 };
        let rest = format!(
            "text-anchor=\"{anchor}\" font-weight=\"{weight}\" font-size=\"{}\" \
             transform=\"translate({x} {y}) rotate({turn})\">{}</text>",
            style.font.get_size(),
            text.replace('&', "&amp;").replace('<', "&lt;")
        );
        let ((red, green, blue), alpha) = (style.color.rgb, style.color.alpha);
        self.0.push(("text", rest, RGBAColor(red, green, blue, alpha)));
    }
}

/// The style sheet gives each colour first for light, then for dark.
fn record(chart: &dyn Chart, size: Point, scheme: usize) -> Recording {
    let theme = Theme::read(|name| {
        let (start, _) = BASE_STYLES.match_indices(&format!("{name}: ")).nth(scheme)?;
        Some(BASE_STYLES[start + name.len() + 1..].split(';').next()?.into())
    });
    let mut recording = Recording::default();
    let (surface, origin) = (&mut recording, [0.0; 2]);
    chart.draw(&mut Painter { surface, origin, size, theme, type_scale: 1.0, stamp: None });
    recording
}

fn hex(colour: RGBAColor) -> String {
    let (red, green, blue) = colour.rgb();
    format!("{red:02x}{green:02x}{blue:02x}{:02x}", (255.0 * colour.alpha()).round() as u8)
}

/// The children of an `<svg>`. A class is named by its two colours, so all stills can share it.
pub fn markup(chart: &dyn Chart, size: Point) -> String {
    let [light, dark] = [0, 1].map(|scheme| record(chart, size, scheme).0);
    let (mut body, mut styles) = (String::new(), [String::new(), String::new()]);
    for ((name, rest, in_light), (.., in_dark)) in light.into_iter().zip(dark) {
        let colours = [in_light, in_dark].map(hex);
        let class = format!("c{}", colours.concat());
        if !styles[0].contains(&class) {
            for (sheet, colour) in styles.iter_mut().zip(colours) {
                let _ = write!(sheet, ".{class}{{color:#{colour}}}");
            }
        }
        let _ = write!(body, "<{name} class=\"{class}\" {rest}");
    }
    let [light, dark] = styles;
    format!("<style>{light}@media(prefers-color-scheme:dark){{{dark}}}</style>{body}")
}
