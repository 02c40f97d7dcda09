//! The measures by which sets are judged.

use std::str::FromStr;

use crate::{AnyLoss, Error, Loss};

/// What predictions are judged by. A rule gives sets, so it takes a [`Loss`] of sets. A method gives scores too, so
/// methods are compared by an `Objective<AnyLoss>`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Objective<L = Loss> {
    /// The mean of a loss over the rows.
    Loss(L),
    /// [`measures::micro_f1`]
    MicroF1,
    /// [`measures::macro_f1`]
    MacroF1,
}

impl Objective {
    /// The losses first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Loss::ALL.iter().copied().map(Self::Loss).chain([Self::MicroF1, Self::MacroF1])
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        Self::all().take_while(|&known| known != self).count()
    }

    /// Its stable name.
    pub fn id(self) -> &'static str {
        match self {
            Self::Loss(loss) => loss.about().id,
            Self::MicroF1 => "micro-f1",
            Self::MacroF1 => "macro-f1",
        }
    }

    /// Its usual figure, from its loss: for micro-F1 and macro-F1 that is one minus the loss.
    pub fn figure(self, loss: f64) -> f64 {
        if matches!(self, Self::Loss(_)) { loss } else { 1.0 - loss }
    }
}

impl Objective<AnyLoss> {
    /// As [`Objective::all`], with the losses of scores after those of sets.
    pub fn with_score_losses() -> impl Iterator<Item = Self> {
        AnyLoss::all().map(Self::Loss).chain([Self::MicroF1, Self::MacroF1])
    }
}

impl FromStr for Objective {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let expected = "a loss of sets, micro-f1 or macro-f1";
        Self::all()
            .find(|known| known.id() == id)
            .ok_or(Error::Unrecognised { text: id.into(), expected })
    }
}
