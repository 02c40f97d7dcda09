//! P(y) over the whole plane, which shows marginal dependence.

use tasks::PlaneTable;

use super::joint_tables::{Shown, list, square};
use super::{CardProps, terms};
use crate::pages::playground::joint_card::answer_shares;
use crate::pages::prelude::*;

const TABLE_NAME: &str = "Label sets over the plane";

#[component]
pub fn PlaneCard(CardProps { frame }: &CardProps) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    let body = |plane: &PlaneTable| {
        html! {
            <>
                { answer_shares("Simulated taggers say".into(), &plane.column, &[], &tags, &framing) }
                <div class="numbers">{ table(plane, &tags) }</div>
            </>
        }
    };
    html! {
        <Card
            name="plane"
            title="The answers over all photos"
            help={terms::MARGINAL}
            class="over-plane"
            is_folded=true
        >
            { frame.truth().map_or_else(Missing::view, |truth| body(&truth.plane)) }
        </Card>
    }
}

fn table(plane: &PlaneTable, tags: &Tags) -> Html {
    let shown = Shown {
        id: "plane",
        heading: html! { <>{ "Share of photos, " }{ math::joint() }</> },
        in_file: "Truth",

        column: Ok(&plane.column),
        prediction: None,
        marks_modes: false,
    };
    let if_independent = format!(
        "With independent labels, every set would have the probability {}.",
        probability(plane.probability_if_independent, 3)
    );
    html! {
        <>
            if plane.column.marginals.len() == 2 {
                { square(TABLE_NAME, &shown, tags) }
            } else {
                { list(TABLE_NAME, &plane.column, &[shown]) }
            }
            <p
                class="legend"
            >
                <Term class="finding" means={if_independent}>
                    { if plane.is_independent { "Marginally independent" } else { "Marginally dependent" } }
                </Term>
                <Term means={terms::CORRELATION}>{ format!("r = {}", decimal(plane.correlation, 2)) }</Term>
            </p>
        </>
    }
}
