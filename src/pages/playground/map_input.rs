//! What the pointer and the keys do on a map: move the probe, or paint.

use tasks::Brush;
use web_sys::Element;

use super::{OnEdit, edit_if};
use crate::pages::prelude::*;
use crate::settings::{Gesture, Playground};

/// Hundredths keep the link short, and cutting toward the centre keeps the probe in the domain.
fn move_probe(settings: &mut Playground, point: [f64; 2]) {
    let hundredths = |part: f64| (100.0 * part + 1e-6 * part.signum()).trunc() / 100.0 + 0.0;
    settings.probe = settings.domain.nearest(point).map(hundredths);
}

pub fn on_pointer(node: NodeRef, brush: Option<Brush>, on_edit: &OnEdit) -> Callback<PointerEvent> {
    let key = if brush.is_some() { Playground::paint().key } else { Playground::probe().key };
    edit_if(on_edit, move |event: PointerEvent| {
        let (map, pointer, kind) = (node.cast::<Element>()?, event.pointer_id(), event.type_());
        let may_scroll = event.pointer_type() == "touch" && brush.is_none();
        let gesture = match kind.as_str() {
            _ if !event.is_primary() => return None,
            "pointerdown" if event.button() == 0 => {
                // A finger beside the ring may be about to scroll, so it counts only when it lifts.
                let is_on_ring = event.target_unchecked_into::<Element>().class_name() == "probe";
                (is_on_ring || !may_scroll).then(|| map.set_pointer_capture(pointer).ok())??;
                Gesture::Slide(key)
            }
            "pointermove" if map.has_pointer_capture(pointer) => Gesture::Slide(key),
            "pointerup" if may_scroll || map.has_pointer_capture(pointer) => Gesture::Release(key),
            _ => return None,
        };
        let [across, down] = pointer_share(&event, &node)?;
        let (point, brush) = ([2.0 * across - 1.0, 1.0 - 2.0 * down], brush.clone());
        Some(Edit::new(gesture, move |settings: &mut Playground| match brush {
            Some(brush) if kind == "pointerdown" => settings.begin_stroke(brush, point),
            Some(_) => settings.continue_stroke(point),
            None => move_probe(settings, point),
        }))
    })
}

pub fn on_key(brush: Option<Brush>, on_edit: &OnEdit) -> Callback<KeyboardEvent> {
    edit_if(on_edit, move |event: KeyboardEvent| {
        let nudge = |[right, up]: [f64; 2]| {
            let step = if event.shift_key() { 0.01 } else { 0.05 };
            Edit::new(
                Gesture::Release(Playground::probe().key),
                move |settings: &mut Playground| {
                    let [x1, x2] = settings.probe_point();
                    move_probe(settings, [x1 + step * right, x2 + step * up]);
                },
            )
        };
        let edit = match event.key().as_str() {
            _ if event.alt_key() || event.meta_key() => return None,
            "ArrowLeft" => nudge([-1.0, 0.0]),
            "ArrowRight" => nudge([1.0, 0.0]),
            "ArrowUp" => nudge([0.0, 1.0]),
            "ArrowDown" => nudge([0.0, -1.0]),
            "Enter" | " " => {
                let brush = brush.clone()?;
                Edit::jump(|settings: &mut Playground| {
                    settings.begin_stroke(brush, settings.probe_point())
                })
            }
            _ => return None,
        };
        event.prevent_default();
        Some(edit)
    })
}
