//! A link as it was followed. It names a page, or a lesson's step that stands for one.

use std::rc::Rc;

use yew::prelude::*;

use super::{Framing, Link, Settings};

pub struct Address {
    /// The link that the page reads. In a lesson it is the step's, then the reader's changes.
    pub view: Link,
    pub step: Option<LessonStep>,
    pub framing: Framing,
    pub notices: Vec<String>,
    /// For a page that is shown inside another. Its changes go here, and not to the address bar.
    pub on_change: Option<Callback<Link>>,
}

pub struct LessonStep {
    pub link: Link,
    /// The page as the step sets it up.
    pub view: Link,
    /// Whether its question is open, which the page must not answer.
    pub is_asking: bool,
}

/// Following the same link again is another address, since it undoes the changes made in between.
impl PartialEq for Address {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The address as it was last followed. The page's own changes to it are not seen here.
#[hook]
pub fn use_address() -> Rc<Address> {
    use_context().expect("the app provides the address")
}

impl Address {
    pub fn new(link: Link, step: Option<LessonStep>) -> Self {
        let view = match step.as_ref().map(|step| step.view.clone()) {
            Some(view) => Link { page: view.page, pairs: [view.pairs, link.pairs].concat() },
            None => link,
        };
        let (framing, notices) = Framing::of(&view);
        Self { view, step, framing, notices, on_change: None }
    }

    /// That of a lesson's view which is shown inside another page.
    pub fn inset(view: Link, is_asking: bool, on_change: Callback<Link>) -> Self {
        let link = Link::parse("");
        Self {
            on_change: Some(on_change),
            ..Self::new(link.clone(), Some(LessonStep { link, view, is_asking }))
        }
    }

    /// This address once the page has `settings`.
    pub fn with<S: Settings>(&self, settings: &S) -> Link {
        let in_lesson = self.step.as_ref().and_then(|LessonStep { link, view, .. }| {
            let (set_up, mut link) = (S::from_link(view).0, link.clone());
            link.pairs.extend(settings.pairs_unlike(&set_up));
            link.pairs.extend(self.framing.pairs_unlike(&Framing::of(view).0));
            (set_up.path() == settings.path()).then_some(link)
        });
        in_lesson.unwrap_or_else(|| {
            let mut link = settings.to_link();
            link.pairs.extend(self.framing.to_link().pairs);
            link
        })
    }
}
