//! The list of lessons, the panel that leads through one, and the glossary.

mod panel;
mod prose;

use std::rc::Rc;

use lessons::{GLOSSARY, LESSONS};
use yew::prelude::*;

use self::panel::LessonPanel;
use self::prose::prose;
use crate::frame::use_title;
use crate::routes::RoutedPage;
use crate::settings::{Address, Bookmark, Link, go_to};
use crate::widgets::{Stepper, use_address};

/// A lesson's step beside the page that it sets up, or else the list.
#[component]
pub fn LessonsPage() -> Html {
    let followed = use_address();
    let resolved = use_memo(followed, |address| {
        let (bookmark, address) = Bookmark::resolve(address.view.clone());
        (bookmark, Rc::new(address))
    });
    let (bookmark, address) = &*resolved;
    use_title(Some(bookmark.map_or("Lessons", |bookmark| bookmark.parts().0.title)));
    let Some(bookmark) = *bookmark else { return list(address) };
    html! {
        <ContextProvider<Rc<Address>> context={address.clone()}>
            <div class="with-lesson">
                <LessonPanel {bookmark} />
                <div class="view"><RoutedPage /></div>
            </div>
        </ContextProvider<Rc<Address>>>
    }
}

fn list(address: &Address) -> Html {
    let go = |to: Link| {
        let to = address.framing.carry(to);
        Callback::from(move |()| go_to(&to))
    };
    let link = |link| address.framing.carry(link);
    html! {
        <main class="reading" aria-busy="false">
            // The last lesson ends here, and a clicker must be able to go on.
            if address.framing.present {
                <Stepper
                    next="Lesson 1"
                    scrolls={false}
                    on_back={go(Bookmark::end_of(LESSONS.len() - 1).link())}
                    on_next={go(Bookmark::start_of(0).link())}
                >
                    { "All lessons" }
                </Stepper>
            }
            for notice in &address.notices {
                <p class="banner" role="status">{ notice }</p>
            }
            <h2>
                { "Lessons" }
            </h2>
            <p>
                { "Each takes a few minutes, and sets up the real lab beside its text. Predict what will happen, then try it. \
                   Dotted words explain themselves, and the " }
                <a href={link(Link::parse("glossary"))}>{ "glossary" }</a>
                { " has them all." }
            </p>
            <ol class="lesson-list">
                for (index, lesson) in LESSONS.iter().enumerate() {
                    <li class="card">
                        <h3>
                            <a href={link(Bookmark::start_of(index).link())}>{ lesson.title }</a>
                        </h3>
                        <p>{ prose(lesson.claim) }</p>
                    </li>
                }
            </ol>
        </main>
    }
}

#[component]
pub fn GlossaryPage() -> Html {
    html! {
        <main class="reading" aria-busy="false">
            <h2>{ "Glossary" }</h2>
            <dl class="glossary">
                for entry in GLOSSARY {
                    <div class="card">
                        <dt>{ entry.term }</dt>
                        <dd><p>{ entry.means }</p>{ prose(entry.more) }</dd>
                    </div>
                }
            </dl>
        </main>
    }
}
