//! What each page offers a presenter.

use super::Framing;
use super::{Data, Losses, PRESETS, Playground, SCENES, Set, Settings};

pub trait Tour: Settings {
    /// The cards and controls that are presented, unless the link names its own.
    const PRESENTED: &[&str];

    /// What is said beside the progress of long work.
    const WORK: words::Message = message!(common::training);

    /// What the visitor has named the labels, on a page that takes `names`.
    fn names(&self) -> &str {
        ""
    }

    /// Whether one of the cards that are shown has this control already.
    fn has_own_place(_key: &str, _framing: &Framing) -> bool {
        false
    }

    /// The names of the places that a clicker steps through.
    fn stops(&self) -> Vec<&'static str>;

    fn current_stop(&self) -> Option<usize>;

    fn go_to_stop(&mut self, index: usize);

    fn previous_stop(&self) -> Option<usize> {
        self.current_stop()?.checked_sub(1)
    }

    fn next_stop(&self) -> Option<usize> {
        let next = self.current_stop().map_or(0, |stop| stop + 1);
        (next < self.stops().len()).then_some(next)
    }
}

impl Tour for Playground {
    const PRESENTED: &[&str] = &["settings", "verdict", "maps", "pareto"];

    fn has_own_place(key: &str, framing: &Framing) -> bool {
        ["method", "versus", "view", "label", "regret"].contains(&key) && framing.shows("maps")
    }

    fn names(&self) -> &str {
        &self.names
    }

    fn stops(&self) -> Vec<&'static str> {
        SCENES.iter().map(|scene| scene.words().name()).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        SCENES.iter().position(|scene| scene.is_shown_by(self))
    }

    fn go_to_stop(&mut self, index: usize) {
        SCENES[index].apply(self);
    }
}

impl Tour for Losses {
    const PRESENTED: &[&str] = &["verdict", "photo", "answers", "tags"];

    fn names(&self) -> &str {
        &self.names
    }

    fn stops(&self) -> Vec<&'static str> {
        PRESETS.iter().map(|preset| preset.name()).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        PRESETS.iter().position(|preset| preset.weights() == self.p)
    }

    fn go_to_stop(&mut self, index: usize) {
        self.show_table(PRESETS[index].weights());
    }
}

impl Tour for Data {
    const PRESENTED: &[&str] = &["verdict", "bars"];

    fn stops(&self) -> Vec<&'static str> {
        // A stray click must not cost the presenter their own files.
        Set::all().map(|(_, name)| name).filter(|_| self.set.is_some()).collect()
    }

    fn current_stop(&self) -> Option<usize> {
        Set::all().position(|(set, _)| self.set == Some(set))
    }

    fn go_to_stop(&mut self, index: usize) {
        self.set = Set::all().nth(index).map(|(set, _)| set);
    }
}
