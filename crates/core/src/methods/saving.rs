//! Models as bytes: postcard in an [`Envelope`]. The serialised
//! fields of every model are part of the format, so `tests/saved` holds a model of each kind.

use serde::de::Error as _;
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{BaseLearner, Method, Model};
use crate::Error;
use crate::envelope::Envelope;
use crate::learners::{BinaryModel, ClassModel};

const FORMAT: Envelope = Envelope { what: "model", version: 1 };
/// No model has more, and sums with this cannot overflow.
const MOST_FEATURES: usize = 1 << 30;

impl Model {
    /// The model in a format that later releases read too, on any platform. It fails if the method or
    /// the base learner is [your own](crate::extend).
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let write = |method: Method| {
            let classifier = (method.codec().write)(&*self.classifier)?;
            postcard::to_stdvec(&(method, self.feature_count, self.label_count, classifier)).ok()
        };
        let body = self.method.and_then(write).ok_or(Error::ForeignModel)?;
        Ok(FORMAT.around(&body))
    }

    /// Reads what [`Model::to_bytes`] wrote. It refuses a model that is damaged, or whose parts do not fit together.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let damaged = || Error::Damaged("model");
        let (id, feature_count, label_count, classifier): (&str, _, _, &[u8]) =
            postcard::from_bytes(FORMAT.open(bytes)?).map_err(|_| damaged())?;
        let method: Method = id.parse()?;
        let classifier = (method.codec().read)(classifier).ok_or(Error::UnknownPart)?;
        let is_sound = feature_count <= MOST_FEATURES
            && label_count > 0
            && (method.codec().outputs)(&*classifier, feature_count) == Some(label_count);
        is_sound
            .then_some(Self { method: Some(method), classifier, feature_count, label_count })
            .ok_or_else(damaged)
    }
}

/// As the bytes of [`Model::to_bytes`].
impl Serialize for Model {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bytes().map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Model {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

/// A base learner's model is saved as the learner's id, and its own bytes.
macro_rules! saved_with_learner {
    ($trait:ident, $codec:ident) => {
        impl Serialize for dyn $trait {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write = |learner: &BaseLearner| {
                    Some((learner.about().id, (learner.codecs().$codec.write)(self)?))
                };
                let saved = BaseLearner::ALL.iter().find_map(write);
                saved
                    .ok_or_else(|| S::Error::custom("a foreign base learner"))?
                    .serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for Box<dyn $trait> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let (id, bytes) = <(&str, &[u8])>::deserialize(deserializer)?;
                let learner: BaseLearner = id.parse().map_err(D::Error::custom)?;
                (learner.codecs().$codec.read)(bytes)
                    .ok_or_else(|| D::Error::custom("a broken model"))
            }
        }
    };
}

saved_with_learner!(BinaryModel, binary);
saved_with_learner!(ClassModel, classes);
