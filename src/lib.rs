//! The web app. Data flows one way: link → settings → tasks → workers → plain results → views.

mod app;
mod bitmap;
mod browser;
mod charts;
mod export;
mod format;
mod frame;
mod jobs;
mod pages;
pub mod settings;
mod widgets;

pub use app::start_app;
pub use pages::experiments::to_csv as experiment_csv;
