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
            title={say!(decisions::can_promise_precision)}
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
        let named = labels.iter().take(MOST_NAMED).map(|&label| description.names[label].clone());
        let more = (labels.len() > MOST_NAMED)
            .then(|| say!(common::and_count_more, count = labels.len() - MOST_NAMED));
        let names: Vec<String> = named.chain(more).collect();
        html! {
            if !labels.is_empty() {
                <p class="label-list">{ lead }<span class="hint">{ say!(common::as_a_sentence, text = names.join(say!(language::comma))) }</span></p>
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
                <b>{ say!(decisions::can_promise_precision_promised, precision, promised, all = by_label.len()) }</b>
                if promised > 0 {
                    { spaced(say!(decisions::each_promise_confidence_new, confidence, share = percent(found, 0))) }
                }
                if !unpromised.is_empty() {
                    { spaced(say!(decisions::label_without_promise_never)) }
                }
            </p>
            { list(and_space(say!(decisions::these_fewer_than_count, count = promise.fewest_rows())), too_few) }
            { list(and_space(say!(decisions::these_rows_do_not)).into(), too_weak) }
        </>
    }
}
