//! Drawings for any plotters back end. They know nothing of the DOM or of settings.

pub mod axes;
pub mod colours;
pub mod columns;
pub mod curves;
pub mod decision_map;
pub mod dependence;
pub mod dots;
pub mod glyph;
mod handout;
pub mod lines;
pub mod network;
mod painter;
pub mod pareto;
mod placement;
mod plot;
pub mod predictions;
pub mod study_data;
mod surface;
mod tagging;
pub mod tree;

pub use colours::Theme;
pub use handout::{Handout, Key};
pub use painter::{Painter, Rect, SUBPIXELS};
#[cfg(not(target_family = "wasm"))]
pub use surface::{Pixel, Surface};

/// A picture with all that it needs.
pub trait Chart: 'static {
    fn draw(&self, painter: &mut Painter);

    /// What a reader needs to know of the picture once it has left the page.
    fn legend(&self, theme: &Theme) -> Vec<(Key, String)>;

    /// The picture once `share` of the way from `earlier` to this one is done. None if it cannot move, and just changes.
    fn on_the_way_from(&self, _earlier: &Self, _share: f64) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

/// In units, with y downwards. A unit is a fourteenth of the page's type size.
pub type Point = [f64; 2];
