use multilabel::methods::{Aim, Method};
use multilabel::{AnyLoss, Loss};

use super::OnEdit;
use super::ways_on::WaysOn;
use crate::pages::prelude::*;
use crate::settings::{Field, Playground, SCENES, fresh_seed};

/// Sliders that are the very idea of their method, and so are not folded away.
const DEFINING: [&str; 2] = ["cover", "margin"];

#[autoprops]
#[component]
pub fn Controls(settings: &Rc<Playground>, on_edit: &OnEdit) -> Html {
    let address = use_address();
    let control = |field| setting_control(field, &**settings, on_edit);
    let framing = &address.framing;
    let (trained, options) = (settings.trained(), settings.options());
    let general = [
        Playground::names(),
        Playground::target(),
        Playground::also(),
        Playground::train(),
        Playground::shape(),
        Playground::domain(),
    ];
    let is_leading = |field: &Field<Playground>| {
        DEFINING.contains(&field.key) && settings.method.reads(field.key, &options)
    };
    let is_read = |field: &Field<Playground>| {
        !general.contains(&field)
            && !is_leading(field)
            && trained.iter().any(|method| method.reads(field.key, &options))
    };
    let (can_pin, pin_text) = match () {
        () if settings.has_pin(settings) => (false, "Pinned"),
        () if settings.pins.len() == Playground::MAX_PINS => (false, "Pins are full"),
        () => (true, Playground::pins().label),
    };
    let on_pin = on_edit.reform(|_| Edit::jump(Playground::add_pin));

    html! {
        <section class="card controls" aria-label="Settings">
            <div class="scrolls">
                <div class="leading">
                    <div hidden={framing.hides("angle")}>
                        { control(Playground::angle()) }
                        <p class="hint">{ "Fans out the tags' true boundaries." }</p>
                    </div>
                    <div hidden={framing.hides("coupling")}>
                        { control(Playground::coupling()) }
                        <p class="hint tagger">{ tagger(settings) }</p>
                    </div>
                    <div hidden={framing.hides("method")}>
                        { control(Playground::method()) }
                        { summary(settings.method, settings.target) }
                        { for Playground::fields().iter().copied().filter(|field| is_leading(field)).map(control) }
                    </div>
                    <div hidden={framing.hides("versus")}>
                        { control(Playground::versus()) }
                        { summary(settings.versus, settings.target) }
                    </div>
                </div>
                <details data-part="scenes" hidden={framing.hides("scenes")}>
                    <summary><b>{ "Scenes" }</b></summary>
                    <div class="scenes" role="group" aria-label="Scenes">
                        for scene in &SCENES {
                            <button
                                type="button"
                                aria-pressed={scene.is_shown_by(settings).to_string()}
                                onclick={on_edit.reform(|_| Edit::jump(|settings| scene.apply(settings)))}
                            >
                                { scene.words().name }
                            </button>
                        }
                    </div>
                </details>
                <details>
                    <summary>{ "More settings" }</summary>
                    <div class="pair">
                        { control(Playground::noise()) }
                        { control(Playground::labels()) }
                    </div>
                    <div class="folded">
                        { for general.map(control) }
                        { setting_controls(Playground::fields(), is_read, settings, on_edit) }
                        { control(Playground::methods()) }
                    </div>
                </details>
            </div>
            if !framing.hides("game") { <WaysOn names={settings.names.clone()} /> }
            <div class="actions">
                <button
                    type="button"
                    data-part="seed"
                    hidden={framing.hides("seed")}
                    title={format!("This is sample {}.", settings.seed)}
                    onclick={on_edit.reform(|_| Edit::jump(|settings: &mut Playground| settings.seed = fresh_seed(settings.seed)))}
                >
                    { "New sample" }
                </button>
                <button
                    type="button"
                    data-part="pins"
                    hidden={framing.hides("pins")}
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

/// What the noise and its coupling mean for the one who tags.
fn tagger(&Playground { noise, coupling, .. }: &Playground) -> String {
    let habit = match coupling {
        _ if noise == 0.0 => return "The tagger makes no mistakes.".into(),
        -1.0 => "Mistakes take turns: one makes another less likely.",
        ..0.0 => "Mistakes tend to take turns: one makes another less likely.",
        0.0 => "One mistake says nothing about another.",
        1.0 => "Mistakes come all at once or not at all.",
        _ => "Mistakes tend to come all at once.",
    };
    let places = usize::from((100.0 * noise - (100.0 * noise).round()).abs() > 1e-9);
    format!("The tagger gets each tag wrong {} of the time. {habit}", percent(noise, places))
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
            { method.words().idea }
            { " " }
            <MethodTerm {method} text={format!("Aims at {aim}.")} />
        </p>
    }
}
