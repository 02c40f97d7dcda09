//! One prediction's risks, term by term.

use multilabel::{AnyLoss, Loss};

use super::CardProps;
use super::minimisers_card::loss_term;
use crate::pages::prelude::*;
use crate::settings::Losses;
use crate::table::Annex;

#[component]
pub fn WorkingCard(CardProps { analysis, settings, tags, on_edit, .. }: &CardProps) -> Html {
    let (working, field) = (&analysis.working, Losses::pick());
    let framing = use_framing();
    let sets: Vec<_> = analysis.predictions.iter().map(|(set, _)| set.clone()).collect();
    let (chosen, options): (_, Vec<AttrValue>) = (
        sets.iter().position(|set| *set == working.prediction).unwrap_or(0),
        sets.iter().map(|set| tags.phrase(set).into()).collect(),
    );
    let on_pick = on_edit.reform(move |picked: usize| {
        let set = sets[picked].clone();
        Edit::jump(move |settings: &mut Losses| settings.pick = Some(set))
    });
    let term = |p: f64, loss: f64| {
        format!("{} × {}", probability(p, 3), fraction(loss).unwrap_or_else(|| decimal(loss, 3)))
    };
    let total = |(&risk, &regret): (&f64, &f64)| {
        let note = if regret == 0.0 {
            say!(common::best).into()
        } else {
            format!("+{}", probability(regret, 3))
        };
        Cell::figure(decimal(risk, 3))
            .within(|risk| html! { <><b>{ risk }</b><span class="hint">{ format!(" {note}") }</span></> })
            .annex(Annex::Note, Cell::figure(note))
    };
    let losses = Loss::ALL.iter().map(|&loss| loss_term(AnyLoss::Set(loss)));
    let table = Table::new(say!(losses::risk_term_by_term))
        .class("ruled")
        .head(
            [Cell::text(say!(losses::the_tagger_says)).saved_as("True set y")]
                .into_iter()
                .chain(losses),
        )
        .body(working.terms.iter().map(|(set, p, losses)| {
            Row::new(Cell::set(set), losses.iter().map(|&loss| Cell::text(term(*p, loss))))
        }))
        .foot(Row::new(
            Cell::text(say!(losses::risk)),
            working.risks.iter().zip(&working.regrets).map(total),
        ));
    html! {
        <Card name="working" title={say!(losses::how_answer_loss_worked)} is_folded={settings.pick.is_none()}>
            <div class="tools">
                { say!(losses::the_answer_is) }
                if framing.hides_control(field.key) {
                    { answer_chips(&working.prediction, tags) }
                } else {
                    <span data-part={field.key} data-label={field.label()}>
                        <Picker name={field.label()} {options} {chosen} {on_pick} />
                    </span>
                }
            </div>
            <p class="hint">{ say!(losses::each_cell_multiplies_share) }</p>
            { table.in_box("long-table", say!(losses::terms_of_the_risk)) }
        </Card>
    }
}
