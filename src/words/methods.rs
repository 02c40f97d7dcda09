//! What the app says about each method, and how it shows it.

use multilabel::methods::Method;
use multilabel::{AnyLoss, Loss, ScoreLoss};

use super::Worded;

pub struct MethodWords {
    id: &'static str,
    /// The name on a chart.
    pub short_name: &'static str,
    /// The idea in one line.
    pub idea: &'static str,
    /// What it trains and computes, for m labels.
    pub cost: &'static str,
    /// What it refuses or only approximates, if anything.
    pub limits: Option<&'static str>,
    /// Where it was proposed, and the section of the paper that describes it.
    pub source: &'static str,
    pub is_in_table_1: bool,
    /// As `0xrrggbb`.
    pub colour: u32,
    pub showcase: Showcase,
}

/// A scene of the playground in which a method beats another, or loses to it.
pub struct Showcase {
    /// The world, the options and the rival, as the keys of a link.
    pub settings: &'static str,
    pub wins: bool,
    pub loss: AnyLoss,
    /// Why it wins or loses.
    pub story: &'static str,
}

impl Worded for Method {
    type Words = MethodWords;

    fn words(&self) -> &'static MethodWords {
        METHODS
            .iter()
            .find(|words| words.id == self.about().id)
            .expect("every method has an entry in METHODS")
    }
}

/// The five to meet first, in that order.
pub fn first_five() -> [Method; 5] {
    ["br", "net-sigmoid", "cc", "pcc", "lp-softmax"]
        .map(|id| id.parse().expect("they are in the catalogue"))
}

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
const NETWORK_COST: &str = "One network, which sees every row in every epoch.";
const NETWORK_LIMIT: &str = "At most 10 million weights.";

const fn strength(settings: &'static str, loss: AnyLoss, story: &'static str) -> Showcase {
    Showcase { settings, wins: true, loss, story }
}

const fn weakness(settings: &'static str, loss: AnyLoss, story: &'static str) -> Showcase {
    Showcase { settings, wins: false, loss, story }
}

static METHODS: &[MethodWords] = &[
    MethodWords {
        id: "br",
        short_name: "BR",
        idea: "One classifier for each label.",
        cost: "m binary models.",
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
    MethodWords {
        id: "sbr",
        short_name: "SBR",
        idea: "Corrects each label by the guesses for the others.",
        cost: "2m binary models.",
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
    MethodWords {
        id: "cc",
        short_name: "CC",
        idea: "Decides labels in turn, each given the earlier ones.",
        cost: "m binary models.",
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
    MethodWords {
        id: "pcc",
        short_name: "PCC",
        idea: "Searches a chain for the best whole label set.",
        cost: "m binary models, and a search of the label sets for each prediction.",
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
    MethodWords {
        id: "ecc",
        short_name: "ECC",
        idea: "Chains in random orders vote on each label.",
        cost: "m binary models for each chain.",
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
    MethodWords {
        id: "rakel",
        short_name: "RAKEL",
        idea: "Label powersets on random groups of k labels vote.",
        cost: "A label powerset for each group.",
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
    MethodWords {
        id: "lp",
        short_name: "LP",
        idea: "Each label set is a class; pairs of classes duel.",
        cost: "A logistic regression for each pair of label sets seen, or one model of \
            another base learner.",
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
    MethodWords {
        id: "lp-softmax",
        short_name: "LP softmax",
        idea: "Each label set is a class with its own probability.",
        cost: "One model with a class for each label set seen.",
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
    MethodWords {
        id: "cw",
        short_name: "C&W",
        idea: "Shrinks the label combinations that x predicts badly.",
        cost: CANONICAL_COST,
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
    MethodWords {
        id: "rrr",
        short_name: "RRR",
        idea: "Keeps only the label combinations that x predicts best.",
        cost: CANONICAL_COST,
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
    MethodWords {
        id: "ficyreg",
        short_name: "FICYREG",
        idea: "Shrinks like curds and whey, given many features.",
        cost: CANONICAL_COST,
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
    MethodWords {
        id: "kde",
        short_name: "KDE",
        idea: "Regresses on a kernel's map of the label sets seen.",
        cost: "An eigenproblem over the label sets seen, and a regression for each component.",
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
    MethodWords {
        id: "plst",
        short_name: "PLST",
        idea: "Regresses on the labels' main principal components.",
        cost: "An m × m eigenproblem, and a regression for each component.",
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
    MethodWords {
        id: "cs",
        short_name: "CS",
        idea: "Learns a few random mixtures of sparse labels.",
        cost: "A regression for each projection, and a greedy search for each prediction.",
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
    MethodWords {
        id: "copula",
        short_name: "Copula",
        idea: "Joins binary relevance's marginals by correlations.",
        cost: "m binary models, a correlation for each pair of labels, and an integral \
            for each prediction.",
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
    MethodWords {
        id: "crf",
        short_name: "CRF",
        idea: "Scores each label by x, and each pair of labels.",
        cost: LOG_LINEAR_COST,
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
    MethodWords {
        id: "ssvm",
        short_name: "SSVM",
        idea: "Makes the truth outscore other sets by their loss.",
        cost: LOG_LINEAR_COST,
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
    MethodWords {
        id: "clr",
        short_name: "CLR",
        idea: "Pairs of labels duel; a virtual label is the cut-off.",
        cost: "A binary model for each label and each pair of labels.",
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
    MethodWords {
        id: "rank-svm",
        short_name: "Rank-SVM",
        idea: "Scores relevant labels a margin above irrelevant ones.",
        cost: "One linear model, with a constraint for each relevant and irrelevant \
            label of each row.",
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
    MethodWords {
        id: "boostexter",
        short_name: "BoosTexter",
        idea: "Boosts one-question rules that all labels share.",
        cost: "A pass over every feature and label in each round.",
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
    MethodWords {
        id: "net-sigmoid",
        short_name: "Net sigmoid",
        idea: "One network, with a sigmoid for each label.",
        cost: NETWORK_COST,
        limits: Some(NETWORK_LIMIT),
        source: "Binary cross-entropy; the reasoning of §6.2.",
        is_in_table_1: false,
        colour: 0x0aa36b,
        showcase: strength(
            "versus=net-sets&methods=&train=2000",
            HAMMING,
            "The same body on both sides. Sigmoids estimate marginals, so they head for the Hamming star.",
        ),
    },
    MethodWords {
        id: "net-softmax",
        short_name: "Net softmax",
        idea: "One softmax over the labels, so they compete.",
        cost: NETWORK_COST,
        limits: Some(NETWORK_LIMIT),
        source: "The usual head for one class a row.",
        is_in_table_1: false,
        colour: 0xb5832a,
        showcase: weakness(
            "versus=net-sigmoid&methods=&coupling=0&noise=0.1",
            HAMMING,
            "Its scores sum to 1, so at most one label is above ½. Often none is.",
        ),
    },
    MethodWords {
        id: "net-sets",
        short_name: "Net sets",
        idea: "One network, with a softmax over the label sets seen.",
        cost: NETWORK_COST,
        limits: Some("At most 1,000 different label sets, and 10 million weights."),
        source: "The label powerset of §6.3, as a head.",
        is_in_table_1: false,
        colour: 0xd9416f,
        showcase: strength(
            "versus=net-sigmoid&methods=&train=2000",
            SUBSET,
            "The same body on both sides. Only this head can see that the mistakes take turns.",
        ),
    },
    MethodWords {
        id: "mlknn",
        short_name: "ML-kNN",
        idea: "Counts each label among the nearest points, then uses Bayes' rule.",
        cost: "The distance to every training row, for each row and each prediction.",
        limits: Some("At most 30,000 training rows."),
        source: "Zhang and Zhou, 2007.",
        is_in_table_1: false,
        colour: 0x5a9e8f,
        showcase: strength(
            "shape=xor&angle=30&coupling=0&noise=0.1&labels=2&methods=",
            HAMMING,
            "Neighbours follow any shape, also XOR, where BR's lines cannot.",
        ),
    },
    MethodWords {
        id: "adaboost-lc",
        short_name: "AdaBoost.LC",
        idea: "Boosts stumps so that whole groups of labels come out right.",
        cost: "A pass over every feature, label and group in each round.",
        limits: Some("At most 200 labels, and 10 million rows × labels."),
        source: "Amit, Dekel and Singer, 2007; §6.4.",
        is_in_table_1: false,
        colour: 0xc76b29,
        showcase: weakness(
            "versus=lp-softmax&cover=3",
            SUBSET,
            "With one group of all labels it aims at subset 0/1 loss. But its smooth bound misses these modes.",
        ),
    },
    MethodWords {
        id: "m3l",
        short_name: "M3L",
        idea: "An SVM for each label; correlated labels get similar weights.",
        cost: "One linear model, with a constraint for each row and label.",
        limits: Some("At most 200 labels, and 20 million labels × (rows + features)."),
        source: "Hariharan et al., 2010; §6.4.",
        is_in_table_1: false,
        colour: 0x3a7ca5,
        showcase: strength(
            "angle=0&coupling=0&noise=0.1&labels=10&train=30",
            HAMMING,
            "Ten noisy copies of one label. Its prior pulls their weights together.",
        ),
    },
    MethodWords {
        id: "morp",
        short_name: "MORP",
        idea: "Projects the features so as to keep what all labels need.",
        cost: "Two eigenproblems over the features, and a regression for each projection.",
        limits: Some("At most 1,000 labels. Rows and features may not both exceed 1,000."),
        source: "Yu et al., 2006; §6.2.",
        is_in_table_1: false,
        colour: 0x8f9a2b,
        showcase: strength(
            "angle=0&coupling=0&noise=0.2&labels=10&train=50&components=1&label_weight=0.9",
            HAMMING,
            "All labels depend on one direction, and together they find it.",
        ),
    },
    MethodWords {
        id: "log-linear-ranking",
        short_name: "Log-linear",
        idea: "Makes it likely that each relevant label outranks the rest.",
        cost: "One linear model, with a term for each relevant and irrelevant label of each row.",
        limits: Some(
            "2 to 1,000 labels, and 20 million such terms. It learns no order from rows in which \
            all labels agree.",
        ),
        source: "Dekel, Manning and Singer, 2004; §6.4.",
        is_in_table_1: false,
        colour: 0x7a6fd0,
        showcase: strength(
            "versus=boostexter&angle=150&coupling=0&noise=0.2&labels=6&train=100&also=rank",
            RANK,
            "With few points, a smooth score for each label orders them better than BoosTexter's steps do.",
        ),
    },
    MethodWords {
        id: "blend",
        short_name: "Blend",
        idea: "Slides from the random field to the structured SVM.",
        cost: LOG_LINEAR_COST,
        limits: Some(LOG_LINEAR_LIMIT),
        source: "Pletscher, Ong and Buhmann, 2010; §6.4.",
        is_in_table_1: false,
        colour: 0xb04a9e,
        showcase: strength(
            "versus=lp&target=hamming&margin=0.75",
            HAMMING,
            "Its margin draws the likeliest set toward Hamming loss's best. Slide it to 0, and that is gone.",
        ),
    },
];

#[test]
fn the_entries_are_those_of_the_catalogue() {
    let ids: Vec<_> = METHODS.iter().map(|words| words.id).collect();
    assert_eq!(ids, Method::all().map(|method| method.about().id).collect::<Vec<_>>());
}
