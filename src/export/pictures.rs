//! The charts on screen, drawn again as SVG or PNG.

use std::cell::RefCell;
use std::rc::Rc;

use plotters_svg::SVGBackend;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};
use yew::AttrValue;

use super::{download, download_bytes, file_name};
use crate::bitmap::paint_on;
use crate::browser::{document, find_all, window};
use crate::charts::{Chart, Handout, Painter, Point, SUBPIXELS, Theme};

/// Of a PNG's longer side: enough for a slide.
const PNG_PIXELS: f64 = 1920.0;
/// The SVG back end divides type sizes by this, and the canvas does not.
const SVG_TYPE_SHRINKAGE: f64 = 1.24;

thread_local! {
    static ON_SCREEN: RefCell<Vec<(Element, Picture)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
pub struct Picture {
    pub title: AttrValue,
    pub chart: Rc<dyn Chart>,
    /// In units.
    pub size: Point,
    pub theme: Theme,
}

/// Says what a canvas shows now, if anything.
pub fn register(canvas: &Element, picture: Option<Picture>) {
    ON_SCREEN.with_borrow_mut(|all| {
        all.retain(|(known, _)| known != canvas);
        all.extend(picture.map(|picture| (canvas.clone(), picture)));
    });
}

pub fn of_canvas(canvas: &Element) -> Option<Picture> {
    ON_SCREEN.with_borrow(|all| Some(all.iter().find(|(known, _)| known == canvas)?.1.clone()))
}

/// In this theme, or else in their own again.
pub fn repaint(theme: Option<Theme>) {
    for (canvas, Picture { chart, size, theme: own, .. }) in ON_SCREEN.with_borrow(Clone::clone) {
        let canvas: HtmlCanvasElement = canvas.unchecked_into();
        paint_on(
            &canvas,
            size,
            [canvas.width(), canvas.height()],
            theme.unwrap_or(own),
            &|painter| chart.draw(painter),
        );
    }
}

pub fn canvases() -> Vec<Element> {
    find_all("main canvas")
}

impl Picture {
    fn handout(&self) -> Handout<'_> {
        Handout::new(&self.title, &*self.chart, self.size, &self.theme)
    }

    pub fn save_as_svg(&self) -> Option<()> {
        let (handout, mut svg) = (self.handout(), String::new());
        let [across, down] = handout.size.map(|side| (side * SUBPIXELS) as u32);
        handout.draw(&mut Painter {
            surface: &mut SVGBackend::with_string(&mut svg, (across, down)),
            origin: [0.0; 2],
            size: handout.size,
            theme: self.theme,
            type_scale: SVG_TYPE_SHRINKAGE,
            stamp: None,
        });
        // The back end would make the picture as large as its coordinates, which are subpixels.
        let ([width, height], (_, body)) = (handout.size, svg.split_once('>')?);
        let root = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.1}\" height=\"{height:.1}\" \
             viewBox=\"0 0 {across} {down}\" stroke-linejoin=\"round\">"
        );
        download(&file_name(&self.title, "svg"), &(root + body))
    }

    pub fn save_as_png(&self) -> Option<()> {
        let handout = self.handout();
        let scale = PNG_PIXELS / handout.size[0].max(handout.size[1]);
        let pixels = handout.size.map(|side| (side * scale).round() as u32);
        let canvas: HtmlCanvasElement = document()?.create_element("canvas").ok()?.unchecked_into();
        paint_on(&canvas, handout.size, pixels, self.theme, &|painter| {
            painter.stamp = None;
            handout.draw(painter);
        })?;
        // `toBlob` waits until the page is idle, which can take Chromium seconds to notice.
        let address = canvas.to_data_url().ok()?;
        let bytes = window()?.atob(address.split_once(',')?.1).ok()?;
        download_bytes(
            &file_name(&self.title, "png"),
            &bytes.chars().map(|byte| byte as u8).collect::<Vec<_>>(),
        )
    }
}
