//! How the two compared methods stand, as a headline and its figures.

use std::cmp::Ordering;

use multilabel::Risks;

use super::super::frame::{Frame, Missing};
use super::LEVEL;
use crate::format::{decimal, lower_first, percent, percent_places};
use crate::words::Worded;
use crate::words::kinds::loss_phrase;

pub fn on_both_losses(frame: &Frame) -> (String, String) {
    let methods = frame.settings().compared();
    let names = methods.map(|method| method.words().name());
    match methods.map(|method| frame.score(method).map(|score| score.evaluation.risks)) {
        [Ok(risks), _] if methods[0] == methods[1] => (
            say!(playground::both_maps_show_same).into(),
            say!(
                playground::hamming_loss_hamming_subset,
                hamming = decimal(risks.hamming, 3),
                subset = decimal(risks.subset, 3)
            ),
        ),
        [Ok(left), Ok(right)] if left.hamming.min(right.hamming) > 0.5 + LEVEL => (
            say!(playground::both_do_worse_than).into(),
            say!(
                playground::left_gets_left_share,
                left = names[0],
                left_share = percent(left.hamming, 1),
                right = lower_first(names[1]),
                right_share = percent(right.hamming, 1)
            ),
        ),
        [Ok(left), Ok(right)] => compare([(names[0], left), (names[1], right)]),
        [Err(Missing::Refused(reason)), _] => refusal(names[0], &reason),
        [_, Err(Missing::Refused(reason))] => refusal(names[1], &reason),
        [Err(Missing::Stopped), _] | [_, Err(Missing::Stopped)] => (
            say!(playground::the_training_was_stopped).into(),
            say!(playground::two_methods_not_both).into(),
        ),
        _ => (say!(common::training).into(), String::new()),
    }
}

fn refusal(name: &str, reason: &str) -> (String, String) {
    (
        say!(playground::name_cannot_run_here, name),
        say!(playground::name_cannot_run_reason, name, reason),
    )
}

fn compare(mut sides: [(&str, Risks); 2]) -> (String, String) {
    use Ordering::{Equal, Greater, Less};
    let standing = |[(_, a), (_, b)]: [(&str, Risks); 2]| {
        [a.hamming - b.hamming, a.subset - b.subset]
            .map(|gap| if gap.abs() < LEVEL { Equal } else { gap.total_cmp(&0.0) })
    };
    // The method that leads on Hamming loss, or else on subset loss, comes first.
    if standing(sides) > [Equal, Equal] {
        sides.reverse();
    }
    let [(name, a), (other, b)] = sides;
    let places = percent_places(&[[a.hamming, b.hamming], [a.subset, b.subset]]);
    let against = |own, other| {
        say!(
            playground::own_against_other,
            own = percent(own, places),
            other = percent(other, places)
        )
    };
    let tags = against(a.hamming, b.hamming);
    match standing(sides) {
        [Less, Greater] => (
            say!(common::depends_how_you_count).into(),
            say!(
                playground::name_gets_fewer_tags,
                name,
                tags,
                other = lower_first(other),
                answers = against(b.subset, a.subset)
            ),
        ),
        [Less, Less] => (
            say!(playground::name_wins_both_counts, name),
            say!(
                playground::name_gets_fewer_tags_wrong,
                name,
                tags,
                answers = against(a.subset, b.subset)
            ),
        ),
        [Less, Equal] => (
            say!(playground::name_wins_on_tags, name),
            say!(playground::name_gets_fewer_tags_wrong_tags, name, tags),
        ),
        [Equal, Less] => (
            say!(playground::name_wins_on_answers, name),
            say!(playground::name_gets_fewer_whole, name, answers = against(a.subset, b.subset)),
        ),
        _ => (
            say!(playground::they_level_both_counts).into(),
            say!(playground::both_counts_two_within).into(),
        ),
    }
}

/// The standing under the third loss, which leads if the results show one.
pub fn on_third_loss(frame: &Frame) -> Option<(String, String)> {
    let is_a_match = frame.settings().method != frame.settings().versus;
    let loss = loss_phrase(frame.settings().third_loss().filter(|_| is_a_match)?);
    let [left, right] = frame
        .settings()
        .compared()
        .map(|method| Some((frame.score(method).ok()?.third?, method.words().name())));
    let (left, right) = (left?, right?);
    let [(low, name), (high, _)] =
        if left.0.risk <= right.0.risk { [left, right] } else { [right, left] };
    let [low_text, high_text] = [low, high]
        .map(|third| format!("{}{}", if third.exact { "" } else { "≈" }, decimal(third.risk, 3)));
    let figures = say!(
        playground::under_loss_name_low,
        loss,
        name = lower_first(name),
        low = low_text,
        high = high_text
    );
    Some(if !(low.exact && high.exact) {
        (
            say!(playground::unclear_loss, loss),
            say!(playground::figures_approximation_alone_could, figures),
        )
    } else if high.risk - low.risk < LEVEL {
        (say!(playground::they_level_loss, loss), figures)
    } else {
        (say!(playground::name_wins_on_loss, name, loss), figures)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_is_true_in_every_standing_and_either_order() {
        let chain = ("Chain", Risks { hamming: 0.3, subset: 0.8 });
        for (hamming, subset, expected) in [
            (
                0.4,
                0.7,
                "It depends on how you count. Chain gets fewer tags wrong (30% against 40%), but RAKEL gets fewer whole answers wrong (70% against 80%).",
            ),
            (
                0.2,
                0.9,
                "It depends on how you count. RAKEL gets fewer tags wrong (20% against 30%), but chain gets fewer whole answers wrong (80% against 90%).",
            ),
            (
                0.2,
                0.7,
                "RAKEL wins both counts. RAKEL gets fewer tags wrong (20% against 30%) and fewer whole answers wrong (70% against 80%).",
            ),
            (0.31, 0.799, "Chain wins on tags. Chain gets fewer tags wrong (30.0% against 31.0%)."),
            (
                0.3,
                0.7,
                "RAKEL wins on answers. RAKEL gets fewer whole answers wrong (70% against 80%).",
            ),
            (0.304, 0.796, "They are level on both counts."),
        ] {
            let rakel = ("RAKEL", Risks { hamming, subset });
            for sides in [[chain, rakel], [rakel, chain]] {
                let (headline, reason) = compare(sides);
                assert!(
                    format!("{headline} {reason}").starts_with(expected),
                    "{headline} {reason}"
                );
            }
        }
    }
}
