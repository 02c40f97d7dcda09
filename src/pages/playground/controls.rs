use std::rc::Rc;

use multilabel::methods::{Aim, Method};
use multilabel::{AnyLoss, Loss};
use yew::prelude::*;

use super::OnEdit;
use crate::format::loss_phrase;
use crate::settings::{Edit, Field, Playground, SCENES, Settings, fresh_seed};
use crate::widgets::{MethodTerm, aim_of, setting_control, use_address};

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub settings: Rc<Playground>,
    pub on_edit: OnEdit,
}

#[component]
pub fn Controls(ControlsProps { settings, on_edit }: &ControlsProps) -> Html {
    let address = use_address();
    let control = |field| setting_control(field, &**settings, on_edit);
    let framing = &address.framing;
    let (trained, options) = (settings.trained(), settings.options());
    let general = [
        Playground::target(),
        Playground::also(),
        Playground::train(),
        Playground::shape(),
        Playground::domain(),
    ];
    let is_read = |field: &&Field<Playground>| {
        !general.contains(field) && trained.iter().any(|method| method.reads(field.key, &options))
    };
    let folded = (general.into_iter().chain(Playground::FIELDS.iter().copied().filter(is_read)))
        .chain([Playground::methods()]);

    let pin = settings.to_pin();
    let (can_pin, pin_text) = match () {
        () if settings.pins.contains(&pin) => (false, "Pinned"),
        () if settings.pins.len() == Playground::MAX_PINS => (false, "Pins are full"),
        () => (true, Playground::pins().label),
    };
    let on_pin = on_edit.reform(move |_| {
        let pin = pin.clone();
        Edit::jump(move |settings: &mut Playground| settings.pins.extend(can_pin.then_some(pin)))
    });

    html! {
        <section class="card controls" aria-label="Settings">
            <div class="scrolls">
                <div
                    class="scenes"
                    data-part="scenes"
                    hidden={framing.hides("scenes")}
                    role="group"
                    aria-label="Scenes"
                >
                    <b aria-hidden="true">{ "Scenes" }</b>
                    for scene in &SCENES {
                        <button
                            type="button"
                            aria-pressed={scene.is_shown_by(settings).to_string()}
                            onclick={on_edit.reform(|_| Edit::jump(|settings| scene.apply(settings)))}
                        >
                            { scene.name }
                        </button>
                    }
                </div>
                <div class="leading">
                    { control(Playground::angle()) }
                    { control(Playground::coupling()) }
                    <div hidden={framing.hides("method")}>
                        { control(Playground::method()) }
                        { summary(settings.method, settings.target) }
                    </div>
                    <div hidden={framing.hides("versus")}>
                        { control(Playground::versus()) }
                        { summary(settings.versus, settings.target) }
                    </div>
                </div>
                <div class="pair">
                    { control(Playground::noise()) }
                    { control(Playground::labels()) }
                </div>
                <details>
                    <summary>{ "More settings" }</summary>
                    <div class="folded">{ for folded.map(control) }</div>
                </details>
            </div>
            <div class="actions">
                <button
                    type="button"
                    title={format!("This is sample {}.", settings.seed)}
                    onclick={on_edit.reform(|_| Edit::jump(|settings: &mut Playground| settings.seed = fresh_seed(settings.seed)))}
                >
                    { "New sample" }
                </button>
                <button
                    type="button"
                    title={Playground::pins().help}
                    aria-disabled={(!can_pin).to_string()}
                    onclick={on_pin}
                >
                    { pin_text }
                </button>
            </div>
        </section>
    }
}

fn summary(method: Method, target: Loss) -> Html {
    let about = method.about();
    let aim = match about.aim {
        Aim::Losses(&[loss, ..]) => loss_phrase(loss),
        Aim::Target => loss_phrase(AnyLoss::Set(target)),
        _ => aim_of(method),
    };
    html! {
        <p class="hint">
            { about.idea }
            { " " }
            <MethodTerm {method} text={format!("Aims at {aim}.")} />
        </p>
    }
}
