use std::ops::{Add, Div, Mul, Sub};

use wide::{f32x8, f64x8};

/// Eight numbers in single precision, which take half the time of exact ones.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rough(f32x8);

impl Rough {
    pub fn of(exact: f64x8) -> Self {
        exact.to_array().map(|value| value as f32).into()
    }

    pub fn exact(self) -> f64x8 {
        self.0.to_array().map(f64::from).into()
    }

    #[inline(always)]
    pub fn lanes(&self) -> &[f32; 8] {
        self.0.as_array()
    }

    pub fn lane(self, lane: usize) -> f32 {
        self.0.as_array()[lane]
    }
}

impl From<[f32; 8]> for Rough {
    #[inline(always)]
    fn from(lanes: [f32; 8]) -> Self {
        Self(lanes.into())
    }
}

macro_rules! by_lane {
    ($($operation:ident $name:ident),*) => {$(
        impl $operation for Rough {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self(self.0.$name(other.0))
            }
        }
    )*};
}

by_lane!(Add add, Sub sub, Mul mul, Div div);

impl Mul<f64> for Rough {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor as f32)
    }
}
