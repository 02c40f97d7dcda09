//! An exercise's givens, and a student's sheet for paper.

use exercises::{Class, Exercise, Kind, how_to_answer};

use crate::pages::prelude::*;

pub fn givens(Exercise { story, table, .. }: &Exercise) -> Html {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| {
            html! { <@{if index == 0 || column == 0 { "th" } else { "td" }}>{ with_icons(text) }</@> }
        };
        html! { <tr>{ for cells.iter().enumerate().map(cell) }</tr> }
    };
    let is_of_words = table
        .iter()
        .skip(1)
        .flat_map(|cells| cells.last())
        .any(|text| text.contains(char::is_alphabetic));
    html! {
        <div class={classes!("givens", is_of_words.then_some("of-words"))}>
            <p>{ with_icons(story) }</p>
            if !table.is_empty() {
                <table aria-label={say!(exercises::the_given_numbers)}>{ for table.iter().enumerate().map(row) }</table>
            }
        </div>
    }
}

/// `online` is the address at which the student can check the answers, unless the class has a secret word.
pub fn sheet(class: &Class, name: &str, kinds: &[&Kind], online: &str) -> Html {
    let exercises: Vec<Exercise> =
        kinds.iter().map(|kind| kind.exercise(&class.student(name))).collect();
    let task = |(number, (kind, exercise)): (usize, (&&Kind, &Exercise))| {
        html! {
            <section class="exercise">
                <h3>{ format!("{number}. {}", kind.title.text()) }<bdi class="hint">{ name }</bdi></h3>
                { givens(exercise) }
                <ol type="a">
                    for part in &exercise.parts {
                        <li><p class="to-fill"><span>{ with_icons(&part.question) }</span></p></li>
                    }
                </ol>
            </section>
        }
    };
    html! {
        <article class="sheet">
            <h2><bdi>{ name }</bdi></h2>
            <p class="hint">{ how_to_answer(exercises.iter().flat_map(|exercise| &exercise.parts)) }</p>
            if !class.is_secret() { <p class="hint">{ say!(exercises::check_your_answers_open, online) }</p> }
            { for (1..).zip(kinds.iter().zip(&exercises)).map(task) }
        </article>
    }
}
