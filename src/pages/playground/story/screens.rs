//! The story's screens in order, each with its one sentence and its one control.

use multilabel::LabelSet;
use web_sys::HtmlInputElement;

use super::one_photo::{self, TAG_COUNT, usual_crowd};
use super::real_people;
use super::stage::{Context, Scene};
use super::{Choices, OnChoose, answers_plot, every_photo, machines};
use crate::browser::{find, focus, scroll_by};
use crate::pages::playground::pareto_card::stem;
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

pub static SCREENS: [Screen; 19] = [
    screen(one_photo::your_glance, |context, on_choose| {
        let given = context.choices.answer.clone().unwrap_or_else(|| LabelSet::none(TAG_COUNT));
        (rich!(story::mist_moving_across_photo), toggles(given, context, on_choose))
    }),
    screen(one_photo::their_glances, |_, on_choose| {
        (
            rich!(story::hundred_simulated_taggers_get),
            button(say!(story::ask_another_tagger), on_choose, |choices| choices.met += 31),
        )
    }),
    screen(one_photo::by_answer, |context, on_choose| {
        (
            rich!(story::sort_them_by_whole),
            segments(
                say!(story::the_crowd),
                [say!(story::mixed), say!(story::sorted)].map(Html::from),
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
            rich!(story::now_sort_same_people, votes, all),
            segments(
                say!(story::sort_by),
                [0, 1, 2].map(|label| chip(context.tags, label)),
                context.choices.tag,
                on_choose,
                |choices, picked| choices.tag = picked,
            ),
        )
    }),
    screen(one_photo::tags_wrong, |context, on_choose| {
        (rich!(story::we_only_know_what), own_answer(context, on_choose))
    }),
    screen(one_photo::answers_wrong, |context, on_choose| {
        (rich!(story::or_we_can_count), own_answer(context, on_choose))
    }),
    screen(one_photo::two_winners, |context, on_choose| {
        let names = context
            .choices
            .champions(&usual_crowd())
            .map(|answer| answer_icons(&answer, context.tags));
        (
            rich!(story::two_counts_choose_different),
            segments(
                say!(story::answer_to_try),
                names,
                context.choices.champion,
                on_choose,
                |choices, picked| choices.champion = picked,
            ),
        )
    }),
    screen(answers_plot::all_eight, |context, on_choose| {
        (rich!(story::you_could_give_eight), own_answer(context, on_choose))
    }),
    screen(answers_plot::mixed, |context, on_choose| {
        (
            rich!(story::you_can_mix_answers),
            slider(
                [
                    say!(story::mix_two_answers),
                    say!(common::best_for_tags),
                    say!(common::best_for_answers),
                ],
                [0.0, 1.0, 0.04],
                context.choices.mix,
                on_choose,
                |choices, value| choices.mix = value,
            ),
        )
    }),
    screen(one_photo::thinner_mist, |context, on_choose| {
        (
            rich!(story::even_best_answer_often),
            slider(
                [say!(story::amount_of_mist), say!(story::no_mist), say!(story::much_mist)],
                [0.0, Playground::default().noise, 0.01],
                context.choices.noise,
                on_choose,
                |choices, value| choices.noise = value,
            ),
        )
    }),
    screen(one_photo::coupled_mist, |context, on_choose| {
        (
            rich!(story::noise_coupling_sets_whether),
            slider(
                [
                    say!(story::how_the_mist_falls),
                    say!(story::one_thing_at_a_time),
                    say!(story::all_at_once),
                ],
                [-1.0, 1.0, 0.1],
                context.choices.coupling,
                on_choose,
                |choices, value| choices.coupling = value,
            ),
        )
    }),
    screen(real_people::survey, |context, on_choose| {
        let names =
            real_people::SURVEYS.map(|survey| survey.words().who(&survey.weights().total()).into());
        (
            rich!(story::real_people_can_split),
            segments(
                say!(story::who_was_asked),
                names,
                context.choices.survey,
                on_choose,
                |choices, picked| choices.survey = picked,
            ),
        )
    }),
    with_machines(machines::many_photos, |_, on_choose| {
        (rich!(story::now_each_tagger_gets), new_photos(on_choose))
    }),
    with_machines(machines::three_lines, |context, on_choose| {
        (
            rich!(story::each_thing_appears_one),
            slider(
                [
                    say!(story::how_often_things_appear),
                    say!(story::always_together),
                    say!(story::often_apart),
                ],
                [0.0, 180.0, 2.0],
                context.choices.angle,
                on_choose,
                |choices, value| choices.angle = value,
            ),
        )
    }),
    with_machines(machines::their_answers, |_, on_choose| {
        (rich!(story::each_tagger_takes_colour), new_photos(on_choose))
    }),
    screen(every_photo::all_alike, |_, on_choose| {
        (rich!(story::mist_treats_photos_alike), new_photos(on_choose))
    }),
    with_machines(machines::two_machines, |_, on_choose| {
        (rich!(story::two_methods_learn_from), new_photos(on_choose))
    }),
    with_machines(every_photo::averaged, |context, on_choose| {
        let names = Playground::default().compared().map(|method| stem(method).into());
        (
            rich!(story::on_each_photo_method),
            segments(
                say!(story::the_method),
                names,
                context.choices.method,
                on_choose,
                |choices, picked| choices.method = picked,
            ),
        )
    }),
    with_machines(machines::two_machines, |context, _| {
        (rich!(story::so_before_you_ask), ways_on(context))
    }),
];

fn button(name: &'static str, on_choose: &OnChoose, change: fn(&mut Choices)) -> Html {
    html! { <button type="button" onclick={on_choose.reform(move |_| Box::new(change))}>{ name }</button> }
}

fn new_photos(on_choose: &OnChoose) -> Html {
    button(say!(story::take_other_photos), on_choose, |choices| choices.seed += 1)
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
    html! {
        <div class="tag-toggles" role="group" aria-label={say!(story::your_tags)}>
            { for (0..TAG_COUNT).map(toggle) }
        </div>
    }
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
                <button type="button" class="primary" onclick={to_top}>{ say!(story::try_playground) }</button>
            } else {
                <a href={framing.carry(Playground::default().to_link())}>{ say!(story::try_playground) }</a>
            }
            <a href={framing.carry(Link::parse(LESSONS_PAGE))}>{ say!(story::go_lessons) }</a>
        </div>
    }
}
