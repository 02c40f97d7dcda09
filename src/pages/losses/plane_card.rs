use multilabel::{LabelSet, Risks};

use super::CardProps;
use crate::charts::predictions::PredictionsChart;
use crate::pages::edit_if;
use crate::pages::prelude::*;
use crate::settings::Losses;

#[component]
pub fn PlaneCard(CardProps { analysis, tags, is_sliding, on_edit, .. }: &CardProps) -> Html {
    let (node, framing) = (use_node_ref(), use_framing());
    let size = use_size(&node);
    let axes = use_steady_axes(
        analysis.predictions.iter().map(|&(_, risks)| risks).collect(),
        *is_sliding,
    );
    let chart = Rc::new(PredictionsChart::new(analysis, tags.clone(), axes, size.units));

    let (clicked, plot, may_pick) = (chart.clone(), node.clone(), !framing.hides_control("pick"));
    let onclick = edit_if(on_edit, move |event: MouseEvent| {
        let [across, down] = pointer_share(&event, &plot).filter(|_| may_pick)?;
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
        <Card name="predictions" title="Every possible answer, on both counts" help={terms::PREDICTIONS}>
            <p class="hint">
                { "Lower left is better." }
                { framing.shows("working").then_some(" Click an answer to work out its losses below.") }
            </p>
            <div ref={node} class="plot" {onclick}>
                <Canvas<PredictionsChart> {chart} {size} title="Every possible prediction" {description} />
            </div>
            { table.folded() }
        </Card>
    }
}
