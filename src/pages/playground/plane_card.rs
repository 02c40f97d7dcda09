//! P(y) over the whole plane, which shows marginal dependence.

use tasks::PlaneTable;

use super::frame::Missing;
use super::joint_tables::{Shown, list, square};
use super::{CardProps, terms};
use crate::pages::prelude::*;

const TABLE_NAME: &str = "Label sets over the plane";

#[component]
pub fn PlaneCard(CardProps { frame, .. }: &CardProps) -> Html {
    let tags = use_tags();
    html! {
        <section class="card over-plane">
            <div class="card-head">
                <h2>
                    { "What taggers say over all photos, " }
                    { math::joint() }
                    <Help about="the table over the plane" text={terms::MARGINAL} />
                </h2>
            </div>
            { frame.truth().map_or_else(Missing::view, |truth| table(&truth.plane, &tags)) }
            { card_menu("plane") }
        </section>
    }
}

fn table(plane: &PlaneTable, tags: &Tags) -> Html {
    let shown = Shown {
        id: "plane",
        heading: "Share of photos".into(),
        in_file: "Truth",
        said: &[],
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
            <div class="table-room">
                if plane.column.marginals.len() == 2 {
                    { square(TABLE_NAME, &shown, tags) }
                } else {
                    { list(TABLE_NAME, &plane.column, &[shown], tags) }
                }
            </div>
            <p class="legend">
                <Term class="finding" means={if_independent}>
                    { if plane.is_independent { "Marginally independent" } else { "Marginally dependent" } }
                </Term>
                <Term means={terms::CORRELATION}>
                    { format!("r = {}", decimal(plane.correlation, 2)) }
                </Term>
            </p>
        </>
    }
}
