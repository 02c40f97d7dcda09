//! A visitor's open files outlast a reload. They go with the tab, unless the visitor keeps them on the device.

mod vault;

use std::cell::RefCell;

use gloo_events::EventListener;
use multilabel::formats::Reading;
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;
use yew_autoprops::autoprops;

use self::vault::Deposit;
use crate::format::spaced;
use crate::storage::{Store, Tab, ask_before_leaving, local};
use crate::widgets::file_of;

/// Each keeps the work of some pages.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Data,
    Scores,
}

/// Files, each with a note of its page's, and how they are read.
#[derive(Clone, PartialEq)]
pub struct Work {
    pub files: Vec<(File, String)>,
    pub reading: Reading,
}

/// What is stored as text. Its version is in its key.
#[derive(Serialize, Deserialize)]
struct Inventory {
    /// Each with its name and its note.
    files: Vec<(String, String, Deposit)>,
    /// As `reading.json`, which has a version of its own.
    reading: String,
    is_on_device: bool,
}

#[derive(Default)]
struct State {
    work: Option<Work>,
    /// Those that are in the vault, and whether this page has put them there. A copy of the tab may need the others.
    deposits: Vec<(File, Deposit, bool)>,
    is_on_device: bool,
    is_stored: bool,
    /// Counts the changes, so that only the latest is written down.
    changes: u32,
    _question: Option<EventListener>,
}

thread_local! {
    static STATES: RefCell<[State; 2]> = RefCell::default();
}

const KEYS: [&str; 2] = ["multi-label-lab.data-1", "multi-label-lab.scores-1"];

fn inventory_in(store: &impl Store, key: &str) -> Option<Inventory> {
    serde_json::from_str(&store.get(key)?).ok()
}

impl Shelf {
    fn key(self) -> &'static str {
        KEYS[self as usize]
    }

    fn with<T>(self, run: impl FnOnce(&mut State) -> T) -> T {
        STATES.with_borrow_mut(|states| run(&mut states[self as usize]))
    }

    fn inventory(self) -> Option<Inventory> {
        inventory_in(&Tab, self.key()).or_else(|| inventory_in(&local(), self.key()))
    }

    /// Whether it has work from before the page was loaded.
    pub fn has_earlier_work(self) -> bool {
        self.with(|state| state.changes == 0) && self.inventory().is_some()
    }

    /// The error is fit to follow a colon.
    pub async fn restore(self) -> Result<Work, String> {
        let changes = self.with(|state| {
            state.changes += 1;
            state.changes
        });
        let restored = async {
            let (Inventory { files: listed, reading, is_on_device }, mut files, mut deposits) =
                (self.inventory()?, Vec::new(), Vec::new());
            for (name, note, deposit) in listed {
                let content = JsFuture::from(vault::withdraw(&deposit).await.ok()?.array_buffer())
                    .await
                    .ok()?;
                let file = file_of(&content, &name).ok()?;
                deposits.push((file.clone(), deposit, false));
                files.push((file, note));
            }
            let work = Work { files, reading: Reading::from_json(&reading).ok()? };
            self.with(|state| {
                if state.changes == changes {
                    (state.work, state.deposits, state.is_on_device, state.is_stored) =
                        (Some(work.clone()), deposits, is_on_device, true);
                    state.warn();
                }
            });
            Some(work)
        };
        restored.await.ok_or_else(|| {
            self.forget(self.inventory().is_some_and(|inventory| inventory.is_on_device));
            say!(own_files::files_from_before_no).into()
        })
    }

    fn forget(self, is_on_device: bool) {
        Tab.remove(self.key());
        is_on_device.then(|| local().remove(self.key()));
    }

    /// It takes the place of the work before.
    pub fn keep(self, work: Option<Work>) {
        let has_changed = self.with(|state| {
            // Somebody else may have sat down, so other files are not kept on the device unasked.
            let is_known = |(file, _): &(File, String)| {
                state.work.iter().flat_map(|before| &before.files).any(|(known, _)| known == file)
            };
            state.is_on_device &= work.as_ref().is_none_or(|work| work.files.iter().any(is_known));
            std::mem::replace(&mut state.work, work.clone()) != work
        });
        if has_changed {
            self.store();
        }
    }

    fn store(self) {
        let (work, changes) = self.with(|state| {
            (state.changes, state.is_stored) = (state.changes + 1, false);
            state.warn();
            (state.work.clone(), state.changes)
        });
        if work.is_none() {
            self.forget(self.with(|state| std::mem::take(&mut state.is_on_device)));
        }
        spawn_local(async move {
            for (file, _) in work.iter().flat_map(|work| &work.files) {
                if self.with(|state| state.changes == changes && state.deposit_of(file).is_none())
                    && let Ok(deposit) = vault::deposit(file).await
                {
                    self.with(|state| state.deposits.push((file.clone(), deposit, true)));
                }
            }
            if let Some(spent) =
                self.with(|state| (state.changes == changes).then(|| state.write_down(self.key())))
            {
                let inventories = KEYS
                    .iter()
                    .flat_map(|key| [inventory_in(&Tab, key), inventory_in(&local(), key)])
                    .flatten();
                let wanted: Vec<f64> = inventories
                    .flat_map(|inventory| inventory.files)
                    .map(|(.., deposit)| deposit.record)
                    .collect();
                let _ = vault::sweep(&spent, &wanted).await;
            }
        });
    }
}

impl State {
    fn deposit_of(&self, file: &File) -> Option<&Deposit> {
        self.deposits.iter().find(|(known, ..)| known == file).map(|(_, deposit, _)| deposit)
    }

    /// Gives the records that this page has made and no longer needs.
    fn write_down(&mut self, key: &str) -> Vec<f64> {
        let text = self.work.as_ref().and_then(|Work { files, reading }| {
            let entry = |(file, note): &(File, String)| {
                Some((file.name(), note.clone(), self.deposit_of(file)?.clone()))
            };
            let inventory = Inventory {
                files: files.iter().map(entry).collect::<Option<_>>()?,
                reading: reading.to_json(),
                is_on_device: self.is_on_device,
            };
            serde_json::to_string(&inventory).ok()
        });
        // If the browser has no room, a reload must not bring back older files in their place.
        Tab.remove(key);
        self.is_stored = text.is_some_and(|text| {
            Tab.set(key, &text) && (!self.is_on_device || local().set(key, &text))
        });
        self.warn();
        let files = self.work.iter().flat_map(|work| &work.files);
        let spent =
            self.deposits.extract_if(.., |(file, ..)| files.clone().all(|(own, _)| own != file));
        spent.filter(|(.., is_own)| *is_own).map(|(_, deposit, _)| deposit.record).collect()
    }

    /// The files themselves are still on the disk, so only what the visitor has said of them can be lost.
    fn warn(&mut self) {
        let has_choices = |Work { reading, .. }: &Work| {
            reading.choices != Default::default()
                || reading.files.iter().any(|file| file.layout != Default::default())
        };
        let is_at_risk =
            self.work.as_ref().is_some_and(has_choices) && !(self.is_on_device && self.is_stored);
        self._question = is_at_risk.then(ask_before_leaving).flatten();
    }
}

#[autoprops]
#[component]
pub fn KeepOnDevice(
    shelf: &Shelf,
    /** It changes with the files, which may clear the box. */
    version: u32,
) -> Html {
    let (shelf, redraw, _) = (*shelf, use_force_update(), version);
    let onchange = move |event: Event| {
        let is_wanted = event.target_unchecked_into::<HtmlInputElement>().checked();
        (!is_wanted).then(|| local().remove(shelf.key()));
        shelf.with(|state| state.is_on_device = is_wanted);
        shelf.store();
        redraw.force_update();
    };
    html! {
        <label class="keep-on-device">
            <input type="checkbox" checked={shelf.with(|state| state.is_on_device)} {onchange} />
            { spaced(say!(own_files::keep_these_files_device)) }
        </label>
    }
}
