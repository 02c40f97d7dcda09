//! A method's losses, as cells of the results.

use super::frame::Missing;
use crate::pages::prelude::*;
use crate::table::Annex;
use multilabel::Risks;
use tasks::Score;

pub fn score_cells(score: Result<Rc<Score>, Missing>, has_third: bool) -> Vec<Cell> {
    match score {
        Ok(score) => {
            let third = score.third.map(|third| cell(third.risk, third.regret, third.exact));
            cells(score.evaluation.risks, score.evaluation.regrets)
                .into_iter()
                .chain(third)
                .collect()
        }
        Err(missing) => vec![Cell::reason(missing, 2 + usize::from(has_third))],
    }
}

fn cell(risk: f64, regret: f64, is_exact: bool) -> Cell {
    let regret = decimal(regret, 3);
    Cell::exact(risk, 3)
        .and(html! {
            <>
                if !is_exact { <span class="hint">{ " " }<Term means={say!(terms::approximate)}>{ "≈" }</Term></span> }
                <span class="regret">{ format!(" +{regret}") }</span>
            </>
        })
        .annex(Annex::Regret, Cell::figure(regret))
        .annex(Annex::Note, Cell::text(if is_exact { "" } else { "≈" }))
}

pub fn cells(risks: Risks, regrets: Risks) -> [Cell; 2] {
    [cell(risks.hamming, regrets.hamming, true), cell(risks.subset, regrets.subset, true)]
}
