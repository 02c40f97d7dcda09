//! The story's screens in order, each with its one sentence and its one control.

use multilabel::LabelSet;
use web_sys::HtmlInputElement;

use super::one_photo::{self, TAG_COUNT, usual_crowd};
use super::real_people;
use super::stage::{Context, Scene};
use super::{Choices, OnChoose, answers_plot, machines};
use crate::browser::{find, focus, scroll_by};
use crate::pages::prelude::*;
use crate::settings::{LESSONS_PAGE, Link, Playground};

pub struct Screen {
    pub scene: fn(&Context) -> Scene,
    /// The sentence, and the control.
    pub caption: Caption,
    pub needs_machines: bool,
}

type Caption = fn(&Context, &OnChoose) -> (Html, Html);

const fn screen(scene: fn(&Context) -> Scene, caption: Caption) -> Screen {
    Screen { scene, caption, needs_machines: false }
}

const fn with_machines(scene: fn(&Context) -> Scene, caption: Caption) -> Screen {
    Screen { scene, caption, needs_machines: true }
}

pub static SCREENS: [Screen; 17] = [
    screen(one_photo::your_glance, |context, on_choose| {
        let given = context.choices.answer.clone().unwrap_or_else(|| LabelSet::none(TAG_COUNT));
        (
            sentence("Mist is moving across this photo: *which things can you see?*"),
            toggles(given, context, on_choose),
        )
    }),
    screen(one_photo::their_glances, |_, on_choose| {
        (
            sentence(
                "A hundred simulated taggers get one quick look each, and *the mist hides different things from them.*",
            ),
            button("Ask another tagger", on_choose, |choices| choices.met += 31),
        )
    }),
    screen(one_photo::by_answer, |context, on_choose| {
        (
            sentence(
                "Sort them *by whole answer:* this mist hides one thing at a time, so most of them miss exactly one tag.",
            ),
            segments(
                "The crowd",
                ["Mixed", "Sorted"].map(Html::from),
                usize::from(context.choices.is_sorted),
                on_choose,
                |choices, picked| choices.is_sorted = picked == 1,
            ),
        )
    }),
    screen(one_photo::by_tag, |context, on_choose| {
        let crowd = usual_crowd();
        let (votes, all) = (crowd.votes(0), crowd.count(&crowd.champions()[0]));
        (
            sentence(&format!(
                "Now sort the same people *tag by tag:* each tag gets {votes} votes, although only {all} people gave all three."
            )),
            segments(
                "Sort by",
                [0, 1, 2].map(|label| chip(context.tags, label)),
                context.choices.tag,
                on_choose,
                |choices, picked| choices.tag = picked,
            ),
        )
    }),
    screen(one_photo::tags_wrong, |context, on_choose| {
        (
            sentence(
                "We only know what taggers say, so we score your answer against theirs: we can *count each tag* on which you differ.",
            ),
            own_answer(context, on_choose),
        )
    }),
    screen(one_photo::answers_wrong, |context, on_choose| {
        (
            sentence(
                "Or we can *count whole answers,* so that yours is wrong unless every tag in it matches.",
            ),
            own_answer(context, on_choose),
        )
    }),
    screen(one_photo::two_winners, |context, on_choose| {
        let names = context
            .choices
            .champions(&usual_crowd())
            .map(|answer| answer_icons(&answer, context.tags));
        (
            sentence(
                "*The two counts choose different answers,* because giving all three tags is close to everyone but exactly right for few.",
            ),
            segments(
                "Answer to try",
                names,
                context.choices.champion,
                on_choose,
                |choices, picked| choices.champion = picked,
            ),
        )
    }),
    screen(answers_plot::all_eight, |context, on_choose| {
        (
            sentence(
                "You could give eight different answers, and *no answer is best on both counts.*",
            ),
            own_answer(context, on_choose),
        )
    }),
    screen(answers_plot::mixed, |context, on_choose| {
        (
            sentence(
                "You can mix answers, but a mix only averages their scores, so *no method can ever reach the grey.*",
            ),
            slider(
                ["Mix of the two answers", "best for tags", "best for answers"],
                [0.0, 1.0, 0.04],
                context.choices.mix,
                on_choose,
                |choices, value| choices.mix = value,
            ),
        )
    }),
    screen(one_photo::thinner_mist, |context, on_choose| {
        (
            sentence(
                "*Even the best answer is often wrong,* because one answer cannot match taggers who disagree with each other.",
            ),
            slider(
                ["Amount of mist", "no mist", "much mist"],
                [0.0, Playground::default().noise, 0.01],
                context.choices.noise,
                on_choose,
                |choices, value| choices.noise = value,
            ),
        )
    }),
    screen(one_photo::coupled_mist, |context, on_choose| {
        (
            sentence(
                "The *noise coupling* sets whether mistakes come one at a time, as before, or all at once, which makes both counts choose the same answer.",
            ),
            slider(
                ["How the mist falls", "−1: one thing at a time", "1: all at once"],
                [-1.0, 1.0, 0.1],
                context.choices.coupling,
                on_choose,
                |choices, value| choices.coupling = value,
            ),
        )
    }),
    screen(real_people::survey, |context, on_choose| {
        let names = real_people::SURVEYS
            .map(|survey| format!("{} {}", survey.weights().total(), survey.words().who).into());
        (
            sentence(
                "*Real people can split like this too,* although in many groups both counts choose the same answer.",
            ),
            segments(
                "Who was asked",
                names,
                context.choices.survey,
                on_choose,
                |choices, picked| choices.survey = picked,
            ),
        )
    }),
    with_machines(machines::many_photos, |_, on_choose| {
        (
            sentence(
                "Now each tagger gets a different photo, and *similar photos lie close together* on a map.",
            ),
            new_photos(on_choose),
        )
    }),
    with_machines(machines::three_lines, |context, on_choose| {
        (
            sentence(
                "Each thing appears on one side of its line, and the *rotation angle* turns the lines apart, so that the things share fewer photos.",
            ),
            slider(
                ["How often things appear together", "always together", "often apart"],
                [0.0, 180.0, 2.0],
                context.choices.angle,
                on_choose,
                |choices, value| choices.angle = value,
            ),
        )
    }),
    with_machines(machines::their_answers, |_, on_choose| {
        (
            sentence(
                "Each tagger takes the colour of their answer, and *most are one tag off,* since in mist people miss things and imagine others.",
            ),
            new_photos(on_choose),
        )
    }),
    with_machines(machines::two_machines, |_, on_choose| {
        (
            sentence(
                "Two methods learn from such photos, one by whole answer and one tag by tag, so *each aims at its own count.*",
            ),
            new_photos(on_choose),
        )
    }),
    with_machines(machines::two_machines, |context, _| {
        (
            sentence(
                "So before you ask which method is best, *decide how you will count its mistakes.*",
            ),
            ways_on(context),
        )
    }),
];

/// What is between two stars stands out.
fn sentence(text: &str) -> Html {
    text.split('*')
        .enumerate()
        .map(|(index, part)| {
            if index % 2 == 1 {
                html! { <b>{ part }</b> }
            } else {
                part.into()
            }
        })
        .collect()
}

fn button(name: &'static str, on_choose: &OnChoose, change: fn(&mut Choices)) -> Html {
    html! { <button type="button" onclick={on_choose.reform(move |_| Box::new(change))}>{ name }</button> }
}

fn new_photos(on_choose: &OnChoose) -> Html {
    button("Take other photos", on_choose, |choices| choices.seed += 1)
}

fn own_answer(context: &Context, on_choose: &OnChoose) -> Html {
    toggles(context.choices.own_answer(), context, on_choose)
}

fn toggles(given: LabelSet, context: &Context, on_choose: &OnChoose) -> Html {
    let toggle = |label: usize| {
        let toggled =
            LabelSet::from_fn(TAG_COUNT, |other| given.contains(other) != (other == label));
        let onclick = on_choose.reform(move |_| {
            let answer = toggled.clone();
            Box::new(move |choices| choices.answer = Some(answer))
        });
        html! {
            <button type="button" aria-pressed={given.contains(label).to_string()} {onclick}>
                { chip(context.tags, label) }
            </button>
        }
    };
    html! { <div class="tag-toggles" role="group" aria-label="Your tags">{ for (0..TAG_COUNT).map(toggle) }</div> }
}

fn segments<const N: usize>(
    name: &'static str,
    options: [Html; N],
    chosen: usize,
    on_choose: &OnChoose,
    pick: fn(&mut Choices, usize),
) -> Html {
    let option = |(index, shown): (usize, Html)| {
        let onclick = on_choose.reform(move |_| Box::new(move |choices| pick(choices, index)));
        html! { <button type="button" aria-pressed={(index == chosen).to_string()} {onclick}>{ shown }</button> }
    };
    html! {
        <div class="segments" role="group" aria-label={name}>{ for options.into_iter().enumerate().map(option) }</div>
    }
}

/// The words are its name and its two ends. The numbers are its least value, its greatest, and its step.
fn slider(
    [name, low, high]: [&'static str; 3],
    numbers: [f64; 3],
    value: f64,
    on_choose: &OnChoose,
    set: fn(&mut Choices, f64),
) -> Html {
    let [min, max, step] = numbers.map(|number| number.to_string());
    let oninput = on_choose.reform(move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Box::new(move |choices| set(choices, value))
    });
    html! {
        <div class="story-slider">
            <input type="range" aria-label={name} {min} {max} {step} value={value.to_string()} {oninput} />
            <div class="marks" aria-hidden="true"><span>{ low }</span><span>{ high }</span></div>
        </div>
    }
}

fn ways_on(Context { framing, .. }: &Context) -> Html {
    let to_top = |_| {
        find("body").inspect(|page| scroll_by(page.get_bounding_client_rect().top()));
        focus("#setting-coupling");
    };
    html! {
        <div class="tools">
            if framing.shows("maps") {
                <button type="button" class="primary" onclick={to_top}>{ "Try it in the playground" }</button>
            } else {
                <a href={framing.carry(Playground::default().to_link())}>{ "Try it in the playground" }</a>
            }
            <a href={framing.carry(Link::parse(LESSONS_PAGE))}>{ "Go on to the lessons" }</a>
        </div>
    }
}
