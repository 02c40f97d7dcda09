//! What stands under the maps on request: the choice of view, its legend, and the brush.

use plotters::style::RGBColor;
use tasks::BANDS;

use super::{Frame, OnEdit, terms};
use crate::charts::{Theme, glyph};
use crate::pages::playground::painting::{Palette, toolbar};
use crate::pages::prelude::*;
use crate::settings::{Field, Playground, View};

#[derive(PartialEq, Properties)]
pub struct MapToolsProps {
    pub frame: Frame,
    /// The controls' settings, which may be ahead of the frame's.
    pub settings: Rc<Playground>,
    /// None unless the visitor is painting.
    pub palette: Option<Palette>,
    pub on_palette: Callback<Palette>,
    /// Starts or ends the painting.
    pub on_painting: Callback<()>,
    pub on_edit: OnEdit,
}

#[component]
pub fn MapTools(
    MapToolsProps { frame, settings, palette, on_palette, on_painting, on_edit }: &MapToolsProps,
) -> Html {
    let (theme, tags, framing) = (use_theme(), use_tags(), use_framing());
    let segments = |field: &'static Field<Playground>| {
        html! { <Segments<Playground> {field} value={field.write(settings)} {on_edit} /> }
    };
    html! {
        <div class="map-tools">
            <div class="tools">
                { segments(Playground::view()) }
                if settings.view == View::Label && !framing.hides_control("label") {
                    <LabelPicker count={settings.labels} shown={settings.shown_label()} {on_edit} />
                } else if settings.view == View::Regret {
                    { segments(Playground::regret()) }
                }
                if !framing.hides_control("paint") {
                    <button
                        type="button"
                        data-part="paint"
                        aria-pressed={palette.is_some().to_string()}
                        onclick={on_painting.reform(drop)}
                    >
                        { say!(common::paint) }
                    </button>
                }
            </div>
            // The tools take the legend's place, so that the maps keep theirs.
            if let Some(palette) = *palette {
                { toolbar(palette, on_palette, &tags, settings, on_edit) }
            } else {
                <p class="legend">
                    { legend(frame, &tags, &theme) }
                    <span><i class="key dashed" />{ say!(common::true_boundary) }</span>
                </p>
            }
        </div>
    }
}

#[autoprops]
#[component]
fn LabelPicker(count: usize, shown: usize, on_edit: &OnEdit) -> Html {
    let (node, field) = (use_value((shown + 1).to_string()), Playground::label());
    let tags = use_tags();
    let onchange = on_select(field, on_edit);
    html! {
        <select ref={node} aria-label={field.label()} data-part={field.key} {onchange}>
            for number in 1..=count { <option value={number.to_string()}>{ tags.name(number - 1) }</option> }
        </select>
    }
}

fn ramp(steps: impl Iterator<Item = RGBColor>) -> Html {
    html! {
        <span class="ramp">for colour in steps { <i style={format!("background:{}", colours::css(colour))} /> }</span>
    }
}

fn legend(frame: &Frame, tags: &Tags, theme: &Theme) -> Html {
    let settings = frame.settings();
    match settings.view {
        View::Sets => html! {
            <>
                <span><i class="key dot" />{ say!(playground::a_tagger_answer) }</span>
                <span>
                    <i class="key area" />
                    <Term means={terms::label_set(settings.labels)}>
                        { if glyph::is_needed(settings.labels) { say!(playground::grid_tags) } else { say!(playground::the_method_answer) } }
                    </Term>
                </span>
            </>
        },
        View::Label => html! {
            <>
                <span>
                    { say!(playground::probability_0) }
                    { ramp((0..BANDS).map(|band| theme.of_band(band))) }
                    { "1" }
                </span>
                <span><i class="key solid" />{ say!(common::learned_boundary) }</span>
                <span>
                    <i class="key dot" />
                    { say!(playground::tagged_tag, tag = tags.name(settings.shown_label())) }
                    <i class="key dot hollow" />
                    { say!(playground::not_tagged) }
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
                    <Term means={say!(terms::regret)}>{ say!(playground::regret) }</Term>
                    if worst == Some(0.0) {
                        { say!(playground::no_regret_here) }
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
