//! The icon's outline: a tall teardrop between two side tongues, with a bright flame inside. Lengths are fractions of its
//! height, from the middle of its foot, and times are in steps.

use crate::math::{F32x4, Lap, at_least, sine};

/// How far to either side it may reach.
pub const HALF_WIDTH: f32 = 0.4;

struct Tongue {
    half_width: f32,
    /// Where it begins, is widest and ends.
    heights: [f32; 3],
    /// How far right of the middle it is where it is widest, and at its tip.
    sides: [f32; 2],
    /// How far it grows and shrinks, and how far its tip waves.
    flicker: f32,
    waving: f32,
    phase: f32,
}

/// The first three make the outer flame, and the others the inner one.
const TONGUES: [Tongue; 5] = [
    Tongue {
        half_width: 0.315,
        heights: [0.0, 0.31, 0.975],
        sides: [0.0, 0.03],
        flicker: 0.025,
        waving: 0.085,
        phase: 0.0,
    },
    Tongue {
        half_width: 0.13,
        heights: [0.1, 0.33, 0.74],
        sides: [-0.185, -0.285],
        flicker: 0.075,
        waving: 0.04,
        phase: 0.37,
    },
    Tongue {
        half_width: 0.11,
        heights: [0.1, 0.31, 0.62],
        sides: [0.205, 0.305],
        flicker: 0.07,
        waving: 0.035,
        phase: 0.71,
    },
    Tongue {
        half_width: 0.185,
        heights: [0.035, 0.2, 0.61],
        sides: [0.0, -0.01],
        flicker: 0.05,
        waving: 0.06,
        phase: 0.12,
    },
    Tongue {
        half_width: 0.07,
        heights: [0.09, 0.21, 0.41],
        sides: [0.11, 0.18],
        flicker: 0.05,
        waving: 0.025,
        phase: 0.55,
    },
];

#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub time: f32,
    pub lap: Lap,
    /// Scales its motion. At 0 it stands still.
    pub unrest: f32,
    /// How far the air has bent its tip.
    pub lean: f32,
}

/// Where a tongue crosses four heights. The half width is negative where it does not.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Crossing {
    pub middle: F32x4,
    pub half_width: F32x4,
}

impl Pose {
    /// Two waves whose rates share no measure. It runs from -1 to 1 at an `unrest` of 1.
    fn wave(&self, rate: f32, phases: F32x4) -> F32x4 {
        let turns = |rate: f32| self.lap.phase(rate).unwrap_or((self.time * rate).fract());
        (sine(phases + turns(rate)) * 0.65 + sine(phases * 1.3 + turns(0.618 * rate) + 0.3) * 0.35)
            * self.unrest
    }

    pub fn crossings(&self, heights: F32x4) -> [Crossing; TONGUES.len()] {
        let (zero, one) = (F32x4::from(0.0), F32x4::from(1.0));
        TONGUES.each_ref().map(|tongue| {
            let Tongue { half_width, heights: [start, widest, end], sides, flicker, waving, phase } = *tongue;
            let end = at_least(end + flicker * self.wave(0.033, phase.into()).lanes()[0], widest + 0.1);
            let below = ((F32x4::from(widest) - heights) / (widest - start)).at_least(zero);
            let above = ((heights - widest) / (end - widest)).at_least(zero);
            // The foot is round, and the tip is drawn out.
            let foot = (one - below * below).at_least(zero).sqrt();
            let rest = (one - above).at_least(zero);
            let taper = rest * (one + above * (one - above * 1.35)).at_least(zero);
            let outside = (below.at_least(above) - 1.0).at_least(zero);
            // It curves even when it stands still.
            let curl =
                self.wave(0.026, F32x4::from(phase) - heights * 1.15) + sine(above * 0.75 + 0.5) * 0.45;
            let side = F32x4::from(sides[0]).towards(sides[1].into(), above.ease(1.0)) * (one - below * 0.45);
            Crossing {
                middle: side + curl * above.ease(1.0) * waving + heights * heights * self.lean,
                half_width: foot * taper * half_width - outside * 10.0,
            }
        })
    }
}
