//! Shares as bars, each with its name and its value.

use plotters::style::RGBColor;
use yew::prelude::*;

use crate::charts::colours;
use crate::settings::Framing;

#[derive(Default)]
pub struct Bar {
    /// What a link calls it in `mark`.
    pub id: String,
    pub name: Html,
    /// Lengths from 0 to 1, laid end to end. One without a colour is grey.
    pub parts: Vec<(f64, Option<RGBColor>)>,
    pub value: String,
    pub is_best: bool,
    /// A few words under the bar.
    pub note: Html,
}

pub fn meter(parts: &[(f64, Option<RGBColor>)]) -> Html {
    let part = |&(length, colour): &(f64, Option<RGBColor>)| {
        let colour =
            colour.map(|colour| format!("background:{}", colours::css(colour))).unwrap_or_default();
        html! { <i style={format!("flex-basis:{:.1}%;{colour}", 100.0 * length)} /> }
    };
    html! { <span class="meter">{ for parts.iter().map(part) }</span> }
}

/// The class `halved` draws a line at one half.
pub fn bar_chart(class: impl Into<Classes>, bars: Vec<Bar>, framing: &Framing) -> Html {
    let row = |Bar { id, name, parts, value, is_best, note }| {
        let length: f64 = parts.iter().map(|part| part.0).sum();
        html! {
            <div
                class={classes!("bar-row", is_best.then_some("best"))}
                data-marked={framing.marks(&id).then_some("")}
                data-bar={id}
                style={format!("--length:{length:.3}")}
            >
                <span class="name">{ name }</span>
                { meter(&parts) }
                <span class="value">
                    { value }
                    <span class="unseen">{ is_best.then_some(say!(common::the_best)) }</span>
                </span>
                <span class="note">{ note }</span>
            </div>
        }
    };
    html! { <div class={classes!("bars", class.into())} data-picture="">{ for bars.into_iter().map(row) }</div> }
}

/// The main picture of a screen. A few bars stand side by side, and more lie under each other.
pub fn large_bar_chart(class: &'static str, bars: Vec<Bar>, framing: &Framing) -> Html {
    const MOST_STANDING: usize = 5;
    let posture = if bars.len() <= MOST_STANDING { "standing" } else { "thick" };
    bar_chart(classes!(class, posture), bars, framing)
}

/// A name in the colour of what it names, dark enough to read.
pub fn coloured(colour: RGBColor, name: impl Into<Html>) -> Html {
    html! { <span class="coloured" style={format!("--colour:{}", colours::css(colour))}>{ name.into() }</span> }
}

/// What a full bar stands for.
pub fn longest(shares: impl Iterator<Item = f64>) -> f64 {
    shares.fold(f64::MIN_POSITIVE, f64::max)
}
