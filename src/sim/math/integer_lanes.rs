//! Four or eight whole numbers at once, so that a kernel is written only once. Each operation is one SIMD
//! instruction, and beside it stands what that does to a lane, which is what the scalar build runs.

use super::f32x4::F32x4;
use super::window::{window, window_mut};
use bytemuck::must_cast;
#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

#[cfg(target_feature = "simd128")]
type Bits = v128;
#[cfg(not(target_feature = "simd128"))]
type Bits = u128;

/// Gives the first expression with SIMD, and the second without.
macro_rules! simd_or {
    ($simd:expr, $scalar:expr) => {{
        #[cfg(target_feature = "simd128")]
        let result = $simd;
        #[cfg(not(target_feature = "simd128"))]
        let result = $scalar;
        result
    }};
}

macro_rules! lanewise {
    ($(#[$doc:meta])* $visibility:vis $name:ident, $instruction:ident, $lane:expr) => {
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            simd_or!(Self($instruction(self.0, other.0)), {
                let (left, right) = (self.lanes(), other.lanes());
                Self::from(std::array::from_fn(|lane| $lane(left[lane], right[lane])))
            })
        }
    };
}

macro_rules! lane_type {
    ($type:ident, [$lane:ident; $count:literal], $splat:ident, $shl:ident, $shr:ident,
     $($operator:ident $method:ident $instruction:ident $scalar:expr;)+) => {
        #[derive(Clone, Copy, bytemuck::Zeroable)]
        pub struct $type(Bits);

        impl $type {
            #[inline(always)]
            pub fn splat(value: $lane) -> Self {
                simd_or!(Self($splat(value)), Self::from([value; $count]))
            }

            /// For the constants of a loop. This one stays in a register; V8 would build a plain one on every turn.
            #[inline(always)]
            pub fn constant(value: $lane) -> Self {
                Self::splat(std::hint::black_box(value))
            }

            #[inline(always)]
            pub fn lanes(self) -> [$lane; $count] {
                must_cast(self.0)
            }
        }

        impl From<[$lane; $count]> for $type {
            #[inline(always)]
            fn from(lanes: [$lane; $count]) -> Self {
                Self(must_cast(lanes))
            }
        }

        impl Shl<u32> for $type {
            type Output = Self;

            #[inline(always)]
            fn shl(self, bits: u32) -> Self {
                simd_or!(Self($shl(self.0, bits)), Self::from(self.lanes().map(|lane| lane << bits)))
            }
        }

        impl Shr<u32> for $type {
            type Output = Self;

            #[inline(always)]
            fn shr(self, bits: u32) -> Self {
                simd_or!(Self($shr(self.0, bits)), Self::from(self.lanes().map(|lane| lane >> bits)))
            }
        }

        $(impl $operator for $type {
            type Output = Self;

            lanewise!($method, $instruction, $scalar);
        })+
    };
}

lane_type! {
    I32x4, [i32; 4], i32x4_splat, i32x4_shl, i32x4_shr,
    Add add i32x4_add i32::wrapping_add;
    Sub sub i32x4_sub i32::wrapping_sub;
    Mul mul i32x4_mul i32::wrapping_mul;
    BitAnd bitand v128_and i32::bitand;
    BitOr bitor v128_or i32::bitor;
    BitXor bitxor v128_xor i32::bitxor;
}

lane_type! {
    I16x8, [i16; 8], i16x8_splat, i16x8_shl, i16x8_shr,
    Add add i16x8_add i16::wrapping_add;
    Sub sub i16x8_sub i16::wrapping_sub;
    Mul mul i16x8_mul i16::wrapping_mul;
    BitAnd bitand v128_and i16::bitand;
}

impl I32x4 {
    lanewise!(pub max, i32x4_max, i32::max);
    lanewise!(
        /// Takes each lane as two `i16`s, and adds their products with the other's.
        pub dot, i32x4_dot_i16x8,
        |left: i32, right: i32| (i32::from(left as i16) * i32::from(right as i16)).wrapping_add((left >> 16) * (right >> 16))
    );

    #[inline(always)]
    pub fn to_floats(self) -> F32x4 {
        let lanes: [f32; 4] =
            simd_or!(must_cast(f32x4_convert_i32x4(self.0)), self.lanes().map(|lane| lane as f32));
        lanes.into()
    }

    #[inline(always)]
    pub fn from_bytes(bytes: [u8; 4]) -> Self {
        simd_or!(
            Self(u32x4_extend_low_u16x8(u16x8_extend_low_u8x16(u32x4_splat(u32::from_le_bytes(bytes))))),
            Self::from(bytes.map(i32::from))
        )
    }

    /// Writes the lanes from this index on, if they fit. Those beyond an `i16` saturate.
    #[inline(always)]
    pub fn store_narrow(self, values: &mut [i16], at: usize) {
        if let Some(four) = window_mut::<_, 4>(values, at) {
            *four = simd_or!(
                must_cast(i64x2_extract_lane::<0>(i16x8_narrow_i32x4(self.0, self.0))),
                self.lanes().map(|lane| lane.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
            );
        }
    }
}

impl I16x8 {
    lanewise!(pub min, i16x8_min, i16::min);
    lanewise!(pub max, i16x8_max, i16::max);
    lanewise!(pub saturating_add, i16x8_add_sat, i16::saturating_add);
    lanewise!(
        /// Takes the lanes as unsigned, and stops at 0.
        pub unsigned_sub, u16x8_sub_sat,
        |left: i16, right: i16| (left as u16).saturating_sub(right as u16) as i16
    );
    lanewise!(
        /// Multiplies by a fraction out of 32,768.
        pub scale, i16x8_q15mulr_sat,
        |left: i16, right: i16| ((i32::from(left) * i32::from(right) + 0x4000) >> 15).min(0x7fff) as i16
    );

    /// The eight values from this index on, and the eight from the next. They are 0 if any is out of range.
    #[inline(always)]
    pub fn load_pairs(values: &[i16], at: usize) -> (Self, Self) {
        match window::<_, 9>(values, at) {
            Some(nine @ [eight @ .., _]) => {
                let [_, next @ ..] = nine;
                (Self::from(*eight), Self::from(*next))
            }
            None => (Self::splat(0), Self::splat(0)),
        }
    }

    #[inline(always)]
    pub fn any_positive(self) -> bool {
        simd_or!(v128_any_true(self.max(Self::splat(0)).0), self.lanes().iter().any(|&lane| lane > 0))
    }

    /// The order for [`Self::rearrange`] in which each lane comes from the lane with this number.
    pub fn order(sources: [u8; 8]) -> Self {
        Self::from(sources.map(|lane| i16::from(lane % 8) * 0x202 + 0x100))
    }

    #[inline(always)]
    pub fn rearrange(self, order: Self) -> Self {
        simd_or!(
            Self(i8x16_swizzle(self.0, order.0)),
            Self::from(order.lanes().map(|bytes| self.lanes()[usize::from(bytes as u8 / 2)]))
        )
    }
}

/// Rows of `i16`s, from which four squares of two by two are read at once.
pub struct Squares<'a> {
    values: &'a [i16],
    stride: usize,
    /// The last index at which a whole square starts.
    last: I32x4,
}

impl<'a> Squares<'a> {
    #[inline(always)]
    pub fn new(values: &'a [i16], stride: usize) -> Self {
        assert!(stride + 2 <= values.len());
        Self { values, stride, last: I32x4::splat((values.len() - stride - 2) as i32) }
    }

    /// The upper and the lower pair of the square at each index. An index out of range reads the last square.
    #[cfg(not(target_feature = "simd128"))]
    pub fn gather(&self, indices: I32x4) -> (I32x4, I32x4) {
        let pairs = |offset: usize| {
            I32x4::from(indices.lanes().map(|index| {
                let at = (index as u32).min(self.last.lanes()[0] as u32) as usize + offset;
                must_cast([self.values[at], self.values[at + 1]])
            }))
        };
        (pairs(0), pairs(self.stride))
    }

    #[cfg(target_feature = "simd128")]
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn gather(&self, indices: I32x4) -> (I32x4, I32x4) {
        let offsets = i32x4_shl(u32x4_min(indices.0, self.last.0), 1);
        // SAFETY: each index is at most `last`, so its two values and the two a stride later are in `values`.
        // The loads need no alignment.
        unsafe {
            let first = self.values.as_ptr().byte_add(u32x4_extract_lane::<0>(offsets) as usize);
            let (mut upper, mut lower) =
                (v128_load32_zero(first.cast()), v128_load32_zero(first.add(self.stride).cast()));
            macro_rules! load {
                ($($lane:literal)+) => {$(
                    let at = self.values.as_ptr().byte_add(u32x4_extract_lane::<$lane>(offsets) as usize);
                    upper = v128_load32_lane::<$lane>(upper, at.cast());
                    lower = v128_load32_lane::<$lane>(lower, at.add(self.stride).cast());
                )+};
            }
            load!(1 2 3);
            (I32x4(upper), I32x4(lower))
        }
    }
}

/// A table of `N` pixels, where `N` is a power of two, of which eight are looked up at once.
pub struct PixelTable<'a, const N: usize> {
    pixels: &'a [u32; N],
    /// `N - 1` in each lane.
    mask: I16x8,
}

impl<'a, const N: usize> PixelTable<'a, N> {
    #[inline(always)]
    pub fn new(pixels: &'a [u32; N]) -> Self {
        const { assert!(N.is_power_of_two() && N <= 1 << 14) };
        Self { pixels, mask: I16x8::constant((N - 1) as i16) }
    }

    /// Indices wrap round.
    #[cfg(not(target_feature = "simd128"))]
    pub fn look_up(&self, indices: I16x8) -> [u32; 8] {
        (indices & self.mask).lanes().map(|index| self.pixels[index as usize])
    }

    #[cfg(target_feature = "simd128")]
    #[allow(unsafe_code)]
    #[inline(always)]
    pub fn look_up(&self, indices: I16x8) -> [u32; 8] {
        let offsets = ((indices & self.mask) << 2).0;
        macro_rules! address {
            ($lane:literal) => {
                self.pixels.as_ptr().byte_add(u16x8_extract_lane::<$lane>(offsets).into())
            };
        }
        macro_rules! four {
            ($first:literal $($lane:literal)+) => {
                // SAFETY: the mask keeps each index under `N`, and four times that still fits a `u16`.
                unsafe {
                    let mut pixels = v128_load32_zero(address!($first));
                    $(pixels = v128_load32_lane::<{ $lane % 4 }>(pixels, address!($lane));)+
                    pixels
                }
            };
        }
        must_cast([four!(0 1 2 3), four!(4 5 6 7)])
    }
}
