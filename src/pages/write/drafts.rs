//! Drafts in the browser's storage. Each has a key of its own, so none makes room for another, and tabs do not collide.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::storage::Store;

/// The draft's identity follows. The value is the time of its last change, a line break, and its text.
const KEY: &str = "multi-label-lab.draft-2.";
/// In the tab's store: the identity of the draft that is open there.
const OPEN_KEY: &str = "multi-label-lab.open-draft-1";
/// Format 1 has all texts under one key, the latest first.
const FORMAT_1_KEY: &str = "multi-label-lab.drafts-1";
const FORMAT_1_SEPARATOR: &str = "\0";

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub id: u64,
    /// In milliseconds since 1970. Format 1 had no dates.
    pub changed: Option<u64>,
    pub text: Rc<str>,
    /// Whether the lasting store refused it, so that it would go with the tab.
    pub is_in_tab_only: bool,
}

impl Draft {
    /// One that is stored at its first change.
    pub fn unstored(text: &str) -> Self {
        Self { id: 0, changed: None, text: text.into(), is_in_tab_only: false }
    }

    /// A key to sort by.
    pub fn latest_first(&self) -> Reverse<(Option<u64>, u64)> {
        Reverse((self.changed, self.id))
    }

    fn write_to(&self, store: &impl Store) -> bool {
        let changed = self.changed.map(|time| time.to_string()).unwrap_or_default();
        store.set(&key_of(self.id), &format!("{changed}\n{}", self.text))
    }
}

fn key_of(id: u64) -> String {
    format!("{KEY}{id}")
}

fn ids_in(store: &impl Store) -> impl Iterator<Item = u64> {
    store.keys().into_iter().filter_map(|key| key.strip_prefix(KEY)?.parse().ok())
}

/// Whether one edit takes away most of the text, or puts other text in the place of several lines.
fn is_overwritten(before: &str, after: &str) -> bool {
    let [before, after] = [before, after].map(|text| text.chars().collect::<Vec<_>>());
    let start = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
    let ends = before[start..].iter().rev().zip(after[start..].iter().rev());
    let end = ends.take_while(|(old, new)| old == new).count();
    let removed = &before[start..before.len() - end];
    let inserted_count = after.len() - start - end;
    let is_one_key = removed.len().max(inserted_count) <= 1;
    !is_one_key
        && (2 * removed.len() > before.len() || inserted_count > 0 && removed.contains(&'\n'))
}

/// `now` is in milliseconds since 1970.
pub struct Drafts<Lasting, Tab> {
    pub lasting: Lasting,
    pub tab: Tab,
    pub now: u64,
}

impl<Lasting: Store, Tab: Store> Drafts<Lasting, Tab> {
    /// The latest first.
    pub fn all(&self) -> Vec<Draft> {
        let ids = ids_in(&self.lasting).chain(ids_in(&self.tab));
        // These are the ones that a full store has no room to migrate.
        let in_format_1 = self
            .format_1()
            .into_iter()
            .zip(0..)
            .map(|(text, place)| Draft { id: u64::MAX - place, ..Draft::unstored(&text) });
        let mut all: Vec<Draft> = ids.filter_map(|id| self.get(id)).chain(in_format_1).collect();
        tiny_sort::stable::sort_by_key(&mut all, Draft::latest_first);
        all
    }

    /// The one that this tab had open, or else the latest.
    pub fn last_open(&self) -> Option<Draft> {
        let (all, id) = (self.all(), self.tab.get(OPEN_KEY).and_then(|id| id.parse().ok()));
        all.iter().find(|draft| Some(draft.id) == id).or(all.first()).cloned()
    }

    pub fn has_any_in_tab_only(&self) -> bool {
        ids_in(&self.tab).next().is_some()
    }

    /// Opens the draft that has this text, which is a new one if none has.
    pub fn start(&self, text: &str) -> Draft {
        match self.all().into_iter().find(|draft| *draft.text == *text) {
            Some(known) => self.opened(known),
            None => self.save(self.new_id(), text),
        }
    }

    /// `open` stays as it is stored if this overwrites it, or if another tab has changed it.
    pub fn change(&self, open: &Draft, text: &str) -> Draft {
        let is_as_stored = self.get(open.id).is_some_and(|stored| stored.text == open.text);
        if is_as_stored && !is_overwritten(&open.text, text) {
            self.save(open.id, text)
        } else {
            self.start(text)
        }
    }

    pub fn delete(&self, draft: &Draft) {
        self.remove(draft.id);
        let mut texts = self.format_1();
        texts.retain(|text| **text != *draft.text);
        self.set_format_1(&texts);
        self.settle();
    }

    /// Moves what format 1 and the tab hold to their own keys in the lasting store, as far as it has room.
    pub fn settle(&self) {
        let mut texts = self.format_1();
        while let Some((oldest, others)) = texts.split_last() {
            // Taking it out first makes the room.
            self.set_format_1(others);
            if !(Draft { id: self.new_id(), ..Draft::unstored(oldest) }).write_to(&self.lasting) {
                self.set_format_1(&texts);
                break;
            }
            texts.pop();
        }
        for draft in ids_in(&self.tab).filter_map(|id| self.get(id)) {
            if draft.write_to(&self.lasting) {
                self.tab.remove(&key_of(draft.id));
            }
        }
    }

    fn get(&self, id: u64) -> Option<Draft> {
        let in_tab = self.tab.get(&key_of(id));
        let is_in_tab_only = in_tab.is_some();
        let value = in_tab.or_else(|| self.lasting.get(&key_of(id)))?;
        let (changed, text) = value.split_once('\n')?;
        Some(Draft { id, changed: changed.parse().ok(), text: text.into(), is_in_tab_only })
    }

    fn save(&self, id: u64, text: &str) -> Draft {
        let mut draft = Draft { id, changed: Some(self.now), ..Draft::unstored(text) };
        if text.is_empty() {
            self.remove(id);
        } else if draft.write_to(&self.lasting) {
            self.tab.remove(&key_of(id));
        } else {
            // The stored version stays a draft of its own, which other tabs may go on with.
            if self.lasting.get(&key_of(id)).is_some() {
                draft.id = self.new_id();
            }
            draft.is_in_tab_only = true;
            draft.write_to(&self.tab);
        }
        self.opened(draft)
    }

    fn opened(&self, draft: Draft) -> Draft {
        self.tab.set(OPEN_KEY, &draft.id.to_string());
        draft
    }

    fn remove(&self, id: u64) {
        self.lasting.remove(&key_of(id));
        self.tab.remove(&key_of(id));
    }

    fn new_id(&self) -> u64 {
        let taken = ids_in(&self.lasting).chain(ids_in(&self.tab));
        taken.map(|id| id.saturating_add(1)).fold(self.now, u64::max)
    }

    fn format_1(&self) -> Vec<String> {
        let all = self.lasting.get(FORMAT_1_KEY).unwrap_or_default();
        all.split(FORMAT_1_SEPARATOR).filter(|text| !text.is_empty()).map(String::from).collect()
    }

    fn set_format_1(&self, texts: &[String]) {
        if texts.is_empty() {
            self.lasting.remove(FORMAT_1_KEY);
        } else {
            self.lasting.set(FORMAT_1_KEY, &texts.join(FORMAT_1_SEPARATOR));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};
    use std::collections::BTreeMap;

    use super::*;

    /// As in a browser, keys and texts count against one quota.
    #[derive(Default)]
    struct Entries {
        all: RefCell<BTreeMap<String, String>>,
        quota: Cell<Option<usize>>,
    }

    impl Entries {
        fn size(&self) -> usize {
            self.all.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
        }

        fn leave_room_for(&self, bytes: usize) {
            self.quota.set(Some(self.size() + bytes));
        }
    }

    impl Store for Rc<Entries> {
        fn get(&self, key: &str) -> Option<String> {
            self.all.borrow().get(key).cloned()
        }

        fn set(&self, key: &str, text: &str) -> bool {
            let freed = self.get(key).map_or(0, |old| key.len() + old.len());
            let size = self.size() - freed + key.len() + text.len();
            let fits = self.quota.get().is_none_or(|quota| size <= quota);
            if fits {
                self.all.borrow_mut().insert(key.into(), text.into());
            }
            fits
        }

        fn remove(&self, key: &str) {
            self.all.borrow_mut().remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.all.borrow().keys().cloned().collect()
        }
    }

    type InTab = Drafts<Rc<Entries>, Rc<Entries>>;

    fn new_tab(lasting: &Rc<Entries>) -> InTab {
        Drafts { lasting: lasting.clone(), tab: Rc::default(), now: 1000 }
    }

    fn texts(drafts: &InTab) -> Vec<String> {
        drafts.all().iter().map(|draft| draft.text.to_string()).collect()
    }

    fn lesson(week: usize) -> String {
        format!("# Week {week}\n\n> Claim {week} 😀\n\n{}", "The same words.\n".repeat(20))
    }

    #[test]
    fn typing_keeps_a_drafts_identity_and_moves_its_date() {
        let mut drafts = new_tab(&Rc::default());
        let first = drafts.start("#");
        let mut open = first.clone();
        drafts.now = 2000;
        for text in ["", "#", "# A", "# B", "# B\n\nOne\nTwo\nand more", "# B\n\nTwo\nand more"] {
            open = drafts.change(&open, text);
            assert_eq!(texts(&drafts).concat(), text);
        }
        let renamed = drafts.change(&open, "# C\n\nTwo\nand more");
        assert_eq!((first.changed, renamed.changed, renamed.id), (Some(1000), Some(2000), open.id));
    }

    #[test]
    fn pasting_over_a_draft_or_clearing_it_keeps_it() {
        let same_title = lesson(1).replace("same", "very");
        for pasted in [&lesson(2), &same_title, "x", ""] {
            let drafts = new_tab(&Rc::default());
            let first = drafts.start(&lesson(1));
            let second = drafts.change(&first, pasted);
            assert_eq!((&*second.text, drafts.get(first.id)), (pasted, Some(first.clone())));
            // Undo leads back to it, and makes no third.
            assert_eq!(drafts.change(&second, &lesson(1)), first);
        }
    }

    #[test]
    fn no_draft_makes_room_for_another_and_only_delete_removes_one() {
        let drafts = new_tab(&Rc::default());
        let started: Vec<Draft> = (0..100).map(|week| drafts.start(&lesson(week))).collect();
        drafts.delete(&started[99]);
        assert_eq!(texts(&drafts), (0..99).rev().map(lesson).collect::<Vec<_>>());
    }

    #[test]
    fn two_tabs_that_change_one_draft_keep_both_texts_and_each_reopens_its_own() {
        let lasting = Rc::default();
        let (left, right) = (new_tab(&lasting), new_tab(&lasting));
        let (shared, seen) = (left.start(&lesson(1)), right.last_open().unwrap());
        let written = [(&left, shared, "left"), (&right, seen, "right")]
            .map(|(tab, open, word)| tab.change(&open, &(lesson(1) + word)));
        assert_eq!(texts(&left), [lesson(1) + "right", lesson(1) + "left"]);
        assert_eq!([&left, &right].map(|tab| tab.last_open().unwrap()), written);
    }

    #[test]
    fn with_a_full_store_the_tab_keeps_a_draft_until_there_is_room() {
        let lasting = Rc::default();
        let drafts = new_tab(&lasting);
        let (spare, mut open) = (drafts.start(&lesson(1).repeat(2)), drafts.start(&lesson(2)));
        lasting.leave_room_for(0);
        for end in ["a", "ab"] {
            open = drafts.change(&open, &(lesson(2) + end));
        }
        assert!(open.is_in_tab_only && drafts.has_any_in_tab_only());
        assert_eq!(drafts.last_open(), Some(open));
        drafts.delete(&spare);
        assert!(!drafts.has_any_in_tab_only());
        assert_eq!(texts(&new_tab(&lasting)), [lesson(2) + "ab", lesson(2)]);
    }

    #[test]
    fn the_drafts_of_format_1_open_whole_and_in_order_however_full_the_store_is() {
        let released: Vec<String> = (0..30).map(lesson).collect();
        for room in [0, 300, 100_000] {
            let lasting = Rc::<Entries>::default();
            lasting.set("multi-label-lab.drafts-1", &released.join("\0"));
            lasting.leave_room_for(room);
            let drafts = new_tab(&lasting);
            for _ in 0..2 {
                drafts.settle();
                assert_eq!(texts(&drafts), released, "{room}");
            }
            assert_eq!(lasting.get(FORMAT_1_KEY).is_none(), room == 100_000);
            let latest = drafts.last_open().unwrap();
            assert_eq!((&*latest.text, latest.changed), (&*released[0], None));
            drafts.delete(&latest);
            assert_eq!(texts(&drafts), released[1..], "{room}");
        }
    }
}
