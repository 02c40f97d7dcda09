//! Puts a chart on screen, sharp at any pixel density and in the page's colours and type.

use std::rc::Rc;

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::glide::{Glide, may_glide};
use super::size::Size;
use super::use_theme;
use crate::bitmap::paint_on;
use crate::browser::document;
use crate::charts::Chart;
use crate::export::pictures::{self, Picture};
use crate::first_view::still_of;

/// Turns true when a typeface that was still on its way has come, since text on a canvas does not follow by
/// itself. Safari has no event for that.
#[hook]
fn use_font_arrival() -> bool {
    const FONT: &str = "1em Inter";
    let has_arrived = use_state_eq(|| false);
    let arrival = has_arrived.setter();
    use_effect_with((), move |()| {
        if let Some(fonts) =
            document().map(|page| page.fonts()).filter(|fonts| fonts.check(FONT) != Ok(true))
        {
            spawn_local(async move { arrival.set(JsFuture::from(fonts.load(FONT)).await.is_ok()) });
        }
    });
    *has_arrived
}

#[derive(PartialEq, Properties)]
pub struct CanvasProps<C: Chart + PartialEq> {
    /// It is drawn again only when it is unequal to the last.
    pub chart: Rc<C>,
    /// Of the positioned parent that the canvas fills, from `use_size`.
    pub size: Size,
    pub title: AttrValue,
    /// For those who cannot see it.
    pub description: AttrValue,
}

#[component]
pub fn Canvas<C: Chart + PartialEq>(props: &CanvasProps<C>) -> Html {
    let node = use_node_ref();
    let label = format!("{}. {}", props.title, props.description);
    let still = use_state(|| still_of(&label, &*props.chart, props.size.units));
    let stand_in = still.is_some().then(|| still.setter());
    let inputs = (node.clone(), props.chart.clone(), props.size, use_theme(), use_font_arrival());
    let on_screen = use_mut_ref(|| None::<(Rc<C>, Size)>);
    use_effect_with(
        (inputs, props.title.clone()),
        move |((node, chart, size, theme, _), title)| {
            let picture = Picture {
                title: title.clone(),
                chart: chart.clone(),
                size: size.units,
                theme: *theme,
            };
            let (size, theme, goal) = (*size, *theme, chart.clone());
            let earlier = on_screen.borrow().clone().filter(|(earlier, its_size)| {
                *its_size == size
                    && *earlier != goal
                    && goal.on_the_way_from(earlier, 0.0).is_some()
                    && may_glide()
            });
            let canvas = node
                .cast::<HtmlCanvasElement>()
                .inspect(|canvas| pictures::register(canvas, Some(picture)));
            let painted = canvas.clone();
            let paint = move |chart: Rc<C>| {
                paint_on(painted.as_ref()?, size.units, size.pixels, theme, &|painter| {
                    chart.draw(painter)
                })?;
                on_screen.replace(Some((chart, size)));
                Some(())
            };
            let glide = if let Some((earlier, _)) = earlier {
                Some(Glide::start(Box::new(move |share| {
                    let between =
                        (share < 1.0).then(|| goal.on_the_way_from(&earlier, share)).flatten();
                    paint(between.map_or_else(|| goal.clone(), Rc::new));
                })))
            } else {
                paint(goal).and(stand_in).inspect(|still| still.set(None));
                None
            };
            move || {
                drop(glide);
                canvas.iter().for_each(|canvas| pictures::register(canvas, None))
            }
        },
    );
    // A whole number of device pixels, or the browser would resample the picture.
    let [width, height] =
        props.size.pixels.map(|side| f64::from(side) / props.size.density.max(0.1));
    let style = format!("width:{width}px;height:{height}px");
    html! {
        <>
            <canvas ref={node} {style} role="img" aria-label={label} hidden={still.is_some()} />
            { (*still).clone().unwrap_or_default() }
        </>
    }
}
