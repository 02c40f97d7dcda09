//! The web app. Data flows one way: link → settings → tasks → workers → plain results → views.

#[macro_use(message, say, value_of)]
extern crate words as _;
#[macro_use]
mod markup;

mod app;
mod bitmap;
mod browser;
mod charts;
mod export;
mod first_view;
mod format;
mod frame;
mod jobs;
mod keeping;
mod loading;
mod pages;
mod routes;
mod routing;
pub mod settings;
mod storage;
mod table;
mod tags;
mod widgets;
mod words;

#[cfg(not(target_family = "wasm"))]
pub use app::first_view_html;
pub use app::start_app;
pub use pages::experiments::to_csv as experiment_csv;
