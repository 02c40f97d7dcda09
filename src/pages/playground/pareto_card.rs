use multilabel::methods::Method;
use tasks::Truth;
use tiny_sort::stable::sort_by_key;

use super::frame::Frame;
use super::{OnEdit, edit_if};
use crate::charts::pareto::{Kind, Mark, ParetoChart};
use crate::pages::prelude::*;
use crate::settings::Playground;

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
        Ok(best) if best.best_for_hamming == best.best_for_subset => {
            say!(playground::both_counts_share_one)
        }
        Ok(_) => say!(playground::no_method_gets_both),
        Err(_) => say!(playground::both_counts_together),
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
                    title={say!(common::hamming_against_subset_loss)}
                    description={say!(common::pareto_plot_table_results)}
                />
            </div>
        }
    });
    html! {
        <section class="card pareto" aria-label={say!(playground::both_counts_together)} data-card="pareto">
            <h2>
                <Term class="plain" means={say!(terms::front)}>{ title }</Term>
                <span class="hint">{ say!(playground::lower_left_is_better) }</span>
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
        let name = if is_brief { method.words().short_name() } else { method.words().name() };
        // What is in brackets only tells a method from its twin, so it can go unless that is named too.
        let stem = if is_brief { name } else { stem(method) };
        let is_named = |other: &Method| {
            names_all || pointed_at == Some(*other) || settings.compared().contains(other)
        };
        let has_twin = settings.trained().iter().any(|other| {
            *other != method && other.words().name().starts_with(stem) && is_named(other)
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
    let name = |letter: char, pin: &Playground| match () {
        () if pin.labels != settings.labels => say!(playground::pin_letter_other_tags, letter),
        () if (pin.noise, pin.coupling) != (settings.noise, settings.coupling) => {
            say!(playground::pin_letter_other_noise, letter)
        }
        () => say!(playground::pin_letter, letter),
    };
    marks.extend(frame.pins().filter_map(|(letter, pin, score)| {
        Some(Mark {
            kind: Kind::Pinned(pin.method),
            name: name(letter, pin),
            risks: score.ok()?.evaluation.risks,
            bars: None,
        })
    }));
    marks
}

/// A method's name without what is in brackets.
pub fn stem(method: Method) -> &'static str {
    let name = method.words().name();
    name.split(" (").next().unwrap_or(name)
}
