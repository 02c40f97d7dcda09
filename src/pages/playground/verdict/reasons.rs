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
            .map(|scene| scene.words().story().unwrap_or_default().into())
            .or_else(|| base_note(settings));
    }
    let [own, other] = settings.compared().map(|method| frame.score(method).ok());
    let lead = showcases::lead(settings, [&*own?, &*other?])?;
    Some(if lead < LEVEL {
        say!(playground::sample_does_not_show).into()
    } else {
        settings.method.words().story().into()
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
    Some(say!(playground::method_only_approximates_answers, method = method.words().name()))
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
        let name = lower_first(method.words().name());
        let sentence = if weak.evaluation.regrets.subset <= half_regret {
            say!(
                playground::ridge_holds_name_back,
                name,
                weak = percent(weak.evaluation.risks.subset, 0),
                now = percent(score.evaluation.risks.subset, 0)
            )
        } else if weak_gap >= CLEAR_MISFIT.max(STILL_THERE * gap) {
            say!(
                playground::cause_even_own_training,
                cause = stiffness(method, settings, gap, &truth)?,
                own = percent(score.on_sample.subset, 0),
                best = percent(truth.on_sample.subset, 0)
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
    let name = lower_first(method.words().name());
    Some(match method.about().basis {
        // Straight lines can draw these regions, so noise is the cause, if it touches enough photos.
        _ if settings.shape != Shape::Xor => {
            return (gap <= 2.0 * truth.on_sample.subset)
                .then(|| say!(playground::noise_scatters_each_answer, name));
        }
        Basis::BaseLearner => {
            say!(playground::base_learner_straight_lines, name)
        }
        Basis::Stumps => say!(playground::stumps_which_ask_about, name),
        _ => say!(playground::straight_lines_cannot_draw, name),
    })
}

fn base_note(settings: &Playground) -> Option<String> {
    let options = settings.options();
    let idea = if settings.base == BaseLearner::Neighbours && options.get("neighbours") == "1" {
        say!(playground::copies_nearest_point_whole)
    } else {
        settings.base.words().idea()
    };
    let name = kinds::learner_phrase(&options);
    (settings.base != BaseLearner::Logistic)
        .then(|| say!(playground::methods_take_base_learner, name, idea))
}

/// What holds for the best possible classifiers.
pub fn theory(truth: &Truth, &Playground { labels, noise, .. }: &Playground) -> String {
    let shares = [truth.frontier.best_for_hamming, truth.frontier.best_for_subset]
        .map(|best| 1.0 - best.subset);
    if noise == 0.0 {
        say!(playground::without_noise_coupling_no).into()
    } else if noise == 0.5 {
        say!(playground::at_noise_each_tag).into()
    } else if shares[1] < 0.001 {
        say!(playground::with_so_many_noisy).into()
    } else if truth.losses_disagree {
        let [faithful, slipped] = shares.map(|share| percent(share, percent_places(&[shares])));
        say!(playground::no_answer_best_both, faithful, slipped)
    } else if truth.losses_can_disagree {
        say!(playground::same_answer_best_both).into()
    } else {
        say!(playground::with_labels_tags_noise, labels, noise)
    }
}
