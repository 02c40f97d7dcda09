//! Writes links to the browser's history, within Safari's limit of 100 writes in 30 seconds.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;

use super::{Gesture, Link};
use crate::browser::window;

/// At most `BURST` + 30 s / `REFILL_MS` = 90 writes fit in 30 seconds.
const BURST: f64 = 30.0;
const REFILL_MS: f64 = 500.0;
/// Moves of one control make one step of history, until it has been let go for this long.
const PAUSE_MS: f64 = 700.0;

#[derive(Default)]
struct State {
    /// Writes that have not been made up for by waiting.
    debt: f64,
    debt_at: f64,
    /// The control that the current entry belongs to, and until when.
    open_entry: Option<(&'static str, f64)>,
    is_sweeping: bool,
    /// The link to write, and whether it starts a new entry.
    unwritten: Option<(Link, bool)>,
    retry: Option<Timeout>,
    /// The number that the current entry carries, and the highest given out.
    entry: f64,
    newest: f64,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

fn in_address_bar() -> Link {
    Link::parse(&window().and_then(|window| window.location().hash().ok()).unwrap_or_default())
}

/// The link of what the page shows. The address bar may lag behind it.
pub fn current_link() -> Link {
    STATE.with_borrow(|state| state.unwritten.clone()).map_or_else(in_address_bar, |(link, _)| link)
}

/// Brings the address bar up to date, so that Back returns to what is left.
pub fn flush() {
    STATE.with_borrow_mut(|state| state.write(f64::INFINITY));
}

/// Follows a link as a click on it would.
pub fn go_to(link: &str) {
    flush();
    window().inspect(|window| drop(window.location().set_hash(link)));
}

/// The visitor has gone to another link, which must not be overwritten. Returns the numbers of the entry
/// that they left and of this one.
pub fn arrive() -> [f64; 2] {
    STATE.with_borrow_mut(|state| {
        (state.open_entry, state.unwritten, state.retry) = (None, None, None);
        let (left, history) = (state.entry, window().and_then(|window| window.history().ok()));
        match history.as_ref().and_then(|history| history.state().ok()?.as_f64()) {
            Some(entry) => state.entry = entry,
            None => {
                state.number_new_entry();
                history.inspect(|history| drop(history.replace_state(&state.entry.into(), "")));
            }
        }
        [left, state.entry]
    })
}

pub fn record(link: Link, gesture: Gesture) {
    STATE.with_borrow_mut(|state| {
        let is_new_entry = state.opens_entry(gesture, js_sys::Date::now())
            || matches!(state.unwritten, Some((_, true)));
        if is_new_entry && link == in_address_bar() {
            (state.open_entry, state.unwritten) = (None, None);
            return;
        }
        state.unwritten = Some((link, is_new_entry));
        // A drag leaves most of the allowance to the writes that must not wait.
        state.write(if gesture.is_held() { BURST / 3.0 } else { BURST });
    });
}

impl State {
    fn opens_entry(&mut self, gesture: Gesture, now: f64) -> bool {
        let was_sweeping = std::mem::replace(&mut self.is_sweeping, gesture == Gesture::Sweep);
        let entry = match gesture {
            // It goes on by itself, so it rides along in whichever entry is current, and ends there.
            Gesture::Sweep => return false,
            Gesture::Release(key) if was_sweeping => {
                self.open_entry = Some((key, now));
                return false;
            }
            Gesture::Slide(key) => Some((key, f64::INFINITY)),
            Gesture::Release(key) => Some((key, now + PAUSE_MS)),
            Gesture::Jump => None,
        };
        let before = std::mem::replace(&mut self.open_entry, entry);
        !before.zip(entry).is_some_and(|((open, until), (key, _))| open == key && now < until)
    }

    /// By the clock, so that it differs from those given out before a reload.
    fn number_new_entry(&mut self) {
        self.newest = js_sys::Date::now().max(self.newest + 1.0);
        self.entry = self.newest;
    }

    fn write(&mut self, allowance: f64) {
        let now = js_sys::Date::now();
        self.debt = (self.debt - (now - self.debt_at).max(0.0) / REFILL_MS).max(0.0);
        self.debt_at = now;
        if self.debt + 1.0 > allowance {
            let again = || STATE.with_borrow_mut(|state| state.write(BURST));
            self.retry = Some(Timeout::new(REFILL_MS as u32, again));
            return;
        }
        let Some((link, is_new_entry)) = self.unwritten.take() else { return };
        let Some(history) = window().and_then(|window| window.history().ok()) else { return };
        self.debt += 1.0;
        // A sandboxed frame may refuse. The page works on without its link.
        let _ = if is_new_entry {
            self.number_new_entry();
            history.push_state_with_url(&self.entry.into(), "", Some(&link.to_string()))
        } else {
            history.replace_state_with_url(&self.entry.into(), "", Some(&link.to_string()))
        };
    }
}
