//! Turns a claim and the trials so far into a verdict.

use multilabel_core::{Estimate, Loss, Risks};

use crate::claims::Claim;
use crate::expectation::{Expect, Expectation, Place, Scope, Who};
use crate::experiment::Point;
use crate::results::Results;

/// A mean counts as beyond a bound if it is outside Student's two-sided 99% interval.
const SIGNIFICANCE: f64 = 0.01;

/// What the results say of a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// They agree with it, beyond the noise.
    Holds,
    /// The noise hides the answer.
    TooClose,
    /// They contradict it, beyond the noise.
    DoesNotHold,
}

/// A claim with its evidence.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    /// The claim, as a sentence.
    pub claim: &'static str,
    /// The worst of its findings. `None` if one of its tests has none, for want of a method, a number
    /// of labels or any trial.
    pub verdict: Option<Verdict>,
    /// What must be so for it to hold.
    pub tests: Vec<JudgedTest>,
}

/// One comparison, made at one place or several.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgedTest {
    /// What is measured and what is expected of it.
    pub expectation: Expectation,
    /// One for each place.
    pub findings: Vec<Finding>,
}

/// One comparison at one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Where it was made.
    pub place: Place,
    /// Of the paired differences.
    pub estimate: Estimate,
    /// Whether that is as expected.
    pub verdict: Verdict,
}

impl Results {
    /// The source's claims about this study, each judged by the trials so far.
    pub fn claims(&self) -> Vec<Judged> {
        crate::claims::about(self.experiment.study).iter().map(|claim| judge(claim, self)).collect()
    }
}

fn judge(claim: &Claim, results: &Results) -> Judged {
    let judge_test = |test: &Expectation| {
        let finding = |(place, terms): (Place, Terms)| {
            let estimate =
                Estimate::of_groups(&combine(test, &terms, results)?, results.experiment.groups())?;
            Some(Finding { place, estimate, verdict: verdict(estimate, test.expect) })
        };
        JudgedTest {
            expectation: *test,
            findings: places(test, results).into_iter().filter_map(finding).collect(),
        }
    };
    let tests: Vec<JudgedTest> = claim.tests.iter().map(judge_test).collect();
    let worst = |test: &JudgedTest| test.findings.iter().map(|finding| finding.verdict).max();
    let verdict =
        tests.iter().try_fold(Verdict::Holds, |so_far, test| Some(so_far.max(worst(test)?)));
    Judged { claim: claim.text, verdict, tests }
}

fn verdict(estimate: Estimate, expect: Expect) -> Verdict {
    let beyond = |bound: f64, sign: f64| match () {
        () if estimate.p_value(bound) >= SIGNIFICANCE => Verdict::TooClose,
        () if sign * (estimate.mean - bound) > 0.0 => Verdict::Holds,
        () => Verdict::DoesNotHold,
    };
    match expect {
        Expect::Above(bound) => beyond(bound, 1.0),
        Expect::Below(bound) => beyond(bound, -1.0),
        Expect::Within(margin) => beyond(-margin, 1.0).max(beyond(margin, -1.0)),
    }
}

/// A weighted sum of a quantity at some points and variants.
type Terms = Vec<(f64, Point, Option<usize>)>;

fn places(test: &Expectation, results: &Results) -> Vec<(Place, Terms)> {
    let (labels, points) = (&results.experiment.labels, &results.points);
    // The number of labels is only worth saying if there are several.
    let among = |point: Point| (labels.len() > 1).then_some(point.labels);
    let alone = |place: Place, point: Point| (place, vec![(1.0, point, None)]);
    let from = |least: usize| points.iter().copied().filter(move |point| point.labels >= least);
    match test.scope {
        Scope::EachCountFrom(least) => {
            from(least).map(|point| alone(Place::Labels(point.labels), point)).collect()
        }
        Scope::AtCount(labels) => from(labels)
            .filter(|point| point.labels == labels)
            .map(|point| alone(Place::Labels(labels), point))
            .collect(),
        Scope::GrowthFrom(least) => (from(least).next().zip(from(least).next_back()))
            .filter(|(first, last)| first != last)
            .map(|(first, last)| {
                (
                    Place::Growth(first.labels, last.labels),
                    vec![(1.0, last, None), (-1.0, first, None)],
                )
            })
            .into_iter()
            .collect(),
        Scope::Angles(angles) => (points.iter())
            .filter_map(|&point| Some((point, point.angle.filter(|angle| angles.contains(angle))?)))
            .map(|(point, angle)| alone(Place::Angle(angle, among(point)), point))
            .collect(),
        Scope::MeanOverAngles => (points.chunk_by(|a, b| a.labels == b.labels))
            .map(|all| {
                let terms = all.iter().map(|&point| (1.0 / all.len() as f64, point, None));
                (Place::AllAngles(among(all[0])), terms.collect())
            })
            .collect(),
        Scope::EachStep | Scope::FirstToLast => {
            let variants: Vec<usize> =
                results.entrants.iter().filter_map(|entrant| entrant.variant).collect();
            let stride = if test.scope == Scope::EachStep { 1 } else { variants.len().max(2) - 1 };
            let steps = || variants.iter().zip(variants.iter().skip(stride));
            let step = |point: Point, (&low, &high)| {
                (
                    Place::Step(low, high, among(point)),
                    vec![(1.0, point, Some(high)), (-1.0, point, Some(low))],
                )
            };
            points.iter().flat_map(|&point| steps().map(move |ends| step(point, ends))).collect()
        }
    }
}

/// The sum's value in each repetition, or NaN where a trial is missing.
fn combine(
    test: &Expectation,
    terms: &[(f64, Point, Option<usize>)],
    results: &Results,
) -> Option<Vec<f64>> {
    let mut sums = vec![0.0; results.experiment.repetitions];
    for &(weight, point, variant) in terms {
        for (sign, loss, who) in test.quantity.parts() {
            let entrant = match who {
                Who::Bayes => None,
                Who::Entrant(id) => Some(
                    results
                        .entrants
                        .iter()
                        .position(|entrant| (entrant.id, entrant.variant) == (id, variant))?,
                ),
            };
            let under_loss =
                |risks: &Risks| if loss == Loss::Hamming { risks.hamming } else { risks.subset };
            for (sum, outcome) in sums.iter_mut().zip(results.at(point)) {
                let risk = match (outcome, entrant) {
                    (None, _) => f64::NAN,
                    (Some(outcome), None) => {
                        under_loss(&outcome.bayes?[usize::from(loss == Loss::Subset)])
                    }
                    (Some(outcome), Some(entrant)) => {
                        under_loss(outcome.entrants[entrant].as_ref().ok()?)
                    }
                };
                *sum += weight * sign * risk;
            }
        }
    }
    Some(sums)
}
