//! A candle's flame, which is too calm for moving air to shape it: four tongues, one to each lane of a vector. They lie one
//! inside another, so that it is whitest in its upper middle. Lengths are in cells, and times in steps.

use crate::math::{F32x4, Lap, Point, Rect, at_least, at_most, clamp, sine};

/// A candle's flame is this many times as high as it is wide.
const CANDLE_SLIMNESS: f32 = 4.0;
/// The space under the foot, which keeps it off the canvas's last row.
const FOOT_SPACE: f32 = 1.3;

/// The tongues' half widths, and where each begins and ends, in fractions of the whole flame's.
const WIDTHS: [f32; 4] = [1.0, 0.9, 0.78, 0.62];
const STARTS: [f32; 4] = [0.0, 0.07, 0.14, 0.2];
const ENDS: [f32; 4] = [1.0, 0.95, 0.9, 0.82];
/// How many waves run up it in a step, how many it holds, and how far they move its tip.
const WAVE_RATE: f32 = 0.007;
const WAVE_COUNT: f32 = 0.25;
const WAVE_SIZE: f32 = 0.3;
/// From a pointed tip at 0 to a round one at 1.
const BLUNTNESS: f32 = 0.6;

pub struct Tongues {
    pub foot: Point,
    pub half_width: f32,
    pub height: f32,
    /// How far the tip may stray before it would leave the canvas.
    space: f32,
    /// How far the air has bent it, as a fraction of its height.
    pub lean: f32,
    /// Scales its waving.
    pub unrest: f32,
    pub time: f32,
    pub lap: Lap,
}

/// Where the tongues cross one row.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub struct Crossing {
    middles: F32x4,
    /// Negative above and below a tongue.
    half_widths: F32x4,
}

impl Crossing {
    /// How far inside each tongue a point of the row is.
    #[inline(always)]
    pub fn depths(self, x: f32) -> F32x4 {
        self.half_widths - (self.middles - x).abs()
    }
}

impl Tongues {
    /// `strength` is the fuel's, from 0 to 1.
    pub fn candle((columns, rows): (usize, usize), intensity: f32, strength: f32) -> Self {
        let tallest = at_most(0.86 * rows as f32, 0.7 * columns as f32 * CANDLE_SLIMNESS);
        let (height, foot) =
            (tallest * (0.35 + 0.65 * intensity), (columns as f32 / 2.0, rows as f32 - FOOT_SPACE));
        Self {
            foot,
            half_width: 0.5 * height / CANDLE_SLIMNESS * strength.sqrt(),
            height: height * strength,
            space: foot.0 - 2.0,
            lean: 0.0,
            unrest: 1.0,
            time: 0.0,
            lap: Lap::default(),
        }
    }

    /// The cells that it may reach, with a margin around them.
    pub fn bounds(&self, margin: f32) -> Rect {
        let reach = self.half_width * (1.0 + 0.35 * self.unrest) + margin;
        let stray = clamp(self.lean * self.height, -self.space, self.space);
        let (left, right) =
            (self.foot.0 - reach + at_most(stray, 0.0), self.foot.0 + reach + at_least(stray, 0.0));
        let (top, bottom) = (self.foot.1 - 1.05 * self.height - margin, self.foot.1 + FOOT_SPACE);
        Rect { left: left as usize, top: top as usize, right: right as usize + 1, bottom: bottom as usize }
    }

    /// Two waves whose rates share no measure, so that the motion repeats only in a loop. It runs from -1 to 1.
    fn wave(&self, rate: f32, phases: F32x4) -> F32x4 {
        let turns = |rate: f32| self.lap.phase(rate).unwrap_or((self.time * rate).fract());
        (sine(phases + turns(rate)) * 0.65 + sine(phases * 1.3 + turns(0.618 * rate) + 0.3) * 0.35)
            * self.lap.damping(rate)
    }

    pub fn crossing(&self, y: f32) -> Crossing {
        let (zero, one, starts) = (F32x4::from(0.0), F32x4::from(1.0), F32x4::from(STARTS));
        let breath = self.wave(2.3 * WAVE_RATE, zero) * (0.012 * self.unrest);
        let length = (F32x4::from(ENDS) + breath - starts) * self.height + 1e-3;
        let risen = F32x4::from(self.foot.1 - y) - starts * self.height;
        let up = (risen / length).at_least(zero).at_most(one);

        let profile = |up: F32x4| up.sqrt() * (one - up).towards((one - up).sqrt(), BLUNTNESS.into());
        let inside =
            profile(up) / profile((0.33 + 0.14 * BLUNTNESS).into()) * F32x4::from(WIDTHS) * self.half_width;
        let half_widths = inside + (risen * 2.0).at_most(zero) + ((length - risen) * 0.4).at_most(zero);

        let height = ((risen + starts * self.height) / (self.height + 1e-3)).at_least(zero);
        let waving = self.wave(WAVE_RATE, zero - height * WAVE_COUNT) * WAVE_SIZE * self.unrest;
        let stray = waving * height * self.half_width + height * height * (self.lean * self.height);
        let space = (F32x4::from(self.space) - inside).at_least(zero);
        Crossing { middles: stray.at_most(space).at_least(zero - space) + self.foot.0, half_widths }
    }
}
