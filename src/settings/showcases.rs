//! For each method, a scene in which its strength or its weakness shows.

use multilabel::methods::Method;
use multilabel::{AnyLoss, Loss};
use tasks::Score;

use super::{Link, Playground, Settings};
use crate::words::Showcase;

fn link_of(method: Method) -> Link {
    Link::parse(&format!("?method={method}&{}", Showcase::of(method).settings))
}

pub fn settings_of(method: Method) -> Playground {
    Playground::from_link(&link_of(method)).0
}

/// Whether `settings` have the two trainings of their method's showcase, whatever the seed.
pub fn is_shown_by(settings: &Playground) -> bool {
    let own = Playground { seed: settings.seed, ..settings_of(settings.method) };
    let trainings =
        |settings: &Playground| settings.compared().map(|method| settings.training(method));
    trainings(&own) == trainings(settings)
}

/// How far these scores of the two compared methods bear the left one's story out, if they are of its loss.
pub fn lead(settings: &Playground, scores: [&Score; 2]) -> Option<f64> {
    let showcase = Showcase::of(settings.method);
    let [own, other] = scores.map(|score| match showcase.loss {
        AnyLoss::Set(Loss::Hamming) => Some(score.evaluation.risks.hamming),
        AnyLoss::Set(Loss::Subset) => Some(score.evaluation.risks.subset),
        third => Some(score.third?.risk).filter(|_| settings.third_loss() == Some(third)),
    });
    Some(if showcase.wins { other? - own? } else { own? - other? })
}

#[cfg(test)]
mod tests {
    use tasks::{Answer, Executor};

    use super::*;

    #[test]
    fn each_shows_what_it_claims_at_its_own_seed_and_over_twenty_more() {
        let mut failures = Vec::new();
        for method in Method::all() {
            let (settings, notices) = Playground::from_link(&link_of(method));
            assert_eq!((settings.method, notices), (method, vec![]));
            let lead_at = |seed| {
                let settings = Playground { seed, ..settings.clone() };
                let [own, other] = settings.compared().map(|method| {
                    let Ok(Answer::Score(score)) =
                        Executor::default().run(&settings.score_task(method))
                    else {
                        panic!("{method} has no score")
                    };
                    score
                });
                lead(&settings, [&own, &other]).unwrap()
            };
            let (shown, mean) = (lead_at(1), (2..22).map(lead_at).sum::<f64>() / 20.0);
            println!("{method}: {shown:.3}, {mean:.3}");
            // A smaller gap reads as level in the verdict.
            failures.extend((shown.min(mean) < 0.005).then_some(method));
        }
        assert_eq!(failures, []);
    }
}
