//! What it costs to aim at one loss and be judged by another.

use multilabel::AnyLoss;
use tasks::Minimiser;

use super::CardProps;
use super::counts_card::champions;
use super::minimisers_card::loss_term;
use crate::pages::prelude::*;

#[component]
pub fn RegretsCard(CardProps { analysis, tags, .. }: &CardProps) -> Html {
    let (framing, champions) = (use_framing(), champions(analysis));
    let count = |(loss, title): (usize, &'static str)| {
        let risks = champions.map(|(_, risks)| [risks.hamming, risks.subset][loss]);
        let bar = |side: usize| {
            let regret = (risks[side] - risks[loss]).max(0.0);
            Bar {
                id: ["hamming", "subset"][side].into(),
                name: answer_icons(&champions[side].0, tags),
                parts: vec![(risks[loss], None), (regret, Some(colours::REGRET))],
                value: percent(risks[side], 0),
                note: html! {
                    if regret > 1e-12 {
                        { coloured(colours::REGRET, say!(losses::regret_points, points = decimal(100.0 * regret, usize::from(regret < 0.01)))) }
                    }
                },
                ..Bar::default()
            }
        };
        html! { <div><h3>{ title }</h3>{ large_bar_chart("", (0..2).map(bar).collect(), &framing) }</div> }
    };

    let cell = |regrets: &Option<[f64; 2]>| {
        let Some([least, most]) = *regrets else {
            return Cell::text("–").class("hint");
        };
        let [low, high] = [least, most].map(|regret| probability(regret, 3));
        let style = format!("--share:{:.0}%", 55.0 * most.min(1.0).sqrt());
        let range = if low == high { low } else { format!("{low}–{high}") };
        Cell::figure(range).class("heat").attribute("style", style)
    };
    let row = |Minimiser { loss, regrets, .. }: &Minimiser| {
        Row::new(Cell::text(loss.words().name()), regrets.iter().map(cell))
            .attribute("data-best-for", loss.about().id)
    };
    let table = Table::new(say!(common::regrets))
        .class("ruled regrets")
        .head([Cell::text(say!(losses::best_for))].into_iter().chain(AnyLoss::all().map(loss_term)))
        .body(analysis.minimisers.iter().map(row));
    html! {
        <Card
            name="regrets"
            title={say!(losses::what_does_wrong_count)}
            help={say!(terms::cross_table)}
            is_folded=true
        >
            <div class="side-by-side">
                { for [say!(common::tags_wrong), say!(common::answers_wrong)].into_iter().enumerate().map(count) }
            </div>
            <div class="numbers">
                <p class="hint">{ say!(losses::each_row_takes_best) }</p>
                { table.in_box("long-table whole", say!(losses::regret_under_each_loss)) }
            </div>
        </Card>
    }
}
