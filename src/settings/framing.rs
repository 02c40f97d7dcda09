//! Keys that every page takes. They choose what of it is shown, and change no result.

use super::codecs::Codec;
use super::codecs::YES_OR_NO;
use super::{Field, Link, Place, Settings, settings};

settings! {
    Framing at "";

    show: Vec<String> = Vec::new(), Names,
        "Show", "The only cards and controls that are shown.";
    hide: Vec<String> = Vec::new(), Names,
        "Hide", "Cards and controls that are left out.";
    present: bool = false, YES_OR_NO,
        "Present", "Large type and thick lines, and keys that step.";
    embed: bool = false, YES_OR_NO,
        "Embed", "As high as its content, whatever the height of its frame.";
}

impl Place for Framing {}

impl Framing {
    pub fn of(link: &Link) -> (Self, Vec<String>) {
        Self::from_link(&Link { page: String::new(), ..link.clone() })
    }

    pub fn hides(&self, part: &str) -> bool {
        self.hide.iter().any(|hidden| hidden == part)
    }

    /// Whether a control is left out, by its own name or with all settings.
    pub fn hides_control(&self, key: &str) -> bool {
        self.hides(key) || self.hides("settings")
    }

    pub fn shows(&self, part: &str) -> bool {
        !self.hides(part) && (self.show.is_empty() || self.show.iter().any(|shown| shown == part))
    }

    /// Whether a choice of cards takes the place of the page's own layout.
    pub fn is_focused(&self) -> bool {
        !self.show.is_empty() || self.hides("settings")
    }

    /// A link to elsewhere that stays as embedded or as presented as this one.
    pub fn carry(&self, mut link: Link) -> String {
        link.pairs.extend(Self { show: Vec::new(), ..self.clone() }.to_link().pairs);
        link.to_string()
    }
}

/// Names of cards or keys of settings, with commas between. One that a page lacks has no effect.
struct Names;

impl Codec<Vec<String>> for Names {
    fn read(&self, text: &str, names: &mut Vec<String>) -> Result<(), String> {
        let given = text.split(',').map(str::trim).filter(|name| !name.is_empty());
        let is_name =
            |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
        *names = given.clone().filter(is_name).map(str::to_ascii_lowercase).collect();
        if names.len() == given.count() { Ok(()) } else { Err("names with commas between".into()) }
    }

    fn write(&self, names: &Vec<String>) -> String {
        names.join(",")
    }
}
