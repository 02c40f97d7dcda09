//! The labels of real data, as chips.

use multilabel::LabelSet;

use crate::pages::prelude::*;

pub fn words(names: &[String], set: &LabelSet) -> String {
    let listed: Vec<&str> = set.relevant().map(|label| &*names[label]).collect();
    if listed.is_empty() {
        say!(text::no_intent).into()
    } else {
        listed.join(say!(language::comma))
    }
}

/// The spaces keep the names apart in the text too.
pub fn row(chips: impl Iterator<Item = Html>) -> Html {
    let mut chips: Vec<Html> = chips.map(|chip| html! { <>{ chip }{ " " }</> }).collect();
    if chips.is_empty() {
        chips.push(html! { <><span class="tag none">{ say!(text::no_intent) }</span>{ " " }</> });
    }
    html! { <span class="intents">{ for chips }</span> }
}

pub fn plain(names: &[String], set: &LabelSet) -> Html {
    row(set.relevant().map(|label| html! { <span class="tag"><bdi>{ &names[label] }</bdi></span> }))
}

pub fn cell(names: &[String], set: &LabelSet) -> Cell {
    Cell::text(words(names, set)).shown_as(plain(names, set))
}

/// A label that is predicted, true or both. `note` follows its name.
pub fn judged(name: &str, [is_predicted, is_true]: [bool; 2], note: Html) -> Html {
    let (class, sign, meaning) = match (is_predicted, is_true) {
        (true, true) => ("tag", "", ""),
        (true, false) => ("tag added", "✗", say!(text::wrongly)),
        _ => ("tag missed", "", say!(text::misses)),
    };
    html! {
        <span {class}>
            <span aria-hidden="true">{ sign }</span>
            <span class="unseen">{ (!meaning.is_empty()).then(|| and_space(meaning)) }</span>
            <bdi>{ name }</bdi>
            { note }
        </span>
    }
}

/// A prediction with its mistakes: the intents that it adds, and those that it misses.
pub fn marked(names: &[String], set: &LabelSet, truth: &LabelSet) -> Html {
    let chip = |label: usize| {
        judged(&names[label], [set, truth].map(|set| set.contains(label)), Html::default())
    };
    row(set.relevant().chain(truth.relevant().filter(|&label| !set.contains(label))).map(chip))
}
