//! How the open files were understood, and the means to change it.

use multilabel::corpus::{ColumnPreview, Question, Refusal, Summary};
use multilabel::formats::{Doubt, Reading};
use tasks::Inspection;

use super::files::Choice;
use crate::pages::prelude::*;
use crate::pages::reading::{
    ColumnGrid, LabelRange, OnChange, ReadingFile, cell_meanings, first_items, labelled_column,
    layout_controls, proposals, role_as_feature,
};

/// The reading with every guess filled in, so that other files are read just as these were.
fn whole(mut reading: Reading, Inspection { preview, glimpses, .. }: &Inspection) -> Reading {
    reading
        .files
        .iter_mut()
        .zip(glimpses)
        .for_each(|(handling, glimpse)| handling.layout = glimpse.layout.clone());
    reading
        .choices
        .roles
        .extend(preview.columns.iter().map(|column| (column.key.clone(), column.role)));
    reading
}

/// Whether its No is given in the grid.
pub fn doubts_the_labels(question: &Question) -> bool {
    matches!(question.text, Doubt::OneLabelARow(_) | Doubt::WordsAsTags(_))
}

/// Once the visitor points at labels in another column, those that were only guessed become features.
fn withdraw_guessed_labels(reading: &mut Reading, shown: &[ColumnPreview]) {
    let roles = &mut reading.choices.roles;
    let is_new = |column: &ColumnPreview| {
        !column.role.gives_labels()
            && roles.get(&column.key).is_some_and(|role| role.gives_labels())
    };
    if shown.iter().any(is_new) {
        for column in shown.iter().filter(|column| column.role.gives_labels()) {
            roles.entry(column.key.clone()).or_insert_with(|| role_as_feature(column));
        }
    }
}

fn unknown_cells(summary: &Summary) -> usize {
    let all = (summary.training_rows + summary.test_rows) * summary.labels.len();
    all.saturating_sub(summary.known_cells.iter().sum())
}

#[autoprops]
#[component]
pub fn ColumnsCard(
    choice: &Choice,
    inspection: &Rc<Inspection>,
    choose: &Callback<Choice>,
) -> Html {
    let (preview, reading) = (&inspection.preview, &choice.reading);
    let are_doubted =
        matches!(&inspection.summary, Err(Refusal::Doubt(question)) if doubts_the_labels(question));
    let is_stuck = are_doubted || matches!(inspection.summary, Err(Refusal::Fault(_)));
    let (before, shown) = (choice.clone(), inspection.clone());
    let on_change: OnChange = choose.reform(move |edit: Box<dyn FnOnce(&mut Reading)>| {
        before.edited(|choice| {
            edit(&mut choice.reading);
            if are_doubted {
                withdraw_guessed_labels(&mut choice.reading, &shown.preview.columns);
            }
        })
    });

    let (shown, told, on_column) = (inspection.clone(), reading.clone(), on_change.clone());
    let column = move |place: usize| {
        labelled_column(&shown.preview.columns[place], &told, usize::MAX, &on_column)
    };
    let (shown, told) = (inspection.clone(), reading.clone());
    let files = preview.files.iter().zip(&inspection.glimpses).enumerate();
    html! {
        <Card
            name="columns"
            title={say!(own_files::check_or_change_columns)}
            class="file-reading"
            is_folded={inspection.summary.is_ok()}
        >
            if matches!(inspection.summary, Err(Refusal::Fault(_))) {
                { super::remarks::view(choice, inspection, choose) }
            }
            if is_stuck { { proposals(preview, reading, &on_change) } }
            { for files.map(|(place, (file, glimpse))| layout_controls(&file.name, glimpse, !preview.columns.is_empty(), (reading, place), &on_change)) }
            if !preview.columns.is_empty() {
                <div class="read-and-meant">
                    <ColumnGrid name={say!(own_files::columns)} count={preview.columns.len()} {column} />
                    { first_items(&preview.items, None) }
                </div>
                <LabelRange columns={Rc::<[_]>::from(&preview.columns[..])} files={usize::MAX} on_change={&on_change} />
                { cell_meanings(&preview.columns, reading, usize::MAX, &on_change) }
            }
            if let Ok(summary) = &inspection.summary {
                <p role="status">
                    { say!(own_files::reading_use_results_above, items = summary.training_rows + summary.test_rows, labels = summary.labels.len()) }
                    if unknown_cells(summary) > 0 {
                        { " " }<b>{ say!(own_files::cells_still_unknown, count = unknown_cells(summary)) }</b>
                    }
                </p>
            }
            <ReadingFile
                whole={move |()| whole(told.clone(), &shown)}
                {on_change}
            />
        </Card>
    }
}
