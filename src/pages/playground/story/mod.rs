//! The story under the first screen. One stage stays in view, and each sentence that scrolls by rearranges the same hundred taggers.

mod answers_plot;
mod every_photo;
mod machines;
mod one_photo;
mod real_people;
mod screens;
mod stage;

use multilabel::LabelSet;

use self::machines::Machines;
use self::screens::{SCREENS, Screen};
use crate::browser::{scroll_by, window_height};
use crate::jobs::{Answers, use_job};
use crate::pages::frame::Frame;
use crate::pages::prelude::*;
use crate::settings::Playground;

/// A screen takes over the stage when its top rises above this share of the window's height.
const TAKES_OVER_AT: f64 = 0.76;

/// All that the reader has chosen.
#[derive(Clone, PartialEq)]
pub struct Choices {
    /// None until they have tagged the photo.
    answer: Option<LabelSet>,
    /// The tagger whose glance is shown.
    met: usize,
    is_sorted: bool,
    /// The tag that the crowd is sorted by.
    tag: usize,
    /// Which of the two best answers is held against the crowd.
    champion: usize,
    /// The share of the crowd that gets the commonest answer.
    mix: f64,
    /// Which of the story's surveys is shown.
    survey: usize,
    /// Which of the two methods has its answers averaged.
    method: usize,
    noise: f64,
    coupling: f64,
    angle: f64,
    seed: u64,
}

impl Default for Choices {
    fn default() -> Self {
        let Playground { noise, angle, seed, .. } = Playground::default();
        // The story's crowd has the playground's coupling, so the screen about it opens at the other end.
        Self {
            answer: None,
            met: 24,
            is_sorted: true,
            tag: 0,
            champion: 0,
            mix: 0.4,
            survey: 0,
            method: 1,
            noise,
            coupling: 1.0,
            angle,
            seed,
        }
    }
}

/// Takes a change to the choices.
type OnChoose = Callback<Box<dyn FnOnce(&mut Choices)>>;

/// The top of the list of screens in the window, and the height of each.
fn measure(list: &NodeRef) -> Option<[f64; 2]> {
    let first = list.cast::<web_sys::Element>()?.first_element_child()?.get_bounding_client_rect();
    Some([first.top(), first.height().max(1.0)])
}

#[hook]
fn use_current_screen(list: NodeRef) -> usize {
    let current = use_state_eq(|| 0);
    let report = current.setter();
    let look = move || {
        let passed = measure(&list)
            .map_or(0.0, |[top, height]| (TAKES_OVER_AT * window_height() - top) / height);
        report.set((passed as usize).min(SCREENS.len() - 1));
    };
    let at_start = look.clone();
    use_effect_with((), move |()| at_start());
    use_window_event("scroll", move |_| look());
    *current
}

#[component]
pub fn Story() -> Html {
    let (tags, framing, list) = (use_tags(), use_framing(), use_node_ref());
    let (current, choices) = (use_current_screen(list.clone()), use_state(Choices::default));
    let has_steps = use_address().step.is_none() && framing.present;
    let chosen = choices.clone();
    let on_choose = OnChoose::from(move |change: Box<dyn FnOnce(&mut Choices)>| {
        let mut next = Choices::clone(&chosen);
        change(&mut next);
        chosen.set(next);
    });
    // Nothing is trained until the screens about many photos are next.
    let is_wanted =
        SCREENS[..SCREENS.len().min(current + 2)].iter().any(|screen| screen.needs_machines);
    let (run, _) = use_job::<Answers<Machines>>(Rc::new(Machines::new(&choices, is_wanted)), true);
    let context =
        stage::Context { choices: &choices, tags: &tags, framing: &framing, machines: &Frame(run) };

    let measured = list.clone();
    let go_to = Callback::from(move |index: usize| {
        if let Some([top, height]) = measure(&measured) {
            scroll_by(top + (index as f64 + 0.3) * height - TAKES_OVER_AT * window_height());
        }
    });
    let step_to = |index: Option<usize>| {
        index.filter(|&index| index < SCREENS.len()).map(|index| go_to.reform(move |()| index))
    };
    let screen = |(index, Screen { caption, .. }): (usize, &Screen)| {
        // The keyboard can reach a control whose screen is not on the stage.
        let onfocusin = (index != current).then(|| go_to.reform(move |_| index));
        let (sentence, control) = caption(&context, &on_choose);
        html! {
            <li
                class={classes!((index < current).then_some("passed"))}
                aria-current={(index == current).then_some("step")}
                {onfocusin}
            >
                <div class="caption"><p>{ sentence }</p>{ control }</div>
            </li>
        }
    };
    html! {
        <>
            <div class="story-body">
                <div class="story-stage">{ (SCREENS[current].scene)(&context).view(current) }</div>
                <ol ref={&list} class="screens">{ for SCREENS.iter().enumerate().map(screen) }</ol>
            </div>
            if has_steps {
                <Stepper scrolls=false on_back={step_to(current.checked_sub(1))} on_next={step_to(Some(current + 1))}>
                    { say!(common::count_of_all, count = current + 1, all = SCREENS.len()) }
                </Stepper>
            }
        </>
    }
}
