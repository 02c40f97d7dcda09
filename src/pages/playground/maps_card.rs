//! The two maps, with the choice of view and its legend.

use plotters::style::RGBColor;
use tasks::BANDS;

use super::frame::Frame;
use super::map::Map;
use super::painting::{Palette, toolbar};
use super::{OnEdit, terms};
use crate::charts::{Theme, glyph};
use crate::pages::prelude::*;
use crate::pages::stage::use_framing;
use crate::settings::{Field, Playground, View};

#[autoprops]
#[component]
pub fn MapsCard(
    frame: &Frame,
    /// The controls' settings, which may be ahead of the frame's.
    settings: &Rc<Playground>,
    is_painting: &bool,
    /// Starts or ends that.
    on_painting: &Callback<()>,
    on_edit: &OnEdit,
) -> Html {
    let theme = use_theme();
    let segments = |field: &'static Field<Playground>| {
        html! { <Segments<Playground> {field} value={field.write(settings)} {on_edit} /> }
    };
    let view = Playground::view();
    let palette = use_state(Palette::default);
    let tags = use_tags();
    let framing = use_framing::<Playground>();
    let may_paint = !framing.hides(Playground::paint().key);
    let brush = (may_paint && *is_painting).then(|| palette.brush(settings.labels));
    let chosen = palette.setter();
    let on_palette = Callback::from(move |palette| chosen.set(palette));
    let methods = frame.settings().compared().into_iter().take(frame.sides(&framing));
    html! {
        <section class="card maps" aria-label="Decision maps">
            <div class="card-head">
                <h2 class="spacer">{ "What each method learned" }</h2>
                if settings.view == View::Label {
                    <LabelPicker count={settings.labels} shown={settings.shown_label()} {on_edit} />
                } else if settings.view == View::Regret {
                    { segments(Playground::regret()) }
                }
                { segments(view) }
                <Help about="the views" text={view.help} />
                if may_paint {
                    <button
                        type="button"
                        class="paint"
                        data-part="paint"
                        aria-pressed={is_painting.to_string()}
                        onclick={on_painting.reform(drop)}
                    >
                        <b>{ "Paint" }</b>
                    </button>
                }
            </div>
            <div class="map-pair">
                for (side, method) in methods.enumerate() {
                    <Map
                        frame={frame.clone()}
                        {method}
                        probe={settings.probe_point()}
                        has_photo={side == 0}
                        brush={brush.clone()}
                        {on_edit}
                    />
                }
            </div>
            // The tools take the legend's place, so that the maps keep theirs.
            if brush.is_some() {
                { toolbar(*palette, &on_palette, &tags, settings, on_edit) }
            } else {
                <p class="legend">
                    { legend(frame, &tags, &theme) }
                    <span><i class="key dashed" />{ "true boundary" }</span>
                    if framing.shows("probe") {
                        <span><i class="key ring" />{ "drag to pick a photo" }</span>
                    }
                </p>
            }
            { card_menu("maps") }
        </section>
    }
}

#[autoprops]
#[component]
fn LabelPicker(count: usize, shown: usize, on_edit: &OnEdit) -> Html {
    let (node, field) = (use_value((shown + 1).to_string()), Playground::label());
    let tags = use_tags();
    let onchange = on_select(field, on_edit);
    html! {
        <select ref={node} aria-label={field.label} {onchange}>
            for number in 1..=count {
                <option value={number.to_string()}>{ tags.name(number - 1) }</option>
            }
        </select>
    }
}

fn ramp(steps: impl Iterator<Item = RGBColor>) -> Html {
    html! {
        <span class="ramp">
            for colour in steps {
                <i style={format!("background:{}", colours::css(colour))} />
            }
        </span>
    }
}

fn legend(frame: &Frame, tags: &Tags, theme: &Theme) -> Html {
    let settings = frame.settings();
    match settings.view {
        View::Sets => html! {
            <>
                <span><i class="key dot" />{ "a photo, coloured by its tagger's answer" }</span>
                <span>
                    <i class="key area" />
                    <Term means={terms::label_set(settings.labels)}>
                        { if glyph::is_needed(settings.labels) { "a grid of its tags" } else { "the method's answer there" } }
                    </Term>
                </span>
            </>
        },
        View::Label => html! {
            <>
                <span>
                    { "probability 0" }
                    { ramp((0..BANDS).map(|band| theme.of_band(band))) }
                    { "1" }
                </span>
                <span><i class="key solid" />{ "learned boundary" }</span>
                <span>
                    <i class="key dot" />
                    { format!("tagged {}", tags.name(settings.shown_label())) }
                    <i class="key dot hollow" />
                    { "not" }
                </span>
            </>
        },
        View::Regret => {
            let worst = settings
                .compared()
                .into_iter()
                .find_map(|method| frame.map(method).ok())
                .map(|map| map.worst_regret());
            html! {
                <span>
                    <Term means={terms::REGRET}>{ "regret" }</Term>
                    if worst == Some(0.0) {
                        { "is 0 for every prediction here" }
                    } else if let Some(worst) = worst {
                        { "0" }
                        { ramp((0..10).map(|step| theme.of_regret(f64::from(step) / 9.0))) }
                        { probability(worst, 2) }
                    }
                </span>
            }
        }
    }
}
