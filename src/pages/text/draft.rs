//! The message in the box. It outlasts the page, and is never written to the link.

use std::cell::RefCell;

use super::OnEdit;
use crate::pages::prelude::*;
use crate::settings::{Text, use_address};

thread_local! {
    static DRAFTS: RefCell<[Option<Rc<str>>; 3]> = RefCell::default();
}

/// The link's message if it has one, and else what was last typed for this set of messages, or in a lesson.
#[hook]
pub fn use_draft(settings: &Text, on_edit: &OnEdit) -> (Option<Rc<str>>, Callback<String>) {
    let (redraw, is_lesson) = (use_force_update(), use_address().step.is_some());
    let place = if is_lesson { 2 } else { usize::from(settings.set.is_none()) };
    let on_type = use_callback(
        (place, !settings.message.is_empty(), on_edit.clone()),
        move |text: String, (place, is_linked, on_edit)| {
            DRAFTS.with_borrow_mut(|drafts| drafts[*place] = Some(text.into()));
            if *is_linked {
                on_edit.emit(Edit::jump(|settings: &mut Text| settings.message.clear()));
            }
            redraw.force_update();
        },
    );
    let linked = Some(settings.first_message()).filter(|message| !message.is_empty()).map(Rc::from);
    let typed =
        DRAFTS.with_borrow(|drafts| drafts[place].clone()).filter(|_| settings.message.is_empty());
    (typed.or(linked), on_type)
}
