//! Keys that every page takes. They choose what of it is shown, and change no result.

use super::Slider;
use super::codecs::Codec;
use super::codecs::YES_OR_NO;
use super::{Field, Link, Place, Settings, settings};
use crate::format::any_of;

/// A chain of eight tags has the most.
const ALL_STAGES: usize = 9;

settings! {
    Framing at "";

    // The only cards and controls that are shown.
    show: Vec<String> = Vec::new(), Names;
    // Cards and controls that are left out.
    hide: Vec<String> = Vec::new(), Names;
    // The only controls that are shown, besides those that `show` names.
    keep: Vec<String> = Vec::new(), Names;
    // The answers, tags, methods, rules or losses that stand out.
    mark: Vec<String> = Vec::new(), Names;
    // How many stages of a mechanism are drawn.
    upto: usize = ALL_STAGES, Slider::new(1.0, ALL_STAGES as f64, 1.0);
    // Large type and thick lines, and keys that step.
    present: bool = false, YES_OR_NO;
    // As high as its content, whatever the height of its frame.
    embed: bool = false, YES_OR_NO;
    // `www/language.js` acts on it. Here it is only carried from link to link.
    lang: String = String::new(), Language;
}

impl Place for Framing {}

impl Framing {
    pub fn of(link: &Link) -> (Self, Vec<String>) {
        Self::from_link(&Link { page: String::new(), ..link.clone() })
    }

    pub fn hides(&self, part: &str) -> bool {
        self.hide.iter().any(|hidden| hidden == part)
    }

    /// Whether a control is left out. Those without a key of their own go by `buttons`.
    pub fn hides_control(&self, key: &str) -> bool {
        let is_kept =
            self.keep.is_empty() || self.keep.iter().any(|kept| kept == key) || self.names(key);
        !is_kept || self.hides(key) || self.hides("settings")
    }

    /// Whether `show` asks for it by name.
    pub fn names(&self, part: &str) -> bool {
        self.show.iter().any(|shown| shown == part)
    }

    pub fn shows(&self, part: &str) -> bool {
        !self.hides(part) && (self.show.is_empty() || self.names(part))
    }

    pub fn marks(&self, id: &str) -> bool {
        self.mark.iter().any(|marked| marked == id)
    }

    /// Whether a choice of cards takes the place of the whole page.
    pub fn is_focused(&self) -> bool {
        !self.show.is_empty()
    }

    /// A link to elsewhere that stays as embedded or as presented as this one.
    pub fn carry(&self, link: Link) -> String {
        let carried = Self { show: Vec::new(), mark: Vec::new(), upto: ALL_STAGES, ..self.clone() };
        let pairs = carried.to_link().pairs;
        pairs.iter().fold(link, |link, (key, value)| link.with(key, value)).to_string()
    }
}

/// Names of cards or keys of settings, with commas between. One that a page lacks has no effect.
struct Names;

impl Codec<Vec<String>> for Names {
    fn read(&self, text: &str, names: &mut Vec<String>) -> Result<(), String> {
        let given = text.split(',').map(str::trim).filter(|name| !name.is_empty());
        let is_name = |name: &&str| {
            name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        };
        *names = given.clone().filter(is_name).map(str::to_ascii_lowercase).collect();
        if names.len() == given.count() {
            Ok(())
        } else {
            Err(say!(settings::names_with_commas_between).into())
        }
    }

    fn write(&self, names: &Vec<String>) -> String {
        names.join(",")
    }
}

struct Language;

impl Codec<String> for Language {
    fn read(&self, text: &str, value: &mut String) -> Result<(), String> {
        let codes: Vec<&str> = words::LANGUAGES.iter().map(|&(code, _)| code).collect();
        let spellings = [text, text.split('-').next().unwrap_or(text)];
        let code = spellings
            .iter()
            .find_map(|own| codes.iter().find(|code| code.eq_ignore_ascii_case(own)));
        *value = code.copied().unwrap_or(words::current_language()).into();
        code.map(drop).ok_or_else(|| any_of(&codes))
    }

    fn write(&self, value: &String) -> String {
        value.clone()
    }
}

#[test]
fn a_link_that_is_carried_again_does_not_grow() {
    let link = "#/data?set=emotions&embed=yes&lang=es";
    assert_eq!(Framing::of(&Link::parse(link)).0.carry(Link::parse(link)), link);
}
