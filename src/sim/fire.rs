//! One fire of any effect, with its options and its picture. Points are in CSS pixels from the
//! canvas's content corner.

use super::blaze::Blaze;
use super::effect::Effect;
use super::layout::{Layout, Place};
use super::math::{at_least, clamp};
use super::memory::{Refusal, zeroed};
use super::palette::Palette;
use super::picture::Show;
use super::settings::Settings;
use super::terrain::Terrain;
use super::wheel::Wheel;
use crate::options::{Id, Options};
use alloc::boxed::Box;

/// A single touch is a larger flame than one dab of a stroke.
const SPARKS_PER_TOUCH: usize = 10;
const MOST_DABS: f32 = 400.0;

#[allow(clippy::large_enum_variant)] // There is one to a fire.
#[derive(Default)]
enum Model {
    /// The box has no size yet.
    #[default]
    Waiting,
    Blaze(Blaze),
    Terrain(Terrain),
}

/// By default it has no size, until [`Self::configure`] gives it one.
#[derive(Default)]
pub struct Fire {
    options: Options,
    settings: Settings,
    place: Place,
    layout: Layout,
    model: Model,
    palette: Palette,
    wheel: Wheel,
    is_extinguished: bool,
    /// Pre-warming waits for the first use, so that a fire which is given fuel at once warms only once.
    needs_kindling: bool,
    needs_repainting: bool,
}

impl Fire {
    /// Applies a whole set of options, or on failure changes nothing. Returns whether the model is a
    /// new one, which has no fuel or tileset yet.
    pub fn configure(
        &mut self,
        mut options: Options,
        place: Place,
        resets_wheel: bool,
    ) -> Result<bool, Refusal> {
        let (mut settings, mut layout) = Settings::resolve(&mut options, &place)?;
        let wheel = if resets_wheel { Wheel::default() } else { self.wheel };
        settings.particles = wheel.count(settings.particles);
        let old = &self.settings;
        let is_same_fire = settings.effect == old.effect
            && settings.seed == old.seed
            && (settings.effect != Effect::Terrain || settings.survey == old.survey);
        // A hidden box keeps its fire for when it comes back.
        if layout.is_empty() && is_same_fire {
            layout = self.layout;
        }
        let is_new = !is_same_fire || layout != self.layout;
        if is_new {
            self.rebuild(&settings, layout, is_same_fire)?;
        }
        match &mut self.model {
            Model::Blaze(blaze) => blaze.tune(&settings)?,
            Model::Terrain(terrain) => terrain.tune(&settings),
            Model::Waiting => {}
        }
        self.needs_repainting |=
            settings.colors != self.settings.colors || settings.shows_noise != self.settings.shows_noise;
        (self.options, self.settings, self.place, self.wheel) = (options, settings, place, wheel);
        Ok(is_new)
    }

    fn rebuild(&mut self, settings: &Settings, layout: Layout, is_same_fire: bool) -> Result<(), Refusal> {
        let mut model = match settings.effect {
            _ if layout.is_empty() => Model::Waiting,
            Effect::Terrain => Model::Terrain(Terrain::new(&layout, settings)?),
            _ => Model::Blaze(Blaze::new(&layout, settings)?),
        };
        let can_inherit = is_same_fire && !self.needs_kindling;
        match (&mut model, &self.model) {
            (Model::Blaze(new), Model::Blaze(old)) if can_inherit => new.inherit(old),
            (Model::Terrain(new), Model::Terrain(old)) if can_inherit => new.wildfire.inherit(&old.wildfire),
            _ => self.needs_kindling = true,
        }
        (self.model, self.layout, self.needs_repainting) = (model, layout, true);
        Ok(())
    }

    /// The model, pre-warmed.
    fn model(&mut self) -> &mut Model {
        let kindles = core::mem::take(&mut self.needs_kindling);
        match &mut self.model {
            Model::Blaze(blaze) => {
                blaze.is_lit = !self.is_extinguished;
                if kindles {
                    blaze.kindle();
                }
            }
            Model::Terrain(terrain) if kindles => {
                terrain.wildfire.regrow(self.settings.seed);
                if !self.is_extinguished {
                    terrain.wildfire.start();
                }
                self.needs_repainting = true;
            }
            _ => {}
        }
        &mut self.model
    }

    /// Every value in force.
    pub fn resolved(&self) -> Options {
        let mut options = self.options.clone();
        options.set(Id::Particles, self.settings.particles as f64);
        options
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Takes RGBA pixels. A fire burns the opaque parts of a grid-sized image, and starts afresh if it
    /// `rekindles`; terrain is drawn from a strip of sprites `height` tall. No pixels means the defaults.
    pub fn set_pixels(&mut self, rgba: &[u8], height: usize, rekindles: bool) -> Result<(), Refusal> {
        self.needs_repainting = true;
        match &mut self.model {
            Model::Blaze(blaze) => {
                self.needs_kindling |= rekindles;
                blaze.set_fuel(rgba)
            }
            Model::Terrain(terrain) => terrain.painter.set_tileset(rgba, height),
            Model::Waiting => Ok(()),
        }
    }

    pub fn step(&mut self, steps: u32) {
        for _ in 0..steps {
            match self.model() {
                Model::Blaze(blaze) => blaze.step(),
                Model::Terrain(terrain) => terrain.wildfire.step(),
                Model::Waiting => {}
            }
        }
    }

    /// Makes the next [`Self::paint`] cover the whole picture.
    pub fn invalidate(&mut self) {
        self.needs_repainting = true;
    }

    /// Shows what has changed.
    pub fn paint(&mut self, show: Show) {
        self.model();
        let everything = core::mem::take(&mut self.needs_repainting);
        if everything {
            self.palette.fill(&self.settings.colors);
        }
        match &mut self.model {
            Model::Blaze(blaze) => blaze.paint(&self.palette, everything, show),
            Model::Terrain(terrain) => terrain.paint(&self.palette, everything, show),
            Model::Waiting => {}
        }
    }

    /// A point in cells, if it is on the canvas.
    pub fn locate(&self, x: f32, y: f32) -> Option<(f32, f32)> {
        self.layout.locate(&self.place, x, y)
    }

    pub fn ignite(&mut self, x: f32, y: f32) {
        self.dab(x, y, SPARKS_PER_TOUCH);
    }

    /// Paints fire along a piece of the pointer's path.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) {
        let (across, down) = self.layout.density(&self.place);
        let cells = at_least(((to.0 - from.0) * across).abs(), ((to.1 - from.1) * down).abs());
        let spacing = if let Model::Blaze(blaze) = &self.model { blaze.brush() * 0.5 } else { 0.7 };
        let dabs = clamp(cells / spacing + 1.0, 1.0, MOST_DABS) as u32;
        for dab in 0..dabs {
            let back = dab as f32 / dabs as f32;
            self.dab(to.0 + (from.0 - to.0) * back, to.1 + (from.1 - to.1) * back, 1);
        }
    }

    fn dab(&mut self, x: f32, y: f32, sparks: usize) {
        match (self.locate(x, y), self.model()) {
            (Some((x, y)), Model::Blaze(blaze)) => blaze.ignite(x, y, sparks),
            (Some((x, y)), Model::Terrain(terrain)) => terrain.wildfire.ignite(x as usize, y as usize),
            _ => {}
        }
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        let (across, down) = self.layout.density(&self.place);
        let radius = radius * at_least(across, down);
        match (self.locate(x, y), self.model()) {
            (Some((x, y)), Model::Blaze(blaze)) => blaze.douse(x, y, radius),
            (Some((x, y)), Model::Terrain(terrain)) => terrain.wildfire.douse(x, y, radius),
            _ => {}
        }
    }

    /// Fades the source, or puts everything out `at_once`.
    pub fn extinguish(&mut self, at_once: bool) {
        match self.model() {
            Model::Blaze(blaze) if at_once => blaze.go_dark(),
            Model::Terrain(terrain) => terrain.wildfire.extinguish(at_once),
            _ => {}
        }
        self.is_extinguished = true;
    }

    /// Brings the source back, or the whole fire `at_once`. Terrain always starts again.
    pub fn relight(&mut self, at_once: bool) {
        self.needs_kindling |= (at_once && self.is_extinguished) || self.settings.effect == Effect::Terrain;
        self.is_extinguished = false;
    }

    pub fn flare(&mut self) {
        match self.model() {
            Model::Blaze(blaze) => blaze.flare(),
            Model::Terrain(terrain) => terrain.wildfire.flare(),
            Model::Waiting => {}
        }
    }

    /// Turns the wheel up by this many lines. False if the count cannot change that way.
    pub fn turn_wheel(&mut self, lines: f64) -> bool {
        let configured = self.options.number(Id::Particles) as usize;
        let turned = self.wheel.turned(lines * f64::from(self.settings.scroll_step), configured);
        let (Some(wheel), Model::Blaze(blaze), Effect::Particles) =
            (turned, &mut self.model, self.settings.effect)
        else {
            return false;
        };
        let settings = Settings { particles: wheel.count(configured), ..self.settings };
        let fits = blaze.tune(&settings).is_ok();
        if fits {
            (self.wheel, self.settings) = (wheel, settings);
        }
        fits
    }

    pub fn is_burning(&mut self) -> bool {
        let is_lit = !self.is_extinguished;
        match self.model() {
            Model::Blaze(blaze) => blaze.is_burning(),
            Model::Terrain(terrain) => terrain.wildfire.is_burning(),
            Model::Waiting => is_lit,
        }
    }

    /// Whether a step would change anything. Terrain goes on drying and cooling after its fire is out.
    pub fn is_changing(&mut self) -> bool {
        match self.model() {
            Model::Blaze(blaze) => blaze.is_burning(),
            Model::Terrain(terrain) => terrain.wildfire.is_changing(),
            Model::Waiting => false,
        }
    }

    /// The heat, row by row.
    pub fn heat(&mut self) -> Result<Box<[u8]>, Refusal> {
        let Layout { columns, rows, .. } = self.layout;
        match self.model() {
            Model::Blaze(blaze) => {
                tabulate(columns * rows, &|index| blaze.heat(index % columns, index / columns))
            }
            Model::Terrain(terrain) => tabulate(columns * rows, &|index| terrain.wildfire.heat(index)),
            Model::Waiting => Ok(Box::default()),
        }
    }

    /// The terrain's tiles, row by row. Other effects have none.
    pub fn tiles(&mut self) -> Result<Box<[u8]>, Refusal> {
        let Model::Terrain(Terrain { wildfire, .. }) = self.model() else { return Ok(Box::default()) };
        tabulate(wildfire.land.ground.len(), &|index| wildfire.tile(index) as u8)
    }
}

fn tabulate(length: usize, cell_at: &dyn Fn(usize) -> u8) -> Result<Box<[u8]>, Refusal> {
    let mut cells = zeroed(length)?;
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell = cell_at(index);
    }
    Ok(cells)
}
