//! Where the scores come from, how they were read, and what went wrong.

use multilabel::corpus::Question;
use multilabel::extend::grouped;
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
use crate::pages::reading::way_to_grid;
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
    let action = if has_results { "Go back" } else { "Dismiss" };
    let give_up = Callback::from(|()| OpenScores::change(OpenScores::give_up));
    let to_grid = state.draft.as_ref().is_some_and(has_grid).then(way_to_grid);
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
                action="Close the saved rule"
                on_action={|()| OpenScores::change(OpenScores::remove_rule)}
            />
        },
        (None, Some(Setback::Fault(reason))) => {
            let kept = if has_results { " What is shown below is still from before." } else { "" };
            let text: Html = format!("Cannot use this: {reason}.{kept}").into();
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
            <button type="button" aria-label={format!("Remove {name}")} {onclick}>{ "Remove" }</button>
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
        true => (Some(MessageSet::Banking), "Try the banking scores"),
        false => (None, "Back to your files"),
    };
    let switch = on_edit.reform(move |_| {
        OpenScores::change(OpenScores::give_up);
        focus(".stage");
        Edit::jump(move |settings: &mut Decisions| settings.set = other)
    });
    let is_empty = is_own && description.is_none();
    html! {
        <section class="score-sources" aria-label="Scores and true labels" data-card="sources">
            <div class="two-sides">
                <div class="of-truth">
                    { input("True labels", "Choose or drop a file", Side::Truth) }
                    { for files.truths.iter().map(item) }
                </div>
                <div class="of-scores">
                    { input("Scores", "Or many answers for each item", Side::Scores) }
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
        <Card name="guide" title="Which files can be opened?" is_folded=true>
            <ul>
                <li>
                    { "Use scores for rows that the model was not trained on. They need a column of probabilities or logits for each label." }
                </li>
                <li>
                    { "The true labels need a 0/1 column for each label, or one column of tags. One file may hold both, as in “spam, p_spam”." }
                </li>
                <li>
                    { "In place of scores, you can give many whole answers for each item, from people or from a language model. They can be a list of lists in each row, a column for each answer, a line for each answer, or a labelling tool's export." }
                </li>
                <li>{ "Each row is one item. Rows are paired by a column of identifiers, or else by their place." }</li>
                <li>
                    { "CSV, workbooks, JSON Lines, Parquet, .npy and .npz all work. The limits are 200 MB, 200,000 rows, 1,000 labels and 20 million scores." }
                </li>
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
    let (lead, rest) = match (found.rows, found.judged_rows) {
        _ if found.has_answers && is_own => {
            (format!("There are {rows} items, with {labels} tags."), "")
        }
        _ if found.has_answers => (
            "These are recordings".into(),
            " of google/flan-t5-small, tuned on the banking messages.",
        ),
        _ if !is_own => (
            format!("These are {rows} test messages with {labels} intents,"),
            " scored by binary relevance.",
        ),
        (0, _) => ("Now give the scores.".into(), " The true labels are open."),
        (_, 0) => (
            "Now give the true labels.".into(),
            " The scores are open, and a rule that needs no tuning can decide on them already.",
        ),
        _ => (
            format!(
                "There are {rows} rows, with {labels} label{}.",
                if found.names.len() == 1 { "" } else { "s" }
            ),
            "",
        ),
    };
    // A draft's answers would go to other files than these questions are about.
    let questions =
        found.questions.iter().filter(|_| state.refusal.is_none() || state.draft.is_none());
    html! {
        <div class="remarks">
            <div role="status">
                <p><b>{ lead }</b>{ rest }</p>
                for notice in &found.notices { <p class="hint">{ notice.to_string() }</p> }
            </div>
            { for questions.map(|asked| question(asked, &on_answer(is_own))) }
        </div>
    }
}
