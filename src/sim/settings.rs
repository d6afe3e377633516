//! Fills in the defaults that depend on the effect or the place, and unpacks the options for the rules.

use super::effect::Effect;
use super::layout::{Host, Layout, Place, TILE_SCALE};
use super::memory::Refusal;
use super::palette::{Colors, DOOM_INDEX, NAMED};
use super::terrain::Survey;
use crate::options::{AUTO_SCALE, Id, Options};

const STOPS: [Id; 5] = [Id::BackColor, Id::LowColor, Id::MidColor, Id::UpColor, Id::EndColor];
const PARTICLES_PER_COLUMN: f64 = 5.12;
const FIXED_SCROLL_STEP: f64 = 16.0;

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub effect: Effect,
    pub seed: u32,
    pub colors: Colors,
    pub intensity: f32,
    pub wind: f32,
    pub wind_direction: f32,
    pub particles: usize,
    pub sinus: f32,
    pub scroll_step: f32,
    pub filter: bool,
    pub speed: f32,
    pub fps: f32,
    pub survey: Survey,
    pub shows_noise: bool,
}

impl Settings {
    /// Completes `options`, so that they hold every value in force.
    pub fn resolve(options: &mut Options, place: &Place) -> Result<(Self, Layout), Refusal> {
        if place.host == Host::Attached {
            options.suggest(Id::Effect, f64::from(Effect::Flame as u8));
            options.suggest(Id::Transparent, 1.0);
        }
        let effect = Effect::ALL[options.number(Id::Effect) as usize];
        if effect == Effect::Doom {
            options.suggest(Id::Palette, DOOM_INDEX as f64);
        }
        if matches!(effect, Effect::Doom | Effect::Terrain) {
            options.suggest(Id::Smooth, 0.0);
        }
        if effect == Effect::Terrain {
            options.suggest(Id::Scale, TILE_SCALE.into());
        } else if place.fixed.is_none() {
            options.suggest(Id::Scale, AUTO_SCALE);
        }
        let scale = options.has(Id::Scale).then(|| options.number(Id::Scale) as f32);
        let layout = Layout::fit(place, effect, scale)?;
        let takes_wheel = scale.is_none() && place.host == Host::Canvas;
        options.suggest(Id::ScrollStep, if takes_wheel { FIXED_SCROLL_STEP } else { 0.0 });
        options
            .suggest(Id::Particles, f64::from((layout.columns as f64 * PARTICLES_PER_COLUMN + 0.5) as u32));

        let colors = resolve_colors(options);
        let number = |id| options.number(id) as f32;
        let seed = options.number(Id::Seed) as u32;
        let settings = Self {
            effect,
            seed,
            colors,
            intensity: number(Id::Intensity),
            wind: number(Id::Wind),
            wind_direction: number(Id::WindDirection),
            particles: options.number(Id::Particles) as usize,
            sinus: number(Id::Sinus),
            scroll_step: number(Id::ScrollStep),
            filter: options.flag(Id::Filter),
            speed: number(Id::Speed),
            fps: number(Id::Fps),
            survey: Survey {
                seed: seed as u16,
                noise_scale: options.number(Id::NoiseScale),
                contrast: options.number(Id::Contrast),
                thresholds: options.triple(Id::Thresholds),
            },
            shows_noise: options.flag(Id::View),
        };
        Ok((settings, layout))
    }
}

fn resolve_colors(options: &mut Options) -> Colors {
    let palette = options.number(Id::Palette) as usize;
    let mut colors = Colors {
        stops: NAMED[palette],
        is_doom: palette == DOOM_INDEX,
        is_transparent: options.flag(Id::Transparent),
    };
    for (&id, stop) in STOPS.iter().zip(&mut colors.stops) {
        colors.is_doom &= !options.has(id);
        options.suggest(id, f64::from(*stop));
        *stop = options.number(id) as u32;
    }
    colors
}
