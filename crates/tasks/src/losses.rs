//! Everything that the Losses page says about one distribution.

use std::rc::Rc;

use multilabel::joint::{Joint, JointTable};
use multilabel::theory::{ChainTree, Comparison, IdealRakel};
use multilabel::{AnyLoss, Covering, Error, LabelSet, Loss, Risks};
use serde::{Deserialize, Serialize};

use crate::minimisers::Minimiser;
use crate::{Kind, Outcome, Work};

const RESAMPLES: usize = 1000;

pub type Weighted = Vec<(LabelSet, f64)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LossesTask {
    Analysis(Question),
    Mixture([Weighted; 2]),
    /// How often the two counts would pick different answers if as many people were asked again.
    Resampling(Vec<(LabelSet, usize)>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LossesAnswer {
    Analysis(Rc<Analysis>),
    Mixture(Rc<Mixture>),
    Chance(f64),
}

impl Work for LossesTask {
    type Answer = LossesAnswer;
    type Failure = multilabel::Error;

    fn kind(&self) -> Kind {
        Kind::Losses
    }

    fn part(&self) -> Option<&'static str> {
        Some("run_losses")
    }
}

impl LossesTask {
    pub fn run(&self) -> Outcome<Self> {
        match self {
            Self::Analysis(question) => {
                Analysis::new(question).map(Rc::new).map(LossesAnswer::Analysis)
            }
            Self::Resampling(people) => {
                let lists: Vec<_> =
                    people.iter().map(|(set, count)| (set.relevant().collect(), *count)).collect();
                Ok(LossesAnswer::Chance(multilabel::chance_that_votes_differ(&lists, RESAMPLES, 1)))
            }
            Self::Mixture(inputs) => Mixture::new(inputs).map(Rc::new).map(LossesAnswer::Mixture),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub weights: Weighted,
    /// The prediction to work out. Without one it is the first Hamming minimiser.
    pub pick: Option<LabelSet>,
    pub order: Vec<usize>,
    pub k: usize,
    /// The size of the covering loss's groups.
    pub cover: usize,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub marginals: Vec<f64>,
    /// In the order of [`AnyLoss::all`].
    pub minimisers: Vec<Minimiser>,
    /// A prediction that is best for all set losses, if there is one.
    pub best_for_all: Option<LabelSet>,
    /// Whether those have just the same minimisers.
    pub all_coincide: bool,
    /// Every prediction, in order.
    pub predictions: Vec<(LabelSet, Risks)>,
    /// Indices into `predictions`.
    pub front: Vec<usize>,
    pub working: Working,
    pub comparison: Comparison,
    pub tree: ChainTree,
    pub rakel: IdealRakel,
    pub covered: Covered,
}

/// What a covering loss makes of the distribution.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Covered {
    pub groups: Vec<Vec<usize>>,
    pub best: Vec<LabelSet>,
    pub is_truncated: bool,
    pub risk: f64,
}

impl Covered {
    const MOST_LISTED: usize = 4;

    fn new(table: &JointTable, size: usize) -> Result<Self, Error> {
        let loss = Covering::new(table.label_count(), size)?;
        let found = loss.minimisers(table, Self::MOST_LISTED)?;
        Ok(Self {
            groups: loss.groups().into(),
            best: found.sets,
            is_truncated: found.truncated,
            risk: found.risk,
        })
    }
}

/// One prediction's risks, term by term, under each of [`Loss::ALL`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub prediction: LabelSet,
    /// Each possible set, its probability, and what it costs.
    pub terms: Vec<(LabelSet, f64, Vec<f64>)>,
    pub risks: Vec<f64>,
    pub regrets: Vec<f64>,
}

fn for_set_losses(value: impl Fn(Loss) -> Result<f64, Error>) -> Result<Vec<f64>, Error> {
    Loss::ALL.iter().copied().map(value).collect()
}

impl Analysis {
    pub fn new(question: &Question) -> Result<Self, Error> {
        let table = JointTable::from_weights(question.weights.clone())?;
        let best: Vec<_> =
            Loss::ALL.iter().map(|loss| loss.minimisers(&table, usize::MAX).sets).collect();
        let rate = |set: LabelSet| {
            let risks = Risks {
                hamming: Loss::Hamming.risk(&table, &set)?,
                subset: Loss::Subset.risk(&table, &set)?,
            };
            Ok((set, risks))
        };
        let predictions: Vec<_> =
            LabelSet::all(table.label_count()).map(rate).collect::<Result<_, Error>>()?;
        Ok(Self {
            marginals: table.marginals(),
            minimisers: Minimiser::of_each_loss(&table)?,
            best_for_all: best[0]
                .iter()
                .find(|set| best.iter().all(|sets| sets.contains(set)))
                .cloned(),
            all_coincide: best.iter().all(|sets| *sets == best[0]),
            front: Risks::front(&predictions.iter().map(|&(_, risks)| risks).collect::<Vec<_>>()),
            predictions,
            working: Working::new(&table, question.pick.as_ref().unwrap_or(&best[0][0]))?,
            comparison: Comparison::of(&table),
            tree: ChainTree::new(&table, &question.order)?,
            rakel: IdealRakel::new(&table, question.k)?,
            covered: Covered::new(&table, question.cover)?,
        })
    }

    pub fn minimiser(&self, loss: AnyLoss) -> &Minimiser {
        self.minimisers
            .iter()
            .find(|minimiser| minimiser.loss == loss)
            .expect("every loss is analysed")
    }
}

impl Working {
    fn new(table: &JointTable, prediction: &LabelSet) -> Result<Self, Error> {
        let term = |(set, p): (&LabelSet, f64)| {
            Ok((set.clone(), p, for_set_losses(|loss| loss.between(set, prediction))?))
        };
        Ok(Self {
            prediction: prediction.clone(),
            terms: table.entries().map(term).collect::<Result<_, Error>>()?,
            risks: for_set_losses(|loss| loss.risk(table, prediction))?,
            regrets: for_set_losses(|loss| loss.regret(table, prediction))?,
        })
    }
}

/// P(y | x) at two equally likely inputs, and then P(y), their mixture (eq. 8).
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Mixture(pub [Measured; 3]);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    /// Of every set, in order.
    pub probabilities: Vec<f64>,
    pub bits: f64,
    pub is_independent: bool,
}

impl Mixture {
    pub fn new([a, b]: &[Weighted; 2]) -> Result<Self, Error> {
        let (a, b) = (JointTable::from_weights(a.clone())?, JointTable::from_weights(b.clone())?);
        let mixed = JointTable::from_weights(
            a.entries().chain(b.entries()).map(|(set, p)| (set.clone(), p)),
        )?;
        Ok(Self([a, b, mixed].map(|table| Measured {
            probabilities:
                LabelSet::all(table.label_count()).map(|set| table.probability(&set)).collect(),
            bits: table.dependence(),
            is_independent: table.is_independent(),
        })))
    }
}
