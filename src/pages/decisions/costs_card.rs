//! The threshold that two costs imply.

use multilabel::decision::NamedRule;

use super::Inputs;
use super::inquiry::rule;
use super::measures::level;
use super::threshold_card::mistakes;
use crate::pages::prelude::*;
use crate::settings::Decisions;

pub fn view(card: Inputs) -> Html {
    html! {
        <Card
            name="costs"
            title={say!(decisions::what_if_miss_costs)}
            class="costs"
            is_folded={card.settings.miss == Decisions::default().miss && card.settings.false_alarm == Decisions::default().false_alarm}
        >
            <div class="side-by-side">
                { card.control(Decisions::false_alarm()) }
                { card.control(Decisions::miss()) }
            </div>
            { implied(card) }
        </Card>
    }
}

fn implied(card @ Inputs { view, description, on_edit, .. }: Inputs) -> Html {
    let settings = view.page_settings();
    let implied = settings.false_alarm / (settings.false_alarm + settings.miss);
    let cost = |rule: NamedRule| {
        let [false_alarms, misses] = mistakes(&*view.judged(rule).ok()?).map(|count| count as f64);
        Some(decimal(
            (false_alarms * settings.false_alarm + misses * settings.miss)
                / description.judged_rows as f64,
            2,
        ))
    };
    let both = cost(rule("costs")).zip(cost(NamedRule::HALF));
    let take = on_edit
        .reform(move |_| Edit::jump(move |settings: &mut Decisions| settings.threshold = implied));
    html! {
        <div>
            <p>
                <b>{ say!(decisions::these_costs_imply_threshold, threshold = level(implied)) }</b>
                { both.map(|(own, half)| and_space(spaced(say!(decisions::row_then_costs_own, own, half)))) }
                <button type="button" onclick={take}>{ say!(decisions::move_the_threshold_there) }</button>
            </p>
            if super::calibration_card::is_unsafe(card) {
                <p class="hint">{ say!(decisions::trusts_probabilities_these_off) }</p>
            }
        </div>
    }
}
