//! How the two compared methods stand, as a headline and its figures.

use std::cmp::Ordering;

use multilabel::Risks;

use super::super::frame::{Frame, Missing};
use super::LEVEL;
use crate::format::{decimal, loss_phrase, lower_first, percent, percent_places};

pub fn on_both_losses(frame: &Frame) -> (String, String) {
    let methods = frame.settings().compared();
    let names = methods.map(|method| method.about().name);
    match methods.map(|method| frame.score(method).map(|score| score.evaluation.risks)) {
        [Ok(risks), _] if methods[0] == methods[1] => (
            "Both maps show the same method.".into(),
            format!(
                "Its Hamming loss is {}, and its subset 0/1 loss is {}. Pick a second method to compare it with.",
                decimal(risks.hamming, 3),
                decimal(risks.subset, 3)
            ),
        ),
        [Ok(left), Ok(right)] if left.hamming.min(right.hamming) > 0.5 + LEVEL => (
            "Both do worse than a coin on tags.".into(),
            format!(
                "{} gets {} of the tags wrong, and {} gets {} wrong.",
                names[0],
                percent(left.hamming, 1),
                lower_first(names[1]),
                percent(right.hamming, 1)
            ),
        ),
        [Ok(left), Ok(right)] => compare([(names[0], left), (names[1], right)]),
        [Err(Missing::Refused(reason)), _] => refusal(names[0], &reason),
        [_, Err(Missing::Refused(reason))] => refusal(names[1], &reason),
        [Err(Missing::Stopped), _] | [_, Err(Missing::Stopped)] => (
            "The training was stopped.".into(),
            "The two methods have not both been trained.".into(),
        ),
        _ => ("Training…".into(), String::new()),
    }
}

fn refusal(name: &str, reason: &str) -> (String, String) {
    (format!("{name} cannot run here."), format!("{name} cannot run: {reason}."))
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
    let against =
        |own, other| format!("({} against {})", percent(own, places), percent(other, places));
    let tags = format!("fewer tags wrong {}", against(a.hamming, b.hamming));
    let sets = |own, other| format!("fewer whole answers wrong {}", against(own, other));
    let close = "the two are within half a percentage point";
    match standing(sides) {
        [Less, Greater] => (
            "It depends on how you count.".into(),
            format!(
                "{name} gets {tags}, but {} gets {}.",
                lower_first(other),
                sets(b.subset, a.subset)
            ),
        ),
        [Less, Less] => (
            format!("{name} wins both counts."),
            format!("{name} gets {tags} and {}.", sets(a.subset, b.subset)),
        ),
        [Less, Equal] => (
            format!("{name} wins on tags."),
            format!("{name} gets {tags}. On whole answers {close}."),
        ),
        [Equal, Less] => (
            format!("{name} wins on answers."),
            format!("{name} gets {}. On single tags {close}.", sets(a.subset, b.subset)),
        ),
        _ => ("They are level on both counts.".into(), format!("On both counts {close}.")),
    }
}

/// The standing under the third loss, which leads if the results show one.
pub fn on_third_loss(frame: &Frame) -> Option<(String, String)> {
    let is_a_match = frame.settings().method != frame.settings().versus;
    let loss = loss_phrase(frame.settings().third_loss().filter(|_| is_a_match)?);
    let [left, right] = frame
        .settings()
        .compared()
        .map(|method| Some((frame.score(method).ok()?.third?, method.about().name)));
    let (left, right) = (left?, right?);
    let [(low, name), (high, _)] =
        if left.0.risk <= right.0.risk { [left, right] } else { [right, left] };
    let [low_text, high_text] = [low, high]
        .map(|third| format!("{}{}", if third.exact { "" } else { "≈" }, decimal(third.risk, 3)));
    let figures =
        format!("Under {loss}, {} has {low_text} against {high_text}.", lower_first(name));
    Some(if !(low.exact && high.exact) {
        (
            format!("It is unclear for {loss}."),
            format!("{figures} The approximation alone could make that gap."),
        )
    } else if high.risk - low.risk < LEVEL {
        (format!("They are level on {loss}."), figures)
    } else {
        (format!("{name} wins on {loss}."), figures)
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
