//! What surrounds every page: the masthead and its tools.

mod copyable;
mod downloads;
mod embed;
mod language;
mod masthead;
mod navigation;
mod presenting;
mod printing;
mod qr_code;
mod share;

pub use masthead::Masthead;
pub use navigation::{use_navigation, use_title};
pub use presenting::use_presenting;
pub use printing::{print, use_paper, use_printing};
