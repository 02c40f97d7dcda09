//! Real people in place of the simulated taggers: what they were asked, a picture of that, and how sure their answers make us.

use crate::pages::prelude::*;
use crate::settings::{Losses, Survey};

/// A survey, or the question of a class.
pub struct Asked {
    pub question: String,
    /// Such as "549 women".
    pub who: String,
    survey: Option<Survey>,
}

impl Asked {
    pub fn of(settings: &Losses) -> Option<Self> {
        let count: usize = settings.people()?.iter().map(|(_, count)| count).sum();
        let survey = settings.shown_survey().filter(|_| settings.question.is_empty());
        let count = grouped(count as u64);
        Some(Self {
            question: survey.map_or(&*settings.question, |survey| survey.words().question()).into(),
            who: survey.map_or_else(
                || say!(losses::count_people, count),
                |survey| survey.words().who(&count),
            ),
            survey,
        })
    }

    /// Each choice with its badge. A class's question has none.
    pub fn picture(&self) -> Html {
        let drawing = match self.survey.map(|survey| survey.0) {
            None => return nothing(),
            Some("midwest") => states(),
            Some("pies") => pies(),
            Some(_) => films(),
        };
        html! { <svg class="photo" viewBox="0 0 160 110" aria-hidden="true">{ drawing }</svg> }
    }

    pub fn credit(&self) -> Html {
        html! { if self.survey.is_some() { <p class="hint credit">{ say!(settings::survey_credit) }</p> } }
    }
}

fn shape(d: String, fill: &'static str) -> Html {
    html! { <path {d} {fill} /> }
}

fn block([x, y, width, height]: [i32; 4], fill: &'static str) -> Html {
    shape(format!("M{x} {y}h{width}v{height}H{x}z"), fill)
}

fn badge(label: usize, [x, y]: [i32; 2]) -> Html {
    let [x, y] = [x, y].map(|centre| (centre - 12).to_string());
    html! { <@{"use"} href={format!("#tag-{label}")} {x} {y} width="24" height="24" /> }
}

/// Two strips of film, with three frames each.
fn films() -> Html {
    html! {
        for (strip, top) in [2, 57].into_iter().enumerate() {
            { block([0, top, 160, 51], "#2a3145") }
            for hole in 0..26 { { block([5 + 12 * (hole / 2), top + 3 + 41 * (hole % 2), 6, 4], "#f1f3f7") } }
            for (frame, left) in [5, 57, 109].into_iter().enumerate() {
                { block([left, top + 10, 46, 31], "#dfe8fb") }
                { badge(3 * strip + frame, [left + 23, top + 25]) }
            }
        }
    }
}

/// A tile for each state, about where it lies. Those without a badge are not among the eight.
fn states() -> Html {
    const ASKED: [[i32; 2]; 8] = [[0, 2], [3, 0], [1, 0], [1, 2], [0, 1], [4, 1], [0, 0], [2, 0]];
    let tile =
        |[across, down]: [i32; 2], fill| block([1 + 32 * across, 8 + 32 * down, 30, 30], fill);
    html! {
        <>
            { block([0, 0, 160, 110], "#d6e9f8") }
            { for [[1, 1], [2, 1], [3, 1], [2, 2], [3, 2], [4, 2]].map(|place| tile(place, "#e9e4d4")) }
            for (label, place @ [across, down]) in ASKED.into_iter().enumerate() {
                { tile(place, "#cfe3b4") }
                { badge(label, [16 + 32 * across, 23 + 32 * down]) }
            }
        </>
    }
}

/// Five pies on a table.
fn pies() -> Html {
    let disk = |[x, y]: [i32; 2], radius: i32, fill| {
        shape(format!("M{x} {}a{radius} {radius} 0 1 0 .01 0", y - radius), fill)
    };
    let fillings = [
        ([30, 30], "#ee9a3a"),
        ([80, 30], "#efd98a"),
        ([130, 30], "#9a6434"),
        ([55, 79], "#d9763c"),
        ([105, 79], "#5b3a29"),
    ];
    html! {
        <>
            { block([0, 0, 160, 110], "#f3e7d3") }
            for (label, (centre, filling)) in fillings.into_iter().enumerate() {
                { disk(centre, 24, "#d8ae6e") }
                { disk(centre, 20, filling) }
                { badge(label, centre) }
            }
        </>
    }
}

/// `chance` is that of the two counts picking different answers, were as many people asked again.
pub fn sureness(chance: f64) -> String {
    say!(losses::with_another_group_size, times = (100.0 * chance).round() as u32)
}
