//! The means to write and read the models behind a trait, which the catalogues hold for each entry.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Classifier, Fitted, Training};
use crate::learners::{BinaryModel, ClassModel};
use crate::shape::Shaped;

/// Writes and reads one of the types behind a trait. It writes nothing for another type.
pub(super) struct Codec<Trait: ?Sized> {
    pub write: fn(&dyn Any) -> Option<Vec<u8>>,
    pub read: fn(&[u8]) -> Option<Box<Trait>>,
    pub outputs: fn(&dyn Any, usize) -> Option<usize>,
}

pub(super) trait Saved: Any + Serialize + DeserializeOwned + Shaped {}
impl<T: Any + Serialize + DeserializeOwned + Shaped> Saved for T {}

macro_rules! codec_of {
    ($type:ty) => {
        Codec {
            write: |model| postcard::to_stdvec(model.downcast_ref::<$type>()?).ok(),
            read: |bytes| Some(Box::new(postcard::from_bytes::<$type>(bytes).ok()?)),
            outputs: |model, inputs| model.downcast_ref::<$type>()?.outputs(inputs),
        }
    };
}

impl Codec<dyn Classifier> {
    pub const fn of_fit<Model: Classifier + Saved>(_: fn(Training) -> Fitted<Model>) -> Self {
        codec_of!(Model)
    }
}

pub(super) struct LearnerCodecs {
    pub binary: Codec<dyn BinaryModel>,
    pub classes: Codec<dyn ClassModel>,
}

impl LearnerCodecs {
    pub fn of<Binary: BinaryModel + Saved, Classes: ClassModel + Saved>() -> Self {
        Self { binary: codec_of!(Binary), classes: codec_of!(Classes) }
    }
}

/// For a model's last field, at which the bytes of format 1 may already have ended.
pub(super) fn false_if_absent<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<bool, D::Error> {
    Ok(bool::deserialize(deserializer).unwrap_or(false))
}
