//! One prediction's risks, term by term.

use multilabel::AnyLoss;
use tasks::SET_LOSSES;
use yew::prelude::*;

use super::minimisers_card::loss_term;
use super::{CardProps, set_name};
use crate::format::{decimal, fraction, probability};
use crate::settings::Losses;
use crate::widgets::{on_select, use_value};

#[component]
pub fn WorkingCard(CardProps { analysis, tags, on_edit, .. }: &CardProps) -> Html {
    let (working, field) = (&analysis.working, Losses::pick());
    let node = use_value(working.prediction.to_string());
    let onchange = on_select(field, on_edit);
    let term = |p: f64, loss: f64| {
        format!("{} × {}", probability(p, 3), fraction(loss).unwrap_or_else(|| decimal(loss, 3)))
    };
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
            <div class="scroller" tabindex="0" role="region" aria-label="Terms of the risk">
                <table class="ruled" aria-label="Risk term by term">
                    <thead>
                        <tr>
                            <th scope="col" abbr="True set y">{ "The tagger says" }</th>
                            for loss in SET_LOSSES {
                                <th scope="col">{ loss_term(AnyLoss::Set(loss)) }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (set, p, losses) in &working.terms {
                            <tr>
                                <th scope="row">{ set_name(set) }</th>
                                for loss in losses { <td>{ term(*p, *loss) }</td> }
                            </tr>
                        }
                    </tbody>
                    <tfoot>
                        <tr>
                            <th scope="row">{ "Risk" }</th>
                            for (risk, regret) in working.risks.iter().zip(&working.regrets) {
                                <td>
                                    <b>{ decimal(*risk, 3) }</b>
                                    <span class="hint">
                                        { if *regret == 0.0 { " best".into() } else { format!(" +{}", probability(*regret, 3)) } }
                                    </span>
                                </td>
                            }
                        </tr>
                    </tfoot>
                </table>
            </div>
        </section>
    }
}
