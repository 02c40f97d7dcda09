//! The stage of the story. It is 100 units wide and 110 high.

use plotters::style::RGBColor;

use super::Choices;
use super::machines::Machines;
use crate::pages::frame::Frame;
use crate::pages::prelude::*;
use crate::settings::Framing;

/// A figure's height, as a multiple of its width.
pub const TALL: f64 = 14.0 / 11.0;

/// What a scene or a caption is made from.
pub struct Context<'a> {
    pub choices: &'a Choices,
    pub tags: &'a Rc<Tags>,
    pub framing: &'a Framing,
    pub machines: &'a Frame<Machines>,
}

#[derive(Clone, Copy)]
pub struct Tagger {
    /// The figure's upper left corner.
    pub at: [f64; 2],
    pub width: f64,
    /// That of their answer, once they have given one.
    pub colour: Option<RGBColor>,
    pub is_faded: bool,
}

pub struct Scene {
    /// Always the same hundred, in the same order.
    pub taggers: Vec<Tagger>,
    /// All else, under them.
    pub props: Html,
}

/// The corner of the cell with this number, in a block that is filled column by column.
pub fn cell([left, top]: [f64; 2], lines: usize, pitch: f64, number: usize) -> [f64; 2] {
    [left + pitch * (number / lines) as f64, top + pitch * TALL * (number % lines) as f64]
}

/// `content` in a box of this left, top and width.
pub fn placed(class: &'static str, [left, top, width]: [f64; 3], content: impl Into<Html>) -> Html {
    html! {
        <div
            class={classes!("placed", class)}
            style={format!("left:{left:.1}cqw;top:{top:.1}cqw;width:{width:.1}cqw")}
        >
            { content.into() }
        </div>
    }
}

pub fn path(class: &'static str, points: impl IntoIterator<Item = [f64; 2]>) -> Html {
    html! {
        <path {class} d={points.into_iter().fold("M".to_string(), |path, [x, y]| format!("{path}{x:.1} {y:.1} "))} />
    }
}

impl Scene {
    /// The props of another `screen` fade in, while the taggers walk to their new places.
    pub fn view(self, screen: usize) -> Html {
        let figure =
            |(number, Tagger { at: [left, top], width, colour, is_faded }): (usize, Tagger)| {
                let colour = colour
                    .map(|colour| format!("--set:{}", colours::css(colour)))
                    .unwrap_or_default();
                // The style sheet draws a figure four units wide.
                let style = format!(
                    "translate:{left:.1}cqw {top:.1}cqw;scale:{:.2};transition-delay:{}ms;{colour}",
                    width / 4.0,
                    3 * number
                );
                html! { <i class={classes!("person", is_faded.then_some("faded"))} {style} /> }
            };
        html! {
            <div class="scene" data-picture="">
                <div key={screen} class="props">{ self.props }</div>
                <div key="taggers">{ for self.taggers.into_iter().enumerate().map(figure) }</div>
            </div>
        }
    }
}
