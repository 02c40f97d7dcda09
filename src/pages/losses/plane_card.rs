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
        say!(losses::risks_all_predictions_front, answers = front.join(say!(language::comma)));
    let row = |(index, (set, risks)): (usize, &(LabelSet, Risks))| {
        let [hamming, subset] =
            [risks.hamming, risks.subset].map(|risk| Cell::figure(decimal(risk, 3)));
        let is_on_front = Cell::text(if analysis.front.contains(&index) {
            say!(common::yes)
        } else {
            say!(common::no)
        });
        Row::new(Cell::text(set.to_string()), [hamming, subset, is_on_front])
    };
    let table = Table::new(say!(losses::risks_of_all_predictions))
        .columns([
            say!(common::prediction),
            say!(common::hamming),
            say!(common::subset),
            say!(losses::on_the_front),
        ])
        .body(analysis.predictions.iter().enumerate().map(row));
    html! {
        <Card name="predictions" title={say!(losses::every_possible_answer_both)} help={say!(terms::predictions)}>
            <p class="hint">
                { say!(losses::lower_left_is_better) }
                { framing.shows("working").then_some(spaced(say!(losses::click_answer_work_out))) }
            </p>
            <div ref={node} class="plot" {onclick}>
                <Canvas<PredictionsChart> {chart} {size} title={say!(losses::every_possible_prediction)} {description} />
            </div>
            { table.folded() }
        </Card>
    }
}
