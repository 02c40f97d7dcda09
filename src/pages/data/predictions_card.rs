use multilabel::corpus::{Prediction, Summary};
use web_sys::File;
use yew::prelude::*;

use super::OnEdit;
use super::analysis::View;
use super::controls::file_input;
use super::summary_card::set_name;
use crate::export::csv_line;
use crate::pages::frame::Missing;
use crate::settings::Data;
use crate::table::{Cell, Row, Table};
use crate::widgets::{SettingControl, nothing};

const SHOWN_ROWS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct PredictionsProps {
    pub view: View,
    pub open: Callback<(Vec<File>, bool)>,
    pub on_edit: OnEdit,
}

#[component]
pub fn PredictionsCard(PredictionsProps { view, open, on_edit }: &PredictionsProps) -> Html {
    let (summary, field) = (&view.loaded.summary, Data::predictor());
    if summary.obstacle.is_some() {
        return nothing();
    }
    let row = |Prediction { file, line, identifier, labels, .. }: &Prediction| {
        let name =
            if identifier.is_empty() { format!("{file}, line {line}") } else { identifier.clone() };
        Row::new(Cell::text(name), [Cell::text(set_name(labels, summary))])
    };
    let table = |predictions: std::rc::Rc<Vec<Prediction>>| {
        let (saved, loaded) = (predictions.clone(), view.loaded.clone());
        let table = Table::new("Predictions")
            .head(["Row", "Predicted labels"].map(Cell::text))
            .body(predictions.iter().take(SHOWN_ROWS).map(row))
            .saved_as(move || ("Predictions".into(), to_csv(&saved, &loaded.summary)));
        let button = table.button("Download predictions");
        html! {
            <>
                { table.in_box("long-table predictions", "First predictions") }
                <div class="tools">
                    { button }
                    <span class="hint">
                        { format!("All {} rows, with a column of 0 and 1 for each label", predictions.len()) }
                    </span>
                </div>
            </>
        }
    };
    html! {
        <section class="card" aria-label="Predictions">
            <h2>{ "Predictions for rows without labels" }</h2>
            <div class="predict">
                if summary.unlabelled_rows > 0 {
                    <SettingControl<Data>
                        {field}
                        value={field.write(&view.analysis().settings)}
                        {on_edit}
                    />
                } else {
                    <p>
                        { "Every row has its labels. Add a file whose label columns are empty, hold ?, or are missing." }
                    </p>
                }
                { file_input("Rows to predict", true, open) }
            </div>
            if summary.unlabelled_rows > 0 {
                { view.predictions().map_or_else(Missing::view, table) }
            }
        </section>
    }
}

fn to_csv(predictions: &[Prediction], summary: &Summary) -> String {
    let line = |Prediction { file, line, identifier, labels, .. }: &Prediction| {
        let line = line.to_string();
        csv_line(
            [file, &line, identifier]
                .map(String::as_str)
                .into_iter()
                .chain(labels.iter().map(|relevant| if relevant { "1" } else { "0" })),
        )
    };
    let header = ["file", "line", "identifier"]
        .into_iter()
        .chain(summary.labels.iter().map(|(name, _)| &**name));
    csv_line(header) + &predictions.iter().map(line).collect::<String>()
}
