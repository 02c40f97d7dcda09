use web_sys::File;

use super::OnEdit;
use crate::pages::own_files::{Intake, file_input};
use crate::pages::prelude::*;
use crate::settings::{Data, Set, fresh_seed};

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub set: Option<Set>,
    pub open: Callback<(Vec<File>, Intake)>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Sources(SourcesProps { set: current, open, on_edit }: &SourcesProps) -> Html {
    let is_benchmark = |set: Set| matches!(set, Set::Benchmark(_));
    let button = |(set, name): (Set, &str)| {
        let choose = move |settings: &mut Data| {
            let is_in_paper =
                matches!(set, Set::Benchmark(own) if own.published().next().is_some());
            (settings.set, settings.on_rules) = (Some(set), is_in_paper);
            settings.talk = is_benchmark(set) && (settings.talk || !is_in_paper);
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
            { for Set::all().filter(|&(set, _)| !is_benchmark(set)).map(button) }
            <span class="hint">{ "Benchmarks of the paper and the talk" }</span>
            <div class="benchmarks">{ for Set::all().filter(|&(set, _)| is_benchmark(set)).map(button) }</div>
        </section>
    }
}

#[autoprops]
#[component]
pub fn Controls(settings: &Rc<Data>, on_edit: &OnEdit) -> Html {
    let control = |field| setting_control(field, &**settings, on_edit);
    let reseed = |settings: &mut Data| settings.seed = fresh_seed(settings.seed);
    html! {
        <section class="card settings" aria-label="Settings">
            { setting_controls(Data::fields(), |field| settings.uses(field) && !field.is_of_a_method(), settings, on_edit) }
            { method_options(Data::fields(), |field| settings.uses(field), settings, on_edit) }
            <details hidden={settings.talk}><summary>{ "Choose methods" }</summary>{ control(Data::methods()) }</details>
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
