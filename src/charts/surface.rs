//! The little that charts need of a plotters back end. Behind this, each chart is compiled only once.

use plotters::prelude::{DrawingBackend, ShapeStyle, TextStyle};

pub type Pixel = (i32, i32);

pub trait Surface {
    fn polygon(&mut self, outline: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle);
    fn path(&mut self, path: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle);
    fn disk(&mut self, centre: Pixel, radius: u32, style: ShapeStyle);
    fn text(&mut self, text: &str, style: &TextStyle, at: Pixel);
}

/// Errors are ignored: a stroke that fails should not take the rest of the picture with it.
impl<Backend: DrawingBackend> Surface for Backend {
    fn polygon(&mut self, outline: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle) {
        let _ = self.fill_polygon(outline, &style);
    }

    fn path(&mut self, path: &mut dyn Iterator<Item = Pixel>, style: ShapeStyle) {
        let _ = self.draw_path(path, &style);
    }

    fn disk(&mut self, centre: Pixel, radius: u32, style: ShapeStyle) {
        let _ = self.draw_circle(centre, radius, &style, true);
    }

    fn text(&mut self, text: &str, style: &TextStyle, at: Pixel) {
        // A name from a visitor's file may hold characters that XML does not allow.
        let is_illegal =
            |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
        let _ = self.draw_text(&text.replace(is_illegal, " "), style, at);
    }
}
