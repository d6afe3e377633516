//! A single flame that is given its whole shape: four tongues that sway, one to each lane of a vector. A candle is too
//! calm for moving air to shape it, and an icon has too few cells. Lengths are in cells, and times in steps.

use crate::layout::Layout;
use crate::math::{F32x4, Point, Rect, at_least, at_most, clamp, lerp, sine};

/// A box that is no higher than this holds an icon, in CSS pixels.
const HIGHEST_ICON: f32 = 48.0;
/// A candle's flame is this many times as high as it is wide.
const CANDLE_SLIMNESS: f32 = 4.0;
/// The space under the foot, which keeps it off the canvas's last row.
const FOOT_SPACE: f32 = 1.3;

/// The tongues, in fractions of the flame's half width and of its height.
struct Outline {
    widths: [f32; 4],
    /// Where each begins and ends, from the foot up.
    starts: [f32; 4],
    ends: [f32; 4],
    /// How far to the right of the middle each tip is.
    tips: [f32; 4],
    /// How far each grows and shrinks, and how far its tip waves.
    flickers: [f32; 4],
    waves: [f32; 4],
    /// How many waves run up it in a step, and how many it holds.
    wave_rate: f32,
    wave_count: f32,
    /// From a pointed tip at 0 to a round one at 1. Below 0 the tip is drawn out.
    bluntness: f32,
}

/// One inside another, so that it is whitest in its upper middle.
const CANDLE: Outline = Outline {
    widths: [1.0, 0.9, 0.78, 0.62],
    starts: [0.0, 0.07, 0.14, 0.2],
    ends: [1.0, 0.95, 0.9, 0.82],
    tips: [0.0; 4],
    flickers: [0.0; 4],
    waves: [0.3; 4],
    wave_rate: 0.007,
    wave_count: 0.25,
    bluntness: 0.6,
};
/// A tall tongue between two shorter ones, and a core.
const ICON: Outline = Outline {
    widths: [0.78, 0.46, 0.44, 0.5],
    starts: [0.0, 0.04, 0.04, 0.03],
    ends: [1.0, 0.66, 0.8, 0.64],
    tips: [0.0, -0.9, 0.86, 0.0],
    flickers: [0.03, 0.1, 0.1, 0.07],
    waves: [0.42, 0.24, 0.24, 0.42],
    wave_rate: 0.03,
    wave_count: 1.25,
    bluntness: -0.5,
};

pub fn is_icon(layout: &Layout) -> bool {
    layout.rows as f32 * layout.scale <= HIGHEST_ICON + 0.5
}

pub struct Tongues {
    outline: &'static Outline,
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
    fn new(outline: &'static Outline, (columns, rows): (usize, usize), half_width: f32, height: f32) -> Self {
        let foot = (columns as f32 / 2.0, rows as f32 - FOOT_SPACE);
        Self { outline, foot, half_width, height, space: foot.0 - 2.0, lean: 0.0, unrest: 1.0, time: 0.0 }
    }

    /// `strength` is the fuel's, from 0 to 1.
    pub fn candle(grid: (usize, usize), intensity: f32, strength: f32) -> Self {
        let tallest = at_most(0.86 * grid.1 as f32, 0.7 * grid.0 as f32 * CANDLE_SLIMNESS);
        let height = tallest * (0.35 + 0.65 * intensity);
        Self::new(&CANDLE, grid, 0.5 * height / CANDLE_SLIMNESS * strength.sqrt(), height * strength)
    }

    /// It fills its box at any intensity, and is a little larger and much livelier at a high one.
    pub fn icon(grid: (usize, usize), intensity: f32, strength: f32) -> Self {
        let (width, height) = (grid.0 as f32 - 2.0 * FOOT_SPACE, grid.1 as f32 - 2.0 * FOOT_SPACE);
        let (height, size) = (at_most(height, 1.6 * width), lerp(0.86, 1.0, intensity) * strength);
        let half_width = 0.5 * at_most(width, 0.95 * height) * size;
        Self { unrest: lerp(0.7, 1.1, intensity), ..Self::new(&ICON, grid, half_width, height * size) }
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

    /// Two waves whose rates share no measure, so that the motion does not repeat. It runs from -1 to 1.
    fn wave(&self, rate: f32, phases: F32x4) -> F32x4 {
        let turns = |rate: f32| (self.time * rate).fract();
        sine(phases + turns(rate)) * 0.65 + sine(phases * 1.3 + turns(0.618 * rate) + 0.3) * 0.35
    }

    pub fn crossing(&self, y: f32) -> Crossing {
        let Outline { widths, starts, ends, tips, flickers, waves, wave_rate, wave_count, bluntness } =
            *self.outline;
        let (zero, one) = (F32x4::from(0.0), F32x4::from(1.0));
        // Tongues that lie one inside another move as one.
        let phases = F32x4::from(tips) * 0.45;
        let flicker =
            self.wave(1.2 * wave_rate, phases + 0.25) * F32x4::from(flickers) * at_most(self.unrest, 1.0);
        let breath = self.wave(2.3 * wave_rate, zero) * (0.012 * self.unrest);
        let length = (F32x4::from(ends) + flicker + breath - F32x4::from(starts)) * self.height + 1e-3;
        let risen = F32x4::from(self.foot.1 - y) - F32x4::from(starts) * self.height;
        let up = (risen / length).at_least(zero).at_most(one);

        let profile = |up: F32x4| {
            up.sqrt() * {
                let rest = one - up;
                rest.towards(if bluntness < 0.0 { rest * rest } else { rest.sqrt() }, bluntness.abs().into())
            }
        };
        let inside =
            profile(up) / profile((0.33 + 0.14 * bluntness).into()) * F32x4::from(widths) * self.half_width;
        let half_widths = inside + (risen * 2.0).at_most(zero) + ((length - risen) * 0.4).at_most(zero);

        let height = ((risen + F32x4::from(starts) * self.height) / (self.height + 1e-3)).at_least(zero);
        let waving = self.wave(wave_rate, phases - height * wave_count) * F32x4::from(waves) * self.unrest;
        let stray = (F32x4::from(tips) * up.sqrt() + waving * height) * self.half_width
            + height * height * (self.lean * self.height);
        let space = (F32x4::from(self.space) - inside).at_least(zero);
        Crossing { middles: stray.at_most(space).at_least(zero - space) + self.foot.0, half_widths }
    }
}
