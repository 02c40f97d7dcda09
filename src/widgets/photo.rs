//! A made-up photo: a shore whose light and ground follow a place in the plane, with things on it.

use yew::prelude::*;

use super::use_tags;
use crate::browser::sin_cos;
use crate::tags::{Icon, THINGS};

#[derive(PartialEq, Properties)]
pub struct PhotoProps {
    /// For each label, how clearly its thing is there, from 0 to 1.
    pub things: Vec<f64>,
    #[prop_or_default]
    pub place: [f64; 2],
    /// For those who cannot see it. Without one it is an ornament.
    #[prop_or_default]
    pub description: Option<AttrValue>,
}

#[component]
pub fn Photo(PhotoProps { things, place: [x1, x2], description }: &PhotoProps) -> Html {
    let tags = use_tags();
    let is_misty = things.iter().any(|&clarity| 0.0 < clarity && clarity < 1.0);
    let thing = |(label, &clarity): (usize, &f64)| {
        let tag = &tags.all()[label];
        let ([x, y, size], is_sign) = match tag.icon {
            Icon::Thing(thing) => (thing.place.map(f64::from), false),
            Icon::Badge { .. } => (THINGS[label].place.map(f64::from), true),
        };
        // Each thing drifts and nears in its own way, so that no two places give the same photo.
        let (drift, nearness) = sin_cos(2.4 * x1 + 1.3 * x2 + 2.0 * label as f64);
        let side = if is_sign { size.min(26.0) } else { size } * (0.92 + 0.1 * nearness);
        let x = x + 0.15 * size * drift;
        let number = |value: f64| format!("{value:.1}");
        html! {
            <g opacity={format!("{:.2}", clarity * clarity)}>
                <@{"use"}
                    href={format!("#tag-{label}")}
                    x={number(x - side / 2.0)}
                    y={number(y - side / 2.0)}
                    width={number(side)}
                    height={number(side)}
                />
                if is_sign && things.len() <= 4 {
                    <text x={number(x)} y={number(y + side / 2.0 + 7.0)}>{ tag.name.chars().take(12).collect::<String>() }</text>
                }
            </g>
        }
    };
    let band = |d: String, [hue, saturation, light]: [f64; 3]| {
        let (saturation, light) =
            if is_misty { (0.3 * saturation, 60.0 + 0.33 * light) } else { (saturation, light) };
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
            { band("M0 0H160V110H0z".into(), [225.0 - 35.0 * x2, 60.0 + 25.0 * x2, 88.0]) }
            { band("M0 57H160V110H0z".into(), [200.0 - 12.0 * x2, 55.0, 70.0]) }
            { band(format!("M0 {:.0}Q70 {:.0} 160 {:.0}V110H0z", 76.0 + 3.0 * x1, 84.0 + 5.0 * x2, 70.0 - 4.0 * x1), [70.0 + 30.0 * x1, 48.0, 76.0]) }
            { for things.iter().enumerate().filter(|&(_, &clarity)| clarity > 0.0).map(thing) }
        </svg>
    }
}
