//! An editor for a lesson of one's own, beside a live preview of the step that the caret is in.

mod draft_list;
mod drafts;
mod open_draft;
mod preview;
mod view_chooser;
mod views;
mod writing;

use lessons::{check_size, pack};

use crate::words::lessons::{LESSONS, sources};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlSelectElement, HtmlTextAreaElement};

use self::draft_list::DraftList;
use self::open_draft::{title_of, use_open_draft};
use self::preview::Preview;
use super::lessons::reading::{
    link_holding, mistake_text, source_in, text_in, use_reading, use_text,
};
use crate::browser::window;
use crate::export::{download, file_name};
use crate::pages::prelude::*;
use crate::settings::{Link, WRITE_PAGE, excerpt, use_address};

/// A file of another kind has one on every line.
const MOST_MISTAKES: usize = 50;

/// Starts a draft from what the link names, and then takes that out of the link, so that a reload keeps the changes.
#[hook]
fn use_copy_in_link(start: Callback<Result<Rc<str>, String>>) {
    let address = use_address();
    let ours = address.view.get("from").map(|slug| {
        let index = LESSONS.iter().position(|(known, _)| known == slug);
        index
            .map(|index| sources()[index].into())
            .ok_or_else(|| say!(write::there_no_lesson_copy, slug = excerpt(slug)))
    });
    let own = use_text(source_in(&address.view));
    use_effect_with(own.or(ours), move |copy| {
        if let Some(copy) = copy {
            start.emit(copy.clone());
            window().inspect(|window| {
                drop(window.location().replace(&address.framing.carry(Link::parse(WRITE_PAGE))))
            });
        }
    });
}

#[component]
pub fn WritePage() -> Html {
    let (draft, problem, caret_line) =
        (use_open_draft(), use_state(|| None::<String>), use_state_eq(|| 1));
    let shows_drafts = use_state(|| false);
    let show_drafts = shows_drafts.setter();
    let show_drafts = Callback::from(move |is_shown| show_drafts.set(is_shown));
    let (start_anew, report) = (draft.start.clone(), problem.setter());
    let start = Callback::from(move |text: Result<Rc<str>, String>| {
        report.set(text.map(|text| start_anew.emit(text)).err())
    });
    use_copy_in_link(start.clone());
    let open = start.clone();
    use_dropped(Callback::from(move |Dropped { files, .. }| {
        let (open, files): (_, Vec<File>) = (open.clone(), files);
        spawn_local(async move { open.emit(text_in(&files).await.map(Rc::from)) });
    }));

    let size = check_size(draft.text.len()).map_err(|cause| cause.in_words());
    let latest = use_reading(if size.is_ok() { draft.text.clone() } else { "".into() });
    let (outcome, retry) = (latest.outcome, latest.retry);
    let reading = outcome.clone().and_then(Result::ok).filter(|_| size.is_ok());
    let mistakes = use_memo(reading.clone(), |reading| {
        reading.as_deref().map(views::all_mistakes).unwrap_or_default()
    });
    let failure = size.clone().and(outcome.transpose()).err();
    let link = use_memo(draft.text.clone(), |text| link_holding(&pack(text)).to_string());

    let field = use_value(draft.text.to_string());
    let with_field = |act: Box<dyn Fn(&HtmlTextAreaElement)>| {
        let (field, caret_line) = (field.clone(), caret_line.setter());
        Callback::from(move |()| {
            if let Some(field) = field.cast() {
                act(&field);
                caret_line.set(writing::caret_line(&field));
            }
        })
    };
    let follow = with_field(Box::new(|_| ()));
    let change = draft.change.clone();
    let on_input = with_field(Box::new(move |field| change.emit(field.value().into())));
    let (written, view_lines) =
        (field.clone(), reading.as_ref().map(|reading| views::part_at(reading, *caret_line)));
    let on_insert = Callback::from(move |view: Link| {
        written.cast().inspect(|field| writing::put_view(field, &view, view_lines.flatten()));
    });
    let mistake = |mistake: &(usize, String)| {
        let line = mistake.0;
        let onclick =
            with_field(Box::new(move |field| writing::select_line(field, line))).reform(drop);
        html! { <li><button type="button" class="quiet" {onclick}>{ mistake_text(mistake) }</button></li> }
    };

    let ours = sources().into_iter().enumerate().map(|(index, text)| {
        html! { <option value={index.to_string()}>{ excerpt(title_of(text)) }</option> }
    });
    let on_start = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        start.emit(Ok(select
            .value()
            .parse()
            .map_or(say!(lessons::template), |index: usize| sources()[index])
            .into()));
        select.set_value("");
    };
    let text = draft.text.clone();
    let save = move |_| download(&file_name(title_of(&text), "md"), &text).unwrap_or_default();
    html! {
        <div class="writer" data-shared-link={(*link).clone()}>
            <section class="card source-text on-screen" aria-label={say!(write::your_lesson)}>
                <div class="card-head">
                    <select aria-label={say!(write::start_from)} onchange={on_start}>
                        <option value="" selected=true>{ say!(write::start_from) }</option>
                        <option value="new">{ say!(write::a_new_lesson) }</option>
                        <optgroup label={say!(write::a_copy_of_ours)}>{ for ours }</optgroup>
                    </select>
                    <button type="button" onclick={show_drafts.reform(|_| true)}>{ say!(write::drafts) }</button>
                    <span class="spacer" />
                    <button type="button" onclick={save}>{ say!(write::save_file) }</button>
                    <button type="button" data-shares="">{ say!(write::share_link) }</button>
                    <a href={(*link).clone()}>{ say!(write::read_it) }</a>
                </div>
                if let Some(text) = (*problem).clone() {
                    <Problem {text} action={say!(common::dismiss)} on_action={move |()| problem.set(None)} />
                }
                <textarea
                    ref={field.clone()}
                    aria-label={say!(write::the_lesson_in_markdown)}
                    spellcheck="false"
                    oninput={on_input.reform(drop)}
                    onkeyup={follow.reform(drop)}
                    onclick={follow.reform(drop)}
                />
                <div class="mistakes" role="status">
                    if let Some((text, on_action)) = failure.clone().zip(retry) {
                        <Problem {text} action={say!(common::try_again)} {on_action} />
                    } else if let Some(cause) = failure {
                        <p class="banner error">{ say!(write::lesson_cannot_read_cause, cause) }</p>
                    } else if mistakes.is_empty() {
                        <p class="hint">
                            { if reading.is_some() { say!(write::no_mistakes) } else { say!(write::reading) } }
                        </p>
                    } else {
                        <ul aria-label={say!(write::mistakes)}>
                            { for mistakes.iter().take(MOST_MISTAKES).map(mistake) }
                        </ul>
                    }
                </div>
                if draft.is_in_tab_only {
                    <p class="banner error" role="alert">{ say!(write::browser_storage_full_or) }</p>
                } else {
                    <p class="hint">{ say!(write::line_your_draft_kept, line = *caret_line) }</p>
                }
                if *shows_drafts {
                    <DraftList
                        open_text={&draft.text}
                        on_open={&draft.start}
                        on_delete={&draft.delete}
                        on_close={show_drafts.reform(|()| false)}
                    />
                }
            </section>
            if let Some(bookmark) = reading.as_ref().and_then(|reading| views::place_at(reading, *caret_line)) {
                <Preview {bookmark} {on_insert} />
            } else {
                <main aria-busy={(reading.is_none() && size.is_ok()).to_string()}>
                    <p class="missing">{ say!(write::preview_shows_step_you) }</p>
                </main>
            }
        </div>
    }
}
