//! How one method does on each label.

use super::analysis::View;
use crate::pages::comparing::label_table;
use crate::pages::prelude::*;

#[autoprops]
#[component]
pub fn LabelResults(view: &View) -> Html {
    let (assessed, picked) = (view.assessed(), use_state(|| None::<String>));
    let ids: Vec<String> = assessed.iter().map(|(contender, _)| contender.id()).collect();
    let recommended = view.analysis().advice.as_ref().and_then(|advice| Some(advice.first()?.1));
    let chosen = ids.iter().position(|id| Some(id) == picked.as_ref()).or(recommended).unwrap_or(0);
    let Some((_, assessment)) = assessed.get(chosen) else { return nothing() };
    let options: Vec<AttrValue> =
        assessed.iter().map(|(contender, _)| contender.name().into()).collect();
    let on_pick = Callback::from(move |index: usize| picked.set(ids.get(index).cloned()));

    let names = view.loaded.summary.labels.iter().map(|(name, _)| name.clone());
    let table = label_table(&names.zip(assessment.by_label().iter().copied()).collect::<Vec<_>>());
    html! {
        <details class="each-label">
            <summary>
                <b>{ say!(common::each_label) }</b>
                <span class="hint">{ spaced(say!(data::support_precision_recall_f1)) }</span>
            </summary>
            <label class="tools">
                { say!(data::as_predicted_by) }
                <Picker name={say!(data::as_predicted_by)} {options} {chosen} {on_pick} />
            </label>
            { table.in_box("long-table", say!(data::all_labels)) }
        </details>
    }
}
