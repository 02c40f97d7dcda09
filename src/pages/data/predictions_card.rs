use multilabel::corpus::{Prediction, Summary};
use multilabel::decision::NamedRule;
use multilabel::methods::Output;

use super::OnEdit;
use super::analysis::View;
use super::predicting::{Predicted, Predictor};
use super::summary_card::set_name;
use crate::export::csv_line;
use crate::pages::advice::objective_phrase;
use crate::pages::own_files::{Actions, Choice, Intake, Loaded, file_input};
use crate::pages::prelude::*;
use crate::settings::{Data, dials_of};

const SHOWN_ROWS: usize = 20;
/// Of the features, only the first so many are offered as the identifier.
const OFFERED_COLUMNS: usize = 100;

#[autoprops]
#[component]
pub fn PredictionsCard(
    view: &View,
    predicted: &Predicted,
    /// With the latest file that was given here.
    problem: &Html,
    actions: &Actions,
    on_edit: &OnEdit,
) -> Html {
    let (summary, settings) = (&view.loaded.summary, &*view.analysis().settings);
    let is_wanted = |key: &str| {
        ["predictor", "rule"].contains(&key)
            || settings.rule.is_some_and(|rule| dials_of(rule).contains(&key))
    };
    // Rows to predict can show whether a feature is known in time.
    if summary.obstacle.is_some() && summary.doubt.is_none() {
        return nothing();
    }
    let row = |Prediction { file, line, identifier, labels, .. }: &Prediction| {
        let name = if identifier.is_empty() {
            say!(data::file_line, file, line)
        } else {
            identifier.clone()
        };
        Row::new(Cell::text(name), [Cell::text(set_name(labels, summary))])
    };
    let table = |predictions: Rc<Vec<Prediction>>| {
        let (saved, loaded) = (predictions.clone(), view.loaded.clone());
        let is_borrowed =
            predicted.predictor.as_ref().is_some_and(|predictor| !has_probabilities(predictor));
        let table = Table::new(say!(data::predictions))
            .columns([say!(data::row), say!(data::predicted_labels)])
            .body(predictions.iter().take(SHOWN_ROWS).map(row))
            .saved_as(move || {
                (say!(data::predictions).into(), to_csv(&saved, &loaded.summary, is_borrowed))
            });
        let button = table.button(say!(data::download_predictions));
        html! {
            <>
                { table.in_box("long-table predictions", say!(data::first_predictions)) }
                <div class="tools">
                    { button }
                    <span class="hint">
                        { say!(data::file_all_rows_with, count = predictions.len()) }
                        { predictions.iter().any(|row| !row.given.is_empty()).then_some(spaced(say!(data::labels_your_files_give))) }
                    </span>
                </div>
            </>
        }
    };
    let has_rows = summary.unlabelled_rows + summary.partly_known_rows > 0;
    html! {
        <Card name="predictions" title={say!(data::predict_labels_new_rows)} class="predicting">
            <div class="side-by-side">
                if has_rows {
                    <div class="predict-settings">
                        { setting_controls(Data::fields(), |field| is_wanted(field.key), settings, on_edit) }
                        { identifier_picker(&view.loaded, &actions.choose) }
                    </div>
                } else {
                    <p>{ say!(data::every_row_labels_give) }</p>
                }
                { file_input(Intake::Predict, &actions.open) }
            </div>
            <div class="problems">{ problem.clone() }</div>
            if has_rows && summary.doubt.is_some() {
                <p class="missing">{ say!(data::question_at_top_page) }</p>
            } else if has_rows {
                <>
                    <p>{ predicted.predictor.as_ref().map(|predictor| explanation(predictor, settings.rule)) }</p>
                    { predicted.rows.clone().map_or_else(Missing::view, table) }
                </>
            }
        </Card>
    }
}

fn has_probabilities(predictor: &Predictor) -> bool {
    predictor.contender().method.about().output == Output::Probabilities
}

fn explanation(predictor: &Predictor, rule: Option<NamedRule>) -> String {
    let name = predictor.contender().name();
    let why = match predictor {
        Predictor::Chosen(_) => say!(data::predicted_by_name, name),
        Predictor::Recommended(_, objective) => {
            say!(data::predicted_by_name_which, name, objective = objective_phrase(*objective))
        }
        Predictor::Plainest(_) => {
            say!(data::predicted_by_name_no, name)
        }
    };
    why + &match (rule, has_probabilities(predictor)) {
        (None, true) => String::new(),
        (None, false) => spaced(say!(data::gives_no_probabilities_so)),
        (Some(rule), true) => {
            spaced(say!(data::rule_decides_probabilities, rule = rule.words().name()))
        }
        (Some(_), false) => spaced(say!(data::use_rule_choose_method)),
    }
}

fn identifier_picker(
    Loaded { choice, inspection, .. }: &Loaded,
    choose: &Callback<Choice>,
) -> Html {
    let preview = &inspection.preview;
    let offered: Vec<_> = (preview.columns.iter().enumerate())
        .filter(|&(index, column)| {
            !column.role.gives_labels() && (index < OFFERED_COLUMNS || !column.role.is_feature())
        })
        .collect();
    let name = |name: &str| {
        AttrValue::from(
            if name.is_empty() { say!(data::without_a_heading) } else { name }.to_string(),
        )
    };
    let options: Vec<_> = [name(say!(data::none))]
        .into_iter()
        .chain(offered.iter().map(|(_, column)| name(&column.name)))
        .collect();
    let chosen = offered
        .iter()
        .position(|&(index, _)| Some(index) == preview.identifier)
        .map_or(0, |place| place + 1);
    let (choice, keys) =
        (choice.clone(), offered.iter().map(|(_, column)| column.key.clone()).collect::<Vec<_>>());
    let on_pick = choose.reform(move |picked: usize| {
        choice.edited(|choice| {
            choice.reading.choices.identifier =
                Some(picked.checked_sub(1).map(|place| keys[place].clone()))
        })
    });
    html! {
        <label>
            <b>{ say!(data::identifier) }</b>
            <Picker name={say!(data::identifier)} {options} {chosen} {on_pick} />
        </label>
    }
}

/// `is_borrowed` says that the probabilities are not those of the method that gave the labels.
fn to_csv(predictions: &[Prediction], summary: &Summary, is_borrowed: bool) -> String {
    let given_count =
        if predictions.iter().all(|row| row.given.is_empty()) { 0 } else { summary.labels.len() };
    let digit = |relevant: bool| u8::from(relevant).to_string();
    let line =
        |Prediction { file, line, identifier, labels, probabilities, given, .. }: &Prediction| {
            let place = [file.clone(), line.to_string(), identifier.clone()];
            let given = (0..given_count)
                .map(|label| given.get(label).copied().flatten().map(digit).unwrap_or_default());
            csv_line(
                (place.into_iter().chain(labels.iter().map(digit)))
                    .chain(probabilities.iter().map(|&p| format!("{:.6}", f64::from(p))))
                    .chain(given)
                    .chain(is_borrowed.then(|| "br".into())),
            )
        };
    let names = |prefix: &'static str| {
        summary.labels.iter().map(move |(name, _)| format!("{prefix}{name}"))
    };
    let header = (["file", "line", "identifier"].map(String::from).into_iter())
        .chain(names(""))
        .chain(names("p_"))
        .chain(names("given_").take(given_count))
        .chain(is_borrowed.then(|| "probabilities_by".into()));
    csv_line(header) + &predictions.iter().map(line).collect::<String>()
}
