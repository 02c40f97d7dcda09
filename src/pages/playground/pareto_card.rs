use multilabel::methods::Method;
use tasks::Truth;
use tiny_sort::stable::sort_by_key;

use super::frame::{Frame, Missing};
use super::{OnEdit, edit_if, terms};
use crate::charts::pareto::{Kind, Mark, ParetoChart, Placed};
use crate::pages::prelude::*;
use crate::settings::Playground;

const TITLE: &str = "Hamming against subset 0/1 loss";

#[autoprops]
#[component]
pub fn ParetoCard(
    frame: &Frame,
    /// The frame that text and tables show. The unseen buttons over the names move only with it.
    calm: &Frame,
    on_edit: &OnEdit,
) -> Html {
    let buttons = use_mut_ref(nothing);
    let node = use_node_ref();
    let size = use_size_or(&node, [333.0, 247.0]);
    let may_select = !use_address().framing.hides_control(Playground::method().key);
    let truth = frame.truth();
    let marks = truth.as_ref().map(|truth| marks(frame, truth)).unwrap_or_default();
    let axes =
        use_steady_axes(marks.iter().map(|mark| mark.risks).collect(), frame.0.is_from_slide);

    let plot = truth.map(|truth| {
        let chart = Rc::new(ParetoChart::new(marks, &truth.frontier.corners, axes, size.units));
        let (clicked, node) = (chart.clone(), node.clone());
        let onclick = edit_if(on_edit, move |event: MouseEvent| {
            let [across, down] = pointer_share(&event, &node).filter(|_| may_select)?;
            clicked.method_near([across * size.units[0], down * size.units[1]]).map(select)
        });
        if frame == calm {
            *buttons.borrow_mut() =
                name_buttons(if may_select { &chart.marks } else { &[] }, on_edit);
        }
        html! {
            <>
                <div class="fills" {onclick}>
                    <Canvas<ParetoChart>
                        chart={chart.clone()}
                        {size}
                        title={TITLE}
                        description="Pareto plot. The table of results has its numbers."
                    />
                </div>
                { buttons.borrow().clone() }
            </>
        }
    });
    html! {
        <section class="card pareto">
            <h2>{ "Two ways to count mistakes" }<Help about="the plot" text={terms::FRONT} /></h2>
            <p class="hint">{ "Lower left is better. No method can enter the grey." }</p>
            <div ref={node} class="plot">{ plot.unwrap_or_else(Missing::view) }</div>
            { card_menu("pareto") }
        </section>
    }
}

fn select(method: Method) -> Edit<Playground> {
    Edit::jump(move |settings: &mut Playground| settings.select(method))
}

fn name_buttons(marks: &[Placed], on_edit: &OnEdit) -> Html {
    let mut named: Vec<_> =
        marks.iter().filter_map(|placed| Some((placed.mark.method()?, placed))).collect();
    sort_by_key(&mut named, |&(method, _)| method);
    html! { <div>{ for named.into_iter().map(|(method, placed)| name_button(method, placed, on_edit)) }</div> }
}

/// An unseen button over a name, for the keyboard. The pointer goes through it to the nearest mark.
fn name_button(method: Method, placed: &Placed, on_edit: &OnEdit) -> Html {
    // A translation moves it without laying out the page again.
    let [[left, top], [width, height]] = [placed.name_box.centre(), placed.name_box.size()]
        .map(|pair| pair.map(|units| units / BASE_TYPE_SIZE));
    html! {
        <button
            key={method.about().id}
            type="button"
            class="plot-name"
            style={format!("translate:{left:.1}rem {top:.1}rem;width:{width:.1}rem;height:{height:.1}rem")}
            title={format!("Show {}", method.about().name)}
            onclick={on_edit.reform(move |_| select(method))}
        />
    }
}

fn marks(frame: &Frame, truth: &Truth) -> Vec<Mark> {
    let (compared, is_crowded) = (frame.settings().compared(), frame.settings().is_crowded());
    let of_method = |method: Method| {
        let kind =
            if compared.contains(&method) { Kind::Compared(method) } else { Kind::Listed(method) };
        Some(Mark {
            kind,
            name: if is_crowded { method.words().short_name } else { method.about().name }.into(),
            risks: frame.score(method).ok()?.evaluation.risks,
            bars: None,
        })
    };
    let mut marks: Vec<Mark> =
        frame.settings().trained().into_iter().filter_map(of_method).collect();
    marks.extend(Mark::of_bayes(truth.frontier.best_for_hamming, truth.frontier.best_for_subset));
    // These get the first choice of places for their names.
    sort_by_key(&mut marks, |mark| !matches!(mark.kind, Kind::Compared(_) | Kind::Bayes));
    // The stars and the shading hold only for these labels and this noise.
    let caveat = |pin: &Playground, now: &Playground| match () {
        () if pin.labels != now.labels => ", other labels",
        () if (pin.noise, pin.coupling) != (now.noise, now.coupling) => ", other noise",
        () => "",
    };
    marks.extend(frame.pins().filter_map(|(letter, pin, score)| {
        Some(Mark {
            kind: Kind::Pinned(pin.method),
            name: format!("pin {letter}{}", caveat(pin, frame.settings())),
            risks: score.ok()?.evaluation.risks,
            bars: None,
        })
    }));
    marks
}
