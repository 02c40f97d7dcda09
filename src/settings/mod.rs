//! Each page's typed settings, and their way to and from its link.

mod address;
mod bookmark;
mod codecs;
mod data;
mod decisions;
mod experiments;
mod field;
mod framing;
mod gesture;
pub mod history;
pub mod learning;
mod link;
mod losses;
mod options;
mod playground;
mod presets;
mod rules;
mod scenes;
pub mod showcases;
mod surveys;
mod text;
mod tour;
mod visit;
mod weights;

pub use address::{Address, use_address};
pub use bookmark::{Bookmark, OWN_LESSON, Source, VIEWED_PAGES, view_of};
pub use codecs::{Control, Offer, Slider, by_family};
pub use data::{Contender, Data, Role, Set};
pub use decisions::{Decisions, Model};
pub use experiments::Experiments;
pub use field::Field;
pub use framing::Framing;
pub use gesture::Gesture;
pub use history::{current_link, go_to};
pub use link::{EXERCISES_PAGE, LESSONS_PAGE, Link, WRITE_PAGE};
pub use losses::Losses;
pub use options::OptionControl;
pub use playground::{Playground, View};
pub use presets::{
    EQUAL_MARGINALS, EXAMPLE_2, GREEDY_MISS, PRESETS, Preset, RAKEL_TIES, WorstCase,
};
pub use rules::{dials_of, loss_name, measure_name};
pub use scenes::SCENES;
pub use surveys::Survey;
pub use text::Text;
pub use tour::Tour;
pub use visit::{Edit, Visit, use_settings};
pub use weights::{Weights, read_weight};

/// What follows a page's name in its link. Most pages have nothing there.
pub trait Place: Default {
    /// The defaults at `path`, if there is such a place.
    fn at_path(path: &str) -> Option<Self> {
        path.is_empty().then(Self::default)
    }

    fn path(&self) -> String {
        String::new()
    }

    /// Fills in what one key of a link stands for, once all are read.
    fn expand(&mut self) {}

    /// The reverse, for writing a link.
    fn shortened(&self) -> Option<Self> {
        None
    }
}

pub trait Settings: Place + Clone + PartialEq + 'static {
    /// The page's name in a link.
    const PAGE: &str;

    fn fields() -> &'static [&'static Field<Self>];

    /// The settings, and a notice for each value that could not be taken as it stands.
    fn from_link(link: &Link) -> (Self, Vec<String>) {
        let (page, path) = link.page_and_path();
        let Some(mut settings) =
            Self::at_path(path).filter(|_| page.is_empty() || page == Self::PAGE)
        else {
            let settings = Self::at_path("").unwrap_or_default();
            let notice = say!(
                settings::there_no_page_wanted,
                wanted = excerpt(&link.page),
                shown = settings.to_link().page
            );
            return (settings, vec![notice]);
        };
        let mut notices = Vec::new();
        for field in Self::fields() {
            let Some(text) = link.get(field.key) else { continue };
            if let Err(expected) = field.read(&mut settings, text) {
                notices.push(bad_value(field.key, text, &expected, &field.write(&settings)));
            }
        }
        settings.expand();
        (settings, notices)
    }

    /// Names only what differs from the defaults.
    fn to_link(&self) -> Link {
        let path = self.path();
        let defaults = Self::at_path(&path).unwrap_or_default();

        Link {
            page: format!("{}/{path}", Self::PAGE).trim_end_matches('/').into(),
            pairs: self.shortened().as_ref().unwrap_or(self).pairs_unlike(&defaults),
        }
    }

    fn pairs_unlike(&self, other: &Self) -> Vec<(String, String)> {
        self.differences(other).map(|field| (field.key.into(), field.write(self))).collect()
    }

    fn differences(&self, other: &Self) -> std::vec::IntoIter<&'static Field<Self>> {
        let differs = |field: &&Field<Self>| field.write(self) != field.write(other);
        Self::fields().iter().copied().filter(differs).collect::<Vec<_>>().into_iter()
    }
}

/// A random seed other than `old`. It has five digits at most, so that it can be read aloud.
pub fn fresh_seed(old: u64) -> u64 {
    const SEEDS: u64 = 100_000;
    let step = 1 + getrandom::u64().unwrap_or(0) % (SEEDS - 1);
    (old % SEEDS + step) % SEEDS
}

fn bad_value(key: &str, text: &str, expected: &str, used: &str) -> String {
    let used = if used.is_empty() { say!(common::none).into() } else { excerpt(used) };
    say!(settings::link_key_text_but, key, text = excerpt(text), expected, used)
}

pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// Declares a page's settings, each once: `key: Type = default, codec, label, help;`.
/// `Page::key()` then gives the setting's [`Field`]. A field after `with` is the page's [`Place`].
///
/// A page that trains gets `tuning`, which holds the catalogue's parameters. `tuned` gives its default, and the
/// key that the methods' parameters follow.
macro_rules! settings {
    ($name:ident at $page:literal $(with $place:ident: $place_type:ty = $first:expr)?
        $(, tuned($tuning:expr, after $last:literal))?;
        $($key:ident: $type:ty = $default:expr, $codec:expr $(, $label:expr, $help:expr)?;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $(pub $place: $place_type,)?
            $(pub $key: $type,)*
            $(#[doc = concat!("Its settings come after `", $last, "`.")] pub tuning: multilabel::methods::Options,)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($place: $first,)? $($key: $default,)* $(tuning: $tuning,)? }
            }
        }

        impl $name {
            $(pub const fn $key() -> &'static Field<Self> {
                const {
                    &Field::new(
                        stringify!($key),
                    (&[$([$label, $help])?] as &[_]).first().copied(),
                        || Codec::<$type>::control(&$codec),
                        |settings: &Self| $codec.write(&settings.$key),
                        |settings, text| $codec.read(text, &mut settings.$key),
                    )
                }
            })*
        }

        impl Settings for $name {
            const PAGE: &str = $page;

            fn fields() -> &'static [&'static Field<Self>] {
                static FIELDS: std::sync::LazyLock<Vec<&Field<$name>>> = std::sync::LazyLock::new(|| {
                    let fields = vec![$($name::$key(),)*];
                    $(let fields = Field::with_parameters(fields, $last, |own| &own.tuning, |own| &mut own.tuning);)?
                    fields
                });
                &FIELDS
            }
        }
    };
}
use settings;
