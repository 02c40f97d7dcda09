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
        <>
            { setting_controls(Experiments::fields(), |field| is_used(field) && !field.is_of_a_method(), settings, on_edit) }
            { method_options(Experiments::fields(), is_used, settings, on_edit) }
            { control(Experiments::names()) }
            { settings.uses(methods).then(|| control(methods)) }
            <button
                type="button"
                title={say!(common::this_is_seed, seed = settings.seed)}
                onclick={on_edit.reform(move |_| Edit::jump(reseed))}
            >
                { say!(experiments::new_samples) }
            </button>
        </>
    }
}

fn source_of(study: Study) -> &'static str {
    if matches!(study, Study::StackingAngle | Study::RakelInterpolation) {
        say!(experiments::the_talk)
    } else {
        say!(experiments::the_paper)
    }
}

/// How the study was run, if that is as in its source.
pub fn protocol(settings: &Experiments) -> Option<String> {
    let (own, source) = (Experiments::of(settings.study), source_of(settings.study));
    settings.departures().is_empty().then(|| match settings.study {
        study if study.has_models() => say!(
            experiments::as_source_there_models,
            source,
            models = own.models,
            sets = own.repetitions / own.models,
            points = own.train
        ),
        study if study.trains() => {
            say!(
                experiments::as_source_there_points,
                source,
                points = own.train,
                repetitions = own.repetitions
            )
        }
        _ => say!(experiments::as_source_there_count, source, count = own.labels[0]),
    })
}

/// Says where the settings differ from those of the study's source.
#[component]
pub fn Departure(ControlsProps { settings, on_edit }: &ControlsProps) -> Html {
    let (own, source, departures) =
        (Experiments::of(settings.study), source_of(settings.study), settings.departures());
    if departures.is_empty() {
        return nothing();
    }
    let departure = |field: &Field<Experiments>| {
        let [now, then] =
            [&**settings, &own].map(|settings| field.write(settings).replace(',', ", "));
        say!(
            experiments::setting_now_place_then,
            setting = lower_first(field.label()),
            now = if now.is_empty() { say!(common::none) } else { &now },
            then
        )
    };
    let text = say!(
        experiments::departs_from_source_protocol,
        source,
        changes = departures.into_iter().map(departure).collect::<Vec<_>>().join("; ")
    );
    let restore = |settings: &mut Experiments| {
        *settings = Experiments { seed: settings.seed, ..Experiments::of(settings.study) }
    };
    html! {
        <div class="banner departure">
            <p role="status">{ text }</p>
            <button type="button" onclick={on_edit.reform(move |_| Edit::jump(restore))}>
                { say!(common::restore) }
            </button>
        </div>
    }
}
