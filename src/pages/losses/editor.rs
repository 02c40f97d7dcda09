//! The joint table, edited by typing weights or dragging bars.

use multilabel::LabelSet;
use web_sys::{HtmlInputElement, HtmlSelectElement};

use super::OnEdit;
use super::drafts::use_drafts;
use crate::pages::prelude::*;
use crate::settings::Survey;
use crate::settings::{Gesture, Losses, PRESETS, Weights, fresh_seed};
use crate::table::use_download;

/// A full bar stands for the smallest of these that leaves the longest bar room to grow.
const SCALES: [f64; 3] = [0.05, 0.25, 1.0];
const BAR_STEPS: f64 = 100.0;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub weights: Weights,
    pub names: AttrValue,
    pub on_edit: OnEdit,
}

#[component]
pub fn Editor(EditorProps { weights, names, on_edit }: &EditorProps) -> Html {
    let field = Losses::p();
    let tags = use_tags();
    let on_change = on_edit.reform(|(weights, gesture)| {
        Edit::new(gesture, move |settings: &mut Losses| settings.p = weights)
    });
    let drafts = use_drafts(field.key, weights, on_change);

    let (label_count, total) = (weights.label_count(), weights.total());
    let highest =
        weights.values().into_iter().map(|(_, weight)| weight / total).fold(0.0, f64::max);
    // The scale must not change under a dragged bar.
    let held_scale = use_state_eq(|| None);
    let scale = held_scale
        .unwrap_or_else(|| SCALES.into_iter().find(|&scale| highest < 0.8 * scale).unwrap_or(1.0));

    // Beside a lesson's text, the sets that never occur only distract.
    let (address, choice) = (use_address(), use_state(|| None));
    let hides_zeros = choice.unwrap_or(address.step.is_some() && label_count > 2);
    let is_listed =
        |set: &LabelSet| !hides_zeros || weights.value(set) > 0.0 || drafts.has_touched(set);

    let row = |set: LabelSet| {
        let p = weights.value(&set) / total;
        let (dragged, weights, held_scale) = (set.clone(), weights.clone(), held_scale.setter());
        let on_drag = drafts.write.reform(move |(share, is_held): (f64, bool)| {
            held_scale.set(is_held.then_some(scale));
            let gesture =
                if is_held { Gesture::Slide(field.key) } else { Gesture::Release(field.key) };
            (dragged.clone(), weights.weight_for(&dragged, share * scale), gesture)
        });
        html! {
            <div key={set.to_string()} class="weight-row" data-set={set.to_string()}>
                <span class="set" title={set_title(&tags, &set)}>
                    <span class="tags">{ set_picture(&set) }</span>
                    <span class="bits">{ set.to_string() }</span>
                </span>
                { drafts.input(&set, None) }
                <DragBar set={set.clone()} share={p / scale} text={probability(p, 3)} {on_drag} />
                <span class="number">{ probability(p, 3) }</span>
                { drafts.message(&set) }
            </div>
        }
    };
    let saved_row = |set: LabelSet| {
        let typed = weights.text(&set).to_string();
        let weight =
            if typed.parse::<f64>().is_ok() { Cell::figure(typed) } else { Cell::text(typed) };
        Row::new(Cell::text(set.to_string()), [weight, Cell::exact(weights.value(&set) / total, 3)])
    };
    let table = Table::new(say!(losses::joint_table)).columns([
        say!(losses::set_y),
        say!(losses::weight),
        say!(common::probability),
    ]);
    let saved = use_download(table.body(LabelSet::all(label_count).map(saved_row)).into());
    let action = |name: &'static str,
                  is_possible: bool,
                  change: fn(&Weights) -> Option<Weights>| {
        let onclick = on_edit.reform(move |_| {
            Edit::jump(move |settings: &mut Losses| {
                settings.p = is_possible
                    .then(|| change(&settings.p))
                    .flatten()
                    .unwrap_or_else(|| settings.p.clone());
            })
        });
        html! { <button type="button" aria-disabled={(!is_possible).to_string()} {onclick}>{ name }</button> }
    };

    html! {
        <Card name="table" title={say!(losses::change_what_taggers_say)} help={field.help()} class="editor">
            <p class="hint preset-note">
                { PRESETS.iter().find(|preset| preset.weights() == *weights).map_or_else(|| say!(losses::type_weight_or_drag).into(), |preset| preset.note(&tags)) }
            </p>
            <div class="buttons">
                { action(say!(common::random), true, |weights| Weights::random(weights.label_count(), fresh_seed(0))) }
                { action(say!(losses::make_independent), true, Weights::made_independent) }
            </div>
            <div class="buttons">
                { action(say!(losses::remove_a_tag), label_count > *Weights::LABELS.start(), |weights| Some(weights.without_last_label())) }
                { action(say!(losses::add_a_tag), label_count < *Weights::LABELS.end(), |weights| Some(weights.with_another_label())) }
            </div>
            <label class="check hint">
                <input type="checkbox" checked={hides_zeros} onchange={move |_| choice.set(Some(!hides_zeros))} />
                { say!(losses::hide_answers_nobody_gives) }
            </label>
            <div class="weight-row hint" style={format!("--labels:{label_count}")}>
                <Term means={terms::label_set(0)}>{ say!(common::answer) }</Term>
                <span>{ say!(losses::weight) }</span>
                <span class="over-bars">
                    { if scale < 1.0 { say!(losses::probability_up_to_scale, scale) } else { say!(common::probability).into() } }
                </span>
            </div>
            <div
                ref={saved}
                data-table=""
                data-part="p"
                data-label={say!(losses::weights)}
                style={format!("--labels:{label_count}")}
                class="weight-rows"
                role="group"
                aria-label={say!(losses::joint_table)}
            >
                { for LabelSet::all(label_count).filter(is_listed).map(row) }
            </div>
            <p class="chips">{ for (0..label_count).map(|label| chip(&tags, label)) }</p>
            <SettingControl<Losses> field={Losses::names()} value={names} {on_edit} />
        </Card>
    }
}

#[autoprops]
#[component]
fn DragBar(
    set: &LabelSet,
    /// Of the bar's full length.
    share: &f64,
    text: &AttrValue,
    /// Takes the new share, and whether the bar is still held.
    on_drag: &Callback<(f64, bool)>,
) -> Html {
    let node = use_value((share * BAR_STEPS).round().to_string());
    if use_framing().hides_control(Losses::p().key) {
        return meter(&[(*share, Some(colours::of_set(set)))]);
    }
    let read = |event: &Event| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() / BAR_STEPS
    };
    html! {
        <input
            ref={node}
            type="range"
            class="drag-bar"
            style={format!("--set:{};--share:{:.1}%", colours::css(colours::of_set(set)), 100.0 * share)}
            max={BAR_STEPS.to_string()}
            aria-label={say!(losses::probability_of_set, set = set.to_string())}
            aria-valuetext={text}
            oninput={on_drag.reform(move |event: InputEvent| (read(&event), true))}
            onchange={on_drag.reform(move |event: Event| (read(&event), false))}
        />
    }
}

#[autoprops]
#[component]
pub fn PresetPicker(settings: &Rc<Losses>, on_edit: &OnEdit) -> Html {
    let preset =
        PRESETS.iter().find(|preset| preset.weights() == settings.p).map(|preset| preset.name());
    let node = use_value(
        settings
            .shown_survey()
            .map(|survey| survey.words().name())
            .or(preset)
            .unwrap_or_default()
            .into(),
    );
    let onchange = on_edit.reform(|event: Event| {
        let name = event.target_unchecked_into::<HtmlSelectElement>().value();
        Edit::jump(move |settings: &mut Losses| {
            if let Some(preset) = PRESETS.iter().find(|preset| preset.name() == name) {
                settings.show_table(preset.weights());
            } else if let Some(survey) =
                Survey::ALL.into_iter().find(|survey| survey.words().name() == name)
            {
                settings.show_survey(survey);
            }
        })
    });
    html! {
        <label class="picker">
            <b>{ say!(losses::example) }</b>
            <select ref={node} aria-label={say!(losses::example)} {onchange}>
                <option value="" disabled=true>{ say!(losses::your_own_table) }</option>
                <optgroup label={say!(losses::real_people)}>
                    for name in Survey::ALL.map(|survey| survey.words().name()) {
                        <option value={name}>{ name }</option>
                    }
                </optgroup>
                <optgroup label={say!(losses::simulated_taggers)}>
                    for preset in &PRESETS { <option value={preset.name()}>{ preset.name() }</option> }
                </optgroup>
            </select>
        </label>
    }
}
