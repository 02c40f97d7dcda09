//! P(y) over the whole plane, which shows marginal dependence.

use tasks::PlaneTable;

use super::CardProps;
use super::joint_tables::{Shown, list, square};
use crate::pages::playground::joint_card::answer_shares;
use crate::pages::prelude::*;

#[component]
pub fn PlaneCard(CardProps { frame }: &CardProps) -> Html {
    let (tags, framing) = (use_tags(), use_framing());
    let body = |plane: &PlaneTable| {
        html! {
            <>
                { answer_shares(say!(playground::simulated_taggers_say).into(), &plane.column, &[], &tags, &framing) }
                <div class="numbers">{ table(plane, &tags) }</div>
            </>
        }
    };
    html! {
        <Card
            name="plane"
            title={say!(playground::answers_over_all_photos)}
            help={say!(terms::marginal)}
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
        heading: rich!(playground::share_of_photos_probability, probability = math::joint()),
        in_file: "Truth",

        column: Ok(&plane.column),
        prediction: None,
        marks_modes: false,
    };
    let if_independent = say!(
        playground::with_independent_labels_every,
        share = probability(plane.probability_if_independent, 3)
    );
    html! {
        <>
            if plane.column.marginals.len() == 2 {
                { square(say!(playground::table_name), &shown, tags) }
            } else {
                { list(say!(playground::table_name), &plane.column, &[shown]) }
            }
            <p
                class="legend"
            >
                <Term class="finding" means={if_independent}>
                    { if plane.is_independent { say!(playground::marginally_independent) } else { say!(playground::marginally_dependent) } }
                </Term>
                <Term means={say!(terms::correlation)}>{ format!("r = {}", decimal(plane.correlation, 2)) }</Term>
            </p>
        </>
    }
}
