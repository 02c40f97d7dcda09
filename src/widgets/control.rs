//! The control for a setting, made from its declaration.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::names_input::NamesInput;
use super::slider::SliderControl;
use super::{Help, nothing, use_framing};
use crate::settings::{Control, Edit, Field, Gesture, Offer};

#[derive(Properties)]
pub struct ControlProps<S: 'static> {
    pub field: &'static Field<S>,
    /// As written in a link.
    pub value: AttrValue,
    /// Shortens a slider whose top depends on another setting.
    #[prop_or(f64::INFINITY)]
    pub at_most: f64,
    pub on_edit: Callback<Edit<S>>,
}

impl<S> PartialEq for ControlProps<S> {
    fn eq(&self, other: &Self) -> bool {
        (self.field, self.at_most, &self.value, &self.on_edit)
            == (other.field, other.at_most, &other.value, &other.on_edit)
    }
}

impl<S> ControlProps<S> {
    pub(super) fn setter(&self, gesture: Gesture) -> Callback<String> {
        let field = self.field;
        self.on_edit.reform(move |text| Edit::set(gesture, field, text))
    }
}

/// For an input or a select. Once touched they ignore their attributes, so the value is set directly.
#[hook]
pub fn use_value(value: String) -> NodeRef {
    let node = use_node_ref();
    let element = node.clone();
    use_effect(move || {
        if let Some(element) = element.get() {
            let _ = js_sys::Reflect::set(&element, &"value".into(), &value.into());
        }
    });
    node
}

/// The control for `field`, at its value in `settings`.
pub fn setting_control<S>(
    field: &'static Field<S>,
    settings: &S,
    on_edit: &Callback<Edit<S>>,
) -> Html {
    html! { <SettingControl<S> {field} value={field.write(settings)} {on_edit} /> }
}

/// The controls of those fields that are wanted. Each has a place of its own, so it keeps the focus while others come and go.
pub fn setting_controls<S: 'static>(
    fields: &[&'static Field<S>],
    is_wanted: impl Fn(&Field<S>) -> bool,
    settings: &S,
    on_edit: &Callback<Edit<S>>,
) -> Html {
    let place = |&field| {
        if is_wanted(field) { setting_control(field, settings, on_edit) } else { Html::default() }
    };
    fields.iter().map(place).collect()
}

/// The wanted options of the methods. With many methods there are dozens, so they come last.
pub fn method_options<S: 'static>(
    fields: &[&'static Field<S>],
    is_wanted: impl Fn(&Field<S>) -> bool,
    settings: &S,
    on_edit: &Callback<Edit<S>>,
) -> Html {
    setting_controls(fields, |field| field.is_of_a_method() && is_wanted(field), settings, on_edit)
}

/// For a select whose options are values of `field`.
pub fn on_select<S>(field: &'static Field<S>, on_edit: &Callback<Edit<S>>) -> Callback<Event> {
    on_edit.reform(move |event: Event| {
        Edit::set(Gesture::Jump, field, event.target_unchecked_into::<HtmlSelectElement>().value())
    })
}

#[component]
pub fn SettingControl<S: 'static>(props: &ControlProps<S>) -> Html {
    let (key, label, help) = (props.field.key, props.field.label(), props.field.help());
    let (control, id) = (props.field.control(), format!("setting-{key}"));
    let node = use_value(props.value.to_string());
    if use_framing().hides_control(key) {
        return nothing();
    }

    let help = html! { <Help about={label} text={help} /> };
    let heading = html! { <><label for={id.clone()}>{ label }</label>{ help.clone() }</> };
    match control {
        Control::Slider(_) => {
            html! {
                <SliderControl<S>
                    field={props.field}
                    value={&props.value}
                    at_most={props.at_most}
                    on_edit={&props.on_edit}
                />
            }
        }
        Control::OneOf(mut options) => {
            // A link may hold a value that the list does not offer.
            if options.iter().all(|offer| props.value != offer.id) {
                options.push(Offer::new(&props.value, &props.value));
            }
            let onchange = on_select(props.field, &props.on_edit);
            html! {
                <div class="control" data-part={key}>
                    <div class="control-head">{ heading }</div>
                    <select ref={node} {id} {onchange}>{ select_options(&options, &props.value) }</select>
                </div>
            }
        }
        Control::SomeOf(options) => html! {
            <div class="control" data-part={key} role="group" aria-label={label}>
                <div class="control-head"><b>{ label }</b>{ help }</div>
                for group in options.chunk_by(|a, b| a.group == b.group) {
                    <>
                        if let Some(heading) = &group[0].group { <span class="check-group">{ heading }</span> }
                        { for group.iter().map(|offer| checkbox(props, offer.clone())) }
                    </>
                }
            </div>
        },
        Control::Toggles(options) => html! {
            <div class="control" data-part={key} role="group" aria-label={label}>
                <div class="control-head"><b>{ label }</b>{ help }</div>
                <div class="toggles">{ for options.into_iter().map(|offer| toggle(props, offer)) }</div>
            </div>
        },
        Control::Names => html! {
            <div class="control" data-part={key}>
                <div class="control-head">{ heading }</div>
                <NamesInput {id} value={&props.value} on_input={props.setter(Gesture::Release(key))} />
            </div>
        },
        Control::None => nothing(),
    }
}

pub fn select_options(offers: &[Offer], value: &str) -> Html {
    let group = |group: &[Offer]| {
        let options = group.iter().map(
            |offer| html! { <option value={offer.id.clone()} selected={offer.id == value}>{ &offer.name }</option> },
        );
        match group[0].group.clone() {
            Some(label) => html! { <optgroup {label}>{ for options }</optgroup> },
            None => options.collect(),
        }
    };
    offers.chunk_by(|a, b| a.group == b.group).map(group).collect()
}

/// Whether `id` is in the list, and a listener that puts it in or takes it out.
fn toggler<S, E>(props: &ControlProps<S>, id: &str) -> (bool, Callback<E>)
where
    E: 'static,
{
    let checked = props.value.split(',').any(|listed| listed == id);
    let toggled: Vec<&str> = props
        .value
        .split(',')
        .filter(|&listed| listed != id)
        .chain((!checked).then_some(id))
        .collect();
    let toggled = toggled.join(",");
    (checked, props.setter(Gesture::Jump).reform(move |_| toggled.clone()))
}

fn toggle<S>(props: &ControlProps<S>, Offer { id, name, .. }: Offer) -> Html {
    let (is_on, onclick) = toggler(props, &id);
    html! { <button type="button" aria-pressed={is_on.to_string()} {onclick}>{ name }</button> }
}

fn checkbox<S>(props: &ControlProps<S>, Offer { id, name, .. }: Offer) -> Html {
    let (checked, onchange) = toggler(props, &id);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ name }</label> }
}

/// A setting with few choices, as a row of buttons.
#[component]
pub fn Segments<S: 'static>(props: &ControlProps<S>) -> Html {
    let is_hidden = use_framing().hides_control(props.field.key);
    let (Control::OneOf(options), false) = (props.field.control(), is_hidden) else {
        return nothing();
    };
    let button = |Offer { id, name, .. }| {
        let is_pressed = (props.value == id).to_string();
        let onclick = props.setter(Gesture::Jump).reform(move |_| id.clone());
        html! { <button type="button" aria-pressed={is_pressed} {onclick}>{ name }</button> }
    };
    html! {
        <div
            class="segments"
            role="group"
            aria-label={props.field.label()}
            data-part={props.field.key}
            data-label={props.field.label()}
        >
            { for options.into_iter().map(button) }
        </div>
    }
}
