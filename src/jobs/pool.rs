//! Deals tasks to workers, and replaces a worker that crashed or is stuck on unwanted work.

use std::collections::VecDeque;
use std::ops::Range;

use super::{Outcome, WordedWork, worded};
use js_sys::Uint8Array;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::schedule::Step;
use super::worker_handle::{WorkerCode, WorkerEvent, WorkerHandle};
use super::{Attachment, Scheduling};
use crate::browser::PARQUET_TYPE;
use crate::loading::{Modules, modules_of};

/// What all workers together may take. A phone ends a tab at not much more.
const MEMORY: f64 = 800e6;
/// A task cannot be interrupted. After this many milliseconds a restart is cheaper than waiting.
const SLOW_AFTER: f64 = 150.0;
/// A worker that is killed before it is ready holds no lock yet, so only its silence tells.
const LOST_AFTER: f64 = 5000.0;

/// While every helper is on a slow task, up to this many more are started. They share the cores, but
/// the next task need not wait for a slow one to end.
const EXTRA_WORKERS: usize = 3;

pub enum PoolEvent {
    Loaded(Result<WorkerCode, String>),
    PartLoaded(&'static str, Result<Modules, String>),
    Worker(usize, WorkerEvent),
}

struct Slot<Task> {
    worker: Option<WorkerHandle>,
    is_ready: bool,
    queue: VecDeque<Task>,
    /// When the first task in the queue began, or before that when the worker was started.
    since: f64,
    /// The files that it has read.
    attached: Option<u32>,
    /// How many of the code's part files it has.
    linked: usize,
}

impl<Task> Default for Slot<Task> {
    fn default() -> Self {
        let queue = VecDeque::new();
        Self { worker: None, is_ready: false, queue, since: 0.0, attached: None, linked: 0 }
    }
}

pub struct Pool<Task> {
    code: Option<WorkerCode>,
    /// The parts that tasks have needed, and whether each has arrived.
    parts: Vec<(&'static str, bool)>,
    has_started: bool,
    /// For pictures, the first takes the leading tasks, and only those unless it is alone.
    slots: Vec<Slot<Task>>,
    /// How many of them stay when there is no work.
    size: usize,
    scheduling: Scheduling,
    on_event: Callback<PoolEvent>,
    /// The tasks that have had their second chance.
    crashed_on: Vec<Task>,
    is_down: bool,
    /// What the visitor should be told.
    pub problem: Option<String>,
}

fn cores() -> usize {
    crate::browser::window().map_or(0, |window| window.navigator().hardware_concurrency() as usize)
}

fn team_size(cores: usize, task_count: usize, memory: f64) -> usize {
    cores.min((MEMORY / memory) as usize).max(1).min(task_count)
}

impl<Task: WordedWork> Pool<Task> {
    pub fn new(scheduling: Scheduling, on_event: Callback<PoolEvent>) -> Self {
        let on_loaded = on_event.reform(PoolEvent::Loaded);
        if crate::browser::window().is_some() {
            spawn_local(async move { on_loaded.emit(WorkerCode::load().await) });
        }
        Self {
            code: None,
            parts: Vec::new(),
            has_started: false,
            slots: Vec::new(),
            // Until it is told of its work, the page counts as starting.
            size: 1,
            scheduling,
            on_event,
            crashed_on: Vec::new(),
            is_down: false,
            problem: None,
        }
    }

    /// Whether workers cannot be started at all.
    pub fn is_down(&self) -> bool {
        self.is_down
    }

    /// Whether the first worker is still to come.
    pub fn is_starting(&self) -> bool {
        !self.has_started && !self.is_down && self.size > 0
    }

    pub fn restart_if_down(&mut self) {
        if self.is_down {
            *self = Self::new(self.scheduling, self.on_event.clone());
        }
    }

    /// Returns the task that the event settles, if any, with its outcome and the bytes in which that came.
    pub fn handle(&mut self, event: PoolEvent, now: f64) -> Option<(Task, Outcome<Task>, usize)> {
        match event {
            PoolEvent::Loaded(Ok(code)) => self.code = Some(code),
            PoolEvent::PartLoaded(part, Ok(modules)) => {
                let code = self.code.as_mut()?;
                for module in modules {
                    if code.parts.iter().all(|(known, _)| *known != module.0) {
                        code.parts.push(module);
                    }
                }
                self.parts.iter_mut().find(|(known, _)| *known == part)?.1 = true;
            }
            PoolEvent::Loaded(Err(cause)) | PoolEvent::PartLoaded(_, Err(cause)) => {
                self.go_down(&cause)
            }
            PoolEvent::Worker(slot, WorkerEvent::Ready) => {
                (self.slots[slot].is_ready, self.has_started) = (true, true)
            }
            PoolEvent::Worker(slot, WorkerEvent::Answered(bytes)) => {
                self.slots[slot].since = now;
                let unreadable = |_| Err(say!(failures::worker_answer_was_unreadable).into());
                let outcome = postcard::from_bytes(&bytes).map_or_else(unreadable, worded::<Task>);
                return Some((self.slots[slot].queue.pop_front()?, outcome, bytes.len()));
            }
            PoolEvent::Worker(slot, WorkerEvent::Broke(cause)) if !self.slots[slot].is_ready => {
                self.go_down(&cause)
            }
            PoolEvent::Worker(slot, WorkerEvent::Broke(cause)) => {
                self.problem = Some(say!(failures::worker_crashed_cause_been, cause));
                let task = std::mem::take(&mut self.slots[slot]).queue.pop_front()?;
                if self.crashed_on.contains(&task) {
                    let reason = say!(failures::crashed_worker_twice_perhaps);
                    return Some((task, Err(reason.into()), 0));
                }
                self.crashed_on.push(task);
            }
        }
        None
    }

    /// Keeps as many workers as there are cores, tasks and room for, if each takes `memory` bytes.
    pub fn employ(&mut self, task_count: usize, memory: f64) {
        let size = team_size(cores().min(self.scheduling.most_workers), task_count, memory);
        if size != self.size || self.slots.len() < size {
            self.size = size;
            self.slots.resize_with(size, Slot::default);
        }
    }

    /// Makes the workers work on `wanted`, and on nothing else for long.
    pub fn work_on(&mut self, wanted: &[Step<Task>], attachment: Option<Attachment>, now: f64) {
        let Scheduling { queue_length, is_interactive, .. } = self.scheduling;
        let has_parquet = attachment
            .iter()
            .flat_map(|given| given.files)
            .any(|file| file.type_() == PARQUET_TYPE);
        let can_read = self.has_code(has_parquet.then_some("parquet_reader"));
        let wanted: Vec<_> =
            wanted.iter().filter(|step| self.has_code(step.task.part()) && can_read).collect();
        let has_leading = wanted.iter().any(|step| step.is_leading);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            // Other tasks must not hold up those that lead.
            let is_leader = index == 0 && has_leading;
            let is_wanted_here = |task: &Task| {
                wanted.iter().any(|step| step.task == *task && step.is_leading == is_leader)
            };
            let is_in_the_way = |task: &Task| task.is_worth_interrupting() && !is_wanted_here(task);
            let is_lost = slot.worker.is_some() && !slot.is_ready && now - slot.since >= LOST_AFTER;
            if is_lost || slot.is_slow(now) && slot.queue.front().is_some_and(is_in_the_way) {
                *slot = Slot::default();
            }
        }
        if wanted.is_empty() {
            self.slots.truncate(self.size);
        }
        let is_waiting = |step: &&Step<Task>| !step.is_leading && !self.will_soon_reach(step, now);
        let is_picture_on_only_core = self.size == 1 && has_leading;
        if is_interactive
            && self.slots.len() < self.size + EXTRA_WORKERS
            && !is_picture_on_only_core
            && self.slots[self.eligible_workers(false)].iter().all(|slot| slot.is_slow(now))
            && wanted.iter().any(is_waiting)
        {
            self.slots.push(Slot::default());
        }
        if let Err(cause) = self.fill_empty_slots(now) {
            self.go_down(&cause);
        }
        for step in wanted {
            if self.will_soon_reach(step, now) {
                continue;
            }
            let eligible_workers = self.eligible_workers(step.is_leading);
            let has_room = |slot: &&mut Slot<Task>| {
                slot.is_ready
                    && !(is_interactive && slot.is_slow(now))
                    && slot.queue.len() < queue_length
            };
            if let Some(slot) = self.slots[eligible_workers]
                .iter_mut()
                .filter(has_room)
                .min_by_key(|slot| slot.queue.len())
            {
                attachment.into_iter().for_each(|attachment| slot.attach(attachment));
                slot.send(&step.task, self.code.as_ref(), now);
            }
        }
    }

    /// If it has not, this sends for it.
    fn has_code(&mut self, part: Option<&'static str>) -> bool {
        let (Some(part), Some(_)) = (part, &self.code) else {
            return self.code.is_some();
        };
        if let Some(&(_, has_arrived)) = self.parts.iter().find(|(known, _)| *known == part) {
            return has_arrived;
        }
        let (modules, on_event) = (modules_of(part), self.on_event.clone());
        spawn_local(async move { on_event.emit(PoolEvent::PartLoaded(part, modules.await)) });
        self.parts.push((part, false));
        false
    }

    /// The slots to which leading tasks go, or the others.
    fn eligible_workers(&self, is_leading: bool) -> Range<usize> {
        let count = self.slots.len();
        if is_leading {
            0..1
        } else {
            usize::from(self.scheduling.is_interactive && count > 1)..count
        }
    }

    fn will_soon_reach(&self, step: &Step<Task>, now: f64) -> bool {
        let slots = if step.is_leading { &self.slots[..1] } else { &self.slots };
        slots.iter().any(|slot| {
            let is_held_up = self.scheduling.is_interactive && slot.is_slow(now);
            slot.queue
                .iter()
                .position(|task| *task == step.task)
                .is_some_and(|place| place == 0 || !is_held_up)
        })
    }

    pub fn is_idle(&self) -> bool {
        self.slots.iter().all(|slot| slot.queue.is_empty())
    }

    fn fill_empty_slots(&mut self, now: f64) -> Result<(), String> {
        let Some(code) = &self.code else { return Ok(()) };
        for (index, slot) in
            self.slots.iter_mut().enumerate().filter(|(_, slot)| slot.worker.is_none())
        {
            slot.since = now;
            slot.worker = Some(WorkerHandle::spawn(
                code,
                self.on_event.reform(move |event| PoolEvent::Worker(index, event)),
            )?);
        }
        Ok(())
    }

    fn go_down(&mut self, cause: &str) {
        crate::loading::forget_worker();
        self.slots.fill_with(Slot::default);
        (self.code, self.is_down) = (None, true);
        self.problem = Some(say!(failures::worker_does_computing_could, cause));
    }
}

impl<Task: WordedWork> Slot<Task> {
    fn is_slow(&self, now: f64) -> bool {
        !self.queue.is_empty() && now - self.since >= SLOW_AFTER
    }

    fn attach(&mut self, attachment: Attachment) {
        if self.attached.replace(attachment.id) != Some(attachment.id) {
            self.worker.iter().for_each(|worker| worker.attach(attachment));
        }
    }

    fn send(&mut self, task: &Task, code: Option<&WorkerCode>, now: f64) {
        let (Some(worker), Some(code)) = (&self.worker, code) else { return };
        code.parts[self.linked..].iter().for_each(|(_, module)| worker.post(module));
        self.linked = code.parts.len();
        if self.queue.is_empty() {
            self.since = now;
        }
        worker.post(&Uint8Array::from(&task.to_bytes()[..]));
        self.queue.push_back(task.clone());
    }
}

#[test]
fn the_team_shrinks_to_the_memory_but_not_to_nothing() {
    assert_eq!([0.0, 90e6, 300e6, 5e9].map(|memory| team_size(8, 20, memory)), [8, 8, 2, 1]);
    assert_eq!([0, 3].map(|tasks| team_size(8, tasks, 0.0)), [0, 3]);
}
