//! The default view, which is rendered when the site is built and taken over when the app starts.
//!
//! The page holds its markup, a still of each chart, and the results that they were made from. The app
//! starts with those results, so its first render is the same picture.

#[cfg(not(target_family = "wasm"))]
mod render;
#[cfg(not(target_family = "wasm"))]
mod still;
#[cfg(target_family = "wasm")]
mod takeover;

#[cfg(not(target_family = "wasm"))]
pub use render::{markup, results, still_of, take_over};
#[cfg(target_family = "wasm")]
pub use takeover::{results, still_of, take_over};

/// The id of the element that holds the results: postcard bytes, in hex.
const RESULTS_ID: &str = "first-results";
