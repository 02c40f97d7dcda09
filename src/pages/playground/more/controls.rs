//! The settings that the first screen leaves out.

use super::OnEdit;
use crate::browser::{find, scroll_by};
use crate::pages::prelude::*;
use crate::settings::{Field, Playground, SCENES, fresh_seed};

#[autoprops]
#[component]
pub fn Controls(settings: &Rc<Playground>, on_edit: &OnEdit) -> Html {
    let framing = use_framing();
    let control = |field| setting_control(field, &**settings, on_edit);
    let (trained, options) = (settings.trained(), settings.options());
    let world = [
        Playground::noise(),
        Playground::labels(),
        Playground::train(),
        Playground::names(),
        Playground::shape(),
        Playground::domain(),
    ];
    let is_option = |field: &Field<Playground>| {
        field != Playground::target()
            && trained.iter().any(|method| method.reads(field.key, &options))
    };
    let (can_pin, pin_text) = match () {
        () if settings.has_pin(settings) => (false, say!(playground::pinned)),
        () if settings.pins.len() == Playground::MAX_PINS => {
            (false, say!(playground::pins_are_full))
        }
        () => (true, Playground::pins().label()),
    };
    let reseed = |settings: &mut Playground| settings.seed = fresh_seed(settings.seed);
    let to_results = |_| {
        find(".results")
            .iter()
            .for_each(|results| scroll_by(results.get_bounding_client_rect().top()))
    };
    html! {
        <>
            <div class="tools">
                if !framing.hides_control("seed") {
                    <button
                        type="button"
                        data-part="seed"
                        title={say!(playground::this_is_sample, seed = settings.seed)}
                        onclick={on_edit.reform(move |_| Edit::jump(reseed))}
                    >
                        { say!(playground::new_sample) }
                    </button>
                }
                if !framing.hides_control("pins") {
                    <button
                        type="button"
                        data-part="pins"
                        title={Playground::pins().help()}
                        aria-disabled={(!can_pin).to_string()}
                        onclick={on_edit.reform(|_| Edit::jump(Playground::add_pin))}
                    >
                        { pin_text }
                    </button>
                }
                if framing.shows("results") {
                    <button type="button" onclick={to_results}>{ say!(playground::exact_numbers) }</button>
                }
            </div>
            if !framing.hides_control("scenes") { { scenes(settings, on_edit) } }
            if !framing.shows("maps") { { for [Playground::method(), Playground::versus()].map(control) } }
            <h3>{ say!(playground::photos_their_tags) }</h3>
            { for world.map(control) }
            <h3>{ say!(playground::the_methods) }</h3>
            { for [Playground::target(), Playground::also()].map(control) }
            { setting_controls(Playground::fields(), is_option, settings, on_edit) }
            { control(Playground::methods()) }
        </>
    }
}

fn scenes(settings: &Playground, on_edit: &OnEdit) -> Html {
    html! {
        <div data-part="scenes" role="group" aria-label={say!(playground::scenes)}>
            <h3>{ say!(playground::scenes) }</h3>
            <div class="tools">
                for scene in &SCENES {
                    <button
                        type="button"
                        aria-pressed={scene.is_shown_by(settings).to_string()}
                        onclick={on_edit.reform(|_| Edit::jump(|settings| scene.apply(settings)))}
                    >
                        { scene.words().name() }
                    </button>
                }
            </div>
        </div>
    }
}
