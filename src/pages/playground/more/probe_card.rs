//! P(y | x) of the photo at the ring, beside each method's estimate.

use tasks::ProbeTable;

use super::Frame;
use super::joint_tables::{Badge, Shown, list, square};
use super::{CardProps, terms};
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
                    <p>{ "The photo at the ring really shows " }{ answer_chips(&table.clean, &tags) }{ "." }</p>
                </div>
                { tables(frame, &table, frame.sides(&framing), &tags, !is_asked) }
            </>
        }
    };
    html! {
        <Card name="probe" title="The joint table of one photo" help={terms::CONDITIONAL} class="at-probe" is_folded=true>
            { frame.probe().map_or_else(Missing::view, body) }
        </Card>
    }
}

fn tables(frame: &Frame, table: &ProbeTable, sides: usize, tags: &Tags, has_finding: bool) -> Html {
    let methods = frame.settings().compared();
    let estimate = |side: usize| Shown {
        id: ["method", "versus"][side],
        heading: html! {
            <>{ swatch(colours::of_method(methods[side])) }{ methods[side].about().name }</>
        },
        in_file: methods[side].words().short_name,

        column: table.estimates[side].as_ref().ok_or_else(|| {
            if table.predictions[side].is_some() { "No probabilities" } else { "Cannot run" }.into()
        }),
        prediction: table.predictions[side].as_ref(),
        marks_modes: true,
    };
    let truth = Shown {
        id: "truth",
        heading: html! { <>{ "Share of taggers, " }{ math::conditional_joint() }</> },
        in_file: "Truth",

        column: Ok(&table.truth),
        prediction: None,
        marks_modes: true,
    };
    let shown: Vec<_> = [truth].into_iter().chain((0..sides).map(estimate)).collect();

    let names = ["Truth at the probe", "Left estimate at the probe", "Right estimate at the probe"];

    let key = |(badge, is_tied): (Badge, bool)| {
        let [class, _, name, means] = badge.words();
        html! {
            <span>
                <span class={classes!("badge", class)} />
                <Term {means}>{ name }</Term>
                { is_tied.then_some("(a tie)") }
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
                    { list("Label sets at the probe", &table.truth, &shown) } }
            <p class="legend">
                { for keys.map(key) }
                if let (Ok(truth), true) = (frame.truth(), has_finding) {
                    <Term class="finding" means={terms::CONDITIONAL}>
                        { if truth.is_conditionally_independent { "Conditionally independent" } else { "Conditionally dependent" } }
                    </Term>
                }
            </p>
        </>
    }
}
