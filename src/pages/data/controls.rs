use std::rc::Rc;

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use super::{OnEdit, files_in};
use crate::settings::{Data, Edit, Set, Settings, fresh_seed};
use crate::widgets::{setting_control, setting_controls};

/// A button that chooses files. `joins` says whether they join those that are open.
pub fn file_input(name: &'static str, joins: bool, open: &Callback<(Vec<File>, bool)>) -> Html {
    let open = open.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        files_in(input.files()).into_iter().for_each(|files| open.emit((files, joins)));
        // Or choosing the same file after mending it would do nothing.
        input.set_value("");
    };
    html! {
        <label class="file-input">
            <input type="file" multiple=true aria-label={name} {onchange} />
            <b>{ name }</b>
            <span class="hint">
                { if joins { "Choose a file with the same columns" } else { "Choose, or drop on the page" } }
            </span>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub set: Option<Set>,
    pub open: Callback<(Vec<File>, bool)>,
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
            { file_input("Data files", false, open) }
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
