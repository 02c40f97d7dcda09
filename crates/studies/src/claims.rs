//! What the sources claim of each study, and what must be measured for that to hold. Where a source
//! says "similar" or "well", the bound is ours.

use crate::expectation::Expect::{Above, Below, Within};
use crate::expectation::Quantity::{Gap, Risk, SubsetRegretOverHamming};
use crate::expectation::Scope::{
    Angles, AtCount, EachCountFrom, EachStep, FirstToLast, GrowthFrom, MeanOverAngles,
};
use multilabel_core::Loss::{Hamming, Subset};

use crate::expectation::{Expectation, Scope};
use crate::study::Study;

pub(crate) struct Claim {
    pub text: &'static str,
    pub tests: &'static [Expectation],
}

macro_rules! claims {
    ($($text:literal: { $($quantity:expr, $expect:expr, $scope:expr;)+ })+) => {
        &[$(Claim {
            text: $text,
            tests: &[$(Expectation { quantity: $quantity, expect: $expect, scope: $scope }),+],
        }),+]
    };
}

const SEVERAL: Scope = EachCountFrom(2);
const MANY: Scope = EachCountFrom(20);
/// With two labels, the data of §7.5 give every prediction the same Hamming risk.
const THREE_OR_MORE: Scope = EachCountFrom(3);

pub(crate) fn about(study: Study) -> &'static [Claim] {
    match study {
        Study::MarginalIndependence => claims! {
            "With nothing to borrow, stacking does worse than binary relevance.": {
                Gap(Hamming, "sbr", "br"), Above(0.0), SEVERAL;
            }
            "The chain does about as well as stacking.": {
                Gap(Hamming, "cc", "sbr"), Within(0.01), SEVERAL;
            }
            "The label powerset does badly.": {
                Gap(Hamming, "lp", "br"), Above(0.0), SEVERAL;
            }
            "Errors grow with the labels, each of which brings irrelevant features.": {
                Risk(Hamming, "br"), Above(0.0), GrowthFrom(1);
            }
        },
        Study::SameStructure => claims! {
            "Stacking improves on binary relevance.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), SEVERAL;
                Gap(Subset, "sbr", "br"), Below(0.0), SEVERAL;
            }
            "More labels make stacking better.": {
                Risk(Hamming, "sbr"), Below(0.0), GrowthFrom(1);
            }
            "On Hamming loss the chain is no better than binary relevance.": {
                Gap(Hamming, "cc", "br"), Above(-0.005), SEVERAL;
            }
            "The chain's uniform predictions help it on subset 0/1 loss.": {
                Gap(Subset, "cc", "br"), Below(0.0), SEVERAL;
            }
            "The label powerset breaks down with many labels.": {
                Gap(Hamming, "lp", "br"), Above(0.05), MANY;
            }
            "Binary relevance suits Hamming loss better than the label powerset does.": {
                Gap(Hamming, "br", "lp"), Below(0.0), SEVERAL;
            }
        },
        Study::SimilarStructure => claims! {
            "Stacking improves on binary relevance.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), SEVERAL;
                Gap(Subset, "sbr", "br"), Below(0.0), SEVERAL;
            }
            "The chain's Hamming loss grows with the labels.": {
                Risk(Hamming, "cc"), Above(0.0), GrowthFrom(1);
            }
            "On subset 0/1 loss the chain is like binary relevance.": {
                Gap(Subset, "cc", "br"), Within(0.02), SEVERAL;
            }
            "The label powerset breaks down with many labels.": {
                Gap(Hamming, "lp", "br"), Above(0.05), MANY;
            }
        },
        Study::CoupledNoise => claims! {
            "Stacking is the best method under both losses.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), SEVERAL;
                Gap(Subset, "sbr", "br"), Below(0.0), SEVERAL;
                Gap(Hamming, "sbr", "cc"), Below(0.0), SEVERAL;
                Gap(Subset, "sbr", "cc"), Below(0.0), SEVERAL;
                Gap(Hamming, "sbr", "lp"), Below(0.0), SEVERAL;
                Gap(Subset, "sbr", "lp"), Below(0.0), SEVERAL;
            }
            "Both losses have the same Bayes error, but Hamming loss comes much closer to it.": {
                SubsetRegretOverHamming("br"), Above(0.0), SEVERAL;
            }
            "The chain learns less accurately than binary relevance.": {
                Gap(Hamming, "cc", "br"), Above(0.0), SEVERAL;
            }
            "The label powerset is still worse than binary relevance.": {
                Gap(Hamming, "lp", "br"), Above(0.0), SEVERAL;
                Gap(Subset, "lp", "br"), Above(0.0), SEVERAL;
            }
        },
        Study::JointMode => claims! {
            "No method is best for both losses: they form a Pareto front.": {
                Gap(Hamming, "br", "lp"), Below(0.0), THREE_OR_MORE;
                Gap(Subset, "lp", "br"), Below(0.0), THREE_OR_MORE;
            }
            "Stacking has a slight edge over binary relevance on Hamming loss.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), THREE_OR_MORE;
            }
            "The label powerset is the best for subset 0/1 loss.": {
                Gap(Subset, "lp", "cc"), Below(0.0), THREE_OR_MORE;
                Gap(Subset, "lp", "sbr"), Below(0.0), THREE_OR_MORE;
            }
            "The chain is close to it for two labels, and behind it for more.": {
                Gap(Subset, "cc", "lp"), Within(0.02), AtCount(2);
                Gap(Subset, "cc", "lp"), Above(0.0), THREE_OR_MORE;
            }
        },
        Study::Rakel => claims! {
            "Large groups trade Hamming loss for subset 0/1 loss.": {
                Risk(Hamming, "rakel"), Above(0.0), FirstToLast;
                Risk(Subset, "rakel"), Below(0.0), FirstToLast;
            }
            "Each step of k moves along that front.": {
                Risk(Hamming, "rakel"), Above(0.0), EachStep;
                Risk(Subset, "rakel"), Below(0.0), EachStep;
            }
        },
        Study::Ecc => claims! {
            "More chains move the prediction from the joint mode toward the marginal modes.": {
                Risk(Hamming, "ecc"), Below(0.0), FirstToLast;
                Risk(Subset, "ecc"), Above(0.0), FirstToLast;
            }
        },
        Study::Xor => claims! {
            "Linear binary relevance cannot solve XOR.": {
                Risk(Hamming, "br"), Above(0.4), EachCountFrom(1);
            }
            "Nor can stacking.": {
                Risk(Hamming, "sbr"), Above(0.4), SEVERAL;
            }
            "The label powerset beats binary relevance under both losses.": {
                Gap(Hamming, "lp", "br"), Below(0.0), SEVERAL;
                Gap(Subset, "lp", "br"), Below(0.0), SEVERAL;
            }
            "It does well: at least halfway from guessing to perfect.": {
                Risk(Hamming, "lp"), Below(0.25), SEVERAL;
            }
            "On rules binary relevance does well too, so the base learner was to blame.": {
                Risk(Hamming, "br-rules"), Below(0.25), EachCountFrom(1);

            }
        },
        Study::StackingAngle => claims! {
            "On average, stacking lowers the Hamming loss.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), MeanOverAngles;
            }
            "On average, it lowers the subset 0/1 loss.": {
                Gap(Subset, "sbr", "br"), Below(0.0), MeanOverAngles;
            }
            "Our own check: it helps where the labels are the same or opposite.": {
                Gap(Hamming, "sbr", "br"), Below(0.0), Angles(&[0, 180]);
                Gap(Subset, "sbr", "br"), Below(0.0), Angles(&[0, 180]);
            }
        },
        Study::RakelInterpolation => claims! {
            "As k grows, RAKEL moves steadily from the best for Hamming loss to the best for subset 0/1.": {
                Risk(Hamming, "rakel"), Above(0.0), EachStep;
                Risk(Subset, "rakel"), Below(0.0), EachStep;
            }
        },
    }
}
