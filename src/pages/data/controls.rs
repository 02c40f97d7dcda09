use web_sys::File;

use super::OnEdit;
use crate::pages::own_files::{Intake, file_input};
use crate::pages::prelude::*;
use crate::settings::{Data, Set, fresh_seed};

#[derive(PartialEq, Properties)]
pub struct SourcesProps {
    pub set: Option<Set>,
    pub has_own: bool,
    pub open: Callback<(Vec<File>, Intake)>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Sources(SourcesProps { set: current, has_own, open, on_edit }: &SourcesProps) -> Html {
    let sets: Vec<Option<Set>> =
        [None].into_iter().chain(Set::all().map(|(set, _)| Some(set))).collect();
    let options: Vec<AttrValue> = [say!(common::your_own_files)]
        .into_iter()
        .chain(Set::all().map(|(_, name)| name))
        .map(AttrValue::from)
        .collect();
    let chosen = sets.iter().position(|set| set == current).unwrap_or(0);
    let on_pick = on_edit.reform(move |picked: usize| {
        let set = sets[picked];
        Edit::jump(move |settings: &mut Data| {
            let benchmark =
                if let Some(Set::Benchmark(benchmark)) = set { Some(benchmark) } else { None };
            let is_in_paper = benchmark.is_some_and(|own| own.published().next().is_some());
            settings.on_rules &= is_in_paper;
            // A benchmark that the paper lacks is there for the talk's tables.
            settings.talk = benchmark.is_some() && (settings.talk || !is_in_paper);
            settings.set = set;
        })
    });
    let go_back = on_pick.reform(|_| 0);
    html! {
        <>
            { file_input(Intake::Replace, open) }
            if *has_own && current.is_some() {
                <button type="button" onclick={go_back}>{ say!(common::back_to_your_files) }</button>
            }
            <label
                class="picker"
            >
                <b>{ say!(data::or_try_an_example) }</b>
                <Picker name={say!(data::or_try_an_example)} {options} {chosen} {on_pick} />
            </label>
        </>
    }
}

#[autoprops]
#[component]
pub fn Controls(settings: &Rc<Data>, on_edit: &OnEdit) -> Html {
    let control = |field| setting_control(field, &**settings, on_edit);
    let reseed = |settings: &mut Data| settings.seed = fresh_seed(settings.seed);
    html! {
        <>
            { setting_controls(Data::fields(), |field| settings.uses(field) && !field.is_of_a_method(), settings, on_edit) }
            { method_options(Data::fields(), |field| settings.uses(field), settings, on_edit) }
            { (!settings.talk).then(|| control(Data::methods())) }
            <button
                type="button"
                title={say!(common::this_is_seed, seed = settings.seed)}
                onclick={on_edit.reform(move |_| Edit::jump(reseed))}
            >
                { say!(data::deal_the_rows_again) }
            </button>
        </>
    }
}
