use multilabel::LabelSet;
use plotters::style::RGBColor;
use yew::prelude::*;
use yew_autoprops::autoprops;

use super::chip;
use super::{icon, use_tags};
use crate::charts::{colours, glyph};
use crate::tags::Tags;

/// A method's dot.
pub fn swatch(colour: RGBColor) -> Html {
    html! { <span class="swatch round" style={format!("color:{}", colours::css(colour))} /> }
}

/// More would not fit a table's cell, so the set becomes a grid.
const MOST_ICONS: usize = 8;

/// A label set in the colour that it has on the maps: its tags as plainly as there is room for, then its digits.
#[autoprops]
#[component]
pub fn SetName(
    set: &LabelSet,
    /// Keeps the names out of its text, for a cell whose text must be the digits alone.
    #[prop_or_default]
    is_bare: &bool,
) -> Html {
    let (tags, label_count) = (use_tags(), set.label_count());
    let worded = |label: Option<usize>| {
        let name = label.map_or(say!(common::no_tags), |label| tags.name(label)).to_string();
        let class = classes!("tag", label.is_none().then_some("none"));
        html! {
            <span {class}>{ label.map(icon) }if *is_bare { <bdi data-name={name} /> } else { <bdi>{ name }</bdi> }</span>
        }
    };
    let shown = match () {
        () if !tags.are_brief(label_count) => picture(set),
        () if set.size() == 0 => worded(None),
        () => set.relevant().map(Some).map(worded).collect(),
    };
    html! {
        <span class="set" title={title(&tags, set)} style={format!("--set:{}", colours::css(colours::of_set(set)))}>
            <span class="swatch" />
            <span class="tags">{ shown }</span>
            <span class="bits">{ set.to_string() }</span>
        </span>
    }
}

pub fn title(tags: &Tags, set: &LabelSet) -> String {
    if set.size() == 0 { tags.words(set) } else { tags.list(set.relevant(), " + ") }
}

/// A set without words: a place for each label, with its icon if it is relevant.
pub fn picture(set: &LabelSet) -> Html {
    if set.label_count() <= MOST_ICONS {
        let place = |(label, is_relevant)| {
            if is_relevant {
                icon(label)
            } else {
                html! { <i class="icon absent" /> }
            }
        };
        return set.iter().enumerate().map(place).collect();
    }
    let [columns, rows] = glyph::shape(set.label_count());
    let squares = |filled: bool| -> String {
        let cells = glyph::cells(set).filter(|&(_, is_filled)| is_filled == filled);
        cells.map(|([x, y], _)| format!("M{x} {y}h.85v.85h-.85z")).collect()
    };
    html! {
        <svg class="glyph" viewBox={format!("0 0 {columns} {rows}")} aria-hidden="true">
            <path d={squares(true)} />
            <path d={squares(false)} opacity="0.2" />
        </svg>
    }
}

/// An answer as a newcomer sees it: the icons of its tags, and no digits.
pub fn answer_icons(set: &LabelSet, tags: &Tags) -> Html {
    let shown = match set.size() {
        0 => say!(common::none).into(),
        _ if set.label_count() > MOST_ICONS => picture(set),
        _ => set.relevant().map(icon).collect(),
    };
    html! {
        <span
            class="tags"
            role="img"
            aria-label={title(tags, set)}
            title={title(tags, set)}
            data-set={set.to_string()}
        >
            { shown }
        </span>
    }
}

/// An answer in a sentence. A short one has its tags' names too.
pub fn answer_chips(set: &LabelSet, tags: &Tags) -> Html {
    match set.size() {
        0 => html! { <span class="tag none">{ say!(common::no_tags) }</span> },
        1..=3 => {
            html! {
                <span class="chips" data-set={set.to_string()}>
                    { for set.relevant().map(|label| chip(tags, label)) }
                </span>
            }
        }
        _ => answer_icons(set, tags),
    }
}
