//! The sentences that say what the picture means.

mod reasons;
mod standing;

use super::CardProps;
use super::frame::Frame;
use crate::browser::{find, scroll_by};
use crate::pages::prelude::*;
use multilabel::methods::Basis;

/// A smaller gap is less than what another sample typically changes.
pub const LEVEL: f64 = 0.005;

const MOST_CHIPS: usize = 4;

/// The answer to "Which method tags photos best?", and the figures that it rests on.
fn standing(frame: &Frame) -> (String, String) {
    let both = standing::on_both_losses(frame);
    let (headline, figures) = standing::on_third_loss(frame)
        .map_or(both.clone(), |(headline, figures)| (headline, format!("{figures} {}", both.1)));
    let settings = frame.settings();
    let [epoch, last] = [settings.shown_epoch(), settings.last_epoch()];
    let is_paused = epoch < last
        && settings.compared().iter().any(|method| method.about().basis == Basis::Network);
    (
        if is_paused {
            say!(playground::at_epoch_last_headline, epoch, last, headline = lower_first(&headline))
        } else {
            headline
        },
        figures,
    )
}

/// What a result must not be read without.
fn cause(frame: &Frame) -> Option<String> {
    reasons::misfit(frame).or_else(|| reasons::approximation(frame))
}

/// The standing in figures, and what holds for the best possible classifiers.
pub fn in_figures(frame: &Frame) -> String {
    let theory = frame.truth().map(|truth| reasons::theory(&truth, frame.settings()));
    format!("{} {}", standing(frame).1, theory.unwrap_or_default())
}

#[autoprops]
#[component]
pub fn Verdict(frame: &Frame, has_story: bool) -> Html {
    let (tags, framing, label_count) = (use_tags(), use_framing(), frame.settings().labels);
    let to_story = |_| {
        find(".story").iter().for_each(|story| scroll_by(story.get_bounding_client_rect().top()))
    };
    let is_cut = label_count > MOST_CHIPS;
    // A sun, a boat and a tree speak for themselves.
    let needs_key = label_count > 3 || !frame.settings().names.is_empty();
    html! {
        <Opening question={say!(playground::which_method_tags_photos)} answer={Html::from(standing(frame).0)}>
            if !framing.is_focused() {
                <p>
                    { and_space(say!(playground::each_dot_photo_tagged)) }
                    if needs_key {
                        { and_space(say!(playground::the_tags_are)) }
                        for label in 0..if is_cut { 2 } else { label_count } { <>{ chip(&tags, label) }{ " " }</> }
                    }
                    if is_cut {
                        <Term
                            means={say!(playground::the_tags_are_names, names = tags.list(0..label_count, say!(language::comma)))}
                        >
                            { and_space(say!(common::and_count_more, count = label_count - 2)) }
                        </Term>
                    }
                    if has_story {
                        <button type="button" class="quiet to-story" onclick={to_story}>
                            { say!(playground::explain) }
                        </button>
                    }
                </p>
            }
        </Opening>
    }
}

/// Why the methods stand as they do, where that needs saying. A lesson tells its own story.
#[component]
pub fn Reasons(CardProps { frame }: &CardProps) -> Html {
    let framing = use_framing();
    if !framing.shows("verdict") {
        return nothing();
    }
    let story = reasons::story(frame).filter(|story| !framing.is_focused() && !story.is_empty());
    html! { <p class="reasons">{ cause(frame).into_iter().chain(story).collect::<Vec<_>>().join(" ") }</p> }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use tasks::{Answer, Executor, Task};

    use super::*;
    use crate::jobs::{Answers, Run};
    use crate::settings::{Link, Playground, Settings};

    fn said(query: &str) -> String {
        let (settings, _) = Playground::from_link(&Link::parse(&format!("?{query}&methods=")));
        let mut executor = Executor::default();
        let answer = |task: &Task| {
            matches!(task, Task::Truth(_) | Task::Score(..))
                .then(|| crate::jobs::worded::<Task>(executor.run(task)))
        };
        let answers = Answers::from_fn(Rc::new(settings), answer);
        let frame =
            crate::pages::frame::Frame(Rc::new(Run::new(answers.settings.clone(), answers)));
        let [cause, story] = [cause(&frame), reasons::story(&frame)].map(Option::unwrap_or_default);
        format!("{} {} {cause} {story}", standing(&frame).0, in_figures(&frame))
    }

    #[test]
    fn the_first_view_says_why_no_method_wins() {
        // At coupling −1 and noise 0.3, one tagger in ten makes no mistake, and the others make one of three.
        let words = said("");
        assert!(words.starts_with("It depends on how you count."), "{words}");
        assert!(
            words.contains("matches only 10% of the taggers exactly. A common mistake matches 30%"),
            "{words}"
        );
    }

    #[test]
    fn a_verdict_on_a_network_in_training_says_so() {
        assert!(said("method=net-sigmoid&epoch=3").starts_with("At epoch 3 of 50, "));
        assert!(
            !said("method=net-sigmoid").contains("At epoch")
                && !said("epoch=3").contains("At epoch")
        );
    }

    #[test]
    fn a_shape_is_blamed_on_what_cannot_draw_it_and_on_nothing_else() {
        const XOR: &str = "angle=30&coupling=0&noise=0&labels=2&shape=xor";
        assert!(said(&format!("{XOR}&method=br&versus=br")).contains("straight lines cannot"));
        let boosted = said(&format!("{XOR}&method=boostexter&versus=boostexter"));
        assert!(
            boosted.contains("Stumps")
                && !boosted.contains("linear")
                && !boosted.contains("straight"),
            "{boosted}"
        );
        for query in [
            "",
            "coupling=0&noise=0.1&labels=8&train=30&angle=120",
            "coupling=1",
            "coupling=1&base=knn",
            "coupling=1&method=br",
        ] {
            assert!(!said(query).contains("cannot draw"), "{query}");
        }
    }

    #[test]
    fn a_misfit_is_blamed_on_the_ridge_or_on_noise_only_if_it_goes_with_that() {
        let regret = |query: &str| {
            let (settings, _) = Playground::from_link(&Link::parse(&format!("?{query}")));
            match Executor::default().run(&settings.score_task(settings.method)) {
                Ok(Answer::Score(score)) => score.evaluation.regrets.subset,
                other => panic!("{other:?}"),
            }
        };
        for query in [
            "noise=0",
            "noise=0.01",
            "noise=0&method=lp",
            "noise=0&ridge=1000",
            "noise=0&labels=10",
            "noise=0.05&coupling=0&labels=8",
        ] {
            let words = said(query);
            assert!(words.contains("The ridge holds") && !words.contains("straight"), "{words}");
            assert!(regret(&format!("{query}&ridge=1e-6")) < regret(query) / 2.0, "{query}");
        }
        for query in ["coupling=1", "coupling=1&method=lp", "coupling=1&ridge=100"] {
            assert!(said(query).contains("Noise scatters each answer"), "{query}");
            let [noisy, clean] =
                ["", "&noise=0"].map(|noise| regret(&format!("{query}&ridge=1e-6{noise}")));
            assert!(noisy > 0.15 && clean < 0.03, "{query}");
        }
        // Here the ridge is part of the cause, or too few photos are.
        for query in [
            "noise=0&labels=25",
            "noise=0.001&labels=25&ridge=0.0001&coupling=1",
            "noise=0&train=30&method=lp",
            "noise=0&shape=xor&labels=2&angle=30&method=sbr&versus=sbr",
        ] {
            assert!(!said(query).contains("straight"), "{query}");
        }
    }

    #[test]
    fn nobody_wins_by_being_less_bad_than_another_that_a_coin_beats() {
        let words = said("angle=30&coupling=0&noise=0&labels=2&shape=xor&method=lp");
        assert!(words.starts_with("Both do worse than a coin"), "{words}");
    }

    #[test]
    fn a_showcase_tells_its_story_only_while_it_holds() {
        const CURDS: &str =
            "method=cw&versus=rrr&angle=0&coupling=0&noise=0.2&train=10&components=3&also=squared";
        assert!(said(CURDS).contains("shrinking beats"));
        for seed in 2..=12 {
            let words = said(&format!("{CURDS}&seed={seed}"));
            assert_eq!(
                words.contains("shrinking beats"),
                words.starts_with("Curds and whey wins"),
                "{words}"
            );
        }
        assert!(!said(&format!("{CURDS}&seed=9")).contains("shrinking beats"));
    }

    #[test]
    fn an_approximation_is_marked_and_decides_nothing() {
        let words = said("labels=13&method=cc&also=rank");
        assert!(
            words.starts_with("It is unclear for rank loss.") && words.contains('≈'),
            "{words}"
        );
        assert!(!said("labels=4&method=cc&also=rank").contains('≈'));
    }
}
