//! Functions of one number or of four. The standard `sin` and `exp` differ between platforms, so these are our own.

use super::f32x4::{F32x4, ROUNDER};
use std::ops::{Add, Mul, Sub};

/// One number, or [`F32x4`].
pub trait Number:
    Copy + From<f32> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Mul<f32, Output = Self>
{
    fn abs(self) -> Self;
}

impl Number for f32 {
    fn abs(self) -> Self {
        self.abs()
    }
}

impl Number for F32x4 {
    #[inline(always)]
    fn abs(self) -> Self {
        self.abs()
    }
}

#[inline(always)]
pub fn lerp(from: f32, to: f32, fraction: f32) -> f32 {
    from + (to - from) * fraction
}

/// `f32::clamp` without its panic.
pub fn clamp(value: f32, min: f32, max: f32) -> f32 {
    at_most(at_least(value, min), max)
}

// In wasm, `f32::max` is a library call and an `if` is a branch that random values mispredict.
#[inline(always)]
pub fn at_least(value: f32, min: f32) -> f32 {
    F32x4::from(value).at_least(min.into()).lanes()[0]
}

#[inline(always)]
pub fn at_most(value: f32, max: f32) -> f32 {
    F32x4::from(value).at_most(max.into()).lanes()[0]
}

/// Eases from 0 to 1 as `fraction` does, and stays there beyond.
pub fn ease(fraction: f32) -> f32 {
    let fraction = clamp(fraction, 0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Eases from 0 to 1 as the value goes from `start` to `end`.
#[inline(always)]
pub fn smoothstep(start: f32, end: f32, value: f32) -> f32 {
    F32x4::from(value - start).ease(end - start).lanes()[0]
}

/// For values within four million of 0. It costs a fraction of what `as i32` does in wasm.
#[inline(always)]
pub fn round(value: f32) -> i32 {
    (value + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// As [`round`], but the result is still a float.
#[inline(always)]
pub fn nearest<N: Number>(value: N) -> N {
    value + ROUNDER.into() - ROUNDER.into()
}

/// The sine of an angle in turns, within 0.002.
#[inline(always)]
pub fn sine<N: Number>(turns: N) -> N {
    let half_turns = (turns - nearest(turns)) * 2.0;
    let parabola = half_turns * 4.0 * (N::from(1.0) - half_turns.abs());
    parabola * (parabola.abs() * 0.225 + 0.775.into())
}

/// Within 0.1% for powers from -8 to 8.
pub fn exp(power: f32) -> f32 {
    let small = clamp(power, -60.0, 60.0) / 64.0;
    let series = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(series, |value, _| value * value)
}
