//! One student's exercise.

use exercises::{Kind, how_to_answer};
use web_sys::HtmlInputElement;

use super::Assignment;
use super::attempt::{Answer, Attempt, key_of};
use super::question::question;
use super::sheet::givens;
use crate::pages::prelude::*;
use crate::settings::{LESSONS_PAGE, Link, go_to, use_address};

#[autoprops]
#[component]
pub fn Solving(kind: &&'static Kind, assignment: &Assignment) -> Html {
    let Assignment { student, kinds } = assignment;
    let (address, rerender, name) = (use_address(), use_force_update(), use_value(student.clone()));
    let (exercise, key) = (kind.exercise(student), key_of(kind, student));
    let (name_field, own_kind, count) = (name.clone(), *kind, exercise.parts.len());
    let attempt = Attempt::load(&key, count);
    let is_begun = |attempt: &Attempt| attempt.answers.iter().any(|answer| !answer.text.is_empty());
    let has_left_answers =
        !is_begun(&attempt) && is_begun(&Attempt::load(&key_of(kind, ""), count));
    let change = Callback::from(move |change: Box<dyn FnOnce(&mut Attempt)>| {
        // A name that was just typed may not be in the address yet.
        let whose = key_of(
            own_kind,
            &name_field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default(),
        );
        let mut attempt = Attempt::load(&whose, count);
        change(&mut attempt);
        attempt.save(&whose);
        rerender.force_update();
    });
    let check = change.reform(|event: SubmitEvent| {
        event.prevent_default();
        Box::new(|attempt| {
            attempt.was_checked = true;
            attempt.answers.iter_mut().for_each(|answer| answer.is_checked = true);
        })
    });
    let part = |(number, part): (usize, _)| {
        let on_answer = change.reform(move |text| {
            Box::new(move |attempt| attempt.answers[number] = Answer { text, is_checked: false })
        });
        question(number, part, &attempt.answers[number], on_answer)
    };
    let (link, framing, slug) =
        (|link| address.framing.carry(link), address.framing.clone(), kind.slug);
    let named = assignment.clone();
    let rename = move |event: Event| {
        let student = event.target_unchecked_into::<HtmlInputElement>().value();
        go_to(&framing.carry(named.for_student(student.trim()).link(slug)))
    };
    let place = kinds.iter().position(|known| known == kind);
    html! {
        // Whoever gets the link must not start with this student's numbers.
        <main
            class="reading"
            aria-busy="false"
            data-shared-link={assignment.for_student("").link(kind.slug).to_string()}
        >
            <p class="hint on-screen">
                <a href={link(assignment.link(""))}>
                    { place.map_or(say!(common::exercises).into(), |place| say!(exercises::exercise_number_of_all, number = place + 1, all = kinds.len())) }
                </a>
                { " · " }
                <a href={link(Link::parse(&format!("{LESSONS_PAGE}/{}", kind.lesson)))}>
                    { say!(exercises::its_lesson) }
                </a>
            </p>
            <h2>{ kind.title.text() }</h2>
            <label class="student">
                <b>{ say!(exercises::your_name) }</b>
                <input ref={name} type="text" class="text" dir="auto" autocomplete="off" onchange={rename} />
                <span class="hint on-screen">{ say!(exercises::decides_your_numbers_spell) }</span>
            </label>
            if has_left_answers {
                <p class="banner on-screen" role="status">{ say!(exercises::your_name_given_you) }</p>
            }
            <form
                key={kind.slug}
                class="card exercise"
                onsubmit={check}
            >
                { givens(&exercise) }
                <ol type="a">{ for exercise.parts.iter().enumerate().map(part) }</ol>
                <p class="hint">{ how_to_answer(exercise.parts.iter()) }</p>
                <div class="card-head on-screen">
                    <button type="submit" class="primary">{ say!(exercises::check) }</button>
                    if attempt.was_checked {
                        <button
                            type="button"
                            aria-expanded={attempt.shows_solution.to_string()}
                            onclick={change.reform(|_| Box::new(|attempt| attempt.shows_solution ^= true))}
                        >
                            { say!(exercises::worked_solution) }
                        </button>
                    }
                    <span
                        class="spacer"
                    />
                    if let Some(next) = kinds.get(place.map_or(0, |place| place + 1)) {
                        <a href={link(assignment.link(next.slug))}>{ say!(exercises::next_exercise) }</a>
                    }
                </div>
                if attempt.shows_solution {
                    <section class="solution" aria-label={say!(exercises::worked_solution)}>
                        for sentence in &exercise.working { <p>{ with_icons(sentence) }</p> }
                        <p class="on-screen"><a href={link(Link::parse(&exercise.tool.0))}>{ exercise.tool.1 }</a></p>
                    </section>
                }
            </form>
        </main>
    }
}
