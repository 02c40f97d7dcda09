//! The browser's side.

use std::cell::RefCell;

use tasks::{Outcome, Task};
use web_sys::Element;
use yew::Html;

use super::RESULTS_ID;
use crate::browser::{find, find_all};
use crate::charts::{Chart, Point};
use crate::jobs::{Answers, Plan};

thread_local! {
    static RESULTS: RefCell<Option<String>> = const { RefCell::new(None) };
    static STILLS: RefCell<Vec<Element>> = const { RefCell::new(Vec::new()) };
}

/// Keeps what the app needs of the first view. `boot.js` has removed that if the link is another.
pub fn take_over() {
    RESULTS.set(find(&format!("#{RESULTS_ID}")).and_then(|element| element.text_content()));
    STILLS.set(find_all("svg.still"));
}

/// Only once.
pub fn results<P: Plan<Task = Task> + Default>() -> Option<Answers<P>> {
    let hex = RESULTS.take()?;
    let byte = |at: usize| u8::from_str_radix(hex.get(2 * at..2 * at + 2)?, 16).ok();
    let bytes: Vec<u8> = (0..hex.len() / 2).map(byte).collect::<Option<_>>()?;
    let mut rest = &bytes[..];
    Some(Answers::from_fn(P::default().into(), |_| {
        let outcome;
        (outcome, rest) = postcard::take_from_bytes::<Outcome<Task>>(rest).ok()?;
        Some(crate::jobs::worded::<Task>(outcome))
    }))
}

/// Only once. It stands in until the canvas is painted, which may take the app another frame.
pub fn still_of(label: &str, _chart: &dyn Chart, _size: Point) -> Option<Html> {
    STILLS.with_borrow_mut(|stills| {
        let is_it = |still: &Element| still.get_attribute("aria-label").as_deref() == Some(label);
        let index = stills.iter().position(is_it)?;
        Some(Html::VRef(stills.remove(index).into()))
    })
}
