use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::OnEdit;
use super::dropping::files_in;
use super::files::Intake;
use crate::settings::{Data, Edit, Set, Settings, fresh_seed};
use crate::widgets::{setting_control, setting_controls};

/// A button that chooses files.
pub fn file_input(intake: Intake, open: &Callback<(Vec<File>, Intake)>) -> Html {
    let (name, hint) = match intake {
        Intake::Replace => ("Data files", "Choose, or drop on the page"),
        Intake::Add => ("Add a file", ""),
        Intake::Predict => ("Rows to predict", "Choose or drop a file with the same features"),
    };
    let open = open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files_in(input.files()).into_iter().for_each(|files| open.emit((files, intake)));
        // Or choosing the same file after mending it would do nothing.
        input.set_value("");
    };
    html! {
        <label class="file-input">
            <input type="file" multiple=true aria-label={name} {onchange} />
            <b>{ name }</b>
            <span class="hint">
                { hint }
            </span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub set: Option<Set>,
    pub open: Callback<(Vec<File>, Intake)>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Sources(SourcesProps { set: current, open, on_edit }: &SourcesProps) -> Html {
    let button = |(set, name): (Set, &str)| {
        let choose = move |settings: &mut Data| {
            (settings.set, settings.on_rules) = (Some(set), set != Set::Example)
        };
        html! {
            <button
                type="button"
                aria-pressed={(*current == Some(set)).to_string()}
                onclick={on_edit.reform(move |_| Edit::jump(choose))}
            >
                { name }
            </button>
        }
    };
    html! {
        <section class="card sources" aria-label="Data">
            { file_input(Intake::Replace, open) }
            { for Set::all().take(1).map(button) }
            <span class="hint">{ "The paper's benchmarks" }</span>
            <div class="benchmarks">{ for Set::all().skip(1).map(button) }</div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub settings: Rc<Data>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Controls(ControlsProps { settings, on_edit }: &ControlsProps) -> Html {
    let control = |field| setting_control(field, &**settings, on_edit);
    let reseed = |settings: &mut Data| settings.seed = fresh_seed(settings.seed);
    html! {
        <section class="card settings" aria-label="Settings">
            { setting_controls(Data::fields(), |field| settings.uses(field), settings, on_edit) }
            <details><summary>{ "Choose methods" }</summary>{ control(Data::methods()) }</details>
            <button
                type="button"
                title={format!("This is seed {}.", settings.seed)}
                onclick={on_edit.reform(move |_| Edit::jump(reseed))}
            >
                { "Deal the rows again" }
            </button>
        </section>
    }
}
