use multilabel::{LabelSet, Risks};

use super::CardProps;
use crate::charts::predictions::PredictionsChart;
use crate::pages::edit_if;
use crate::pages::prelude::*;
use crate::pages::stage::use_framing;
use crate::settings::Losses;

#[component]
pub fn PlaneCard(CardProps { analysis, tags, is_sliding, on_edit, .. }: &CardProps) -> Html {
    let (node, framing) = (use_node_ref(), use_framing::<Losses>());
    let size = use_size(&node);
    let axes = use_steady_axes(
        analysis.predictions.iter().map(|&(_, risks)| risks).collect(),
        *is_sliding,
    );
    let chart = Rc::new(PredictionsChart::new(analysis, tags.clone(), axes, size.units));

    let (clicked, plot) = (chart.clone(), node.clone());
    let onclick = edit_if(on_edit, move |event: MouseEvent| {
        let [across, down] = pointer_share(&event, &plot)?;
        let set = clicked.prediction_near([across * size.units[0], down * size.units[1]])?.clone();
        Some(Edit::jump(move |settings: &mut Losses| settings.pick = Some(set)))
    });
    let front: Vec<_> = analysis
        .front
        .iter()
        .take(16)
        .map(|&index| tags.phrase(&analysis.predictions[index].0))
        .collect();
    let description =
        format!("Risks of all predictions. The front begins with {}.", front.join(", "));
    let row = |(index, (set, risks)): (usize, &(LabelSet, Risks))| {
        let [hamming, subset] =
            [risks.hamming, risks.subset].map(|risk| Cell::figure(decimal(risk, 3)));
        let is_on_front = Cell::text(if analysis.front.contains(&index) { "yes" } else { "no" });
        Row::new(Cell::text(set.to_string()), [hamming, subset, is_on_front])
    };
    let table = Table::new("Risks of all predictions")
        .columns(["Prediction", "Hamming", "Subset 0/1", "On the front"])
        .body(analysis.predictions.iter().enumerate().map(row));
    html! {
        <section class="card">
            <h2>
                { "Every possible prediction" }
                <Help about="the plot" text={terms::PREDICTIONS} />
            </h2>
            <p class="hint">
                { "Lower left is better. Line: the front." }
                if framing.shows("working") { { " Click a point to work it out." } }
            </p>
            <div ref={node} class="plot" {onclick}>
                <Canvas<PredictionsChart>
                    {chart}
                    {size}
                    title="Every possible prediction"
                    {description}
                />
            </div>
            { table.folded() }
            { card_menu("predictions") }
        </section>
    }
}
