//! A made-up photo: a shore whose light and ground follow a place in the plane, with things on it.

use multilabel::LabelSet;
use yew::prelude::*;

use super::use_tags;
use crate::browser::sin_cos;
use crate::tags::{Icon, THINGS};

#[derive(PartialEq, Properties)]
pub struct Photo {
    /// For each label, how clearly its thing is there, from 0 to 1.
    pub things: Vec<f64>,
    /// For each label, how thick the mist is where its thing would be, from 0 to 1.
    pub mist: Vec<f64>,
    pub place: [f64; 2],
    /// For those who cannot see it. Without one it is an ornament.
    pub description: Option<AttrValue>,
}

#[component]
fn Drawn(Photo { things, mist, place: [x1, x2], description }: &Photo) -> Html {
    let tags = use_tags();
    let symbol = |name: String, label: usize, scale: f64, opacity: f64| {
        let ([x, y, size], is_sign) = match tags.all()[label].icon {
            Icon::Thing(thing) => (thing.place.map(f64::from), false),
            Icon::Badge { .. } => (THINGS[label].place.map(f64::from), true),
        };
        // Each thing drifts and nears in its own way, so that no two places give the same photo.
        let (drift, nearness) = sin_cos(2.4 * x1 + 1.3 * x2 + 2.0 * label as f64);
        let side = scale * if is_sign { size.min(30.0) } else { size } * (0.92 + 0.1 * nearness);
        let [x, y, side] = [x + 0.15 * size * drift - side / 2.0, y - side / 2.0, side]
            .map(|value| format!("{value:.1}"));
        html! {
            <@{"use"} href={name} {x} {y} width={side.clone()} height={side} style={format!("opacity:{opacity:.2}")} />
        }
    };
    let band = |d: String, [hue, saturation, light]: [f64; 3]| {
        html! { <path {d} fill={format!("hsl({hue:.0} {saturation:.0}% {light:.0}%)")} /> }
    };
    html! {
        <svg
            class="photo"
            viewBox="0 0 160 110"
            role="img"
            aria-label={description.clone()}
            aria-hidden={description.is_none().then_some("true")}
        >
            { band("M0 0H160V110H0z".into(), [218.0 - 25.0 * x2, 55.0 + 20.0 * x2, 84.0]) }
            { band("M0 57H160V110H0z".into(), [200.0 - 12.0 * x2, 50.0, 66.0]) }
            { band(format!("M0 {:.0}Q70 {:.0} 160 {:.0}V110H0z", 76.0 + 3.0 * x1, 84.0 + 5.0 * x2, 70.0 - 4.0 * x1), [80.0 + 25.0 * x1, 42.0, 72.0]) }
            for (label, &clarity) in things.iter().enumerate() {
                { symbol(format!("#tag-{label}"), label, 1.0, clarity) }
            }
            for (label, &thickness) in mist.iter().enumerate() {
                { symbol("#mist".into(), label, 2.1, thickness) }
            }
        </svg>
    }
}

impl Photo {
    /// What someone sees of a photo that holds everything, if mist hides all that their answer lacks.
    pub fn glance(answer: &LabelSet) -> Self {
        Self {
            things: answer.iter().map(|is_seen| if is_seen { 1.0 } else { 0.3 }).collect(),
            mist: answer.iter().map(|is_seen| f64::from(!is_seen)).collect(),
            place: [0.0; 2],
            description: None,
        }
    }

    /// A photo in thick mist, where each thing is as faint as it is seldom seen.
    pub fn misty(shares_seen: &[f64]) -> Self {
        Self {
            things: shares_seen.iter().map(|share| share.sqrt()).collect(),
            mist: shares_seen.iter().map(|share| (1.3 * (1.0 - share)).min(0.85)).collect(),
            place: [0.0; 2],
            description: Some(say!(common::misty_photo_fewer_taggers).into()),
        }
    }

    /// A photo that plainly shows these things.
    pub fn clear(shown: &LabelSet, place: [f64; 2]) -> Self {
        Self {
            things: shown.iter().map(f64::from).collect(),
            mist: Vec::new(),
            place,
            description: None,
        }
    }

    pub fn view(self) -> Html {
        html! { <Drawn ..self /> }
    }
}
