//! For each method, a scene in which its strength or its weakness shows.

use multilabel::methods::Method;
use tasks::Score;

use super::{Link, Playground, Settings};

pub struct Showcase {
    /// Its `method` is the one on show.
    link: &'static str,
    /// Whether it beats `versus` or loses, and under which loss. A test holds it to that.
    pub wins: bool,
    pub loss: &'static str,
    pub story: &'static str,
}

const fn strength(link: &'static str, loss: &'static str, story: &'static str) -> Showcase {
    Showcase { link, wins: true, loss, story }
}

const fn weakness(link: &'static str, loss: &'static str, story: &'static str) -> Showcase {
    Showcase { link, wins: false, loss, story }
}

static SHOWCASES: [Showcase; 20] = [
    strength(
        "?method=br&versus=lp&coupling=0&noise=0.1&labels=8&train=100&angle=120",
        "hamming",
        "With independent noise and few points, learning each label alone beats learning sets.",
    ),
    strength(
        "?method=sbr&angle=0&coupling=0&noise=0.1&labels=10&train=50",
        "hamming",
        "Ten noisy copies of one label: stacking pools what the copies know.",
    ),
    weakness(
        "?method=cc&versus=pcc",
        "subset",
        "The same chain on both sides. Deciding greedily misses the likeliest set.",
    ),
    strength(
        "?method=pcc&versus=cc&target=hamming",
        "hamming",
        "The same chain on both sides. Read as a distribution, it can serve any loss.",
    ),
    strength(
        "?method=ecc&versus=cc&noise=0.2&labels=5",
        "hamming",
        "Voting pulls the chains back toward each label's likelier value.",
    ),
    strength(
        "?method=rakel&noise=0.2&labels=5&k=4",
        "subset",
        "Large groups see that one label always flips. Shrink them, and RAKEL moves toward BR.",
    ),
    strength(
        "?method=lp&noise=0.2&labels=5",
        "subset",
        "One label always flips, and only a method that predicts whole sets can follow that.",
    ),
    strength(
        "?method=lp-softmax&versus=lp&target=hamming",
        "hamming",
        "With probabilities, the powerset can aim at Hamming loss too.",
    ),
    strength(
        "?method=cw&versus=rrr&angle=0&coupling=0&noise=0.2&train=10&components=3&also=squared",
        "squared",
        "Only ten points. Shrinking beats plain least squares (RRR at full rank).",
    ),
    strength(
        "?method=rrr&versus=ficyreg&angle=0&coupling=0&noise=0.2&labels=10&train=100&components=1",
        "hamming",
        "At rank one all labels share a direction, as they truly do. FICYREG is least squares here.",
    ),
    weakness(
        "?method=ficyreg&versus=cw&angle=0&coupling=0&noise=0.2&train=10&also=squared",
        "squared",
        "With fewer features than labels it shrinks nothing, while curds and whey does.",
    ),
    strength(
        "?method=kde",
        "subset",
        "Its kernel rewards getting a whole set right, which draws it toward the joint mode.",
    ),
    weakness(
        "?method=plst&angle=150&coupling=0&noise=0.1&labels=6&components=1",
        "hamming",
        "One principal component cannot hold labels whose boundaries fan out.",
    ),
    weakness(
        "?method=cs&angle=180&coupling=0&noise=0.1&labels=12&projections=6",
        "hamming",
        "Half the labels are relevant here. Only sparse sets survive being compressed.",
    ),
    strength(
        "?method=copula",
        "subset",
        "It has just BR's marginals. The correlations alone find the likelier sets.",
    ),
    strength(
        "?method=crf&noise=0.25&labels=4",
        "subset",
        "A weight for each pair of labels is enough to learn that they flip in turn.",
    ),
    strength(
        "?method=ssvm",
        "subset",
        "It aims at subset 0/1 loss with no probabilities. Make the target Hamming, and it moves.",
    ),
    strength(
        "?method=clr&versus=lp&angle=150&coupling=0&noise=0.2&labels=6&also=rank",
        "rank",
        "Duels between labels give a whole ranking, where a label set gives just two levels.",
    ),
    weakness(
        "?method=rank-svm&angle=0&coupling=0&noise=0.1&train=50",
        "hamming",
        "Identical labels leave nothing to rank, so its cut-off rests on noise.",
    ),
    weakness(
        "?method=boostexter&shape=xor&angle=30&coupling=0&noise=0&labels=2&base=rules&methods=",
        "hamming",
        "A sum of one-question stumps cannot draw XOR. BR on rules, which ask several, can.",
    ),
];

impl Showcase {
    pub fn of(method: Method) -> &'static Self {
        &SHOWCASES[Method::all().position(|other| other == method).unwrap_or(0)]
    }

    /// The one whose two trainings `settings` have, whatever the seed.
    pub fn shown_by(settings: &Playground) -> Option<&'static Self> {
        let showcase = Self::of(settings.method);
        let own = Playground { seed: settings.seed, ..showcase.settings() };
        let trainings =
            |settings: &Playground| settings.compared().map(|method| settings.training(method));
        (trainings(&own) == trainings(settings)).then_some(showcase)
    }

    /// How far these scores of the two compared methods bear its story out, if they are of its loss.
    pub fn lead(&self, settings: &Playground, scores: [&Score; 2]) -> Option<f64> {
        let [own, other] = scores.map(|score| match self.loss {
            "hamming" => Some(score.evaluation.risks.hamming),
            "subset" => Some(score.evaluation.risks.subset),
            _ => Some(score.third?.risk)
                .filter(|_| settings.third_loss() == self.settings().third_loss()),
        });
        Some(if self.wins { other? - own? } else { own? - other? })
    }

    pub fn settings(&self) -> Playground {
        Playground::from_link(&Link::parse(self.link)).0
    }
}

#[cfg(test)]
mod tests {
    use tasks::{Answer, Executor};

    use super::*;

    #[test]
    fn each_shows_what_it_claims_at_its_own_seed_and_on_average() {
        let mut failures = Vec::new();
        for method in Method::all() {
            let showcase = Showcase::of(method);
            let (settings, notices) = Playground::from_link(&Link::parse(showcase.link));
            assert_eq!((settings.method, notices), (method, vec![]));
            let lead = |seed| {
                let settings = Playground { seed, ..settings.clone() };
                let [own, other] = settings.compared().map(|method| {
                    let Ok(Answer::Score(score)) =
                        Executor::default().run(&settings.score_task(method))
                    else {
                        panic!("{method} has no score")
                    };
                    score
                });
                showcase.lead(&settings, [&own, &other]).unwrap()
            };
            let (shown, mean) = (lead(1), (2..12).map(lead).sum::<f64>() / 10.0);
            println!("{method}: {shown:.3}, {mean:.3}");
            // A smaller gap reads as level in the verdict.
            failures.extend((shown.min(mean) < 0.005).then_some(method));
        }
        assert_eq!(failures, []);
    }
}
