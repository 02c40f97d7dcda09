//! How the files of scores and of true labels were understood, and the means to change it.

use multilabel::corpus::ItemPreview;
use multilabel::formats::{Glimpse, GlimpsedColumn, Reading, ScorePreview, ScoreRole};
use tasks::{DecisionAnswer, DecisionTask, ScoreFiles, ScoreQuestion};
use web_sys::{File, HtmlInputElement};

use super::open_scores::{OpenScores, source_of};
use crate::jobs::{Answers, Attachment, Plan, Scheduling, use_job};
use crate::pages::prelude::*;
use crate::pages::reading::{
    ColumnGrid, GridColumn, LabelRange, OnChange, ReadingFile, cell_meanings, change, first_items,
    labelled_column, layout_controls,
};

fn other_roles() -> [(ScoreRole, &'static str); 5] {
    [
        (ScoreRole::Scores, say!(common::scores)),
        (ScoreRole::Label, say!(decisions::names_the_label)),
        (ScoreRole::Answers, say!(decisions::whole_answers)),
        (ScoreRole::Item, say!(common::names_the_item)),
        (ScoreRole::Other, say!(decisions::not_a_score)),
    ]
}

/// A look at the files' starts, in a worker of its own.
#[derive(Clone, PartialEq)]
struct Look {
    files: ScoreFiles,
    copies: (u32, Vec<File>),
}

impl Plan for Look {
    type Task = DecisionTask;
    const SCHEDULING: Scheduling = Scheduling::ONE_WORKER;

    fn leading_tasks(&self) -> Vec<DecisionTask> {
        vec![DecisionTask(source_of(self.files.clone(), None), ScoreQuestion::Preview)]
    }

    fn attachment(&self) -> Option<Attachment<'_>> {
        Some(Attachment { id: self.copies.0, files: &self.copies.1 })
    }
}

fn told_roles(
    (glimpse, roles): &(Glimpse, Vec<ScoreRole>),
) -> impl Iterator<Item = (String, ScoreRole)> {
    glimpse.columns.iter().map(|column| column.key.clone()).zip(roles.iter().cloned())
}

fn score_column(preview: &Rc<ScorePreview>, place: usize, on_change: &OnChange) -> GridColumn {
    let (glimpse, roles) = preview.scores.as_ref().expect("only a file of scores has such columns");
    let (GlimpsedColumn { name, key, cells }, role) = (&glimpse.columns[place], &roles[place]);
    // Once one role is told all must be, so the guesses for the others are taken over.
    let (preview, key) = (preview.clone(), key.clone());
    let on_role = change(on_change, move |reading, role: ScoreRole| {
        let told = &mut reading.choices.score_roles;
        *told = preview.scores.iter().flat_map(told_roles).collect();
        let is_unique = role == ScoreRole::Item
            || role == ScoreRole::Scores && !told.values().any(|other| *other == ScoreRole::Label);
        told.retain(|_, other| !(is_unique && *other == role));
        told.insert(key.clone(), role);
    });
    let heading = name.clone();
    let on_pick = on_role.reform(move |picked: usize| {
        picked
            .checked_sub(1)
            .map_or(ScoreRole::ScoreOf(heading.clone()), |place| other_roles()[place].0.clone())
    });
    let options: Vec<AttrValue> = [say!(decisions::score_of)]
        .into_iter()
        .chain(other_roles().map(|(_, name)| name))
        .map(Into::into)
        .collect();
    let chosen =
        other_roles().iter().position(|(known, _)| known == role).map_or(0, |place| place + 1);
    let onchange = on_role.reform(|event: Event| {
        ScoreRole::ScoreOf(event.target_unchecked_into::<HtmlInputElement>().value().trim().into())
    });
    let controls = html! {
        <>
            <Picker name={say!(decisions::use_of_name, name)} {options} {chosen} {on_pick} />
            if let ScoreRole::ScoreOf(label) = role {
                <input
                    type="text"
                    class="text"
                    dir="auto"
                    list="true-labels"
                    aria-label={say!(decisions::label_of_name, name)}
                    value={label.clone()}
                    {onchange}
                />
            }
        </>
    };
    GridColumn {
        name: name.clone(),
        cells: cells.clone(),
        is_marked: !matches!(role, ScoreRole::Item | ScoreRole::Other),
        controls,
    }
}

/// The reading with every guess about the scores filled in.
fn whole(mut reading: Reading, preview: &ScorePreview) -> Reading {
    let glimpses = [
        preview.truth.as_ref().map(|(glimpse, _)| glimpse),
        preview.scores.as_ref().map(|(glimpse, _)| glimpse),
    ];
    reading.files = (0..)
        .zip(glimpses)
        .map(|(place, glimpse)| {
            let mut handling = reading.handling(place);
            glimpse.into_iter().for_each(|glimpse| handling.layout = glimpse.layout.clone());
            handling
        })
        .collect();
    reading
}

#[autoprops]
#[component]
fn Grids(look: &Rc<Look>, items: &Vec<ItemPreview>, has_answers: bool, is_own: bool) -> Html {
    let (run, _) = use_job::<Answers<Look>>(look.clone(), false);
    // The last grids stay while the next are on their way, so that the focus does too.
    let shown = &run.job.settings;
    let Some(Ok(DecisionAnswer::Preview(preview))) = run.job.outcome(&shown.leading_tasks()[0])
    else {
        return html! { <p class="hint">{ say!(common::files_being_read) }</p> };
    };
    let ScoreFiles { truths, scores, reading, .. } = &shown.files;
    let on_change = OnChange::from(move |edit: Box<dyn FnOnce(&mut Reading)>| {
        OpenScores::edit(is_own, |files| {
            files.reading.files.resize(2, Default::default());
            edit(&mut files.reading);
        })
    });
    let of_scores = scores.iter().zip(&preview.scores).map(|(file, (glimpse, roles))| {
        let (preview, on_column) = (preview.clone(), on_change.clone());
        html! {
            <>
                { layout_controls(&file.name, glimpse, !roles.is_empty(), (reading, 1), &on_change) }
                <ColumnGrid
                    name={say!(decisions::columns_of_the_scores)}
                    count={roles.len()}
                    column={move |place| score_column(&preview, place, &on_column)}
                />
            </>
        }
    });
    let of_truth = truths.iter().zip(&preview.truth).map(|(file, (glimpse, table))| {
        let (columns, told, on_column) =
            (table.as_ref().map(|table| table.columns.clone()).unwrap_or_default(), reading.clone(), on_change.clone());
        let all = Rc::<[_]>::from(&columns[..]);
        let (count, names): (usize, Vec<String>) = (
            columns.len(),
            columns.iter().filter(|column| column.role.gives_labels()).map(|column| column.name.clone()).collect(),
        );
        html! {
            <>
                { layout_controls(&file.name, glimpse, count > 0, (reading, 0), &on_change) }
                <ColumnGrid
                    name={say!(decisions::columns_true_labels)}
                    {count}
                    column={move |place: usize| labelled_column(&columns[place], &told, 1, &on_column)}
                />
                if count > 0 { <LabelRange columns={all.clone()} files=1 on_change={&on_change} /> }
                { cell_meanings(&all, reading, 1, &on_change) }
                if names.len() > 1 {
                    <datalist id="true-labels">for name in names { <option value={name} /> }</datalist>
                }
            </>
        }
    });
    let (told, seen) = (reading.clone(), preview.clone());
    html! {
        <>
            <div class="read-and-meant">
                <div>{ for of_scores }{ for of_truth }</div>
                { first_items(items, Some(if has_answers { say!(decisions::its_first_answers) } else { say!(decisions::its_highest_scores) })) }
            </div>
            <ReadingFile whole={move |()| whole(told.clone(), &seen)} on_change={&on_change} />
        </>
    }
}

pub fn has_grid(files: &ScoreFiles) -> bool {
    !files.is_packed && (files.scores.is_some() || !files.truths.is_empty())
}

/// `read` has the first items and whether they have answers, unless the files cannot be used yet.
pub fn view(state: &OpenScores, is_own: bool, read: Option<(&[ItemPreview], bool)>) -> Html {
    let files = state.shown(is_own);
    if !has_grid(&files) {
        return nothing();
    }
    let look = Rc::new(Look { files, copies: (state.last_number, state.copies.clone()) });
    let (items, has_answers) = read.filter(|_| state.refusal.is_none()).unwrap_or_default();
    html! {
        <Card
            name="sources"
            title={say!(own_files::check_or_change_columns)}
            class="file-reading"
            is_folded={state.refusal.is_none()}
        >
            <Grids {look} items={items.to_vec()} {has_answers} {is_own} />
        </Card>
    }
}
