//! Keeps a page's settings and the address bar in step.

use std::rc::Rc;

use yew::prelude::*;

use super::{Address, Field, Gesture, Settings, history, use_address};

pub struct Edit<S> {
    gesture: Gesture,
    change: Box<dyn FnOnce(&mut S)>,
}

impl<S: 'static> Edit<S> {
    pub fn new(gesture: Gesture, change: impl FnOnce(&mut S) + 'static) -> Self {
        Self { gesture, change: Box::new(change) }
    }

    pub fn jump(change: impl FnOnce(&mut S) + 'static) -> Self {
        Self::new(Gesture::Jump, change)
    }

    /// This edit, and then what follows from it.
    pub fn then(self, consequence: impl FnOnce(&mut S) + 'static) -> Self {
        Self::new(self.gesture, move |settings| {
            (self.change)(settings);
            consequence(settings);
        })
    }

    pub fn set(gesture: Gesture, field: &'static Field<S>, text: String) -> Self {
        // Controls offer only valid values, so there is nothing to report.
        Self::new(gesture, move |settings| drop(field.read(settings, &text)))
    }
}

pub struct Visit<S> {
    pub settings: Rc<S>,
    /// What was wrong with the link. They go at the first edit.
    pub notices: Vec<String>,
    pub gesture: Gesture,
    address: Rc<Address>,
}

impl<S: Settings> Visit<S> {
    fn at(address: Rc<Address>) -> Rc<Self> {
        let (settings, mut notices) = S::from_link(&address.view);
        notices.extend_from_slice(&address.notices);
        Rc::new(Self { settings: Rc::new(settings), notices, gesture: Gesture::Jump, address })
    }

    fn after(&self, Edit { gesture, change }: Edit<S>) -> Rc<Self> {
        let (mut settings, address) = (S::clone(&self.settings), self.address.clone());
        change(&mut settings);
        match &address.on_change {
            Some(on_change) => on_change.emit(settings.to_link()),
            None => history::record(address.with(&settings), gesture),
        }
        Rc::new(Self { settings: Rc::new(settings), notices: Vec::new(), gesture, address })
    }
}

#[hook]
pub fn use_settings<S: Settings>() -> (Rc<Visit<S>>, Callback<Edit<S>>) {
    let (address, rerender) = (use_address(), use_force_update());
    let visit = use_mut_ref(|| Visit::at(address.clone()));
    if visit.borrow().address != address {
        visit.replace(Visit::at(address));
    }
    let edited = visit.clone();
    let on_edit = use_callback((), move |edit, ()| {
        let before = edited.borrow().clone();
        edited.replace(before.after(edit));
        rerender.force_update();
    });
    (visit.borrow().clone(), on_edit)
}
