//! The sentence that says what the picture means.

use std::cmp::Ordering;

use multilabel::{BaseLearner, Risks};
use tasks::Truth;
use yew::prelude::*;

use super::CardProps;
use super::frame::{Frame, Missing};
use crate::format::{decimal, loss_phrase, lower_first, percent, percent_places};
use crate::settings::{Playground, SCENES, Showcase};

/// A smaller gap is less than what another sample typically changes.
const LEVEL: f64 = 0.005;

#[component]
pub fn Verdict(CardProps { frame, .. }: &CardProps) -> Html {
    let showcase = Showcase::shown_by(frame.settings()).map(|showcase| showcase.story);
    let (main, aside) = match (third_loss(frame), verdict(frame)) {
        (Some(third), (headline, reason)) => {
            let other = || format!("And Hamming against subset 0/1? {headline} {reason}");
            (third, showcase.map_or_else(other, String::from))
        }
        (None, main) => {
            let scene = || SCENES.iter().find(|scene| scene.is_shown_by(frame.settings()));
            let story = showcase
                .or_else(|| scene().map(|scene| scene.story).or(base_note(frame.settings())));
            let theory = frame.truth().map(|truth| theory(&truth, frame.settings()));
            (main, format!("{} {}", story.unwrap_or_default(), theory.unwrap_or_default()))
        }
    };
    let (headline, reason) = main;
    html! {
        <section class="verdict" aria-label="Verdict">
            <p><strong>{ headline }</strong>{ " " }{ reason }</p>
            <p class="hint">{ aside }</p>
        </section>
    }
}

fn verdict(frame: &Frame) -> (String, String) {
    let methods = frame.settings().compared();
    let names = methods.map(|method| method.about().name);
    match methods.map(|method| frame.score(method).map(|score| score.evaluation.risks)) {
        [Ok(risks), _] if methods[0] == methods[1] => (
            format!("Both maps show {}.", lower_first(names[0])),
            format!(
                "Its Hamming loss is {} and its subset 0/1 loss {}; pick a second method to compare.",
                decimal(risks.hamming, 3),
                decimal(risks.subset, 3)
            ),
        ),
        [Ok(left), Ok(right)] => compare([(names[0], left), (names[1], right)]),
        [Err(Missing::Refused(reason)), _] => {
            (format!("{} cannot run here:", names[0]), format!("{reason}."))
        }
        [_, Err(Missing::Refused(reason))] => {
            (format!("{} cannot run here:", names[1]), format!("{reason}."))
        }
        [Err(Missing::Stopped), _] | [_, Err(Missing::Stopped)] => {
            ("No verdict.".into(), "The two methods have not both been trained.".into())
        }
        _ => ("Training…".into(), String::new()),
    }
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
    let labels = format!("fewer labels wrong {}", against(a.hamming, b.hamming));
    let sets = |own, other| format!("fewer whole sets wrong {}", against(own, other));
    let close = "the two are within half a percentage point";
    match standing(sides) {
        [Less, Greater] => (
            "Neither method wins.".into(),
            format!(
                "{name} gets {labels}; {} gets {}.",
                lower_first(other),
                sets(b.subset, a.subset)
            ),
        ),
        [Less, Less] => (
            format!("{name} wins on both losses:"),
            format!("it gets {labels} and {}.", sets(a.subset, b.subset)),
        ),
        [Less, Equal] => (
            format!("{name} wins on Hamming loss:"),
            format!("it gets {labels}, and on whole sets {close}."),
        ),
        [Equal, Less] => (
            format!("{name} wins on subset 0/1 loss:"),
            format!("it gets {}, and on single labels {close}.", sets(a.subset, b.subset)),
        ),
        _ => ("The methods are level:".into(), format!("on both losses {close}.")),
    }
}

/// The verdict under the third loss, which leads if the results show one.
fn third_loss(frame: &Frame) -> Option<(String, String)> {
    let is_a_match = frame.settings().method != frame.settings().versus;
    let loss = loss_phrase(frame.settings().third_loss().filter(|_| is_a_match)?);
    let [left, right] = frame
        .settings()
        .compared()
        .map(|method| Some((frame.score(method).ok()?.third?.risk, method.about().name)));
    let (left, right) = (left?, right?);
    let [(low, name), (high, _)] = if left.0 <= right.0 { [left, right] } else { [right, left] };
    let headline = if high - low < LEVEL {
        format!("The methods are level on {loss}:")
    } else {
        format!("{name} wins on {loss}:")
    };
    Some((headline, format!("{} against {}.", decimal(low, 3), decimal(high, 3))))
}

fn base_note(settings: &Playground) -> Option<&'static str> {
    match (settings.base, settings.neighbours) {
        (BaseLearner::Rules, _) => {
            Some("Methods that take a base learner run on rules here, which add up boxes.")
        }
        (BaseLearner::Neighbours, 1) => Some(
            "Methods that take a base learner run on one nearest neighbour here. It copies that point's whole label set, so most of them coincide.",
        ),
        (BaseLearner::Neighbours, _) => {
            Some("Methods that take a base learner run on nearest neighbours here.")
        }
        _ => None,
    }
}

/// What holds for the best possible classifiers.
fn theory(truth: &Truth, &Playground { labels, noise, .. }: &Playground) -> String {
    if noise == 0.0 {
        "Without noise the coupling has no effect.".into()
    } else if noise == 0.5 {
        "At this noise each label is a coin toss, so every classifier gets half of them wrong."
            .into()
    } else if truth.frontier.best_for_subset.subset > 0.999 {
        "With so many noisy labels, even the best classifier gets over 99.9% of whole sets wrong."
            .into()
    } else if truth.losses_disagree {
        "Even knowing the truth, the two losses call for different predictions.".into()
    } else if truth.losses_can_disagree {
        "One prediction is best for both losses here; at a lower coupling the losses disagree."
            .into()
    } else {
        format!(
            "With {labels} labels and noise {noise}, the losses agree on a best prediction at every coupling."
        )
    }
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
                "Neither method wins. Chain gets fewer labels wrong (30% against 40%); RAKEL gets fewer whole sets wrong (70% against 80%).",
            ),
            (
                0.2,
                0.9,
                "Neither method wins. RAKEL gets fewer labels wrong (20% against 30%); chain gets fewer whole sets wrong (80% against 90%).",
            ),
            (
                0.2,
                0.7,
                "RAKEL wins on both losses: it gets fewer labels wrong (20% against 30%) and fewer whole sets wrong (70% against 80%).",
            ),
            (
                0.31,
                0.799,
                "Chain wins on Hamming loss: it gets fewer labels wrong (30.0% against 31.0%),",
            ),
            (
                0.3,
                0.7,
                "RAKEL wins on subset 0/1 loss: it gets fewer whole sets wrong (70% against 80%),",
            ),
            (0.304, 0.796, "The methods are level:"),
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
