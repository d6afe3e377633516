//! A small fluid that stretches the flames, and carries the smoke.

use super::lattice::Quantity::{self, Across, Down, Pressure, Scratch, Smoke};
use super::lattice::{Around, Lattice, TILE};
use super::tuning::Tuning;
use crate::math::F32x4;

/// A quarter would make the air incompressible, which gives mushroom caps and needs many more rounds.
const PRESSURE_FRACTION: f32 = 0.22;
/// Each step goes on from the pressure of the last, so a few rounds are enough.
const PRESSURE_ROUNDS: usize = 4;
/// In cells a step. The sheets look for their flames only so far from where they were.
pub const TOP_SPEED: f32 = 6.0;

/// How much a quantity grows from one point to the next, along the axis of [`Across`] or of [`Down`].
#[inline(always)]
fn slope(at: Around, quantity: Quantity, axis: Quantity) -> F32x4 {
    let rise = if let Across = axis {
        at.right(quantity) - at.left(quantity)
    } else {
        at.below(quantity) - at.above(quantity)
    };
    rise * 0.5
}

#[inline(never)]
pub fn step(lattice: &mut Lattice, tuning: &Tuning) {
    lattice.update(
        Scratch,
        #[inline(always)]
        |at| F32x4::from(0.0) - slope(at, Across, Across) - slope(at, Down, Down),
    );
    lattice.diffuse(Pressure, Scratch, PRESSURE_FRACTION, PRESSURE_ROUNDS);
    lattice.update(
        Scratch,
        #[inline(always)]
        |at| slope(at, Down, Across) - slope(at, Across, Down),
    );
    for axis in [Across, Down] {
        lattice.update(
            axis,
            #[inline(always)]
            |at| {
                // Vorticity confinement gives back the swirls that so coarse a lattice smooths away.
                let rightward = at.right(Scratch).abs() - at.left(Scratch).abs();
                let downward = at.below(Scratch).abs() - at.above(Scratch).abs();
                let swirl = at.here(Scratch) * tuning.vorticity
                    / ((rightward * rightward + downward * downward).sqrt() + 1e-4);
                let push = if let Across = axis { downward * swirl } else { rightward * swirl * -1.0 };
                let speed = at.here(axis) + push - slope(at, Pressure, axis);
                speed.at_least((-TOP_SPEED).into()).at_most(TOP_SPEED.into()).without_dust()
            },
        );
    }
    for &quantity in if tuning.smoke > 0.0 { &[Smoke, Across, Down][..] } else { &[Across, Down] } {
        carry(lattice, quantity, tuning);
    }
}

/// Moves a quantity along with the air.
#[inline(never)]
fn carry(lattice: &mut Lattice, quantity: Quantity, tuning: &Tuning) {
    let (zero, one) = (F32x4::from(0.0), F32x4::from(1.0));
    lattice.update(
        quantity,
        #[inline(always)]
        |at| {
            let rightward = (at.here(Across) + tuning.breeze.0) * (1.0 / TILE as f32);
            let downward = (at.here(Down) + (tuning.breeze.1 - tuning.rise)) * (1.0 / TILE as f32);
            let (from_left, from_above) = (rightward.at_least(zero), downward.at_least(zero));
            let (from_right, from_below) = (from_left - rightward, from_above - downward);
            let total = from_left + from_right + from_above + from_below;
            let incoming = at.left(quantity) * from_left
                + at.right(quantity) * from_right
                + at.above(quantity) * from_above
                + at.below(quantity) * from_below;
            // Air that is too fast for the lattice is slowed, which keeps this a mean and so stable.
            (at.here(quantity) * (one - total).at_least(zero) + incoming) / total.at_least(one)
        },
    );
}
