//! Files that the visitor can save.

mod csv;
pub mod pictures;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlElement, Url};

pub use self::csv::{csv_line, csv_record, digits_field, setting_columns, text_field};
use crate::browser::{announce_need, document};

/// With a byte order mark, without which Excel takes UTF-8 for something else.
pub fn download_csv(title: &str, text: &str) -> Option<()> {
    download(&file_name(title, "csv"), &format!("\u{feff}{text}"))
}

pub fn download(name: &str, text: &str) -> Option<()> {
    download_blob(name, &Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?)
}

pub fn download_bytes(name: &str, bytes: &[u8]) -> Option<()> {
    download_blob(
        name,
        &Blob::new_with_u8_array_sequence(&Array::of1(&js_sys::Uint8Array::from(bytes))).ok()?,
    )
}

fn download_blob(name: &str, content: &Blob) -> Option<()> {
    let url = Url::create_object_url_with_blob(content).ok()?;
    let link: HtmlElement = document()?.create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok()?;
    link.click();
    announce_need("allow-downloads");
    // Safari reads the file some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// `Subset 0/1 loss` and `svg` give `subset-0-1-loss.svg`.
pub fn file_name(title: &str, extension: &str) -> String {
    let words =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    format!("{}.{extension}", crate::format::lower_case(&words.collect::<Vec<_>>().join("-")))
}
