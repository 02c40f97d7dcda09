use yew::Callback;

/// How a page's work is going, and what the visitor can do about it.
pub struct Status {
    /// Whether results for the page's settings are still to come.
    pub is_busy: bool,
    pub is_stopped: bool,
    /// Whether the results on screen have been waiting long to be replaced.
    pub is_outdated: bool,
    /// Tasks done and tasks in all, once the work has taken long enough to mention.
    pub progress: Option<(usize, usize)>,
    pub seconds_left: Option<u32>,
    pub problem: Option<String>,
    pub stop: Callback<()>,
    /// Also clears the problem, and tries again what failed.
    pub resume: Callback<()>,
    pub dismiss_problem: Callback<()>,
}

/// In milliseconds.
pub fn now() -> f64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0.0, |clock| clock.now())
}
