//! The rule that promises each label a precision, and the labels to which it can promise none.

use multilabel::decision::Strategy;
use multilabel::measures::LabelCounts;
use multilabel::rules::Judged;

use super::Inputs;
use super::inquiry::rule;
use crate::pages::prelude::*;
use crate::settings::Decisions;

const MOST_NAMED: usize = 60;

pub fn view(card @ Inputs { view, settings, .. }: Inputs) -> Html {
    let (default, floor) = (Decisions::default(), rule("precision-floor"));
    let is_untouched =
        [settings.precision, settings.confidence] == [default.precision, default.confidence];
    html! {
        <Card
            name="promise"
            title="Can it promise a precision?"
            is_folded={is_untouched && settings.rule != Some(floor)}
        >
            <div class="side-by-side">
                { card.control(Decisions::precision()) }
                { card.control(Decisions::confidence()) }
            </div>
            { view.judged(floor).map_or_else(Missing::view, |judged| findings(card, &judged)) }
        </Card>
    }
}

fn findings(
    Inputs { view, description, .. }: Inputs,
    Judged { unpromised, by_label, .. }: &Judged,
) -> Html {
    let settings = view.page_settings();
    let Strategy::PrecisionFloor(promise) = settings.strategy(rule("precision-floor")) else {
        return nothing();
    };
    let (too_few, too_weak): (Vec<usize>, Vec<usize>) =
        unpromised.iter().partition(|&&label| by_label[label].support < promise.fewest_rows());
    let list = |lead: String, labels: Vec<usize>| {
        let names: Vec<&str> =
            labels.iter().take(MOST_NAMED).map(|&label| &*description.names[label]).collect();
        let more = if labels.len() > MOST_NAMED {
            format!(", and {} more", labels.len() - MOST_NAMED)
        } else {
            String::new()
        };
        html! {
            if !labels.is_empty() {
                <p class="label-list">{ lead }<span class="hint">{ names.join(", ") }{ more }{ "." }</span></p>
            }
        }
    };
    let [precision, confidence] =
        [settings.precision, settings.confidence].map(|share| percent(share, 0));
    let (promised, found) =
        (by_label.len() - unpromised.len(), LabelCounts::pooled(by_label).recall().unwrap_or(0.0));
    html! {
        <>
            <p>
                <b>
                    { format!("It can promise a precision of {precision} for {promised} of the {} labels.", by_label.len()) }
                </b>
                if promised > 0 {
                    { format!(" Each promise has a confidence of {confidence}, on new rows like these. The price is that it finds only {} of the true labels.", percent(found, 0)) }
                }
                if !unpromised.is_empty() {
                    { " A label without a promise is never predicted." }
                }
            </p>
            { list(format!("These have fewer than the {} true rows that any promise needs: ", promise.fewest_rows()), too_few) }
            { list("For these, the rows do not show such a precision at any threshold: ".into(), too_weak) }
        </>
    }
}
