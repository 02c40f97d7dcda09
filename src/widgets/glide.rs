//! The clock of a picture that moves from one state to the next.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Interval;
use yew::prelude::*;

use crate::browser::{before_paint, document, now, prefers_no_motion};

const GLIDE_MS: f64 = 200.0;
/// The first frame already shows this much of the time, so a stream of new goals cannot hold the picture still.
const FRAME_MS: f64 = 16.0;

thread_local! {
    static UNDER_WAY: Cell<usize> = const { Cell::new(0) };
}

/// A hidden tab gets no frames.
pub fn may_glide() -> bool {
    !prefers_no_motion() && document().is_some_and(|page| !page.hidden())
}

/// It ends when it arrives, or when it is dropped.
pub struct Glide {
    start: f64,
    paint: Box<dyn Fn(f64)>,
    has_arrived: Cell<bool>,
}

impl Glide {
    /// Calls `paint` before each frame with the share of the way that is done, the last time with 1.
    pub fn start(paint: Box<dyn Fn(f64)>) -> Rc<Self> {
        UNDER_WAY.set(UNDER_WAY.get() + 1);
        let glide = Rc::new(Self { start: now() - FRAME_MS, paint, has_arrived: Cell::new(false) });
        glide.await_frame();
        glide
    }

    fn await_frame(self: &Rc<Self>) {
        let glide = Rc::downgrade(self);
        before_paint(move || {
            let Some(glide) = glide.upgrade() else { return };
            let left = (1.0 - (now() - glide.start) / GLIDE_MS).max(0.0);
            (glide.paint)(1.0 - left * left * left);
            if left > 0.0 { glide.await_frame() } else { glide.arrive() }
        });
    }

    fn arrive(&self) {
        if !self.has_arrived.replace(true) {
            UNDER_WAY.set(UNDER_WAY.get() - 1);
        }
    }
}

impl Drop for Glide {
    fn drop(&mut self) {
        self.arrive();
    }
}

/// True from when `shown` changes until all pictures have come to rest.
#[hook]
pub fn use_gliding<T: Clone + PartialEq + 'static>(shown: T) -> bool {
    let at_rest = use_state_eq(|| shown.clone());
    let (is_gliding, rest) = (*at_rest != shown && may_glide(), at_rest.setter());
    use_effect_with((shown, is_gliding), move |(shown, is_gliding)| {
        let shown = shown.clone();
        let look = move || {
            if UNDER_WAY.get() == 0 || !may_glide() {
                rest.set(shown.clone());
            }
        };
        let timer = is_gliding.then(|| Interval::new(2 * FRAME_MS as u32, look));
        move || drop(timer)
    });
    is_gliding
}
