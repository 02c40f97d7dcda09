use multilabel::experiments::Study;

use super::OnEdit;
use crate::pages::prelude::*;
use crate::settings::{Experiments, Field, fresh_seed};

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub settings: Rc<Experiments>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Controls(ControlsProps { settings, on_edit }: &ControlsProps) -> Html {
    let control = |field| setting_control(field, &**settings, on_edit);
    let methods = Experiments::methods();
    let is_used = |field: &Field<Experiments>| field != methods && settings.uses(field);
    let reseed = |settings: &mut Experiments| settings.seed = fresh_seed(settings.seed);
    html! {
        <section class="card settings" aria-label="Settings">
            { setting_controls(Experiments::fields(), |field| is_used(field) && !field.is_of_a_method(), settings, on_edit) }
            { method_options(Experiments::fields(), is_used, settings, on_edit) }
            { control(Experiments::names()) }
            <details hidden={!settings.uses(methods)}>
                <summary>{ "Choose methods" }</summary>
                { control(methods) }
            </details>
            <button
                type="button"
                title={format!("This is seed {}.", settings.seed)}
                onclick={on_edit.reform(move |_| Edit::jump(reseed))}
            >
                { "New samples" }
            </button>
        </section>
    }
}

/// Says whether the settings are those of the study's source.
#[component]
pub fn Protocol(ControlsProps { settings, on_edit }: &ControlsProps) -> Html {
    let (own, departures) = (Experiments::of(settings.study), settings.departures());
    let is_from_talk = matches!(settings.study, Study::StackingAngle | Study::RakelInterpolation);
    let source = if is_from_talk { "the talk" } else { "the paper" };
    if departures.is_empty() {
        let text = match settings.study {
            study if study.has_models() => format!(
                "As in {source}: {} models × {} training sets of {} points, every model tuned, and 10,000 test points.",
                own.models,
                own.repetitions / own.models,
                own.train
            ),
            study if study.trains() => format!(
                "As in {source}, {} training points. There are {} repetitions, and 10,000 test points.",
                own.train, own.repetitions
            ),
            _ => format!("As in {source}, {} labels.", own.labels[0]),
        };
        return html! { <p class="hint">{ text }</p> };
    }
    let departure = |field: &Field<Experiments>| {
        let [now, then] =
            [&**settings, &own].map(|settings| field.write(settings).replace(',', ", "));
        format!(
            "{} {} in place of {then}",
            lower_first(field.label),
            if now.is_empty() { "none" } else { &now }
        )
    };
    let text = format!(
        "This departs from {source}'s protocol: {}.",
        departures.into_iter().map(departure).collect::<Vec<_>>().join("; ")
    );
    let restore = |settings: &mut Experiments| {
        *settings = Experiments { seed: settings.seed, ..Experiments::of(settings.study) }
    };
    html! {
        <div class="banner departure">
            <p role="status">{ text }</p>
            <button type="button" onclick={on_edit.reform(move |_| Edit::jump(restore))}>
                { "Restore" }
            </button>
        </div>
    }
}
