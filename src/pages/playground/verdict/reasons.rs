//! Why the methods stand as they do. Each reason is given only while the results bear it out.

use multilabel::methods::{Basis, Method};
use multilabel::synthetic::Shape;
use multilabel::{BaseLearner, Ridge};
use tasks::{Score, Truth};

use super::super::frame::Frame;
use super::LEVEL;
use crate::format::{lower_first, percent, percent_places};
use crate::settings::{Playground, SCENES, showcases};

/// A method must do this much worse than the truth on its own training photos to count as too stiff.
const CLEAR_MISFIT: f64 = 0.04;

/// What the scene or showcase on screen is about.
pub fn story(frame: &Frame) -> Option<String> {
    let settings = frame.settings();
    let Some(showcase) = showcases::shown_by(settings) else {
        let scene = SCENES.iter().find(|scene| scene.is_shown_by(settings));
        return scene.map(|scene| scene.story.into()).or_else(|| base_note(settings));
    };
    let [own, other] = settings.compared().map(|method| frame.score(method).ok());
    let lead = showcases::lead(settings, [&*own?, &*other?])?;
    Some(if lead < LEVEL {
        "This sample does not show the scene's usual effect. Try a new one.".into()
    } else {
        showcase.story.into()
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
        "≈ {} only approximates its answers here, which may be part of the gap.",
        method.about().name
    ))
}

/// Of a method that cannot draw the regions. Too few photos would make it fit those too well; this one
/// fits them worse than the true boundaries do.
pub fn misfit(frame: &Frame) -> Option<String> {
    let (settings, truth) = (frame.settings(), frame.truth().ok()?);
    let of_method = |method: Method| {
        let (tool, score) = (stiff_tool(method, settings, &truth)?, frame.score(method).ok()?);
        let gap = score.on_sample.subset - truth.on_sample.subset;
        let is_cause = gap >= CLEAR_MISFIT.max(score.evaluation.regrets.subset / 2.0);
        (is_cause && is_whole(&score)).then_some((method, tool, score.on_sample.subset))
    };
    let (method, tool, wrong) =
        settings.compared().into_iter().filter_map(of_method).max_by(|a, b| a.2.total_cmp(&b.2))?;
    Some(format!(
        "{tool} cannot draw the regions that {} needs: even on its own training photos it gets {} of answers wrong, against {} for the true boundaries.",
        lower_first(method.about().name),
        percent(wrong, 0),
        percent(truth.on_sample.subset, 0)
    ))
}

fn is_whole(score: &Score) -> bool {
    score.evaluation.exact && score.uncovered_labels.is_empty()
}

/// What `method` draws with, if nothing else could explain a misfit: another aim, paint, a strong ridge,
/// or a compression of the labels.
fn stiff_tool(method: Method, settings: &Playground, truth: &Truth) -> Option<&'static str> {
    let is_flattened =
        matches!(method.relevant(&settings.options()).ridge, Ridge::Fixed(weight) if weight > 1.0);
    if truth.losses_disagree
        || settings.noise == 0.5
        || !settings.paint.is_empty()
        || settings.third_loss().is_some()
        || is_flattened
    {
        return None;
    }
    let is_xor = settings.shape == Shape::Xor;
    match method.about().basis {
        Basis::BaseLearner if settings.base != BaseLearner::Logistic => None,
        // One line is just right for each label, and only a class for each set needs more.
        Basis::BaseLearner if is_xor || method.about().id.starts_with("lp") => {
            Some("The base learner's straight lines")
        }
        Basis::Linear if is_xor => Some("Straight lines"),
        Basis::Stumps if is_xor => Some("Stumps, which ask about one feature at a time,"),
        _ => None,
    }
}

fn base_note(settings: &Playground) -> Option<String> {
    let (about, options) = (settings.base.about(), settings.options());
    let idea = if (settings.base, options.neighbours) == (BaseLearner::Neighbours, 1) {
        "It copies the nearest point's whole label set, so most of them coincide."
    } else {
        about.idea
    };
    let name = (about.short_name)(&options);
    (settings.base != BaseLearner::Logistic)
        .then(|| format!("Methods that take a base learner run on {name} here. {idea}"))
}

/// What holds for the best possible classifiers.
pub fn theory(truth: &Truth, &Playground { labels, noise, .. }: &Playground) -> String {
    let shares = [truth.slips[0], 1.0 - truth.frontier.best_for_subset.subset];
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
            "With mistakes coupled like this, no answer is best on both counts. Say what a photo really shows, and you get the most tags right but \
             fully match {faithful} of taggers. Copy a common mistake, and you match {slipped} but get more tags wrong."
        )
    } else if truth.losses_can_disagree {
        "One prediction is best for both losses here; at a lower coupling the losses disagree."
            .into()
    } else {
        format!(
            "With {labels} labels and noise {noise}, the losses agree on a best prediction at every coupling."
        )
    }
}
