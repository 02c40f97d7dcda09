//! One decision map, and the probe on it.

use multilabel::methods::{Method, Output};
use tasks::{Brush, DecisionMap, Layer};

use super::frame::{Frame, Missing};
use super::map_input::{on_key, on_pointer};
use crate::settings::Control;

use super::OnEdit;
use crate::charts::decision_map::MapChart;
use crate::pages::prelude::*;
use crate::settings::{Playground, View};

#[autoprops]
#[component]
pub fn Map(
    frame: &Frame,
    method: &Method,
    /// From the controls, so that the ring never lags behind the pointer.
    probe: &[f64; 2],
    has_photo: &bool,
    has_true_boundaries: &bool,
    /// While the visitor paints.
    brush: &Option<Brush>,
    on_edit: &OnEdit,
) -> Html {
    let node = use_node_ref();
    let (size, framing) = (use_size_or(&node, [270.0; 2]), use_framing());
    let tags = use_tags();
    let about = method.about();

    let picture = frame.truth().and_then(|truth| {
        let map = match frame.map(*method) {
            // There must be something to paint on, also while there is too little to learn from.
            Err(Missing::Refused(_)) if !frame.settings().paint.is_empty() => {
                Rc::new(DecisionMap::blank())
            }
            map => map?,
        };
        let title = match map.layer {
            Layer::Sets => {
                say!(playground::label_sets_method_predicts, method = method.words().short_name())
            }
            Layer::Label(label) => {
                say!(
                    playground::tag_according_to_method,
                    tag = tags.name(label),
                    method = method.words().short_name()
                )
            }
            Layer::HammingRegret => {
                say!(playground::hamming_regret_of_method, method = method.words().short_name())
            }
            Layer::SubsetRegret => {
                say!(playground::subset_regret_of_method, method = method.words().short_name())
            }
        };
        let chart = MapChart {
            truth,
            map,
            domain: frame.settings().domain,
            tags: tags.clone(),
            has_scores: about.output != Output::Decisions,
            has_true_boundaries: *has_true_boundaries,
            fading: None,
        };
        let description = chart.description();
        Ok(html! { <Canvas<MapChart> chart={Rc::new(chart)} {size} {title} {description} /> })
    });

    // The photo hangs on the outer side of the ring, where it hides least.
    let snapshot = frame.probe().ok().filter(|_| *has_photo && brush.is_none()).map(|table| {
        let length = probe[0].hypot(probe[1]);
        let away = if length < 0.05 { [0.8, 0.6] } else { probe.map(|part| part / length) };
        html! {
            <div class="snapshot" style={format!("--right:{:.2};--up:{:.2}", away[0], away[1])}>
                { Photo::clear(&table.clean, frame.settings().probe_point()).view() }
            </div>
        }
    });

    let [left, top] = [(1.0 + probe[0]) * 50.0, (1.0 - probe[1]) * 50.0];
    let on_pointer = on_pointer(node.clone(), brush.clone(), on_edit);
    let keys = if brush.is_some() {
        say!(playground::arrow_keys_move_enter)
    } else {
        say!(playground::arrow_keys_move)
    };
    html! {
        <div class="map-room">
            <div
                ref={node}
                class={classes!("map-square", brush.is_some().then_some("painting"))}
                onpointerdown={&on_pointer}
                onpointermove={&on_pointer}
                onpointerup={&on_pointer}
            >
                { picture.unwrap_or_else(Missing::view) }
                <div
                    hidden={brush.is_none() && !framing.shows("probe") && !framing.shows("joint")}
                    class="probe"
                    style={format!("left:{left}%;top:{top}%")}
                    tabindex="0"
                    role="application"
                    aria-label={say!(playground::probe_at_across_up, across = decimal(probe[0], 2), up = decimal(probe[1], 2), keys)}
                    onkeydown={on_key(brush.clone(), on_edit)}
                >
                    { snapshot }
                </div>
            </div>
        </div>
    }
}

/// A few words under a method's name: how it learns, or else what is unusual about this map.
pub fn hint(frame: &Frame, method: Method) -> String {
    let scores = match (frame.settings().view, method.about().output) {
        (View::Label, Output::Votes) => Some(say!(playground::shaded_by_its_votes)),
        (View::Label, Output::Estimates | Output::Ranking) => {
            Some(say!(playground::shaded_by_its_scores))
        }
        (View::Label, Output::Decisions) => Some(say!(playground::gives_no_probabilities)),
        _ => None,
    };
    let is_rough = frame.map(method).is_ok_and(|map| !map.is_exact);
    let words = scores.unwrap_or(method.about().family.words().gist()).to_string();
    [words]
        .into_iter()
        .chain(frame.settings().unusual_base(method))
        .chain(is_rough.then(|| say!(playground::approximately).into()))
        .collect::<Vec<_>>()
        .join(say!(language::comma))
}

/// The method's name, which is also the control that chooses another.
#[autoprops]
#[component]
pub fn MapTitle(
    side: usize,
    method: &Method,
    /// What the control holds, which may be ahead of the map.
    chosen: &Method,
    hint: &AttrValue,
    on_edit: &OnEdit,
) -> Html {
    let (field, node, framing) = (
        [Playground::method(), Playground::versus()][side],
        use_value(chosen.to_string()),
        use_framing(),
    );
    let offers = if let Control::OneOf(offers) = field.control() { offers } else { Vec::new() };
    html! {
        <figcaption>
            <span class="method-name">
                { coloured(colours::of_method(*method), method.words().name()) }
                // A select cannot wrap its text, so it lies unseen over the name.
                if !framing.hides_control(field.key) {
                    <select
                        ref={node}
                        id={format!("setting-{}", field.key)}
                        aria-label={field.label()}
                        data-part={field.key}
                        onchange={on_select(field, on_edit)}
                    >
                        { select_options(&offers, chosen.about().id) }
                    </select>
                    <i />
                }
            </span>
            <span class="hint">{ hint }</span>
        </figcaption>
    }
}
