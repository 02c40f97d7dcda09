//! Tags on the page: their icons, and chips with their names.

use std::rc::Rc;

use yew::prelude::*;
use yew_autoprops::autoprops;

use crate::charts::colours::{css, rgb};
use crate::tags::THINGS;
use multilabel::text::is_unspaced;

use crate::tags::{Icon, Shape, Tags, Thing};

#[hook]
pub fn use_tags() -> Rc<Tags> {
    use_context().expect("a page's shell provides the tags")
}

/// Gives the tags to all that is inside it, and defines each icon once.
#[autoprops]
#[component]
pub fn TagProvider(
    /// As in a link.
    names: &AttrValue,
    children: &Html,
) -> Html {
    let tags = use_memo(names.clone(), |names| Tags::new(names));
    html! { <ContextProvider<Rc<Tags>> context={tags}><Symbols />{ children.clone() }</ContextProvider<Rc<Tags>>> }
}

fn shape((colour, shape): &(u32, Shape)) -> Html {
    let d = match *shape {
        Shape::Outline(corners) => {
            corners.iter().fold("M".to_string(), |path, part| format!("{path} {part}"))
        }
        Shape::Oval([x, y, across, down]) => {
            format!("M{x} {y}m0 -{down}a{across} {down} 0 1 0 .01 0")
        }
    };
    html! { <path {d} fill={css(rgb(*colour))} /> }
}

#[component]
fn Symbols() -> Html {
    let tags = use_tags();
    let drawing = |icon: &Icon| match icon {
        Icon::Thing(thing) => thing.shapes.iter().map(shape).collect(),
        Icon::Badge { sign, colour } => html! {
            <>
                { shape(&(*colour, Shape::Oval([12; 4]))) }
                <text class={classes!("initial", (sign.chars().count() > 1).then_some("two"))} x="12" y="12">
                    { sign }
                </text>
            </>
        },
    };
    html! {
        <svg class="symbols" aria-hidden="true">
            for (label, tag) in tags.all().iter().enumerate() {
                <symbol id={format!("tag-{label}")} viewBox="0 0 24 24">{ drawing(&tag.icon) }</symbol>
            }
            // Thin layers make a soft edge, without the cost of a blur.
            <symbol
                id="mist"
                viewBox="-24 -18 48 36"
                fill="#f4f6f9"
                fill-opacity="0.17"
            >
                for layer in 9..25 { <ellipse rx={layer.to_string()} ry={(0.75 * f64::from(layer)).to_string()} /> }
            </symbol>
        </svg>
    }
}

/// A text in which the sun, the boat and the tree have their icons, whatever the tags of the page are called.
pub fn with_icons(text: &str) -> Html {
    let lower = text.to_ascii_lowercase();
    // Chinese has no spaces, so there a name may touch its neighbours.
    let continues = |letter: Option<char>| {
        letter.is_some_and(|letter| letter.is_alphabetic() && !is_unspaced(letter))
    };
    let is_word = |start: usize, name: &str| {
        !continues(text[..start].chars().next_back())
            && !continues(text[start + name.len()..].chars().next())
    };
    let first = |thing: &'static Thing| {
        Some((
            lower.match_indices(thing.name()).find(|&(start, name)| is_word(start, name))?.0,
            thing,
        ))
    };
    let Some((start, thing)) = THINGS[..3].iter().filter_map(first).min_by_key(|&(start, _)| start)
    else {
        return text.into();
    };
    let end = start + thing.name().len();
    html! {
        <>
            { &text[..start] }
            <span class="unbroken">
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{ for thing.shapes.iter().map(shape) }</svg>
                { &text[start..end] }
            </span>
            { with_icons(&text[end..]) }
        </>
    }
}

pub fn icon(label: usize) -> Html {
    html! { <svg class="icon" aria-hidden="true"><@{"use"} href={format!("#tag-{label}")} /></svg> }
}

pub fn chip(tags: &Tags, label: usize) -> Html {
    html! { <span class="tag">{ icon(label) }<bdi>{ tags.name(label) }</bdi></span> }
}
