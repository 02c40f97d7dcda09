//! Each loss's choice: as a sentence, as a table, and as judged by the other losses.

use multilabel::{AnyLoss, LabelSet, Loss};
use tasks::{Best, Minimiser};

use super::CardProps;
use crate::pages::prelude::*;
use crate::table::Annex;

pub fn loss_term(loss: AnyLoss) -> Cell {
    Cell::term(loss.about().name, terms::loss(loss))
}

#[component]
pub fn Headline(CardProps { analysis, settings, tags, .. }: &CardProps) -> Html {
    let address = use_address();
    let framing = &address.framing;
    let choice = |loss| {
        let minimiser = analysis.minimiser(AnyLoss::Set(loss));
        let chosen = match &minimiser.best {
            Best::Sets(sets) if sets.len() <= 3 => {
                sets.iter().map(|set| tags.phrase(set)).collect::<Vec<_>>().join(" or ")
            }
            _ => "any of several".into(),
        };
        format!("{} picks {chosen}", lower_first(minimiser.loss.about().name))
    };
    let mut others: Vec<_> = Loss::ALL.iter().map(|loss| lower_first(loss.about().name)).collect();
    let last = others.pop().unwrap_or_default() + " loss";
    let (headline, reason) = match analysis.best_for_all.as_ref().map(|set| tags.phrase(set)) {
        Some(set) if !analysis.all_coincide => (
            "The losses overlap.",
            format!(
                "The answer {set} is best for every set loss, but a prediction that ties with it for one may not for another."
            ),
        ),
        Some(set) => (
            "The losses agree.",
            format!(
                "The answer {set} is a best prediction for {} and {} alike.",
                others.join(", "),
                last
            ),
        ),
        None => (
            "The loss picks the prediction.",
            format!("{}.", Loss::ALL.iter().copied().map(choice).collect::<Vec<_>>().join("; ")),
        ),
    };
    html! {
        <section class="headline wide" aria-label="Verdict">
            <p><strong>{ headline }</strong>{ " " }{ reason }</p>
            <p class="hint">
                { "Nothing is learned here: you set how the taggers of one photo split. " }
                if !framing.hides("game") {
                    <a href={framing.carry(settings.to_link().with("show", "game"))}>{ "Play it as a game" }</a>
                }
            </p>
        </section>
    }
}

/// Its text is digits alone, as in links and downloads. The style sheet writes the names.
pub fn minimiser_names(minimiser: &Minimiser, tags: &Tags) -> Html {
    let bare = |set: &LabelSet| html! { <><SetName set={set.clone()} is_bare=true />{ " " }</> };
    let order = |order: &Vec<usize>| {
        html! {
            <>
                <span class="set" title={tags.list(order.iter().copied(), " › ")}>
                    <span class="tags">{ for order.iter().copied().map(icon) }</span>
                    <span class="bits ranking">{ ranking(order) }</span>
                </span>
                { " " }
            </>
        }
    };
    let score = |(label, &score): (usize, &f64)| html! { <>{ (label > 0).then_some(" · ") }{ icon(label) }{ decimal(score, 2) }</> };
    let names: Html = match &minimiser.best {
        Best::Sets(sets) => sets.iter().map(bare).collect(),
        Best::Rankings(rankings) => rankings.iter().map(order).collect(),
        Best::Scores(scores) => {
            html! { <span class="marginal-list">{ for scores.iter().enumerate().map(score) }</span> }
        }
    };
    html! { <span class="names">{ names }{ minimiser.is_truncated.then_some("and more") }</span> }
}

fn minimiser_text(Minimiser { best, is_truncated, .. }: &Minimiser) -> String {
    let listed = match best {
        Best::Sets(sets) => sets.iter().map(LabelSet::to_string).collect::<Vec<_>>().join(" "),
        Best::Rankings(rankings) => {
            rankings.iter().map(|order| ranking(order)).collect::<Vec<_>>().join(" ")
        }
        Best::Scores(scores) => {
            scores.iter().map(|&score| decimal(score, 2)).collect::<Vec<_>>().join(" · ")
        }
    };
    listed + if *is_truncated { " and more" } else { "" }
}

#[component]
pub fn MinimisersCard(CardProps { analysis, tags, .. }: &CardProps) -> Html {
    let row = |minimiser: &Minimiser| {
        let names =
            Cell::text(minimiser_text(minimiser)).shown_as(minimiser_names(minimiser, tags));
        let exact = fraction(minimiser.risk).filter(|text| text.contains('/'));
        let risk = Cell::figure(decimal(minimiser.risk, 3))
            .and(html! { <span class="hint">{ exact.as_ref().map(|text| format!(" = {text}")) }</span> })
            .annex(Annex::Note, Cell::text(exact.unwrap_or_default()));
        Row::new(loss_term(minimiser.loss), [names, risk])
            .attribute("data-loss", minimiser.loss.about().id)
    };
    let table = Table::new("Minimisers")
        .class("ruled minimisers")
        .head([Cell::text("Loss"), Cell::text("Minimiser"), Cell::term("Risk", terms::RISK)])
        .body(analysis.minimisers.iter().map(row));
    html! {
        <section class="card">
            <h2>{ "Minimisers" }<Help about="the minimisers" text={terms::MINIMISER} /></h2>
            <p class="hint">
                { "The best prediction for each loss. Where several are listed, they tie." }
            </p>
            { table.view() }
            { card_menu("minimisers") }
        </section>
    }
}

#[component]
pub fn RegretsCard(CardProps { analysis, .. }: &CardProps) -> Html {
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
        Row::new(Cell::text(loss.about().name), regrets.iter().map(cell))
            .attribute("data-best-for", loss.about().id)
    };
    let table = Table::new("Regrets")
        .class("ruled regrets")
        .head([Cell::text("Best for")].into_iter().chain(AnyLoss::all().map(loss_term)))
        .body(analysis.minimisers.iter().map(row));
    html! {
        <section class="card wide">
            <h2>{ "What the wrong loss costs" }<Help about="regret" text={terms::CROSS_TABLE} /></h2>
            <p class="hint">
                { "Each row's minimiser, and its regret under each column's loss. A range spans tied minimisers." }
            </p>
            { table.in_box("scroller", "Regret under each loss") }
            { card_menu("regrets") }
        </section>
    }
}
