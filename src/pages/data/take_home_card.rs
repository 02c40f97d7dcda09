//! The chosen model as one file, and the Python lines that repeat the results.

use multilabel::methods::Parameter;
use tasks::{DataAnswer, DataTask};

use super::OnEdit;
use super::analysis::View;
use super::predicting::Predictor;
use super::single_task::use_single_task;
use crate::export::download_bytes;
use crate::pages::prelude::*;
use crate::pages::python_lines;
use crate::settings::{Contender, Data, dials_of};

#[autoprops]
#[component]
pub fn TakeHomeCard(view: &View, on_edit: &OnEdit) -> Html {
    let (settings, summary, is_wanted) =
        (&*view.analysis().settings, &view.loaded.summary, use_state_eq(|| false));
    let predictor = Predictor::of(view);
    let task = |predictor: &Predictor| {
        let Contender { method, options, .. } = predictor.contender();
        (
            view.loaded.clone(),
            DataTask::Tagger(*method, options.clone(), settings.rule_to_predict_by()),
        )
    };
    let (outcome, _) = use_single_task(predictor.as_ref().filter(|_| *is_wanted).map(task));
    let (arrived, wanted) = (outcome.clone(), is_wanted.setter());
    use_effect_with(outcome.is_some(), move |_| {
        if let Some(Ok(DataAnswer::Packed(bytes))) = arrived {
            download_bytes("labels.tagger", &bytes);
            wanted.set(false);
        }
    });
    if summary.obstacle.is_some() {
        return nothing();
    }
    // With rows to predict, the card of predictions has these controls.
    let has_controls = |key: &str| {
        summary.unlabelled_rows + summary.partly_known_rows == 0
            && (["predictor", "rule"].contains(&key)
                || settings.rule.is_some_and(|rule| dials_of(rule).contains(&key)))
    };
    let wanted = is_wanted.setter();
    html! {
        <Card name="export" title={say!(common::can_i_take_model)} is_folded=true>
            <p>{ say!(data::tagger_one_file_with) }</p>
            <div class="strip">
                { setting_controls(Data::fields(), |field| has_controls(field.key), settings, on_edit) }
            </div>
            <div class="tools">
                <button type="button" class="primary" onclick={move |_| wanted.set(true)}>
                    { say!(common::download_tagger) }
                </button>
                { match (&predictor, outcome) {
                    (_, Some(Err(reason))) => html! { <span role="alert">{ say!(common::cannot_make_it_reason, reason) }</span> },
                    (None, _) => html! { <span role="status">{ say!(data::can_made_once_tests) }</span> },
                    (Some(_), _) if *is_wanted => html! { <span role="status">{ say!(data::being_trained_all_labelled) }</span> },
                    (Some(predictor), _) => html! { <span role="status">{ say!(data::the_method_is_method, method = predictor.contender().spelled_out()) }</span> },
                } }
            </div>
            <p class="hint">
                { and_space(say!(data::in_python)) }
                <code>{ "multilabel_lab.Tagger.load(\"labels.tagger\").tag(rows)" }</code>
            </p>
            { (settings.set.is_none() && !settings.talk).then(|| python_lines::view(python(view))) }
        </Card>
    }
}

fn python(view: &View) -> String {
    let (settings, choice) = (&*view.analysis().settings, &view.loaded.choice);
    let options = settings.options();
    let shared = [Data::validation(), Data::base(), Data::ridge(), Data::target(), Data::seed()]
        .map(|field| (field.key, field.write(settings)));
    let mut changed: Vec<_> = Parameter::all()
        .map(|own| (own.key, own.text(&options)))
        .filter(|(key, text)| *text != multilabel::methods::Options::default().get(key))
        .collect();
    tiny_sort::stable::sort(&mut changed);
    changed.dedup();
    let mut methods: Vec<String> = view
        .assessed()
        .iter()
        .filter(|(own, _)| own.id() == own.method.about().id)
        .map(|(own, _)| python_lines::literal(&own.id()))
        .collect();
    methods.dedup();
    let names: Vec<String> = choice.files.list.iter().map(|file| file.name()).collect();
    let call = format!(
        "compare([{}], {})",
        methods.join(", "),
        python_lines::arguments(shared.into_iter().chain(changed))
    );
    python_lines::of("read_data", names.iter().map(String::as_str), &choice.reading, &call)
}
