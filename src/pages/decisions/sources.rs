//! Where the scores come from, how they were read, and what went wrong.

use multilabel::corpus::Question;
use multilabel::rules::Description;
use tasks::{FileTicket, MessageSet, ScoreFiles};

use super::OnEdit;
use super::columns_card::has_grid;
use super::open_scores::{OpenScores, Setback, Side};
use crate::browser::focus;
use crate::keeping::{KeepOnDevice, Shelf};
use crate::pages::asking::{OnAnswer, question};
use crate::pages::own_files::problems::{Alert, Asking};
use crate::pages::prelude::*;
use crate::pages::reading::WayToGrid;
use crate::settings::Decisions;
use crate::settings::Model;

pub fn on_drop(is_own: bool) -> Callback<Dropped> {
    Callback::from(move |dropped: Dropped| {
        let sides =
            [(".of-truth", Side::Truth), (".of-scores", Side::Scores), (".of-rule", Side::Rule)];
        let side = sides.into_iter().find(|(selector, _)| dropped.is_within(selector));
        OpenScores::take(dropped.files, side.map_or(Side::Unsaid, |(_, side)| side), is_own);
    })
}

fn on_answer(is_own: bool) -> OnAnswer {
    Callback::from(move |(doubt, answer)| {
        OpenScores::edit(is_own, |files| files.reading.choices.answers.insert(doubt, answer))
    })
}

pub fn problem(
    state: &OpenScores,
    doubt: Option<Question>,
    is_own: bool,
    has_results: bool,
) -> Html {
    let action = if has_results { say!(common::go_back) } else { say!(common::dismiss) };
    let give_up = Callback::from(|()| OpenScores::change(OpenScores::give_up));
    let to_grid = state.draft.as_ref().is_some_and(has_grid).then(|| html! { <WayToGrid /> });
    match (doubt, &state.refusal) {
        (Some(question), Some(_)) => html! {
            <Asking key={state.version} {question} on_answer={on_answer(is_own)} {action} on_action={give_up}>
                { to_grid }
            </Asking>
        },
        (Some(question), None) => html! {
            <Asking
                key={state.version}
                {question}
                on_answer={on_answer(is_own)}
                action={say!(decisions::close_the_saved_rule)}
                on_action={|()| OpenScores::change(OpenScores::remove_rule)}
            />
        },
        (None, Some(Setback::Fault(reason))) => {
            let kept = if has_results { say!(decisions::what_shown_below_still) } else { "" };
            let text: Html =
                sentences([&say!(common::cannot_use_this_cause, cause = reason), kept]).into();
            html! { <Alert key={state.version} {text} {action} on_action={give_up}>{ to_grid }</Alert> }
        }
        (None, _) => nothing(),
    }
}

pub fn file_item(name: &str, remove: impl Fn() + 'static) -> Html {
    let onclick = move |_| {
        focus(".stage");
        remove();
    };
    html! {
        <p class="open-file">
            <bdi>{ name }</bdi>
            <button type="button" aria-label={say!(common::remove_name, name)} {onclick}>
                { say!(common::remove) }
            </button>
        </p>
    }
}

/// `description` is there once something is open.
pub fn view(
    state: &OpenScores,
    settings: &Decisions,
    description: Option<&Result<Rc<Description>, Missing>>,
    is_in_doubt: bool,
    on_edit: &OnEdit,
) -> Html {
    let is_own = settings.set.is_none();
    let files = state.shown(is_own);
    let item = |FileTicket { number, name }: &FileTicket| {
        let number = *number;
        file_item(name, move || OpenScores::remove(is_own, number))
    };
    let input = |name, hint, side| {
        file_button(
            name,
            hint,
            Callback::from(move |chosen| OpenScores::take(chosen, side, is_own)),
        )
    };
    let has_own = state.open != ScoreFiles::default();
    let (other, offer) = match is_own {
        true => (Some(MessageSet::Banking), say!(decisions::try_the_banking_scores)),
        false => (None, say!(common::back_to_your_files)),
    };
    let switch = on_edit.reform(move |_| {
        OpenScores::change(OpenScores::give_up);
        focus(".stage");
        Edit::jump(move |settings: &mut Decisions| settings.set = other)
    });
    let is_empty = is_own && description.is_none();
    html! {
        <section class="score-sources" aria-label={say!(decisions::scores_and_true_labels)} data-card="sources">
            <div class="two-sides">
                <div class="of-truth">
                    { input(say!(decisions::true_labels), say!(decisions::choose_or_drop_file), Side::Truth) }
                    { for files.truths.iter().map(item) }
                </div>
                <div class="of-scores">
                    { input(say!(common::scores), say!(decisions::or_many_answers_each), Side::Scores) }
                    { files.scores.as_ref().map(item) }
                </div>
                <div class="others">
                    if !is_own {
                        { setting_control(Decisions::model(), settings, on_edit) }
                        if settings.model == Model::Words { { setting_control(Decisions::ridge(), settings, on_edit) } }
                    }
                    if is_own || has_own {
                        <button type="button" class={is_empty.then_some("primary")} onclick={switch}>{ offer }</button>
                    }
                </div>
            </div>
            if is_own && has_own { <KeepOnDevice shelf={Shelf::Scores} version={state.version} /> }
            { description.filter(|_| !is_in_doubt && state.refusal.is_none()).map(|found| reading(found, state, is_own)) }
        </section>
    }
}

pub fn formats() -> Html {
    html! {
        <Card name="guide" title={say!(common::which_files_can_opened)} is_folded=true>
            <ul>
                <li>{ say!(decisions::use_scores_rows_model) }</li>
                <li>{ say!(decisions::true_labels_need_column) }</li>
                <li>{ say!(decisions::place_scores_you_can) }</li>
                <li>{ say!(decisions::each_row_one_item) }</li>
                <li>{ say!(decisions::csv_workbooks_json_lines) }</li>
            </ul>
        </Card>
    }
}

fn reading(
    description: &Result<Rc<Description>, Missing>,
    state: &OpenScores,
    is_own: bool,
) -> Html {
    let found = match description {
        Ok(found) => found,
        Err(missing) => return html! { if is_own { <p class="hint">{ missing.to_string() }</p> } },
    };
    let [rows, labels] = [found.rows, found.names.len()].map(|count| grouped(count as u64));
    let said = match (found.rows, found.judged_rows) {
        _ if found.has_answers && is_own => rich!(decisions::there_rows_items_with, rows, labels),
        _ if found.has_answers => {
            rich!(decisions::these_recordings_google_flan)
        }
        _ if !is_own => rich!(decisions::these_rows_test_messages, rows, labels),
        (0, _) => rich!(decisions::now_give_scores_true),
        (_, 0) => rich!(decisions::now_give_true_labels),
        _ => rich!(decisions::there_rows_with_labels, rows, labels),
    };
    // A draft's answers would go to other files than these questions are about.
    let questions =
        found.questions.iter().filter(|_| state.refusal.is_none() || state.draft.is_none());
    html! {
        <div class="remarks">
            <div role="status">
                <p>{ said }</p>
                for notice in &found.notices { <p class="hint">{ notice.in_words() }</p> }
            </div>
            { for questions.map(|asked| question(asked, &on_answer(is_own))) }
        </div>
    }
}
