//! One prediction's risks, term by term.

use multilabel::{AnyLoss, Loss};

use super::CardProps;
use super::minimisers_card::loss_term;
use crate::pages::prelude::*;
use crate::settings::Losses;
use crate::table::Annex;

#[component]
pub fn WorkingCard(CardProps { analysis, tags, on_edit, .. }: &CardProps) -> Html {
    let (working, field) = (&analysis.working, Losses::pick());
    let node = use_value(working.prediction.to_string());
    let onchange = on_select(field, on_edit);
    let term = |p: f64, loss: f64| {
        format!("{} × {}", probability(p, 3), fraction(loss).unwrap_or_else(|| decimal(loss, 3)))
    };
    let total = |(&risk, &regret): (&f64, &f64)| {
        let note =
            if regret == 0.0 { "best".into() } else { format!("+{}", probability(regret, 3)) };
        Cell::figure(decimal(risk, 3))
            .within(|risk| html! { <><b>{ risk }</b><span class="hint">{ format!(" {note}") }</span></> })
            .annex(Annex::Note, Cell::figure(note))
    };
    let losses = Loss::ALL.iter().map(|&loss| loss_term(AnyLoss::Set(loss)));
    let table = Table::new("Risk term by term")
        .class("ruled")
        .head([Cell::text("The tagger says").saved_as("True set y")].into_iter().chain(losses))
        .body(working.terms.iter().map(|(set, p, losses)| {
            Row::new(Cell::set(set), losses.iter().map(|&loss| Cell::text(term(*p, loss))))
        }))
        .foot(Row::new(Cell::text("Risk"), working.risks.iter().zip(&working.regrets).map(total)));
    html! {
        <section class="card wide">
            <div class="card-head">
                <h2>{ "The risk of predicting" }</h2>
                <select ref={node} aria-label={field.label} {onchange}>
                    for (set, _) in &analysis.predictions {
                        <option value={set.to_string()}>{ tags.phrase(set) }</option>
                    }
                </select>
            </div>
            <p class="hint">
                { "For each answer that a tagger may give: its probability × the loss if they do. The risk is the sum." }
            </p>
            { table.in_box("scroller", "Terms of the risk") }
            { card_menu("working") }
        </section>
    }
}
