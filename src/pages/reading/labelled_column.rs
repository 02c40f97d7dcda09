//! The menus above a column of data or of true labels: what it is for, and how it is written.

use multilabel::corpus::ColumnPreview;
use multilabel::formats::{Meaning, Reading, Role, Written};

use super::text_choice::{TextChoice, Typed};
use super::{GridColumn, OnChange, change, write, written_in};
use crate::pages::prelude::*;

fn roles() -> [(Role, &'static str); 9] {
    [
        (Role::Label, say!(common::label)),
        (Role::Tags, say!(own_files::list_of_tags)),
        (Role::Number, say!(own_files::number)),
        (Role::Category, say!(own_files::category)),
        (Role::Text, say!(common::text)),
        (Role::Ignored, say!(own_files::left_out)),
        (Role::Item, say!(common::names_the_item)),
        (Role::Person, say!(own_files::person_who_answered)),
        (Role::Applies, say!(own_files::whether_the_tag_applies)),
    ]
}

fn all_gaps() -> [(&'static str, &'static str); 7] {
    [
        (",", say!(own_files::parted_by_commas)),
        (";", say!(own_files::parted_by_semicolons)),
        ("|", say!(own_files::parted_by_bars)),
        (" ", say!(own_files::parted_by_spaces)),
        ("/", say!(own_files::parted_by_slashes)),
        ("+", say!(own_files::parted_by_plus_signs)),
        ("\n", say!(own_files::parted_by_line_breaks)),
    ]
}

/// How the column is written holds for the first so many `files` of the reading.
pub fn labelled_column(
    column: &ColumnPreview,
    reading: &Reading,
    files: usize,
    on_change: &OnChange,
) -> GridColumn {
    let ColumnPreview { name, key, role, examples, notations, .. } = column;
    let (own, role) = (key.clone(), *role);
    let on_pick = change(on_change, move |reading, picked: usize| {
        // A table that has its own way to say yes has it in all its labels.
        let cells = reading.files.first().map(|handling| handling.layout.cells.values());
        let yes = cells.into_iter().flatten().find(|written| is_of_one_label(written)).cloned();
        write(reading, files, &own, yes.filter(|_| roles()[picked].0 == Role::Label));
        reading.choices.roles.insert(own.clone(), roles()[picked].0);
    });
    let own = key.clone();
    let on_choose = change(on_change, move |reading, written: Option<Written>| {
        for key in followers(reading, &own, written.as_ref()).iter().chain([&own]) {
            write(reading, files, key, written.clone());
        }
        reading.choices.roles.insert(own.clone(), role);
    });

    let is_of_tags = role == Role::Tags;
    let mut offers =
        if is_of_tags { notations_of_tags(notations) } else { notations_of_a_label(column) };
    // What the list under the grid has set needs no entry of its own.
    let chosen = written_in(reading, key).cloned();
    let chosen =
        chosen.filter(|own| offers.contains(own) || !matches!(own, Written::Spelled { .. }));
    offers.extend(chosen.clone());
    let offers: Vec<_> = offers.into_iter().map(|written| (words_for(&written), written)).collect();
    let controls = html! {
        <>
            <Picker
                name={say!(own_files::role_of_name, name)}
                options={roles().map(|(_, name)| name.into()).to_vec()}
                chosen={roles().iter().position(|(known, _)| *known == role).unwrap_or(0)}
                {on_pick}
            />
            if role.gives_labels() {
                <TextChoice<Written>
                    name={say!(own_files::how_name_is_written, name)}
                    guess={if is_of_tags { say!(own_files::written_as_guess) } else { say!(own_files::yes_or_no) }}
                    {offers}
                    {chosen}
                    typed={ways_to_type(is_of_tags)}
                    {on_choose}
                />
            }
        </>
    };
    GridColumn {
        name: name.clone(),
        cells: examples.clone(),
        is_marked: role.gives_labels(),
        controls,
    }
}

/// The other labels that take the same choice: those of which nothing is said, and those that followed the last one.
/// A pair of texts is passed on only once, so that one column can then be set the other way round.
fn followers(reading: &Reading, own: &str, written: Option<&Written>) -> Vec<String> {
    let before =
        written_in(reading, own).filter(|_| !matches!(written, Some(Written::Spelled { .. })));
    let follows =
        |key: &&String| written_in(reading, key).is_none_or(|other| Some(other) == before);
    let labels = reading.choices.roles.iter().filter(|(_, role)| **role == Role::Label);
    let labels = labels.map(|(key, _)| key).filter(|_| written.is_some_and(is_of_one_label));
    labels.filter(follows).cloned().collect()
}

fn ways_to_type(is_of_tags: bool) -> Vec<Typed<Written>> {
    let way =
        |words, value_of: fn(String) -> Option<Written>| Typed { words, value_of: value_of.into() };
    let hint = say!(own_files::type_then_enter);
    if is_of_tags {
        vec![
            way([say!(own_files::another_separator), hint], typed_separators),
            way(
                [say!(own_files::look_for_these_tags), say!(own_files::example_of_tags)],
                typed_tags,
            ),
        ]
    } else {
        vec![way([say!(own_files::from_another_number), hint], typed_least)]
    }
}

fn typed_tags(typed: String) -> Option<Written> {
    let tags = typed.split([',', '，', '、']).map(str::trim).filter(|tag| !tag.is_empty());
    let tags: Vec<String> = tags.map(Into::into).collect();
    (!tags.is_empty()).then_some(Written::Mentioned(tags))
}

/// Several are typed with spaces between them. A word parts tags only where it stands alone.
fn typed_separators(typed: String) -> Option<Written> {
    let spaced = |gap: &str| {
        if gap.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            format!(" {gap} ")
        } else {
            gap.into()
        }
    };
    let gaps: Vec<String> = typed.split_whitespace().map(spaced).collect();
    Some(match &gaps[..] {
        [word] if word.trim() == typed => Written::TagsBetween(word.clone()),
        [] | [_] => Written::TagsBetween(typed),
        _ => Written::TagsBetweenAny(gaps),
    })
}

fn typed_least(typed: String) -> Option<Written> {
    let least: f64 = typed.trim().replace(',', ".").parse().ok()?;
    least.is_finite().then_some(Written::AtLeast(least))
}

/// Those that the cells suggest come first.
fn notations_of_tags(suggested: &[Written]) -> Vec<Written> {
    let gaps = all_gaps().into_iter().map(|(gap, _)| gap).chain([""]);
    (suggested.iter().cloned())
        .chain(gaps.map(|gap| Written::TagsBetween(gap.into())))
        .chain([Written::Hashtags, Written::Letters, Written::Bitmask])
        .collect()
}

fn notations_of_a_label(ColumnPreview { examples, texts, .. }: &ColumnPreview) -> Vec<Written> {
    let filled = examples.iter().filter(|cell| !cell.is_empty());
    let numbers: Option<Vec<f64>> = filled.map(|cell| cell.parse().ok()).collect();
    let levels: &[f64] = match numbers {
        Some(numbers) if numbers.iter().all(|value| value.fract() == 0.0) => {
            &[1.0, 2.0, 3.0, 4.0, 5.0]
        }
        Some(_) => &[0.5],
        None => &[],
    };
    // Only with two texts does naming one say what the other means.
    let pairs = match &texts[..] {
        [first, second] => vec![(first, second), (second, first)],
        _ => Vec::new(),
    };
    (pairs.into_iter().filter(|(yes, _)| !yes.text.is_empty()))
        .map(|(yes, no)| Written::yes_and_no(&yes.text, &no.text))
        .chain([Written::Filled, Written::Members])
        .chain(levels.iter().copied().map(Written::AtLeast))
        .collect()
}

fn is_of_one_label(written: &Written) -> bool {
    matches!(
        written,
        Written::Spelled { .. } | Written::Filled | Written::Members | Written::AtLeast(_)
    )
}

pub(super) fn words_for(written: &Written) -> String {
    match written {
        Written::TagsBetween(gap) if gap.is_empty() => say!(own_files::one_tag_cell).into(),
        Written::TagsBetween(gap) => match all_gaps().iter().find(|(known, _)| known == gap) {
            Some((_, name)) => (*name).into(),
            None => say!(own_files::parted_by_gap, gap),
        },
        Written::TagsAt(path) => say!(own_files::under_path, path = path.join(" › ")),
        Written::TagsWhere { at, flag } => {
            say!(own_files::under_path_if_flag, path = at.join(" › "), flag)
        }
        Written::TagsBetweenAny(gaps) => {
            let gaps: Vec<&str> = gaps.iter().map(|gap| gap.trim()).collect();
            say!(own_files::parted_by_any_of, gaps = gaps.join(" "))
        }
        Written::Filled => say!(own_files::any_entry_means_yes).into(),
        Written::Hashtags => say!(own_files::words_with_hash).into(),
        Written::Mentioned(tags) => {
            say!(own_files::mentions_tags, tags = tags.join(say!(language::comma)))
        }
        Written::Members => say!(own_files::lists_who_has_it).into(),
        Written::Letters => say!(own_files::letter_each_tag).into(),
        Written::Bitmask => say!(own_files::sum_1_2_4).into(),
        Written::AtLeast(least) => say!(own_files::least_or_more_means, least),
        Written::Digits => say!(own_files::digit_each_label).into(),
        Written::Spelled { listed, .. } => {
            let yes = listed.iter().find(|(_, meaning)| **meaning == Meaning::Yes);
            say!(own_files::word_means_yes, word = yes.map_or("", |(word, _)| word))
        }
    }
}

#[test]
fn several_separators_can_be_typed_and_a_word_does_not_cut_other_words() {
    let any = Written::TagsBetweenAny([",", " and ", "&"].map(String::from).into());
    assert_eq!(typed_separators(", and &".into()), Some(any));
    for (typed, gap) in [("and", " and "), (" - ", " - "), ("::", "::"), (" ", " "), ("和", "和")]
    {
        assert_eq!(typed_separators(typed.into()), Some(Written::TagsBetween(gap.into())));
    }
}
