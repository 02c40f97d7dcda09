//! The two maps, each with its method above it and its losses under it.

use super::OnEdit;
use super::frame::Frame;
use super::loss_bars::LossBars;
use super::map::{Map, MapTitle};
use super::more::map_tools::MapToolsProps;
use super::more::{Piece, playground_more};
use super::painting::Palette;
use crate::pages::prelude::*;
use crate::settings::Playground;

#[autoprops]
#[component]
pub fn MapsCard(
    frame: &Frame,
    /// The frame that text and bars show.
    calm: &Frame,
    /// The controls' settings, which may be ahead of the frame's.
    settings: &Rc<Playground>,
    /// Whether the tools under the maps are wanted, and their part has come.
    has_tools: bool,
    is_painting: bool,
    /// Starts or ends that.
    on_painting: &Callback<()>,
    on_edit: &OnEdit,
) -> Html {
    let (framing, chosen) = (use_framing(), use_state(Palette::default));
    let palette = (is_painting && !framing.hides_control("paint")).then_some(*chosen);
    let tools = has_tools.then(|| {
        playground_more(Piece::MapTools(MapToolsProps {
            frame: frame.clone(),
            settings: settings.clone(),
            palette,
            on_palette: Callback::from(move |palette| chosen.set(palette)),
            on_painting: on_painting.clone(),
            on_edit: on_edit.clone(),
        }))
    });
    let methods = frame.settings().compared().into_iter().take(frame.sides(&framing));
    html! {
        <section class="card maps" aria-label={say!(playground::decision_maps)} data-card="maps">
            <div class="map-pair">
                for (side, method) in methods.enumerate() {
                    <figure class="map">
                        <MapTitle
                            {side}
                            {method}
                            chosen={settings.compared()[side]}
                            hint={super::map::hint(calm, method)}
                            {on_edit}
                        />
                        <Map
                            frame={frame.clone()}
                            {method}
                            probe={settings.probe_point()}
                            has_photo={side == 0}
                            has_true_boundaries={has_tools || framing.marks("truth")}
                            brush={palette.map(|palette| palette.brush(settings.labels))}
                            {on_edit}
                        />
                        if !framing.hides("bars") { <LossBars frame={calm.clone()} {side} /> }
                    </figure>
                }
            </div>
            { tools }
        </section>
    }
}
