//! Four numbers at once, so that a rule is written only once for both builds. General SIMD
//! crates will not do: a build that is optimised for size leaves each of their operators a call.

use std::ops::{Add, Div, Mul, Sub};

#[cfg(not(target_feature = "simd128"))]
use scalar::*;
#[cfg(target_feature = "simd128")]
use std::arch::wasm32::{
    f32x4_abs as abs, f32x4_add as add, f32x4_div as div, f32x4_mul as mul, f32x4_pmax as max,
    f32x4_pmin as min, f32x4_splat as splat, f32x4_sqrt as sqrt, f32x4_sub as sub, i32x4_shuffle as shuffle,
    i32x4_sub as sub_bits, v128 as Lanes, v128_any_true as any_bits,
};

/// What the SIMD instructions do.
#[cfg(not(target_feature = "simd128"))]
mod scalar {
    pub type Lanes = [f32; 4];

    macro_rules! lanewise {
        ($($name:ident($($input:ident),+) = $result:expr;)+) => {$(
            pub fn $name($($input: Lanes),+) -> Lanes {
                std::array::from_fn(|lane| {
                    $(let $input = $input[lane];)+
                    $result
                })
            }
        )+};
    }

    lanewise! {
        add(left, right) = left + right;
        sub(left, right) = left - right;
        mul(left, right) = left * right;
        div(left, right) = left / right;
        min(left, right) = if right < left { right } else { left };
        max(left, right) = if left < right { right } else { left };
        sub_bits(left, right) = f32::from_bits(left.to_bits().wrapping_sub(right.to_bits()));
        abs(value) = value.abs();
        sqrt(value) = value.sqrt();
    }

    pub fn shuffle<const A: usize, const B: usize, const C: usize, const D: usize>(
        left: Lanes,
        right: Lanes,
    ) -> Lanes {
        [A, B, C, D].map(|lane| if lane < 4 { left[lane] } else { right[lane - 4] })
    }

    pub fn any_bits(lanes: Lanes) -> bool {
        lanes.iter().any(|lane| lane.to_bits() != 0)
    }

    pub fn splat(value: f32) -> Lanes {
        [value; 4]
    }
}

/// Adding this pushes a number's fraction out of its bits, which rounds it.
pub const ROUNDER: f32 = 12_582_912.0;

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct F32x4(Lanes);

impl From<f32> for F32x4 {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self(splat(value))
    }
}

impl From<[f32; 4]> for F32x4 {
    #[inline(always)]
    fn from(lanes: [f32; 4]) -> Self {
        Self(bytemuck::must_cast(lanes))
    }
}

macro_rules! operators {
    ($($operator:ident $name:ident),+) => {$(
        impl<Other: Into<Self>> $operator<Other> for F32x4 {
            type Output = Self;

            #[inline(always)]
            fn $name(self, other: Other) -> Self {
                Self($name(self.0, other.into().0))
            }
        }
    )+};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl F32x4 {
    /// Eases each lane from 0 to 1 as it goes from 0 to `full`, and stays there beyond.
    pub fn ease(self, full: f32) -> Self {
        let fraction = (self / full).at_least(0.0.into()).at_most(1.0.into());
        fraction * fraction * (Self::from(3.0) - fraction * 2.0)
    }

    #[inline(always)]
    pub fn towards(self, other: Self, fraction: Self) -> Self {
        self + (other - self) * fraction
    }

    /// Each lane takes the next one's value, and the last takes the first of `next`.
    #[inline(always)]
    pub fn before(self, next: Self) -> Self {
        Self(shuffle::<1, 2, 3, 4>(self.0, next.0))
    }

    /// Each lane takes the previous one's value, and the first takes the last of `previous`.
    #[inline(always)]
    pub fn after(self, previous: Self) -> Self {
        Self(shuffle::<3, 4, 5, 6>(previous.0, self.0))
    }

    /// Rounds off what is far too small to matter. Left to decay, it would become denormal, and slow.
    #[inline(always)]
    pub fn without_dust(self) -> Self {
        self + 64.0 - 64.0
    }

    #[inline(always)]
    pub fn any_bits(self) -> bool {
        any_bits(self.0)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(abs(self.0))
    }

    #[inline(always)]
    pub fn at_least(self, least: Self) -> Self {
        Self(max(least.0, self.0))
    }

    #[inline(always)]
    pub fn at_most(self, most: Self) -> Self {
        Self(min(most.0, self.0))
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(sqrt(self.0))
    }

    /// To the nearest whole numbers, for values within four million of 0.
    #[inline(always)]
    pub fn round(self) -> [i32; 4] {
        bytemuck::must_cast(sub_bits((self + ROUNDER).0, splat(ROUNDER)))
    }

    #[inline(always)]
    pub fn lanes(self) -> [f32; 4] {
        bytemuck::must_cast(self.0)
    }

    #[inline(always)]
    pub fn lanes_mut(&mut self) -> &mut [f32; 4] {
        bytemuck::must_cast_mut(&mut self.0)
    }
}
