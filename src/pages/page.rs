//! What every page does: read its link, have its tasks done, and say how that is going.

use super::frame::Frame;
use super::stage::{Strip, use_page_framing};
use crate::jobs::{Answers, Plan, Status, use_job};
use crate::pages::prelude::*;
use crate::settings::{Framing, Gesture, Tour, Visit, use_settings};

pub struct Page<S: Tour + Plan> {
    /// What the controls show. The frame's settings may be older.
    pub settings: Rc<S>,
    pub frame: Frame<S>,
    pub on_edit: Callback<Edit<S>>,
    pub framing: Framing,
    pub status: Status,
    visit: Rc<Visit<S>>,
}

#[hook]
pub fn use_page<S: Tour + Plan>() -> Page<S> {
    let (visit, on_edit) = use_settings::<S>();
    let (shown, status) =
        use_job::<Answers<S>>(visit.settings.clone(), visit.gesture != Gesture::Jump);
    Page {
        settings: visit.settings.clone(),
        frame: Frame(shown),
        on_edit,
        framing: use_page_framing::<S>(),
        visit,
        status,
    }
}

impl<S: Tour + Plan> Page<S> {
    /// Whether a drag, a stroke or a sweep is under way.
    pub fn is_held(&self) -> bool {
        self.visit.gesture.is_held()
    }

    pub fn around(&self, content: Html) -> Html {
        shell(&self.visit, &self.on_edit, &self.framing, &self.status, content)
    }
}

/// Puts `content` between the page's messages and its progress.
pub fn shell<S: Tour>(
    visit: &Visit<S>,
    on_edit: &Callback<Edit<S>>,
    framing: &Framing,
    status: &Status,
    content: Html,
) -> Html {
    let (action, on_action) = if status.is_stopped {
        (say!(common::try_again), &status.resume)
    } else {
        (say!(common::dismiss), &status.dismiss_problem)
    };
    html! {
        <TagProvider names={visit.settings.names().to_string()}>
            <div class="messages">
                <Notices notices={visit.notices.clone()} on_dismiss={on_edit.reform(|()| Edit::jump(|_| ()))} />
                if let Some(text) = status.problem.clone() { <Problem {text} {action} {on_action} /> }
            </div>
            <Main
                class={classes!(format!("{}-page", S::PAGE), status.is_outdated.then_some("outdated"))}
                is_busy={status.is_busy}
                framing={framing.clone()}
            >
                if framing.is_focused() { <Strip<S> settings={&visit.settings} {on_edit} /> }
                { content }
                if status.progress.is_some() || status.is_stopped && !status.is_busy {
                    <Progress
                        steps={status.progress}
                        work={S::WORK.text()}
                        seconds_left={status.seconds_left}
                        on_stop={&status.stop}
                        on_resume={&status.resume}
                    />
                }
            </Main>
        </TagProvider>
    }
}
