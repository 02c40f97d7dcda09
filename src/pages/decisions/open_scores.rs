//! The files of scores that are open. They outlast the page, and stay open until others have been understood.

use std::cell::RefCell;

use multilabel::corpus::{Question, Refusal};
use multilabel::formats::{MAX_SCORE_FILE_BYTES, Reading};
use tasks::{FileTicket, ScoreFiles, ScoreSource};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::Callback;

use crate::keeping::{Shelf, Work};
use crate::pages::reading::in_own_region;
use crate::widgets::{copy_of, file_of};

/// What a worker is told of the files, and of a saved rule for them.
pub fn source_of(files: ScoreFiles, rule: Option<FileTicket>) -> ScoreSource {
    let reading = in_own_region(files.reading, 2);
    ScoreSource::Files(ScoreFiles { reading, ..files }.into(), rule)
}

thread_local! {
    static STATE: RefCell<OpenScores> = RefCell::default();
}

/// Where files were given.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Truth,
    Scores,
    Rule,
    /// Anywhere else, so their names must tell.
    Unsaid,
}

/// What keeps the draft from being opened.
#[derive(Clone, PartialEq)]
pub enum Setback {
    Doubt(Box<Question>),
    /// In words.
    Fault(String),
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Doubt(question) => Self::Doubt(question),
            Refusal::Fault(error) => Self::Fault(crate::words::InWords::in_words(&error)),
        }
    }
}

#[derive(Clone, Default)]
pub struct OpenScores {
    pub open: ScoreFiles,
    /// Files that are being read, or else were refused.
    pub draft: Option<ScoreFiles>,
    pub refusal: Option<Setback>,
    pub rule: Option<FileTicket>,
    /// The one that it replaced, which comes back if it is refused and removed.
    earlier_rule: Option<FileTicket>,
    pub is_rule_refused: bool,
    /// Copies of all these, each named by its ticket's number.
    pub copies: Vec<File>,
    pub last_number: u32,
    /// How many changes there have been.
    pub version: u32,
    pub copying: usize,
    /// They tell the pages that show it. A handout may have several at once.
    pub watchers: Vec<Callback<()>>,
}

fn has_word(file: &FileTicket, words: &[&str]) -> bool {
    let name = file.name.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// `files` with the `given` ones in their places. If a guess is wrong, the reader of the files swaps them.
fn placed(mut files: ScoreFiles, given: Vec<FileTicket>, side: Side) -> Result<ScoreFiles, String> {
    let (xml, mut data): (Vec<_>, Vec<_>) =
        given.into_iter().partition(|file| file.name.to_ascii_lowercase().ends_with(".xml"));
    let leaning = |file: &FileTicket| {
        i8::from(has_word(file, &["score", "prob", "pred", "logit", "output"]))
            - i8::from(has_word(file, &["tru", "label", "gold", "target", ".arff"]))
    };
    if data.len() > 2 || xml.len() > 1 {
        return Err(say!(decisions::give_one_file_true).into());
    }
    let before = files.clone();
    let is_scores = |file: &FileTicket| match side {
        Side::Unsaid if leaning(file) == 0 => files.scores.is_none() || !files.truths.is_empty(),
        Side::Unsaid => leaning(file) > 0,
        side => side == Side::Scores,
    };
    match &data[..] {
        [first, second] => {
            files.scores = Some(data.remove(usize::from(leaning(second) >= leaning(first))));
            files.truths = data;
        }
        [only] if is_scores(only) => files.scores = data.pop(),
        [_] => files.truths = data,
        _ => files.truths.truncate(1),
    }
    files.truths.extend(xml);
    forget_what_was_said(&mut files, &before);
    Ok(files)
}

/// Takes a file out, and puts in its place the one that `earlier` has there, if that is another.
fn take_out(files: &mut ScoreFiles, number: u32, earlier: ScoreFiles) {
    let (before, is_other) = (files.clone(), |file: &FileTicket| file.number != number);
    if files.scores.take_if(|file| !is_other(file)).is_some() {
        files.scores = earlier.scores.clone().filter(is_other);
    }
    if files.truths.extract_if(.., |file| !is_other(file)).count() > 0 && files.truths.is_empty() {
        files.truths = earlier.truths.iter().filter(|file| is_other(file)).cloned().collect();
    }
    if (&files.truths, &files.scores) == (&earlier.truths, &earlier.scores) {
        *files = earlier;
    } else {
        files.is_packed &= files.scores.is_some();
        forget_what_was_said(files, &before);
    }
}

/// What was said of a file goes with it, and so do all answers, which may be about both.
fn forget_what_was_said(files: &mut ScoreFiles, before: &ScoreFiles) {
    let Reading { files: handlings, choices } = &mut files.reading;
    choices.answers = Default::default();
    if files.truths != before.truths {
        choices.roles.clear();
        handlings.iter_mut().take(1).for_each(|handling| *handling = Default::default());
    }
    if files.scores != before.scores {
        choices.score_roles.clear();
        handlings.truncate(1);
    }
}

impl OpenScores {
    pub fn now() -> Self {
        STATE.with_borrow(Clone::clone)
    }

    pub fn change(edit: impl FnOnce(&mut Self)) {
        let watchers = STATE.with_borrow_mut(|state| {
            let before = state.work();
            edit(state);
            state.tidy();
            if state.work() != before {
                Shelf::Scores.keep(state.work());
            }
            state.watchers.clone()
        });
        watchers.iter().for_each(|watcher| watcher.emit(()));
    }

    /// The open files, or else those that are being mended. A note has a file's place and its name.
    fn work(&self) -> Option<Work> {
        let files = Some(&self.open)
            .filter(|&open| *open != ScoreFiles::default())
            .or(self.draft.as_ref())?;
        let scores = files
            .scores
            .iter()
            .map(|ticket| (if files.is_packed { "packed" } else { "scores" }, ticket));
        let placed = files
            .truths
            .iter()
            .map(|ticket| ("truth", ticket))
            .chain(scores)
            .chain(self.rule.iter().map(|ticket| ("rule", ticket)));
        let noted = |(place, FileTicket { number, name }): (&str, &FileTicket)| {
            Some((
                self.copies.iter().find(|copy| copy.name() == number.to_string())?.clone(),
                format!("{place} {name}"),
            ))
        };
        Some(Work { files: placed.filter_map(noted).collect(), reading: files.reading.clone() })
            .filter(|work| !work.files.is_empty())
    }

    /// Opens the files from before the page was loaded, unless others are given meanwhile.
    pub fn restore() {
        Self::change(|state| state.copying += 1);
        spawn_local(async {
            let restored = Shelf::Scores.restore().await;
            Self::change(|state| {
                state.copying -= 1;
                match restored {
                    _ if state.last_number > 0 => {}
                    Ok(work) => state.take_over(work),
                    Err(problem) => state.try_out(Err(problem)),
                }
            });
        });
    }

    fn take_over(&mut self, Work { files, reading }: Work) {
        self.open.reading = reading;
        for (copy, note) in files {
            let (place, name) = note.split_once(' ').unwrap_or_default();
            let ticket = FileTicket { number: copy.name().parse().unwrap_or(0), name: name.into() };
            self.last_number = self.last_number.max(ticket.number);
            self.copies.push(copy);
            match place {
                "truth" => self.open.truths.push(ticket),
                "rule" => self.rule = Some(ticket),
                _ => (self.open.scores, self.open.is_packed) = (Some(ticket), place == "packed"),
            }
        }
    }

    fn tidy(&mut self) {
        let tickets = [&self.open]
            .into_iter()
            .chain(&self.draft)
            .flat_map(|files| files.truths.iter().chain(&files.scores));
        let numbers: Vec<String> = tickets
            .chain(&self.rule)
            .chain(&self.earlier_rule)
            .map(|ticket| ticket.number.to_string())
            .collect();
        self.copies.retain(|copy| numbers.contains(&copy.name()));
    }

    fn ticket(&mut self, name: String) -> FileTicket {
        self.last_number += 1;
        FileTicket { number: self.last_number, name }
    }

    fn try_out(&mut self, files: Result<ScoreFiles, String>) {
        self.version += 1;
        match files {
            Ok(files) => (self.draft, self.refusal) = (Some(files), None),
            Err(error) => self.refusal = Some(Setback::Fault(error)),
        }
    }

    /// The files that a worker is to look at.
    pub fn trial(&self) -> Option<&ScoreFiles> {
        self.draft.as_ref().filter(|_| self.refusal.is_none())
    }

    /// Those to list, of which there are none under a link to other scores.
    pub fn shown(&self, is_own: bool) -> ScoreFiles {
        self.draft
            .clone()
            .unwrap_or_else(|| if is_own { self.open.clone() } else { ScoreFiles::default() })
    }

    pub fn edit(is_own: bool, edit: impl FnOnce(&mut ScoreFiles)) {
        Self::change(|state| {
            let mut files = state.shown(is_own);
            edit(&mut files);
            state.try_out(Ok(files));
        });
    }

    pub fn take(chosen: Vec<File>, side: Side, is_own: bool) {
        if let Some(large) = chosen.iter().find(|file| file.size() > MAX_SCORE_FILE_BYTES as f64) {
            let (name, megabytes) = (large.name(), (large.size() / 1e6).ceil());
            let problem = say!(decisions::name_holds_megabytes_mb, name, megabytes);
            return Self::change(|state| state.try_out(Err(problem)));
        }
        let mut tickets = Vec::new();
        Self::change(|state| {
            state.copying += 1;
            tickets.extend(chosen.iter().map(|file| state.ticket(file.name())));
        });
        spawn_local(async move {
            let mut copies = Vec::new();
            for (file, ticket) in chosen.iter().zip(&tickets) {
                copies.push(copy_of(file, &ticket.number.to_string()).await);
            }
            Self::change(|state| {
                state.copying -= 1;
                match copies.into_iter().collect() {
                    Ok(copies) => state.add(copies, tickets, side, is_own),
                    Err(problem) => state.try_out(Err(problem)),
                }
            });
        });
    }

    fn add(&mut self, copies: Vec<File>, mut tickets: Vec<FileTicket>, side: Side, is_own: bool) {
        self.copies.extend(copies);
        // A worker must be given the files anew.
        self.last_number += 1;
        let is_rule = |file: &mut FileTicket| {
            side == Side::Rule
                || side == Side::Unsaid && has_word(file, &["rule"]) && has_word(file, &[".json"])
        };
        if let Some(rule) = tickets.extract_if(.., is_rule).last() {
            let replaced = self.rule.replace(rule);
            self.earlier_rule =
                replaced.filter(|_| !self.is_rule_refused).or(self.earlier_rule.take());
            self.is_rule_refused = false;
        }
        if !tickets.is_empty() {
            let kept =
                Some(self.shown(is_own)).filter(|files| !files.is_packed).unwrap_or_default();
            self.try_out(placed(kept, tickets, side));
        }
    }

    /// Takes what a worker has made of the draft.
    pub fn settle(&mut self, outcome: Result<(), Setback>) {
        match outcome {
            Ok(()) => self.open = self.draft.take().unwrap_or_default(),
            Err(refusal) => self.refusal = Some(refusal),
        }
    }

    /// A refused file gives its place back to the one that was open there.
    pub fn remove(is_own: bool, number: u32) {
        Self::change(|state| {
            let mut files = state.shown(is_own);
            let earlier = if state.refusal.is_some() && is_own {
                state.open.clone()
            } else {
                ScoreFiles::default()
            };
            take_out(&mut files, number, earlier);
            if files == state.open && is_own { state.give_up() } else { state.try_out(Ok(files)) }
        });
    }

    pub fn remove_rule(&mut self) {
        self.rule = self.earlier_rule.take().filter(|_| std::mem::take(&mut self.is_rule_refused));
    }

    pub fn give_up(&mut self) {
        (self.draft, self.refusal) = (None, None);
    }

    /// Opens held-out scores, as a worker of the Data page has packed them.
    pub fn receive(name: String, packed: &[u8]) {
        Self::change(|state| {
            let ticket = state.ticket(name);
            state
                .copies
                .extend(file_of(&js_sys::Uint8Array::from(packed), &ticket.number.to_string()));
            state.open =
                ScoreFiles { scores: Some(ticket), is_packed: true, ..ScoreFiles::default() };
            state.give_up();
        });
    }
}

#[test]
fn files_that_are_dropped_together_go_by_their_names() {
    let drop = |names: &[&str]| {
        let given = names.iter().map(|&name| FileTicket { number: 0, name: name.into() }).collect();
        let files = placed(ScoreFiles::default(), given, Side::Unsaid).unwrap();
        files.truths.into_iter().chain(files.scores).map(|file| file.name).collect::<Vec<_>>()
    };
    assert_eq!(drop(&["y_prob.npy", "y_true.npy"]), ["y_true.npy", "y_prob.npy"]);
    assert_eq!(drop(&["a.xml", "out.csv", "a.arff"]), ["a.arff", "a.xml", "out.csv"]);
}

#[test]
fn removing_a_refused_file_brings_the_earlier_one_back() {
    let ticket = |number| FileTicket { number, name: String::new() };
    let mut open =
        ScoreFiles { truths: vec![ticket(1)], scores: Some(ticket(2)), ..ScoreFiles::default() };
    open.reading
        .choices
        .answers
        .insert(multilabel::formats::Doubt::FirstColumn, multilabel::formats::Answer::Yes);
    for side in [Side::Truth, Side::Scores] {
        let mut draft = placed(open.clone(), vec![ticket(3)], side).unwrap();
        take_out(&mut draft, 3, open.clone());
        assert_eq!(draft, open);
    }
    let mut draft = placed(open.clone(), vec![ticket(3)], Side::Scores).unwrap();
    take_out(&mut draft, 1, open);
    assert_eq!((draft.truths, draft.scores), (vec![], Some(ticket(3))));
}
