//! One step as its readers get it. Its view is live, and can be changed and put back into the text.

use std::cell::RefCell;

use super::view_chooser::ViewChooser;
use crate::pages::lessons::step::step;
use crate::pages::prelude::*;
use crate::routing::RoutedPage;
use crate::settings::{Address, Bookmark, Framing, Link};

#[autoprops]
#[component]
pub fn Preview(bookmark: &Bookmark, on_insert: &Callback<Link>) -> Html {
    // The writer's choices stand until the caret is in another step, or the text gives another view.
    let (written, guessed, chosen) = (
        (bookmark.step, bookmark.guess, bookmark.view()),
        use_state(|| None),
        use_state(|| None::<(_, Link)>),
    );
    let guess = (*guessed).clone().filter(|(at, _)| *at == written).map(|(_, guess)| guess);
    let place = bookmark.at(bookmark.step, guess.or(bookmark.guess));
    let view = (*chosen)
        .clone()
        .filter(|(at, _)| *at == written)
        .map_or_else(|| written.2.clone(), |(_, view)| view);

    let live = use_memo((view.clone(), place.is_asking()), |(view, is_asking)| {
        let (current, framing) = (Rc::new(RefCell::new(view.clone())), Framing::of(view).0);
        let changed = current.clone();
        let on_change = Callback::from(move |mut link: Link| {
            link.pairs.extend(framing.to_link().pairs);
            changed.replace(link);
        });
        (Rc::new(Address::inset(view.clone(), *is_asking, on_change)), current)
    });
    let (address, current) = (*live).clone();
    let (at, latest) = (written.clone(), current.clone());
    let choose = Callback::from(move |view| chosen.set(Some((at.clone(), view))));
    let on_show = choose.reform(move |show: String| latest.borrow().clone().with("show", &show));
    html! {
        <main class="preview" aria-busy="true" data-shows-page="" data-foreign="">
            <section class="lesson" aria-label={say!(common::preview)}>
                <p class="hint">
                    { say!(write::step_number_of_all, number = place.step + 1, all = place.parts().0.steps.len()) }
                </p>
                { step(&place, &Callback::from(move |guess| guessed.set(Some((written.clone(), guess))))) }
            </section>
            <section class="view-chooser on-screen" aria-label={say!(write::the_step_view)}>
                <button type="button" class="primary" onclick={on_insert.reform(move |_| current.borrow().clone())}>
                    { say!(write::insert_the_current_view) }
                </button>
                <ViewChooser {view} on_page={choose.clone()} {on_show} />
            </section>
            <div class="view inset">
                <ContextProvider<Rc<Address>> context={address}><RoutedPage /></ContextProvider<Rc<Address>>>
            </div>
        </main>
    }
}
