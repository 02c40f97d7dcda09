//! The Text page: type a message, and watch the methods disagree.

mod chances;
mod disputes_card;
mod draft;
mod evidence;
mod inquiry;
mod list_card;
mod message_card;
mod pairs_card;
mod results_card;
mod sets_card;
mod setup;
mod take_home_card;
mod view;

use multilabel::methods::Method;
use tasks::Overview;

use self::disputes_card::DisputesCard;
use self::draft::use_draft;
use self::inquiry::{Inquiry, LONGEST_MESSAGE, Subject};
use self::list_card::ListCard;
use self::message_card::{BOX, MessageCard};
use self::pairs_card::PairsCard;
use self::results_card::ResultsCard;
use self::sets_card::SetsCard;
use self::view::View;
use super::example_messages::{credit, use_example};
use super::frame::Missing;
use super::own_files::{Intake, use_drop, use_opening};
use super::page::shell;
use super::stage::use_page_framing;
use crate::browser::focus;
use crate::jobs::use_job;
use crate::pages::prelude::*;
use crate::settings::{Text, use_settings};

type OnEdit = Callback<Edit<Text>>;

const LONGEST_EXAMPLE: usize = 120;

#[component]
pub fn TextPage() -> Html {
    let (visit, on_edit) = use_settings::<Text>();
    let (settings, on_edit, framing) = (&visit.settings, &on_edit, &use_page_framing::<Text>());
    let is_own = settings.set.is_none();
    let example = use_example(settings.set);
    let opening = use_opening(None, Callback::noop());
    let (open, switch) = (opening.actions.open.clone(), on_edit.clone());
    let open = Callback::from(move |files: (_, Intake)| {
        switch.emit(Edit::jump(|settings: &mut Text| {
            (settings.set, settings.message) = (None, String::new())
        }));
        open.emit(files);
    });
    use_drop(open.clone());
    let own = opening.loaded.clone().filter(|_| is_own);

    // Own files bring their examples, which are known only once the worker has looked at them.
    let examples = use_state_eq(Vec::<AttrValue>::new);
    let (draft, on_type) = use_draft(settings, on_edit);
    let message = draft.unwrap_or_else(|| examples.first().map_or("", |text| text).into());
    // A label's number means nothing for other messages.
    let explained =
        use_memo((settings.set, own.clone()), |_| std::cell::Cell::new(None::<(Method, usize)>));
    let subject = Subject {
        settings: settings.clone(),
        own,
        example: example.opened.clone(),
        message: (message.chars().count() <= LONGEST_MESSAGE).then(|| message.clone()),
        explained: explained.get().filter(|(method, _)| settings.methods.contains(method)),
    };
    let redraw = use_force_update();
    let on_explain = use_callback((settings.set, subject.own.clone()), move |chosen, _| {
        explained.set(chosen);
        redraw.force_update();
    });
    let on_offer =
        use_callback((on_type.clone(), on_explain.clone()), |text, (on_type, on_explain)| {
            on_explain.emit(None);
            on_type.emit(text);
        });

    let (on_methods, status) = use_job::<Inquiry>(subject.on_methods(), true);
    let (on_dependence, testing) =
        use_job::<Inquiry>(subject.on_dependence(framing.shows("dependence")), false);
    let has_messages = subject.source().is_some();
    let [view, dependence] = [on_methods, on_dependence].map(|run| {
        Some(View(run)).filter(|view| has_messages && view.subject().has_messages_of(&subject))
    });
    let trials = view.as_ref().map_or(Err(Missing::Pending), View::trials);
    let overview = trials.as_ref().ok().map(|trials| trials.overview.clone());
    let offered = if is_own {
        overview.as_deref().map(examples_in).unwrap_or_default()
    } else {
        Text::EXAMPLES.map(AttrValue::from).into()
    };
    let awaits_example = *examples != offered;
    use_effect_with(
        (if is_own { offered.clone() } else { Vec::new() }, examples.setter()),
        |(own, examples)| examples.set(own.clone()),
    );
    let on_try = use_callback(on_offer.clone(), |text, on_offer| {
        on_offer.emit(text);
        focus(BOX);
    });

    let tests = |find: fn(&View) -> _| dependence.as_ref().map_or(Err(Missing::Pending), find);
    let content = html! {
        <>
            { example.notice() }
            <div class="page-settings">
                <Drawer>{ setup::settings(settings, example.set(), opening.shown.is_some(), &open, on_edit) }</Drawer>
            </div>
            <div class="cards">if is_own && framing.shows("sources") { { setup::own_files(&opening, &open) } }</div>
            if let Err(Missing::Refused(reason)) = &trials {
                <div class="cards">
                    <p class="banner error" role="alert">{ say!(text::these_files_cannot_used, reason) }</p>
                    { file_button(say!(text::a_file_of_messages), say!(common::choose_or_drop_page), open.reform(|files| (files, Intake::Replace))) }
                </div>
            } else if (has_messages || example.is_waiting()) && framing.shows("typing") {
                <MessageCard
                    view={view.clone()}
                    {message}
                    examples={offered}
                    {on_type}
                    on_offer={&on_offer}
                    {on_explain}
                />
            }
            if let (Some(view), Ok(trials)) = (view, trials) {
                <>
                    <SetsCard {view} {on_offer} {on_edit} />
                    <ResultsCard trials={trials.clone()} />
                    <DisputesCard trials={trials.clone()} {on_try} />
                    <ListCard subject={subject.clone()} names={trials.overview.names.clone()} />
                    <take_home_card::TakeHomeCard subject={subject.clone()} />
                    <PairsCard
                        names={trials.overview.names.clone()}
                        marginal={tests(View::marginal)}
                        conditional={tests(View::conditional)}
                    />
                </>
            }
            { setup::introduction(example.set(), overview.as_deref(), opening.has_own, &open) }
            if let Some(set) = example.set() {
                <p class="hint credit">{ credit(set) }</p>
            }
        </>
    };
    let mut status = status.and(testing);
    status.is_busy |= example.is_waiting();
    if is_own {
        status = opening.status.and(status);
        status.is_busy |= opening.is_waiting || awaits_example;
    }
    shell(&visit, on_edit, framing, &status, content)
}

/// Short test messages, with several labels if there are such.
fn examples_in(overview: &Overview) -> Vec<AttrValue> {
    let mut found: Vec<AttrValue> = Vec::new();
    for least_labels in [2, 0] {
        for message in overview.test.iter().filter(|message| message.truth.size() >= least_labels) {
            let is_apt = (1..=LONGEST_EXAMPLE).contains(&message.text.trim().chars().count());
            if found.len() < Text::EXAMPLES.len()
                && is_apt
                && found.iter().all(|known| **known != message.text)
            {
                found.push(message.text.clone().into());
            }
        }
    }
    found
}
