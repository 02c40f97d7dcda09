//! A question for the room, whose answers are tallied by hand or read from a form's export.

use multilabel::LabelSet;
use web_sys::{File, HtmlInputElement};

use super::{OnEdit, form_export};
use crate::loading::{Absent, use_part};
use crate::pages::prelude::*;
use crate::settings::{Framing, Losses, Weights};
use crate::tags::{LONGEST_NAME, read_names};

/// People draw the line in different places on these, and those who accept one choice tend to accept another.
fn suggested() -> [(&'static str, &'static str); 3] {
    [
        (say!(losses::which_these_sandwiches), say!(losses::hot_dog_taco_burger)),
        (say!(losses::which_these_sports), say!(losses::chess_darts_video_games)),
        (say!(losses::which_these_vegetables), say!(losses::tomato_potato_corn)),
    ]
}

/// More choices have too many whole answers for a show of hands.
const MOST_TALLIED: usize = 4;

pub fn ask(settings: &mut Losses, question: &str, names: &str) {
    let count = read_names(names).0.iter().filter(|name| !name.is_empty()).count();
    (settings.question, settings.names) =
        (question.chars().take(Losses::LONGEST_QUESTION).collect(), names.into());
    settings.show_class(&[], count.clamp(*Weights::LABELS.start(), *Weights::LABELS.end()));
}

/// A name has no comma and a limited length. A number keeps apart those that would then be alike.
pub fn names_of(choices: &[String]) -> String {
    let short = |choice: &String, room: usize| {
        let plain = choice.replace([',', '，', '、'], "");
        let fits = plain.chars().count() <= room;
        if fits { plain } else { plain.chars().take(room - 1).chain(['…']).collect() }
    };
    let names =
        choices.iter().map(|choice| short(choice, LONGEST_NAME)).collect::<Vec<_>>().join(",");
    let numbered = (1..)
        .zip(choices)
        .map(|(number, choice)| format!("{number} {}", short(choice, LONGEST_NAME - 2)));
    if read_names(&names).1.is_none() { names } else { numbered.collect::<Vec<_>>().join(",") }
}

pub fn has_tally(settings: &Losses, framing: &Framing) -> bool {
    let fits = settings.p.label_count() <= MOST_TALLIED && settings.people().is_some();
    fits && !settings.question.is_empty() && !framing.hides_control("buttons")
}

/// A button that counts one more person for each answer, beside the count itself.
#[autoprops]
#[component]
pub fn Tally(settings: &Rc<Losses>, on_edit: &OnEdit) -> Html {
    let (tags, label_count) = (use_tags(), settings.p.label_count());
    let is_wanted = has_tally(settings, &use_framing());
    let Some(people) = settings.people().filter(|_| is_wanted) else { return nothing() };
    let cell = |answer: LabelSet| {
        let count = people.iter().find(|(set, _)| *set == answer).map_or(0, |&(_, count)| count);
        let own = answer.clone();
        // Without a number, it adds one to whatever the count is by then.
        let set_count = on_edit.reform(move |typed: Option<usize>| {
            let answer = own.clone();
            Edit::jump(move |settings: &mut Losses| {
                let mut people = settings.people().unwrap_or_default();
                let earlier = people
                    .extract_if(.., |(set, _)| *set == answer)
                    .next()
                    .map_or(0, |(_, count)| count);
                people.push((answer, typed.unwrap_or(earlier + 1).min(MOST_HANDS)));
                settings.show_class(&people, label_count);
            })
        });
        let typed = set_count.reform(|event: Event| {
            Some(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
        });
        let words = tags.words(&answer);
        html! {
            <div>
                <button
                    type="button"
                    aria-label={say!(losses::one_more_for_answer, answer = if answer.size() == 0 { say!(common::none) } else { &words })}
                    onclick={set_count.reform(|_| None)}
                >
                    <span aria-hidden="true">{ "+ " }</span>
                    { answer_icons(&answer, &tags) }
                </button>
                <input
                    type="number"
                    min="0"
                    max={MOST_HANDS.to_string()}
                    aria-label={say!(losses::hands_for_words, words)}
                    value={count.to_string()}
                    onchange={typed}
                />
            </div>
        }
    };
    html! {
        <div class="opening-controls">
            <p class="chips">{ for (0..label_count).map(|label| chip(&tags, label)) }</p>
            <div class="tally" role="group" aria-label={say!(losses::hands_for_each_answer)}>
                { for LabelSet::all(label_count).map(cell) }
            </div>
        </div>
    }
}

/// For one answer. Sixteen such counts stay within the number of people that the page handles.
const MOST_HANDS: usize = 600;

#[autoprops]
#[component]
pub fn ClassCard(on_edit: &OnEdit) -> Html {
    let (export, is_refused, fields) =
        (use_state(|| None), use_state(|| false), [use_node_ref(), use_node_ref()]);
    let report = export.setter();
    let open = Callback::from(move |files: Vec<File>| report.set(files.into_iter().next()));
    use_dropped(open.reform(|dropped: Dropped| dropped.files));
    let reading = match (use_part(export.is_some().then_some(form_export::PART)), &*export) {
        (None, Some(file)) => form_export::form_export((file.clone(), on_edit.clone())),
        (Some(Absent::Failed { message, retry }), _) => {
            html! { <Problem text={message} action={say!(common::try_again)} on_action={retry} /> }
        }
        _ => nothing(),
    };

    let (close, refuse, own_edit) = (export.setter(), is_refused.setter(), on_edit.clone());
    let start = Callback::from(move |(question, names): (String, String)| {
        close.set(None);
        own_edit.emit(Edit::jump(move |settings: &mut Losses| ask(settings, &question, &names)));
        crate::browser::scroll_by(f64::from(i32::MIN));
    });
    let suggestion = |(question, names): (&'static str, &'static str)| {
        html! {
            <button type="button" onclick={start.reform(move |_| (question.into(), names.into()))}>{ question }</button>
        }
    };
    let (typed, begin) = (fields.clone(), start.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let [question, choices] = typed.each_ref().map(|field| {
            field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
        });
        let choices: Vec<String> = choices
            .split([',', '，', '、'])
            .map(str::trim)
            .filter(|choice| !choice.is_empty())
            .map(Into::into)
            .collect();
        let fits = Weights::LABELS.contains(&choices.len());
        refuse.set(!fits);
        if fits {
            begin.emit((question, names_of(&choices)));
        }
    };
    html! {
        <>
            <div class="in-sight">{ reading }</div>
            <Card name="class" title={say!(losses::what_does_your_own)} is_folded=true>
                <p>{ say!(losses::ask_question_with_several) }</p>
                <div class="buttons">{ for suggested().map(suggestion) }</div>
                <form class="own-question buttons" {onsubmit}>
                    <label>
                        <b>{ say!(common::your_question) }</b>
                        <input
                            ref={&fields[0]}
                            type="text"
                            class="text"
                            dir="auto"
                            required=true
                            maxlength={Losses::LONGEST_QUESTION.to_string()}
                        />
                    </label>
                    <label>
                        <b>{ say!(losses::its_choices_with_commas) }</b>
                        <input ref={&fields[1]} type="text" class="text" dir="auto" required=true />
                    </label>
                    <button type="submit" class="primary">{ say!(losses::ask_the_room) }</button>
                </form>
                if *is_refused { <p class="banner error" role="alert">{ say!(losses::give_2_8_choices) }</p> }
                <p>{ say!(losses::or_give_export_tick) }</p>
                { file_button(say!(losses::a_form_export), say!(common::choose_or_drop_page), open) }
            </Card>
        </>
    }
}

#[test]
fn choices_become_names_that_fit_a_link_and_stay_apart() {
    let names = |choices: [&str; 2]| names_of(&choices.map(String::from));
    assert_eq!(names(["Yes, often", "Never"]), "Yes often,Never");
    assert_eq!(
        names(["I use it at home on weekdays", "I use it at home on weekends"]),
        "1 I use it at home on w…,2 I use it at home on w…"
    );
}
