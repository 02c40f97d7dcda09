use yew::Callback;

/// How a page's work is going, and what the visitor can do about it.
#[derive(Default)]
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

impl Status {
    /// Two jobs behind one set of buttons. Where only one can be shown, it is this one.
    pub fn and(self, other: Self) -> Self {
        let both = |first: Callback<()>, second: Callback<()>| {
            Callback::from(move |()| {
                first.emit(());
                second.emit(());
            })
        };
        Self {
            is_busy: self.is_busy || other.is_busy,
            is_stopped: self.is_stopped || other.is_stopped,
            is_outdated: self.is_outdated || other.is_outdated,
            progress: self.progress.or(other.progress),
            seconds_left: self.seconds_left.or(other.seconds_left),
            problem: self.problem.or(other.problem),
            stop: both(self.stop, other.stop),
            resume: both(self.resume, other.resume),
            dismiss_problem: both(self.dismiss_problem, other.dismiss_problem),
        }
    }
}
