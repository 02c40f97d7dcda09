//! P(y | x) of the photo at the ring, beside each method's estimate.

use tasks::ProbeTable;

use super::CardProps;
use super::Frame;
use super::joint_tables::{Badge, Shown, list, square};
use crate::pages::prelude::*;

#[component]
pub fn ProbeCard(CardProps { frame }: &CardProps) -> Html {
    let (address, framing, tags) = (use_address(), use_framing(), use_tags());
    let is_asked = address.step.as_ref().is_some_and(|step| step.is_asking);
    let body = |table: Rc<ProbeTable>| {
        html! {
            <>
                <div class="tools">
                    { Photo::clear(&table.clean, frame.settings().probe_point()).view() }
                    <p>{ rich!(playground::photo_at_ring_really, answer = answer_chips(&table.clean, &tags)) }</p>
                </div>
                { tables(frame, &table, frame.sides(&framing), &tags, !is_asked) }
            </>
        }
    };
    html! {
        <Card
            name="probe"
            title={say!(playground::joint_table_one_photo)}
            help={say!(terms::conditional)}
            class="at-probe"
            is_folded=true
        >
            { frame.probe().map_or_else(Missing::view, body) }
        </Card>
    }
}

fn tables(frame: &Frame, table: &ProbeTable, sides: usize, tags: &Tags, has_finding: bool) -> Html {
    let methods = frame.settings().compared();
    let estimate = |side: usize| Shown {
        id: ["method", "versus"][side],
        heading: html! { <>{ swatch(colours::of_method(methods[side])) }{ methods[side].words().name() }</> },
        in_file: methods[side].words().short_name(),

        column: table.estimates[side].as_ref().ok_or_else(|| {
            if table.predictions[side].is_some() {
                say!(playground::no_probabilities)
            } else {
                say!(playground::cannot_run)
            }
            .into()
        }),
        prediction: table.predictions[side].as_ref(),
        marks_modes: true,
    };
    let truth = Shown {
        id: "truth",
        heading: rich!(
            playground::share_of_taggers_probability,
            probability = math::conditional_joint()
        ),
        in_file: "Truth",

        column: Ok(&table.truth),
        prediction: None,
        marks_modes: true,
    };
    let shown: Vec<_> = [truth].into_iter().chain((0..sides).map(estimate)).collect();

    let names = [
        say!(playground::truth_at_the_probe),
        say!(playground::left_estimate_at_probe),
        say!(playground::right_estimate_at_probe),
    ];

    let key = |(badge, is_tied): (Badge, bool)| {
        let [class, _, name, means] = badge.words();
        html! {
            <span>
                <span class={classes!("badge", class)} />
                <Term {means}>{ name }</Term>
                { is_tied.then_some(say!(playground::a_tie)) }
            </span>
        }
    };
    let keys = [
        (Badge::JointMode, table.truth.has_tied_joint_modes),
        (Badge::MarginalModes, table.truth.has_tied_marginal_modes),
        (Badge::Prediction, false),
    ];
    html! {
        <>
            if frame.settings().labels == 2 {
                <div class="squares">
                    { for names.iter().zip(&shown).map(|(name, shown)| square(name, shown, tags)) }
                </div>
            } else {
                { list(say!(playground::label_sets_at_probe), &table.truth, &shown) }
            }
            <p class="legend">
                { for keys.map(key) }
                if let (Ok(truth), true) = (frame.truth(), has_finding) {
                    <Term class="finding" means={say!(terms::conditional)}>
                        { if truth.is_conditionally_independent { say!(playground::conditionally_independent) } else { say!(playground::conditionally_dependent) } }
                    </Term>
                }
            </p>
        </>
    }
}
