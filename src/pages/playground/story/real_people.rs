//! The scene in which the hundred stand for the real people of a survey.

use multilabel::LabelSet;

use super::stage::{Context, Scene, Tagger, cell, placed};
use crate::pages::crowd::{Crowd, SIZE};
use crate::pages::prelude::*;
use crate::settings::Survey;

/// The counts choose different answers in the first, and the same one in the second.
pub const SURVEYS: [Survey; 2] = [Survey("films-women"), Survey("films-men")];

/// A box for each film, filled if it was seen.
fn films(answer: &LabelSet) -> Html {
    html! {
        <span class="films" role="img" aria-label={say!(story::seen_film_by_film, answer = answer.to_string())}>
            for (number, is_seen) in (1..).zip(answer.iter()) {
                <i class={is_seen.then_some("seen")} data-number={format!("{number}")} />
            }
        </span>
    }
}

pub fn survey(Context { choices, .. }: &Context) -> Scene {
    let survey = SURVEYS[choices.survey];
    let crowd = Crowd::of_people(
        survey.weights().values().into_iter().map(|(set, count)| (set, count as usize)).collect(),
    );
    let [by_tag, commonest] = crowd.champions();
    let mut rows = vec![(Some(&commonest), say!(story::the_commonest_answer))];
    if by_tag == commonest {
        rows[0].1 = say!(story::commonest_answer_majority);
    } else {
        rows.push((Some(&by_tag), say!(story::majority_each_film)));
    }
    rows.push((None, say!(story::all_other_answers)));

    let (mut taggers, mut props, mut people_left) = (Vec::new(), Vec::new(), crowd.size());
    for (row, (answer, name)) in rows.into_iter().enumerate() {
        let (people, top) =
            (answer.map_or(people_left, |answer| crowd.count(answer)), 12.0 + 28.0 * row as f64);
        let figures = if answer.is_some() {
            (people * SIZE + crowd.size() / 2) / crowd.size()
        } else {
            SIZE - taggers.len()
        };
        people_left -= people;
        taggers.extend((0..figures).map(|number| Tagger {
            at: cell([38.0, top + 7.0], 4, 3.3, number),
            width: 3.0,
            colour: None,
            is_faded: answer.is_none(),
        }));
        props.push(placed("", [0.0, top, 100.0], rich!(story::name_people, name, people)));
        props.extend(answer.map(|answer| placed("", [0.0, top + 8.0, 36.0], films(answer))));
    }
    props.push(placed("", [0.0, 0.0, 100.0], html! { <b>{ survey.words().question() }</b> }));
    props.push(placed("hint", [0.0, 76.0, 34.0], say!(story::figure_is_one_percent)));
    props.push(placed("hint", [0.0, 98.0, 100.0], say!(settings::survey_credit)));
    Scene { taggers, props: props.into_iter().collect() }
}
