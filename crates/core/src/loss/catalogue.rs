//! The one list of losses. A new loss is a file and an entry here.

use super::definition::{OfScores, OfSets};
use super::{f_measure, hamming, jaccard, rank, squared_error, subset};

/// What the catalogue says of a loss.
#[derive(Debug)]
pub struct AboutLoss {
    /// The stable name in links and files.
    pub id: &'static str,
    /// The name at the head of a column.
    pub name: &'static str,
    /// The name in a sentence's first place.
    pub full_name: &'static str,
}

macro_rules! losses {
    ($(#[$doc:meta])* $kind:ident: $trait:ident;
        $($(#[$own_doc:meta])* $variant:ident($id:literal, $name:literal, $full_name:literal) => $definition:expr,)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum $kind {
            $($(#[$own_doc])* $variant,)*
        }

        impl $kind {
            /// Every loss of this kind.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its entry in the catalogue.
            pub const fn about(self) -> &'static AboutLoss {
                match self {
                    $(Self::$variant => &AboutLoss { id: $id, name: $name, full_name: $full_name },)*
                }
            }

            /// The use is repeated in each arm, so that a definition inlines into a loop over label sets.
            #[inline(always)]
            pub(super) fn with<T>(self, apply: impl FnOnce(&dyn $trait) -> T + Copy) -> T {
                match self {
                    $(Self::$variant => apply(&$definition),)*
                }
            }
        }
    };
}

losses! {
    /// A way to charge a predicted label set against the true one.
    Loss: OfSets;
    /// The share of labels that are wrong.
    Hamming("hamming", "Hamming", "Hamming loss") => hamming::Hamming,
    /// 1 unless the whole set is right.
    Subset("subset", "Subset 0/1", "Subset 0/1 loss") => subset::Subset,
    /// One minus the harmonic mean of precision and recall (eq. 21). It is 0 if both sets are empty.
    F1("f1", "F1", "F1 loss") => f_measure::F1,
    /// One minus intersection over union (eq. 22). It is 0 if both sets are empty.
    Jaccard("jaccard", "Jaccard", "Jaccard loss") => jaccard::Jaccard,
}

losses! {
    /// A way to charge one score for each label against the true label set.
    ScoreLoss: OfScores;
    /// The number of pairs in which an irrelevant label outscores a relevant one. A tie counts ½
    /// (eq. 17).
    Rank("rank", "Rank", "Rank loss") => rank::Rank,
    /// That over r(m − r), the number of pairs when r labels are relevant. It is 0 if there are none.
    NormalisedRank("normalised-rank", "Normalised rank", "Normalised rank loss") => rank::NormalisedRank,
    /// The mean squared difference between score and label (eq. 14).
    SquaredError("squared", "Squared error", "Squared error") => squared_error::SquaredError,
}
