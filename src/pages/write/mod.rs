//! An editor for a lesson of one's own, beside a live preview of the step that the caret is in.

mod draft_list;
mod drafts;
mod open_draft;
mod preview;
mod view_chooser;
mod views;
mod writing;

use lessons::{LESSONS, Mistake, SOURCES, check_size, pack};
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, HtmlSelectElement, HtmlTextAreaElement};

use self::draft_list::DraftList;
use self::open_draft::{TEMPLATE, title_of, use_open_draft};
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
            .map(|index| SOURCES[index].into())
            .ok_or_else(|| format!("There is no lesson “{}” to copy.", excerpt(slug)))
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

    let size = check_size(draft.text.len());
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
    let mistake = |mistake: &Mistake| {
        let line = mistake.line;
        let onclick =
            with_field(Box::new(move |field| writing::select_line(field, line))).reform(drop);
        html! { <li><button type="button" class="quiet" {onclick}>{ mistake_text(mistake) }</button></li> }
    };

    let ours = SOURCES.iter().enumerate().map(|(index, text)| {
        html! { <option value={index.to_string()}>{ excerpt(title_of(text)) }</option> }
    });
    let on_start = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        start.emit(Ok(select
            .value()
            .parse()
            .map_or(TEMPLATE, |index: usize| SOURCES[index])
            .into()));
        select.set_value("");
    };
    let text = draft.text.clone();
    let save = move |_| download(&file_name(title_of(&text), "md"), &text).unwrap_or_default();
    html! {
        <div class="writer" data-shared-link={(*link).clone()}>
            <section class="card source-text on-screen" aria-label="Your lesson">
                <div class="card-head">
                    <select aria-label="Start from" onchange={on_start}>
                        <option value="" selected=true>{ "Start from" }</option>
                        <option value="new">{ "A new lesson" }</option>
                        <optgroup label="A copy of ours">{ for ours }</optgroup>
                    </select>
                    <button type="button" onclick={show_drafts.reform(|_| true)}>{ "Drafts" }</button>
                    <span class="spacer" />
                    <button type="button" onclick={save}>{ "Save file" }</button>
                    <button type="button" data-shares="">{ "Share link" }</button>
                    <a href={(*link).clone()}>{ "Read it" }</a>
                </div>
                if let Some(text) = (*problem).clone() {
                    <Problem {text} action="Dismiss" on_action={move |()| problem.set(None)} />
                }
                <textarea
                    ref={field.clone()}
                    aria-label="The lesson in Markdown"
                    spellcheck="false"
                    oninput={on_input.reform(drop)}
                    onkeyup={follow.reform(drop)}
                    onclick={follow.reform(drop)}
                />
                <div class="mistakes" role="status">
                    if let Some((text, on_action)) = failure.clone().zip(retry) {
                        <Problem {text} action="Try again" {on_action} />
                    } else if let Some(cause) = failure {
                        <p class="banner error">{ format!("The lesson cannot be read: {cause}.") }</p>
                    } else if mistakes.is_empty() {
                        <p class="hint">{ if reading.is_some() { "No mistakes." } else { "Reading…" } }</p>
                    } else {
                        <ul aria-label="Mistakes">{ for mistakes.iter().take(MOST_MISTAKES).map(mistake) }</ul>
                    }
                </div>
                if draft.is_in_tab_only {
                    <p class="banner error" role="alert">
                        { "This browser's storage is full or switched off, so only this tab has your draft. \
                           Before you close the tab, save the file or delete other drafts." }
                    </p>
                } else {
                    <p class="hint">
                        { format!("Line {}. Your draft is kept in this browser only: save the file to keep it for good.", *caret_line) }
                    </p>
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
                    <p class="missing">{ "The preview shows the step that you are writing." }</p>
                </main>
            }
        </div>
    }
}
