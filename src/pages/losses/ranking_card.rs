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
        [_, 0.0] => say!(losses::here_sorting_by_marginals).into(),
        [0.0, most] => say!(losses::here_marginals_leave_tie, regret = probability(most, 3)),
        [least, _] => {
            say!(losses::here_sorting_by_marginals_regret, regret = probability(least, 3))
        }
    };
    let mut sorted: Vec<_> = analysis.marginals.iter().copied().enumerate().collect();
    sort_by(&mut sorted, |a, b| b.1.total_cmp(&a.1));
    html! {
        <Card name="ranking" title={say!(losses::what_best_order_tags)} is_folded=true>
            <div class="side-by-side">
                <div>
                    <p>{ rich!(losses::by_paper_theorem_1, marginal = math::marginal()) }</p>
                    for (label, p) in sorted {
                        <div class="entry">
                            <span class="ranked">{ chip(&props.tags, label) }</span>
                            <span class="number">{ decimal(p, 3) }</span>
                            { meter(&[(p, None)]) }
                        </div>
                    }
                    <p>
                        { rich!(losses::best_order, order = minimiser_names(plain, &props.tags)) }
                    </p>
                </div>
                <div>
                    <p>{ and_space(say!(losses::normalised_rank_loss_can)) }{ finding }</p>
                    <p>{ rich!(losses::best_order, order = minimiser_names(normalised, &props.tags)) }</p>
                    <p class="hint">{ say!(losses::these_two_tables_same) }</p>
                    <div class="buttons">{ for EQUAL_MARGINALS.iter().map(|preset| preset_button(preset, props)) }</div>
                </div>
            </div>
        </Card>
    }
}
