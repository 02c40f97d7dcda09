//! The control for a setting that is a number in a range.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::control::{ControlProps, use_value};
use super::sweep::Sweep;
use super::{Help, nothing, use_framing};
use crate::format::parse_number;
use crate::settings::{Control, Edit, Gesture, Slider};

#[component]
pub fn SliderControl<S: 'static>(props: &ControlProps<S>) -> Html {
    let Control::Slider(slider) = props.field.control() else {
        unreachable!("its field has a slider")
    };
    let (key, label) = (props.field.key, props.field.label());
    let (id, value) = (format!("setting-{key}"), parse_number(&props.value).unwrap_or(slider.min));
    let position = slider_position(&slider, value).to_string();
    let node = use_value(position.clone());
    if use_framing().hides_control(key) {
        return nothing();
    }

    // No effect runs then, so the markup must hold the value.
    let is_prerendering = cfg!(not(target_family = "wasm"));
    let text = slider.show(value);
    let [min, max] = if slider.stops.is_empty() {
        [slider.min, slider.max.min(props.at_most)]
    } else {
        [0.0, (slider.stops.len() - 1) as f64]
    };
    let read = move |event: &Event| {
        slider_value(&slider, event.target_unchecked_into::<HtmlInputElement>().value())
    };
    let oninput = props.setter(Gesture::Slide(key)).reform(move |event: InputEvent| read(&event));
    let onchange = props.setter(Gesture::Release(key)).reform(move |event: Event| read(&event));
    let field = props.field;
    let on_move = props.on_edit.reform(move |(value, is_first): (f64, bool)| {
        let gesture = if is_first { Gesture::Slide(key) } else { Gesture::Sweep };
        Edit::set(gesture, field, value.to_string())
    });
    html! {
        <div class="control" data-part={key}>
            <div class="control-head">
                <label for={id.clone()}>{ label }</label>
                <Help about={label} text={props.field.help()} />
                <span class="value" aria-hidden="true">{ &text }</span>
                if slider.sweeps {
                    <Sweep
                        about={label}
                        {slider}
                        {value}
                        input={node.clone()}
                        {on_move}
                        on_rest={props.setter(Gesture::Release(key))}
                    />
                }
            </div>
            <input
                ref={node}
                {id}
                type="range"
                aria-valuetext={text}
                {oninput}
                {onchange}
                min={min.to_string()}
                max={max.to_string()}
                step={slider.step.to_string()}
                value={is_prerendering.then_some(position)}
            />
            if !slider.marks.is_empty() {
                <div class="marks" aria-hidden="true">
                    { for slider.marks.iter().map(|mark| html! { <span>{ mark.text() }</span> }) }
                </div>
            }
        </div>
    }
}

fn slider_position(slider: &Slider, value: f64) -> f64 {
    if slider.stops.is_empty() {
        value
    } else {
        slider.stops.partition_point(|&stop| stop < value) as f64
    }
}

fn slider_value(slider: &Slider, position: String) -> String {
    position
        .parse()
        .ok()
        .and_then(|stop: usize| slider.stops.get(stop))
        .map_or(position, f64::to_string)
}
