//! How large an element is, in a chart's units and in the device's pixels.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::browser::root_style;
use crate::charts::Point;
use crate::format::parse_number;

/// The root type size at which a chart's unit is one CSS pixel. Charts grow with the type.
pub const BASE_TYPE_SIZE: f64 = 14.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Size {
    pub units: Point,
    pub(super) pixels: [u32; 2],
    pub(super) density: f64,
}

fn measure(node: &NodeRef) -> Option<Size> {
    let rect = node.cast::<Element>()?.get_bounding_client_rect();
    let type_size =
        parse_number(root_style()?.get_property_value("font-size").ok()?.trim_end_matches("px"))?;
    let (sides, density) =
        ([rect.width(), rect.height()], crate::browser::window()?.device_pixel_ratio());
    Some(Size {
        units: sides.map(|side| side * BASE_TYPE_SIZE / type_size),
        pixels: sides.map(|side| (side * density).round() as u32),
        density,
    })
}

#[hook]
pub fn use_size(node: &NodeRef) -> Size {
    use_size_or(node, [0.0; 2])
}

/// `units` stand until the element is measured, which at build time it never is.
#[hook]
pub fn use_size_or(node: &NodeRef, units: Point) -> Size {
    let size = use_state_eq(|| Size { units, ..Size::default() });
    use_effect_with((node.clone(), size.setter()), |(node, size)| {
        let (target, size) = (node.clone(), size.clone());
        let update = move || size.set(measure(&target).unwrap_or_default());
        update();
        let on_resize = Closure::<dyn Fn()>::new(update.clone());
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let (Some(observer), Some(element)) = (&observer, node.cast::<Element>()) {
            observer.observe(&element);
        }
        // Zooming changes the density, which the observer does not see.
        let on_zoom = crate::browser::window()
            .map(|window| EventListener::new(&window, "resize", move |_| update()));
        move || {
            observer.inspect(|observer| observer.disconnect());
            drop((on_resize, on_zoom));
        }
    });
    *size
}

/// Where a pointer is on an element, from 0 to 1 across and down.
pub fn pointer_share(event: &MouseEvent, node: &NodeRef) -> Option<Point> {
    let rect = node.cast::<Element>()?.get_bounding_client_rect();
    let share = [
        (f64::from(event.client_x()) - rect.left()) / rect.width(),
        (f64::from(event.client_y()) - rect.top()) / rect.height(),
    ];
    share.iter().all(|part| part.is_finite()).then_some(share)
}
