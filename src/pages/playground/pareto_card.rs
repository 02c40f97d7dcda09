use multilabel::methods::Method;
use tasks::Truth;
use tiny_sort::stable::sort_by_key;

use super::frame::Frame;
use super::{OnEdit, edit_if, terms};
use crate::charts::pareto::{Kind, Mark, ParetoChart};
use crate::pages::prelude::*;
use crate::settings::Playground;

const TITLE: &str = "Hamming against subset 0/1 loss";
/// More names would tangle, so each then shows only under the pointer.
const MOST_NAMES: usize = 10;

#[autoprops]
#[component]
pub fn ParetoCard(
    frame: &Frame,
    /// Whether the methods that are not on the maps are named too. They are anyway if the link lists them.
    names_all: bool,
    on_edit: &OnEdit,
) -> Html {
    let (node, pointed_at) = (use_node_ref(), use_state_eq(|| None));
    let size = use_size_or(&node, [370.0, 335.0]);
    let may_select = !use_framing().hides_control(Playground::method().key);
    let usual = use_memo((), |()| Playground::default().methods);
    let names_all = (names_all || frame.settings().methods != *usual)
        && frame.settings().trained().len() <= MOST_NAMES;
    let truth = frame.truth();
    let marks =
        truth.as_ref().map(|truth| marks(frame, truth, names_all, *pointed_at)).unwrap_or_default();
    let axes =
        use_steady_axes(marks.iter().map(|mark| mark.risks).collect(), frame.0.is_from_slide);

    let title = match truth.as_ref().map(|truth| &truth.frontier) {
        Ok(best) if best.best_for_hamming == best.best_for_subset => "Both counts share one star",
        Ok(_) => "No method gets both stars",
        Err(_) => "Both counts together",
    };
    let plot = truth.map(|truth| {
        let chart = Rc::new(ParetoChart::new(marks, &truth.frontier.corners, axes, size.units));
        let (under, room) = (chart.clone(), node.clone());
        let method_at = move |event: &MouseEvent| {
            let [across, down] = pointer_share(event, &room)?;
            under.method_near([across * size.units[0], down * size.units[1]])
        };
        let (clicked, point, leave) = (method_at.clone(), pointed_at.setter(), pointed_at.setter());
        let onclick = edit_if(on_edit, move |event: MouseEvent| {
            let method = clicked(&event).filter(|_| may_select)?;
            Some(Edit::jump(move |settings: &mut Playground| settings.select(method)))
        });
        html! {
            <div
                class={classes!("fills", (may_select && pointed_at.is_some()).then_some("pressable"))}
                {onclick}
                onmousemove={move |event: MouseEvent| point.set(method_at(&event))}
                onmouseleave={move |_| leave.set(None)}
            >
                <Canvas<ParetoChart>
                    {chart}
                    {size}
                    title={TITLE}
                    description="Pareto plot. The table of results has its numbers."
                />
            </div>
        }
    });
    html! {
        <section class="card pareto" aria-label="Both counts together" data-card="pareto">
            <h2>
                <Term class="plain" means={terms::FRONT}>{ title }</Term>
                <span class="hint">{ "lower left is better" }</span>
            </h2>
            <div ref={node} class="plot">{ plot.unwrap_or_else(Missing::view) }</div>
        </section>
    }
}

fn marks(frame: &Frame, truth: &Truth, names_all: bool, pointed_at: Option<Method>) -> Vec<Mark> {
    let settings = frame.settings();
    let of_method = |method: Method| {
        let kind = match () {
            () if settings.compared().contains(&method) => Kind::Compared(method),
            () if names_all || pointed_at == Some(method) => Kind::Listed(method),
            () => Kind::Unnamed(method),
        };
        let is_brief = names_all && settings.trained().len() > 5 && kind == Kind::Listed(method);
        let name = if is_brief { method.words().short_name } else { method.about().name };
        // What is in brackets only tells a method from its twin, so it can go unless that is named too.
        let stem = if is_brief { name } else { stem(method) };
        let is_named = |other: &Method| {
            names_all || pointed_at == Some(*other) || settings.compared().contains(other)
        };
        let has_twin = settings.trained().iter().any(|other| {
            *other != method && other.about().name.starts_with(stem) && is_named(other)
        });
        let name = if has_twin { name } else { stem };
        Some(Mark {
            kind,
            name: name.into(),
            risks: frame.score(method).ok()?.evaluation.risks,
            bars: None,
        })
    };
    let mut marks: Vec<Mark> = settings.trained().into_iter().filter_map(of_method).collect();
    marks.extend(Mark::of_bayes(truth.frontier.best_for_hamming, truth.frontier.best_for_subset));
    // These get the first choice of places for their names.
    sort_by_key(&mut marks, |mark| !matches!(mark.kind, Kind::Compared(_) | Kind::Bayes));

    // The stars and the shading hold only for these labels and this noise.
    let caveat = |pin: &Playground| match () {
        () if pin.labels != settings.labels => ", other tags",
        () if (pin.noise, pin.coupling) != (settings.noise, settings.coupling) => ", other noise",
        () => "",
    };
    marks.extend(frame.pins().filter_map(|(letter, pin, score)| {
        Some(Mark {
            kind: Kind::Pinned(pin.method),
            name: format!("pin {letter}{}", caveat(pin)),
            risks: score.ok()?.evaluation.risks,
            bars: None,
        })
    }));
    marks
}

/// A method's name without what is in brackets.
pub fn stem(method: Method) -> &'static str {
    let name = method.about().name;
    name.split(" (").next().unwrap_or(name)
}
