//! Paints on a canvas element, for the screen and for PNG files.

use std::cell::RefCell;

use plotters_canvas::CanvasBackend;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::browser::document;
use crate::charts::dots::{Dot, rasterise};
use crate::charts::{Painter, Point, SUBPIXELS, Theme};

thread_local! {
    static ON_LAYER: RefCell<(Vec<Dot>, Point, [u32; 2])> = RefCell::default();
    static LAYER: Option<HtmlCanvasElement> = document().and_then(|page| page.create_element("canvas").ok()?.dyn_into().ok());
}

/// Goes through a second canvas, because pixels that are put directly replace what is under them.
fn stamp_dots(
    context: &CanvasRenderingContext2d,
    dots: &[Dot],
    units: Point,
    pixels: [u32; 2],
) -> Option<()> {
    let layer = LAYER.with(Clone::clone)?;
    // Two maps side by side have the same dots.
    if ON_LAYER.with_borrow(|known| (&known.0[..], known.1, known.2) != (dots, units, pixels)) {
        let [width, height] = pixels;
        let bytes = rasterise(dots, pixels.map(|side| side as usize), f64::from(width) / units[0]);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&bytes), width).ok()?;
        if [layer.width(), layer.height()] != pixels {
            layer.set_width(width);
            layer.set_height(height);
        }
        context_of(&layer)?.put_image_data(&image, 0.0, 0.0).ok()?;
        ON_LAYER.set((dots.into(), units, pixels));
    }
    let [across, down] = units.map(|side| side * SUBPIXELS);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(&layer, 0.0, 0.0, across, down).ok()
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

pub fn paint_on(
    canvas: &HtmlCanvasElement,
    units: Point,
    pixels: [u32; 2],
    theme: Theme,
    draw: &dyn Fn(&mut Painter),
) -> Option<()> {
    if pixels.contains(&0) {
        return None;
    }
    if [canvas.width(), canvas.height()] != pixels {
        canvas.set_width(pixels[0]);
        canvas.set_height(pixels[1]);
    }
    let context = context_of(canvas)?;
    let [across, down] = [0, 1].map(|axis| f64::from(pixels[axis]) / (units[axis] * SUBPIXELS));
    context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0).ok()?;
    context.clear_rect(0.0, 0.0, units[0] * SUBPIXELS + 1.0, units[1] * SUBPIXELS + 1.0);
    context.set_line_join("round");
    let stamp = Box::new(move |dots: &[Dot]| {
        stamp_dots(&context, dots, units, pixels);
    });
    draw(&mut Painter {
        stamp: Some(stamp),
        surface: &mut CanvasBackend::with_canvas_object(canvas.clone())?,
        origin: [0.0; 2],
        type_scale: 1.0,
        size: units,
        theme,
    });
    Some(())
}
