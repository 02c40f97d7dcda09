//! What surrounds every page: the masthead and its tools.

mod downloads;
mod masthead;
mod navigation;
mod offer;
mod presenting;
mod qr_code;
mod share;

pub use masthead::Masthead;
pub use navigation::{use_navigation, use_title};
pub use presenting::use_presenting;
