//! The one list of methods. A new method is a file and an entry here.

use super::*;
use crate::{AnyLoss, Loss, ScoreLoss};

const HAMMING: AnyLoss = AnyLoss::Set(Loss::Hamming);
const RANK: AnyLoss = AnyLoss::Scores(ScoreLoss::Rank);
const SQUARED: AnyLoss = AnyLoss::Scores(ScoreLoss::SquaredError);
const SUBSET: AnyLoss = AnyLoss::Set(Loss::Subset);

const POWERSET_LIMIT: &str = "At most 1,000 different label sets in training.";
const CANONICAL_COST: &str = "Least squares, and two m × m eigenproblems.";
const REGRESSION_LIMIT: &str = "At most 1,000 labels. Rows and features may not both exceed 3,000.";
const LOG_LINEAR_COST: &str =
    "One model. Training and prediction visit every label set in every row.";
const LOG_LINEAR_LIMIT: &str = "At most 14 labels, and 32 million rows × possible label sets.";

const fn strength(settings: &'static str, loss: AnyLoss, story: &'static str) -> Showcase {
    Showcase { settings, wins: true, loss, story }
}

const fn weakness(settings: &'static str, loss: AnyLoss, story: &'static str) -> Showcase {
    Showcase { settings, wins: false, loss, story }
}

/// An entry is a `fit` function, its parameters, and the other fields of [`About`]. They go into several
/// tables, so that a program links only what it runs: none of the methods if it just describes them, or
/// only those before the `;`.
macro_rules! catalogue {
    ($($basic_fit:path, $basic_own:tt => $basic:tt,)*; $($fit:path, $own:tt => $about:tt,)*) => {
        const ENTRIES: &[About] =
            &[$(catalogue!(@about $basic_own $basic),)* $(catalogue!(@about $own $about)),*];
        pub(super) const BASIC_COUNT: usize = [$(stringify!($basic_fit)),*].len();
        pub(super) static BASIC_FITS: &[Fit] = &[$(|training| Ok(Box::new($basic_fit(training)?))),*];
        pub(super) static OTHER_FITS: &[Fit] = &[$(|training| Ok(Box::new($fit(training)?))),*];
        #[cfg(feature = "serde")]
        pub(super) static CODECS: &[saving::Codec<dyn Classifier>] =
            &[$(saving::Codec::of_fit($basic_fit),)* $(saving::Codec::of_fit($fit)),*];
    };
    (@about [$($parameter:path),*] { $($field:ident: $value:expr,)* }) => {
        About { options: &[$($parameter.key),*], parameters: &[$($parameter),*], $($field: $value),* }
    };
}

pub(super) static CATALOGUE: &[About] = ENTRIES;

/// What training needs of an entry, without its prose.
pub(super) struct Keys {
    pub id: &'static str,
    pub basis: Basis,
    pub options: &'static [&'static str],
}

pub(super) static KEYS: [Keys; ENTRIES.len()] = {
    let mut keys = [const { Keys { id: "", basis: Basis::Linear, options: &[] } }; ENTRIES.len()];
    let mut index = 0;
    while index < keys.len() {
        let About { id, basis, options, .. } = ENTRIES[index];
        keys[index] = Keys { id, basis, options };
        index += 1;
    }
    keys
};

catalogue! {
    binary_relevance::fit, [] => {
        id: "br",
        name: "Binary relevance",
        short_name: "BR",
        idea: "One classifier for each label.",
        dependence: Dependence::None,
        aim: Aim::Losses(&[HAMMING, RANK]),
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: true,
        cost: "m binary models.",
        pace: Pace::Quick,
        memory: memory::model_per_label,
        limits: None,
        source: "The paper's §6.1.",
        is_in_table_1: true,
        colour: 0x2f6fe4,
        showcase: strength(
            "versus=lp&coupling=0&noise=0.1&labels=8&train=100&angle=120",
            HAMMING,
            "With independent noise and few points, learning each label alone beats learning sets.",
        ),
    },
    stacking::fit, [stacking::STACK_BY, stacking::STACK_FEATURES, stacking::STACK_HARD] => {
        id: "sbr",
        name: "Stacking",
        short_name: "SBR",
        idea: "Corrects each label by the guesses for the others.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[HAMMING, RANK]),
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: true,
        cost: "2m binary models.",
        pace: Pace::Quick,
        memory: memory::two_models_per_label,
        limits: None,
        source: "Godbole and Sarawagi, 2004; §6.2.",
        is_in_table_1: true,
        colour: 0x13a0b5,
        showcase: strength(
            "angle=0&coupling=0&noise=0.1&labels=10&train=50",
            HAMMING,
            "Ten noisy copies of one label: stacking pools what the copies know.",
        ),
    },
    greedy_chain::fit, [chain_distribution::ORDER, chain_distribution::BEAM] => {
        id: "cc",
        name: "Classifier chain",
        short_name: "CC",
        idea: "Decides labels in turn, each given the earlier ones.",
        dependence: Dependence::Conditional,
        aim: Aim::Losses(&[SUBSET]),
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "m binary models.",
        pace: Pace::Quick,
        memory: memory::model_per_label,
        limits: Some("Above 12 labels its probabilities are sampled; its predictions are not."),
        source: "Read et al., 2009; §6.3.",
        is_in_table_1: true,
        colour: 0x2c9a57,
        showcase: weakness(
            "versus=pcc",
            SUBSET,
            "The same chain on both sides. Deciding greedily misses the likeliest set.",
        ),
    },
    probabilistic_chain::fit, [chain_distribution::ORDER, TARGET, chain_distribution::BEAM] => {
        id: "pcc",
        name: "Probabilistic chain",
        short_name: "PCC",
        idea: "Searches a chain for the best whole label set.",
        dependence: Dependence::Conditional,
        aim: Aim::Target,
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "m binary models, and a search of the label sets for each prediction.",
        pace: Pace::Slow,
        memory: memory::model_per_label,
        limits: Some("Above 12 labels, or 7 for Jaccard, it approximates and says so."),
        source: "Dembczyński, Cheng and Hüllermeier, 2010; §6.3.",
        is_in_table_1: true,
        colour: 0x99951c,
        showcase: strength(
            "versus=cc&target=hamming",
            HAMMING,
            "The same chain on both sides. Read as a distribution, it can serve any loss.",
        ),
    },
    chain_ensemble::fit, [chain_ensemble::CHAINS] => {
        id: "ecc",
        name: "Ensemble of chains",
        short_name: "ECC",
        idea: "Chains in random orders vote on each label.",
        dependence: Dependence::Conditional,
        aim: Aim::Unspecified,
        output: Output::Votes,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "m binary models for each chain.",
        pace: Pace::Moderate,
        memory: memory::chains,
        limits: None,
        source: "Read et al., 2009; §6.3.",
        is_in_table_1: true,
        colour: 0xa8744a,
        showcase: strength(
            "versus=cc&noise=0.2&labels=5",
            HAMMING,
            "Voting pulls the chains back toward each label's likelier value.",
        ),
    },
    rakel::fit, [rakel::K, rakel::SUBSETS] => {
        id: "rakel",
        name: "RAKEL",
        short_name: "RAKEL",
        idea: "Label powersets on random groups of k labels vote.",
        dependence: Dependence::Conditional,
        aim: Aim::Unspecified,
        output: Output::Votes,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "A label powerset for each group.",
        pace: Pace::Moderate,
        memory: memory::small_powersets,
        limits: Some("At most 1,000 different label sets in each group."),
        source: "Tsoumakas and Vlahavas, 2007; §6.3.",
        is_in_table_1: true,
        colour: 0xcc4fbb,
        showcase: strength(
            "noise=0.2&labels=5&k=4",
            SUBSET,
            "Large groups see that one label always flips. Shrink them, and RAKEL moves toward BR.",
        ),
    },
    powerset::fit, [] => {
        id: "lp",
        name: "Label powerset",
        short_name: "LP",
        idea: "Each label set is a class; pairs of classes duel.",
        dependence: Dependence::Conditional,
        aim: Aim::Losses(&[SUBSET]),
        output: Output::Decisions,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "A logistic regression for each pair of label sets seen, or one model of \
            another base learner.",
        pace: Pace::Slow,
        memory: memory::duels_of_sets,
        limits: Some(POWERSET_LIMIT),
        source: "Tsoumakas and Katakis, 2007; §6.3.",
        is_in_table_1: true,
        colour: 0x8a63e6,
        showcase: strength(
            "noise=0.2&labels=5",
            SUBSET,
            "One label always flips, and only a method that predicts whole sets can follow that.",
        ),
    },
    powerset_softmax::fit, [TARGET] => {
        id: "lp-softmax",
        name: "Label powerset (softmax)",
        short_name: "LP softmax",
        idea: "Each label set is a class with its own probability.",
        dependence: Dependence::Conditional,
        aim: Aim::Target,
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "One model with a class for each label set seen.",
        pace: Pace::Slow,
        memory: memory::class_per_set,
        limits: Some(POWERSET_LIMIT),
        source: "The paper's §6.3.",
        is_in_table_1: true,
        colour: 0xe5562d,
        showcase: strength(
            "versus=lp&target=hamming",
            HAMMING,
            "With probabilities, the powerset can aim at Hamming loss too.",
        ),
    },
    ;
    canonical::fit_curds_and_whey, [] => {
        id: "cw",
        name: "Curds and whey",
        short_name: "C&W",
        idea: "Shrinks the label combinations that x predicts badly.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[SQUARED]),
        output: Output::Estimates,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: CANONICAL_COST,
        pace: Pace::Quick,
        memory: memory::regression,
        limits: Some(REGRESSION_LIMIT),
        source: "Breiman and Friedman, 1997; §6.2.",
        is_in_table_1: true,
        colour: 0xd98c00,
        showcase: strength(
            "versus=rrr&angle=0&coupling=0&noise=0.2&train=10&components=3&also=squared",
            SQUARED,
            "Only ten points. Shrinking beats plain least squares (RRR at full rank).",
        ),
    },
    canonical::fit_reduced_rank, [transformed::COMPONENTS] => {
        id: "rrr",
        name: "Reduced-rank regression",
        short_name: "RRR",
        idea: "Keeps only the label combinations that x predicts best.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[SQUARED]),
        output: Output::Estimates,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: CANONICAL_COST,
        pace: Pace::Quick,
        memory: memory::regression,
        limits: Some(REGRESSION_LIMIT),
        source: "Izenman, 1975; §6.2.",
        is_in_table_1: true,
        colour: 0x1f8a7d,
        showcase: strength(
            "versus=ficyreg&angle=0&coupling=0&noise=0.2&labels=10&train=100&components=1",
            HAMMING,
            "At rank one all labels share a direction, as they truly do. FICYREG is least squares here.",
        ),
    },
    canonical::fit_ficyreg, [] => {
        id: "ficyreg",
        name: "FICYREG",
        short_name: "FICYREG",
        idea: "Shrinks like curds and whey, given many features.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[SQUARED]),
        output: Output::Estimates,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: CANONICAL_COST,
        pace: Pace::Quick,
        memory: memory::regression,
        limits: Some(
            "With no more than m + 1 features, as in the playground, it is plain least \
            squares. Its sizes are limited as for curds and whey.",
        ),
        source: "van der Merwe and Zidek, 1980; §6.2.",
        is_in_table_1: true,
        colour: 0x7c8fa6,
        showcase: weakness(
            "versus=cw&angle=0&coupling=0&noise=0.2&train=10&also=squared",
            SQUARED,
            "With fewer features than labels it shrinks nothing, while curds and whey does.",
        ),
    },
    kernel_dependency::fit, [transformed::COMPONENTS] => {
        id: "kde",
        name: "Kernel dependency estimation",
        short_name: "KDE",
        idea: "Regresses on a kernel's map of the label sets seen.",
        dependence: Dependence::Marginal,
        aim: Aim::Kernel,
        output: Output::Decisions,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: "An eigenproblem over the label sets seen, and a regression for each component.",
        pace: Pace::Slow,
        memory: memory::regression_on_sets,
        limits: Some("At most 1,000 different label sets, and the sizes of curds and whey."),
        source: "Weston et al., 2002; §6.2.",
        is_in_table_1: true,
        colour: 0xc23a63,
        showcase: strength(
            "",
            SUBSET,
            "Its kernel rewards getting a whole set right, which draws it toward the joint mode.",
        ),
    },
    principal_labels::fit, [transformed::COMPONENTS] => {
        id: "plst",
        name: "Principal label space",
        short_name: "PLST",
        idea: "Regresses on the labels' main principal components.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[SQUARED, HAMMING]),
        output: Output::Estimates,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: "An m × m eigenproblem, and a regression for each component.",
        pace: Pace::Quick,
        memory: memory::regression,
        limits: Some(REGRESSION_LIMIT),
        source: "Tai and Lin, 2010; §6.2.",
        is_in_table_1: false,
        colour: 0x6aa632,
        showcase: weakness(
            "angle=150&coupling=0&noise=0.1&labels=6&components=1",
            HAMMING,
            "One principal component cannot hold labels whose boundaries fan out.",
        ),
    },
    compressed_sensing::fit, [compressed_sensing::PROJECTIONS] => {
        id: "cs",
        name: "Compressive sensing",
        short_name: "CS",
        idea: "Learns a few random mixtures of sparse labels.",
        dependence: Dependence::Marginal,
        aim: Aim::Losses(&[SQUARED, HAMMING]),
        output: Output::Estimates,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: "A regression for each projection, and a greedy search for each prediction.",
        pace: Pace::Moderate,
        memory: memory::regression,
        limits: Some(REGRESSION_LIMIT),
        source: "Hsu et al., 2009; §6.2.",
        is_in_table_1: true,
        colour: 0x9a6b8f,
        showcase: weakness(
            "angle=180&coupling=0&noise=0.1&labels=12&projections=6",
            HAMMING,
            "Half the labels are relevant here. Only sparse sets survive being compressed.",
        ),
    },
    copula::fit, [TARGET] => {
        id: "copula",
        name: "Gaussian copula",
        short_name: "Copula",
        idea: "Joins binary relevance's marginals by correlations.",
        dependence: Dependence::Conditional,
        aim: Aim::Target,
        output: Output::Probabilities,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "m binary models, a correlation for each pair of labels, and an integral \
            for each prediction.",
        pace: Pace::Slow,
        memory: memory::model_per_label,
        limits: Some("At most 14 labels. Above 3 its table is approximate, and says so."),
        source: "Proposed in §4.3 and left untried there.",
        is_in_table_1: false,
        colour: 0xe8709a,
        showcase: strength(
            "",
            SUBSET,
            "It has just BR's marginals. The correlations alone find the likelier sets.",
        ),
    },
    random_field::fit, [TARGET, log_linear::LABEL_PAIRS] => {
        id: "crf",
        name: "Conditional random field",
        short_name: "CRF",
        idea: "Scores each label by x, and each pair of labels.",
        dependence: Dependence::Conditional,
        aim: Aim::Target,
        output: Output::Probabilities,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: LOG_LINEAR_COST,
        pace: Pace::Slow,
        memory: memory::every_set_in_every_row,
        limits: Some(LOG_LINEAR_LIMIT),
        source: "Ghamrawi and McCallum, 2005; §6.4.",
        is_in_table_1: false,
        colour: 0x4d5bc9,
        showcase: strength(
            "noise=0.25&labels=4",
            SUBSET,
            "A weight for each pair of labels is enough to learn that they flip in turn.",
        ),
    },
    structured_svm::fit, [TARGET, log_linear::LABEL_PAIRS] => {
        id: "ssvm",
        name: "Structured SVM",
        short_name: "SSVM",
        idea: "Makes the truth outscore other sets by their loss.",
        dependence: Dependence::Conditional,
        aim: Aim::Target,
        output: Output::Decisions,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: LOG_LINEAR_COST,
        pace: Pace::Slow,
        memory: memory::every_set_in_every_row,
        limits: Some(LOG_LINEAR_LIMIT),
        source: "Tsochantaridis et al., 2005; §6.4.",
        is_in_table_1: false,
        colour: 0x2e7d46,
        showcase: strength(
            "",
            SUBSET,
            "It aims at subset 0/1 loss with no probabilities. Make the target Hamming, and it moves.",
        ),
    },
    calibrated_ranking::fit, [] => {
        id: "clr",
        name: "Calibrated label ranking",
        short_name: "CLR",
        idea: "Pairs of labels duel; a virtual label is the cut-off.",
        dependence: Dependence::Ranking,
        aim: Aim::Losses(&[RANK]),
        output: Output::Ranking,
        basis: Basis::BaseLearner,
        is_label_by_label: false,
        cost: "A binary model for each label and each pair of labels.",
        pace: Pace::Moderate,
        memory: memory::duels_of_labels,
        limits: Some("At most 1,000 labels, and 20 million pairs × features."),
        source: "Fürnkranz et al., 2008; §6.4.",
        is_in_table_1: false,
        colour: 0x3f9fe0,
        showcase: strength(
            "versus=lp&angle=150&coupling=0&noise=0.2&labels=6&also=rank",
            RANK,
            "Duels between labels give a whole ranking, where a label set gives just two levels.",
        ),
    },
    rank_svm::fit, [] => {
        id: "rank-svm",
        name: "Rank-SVM",
        short_name: "Rank-SVM",
        idea: "Scores relevant labels a margin above irrelevant ones.",
        dependence: Dependence::Ranking,
        aim: Aim::Losses(&[AnyLoss::Scores(ScoreLoss::NormalisedRank)]),
        output: Output::Ranking,
        basis: Basis::Linear,
        is_label_by_label: false,
        cost: "One linear model, with a constraint for each relevant and irrelevant \
            label of each row.",
        pace: Pace::Moderate,
        memory: memory::dense,
        limits: Some(
            "2 to 1,000 labels, and 20 million constraints. It learns nothing from rows \
            in which all labels agree. It makes sparse features dense, up to 50 million values.",
        ),
        source: "Elisseeff and Weston, 2002; §6.4.",
        is_in_table_1: false,
        colour: 0x6f7d3a,
        showcase: weakness(
            "angle=0&coupling=0&noise=0.1&train=50",
            HAMMING,
            "Identical labels leave nothing to rank, so its cut-off rests on noise.",
        ),
    },
    boostexter::fit, [boostexter::ROUNDS] => {
        id: "boostexter",
        name: "BoosTexter",
        short_name: "BoosTexter",
        idea: "Boosts one-question rules that all labels share.",
        dependence: Dependence::Ranking,
        aim: Aim::Losses(&[HAMMING, RANK]),
        output: Output::Ranking,
        basis: Basis::Stumps,
        is_label_by_label: false,
        cost: "A pass over every feature and label in each round.",
        pace: Pace::Moderate,
        memory: memory::data_alone,
        limits: Some("At most 10 million rows × labels."),
        source: "Schapire and Singer, 2000; §6.4.",
        is_in_table_1: false,
        colour: 0xa94fe0,
        showcase: weakness(
            "shape=xor&angle=30&coupling=0&noise=0&labels=2&base=rules&methods=",
            HAMMING,
            "A sum of one-question stumps cannot draw XOR. BR on rules, which ask several, can.",
        ),
    },
}
