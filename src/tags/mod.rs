//! The labels as tags: their names and icons, and label sets in words. It knows nothing of the DOM.

mod things;

use multilabel::LabelSet;

pub use self::things::{Shape, THINGS, Thing};
use crate::format::{lower_case, upper_case};

pub const LONGEST_NAME: usize = 24;
/// A longer list ends in "and so many more".
const MOST_LISTED: usize = 5;
const BADGE_COLOURS: [u32; 6] = [0xb4530a, 0x1f62c9, 0x1c7a3e, 0x7a4bc7, 0xbd2f6d, 0x0f7482];

#[derive(Clone)]
pub enum Icon {
    Thing(&'static Thing),
    /// For a name that we cannot draw: its initial, or its number if that would be ambiguous.
    Badge {
        sign: String,
        colour: u32,
    },
}

pub struct Tag {
    pub name: String,
    pub icon: Icon,
}

/// One for every label that there can be.
pub struct Tags(Vec<Tag>);

impl PartialEq for Tags {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own.name == other.name)
    }
}

fn are_alike(a: &str, b: &str) -> bool {
    if a.is_ascii() && b.is_ascii() {
        a.eq_ignore_ascii_case(b)
    } else {
        lower_case(a) == lower_case(b)
    }
}

/// The names in a list with commas, and what had to be changed in it. An empty one keeps its default.
pub fn read_names(text: &str) -> (Vec<String>, Option<String>) {
    let (mut names, mut problem) = (Vec::<String>::new(), None);
    for given in text.split([',', '，', '、']) {
        let words: Vec<_> = given
            .split(|letter: char| letter.is_whitespace() || letter.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        let whole = words.join(" ");
        let mut name: String = whole.chars().take(LONGEST_NAME).collect();
        if name != whole {
            problem = Some(say!(common::names_up_most_characters, most = LONGEST_NAME));
        }
        if !name.is_empty() && names.iter().any(|known| are_alike(known, &name)) {
            problem = Some(say!(common::each_name_only_once, name));
            name.clear();
        }
        if names.len() < THINGS.len() {
            names.push(name);
        } else if !name.is_empty() {
            return (names, Some(say!(common::up_to_most_names, most = THINGS.len())));
        }
    }
    (names, problem)
}

/// The `KS` of `Kansas (KS)`.
fn own_sign(name: &str) -> Option<&str> {
    let (_, sign) = name.strip_suffix(')')?.rsplit_once('(')?;
    (1..=2).contains(&sign.chars().count()).then_some(sign)
}

impl Tags {
    /// From the visitor's list of names, which may be empty.
    pub fn new(list: &str) -> Self {
        let (mut names, _) = read_names(list);
        names.resize(THINGS.len(), String::new());
        let typed = names.clone();
        for label in 0..names.len() {
            // A default that the visitor has used elsewhere gives way to a spare one.
            let mut defaults = [&THINGS[label]].into_iter().chain(&THINGS).map(Thing::name);
            let is_free = |default: &&str| !names.iter().any(|name| are_alike(name, default));
            if names[label].is_empty() {
                names[label] = defaults.find(is_free).unwrap_or_default().into();
            }
        }
        let initial = |name: &str| upper_case(&name.chars().take(1).collect::<String>());
        let tag = |(label, name): (usize, String)| {
            let is_clear =
                typed.iter().filter(|other| initial(other) == initial(&name)).count() == 1;
            let icon = THINGS
                .iter()
                .find(|thing| [thing.id, thing.name()].iter().any(|own| are_alike(own, &name)))
                .map_or_else(
                    || Icon::Badge {
                        sign: match own_sign(&name) {
                            Some(sign) => sign.into(),
                            None if is_clear => initial(&name),
                            None => (label + 1).to_string(),
                        },
                        colour: BADGE_COLOURS[label % BADGE_COLOURS.len()],
                    },
                    Icon::Thing,
                );
            Tag { name, icon }
        };
        Self(names.into_iter().enumerate().map(tag).collect())
    }

    pub fn all(&self) -> &[Tag] {
        &self.0
    }

    pub fn name(&self, label: usize) -> &str {
        &self.0[label].name
    }

    /// Whether the first `count` names fit side by side in a table's cell.
    pub fn are_brief(&self, count: usize) -> bool {
        self.0[..count].iter().map(|tag| tag.name.chars().count() + 4).sum::<usize>() <= 25
    }

    pub fn list(&self, labels: impl IntoIterator<Item = usize>, between: &str) -> String {
        labels.into_iter().map(|label| self.name(label)).collect::<Vec<_>>().join(between)
    }

    /// `sun + tree`
    pub fn words(&self, set: &LabelSet) -> String {
        let listed = |count: usize| self.list(set.relevant().take(count), " + ");
        match set.size() {
            0 => say!(common::no_tags).into(),
            size if size <= MOST_LISTED => listed(size),
            size => say!(
                common::tags_count_more,
                tags = listed(MOST_LISTED - 1),
                count = size + 1 - MOST_LISTED
            ),
        }
    }

    /// `sun + tree (101)`
    pub fn phrase(&self, set: &LabelSet) -> String {
        format!("{} ({set})", self.words(set))
    }

    pub fn any_of(&self, labels: impl IntoIterator<Item = usize>) -> String {
        words::any_of(&labels.into_iter().map(|label| self.name(label)).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_has_a_name_of_its_own_whatever_is_typed() {
        for (list, first) in [
            ("", "sun,boat,tree"),
            (" red  car ,,猫，x", "red car,boat,猫"),
            ("Tree", "Tree,boat,sun"),
            ("cat,CAT,snowman", "cat,boat,snowman"),
        ] {
            let tags = Tags::new(list);
            assert_eq!(tags.list(0..3, ","), first);
            for (label, tag) in tags.all().iter().enumerate() {
                assert!(
                    !tag.name.is_empty()
                        && (0..label).all(|other| !are_alike(tags.name(other), &tag.name))
                );
            }
        }
    }

    #[test]
    fn a_list_that_had_to_be_changed_says_why() {
        let many: Vec<_> = (0..26).map(|number| number.to_string()).collect();
        for (list, cause) in [
            ("a,b,A", "“A” comes twice"),
            (&"x".repeat(25), "24 characters"),
            (&many.join(","), "25 names"),
        ] {
            assert!(read_names(list).1.unwrap().contains(cause));
        }
        assert_eq!(read_names("a,,,b,").1, None);
    }

    #[test]
    fn a_set_reads_as_its_tags() {
        let words = |set: &str| Tags::new("").words(&set.parse().unwrap());
        assert_eq!(
            ["000", "101", "1111111"].map(words),
            ["no tags", "sun + tree", "sun + boat + tree + bird + 3 more"]
        );
    }
}
