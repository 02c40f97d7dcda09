//! A label set or a method has one colour everywhere, in both themes.

use std::f64::consts::{PI, TAU};

use multilabel::LabelSet;
use multilabel::decision::{Basis, NamedRule};
use multilabel::experiments::Entrant;
use multilabel::methods::Method;
use plotters::style::{Color, HSLColor, RGBColor};
use tasks::BANDS;

use crate::browser::sin_cos;
use crate::words::Showcase;

/// The style sheet's colours, for drawings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub panel: RGBColor,
    pub ink: RGBColor,
    pub muted: RGBColor,
    pub line: RGBColor,
    /// How many times their usual width lines are.
    pub weight: f64,
}

pub const fn rgb(hex: u32) -> RGBColor {
    RGBColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub fn css(RGBColor(red, green, blue): RGBColor) -> String {
    format!("rgb({red} {green} {blue})")
}

/// For `000` to `111`. They keep clear of the red and the blue of the two methods that a visitor meets first.
const EIGHT_SETS: [u32; 8] =
    [0x8a9099, 0x259a55, 0xe06fb0, 0x1fb0c0, 0xe9b308, 0x93b01c, 0xb47a45, 0x8f68d8];
const FOUR_SETS: [u32; 4] = [0x8a9099, 0xe06fb0, 0xe9b308, 0x1fb0c0];
const OTHER_BASE: RGBColor = rgb(0xd9730d);

pub const RELEVANT: RGBColor = rgb(0x0f7ac0);
pub const IRRELEVANT: RGBColor = rgb(0xe08a00);
pub const REGRET: RGBColor = rgb(0xd6336c);

/// So many cannot all be told apart, so methods are always named too.
pub fn of_method(method: Method) -> RGBColor {
    rgb(Showcase::of(method).colour)
}

/// Baselines are grey.
pub fn of_rule(rule: NamedRule) -> RGBColor {
    const RULES: [u32; 9] =
        [0xd55e00, 0xe69f00, 0xcc79a7, 0x8a5cd6, 0x0f7ac0, 0x56b4e9, 0x009e73, 0xa08a00, 0xc2185b];
    let place = NamedRule::ALL
        .iter()
        .filter(|known| known.basis != Basis::Baseline)
        .position(|known| *known == rule);
    rgb(place.map_or(EIGHT_SETS[0], |place| RULES[place % RULES.len()]))
}

/// A method on another base learner than the rest needs a colour of its own.
pub fn of_entrant(entrant: &Entrant) -> RGBColor {
    if entrant.id == entrant.method.about().id { of_method(entrant.method) } else { OTHER_BASE }
}

/// With many labels, similar sets get similar hues, and a hash of the set tells neighbours apart.
pub fn of_set(set: &LabelSet) -> RGBColor {
    let number = set.iter().fold(0_u32, |number, relevant| number << 1 | u32::from(relevant));
    let label_count = set.label_count();
    match label_count {
        ..=2 => return rgb(FOUR_SETS[number as usize]),
        3 => return rgb(EIGHT_SETS[number as usize]),
        _ => {}
    }
    let mut pull = [0.0; 2];
    for (label, relevant) in set.iter().enumerate() {
        let (sin, cos) = sin_cos(PI * (label as f64 + 0.5) / label_count as f64);
        let sign = if relevant { 1.0 } else { -1.0 };
        pull = [pull[0] + sign * sin, pull[1] + sign * cos];
    }
    let [turn, lift] = [0x9e37_79b9, 0x6a09_e667]
        .map(|odd| f64::from(number.wrapping_mul(odd) >> 24) / 255.0 - 0.5);
    let hue =
        (pull[1].atan2(pull[0]) / TAU + 0.6 + 0.6 * turn / label_count as f64).rem_euclid(1.0);
    let (red, green, blue) = HSLColor(hue, 0.66, 0.5 + 0.26 * lift).rgb();
    RGBColor(red, green, blue)
}

/// Tints a table's cell in its set's colour, the more the likelier it is.
pub fn cell_style(set: &LabelSet, probability: f64) -> String {
    format!("--set:{};--share:{:.0}%", css(of_set(set)), 10.0 + 38.0 * probability)
}

impl Theme {
    /// From the values of the style sheet's variables.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let colour = |name| u32::from_str_radix(variable(name)?.trim().strip_prefix('#')?, 16).ok();
        let [panel, ink, muted, line] = ["--panel", "--ink", "--muted", "--line"]
            .map(|name| rgb(colour(name).unwrap_or(0x80_8080)));
        Self { panel, ink, muted, line, weight: 1.0 }
    }

    /// `colour` thinned with the background.
    pub fn wash(&self, colour: RGBColor, strength: f64) -> RGBColor {
        let mix = |ground: u8, paint: u8| {
            (f64::from(ground) + (f64::from(paint) - f64::from(ground)) * strength).round() as u8
        };
        RGBColor(
            mix(self.panel.0, colour.0),
            mix(self.panel.1, colour.1),
            mix(self.panel.2, colour.2),
        )
    }

    /// `colour`, near enough to the ink to be read as text. The style sheet's `.coloured` does the same.
    pub fn lettering(&self, colour: RGBColor) -> RGBColor {
        Self { panel: self.ink, ..*self }.wash(colour, 0.68)
    }

    pub fn of_band(&self, band: u8) -> RGBColor {
        let lean = 2.0 * (f64::from(band) + 0.5) / f64::from(BANDS) - 1.0;
        self.wash(if lean > 0.0 { RELEVANT } else { IRRELEVANT }, 0.68 * lean.abs())
    }

    /// The square root lets small regrets show. `share` is of the worst regret possible.
    pub fn of_regret(&self, share: f64) -> RGBColor {
        self.wash(REGRET, 0.8 * share.sqrt())
    }
}
