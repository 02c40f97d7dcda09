//! Gets files from the visitor or the link, and has a worker look at them. The last ones that could
//! be understood stay open until others can.

use std::cell::RefCell;
use std::rc::Rc;

use multilabel::corpus::Summary;
use multilabel::formats::Role;
use tasks::{DataAnswer, DataTask, FileTask, Inspection, Outcome, Source};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::OnEdit;
use super::files::Files;
use crate::jobs::{Attachment, Job, Manner, Status, use_job};
use crate::settings::{Data, Edit, Set};

thread_local! {
    /// So that a look at another page does not cost the visitor their files.
    static LEFT_OPEN: RefCell<Option<Choice>> = const { RefCell::new(None) };
}

/// Files, and the visitor's changes to their columns' roles.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub files: Rc<Files>,
    pub roles: Vec<(usize, Role)>,
}

impl Choice {
    pub fn attachment(&self) -> Attachment<'_> {
        Attachment { id: self.files.id, files: &self.files.list }
    }

    pub fn task(&self, task: DataTask) -> FileTask {
        FileTask(Source { files: self.files.id, roles: self.roles.clone() }, task)
    }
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

#[derive(Clone)]
pub struct Inspector {
    pub choice: Option<Choice>,
    pub outcome: Option<Result<Rc<Inspection>, String>>,
    pub loaded: Option<Rc<Loaded>>,
}

impl Job for Inspector {
    type Request = Option<Choice>;
    type Task = FileTask;
    const MANNER: Manner = Manner::FEW_LONG_TASKS;

    fn new(choice: &Rc<Option<Choice>>, earlier: &[&Self]) -> Self {
        let is_answered =
            |before: &&&Self| before.choice == **choice && matches!(before.outcome, Some(Ok(_)));
        let loaded =
            earlier.first().and_then(|before| before.loaded.clone()).filter(|_| choice.is_some());
        let outcome = earlier.first().filter(is_answered).and_then(|before| before.outcome.clone());
        Self { choice: Option::clone(choice), outcome, loaded }
    }

    fn is_done(&self, _index: usize) -> bool {
        self.outcome.is_some()
    }

    fn task_count(&self) -> usize {
        usize::from(self.choice.is_some())
    }

    fn task(&self, _index: usize) -> FileTask {
        self.choice.as_ref().expect("only a choice has a task").task(DataTask::Inspect)
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        self.choice.as_ref().map(Choice::attachment)
    }

    fn record(&mut self, _index: usize, outcome: Outcome<FileTask>) {
        let inspection = outcome.map(|answer| match answer {
            DataAnswer::Inspection(inspection) => inspection,
            _ => unreachable!("a task has one kind of answer"),
        });
        if let (Ok(inspection), Some(choice)) = (&inspection, self.choice.clone())
            && let Ok(summary) = inspection.summary.clone()
        {
            self.loaded = Some(Rc::new(Loaded { choice, inspection: inspection.clone(), summary }));
        }
        self.outcome = Some(inspection);
    }

    fn is_worth_showing(&self) -> bool {
        false
    }
}

pub struct Opening {
    pub inspector: Inspector,
    pub status: Status,
    /// Whether files are being fetched or copied.
    pub is_waiting: bool,
    /// Why the latest files could not be had, and the set that they were for.
    pub failure: Option<(Option<Set>, String)>,
    /// Takes files, and whether they join those that are open.
    pub open: Callback<(Vec<File>, bool)>,
    pub choose: Callback<Choice>,
    pub retry: Callback<()>,
}

fn take_ticket(latest: &RefCell<u32>) -> u32 {
    latest.replace_with(|ticket| *ticket + 1) + 1
}

#[hook]
pub fn use_opening(set: Option<Set>, on_edit: &OnEdit) -> Opening {
    let choice =
        use_state(|| LEFT_OPEN.with_borrow(Clone::clone).filter(|left| left.files.set == set));
    let failure = use_state(|| None::<(Option<Set>, String)>);
    let is_copying = use_state(|| false);
    // Only the latest fetch and the latest copy may deliver files, and neither once the set has changed.
    let (latest, latest_copy) = (use_mut_ref(|| 0_u32), use_mut_ref(|| 0_u32));
    let copies = latest_copy.clone();
    use_effect_with(set, move |_| {
        take_ticket(&copies);
    });

    let choose = {
        let (choice, failure, on_edit) = (choice.setter(), failure.setter(), on_edit.clone());
        Callback::from(move |new: Choice| {
            let set = new.files.set;
            failure.set(None);
            choice.set(Some(new));
            on_edit.emit(Edit::jump(move |settings: &mut Data| settings.set = set));
        })
    };

    let chosen_set = choice.as_ref().and_then(|choice| choice.files.set);
    let has_failed = failure.as_ref().is_some_and(|(failed, _)| failed.is_some() && *failed == set);
    let missing = set.filter(|_| set != chosen_set && !has_failed);
    {
        let (choice, failure, latest) = (choice.setter(), failure.setter(), latest.clone());
        use_effect_with((set, missing), move |&(set, missing)| {
            if set.is_none() && chosen_set.is_some() {
                choice.set(None);
            }
            let ticket = take_ticket(&latest);
            let Some(set) = missing else { return };
            failure.set(None);
            spawn_local(async move {
                match Files::of_set(set).await {
                    _ if *latest.borrow() != ticket => {}
                    Ok(files) => choice.set(Some(Choice { files, roles: Vec::new() })),
                    Err(reason) => failure.set(Some((Some(set), reason))),
                }
            });
        });
    }

    let (run, status) = use_job::<Inspector>((*choice).clone().into(), false);
    let inspector = run.job.clone();
    LEFT_OPEN.set(
        inspector.loaded.as_ref().map(|loaded| loaded.choice.clone()).or_else(|| (*choice).clone()),
    );

    let open = {
        let (current, loaded) = ((*choice).clone(), inspector.loaded.clone());
        let (choose, failure, is_copying) = (choose.clone(), failure.setter(), is_copying.setter());
        Callback::from(move |(chosen, joins): (Vec<File>, bool)| {
            let names_labels =
                chosen.iter().all(|file| file.name().to_lowercase().ends_with(".xml"));
            let joined = if joins {
                loaded.as_ref().map(|loaded| loaded.choice.clone())
            } else {
                current.clone().filter(|_| names_labels)
            };
            let (kept, roles) = joined
                .map(|old| (old.files.list.clone(), if joins { old.roles } else { Vec::new() }))
                .unwrap_or_default();
            let (choose, failure, is_copying) =
                (choose.clone(), failure.clone(), is_copying.clone());
            is_copying.set(true);
            let (ticket, latest) = (take_ticket(&latest_copy), latest_copy.clone());
            spawn_local(async move {
                match Files::copy(chosen, kept).await {
                    _ if *latest.borrow() != ticket => {}
                    Ok(files) => choose.emit(Choice { files, roles }),
                    Err(reason) => failure.set(Some((None, reason))),
                }
                is_copying.set(false);
            });
        })
    };
    let cleared = failure.setter();
    Opening {
        inspector,
        status,
        is_waiting: missing.is_some() || *is_copying,
        failure: (*failure).clone().filter(|(failed, _)| failed.is_none() || has_failed),
        open,
        choose,
        retry: Callback::from(move |()| cleared.set(None)),
    }
}
