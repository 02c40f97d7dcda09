//! Theorem 1, and where it stops.

use multilabel::{AnyLoss, ScoreLoss};
use tiny_sort::stable::sort_by;

use super::minimisers_card::minimiser_names;
use super::{CardProps, preset_button};
use crate::pages::prelude::*;
use crate::settings::EQUAL_MARGINALS;

#[component]
pub fn RankingCard(props: &CardProps) -> Html {
    let analysis = &props.analysis;
    let [plain, normalised] = [ScoreLoss::Rank, ScoreLoss::NormalisedRank]
        .map(|loss| analysis.minimiser(AnyLoss::Scores(loss)));
    let regrets = AnyLoss::all()
        .zip(&plain.regrets)
        .find_map(|(judge, regrets)| regrets.filter(|_| judge == normalised.loss));
    let finding = match regrets.unwrap_or_default() {
        [_, 0.0] => "Here sorting by the marginals is best for it too.".into(),
        [0.0, most] => format!(
            "Here the marginals leave a tie that matters: the wrong order has a regret of {}.",
            probability(most, 3)
        ),
        [least, _] => format!(
            "Here sorting by the marginals has a regret of at least {}.",
            probability(least, 3)
        ),
    };
    let mut sorted: Vec<_> = analysis.marginals.iter().copied().enumerate().collect();
    sort_by(&mut sorted, |a, b| b.1.total_cmp(&a.1));
    html! {
        <Card name="ranking" title="What is the best order of the tags?" is_folded=true>
            <div class="side-by-side">
                <div>
                    <p>
                        { "By the paper's Theorem 1, sorting the tags by " }
                        { math::marginal() }
                        { " minimises the rank loss." }
                    </p>
                    for (label, p) in sorted {
                        <div class="entry">
                            <span class="ranked">{ chip(&props.tags, label) }</span>
                            <span class="number">{ decimal(p, 3) }</span>
                            { meter(&[(p, None)]) }
                        </div>
                    }
                    <p>
                        { "The best order is " }
                        { minimiser_names(plain, &props.tags) }
                    </p>
                </div>
                <div>
                    <p>{ "The normalised rank loss can need more than the marginals. " }{ finding }</p>
                    <p>{ "The best order is " }{ minimiser_names(normalised, &props.tags) }</p>
                    <p class="hint">{ "These two tables have the same marginals, yet share no best order:" }</p>
                    <div class="buttons">{ for EQUAL_MARGINALS.iter().map(|preset| preset_button(preset, props)) }</div>
                </div>
            </div>
        </Card>
    }
}
