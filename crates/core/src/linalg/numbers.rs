use std::ops::{Add, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8};

use super::{Line, Rough, Sparse};

/// A number, or one for each of several problems that share a pass over a matrix.
pub(crate) trait Numbers:
    Copy
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Mul<f64, Output = Self>
{
    /// One number in their precision.
    type Value: Copy + 'static;
    /// The same numbers in the vectors of one kind of processor.
    type Register<S: Simd>: Copy;

    fn value(exact: f64) -> Self::Value;

    fn rows(matrix: &Sparse) -> impl Iterator<Item = Line<'_, Self::Value>>;

    fn load<S: Simd>(&self, simd: S) -> Self::Register<S>;

    fn store<S: Simd>(register: Self::Register<S>) -> Self;

    fn add_scaled<S: Simd>(
        sum: Self::Register<S>,
        values: Self::Register<S>,
        factor: Self::Value,
    ) -> Self::Register<S>;
}

impl Numbers for f64 {
    type Value = f64;
    type Register<S: Simd> = f64;

    fn value(exact: f64) -> f64 {
        exact
    }

    fn rows(matrix: &Sparse) -> impl Iterator<Item = Line<'_>> {
        matrix.rows()
    }

    #[inline(always)]
    fn load<S: Simd>(&self, _: S) -> f64 {
        *self
    }

    #[inline(always)]
    fn store<S: Simd>(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn add_scaled<S: Simd>(sum: f64, value: f64, factor: f64) -> f64 {
        sum + value * factor
    }
}

macro_rules! in_lanes {
    ($numbers:ty, $lanes:ident, $register:ident of $number:ty, $rows:ident) => {
        impl Numbers for $numbers {
            type Value = $number;
            type Register<S: Simd> = $register<S>;

            fn value(exact: f64) -> $number {
                exact as $number
            }

            fn rows(matrix: &Sparse) -> impl Iterator<Item = Line<'_, $number>> {
                matrix.$rows()
            }

            #[inline(always)]
            fn load<S: Simd>(&self, simd: S) -> $register<S> {
                $register::from_slice(simd, self.$lanes())
            }

            #[inline(always)]
            fn store<S: Simd>(register: $register<S>) -> Self {
                <[$number; 8]>::from(register).into()
            }

            #[inline(always)]
            fn add_scaled<S: Simd>(
                sum: $register<S>,
                values: $register<S>,
                factor: $number,
            ) -> $register<S> {
                sum + values * factor
            }
        }
    };
}

in_lanes!(wide::f64x8, as_array, f64x8 of f64, rows);
in_lanes!(Rough, lanes, f32x8 of f32, rounded_rows);
