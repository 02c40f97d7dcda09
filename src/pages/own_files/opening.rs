//! Gets files from the visitor or the link and has a worker look at them.

use crate::jobs::Outcome;
use multilabel::formats::Use;
use tasks::{DataAnswer, DataTask, FileTask, Inspection};
use web_sys::File;

use super::files::{Choice, Intake};
use super::open_data::{Attempt, Loaded, OpenData, Stage};
use crate::jobs::{Attachment, Job, Scheduling, Status, use_job};
use crate::keeping::Shelf;
use crate::pages::prelude::*;
use crate::settings::Set;

pub fn attachment(choice: &Choice) -> Attachment<'_> {
    Attachment { id: choice.files.id, files: &choice.files.list }
}

#[derive(Clone)]
struct Inspector {
    choice: Option<Choice>,
    is_done: bool,
    outcome: Option<Result<Rc<Inspection>, String>>,
}

impl Job for Inspector {
    /// The files, and whether they are being read. Its worker keeps them afterwards, for the next change of a role.
    type Request = (Option<Choice>, bool);
    type Task = FileTask;
    const SCHEDULING: Scheduling = Scheduling::FEW_LONG_TASKS;

    fn new(request: &Rc<Self::Request>, _earlier: &[&Self]) -> Self {
        Self { choice: request.0.clone(), is_done: !request.1, outcome: None }
    }

    fn is_done(&self, _index: usize) -> bool {
        self.is_done
    }

    fn task_count(&self) -> usize {
        usize::from(self.choice.is_some())
    }

    fn task(&self, _index: usize) -> FileTask {
        self.choice.as_ref().expect("only a choice has a task").task(DataTask::Inspect)
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        self.choice.as_ref().map(attachment)
    }

    fn record(&mut self, _index: usize, outcome: Outcome<FileTask>) {
        self.is_done = true;
        self.outcome = Some(outcome.and_then(|answer| match answer {
            DataAnswer::Inspection(found) => found.map_err(|error| error.in_words()),
            _ => unreachable!("a task has one kind of answer"),
        }));
    }

    fn is_worth_showing(&self) -> bool {
        false
    }
}

/// What the cards can do to the files.
#[derive(Clone, PartialEq)]
pub struct Actions {
    pub open: Callback<(Vec<File>, Intake)>,
    pub choose: Callback<Choice>,
    pub remove: Callback<usize>,
    /// Drops an attempt, and its problem.
    pub give_up: Callback<()>,
}

pub struct Opening {
    /// None while a question is open, so that no figure can be taken for its answer.
    pub loaded: Option<Rc<Loaded>>,
    /// Whether there are files to go back to.
    pub has_earlier: bool,
    /// Whether the visitor has files of their own, under any link.
    pub has_own: bool,
    pub attempt: Option<Attempt>,
    /// The files and columns to show: those of a draft, or else the open ones.
    pub shown: Option<(Choice, Rc<Inspection>)>,
    pub status: Status,
    /// Whether files are on their way.
    pub is_waiting: bool,
    pub actions: Actions,
}

fn shown_on(state: &OpenData, set: Option<Set>) -> Option<(Choice, Rc<Inspection>)> {
    match state.attempt.as_ref().and_then(|attempt| attempt.draft.clone()) {
        None => state.loaded(set).map(|loaded| (loaded.choice.clone(), loaded.inspection.clone())),
        draft => draft,
    }
}

/// `go_to` is told when files of another set than `set` have been opened.
#[hook]
pub fn use_opening(set: Option<Set>, go_to: Callback<Option<Set>>) -> Opening {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let own = Callback::from(move |()| redraw.force_update());
        OpenData::change(|state| state.watchers.push(own.clone()));
        move || OpenData::change(|state| state.watchers.retain(|other| *other != own))
    });
    let mut state = OpenData::now();
    let is_left_behind =
        move |attempt: &mut Attempt| attempt.set != set && (attempt.is_of_link || set.is_some());
    state.attempt.take_if(is_left_behind);
    let missing = set.filter(|_| state.loaded(set).is_none() && state.attempt.is_none());
    use_effect_with((set, missing), move |&(set, missing)| {
        OpenData::change(|state| state.attempt.take_if(is_left_behind));
        if let Some(missing) = missing {
            let number =
                OpenData::change(|state| state.begin(Intake::Replace, set, true, Stage::Arriving));
            OpenData::await_files(number, Choice::of_set(missing));
        }
    });

    let has_earlier_work = Shelf::Data.has_earlier_work();
    let must_restore = has_earlier_work && set.is_none() && state.attempt.is_none();
    use_effect_with(must_restore, |&must_restore| {
        if must_restore {
            let number = OpenData::change(|state| {
                state.begin(Intake::Replace, None, false, Stage::Arriving)
            });
            OpenData::await_files(number, Choice::restored());
        }
    });

    let is_waiting = must_restore
        || missing.is_some()
        || matches!(state.stage(), Some(Stage::Arriving | Stage::Reading(_)));
    // A visitor who comes back in mid-read has no reason to expect the files from before.
    let has_just_returned = use_mut_ref(|| true);
    *has_just_returned.borrow_mut() &= is_waiting;
    let is_withheld = *has_just_returned.borrow();
    let shown = shown_on(&state, set).filter(|_| !is_withheld);

    let request = match state.stage() {
        Some(Stage::Reading(choice)) => (Some(choice.clone()), true),
        _ => (shown.as_ref().map(|(choice, _)| choice.clone()), false),
    };
    let (run, status) = use_job::<Inspector>(request.into(), false);
    let inspected = run.job.choice.clone().zip(run.job.outcome.clone());
    let on_open = go_to.clone();
    use_effect_with(Rc::as_ptr(&run), move |_| {
        let opened = inspected
            .and_then(|(choice, outcome)| OpenData::change(|state| state.settle(choice, outcome)));
        opened.filter(|&opened| opened != set).into_iter().for_each(|opened| on_open.emit(opened));
    });

    Opening {
        loaded: state.loaded(set).filter(|_| !is_withheld && !state.is_in_doubt()),
        has_earlier: state.loaded(set).is_some(),
        has_own: has_earlier_work || state.loaded(None).is_some(),
        attempt: state.attempt,
        shown,
        is_waiting: is_waiting && !status.is_stopped,
        status,
        actions: actions(set, go_to),
    }
}

fn actions(set: Option<Set>, go_to: Callback<Option<Set>>) -> Actions {
    let read = move |choice: Choice| {
        OpenData::change(|state| state.begin(Intake::Add, set, false, Stage::Reading(choice)));
    };
    let open = move |(chosen, intake): (Vec<File>, Intake)| {
        let state = OpenData::now();
        let names_labels =
            chosen.iter().all(|file| file.name().to_ascii_lowercase().ends_with(".xml"));
        let intake = if names_labels && intake != Intake::Predict { Intake::Add } else { intake };
        let kept = match intake {
            Intake::Replace => None,
            Intake::Drop => shown_on(&state, None).map(|(choice, _)| choice),
            Intake::Add => shown_on(&state, set).map(|(choice, _)| choice),
            Intake::Predict => state.loaded(set).map(|loaded| loaded.choice.clone()),
        };
        let dropped =
            if intake == Intake::Drop && kept.is_some() { chosen.clone() } else { Vec::new() };
        // The XML file says better than any earlier choice which columns are the labels.
        let kept = kept.map(|kept| {
            if names_labels { kept.edited(|kept| kept.reading.choices.roles.clear()) } else { kept }
        });
        let number = OpenData::change(|state| {
            let number = state.begin(intake, set, false, Stage::Arriving);
            state.attempt.iter_mut().for_each(|attempt| attempt.dropped.clone_from(&dropped));
            number
        });
        OpenData::await_files(number, Choice::of_files(chosen, intake, kept, set));
    };
    let remove = move |index: usize| {
        let state = OpenData::now();
        let Some((choice, inspection)) = shown_on(&state, set) else { return };
        let mut others =
            inspection.preview.files.iter().enumerate().filter(|&(other, _)| other != index);
        let open =
            state.loaded(set).map(|loaded| loaded.choice.files.list.clone()).unwrap_or_default();
        let is_draft = state.attempt.is_some_and(|attempt| attempt.draft.is_some());
        let rest = choice.without(index);
        // The refused file may have taken the place of an earlier version, which then comes back.
        let was_the_only_new = !open.contains(&choice.files.list[index])
            && rest.files.list.iter().all(|file| open.contains(file));
        let has_others = others.any(|(_, file)| file.used_for != Use::LabelNames);
        if is_draft && (was_the_only_new || !has_others) {
            OpenData::change(|state| state.attempt = None);
        } else if has_others {
            read(rest);
        } else if set.is_some() {
            go_to.emit(None);
        } else {
            OpenData::change(OpenData::close_own);
        }
    };
    Actions {
        open: open.into(),
        choose: read.into(),
        remove: remove.into(),
        give_up: Callback::from(|()| OpenData::change(|state| state.attempt = None)),
    }
}
