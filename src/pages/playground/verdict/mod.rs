//! The sentences that say what the picture means.

mod reasons;
mod standing;

use super::CardProps;
use super::frame::Frame;
use crate::pages::prelude::*;

/// A smaller gap is less than what another sample typically changes.
const LEVEL: f64 = 0.005;

struct Words {
    headline: String,
    figures: String,
    /// What a result must not be read without, so a lesson and a projector show it too.
    cause: Option<String>,
    background: String,
}

fn words(frame: &Frame) -> Words {
    let (both, story) = (standing::on_both_losses(frame), reasons::story(frame));
    let cause = reasons::misfit(frame).or_else(|| reasons::approximation(frame));
    let ((headline, figures), background) = match standing::on_third_loss(frame) {
        Some(third) => {
            let other = format!("And Hamming against subset 0/1? {} {}", both.0, both.1);
            let is_showcase = crate::settings::showcases::is_shown_by(frame.settings());
            (third, story.filter(|_| is_showcase).map_or(other, String::from))
        }
        None => {
            let theory = frame
                .truth()
                .ok()
                .filter(|_| cause.is_none())
                .map(|truth| reasons::theory(&truth, frame.settings()));
            (both, format!("{} {}", story.unwrap_or_default(), theory.unwrap_or_default()))
        }
    };
    let settings = frame.settings();
    let [epoch, last] = [settings.shown_epoch(), settings.last_epoch()];
    let is_paused = settings.network().is_some() && epoch < last;
    let headline = if is_paused {
        format!("At epoch {epoch} of {last}, {}", lower_first(&headline))
    } else {
        headline
    };
    Words { headline, figures, cause, background }
}

#[component]
pub fn Verdict(CardProps { frame, .. }: &CardProps) -> Html {
    let Words { headline, figures, cause, background } = words(frame);
    html! {
        <section class="verdict" aria-label="Verdict">
            <p><strong>{ headline }</strong>{ " " }{ figures }</p>
            <p class="why"><span>{ cause }</span>{ " " }<span class="hint">{ background }</span></p>
        </section>
    }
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
            matches!(task, Task::Truth(_) | Task::Score(..)).then(|| executor.run(task))
        };
        let answers = Answers::from_fn(Rc::new(settings), answer);
        let frame =
            crate::pages::frame::Frame(Rc::new(Run::new(answers.settings.clone(), answers)));
        let Words { headline, figures, cause, background } = words(&frame);
        format!("{headline} {figures} {} {background}", cause.unwrap_or_default())
    }

    #[test]
    fn the_first_view_says_why_no_method_wins() {
        // At coupling −1 and noise 0.3, one tagger in ten makes no mistake, and the others make one of three.
        let words = said("");
        assert!(words.starts_with("Neither wins."), "{words}");
        assert!(
            words.contains("match 10% of taggers. Copy a common mistake, and you match 30%"),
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
        assert!(words.starts_with("Both methods do worse than a coin"), "{words}");
    }

    #[test]
    fn a_showcase_tells_its_story_only_while_it_holds() {
        const CURDS: &str =
            "method=cw&versus=rrr&angle=0&coupling=0&noise=0.2&train=10&components=3&also=squared";
        assert!(said(CURDS).contains("Shrinking beats"));
        for seed in 2..=12 {
            let words = said(&format!("{CURDS}&seed={seed}"));
            assert_eq!(
                words.contains("Shrinking beats"),
                words.starts_with("Curds and whey wins"),
                "{words}"
            );
        }
        assert!(!said(&format!("{CURDS}&seed=9")).contains("Shrinking beats"));
    }

    #[test]
    fn an_approximation_is_marked_and_decides_nothing() {
        let words = said("labels=13&method=cc&also=rank");
        assert!(words.starts_with("No verdict on rank loss:") && words.contains('≈'), "{words}");
        assert!(!said("labels=4&method=cc&also=rank").contains('≈'));
    }
}
