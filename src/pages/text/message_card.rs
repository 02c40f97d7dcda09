//! The box, and what each method makes of it.

use multilabel::methods::Method;
use web_sys::HtmlTextAreaElement;

use super::chances;
use super::evidence;
use super::inquiry::LONGEST_MESSAGE;
use super::view::View;
use crate::pages::chips;
use crate::pages::comparing::method_cell;
use crate::pages::prelude::*;

pub const BOX: &str = "#message";

#[autoprops]
#[component]
pub fn MessageCard(
    /// None until there are answers about these messages.
    view: &Option<View>,
    message: &Rc<str>,
    examples: &Vec<AttrValue>,
    on_type: &Callback<String>,
    /// Another message takes the place of this one.
    on_offer: &Callback<String>,
    on_explain: &Callback<Option<(Method, usize)>>,
) -> Html {
    let oninput = on_type
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let (framing, length) = (use_framing(), message.chars().count());
    let next = examples
        .iter()
        .position(|text| **text == **message)
        .map_or(0, |place| (place + 1) % examples.len());
    let on_explain = (!framing.hides_control("buttons")).then_some(on_explain);
    html! {
        <>
            <div class="first-screen typing" data-card="typing" data-label={say!(text::message_intents)}>
                <section class="opening" aria-label={say!(common::verdict)}>
                    <h2>{ say!(text::what_does_message_ask) }</h2>
                    if framing.hides_control("message") {
                        <q dir="auto">{ message.clone() }</q>
                    } else {
                        <textarea
                            id="message"
                            aria-label={say!(text::your_message)}
                            data-part="message"
                            data-shared-as="message"
                            rows="2"
                            dir="auto"
                            spellcheck="false"
                            autocomplete="off"
                            value={message.clone()}
                            {oninput}
                        />
                    }
                    if length > LONGEST_MESSAGE {
                        <p class="banner error" role="alert">
                            { say!(text::length_characters_limit, length = grouped(length as u64), limit = grouped(LONGEST_MESSAGE as u64)) }
                        </p>
                    }
                    <p class="verdict">
                        { view.as_ref().map_or(say!(text::there_no_answer_yet).into(), chances::agreement) }
                    </p>
                    if let Some(text) = examples.get(next).map(AttrValue::to_string) {
                        <button type="button" onclick={on_offer.reform(move |_| text.clone())}>
                            { say!(text::try_another_example) }
                        </button>
                    }
                </section>
                <div class="card">
                    { view.as_ref().map_or(Err(Missing::Pending), |view| chances::view(view, on_explain)).unwrap_or_else(Missing::view) }
                    <div class="evidence">{ view.as_ref().map(|view| evidence::view(view, on_explain.is_some())) }</div>
                </div>
            </div>
            if !framing.hides("numbers") {
                <Card name="typing" title={say!(text::what_does_each_method)}>
                    { view.as_ref().map_or(Err(Missing::Pending), |view| intents(view, on_explain)).unwrap_or_else(Missing::view) }
                </Card>
            }
        </>
    }
}

fn intents(
    view: &View,
    on_explain: Option<&Callback<Option<(Method, usize)>>>,
) -> Result<Html, Missing> {
    let (subject, overview) = (view.subject(), view.overview()?);
    let row = |&method: &Method| {
        let reading = view.reading(method);
        let name = method_cell(
            &subject.settings.contender(method),
            reading.as_ref().is_ok_and(|found| !found.exact),
        )
        .and(html! { <span class="hint full-name">{ method.words().name() }</span> });
        let answer = reading.map(|reading| {
            let chip = |label: usize| {
                let is_explained = subject.explained == Some((method, label));
                let onclick = on_explain.map(|on_explain| on_explain.reform(move |_| (!is_explained).then_some((method, label))));
                html! {
                    <@{if onclick.is_some() { "button" } else { "span" }}
                        class="intent"
                        aria-pressed={onclick.is_some().then(|| is_explained.to_string())}
                        onclick={onclick.clone()}
                    >
                        <bdi>{ &overview.names[label] }</bdi>
                        { reading.probabilities.get(label).map(|&p| html! { <>{ " " }<span class="sure">{ sureness(p) }</span></> }) }
                    </@>
                }
            };
            Cell::text(chips::words(&overview.names, &reading.set)).shown_as(chips::row(reading.set.relevant().map(chip)))
        });
        Row::new(name, [answer.unwrap_or_else(|missing| Cell::reason(missing, 1))])
            .attribute("data-method", method.about().id)
    };
    let takes_unlikely =
        subject.settings.methods.iter().flat_map(|&method| view.reading(method)).any(|reading| {
            reading
                .set
                .relevant()
                .any(|label| reading.probabilities.get(label).is_some_and(|&p| p < 0.5))
        });
    Ok(html! {
        <>
            { Table::new(say!(text::intents)).class("by-method").body(subject.settings.methods.iter().map(row)).view() }
            if takes_unlikely { <p class="hint">{ say!(text::intent_under_50_there) }</p> }
        </>
    })
}

/// A whole percentage that does not hide on which side of ½ it is, and claims no certainty.
pub fn sureness(p: f64) -> String {
    match p {
        0.995.. => format!(">{}", percent(0.99, 0)),
        ..0.005 => format!("<{}", percent(0.01, 0)),
        _ => percent(p, usize::from((p - 0.5).abs() < 0.005)),
    }
}
