//! Small stand-ins for `sin`, `exp` and `sqrt`. They use only IEEE arithmetic, so native code and every
//! browser agree to the bit.

#[cfg(target_feature = "simd128")]
use core::arch::wasm32::{f32x4_extract_lane, f32x4_pmax, f32x4_pmin, f32x4_splat};

#[inline(always)]
pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// `f32::clamp` without its panic.
pub fn clamp(value: f32, min: f32, max: f32) -> f32 {
    at_most(at_least(value, min), max)
}

// In wasm, `f32::max` is a library call and an `if` is a branch that random values mispredict.
// The SIMD instructions are exactly these comparisons.
#[inline(always)]
pub fn at_least(value: f32, min: f32) -> f32 {
    #[cfg(target_feature = "simd128")]
    return f32x4_extract_lane::<0>(f32x4_pmax(f32x4_splat(min), f32x4_splat(value)));
    #[cfg(not(target_feature = "simd128"))]
    if min < value { value } else { min }
}

#[inline(always)]
pub fn at_most(value: f32, max: f32) -> f32 {
    #[cfg(target_feature = "simd128")]
    return f32x4_extract_lane::<0>(f32x4_pmin(f32x4_splat(max), f32x4_splat(value)));
    #[cfg(not(target_feature = "simd128"))]
    if value < max { value } else { max }
}

/// Eases from 0 to 1 as `share` does, and stays there beyond.
pub fn ease(share: f32) -> f32 {
    let share = clamp(share, 0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Adding this pushes a number's fraction out of its bits, which rounds it.
const ROUNDER: f32 = 12_582_912.0;

/// For values within four million of 0. It costs a fraction of what `as i32` does in wasm.
#[inline(always)]
pub fn round(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// The sine of an angle in turns, within 0.002.
#[inline(always)]
pub fn sine(turns: f32) -> f32 {
    let half_turns = (turns - (turns + ROUNDER - ROUNDER)) * 2.0;
    let parabola = 4.0 * half_turns * (1.0 - half_turns.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// Within 0.1% for powers from -8 to 8.
pub fn exp(power: f32) -> f32 {
    let small = clamp(power, -60.0, 60.0) / 64.0;
    let series = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(series, |value, _| value * value)
}

pub fn sqrt(value: f32) -> f32 {
    let guess = f32::from_bits((value.to_bits() >> 1) + 0x1fc0_0000);
    (0..3).fold(guess, |root, _| (root + value / root) / 2.0)
}
