//! What is open. It outlasts the page, so that neither Back nor a look elsewhere costs the visitor
//! their files. Files that have been understood stay open until others have been.

use std::cell::RefCell;
use std::rc::Rc;

use multilabel::corpus::{Question, Refusal, Summary};
use tasks::Inspection;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::Callback;

use super::files::{Choice, Intake};
use crate::keeping::Shelf;
use crate::settings::Set;
use crate::words::InWords;

thread_local! {
    static STATE: RefCell<OpenData> = RefCell::default();
}

/// A choice that has been understood.
pub struct Loaded {
    pub choice: Choice,
    pub inspection: Rc<Inspection>,
    pub summary: Summary,
}

impl PartialEq for Loaded {
    fn eq(&self, other: &Self) -> bool {
        self.choice == other.choice
    }
}

/// Files on their way to being open.
#[derive(Clone)]
pub struct Attempt {
    pub intake: Intake,
    /// The set in the link when it began. A move to any other ends it.
    pub set: Option<Set>,
    /// Whether it is that set that is being opened.
    pub is_of_link: bool,
    pub stage: Stage,
    /// Files whose columns were read, but whose roles must be mended. It stays while the visitor works on it.
    pub draft: Option<(Choice, Rc<Inspection>)>,
    /// Files that were dropped beside the open ones, and may rather be meant in their place.
    pub dropped: Vec<File>,
    pub number: u32,
}

#[derive(Clone)]
pub enum Stage {
    Arriving,
    Reading(Choice),
    /// Why the draft cannot be used yet.
    Unfit(String),
    /// The draft has this question open.
    Asking(Question),
    Refused(String),
}

#[derive(Clone, Default)]
pub struct OpenData {
    own: Option<Rc<Loaded>>,
    /// The latest set that a link can name.
    named: Option<Rc<Loaded>>,
    pub attempt: Option<Attempt>,
    attempts: u32,
    /// They tell the pages that show it. A handout may have several at once.
    pub watchers: Vec<Callback<()>>,
}

impl OpenData {
    pub fn now() -> Self {
        STATE.with_borrow(Clone::clone)
    }

    pub fn change<T>(edit: impl FnOnce(&mut Self) -> T) -> T {
        let (result, watchers) = STATE.with_borrow_mut(|state| {
            let before = state.work();
            let result = edit(state);
            if state.work() != before {
                Shelf::Data.keep(state.work().map(|choice| choice.to_work()));
            }
            (result, state.watchers.clone())
        });
        watchers.iter().for_each(|watcher| watcher.emit(()));
        result
    }

    /// The visitor's own files, or else those that are being mended.
    fn work(&self) -> Option<Choice> {
        let draft =
            self.attempt.iter().flat_map(|attempt| &attempt.draft).map(|(choice, _)| choice);
        self.own
            .iter()
            .map(|own| &own.choice)
            .chain(draft)
            .find(|choice| choice.files.set.is_none())
            .cloned()
    }

    /// What a link with this set shows.
    pub fn loaded(&self, set: Option<Set>) -> Option<Rc<Loaded>> {
        [&self.own, &self.named]
            .into_iter()
            .flatten()
            .find(|loaded| loaded.choice.files.set == set)
            .cloned()
    }

    /// Whether the visitor has a question to answer, or has just answered it.
    pub fn is_in_doubt(&self) -> bool {
        let draft = self.attempt.as_ref().and_then(|attempt| attempt.draft.as_ref());
        draft.is_some_and(|(_, inspection)| matches!(inspection.summary, Err(Refusal::Doubt(_))))
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.attempt.as_ref().map(|attempt| &attempt.stage)
    }

    /// It takes the place of any attempt before.
    pub fn begin(
        &mut self,
        intake: Intake,
        set: Option<Set>,
        is_of_link: bool,
        stage: Stage,
    ) -> u32 {
        self.attempts += 1;
        let draft = self
            .attempt
            .take()
            .filter(|_| matches!(intake, Intake::Add | Intake::Drop))
            .and_then(|before| before.draft);
        self.attempt = Some(Attempt {
            intake,
            set,
            is_of_link,
            stage,
            draft,
            dropped: Vec::new(),
            number: self.attempts,
        });
        self.attempts
    }

    pub fn await_files(number: u32, files: impl Future<Output = Result<Choice, String>> + 'static) {
        spawn_local(async move {
            let stage = files.await.map_or_else(Stage::Refused, Stage::Reading);
            Self::change(|state| {
                let wanted = state.attempt.as_mut().filter(|attempt| attempt.number == number);
                wanted.map(|attempt| attempt.stage = stage)
            });
        });
    }

    /// Takes what a worker has made of the files that are being read. Gives their set if they are now open.
    pub fn settle(
        &mut self,
        choice: Choice,
        outcome: Result<Rc<Inspection>, String>,
    ) -> Option<Option<Set>> {
        let is_awaited = |attempt: &&mut Attempt| matches!(&attempt.stage, Stage::Reading(own) if *own == choice);
        let attempt = self.attempt.as_mut().filter(is_awaited)?;
        attempt.stage = match outcome.map(|inspection| (inspection.summary.clone(), inspection)) {
            Ok((Ok(summary), inspection)) => {
                let set = choice.files.set;
                let place = if set.is_some() { &mut self.named } else { &mut self.own };
                (*place, self.attempt) =
                    (Some(Rc::new(Loaded { choice, inspection, summary })), None);
                return Some(set);
            }
            Ok((Err(Refusal::Doubt(question)), inspection)) => {
                attempt.draft = Some((choice, inspection));
                Stage::Asking(*question)
            }
            Ok((Err(Refusal::Fault(reason)), inspection)) if attempt.intake != Intake::Predict => {
                attempt.draft = Some((choice, inspection));
                Stage::Unfit(reason.in_words())
            }
            Ok((Err(Refusal::Fault(reason)), _)) => Stage::Refused(reason.in_words()),
            Err(reason) => Stage::Refused(reason),
        };
        None
    }

    pub fn close_own(&mut self) {
        (self.own, self.attempt) = (None, None);
    }
}
