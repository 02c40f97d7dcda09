//! What stands above a choice of cards: the presenter's steps, and the controls that the link names.

use crate::pages::prelude::*;
use crate::settings::{Control, Field, Framing, Tour};

/// The link's framing, with the page's own choice of cards for a presenter.
#[hook]
pub fn use_page_framing<S: Tour>() -> Framing {
    let address = use_address();
    let mut framing = address.framing.clone();
    if framing.present && framing.show.is_empty() && address.step.is_none() {
        framing.show = S::PRESENTED.iter().map(ToString::to_string).collect();
    }
    framing
}

#[derive(PartialEq, Properties)]
pub struct StripProps<S: Tour> {
    pub settings: Rc<S>,
    pub on_edit: Callback<Edit<S>>,
}

#[component]
pub fn Strip<S: Tour>(StripProps { settings, on_edit }: &StripProps<S>) -> Html {
    let (address, framing) = (use_address(), use_framing());
    let is_wanted = |field: &Field<S>| {
        framing.names(field.key)
            && !framing.hides_control(field.key)
            && !S::has_own_place(field.key, &framing)
            && !matches!(field.control(), Control::None)
    };
    html! {
        <>
            // The story has steps of its own.
            if framing.present && address.step.is_none() && !framing.names("story") { { steps(&**settings, on_edit) } }
            if S::fields().iter().any(|field| is_wanted(field)) {
                <section class="strip" aria-label={say!(common::chosen_settings)}>
                    { setting_controls(S::fields(), is_wanted, settings, on_edit) }
                </section>
            } else {
                { nothing() }
            }
        </>
    }
}

fn steps<S: Tour>(settings: &S, on_edit: &Callback<Edit<S>>) -> Html {
    let (stops, current) = (settings.stops(), settings.current_stop());
    // The stop is found when the edit is made, since a second press can come before the next render.
    let go = |find: fn(&S) -> Option<usize>| {
        let step = move |settings: &mut S| {
            if let Some(stop) = find(settings) {
                settings.go_to_stop(stop);
            }
        };
        find(settings).map(|_| on_edit.reform(move |()| Edit::jump(step)))
    };
    let name = current.map_or_else(
        || say!(common::your_own_settings).into(),
        |stop| {
            say!(
                common::number_of_all_name,
                number = stop + 1,
                all = stops.len(),
                name = stops[stop]
            )
        },
    );
    html! {
        <Stepper on_back={go(S::previous_stop)} on_next={go(S::next_stop)}><b aria-live="polite">{ name }</b></Stepper>
    }
}
