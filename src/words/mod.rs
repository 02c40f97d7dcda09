//! What the app says about the things that the library only names: its sentences, its colours and its links.

mod benchmarks;
pub mod files;
pub mod kinds;
mod methods;
mod rules;

pub use benchmarks::TALK_NAMES;
pub use methods::{Showcase, first_five};

/// Something of the library's that has an entry in one of the tables here.
pub trait Worded {
    type Words;

    fn words(&self) -> &'static Self::Words;
}
