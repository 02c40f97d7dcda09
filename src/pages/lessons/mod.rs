//! The list of lessons, the panel that leads through one, its handout, and the glossary.

mod handout;
mod list;
mod own;
mod panel;
pub mod pictures;
mod prose;
pub mod reading;
mod snapshots;
pub mod step;

use crate::words::lessons::GLOSSARY;

use self::handout::Handout;
use self::list::LessonList;
use self::own::OwnLesson;
use self::panel::LessonPanel;
pub use self::prose::prose;
use crate::frame::use_title;
use crate::pages::prelude::*;
use crate::routing::RoutedPage;
use crate::settings::{Address, Bookmark, OWN_LESSON, Source};

#[component]
pub fn LessonsPage() -> Html {
    if use_address().view.page_and_path().1 == OWN_LESSON {
        html! { <OwnLesson /> }
    } else {
        html! { <Opened /> }
    }
}

/// A lesson's step beside the page that it sets up, or its handout, or else the list.
#[autoprops]
#[component]
fn Opened(#[prop_or_default] own: &Option<Source>, #[prop_or_default] has_mistakes: &bool) -> Html {
    let followed = use_address();
    let resolved = use_memo((followed.clone(), own.clone()), |(address, own)| {
        let (bookmark, address) = Bookmark::resolve(address.view.clone(), own.clone());
        (bookmark, Rc::new(address))
    });
    let (bookmark, address) = &*resolved;
    use_title(Some(
        bookmark
            .as_ref()
            .map_or(say!(common::lessons).into(), |place| place.parts().0.title.clone().into()),
    ));
    let Some(bookmark) = bookmark.clone() else { return html! { <LessonList {address} /> } };
    let foreign = own.as_ref().map(|_| "");
    if followed.view.get("handout") == Some("yes") {
        return html! {
            <div data-foreign={foreign}>
                <Handout key={bookmark.source.link().to_string()} source={bookmark.source.clone()} />
            </div>
        };
    }
    html! {
        <ContextProvider<Rc<Address>> context={address.clone()}>
            <main
                class="with-lesson"
                aria-busy="true"
                data-shows-page=""
                data-view={bookmark.view().to_string()}
                data-foreign={foreign}
            >
                <LessonPanel {bookmark} {has_mistakes} framing={followed.framing.clone()}>
                    <div class="view"><RoutedPage /></div>
                </LessonPanel>
            </main>
        </ContextProvider<Rc<Address>>>
    }
}

#[component]
pub fn GlossaryPage() -> Html {
    html! {
        <TagProvider names="">
            <Main>
                <div class="first-screen">
                    <Opening
                        question={say!(lessons_page::which_words_do_you)}
                        answer={Html::from(say!(lessons_page::two_enough_start))}
                    >
                        <p>{ rich!(lessons_page::tag_one_thing_photo) }</p>
                        <p>{ say!(lessons_page::field_calls_them_label) }</p>
                    </Opening>
                    { pictures::scoring_example() }
                </div>
                <section class="card" aria-label={say!(common::glossary)}>
                    <h2>{ say!(common::glossary) }</h2>
                    <dl class="glossary">
                        for entry in GLOSSARY.iter() {
                            <div><dt>{ &entry.term }</dt><dd><p>{ &entry.means }</p>{ prose(&entry.more) }</dd></div>
                        }
                    </dl>
                </section>
            </Main>
        </TagProvider>
    }
}
