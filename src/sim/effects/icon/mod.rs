//! The fire emoji's shape, which `flame` and `realistic` both use. Neither of their simulations keeps a shape, or has enough
//! cells at 16 pixels, so it is drawn directly, at the screen's density.

mod shape;

use super::effect::{Conditions, Created, Effect, Touch};
use crate::color::palette::{Colors, HOTTEST, OPAQUE, blend, to_pixel};
use crate::fuel::Fuel;
use crate::fuel::breath::Breath;
use crate::fuel::flames::Supply;
use crate::layout::{Layout, Place};
use crate::math::{Area, F32x4, Lap, Rect, Rng, at_least, at_most, clamp, ease, lerp, round};
use crate::memory::{Allocations, CapacityError};
use crate::options::{Id, Options, Value};
use crate::picture::{Patch, Picture};
use shape::{HALF_WIDTH, Pose};
use std::any::Any;

/// A `point` flame in a box that is no higher than this is an icon, in CSS pixels.
const HIGHEST_POINT_ICON: f32 = 48.5;
/// The most rows of pixels at `auto`. A larger icon is stretched.
const MOST_PIXELS: f32 = 640.0;
/// Its height at an `intensity` of 0 and of 1, as fractions of its box. The rest is for a flare.
const HEIGHTS: (f32, f32) = (0.44, 0.9);
/// An unlit icon, for its outer and its inner flame. It shows on light and on dark.
const GREYS: (u32, u32) = (0x8b8b92, 0xc4c4c9);
const GREY_ALPHA: f32 = 0.62;
const TONES: usize = HOTTEST as usize + 1;

/// The icon's layout, if these options ask for one in this place. A calm `point` of `realistic` is a candle at any size.
pub fn layout(
    place: &Place,
    options: &Options,
    may_be_candle: bool,
) -> Option<Result<Layout, CapacityError>> {
    let (given_scale, source) = (options.value(Id::Scale), options.word(Id::Source));
    let fixed = place.fixed.filter(|_| given_scale.is_none());
    let is_small = fixed.map_or(place.height, |(_, height)| height as f32) <= HIGHEST_POINT_ICON;
    let is_candle = may_be_candle && options.number(Id::Turbulence) == 0.0;
    let has_other_fuel =
        options.value(Id::Text).or(options.value(Id::Fuel)).is_some() || place.flame_height.is_some();
    if has_other_fuel || !(source == "icon" || (source == "point" && is_small && !is_candle)) {
        return None;
    }
    let layout = match (given_scale, fixed) {
        (_, Some((width, height))) => Layout::exact(width as usize, height as usize),
        (Some(&Value::Number(scale)), _) => Ok(Layout::scaled(place, scale as f32, 1)),
        _ => {
            let grid = Layout::scaled(place, at_least(place.height / MOST_PIXELS, 1.0), 1);
            let zoom = at_most(place.pixel_ratio + 0.8, MOST_PIXELS / place.height);
            Ok(grid.zoomed(clamp(zoom, 1.0, 4.0) as usize))
        }
    };
    Some(layout.map(|layout| Layout { is_icon: true, ..layout }))
}

pub struct Icon {
    layout: Layout,
    picture: Picture,
    /// The opaque pixel of each tone.
    palette: [u32; TONES],
    /// The pixel behind it, unless it is transparent.
    background: Option<u32>,
    /// Whether it shows in grey while it is not lit. Otherwise it shrinks to nothing.
    has_unlit_shape: bool,
    intensity: f32,
    supply: Supply,
    pose: Pose,
    breath: Breath,
    is_blown_out: bool,
    is_stale: bool,
}

pub fn create(layout: &Layout) -> Created {
    let memory = &mut Allocations::default();
    let icon = Box::new(Icon {
        layout: *layout,
        picture: Picture::new(layout.width, layout.height, memory),
        palette: [0; TONES],
        background: None,
        has_unlit_shape: false,
        intensity: 0.0,
        supply: Supply::OFF,
        pose: Pose::default(),
        breath: Breath::default(),
        is_blown_out: false,
        is_stale: true,
    });
    memory.check().and(Ok(icon))
}

/// One pixel of the icon. All run from 0 to 1.
struct Sample {
    cover: f32,
    /// How much of it is the inner flame.
    inner: f32,
    /// Its place in the palette.
    tone: f32,
}

impl Icon {
    fn wants_to_burn(&self, conditions: Conditions) -> bool {
        conditions.is_lit && self.intensity > 0.0
    }

    /// The pixels that a length of 1 stands for, across and up.
    fn scale(&self) -> (f32, f32) {
        let Layout { width, height, .. } = self.layout;
        // The top and the bottom row stay clear, so that the canvas never cuts it off.
        let tallest =
            at_most(at_least(height as f32 - 2.0, 1.0), width as f32 * 0.5 / HALF_WIDTH / HEIGHTS.1);
        let size = lerp(HEIGHTS.0, HEIGHTS.1, self.intensity)
            * if self.has_unlit_shape { 1.0 } else { self.supply.level };
        // It shoots up within a few steps, and sinks slowly.
        let leap = ease((1.0 - self.supply.flare) / 0.08 + 0.3) * ease(1.4 * self.supply.flare);
        let leaping_size = at_most(size * 1.45, 1.0);
        (tallest * lerp(size, at_most(size * 1.1, HEIGHTS.1), leap), tallest * lerp(size, leaping_size, leap))
    }

    /// Visits the pixels of a row that it may cover, within these columns. The row is sampled at four heights.
    #[inline(never)]
    fn sample_row(
        &self,
        row: usize,
        columns: std::ops::Range<usize>,
        visit: &mut dyn FnMut(usize, Sample, f32),
    ) {
        let ((across, up), Layout { width, height, .. }) = (self.scale(), self.layout);
        let heights = (F32x4::from([-0.125, -0.375, -0.625, -0.875]) + (height as f32 - 1.0 - row as f32))
            / (up + 1e-3);
        let (y, zero, one) = (heights.lanes()[1], F32x4::from(0.0), F32x4::from(1.0));
        if y > 1.1 {
            return;
        }
        let mut crossings = self.pose.crossings(heights);
        let (mut left, mut right) = (width as f32, 0.0);
        for crossing in &mut crossings {
            (crossing.middle, crossing.half_width) =
                (crossing.middle * across + 0.5 * width as f32, crossing.half_width * across);
            for (middle, half) in crossing.middle.lanes().into_iter().zip(crossing.half_width.lanes()) {
                if half > 0.0 {
                    (left, right) =
                        (at_most(left, middle - half - 1.0), at_least(right, middle + half + 1.0));
                }
            }
        }
        let (softness, per_depth) = (1.0 / (1.0 + 0.035 * across), 1.0 / (0.16 * across + 1e-3));
        for column in (left as usize).max(columns.start)..(right as usize).min(columns.end) {
            let depth = |index: usize| {
                let (half, distance) =
                    (crossings[index].half_width, (crossings[index].middle - (column as f32 + 0.5)).abs());
                // A tip that is thinner than a pixel covers only part of it.
                (half - distance).at_most(half * 2.0 - 0.5)
            };
            let (outer, inner) =
                (depth(0).at_least(depth(1)).at_least(depth(2)), depth(3).at_least(depth(4)));
            let mean = |fractions: F32x4| {
                let [first, second, third, fourth] = fractions.at_least(zero).at_most(one).lanes();
                0.25 * (first + second + third + fourth)
            };
            let inside = mean(inner * softness + 0.5);
            let outer_tone = 0.555 - 0.17 * y + 0.075 * mean(outer * per_depth);
            let inner_tone = 0.79 - 0.17 * y + mean(depth(3) * per_depth) * at_least(0.32 - 0.5 * y, 0.0);
            visit(
                column,
                Sample {
                    cover: mean(outer + 0.5),
                    inner: inside,
                    tone: lerp(outer_tone, inner_tone, inside),
                },
                y,
            );
        }
    }

    /// How far a height has caught fire. It does so from the foot up.
    fn litness(&self, y: f32) -> f32 {
        if self.has_unlit_shape { ease((1.4 * self.supply.level - clamp(y, 0.0, 1.0)) / 0.4) } else { 1.0 }
    }

    fn color(&self, Sample { cover, inner, tone }: Sample, litness: f32) -> u32 {
        let mut pixel = self.palette[(round(tone * f32::from(HOTTEST)) as usize).min(TONES - 1)];
        if litness < 1.0 {
            pixel = blend(to_pixel(blend(GREYS.0, GREYS.1, inner)), pixel, litness);
        }
        let alpha = cover * lerp(GREY_ALPHA, 1.0, litness);
        match self.background {
            _ if alpha >= 1.0 => pixel,
            Some(background) => blend(background, pixel, alpha),
            None if alpha < 0.002 => 0,
            None => (pixel & !OPAQUE) | (round(255.0 * alpha) as u32) << 24,
        }
    }
}

impl Effect for Icon {
    fn configure(&mut self, options: &Options) -> Result<(), CapacityError> {
        (self.intensity, self.has_unlit_shape) =
            (options.float(Id::Intensity), options.word(Id::Source) == "icon");
        self.is_stale = true;
        Ok(())
    }

    fn set_fuel(&mut self, _: Fuel) -> Result<(), CapacityError> {
        Ok(())
    }

    fn restart(&mut self, conditions: Conditions) {
        self.supply = if self.wants_to_burn(conditions) { Supply::FULL } else { Supply::OFF };
        let time = 1000.0 * Rng::new(conditions.seed()).unit();
        self.pose = Pose { time, lean: 0.2 * conditions.options.float(Id::Wind), ..Pose::default() };
        self.step(conditions);
    }

    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions) {
        let Some(old) = old.downcast_ref::<Self>() else { return self.restart(conditions) };
        (self.supply, self.pose) = (old.supply, old.pose);
    }

    fn step(&mut self, conditions: Conditions) {
        let breath = std::mem::take(&mut self.breath);
        self.is_blown_out = conditions.is_lit && breath.puts_out(&self.layout);
        self.supply.step(self.wants_to_burn(conditions), conditions.step_seconds());
        let Self { pose, supply, .. } = self;
        pose.lap.advance(conditions.lap_length(), 0, &mut Rng::new(0));
        // It starts again before it would lose its precision, which is after hours.
        pose.time = (pose.time + 1.0) % 1e6;
        pose.unrest = supply.level * (lerp(0.7, 1.0, self.intensity) + 0.3 * supply.flare);
        let wind = 0.2 * conditions.options.float(Id::Wind) * supply.level;
        pose.lean =
            clamp(lerp(pose.lean, wind, 0.15) + 0.5 * breath.draught / self.layout.rows as f32, -0.25, 0.25);
        if supply.level == 0.0 {
            *pose = Pose { time: pose.time, lap: Lap::default(), ..Pose::default() };
        }
        self.is_stale = true;
    }

    /// It has no space for other fire.
    fn ignite(&mut self, _: (f32, f32), _: Touch, _: Conditions) {}

    fn dab_spacing(&self) -> Option<f32> {
        None
    }

    fn stir(&mut self, to: (f32, f32), motion: (f32, f32), conditions: Conditions) {
        if conditions.options.flag(Id::Blow) {
            let flame = Area::new(0.0, 0.0, self.layout.columns as f32, self.layout.rows as f32);
            self.breath.add((to.0 - motion.0, to.1 - motion.1), to, flame);
        }
    }

    fn is_blown_out(&self) -> bool {
        self.is_blown_out
    }

    fn carry(&mut self, _: (f32, f32)) {}

    /// It is one flame, so water that reaches its middle line puts all of it out.
    fn douse(&mut self, (x, y): (f32, f32), radius: f32) {
        let Layout { columns, rows, cell_pixels, .. } = self.layout;
        let tip = rows as f32 - self.scale().1 / cell_pixels as f32;
        let (across, up) = (x - 0.5 * columns as f32, y - clamp(y, tip, rows as f32));
        if across * across + up * up <= radius * radius {
            (self.supply, self.is_stale) = (Supply::OFF, true);
        }
    }

    fn extinguish(&mut self, at_once: bool) {
        if at_once {
            (self.supply, self.is_stale) = (Supply::OFF, true);
            self.pose = Pose { time: self.pose.time, ..Pose::default() };
        }
    }

    fn flare(&mut self) {
        (self.supply, self.is_stale) = (Supply::FLARING, true);
    }

    fn is_burning(&self, conditions: Conditions) -> bool {
        self.wants_to_burn(conditions) || self.supply.level > 0.0
    }

    fn is_changing(&self, conditions: Conditions) -> bool {
        self.is_burning(conditions)
    }

    fn heat(&self, column: usize, row: usize) -> u8 {
        let (zoom, mut heat) = (self.layout.cell_pixels, 0.0);
        self.sample_row(
            row * zoom + zoom / 2,
            column * zoom + zoom / 2..column * zoom + zoom / 2 + 1,
            &mut |_, sample, y| {
                heat = sample.cover * at_most(sample.tone, 1.0) * self.litness(y);
            },
        );
        (heat * f32::from(HOTTEST)) as u8
    }

    fn invalidate(&mut self, colors: &Colors, _: &Options) {
        for (tone, pixel) in self.palette.iter_mut().enumerate() {
            *pixel = to_pixel(colors.between_stops(tone as f32 / f32::from(HOTTEST)));
        }
        (self.background, self.is_stale) =
            ((!colors.is_transparent).then(|| to_pixel(colors.stops[0])), true);
    }

    fn paint(&mut self) -> Option<Patch<'_>> {
        if !std::mem::take(&mut self.is_stale) {
            return None;
        }
        let (Layout { width, height, .. }, mut pixels) =
            (self.layout, std::mem::take(&mut self.picture.pixels));
        pixels.fill(self.background.unwrap_or(0));
        for (row, pixels) in pixels.chunks_exact_mut(width).enumerate() {
            let mut litness = None;
            self.sample_row(row, 0..width, &mut |column, sample, y| {
                pixels[column] = self.color(sample, *litness.get_or_insert_with(|| self.litness(y)));
            });
        }
        self.picture.pixels = pixels;
        Some(Patch { picture: &self.picture, area: Rect::new(0, 0, width, height), canvas_row: 0 })
    }
}
