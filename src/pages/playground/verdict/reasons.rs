//! Why the methods stand as they do. Each reason is given only while the results bear it out.

use multilabel::BaseLearner;
use multilabel::methods::{Basis, Method};
use multilabel::synthetic::Shape;
use tasks::{Score, Truth};

use super::super::frame::Frame;
use super::LEVEL;
use crate::format::{lower_first, percent, percent_places};
use crate::settings::{Playground, SCENES, showcases};
use crate::words::Worded;
use crate::words::kinds;

/// A method must do this much worse than the truth on its own training photos to count as too stiff.
const CLEAR_MISFIT: f64 = 0.04;
/// The model is blamed only if a weak ridge leaves this much of the misfit.
const STILL_THERE: f64 = 0.75;

/// What the scene or showcase on screen is about.
pub fn story(frame: &Frame) -> Option<String> {
    let settings = frame.settings();
    if !showcases::is_shown_by(settings) {
        let scene = SCENES.iter().find(|scene| scene.is_shown_by(settings));
        return scene
            .map(|scene| scene.words().story.unwrap_or_default().into())
            .or_else(|| base_note(settings));
    }
    let [own, other] = settings.compared().map(|method| frame.score(method).ok());
    let lead = showcases::lead(settings, [&*own?, &*other?])?;
    Some(if lead < LEVEL {
        "This sample does not show the scene's usual effect. Try a new one.".into()
    } else {
        settings.method.words().story.into()
    })
}

/// Of a method that does worse with approximate predictions.
pub fn approximation(frame: &Frame) -> Option<String> {
    let methods = frame.settings().compared();
    let [left, right] =
        methods.map(|method| frame.score(method).ok().map(|score| score.evaluation));
    let sides = [(methods[0], left?, right?), (methods[1], right?, left?)];
    let (method, ..) = sides.into_iter().find(|(_, own, other)| {
        !own.exact
            && (own.risks.hamming - other.risks.hamming).max(own.risks.subset - other.risks.subset)
                >= LEVEL
    })?;
    Some(format!(
        "{} only approximates its answers here, which may be part of the gap.",
        method.about().name
    ))
}

/// Of a method that fits its own training photos worse than the true boundaries do. Too few photos would make
/// it fit them too well. The same training with a weak ridge tells whether the ridge or the model is the cause.
pub fn misfit(frame: &Frame) -> Option<String> {
    let (settings, truth) = (frame.settings(), frame.truth().ok()?);
    let of_method = |method: Method| {
        let (score, weak) = (frame.score(method).ok()?, frame.score_with_weak_ridge(method)?);
        let half_regret = score.evaluation.regrets.subset / 2.0;
        let [gap, weak_gap] =
            [&score, &weak].map(|score| score.on_sample.subset - truth.on_sample.subset);
        if gap < CLEAR_MISFIT.max(half_regret) || !is_whole(&score) || !is_whole(&weak) {
            return None;
        }
        let name = lower_first(method.about().name);
        let sentence = if weak.evaluation.regrets.subset <= half_regret {
            format!(
                "The ridge holds {name} back: with almost no ridge it gets {} of answers wrong, and not {}.",
                percent(weak.evaluation.risks.subset, 0),
                percent(score.evaluation.risks.subset, 0)
            )
        } else if weak_gap >= CLEAR_MISFIT.max(STILL_THERE * gap) {
            format!(
                "{}: even on its own training photos it gets {} of answers wrong, against {} for the true boundaries.",
                stiffness(method, settings, gap, &truth)?,
                percent(score.on_sample.subset, 0),
                percent(truth.on_sample.subset, 0)
            )
        } else {
            return None;
        };
        Some((score.on_sample.subset, sentence))
    };
    let worst =
        settings.compared().into_iter().filter_map(of_method).max_by(|a, b| a.0.total_cmp(&b.0));
    worst.map(|(_, sentence)| sentence)
}

fn is_whole(score: &Score) -> bool {
    score.evaluation.exact && score.uncovered_labels.is_empty()
}

fn stiffness(method: Method, settings: &Playground, gap: f64, truth: &Truth) -> Option<String> {
    let name = lower_first(method.about().name);
    let tool = match method.about().basis {
        // Straight lines can draw these regions, so noise is the cause, if it touches enough photos.
        _ if settings.shape != Shape::Xor => {
            return (gap <= 2.0 * truth.on_sample.subset).then(|| {
                format!("Noise scatters each answer over several regions, which misleads the straight lines of {name}")
            });
        }
        Basis::BaseLearner => "The base learner's straight lines",
        Basis::Stumps => "Stumps, which ask about one feature at a time,",
        _ => "Straight lines",
    };
    Some(format!("{tool} cannot draw the regions that {name} needs"))
}

fn base_note(settings: &Playground) -> Option<String> {
    let options = settings.options();
    let idea = if settings.base == BaseLearner::Neighbours && options.get("neighbours") == "1" {
        "It copies the nearest point's whole label set, so most of them coincide."
    } else {
        settings.base.words().idea
    };
    let name = kinds::learner_phrase(&options);
    (settings.base != BaseLearner::Logistic)
        .then(|| format!("Methods that take a base learner run on {name} here. {idea}"))
}

/// What holds for the best possible classifiers.
pub fn theory(truth: &Truth, &Playground { labels, noise, .. }: &Playground) -> String {
    let shares = [truth.frontier.best_for_hamming, truth.frontier.best_for_subset]
        .map(|best| 1.0 - best.subset);
    if noise == 0.0 {
        "Without noise the coupling has no effect.".into()
    } else if noise == 0.5 {
        "At this noise each tag is a coin toss, so every classifier gets half of them wrong.".into()
    } else if shares[1] < 0.001 {
        "With so many noisy tags, even the best classifier gets over 99.9% of whole answers wrong."
            .into()
    } else if truth.losses_disagree {
        let [faithful, slipped] = shares.map(|share| percent(share, percent_places(&[shares])));
        format!(
            "No answer is best on both counts here. The true content of a photo gets the fewest tags wrong, but it matches only \
             {faithful} of the taggers exactly. A common mistake matches {slipped} of them, but it gets more tags wrong."
        )
    } else if truth.losses_can_disagree {
        "The same answer is best on both counts here. At a lower coupling, the counts choose different answers."
            .into()
    } else {
        format!(
            "With {labels} tags and a noise of {noise}, the same answer is best on both counts at every coupling."
        )
    }
}
