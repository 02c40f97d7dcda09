//! Whether the parts of a loaded model fit together. A checksum finds damage, but anyone can forge one.

#![cfg_attr(not(feature = "serde"), allow(dead_code))]

use std::sync::Arc;

/// A model, or a part of one.
pub(crate) trait Shaped {
    /// Its number of labels, classes or columns, provided that it can be used on so many `inputs` without a panic.
    fn outputs(&self, inputs: usize) -> Option<usize>;

    fn gives(&self, outputs: usize, inputs: usize) -> bool {
        self.outputs(inputs) == Some(outputs)
    }
}

impl<T: Shaped + ?Sized> Shaped for Box<T> {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        (**self).outputs(inputs)
    }
}

impl<T: Shaped + ?Sized> Shaped for Arc<T> {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        (**self).outputs(inputs)
    }
}

/// Binary models side by side, which give one output each.
impl<T: Shaped> Shaped for [T] {
    fn outputs(&self, inputs: usize) -> Option<usize> {
        self.iter().all(|model| model.gives(2, inputs)).then_some(self.len())
    }
}

pub(crate) fn is_one_for_each_pair(duels: usize, rivals: usize) -> bool {
    rivals.checked_mul(rivals.saturating_sub(1)) == duels.checked_mul(2)
}
