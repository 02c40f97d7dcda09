//! Each method's colour and showcase. What the app says about it is in `www/words/en/methods.ftl`.

use multilabel::methods::Method;
use multilabel::{AnyLoss, Loss, ScoreLoss};

const HAMMING: AnyLoss = AnyLoss::Set(Loss::Hamming);
const RANK: AnyLoss = AnyLoss::Scores(ScoreLoss::Rank);
const SQUARED: AnyLoss = AnyLoss::Scores(ScoreLoss::SquaredError);
const SUBSET: AnyLoss = AnyLoss::Set(Loss::Subset);

/// How a method is shown, with a scene of the playground in which it beats another or loses to it.
pub struct Showcase {
    id: &'static str,
    /// As `0xrrggbb`.
    pub colour: u32,
    /// The world, the options and the rival, as the keys of a link.
    pub settings: &'static str,
    pub wins: bool,
    pub loss: AnyLoss,
}

const fn coloured(id: &'static str, colour: u32) -> Showcase {
    Showcase { id, colour, settings: "", wins: true, loss: HAMMING }
}

impl Showcase {
    pub fn of(method: Method) -> &'static Self {
        let is_own = |showcase: &&Self| showcase.id == method.about().id;
        SHOWCASES.iter().find(is_own).expect("every method has an entry in SHOWCASES")
    }

    const fn winning(self, loss: AnyLoss, settings: &'static str) -> Self {
        Self { loss, settings, ..self }
    }

    const fn losing(self, loss: AnyLoss, settings: &'static str) -> Self {
        Self { loss, settings, wins: false, ..self }
    }
}

/// The five to meet first, in that order.
pub fn first_five() -> [Method; 5] {
    ["br", "net-sigmoid", "cc", "pcc", "lp-softmax"]
        .map(|id| id.parse().expect("they are in the catalogue"))
}

static SHOWCASES: &[Showcase] = &[
    coloured("br", 0x2f6fe4)
        .winning(HAMMING, "versus=lp&coupling=0&noise=0.1&labels=8&train=100&angle=120"),
    coloured("sbr", 0x13a0b5).winning(HAMMING, "angle=0&coupling=0&noise=0.1&labels=10&train=50"),
    coloured("cc", 0x2c9a57).losing(SUBSET, "versus=pcc"),
    coloured("pcc", 0x99951c).winning(HAMMING, "versus=cc&target=hamming"),
    coloured("ecc", 0xa8744a).winning(HAMMING, "versus=cc&noise=0.2&labels=5"),
    coloured("rakel", 0xcc4fbb).winning(SUBSET, "noise=0.2&labels=5&k=4"),
    coloured("lp", 0x8a63e6).winning(SUBSET, "noise=0.2&labels=5"),
    coloured("lp-softmax", 0xe5562d).winning(HAMMING, "versus=lp&target=hamming"),
    coloured("cw", 0xd98c00).winning(
        SQUARED,
        "versus=rrr&angle=0&coupling=0&noise=0.2&train=10&components=3&also=squared",
    ),
    coloured("rrr", 0x1f8a7d).winning(
        HAMMING,
        "versus=ficyreg&angle=0&coupling=0&noise=0.2&labels=10&train=100&components=1",
    ),
    coloured("ficyreg", 0x7c8fa6)
        .losing(SQUARED, "versus=cw&angle=0&coupling=0&noise=0.2&train=10&also=squared"),
    coloured("kde", 0xc23a63).winning(SUBSET, ""),
    coloured("plst", 0x6aa632)
        .losing(HAMMING, "angle=150&coupling=0&noise=0.1&labels=6&components=1"),
    coloured("cs", 0x9a6b8f)
        .losing(HAMMING, "angle=180&coupling=0&noise=0.1&labels=12&projections=6"),
    coloured("copula", 0xe8709a).winning(SUBSET, ""),
    coloured("crf", 0x4d5bc9).winning(SUBSET, "noise=0.25&labels=4"),
    coloured("ssvm", 0x2e7d46).winning(SUBSET, ""),
    coloured("clr", 0x3f9fe0)
        .winning(RANK, "versus=lp&angle=150&coupling=0&noise=0.2&labels=6&also=rank"),
    coloured("rank-svm", 0x6f7d3a).losing(HAMMING, "angle=0&coupling=0&noise=0.1&train=50"),
    coloured("boostexter", 0xa94fe0)
        .losing(HAMMING, "shape=xor&angle=30&coupling=0&noise=0&labels=2&base=rules&methods="),
    coloured("net-sigmoid", 0x0aa36b).winning(HAMMING, "versus=net-sets&methods=&train=2000"),
    coloured("net-softmax", 0xb5832a)
        .losing(HAMMING, "versus=net-sigmoid&methods=&coupling=0&noise=0.1"),
    coloured("net-sets", 0xd9416f).winning(SUBSET, "versus=net-sigmoid&methods=&train=2000"),
    coloured("mlknn", 0x5a9e8f)
        .winning(HAMMING, "shape=xor&angle=30&coupling=0&noise=0.1&labels=2&methods="),
    coloured("adaboost-lc", 0xc76b29).losing(SUBSET, "versus=lp-softmax&cover=3"),
    coloured("m3l", 0x3a7ca5).winning(HAMMING, "angle=0&coupling=0&noise=0.1&labels=10&train=30"),
    coloured("morp", 0x8f9a2b).winning(
        HAMMING,
        "angle=0&coupling=0&noise=0.2&labels=10&train=50&components=1&label_weight=0.9",
    ),
    coloured("log-linear-ranking", 0x7a6fd0).winning(
        RANK,
        "versus=boostexter&angle=150&coupling=0&noise=0.2&labels=6&train=100&also=rank",
    ),
    coloured("blend", 0xb04a9e).winning(HAMMING, "versus=lp&target=hamming&margin=0.75"),
];
