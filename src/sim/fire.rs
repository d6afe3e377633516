//! One fire of any effect, with its options and its picture. Points are in CSS pixels from the
//! canvas's content corner.

use super::blaze::Blaze;
use super::layout::{Layout, Place};
use super::math::{at_least, clamp};
use super::memory::Refusal;
use super::palette::Palette;
use super::picture::Show;
use super::settings::{Effect, Settings};
use super::terrain::Terrain;
use super::wheel::Wheel;
use crate::options::{Id, Options};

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

    /// Cells to a CSS pixel, across and down. A fixed canvas that is not laid out counts as unstretched.
    fn density(&self) -> (f32, f32) {
        let cells = |pixels: usize, length: f32| {
            (if length > 0.0 { pixels as f32 / length } else { 1.0 }) / self.layout.cell_pixels as f32
        };
        (cells(self.layout.width, self.place.width), cells(self.layout.height, self.place.height))
    }

    /// A point in cells, if it is on the canvas.
    pub fn locate(&self, x: f32, y: f32) -> Option<(f32, f32)> {
        let (across, down) = self.density();
        // The nudge keeps a point on a cell's border from rounding into the cell before.
        let (column, row) = (x * across * 1.000_000_2, y * down * 1.000_000_2);
        let Layout { width, height, cell_pixels, .. } = self.layout;
        let is_within =
            |cells: f32, pixels: usize| cells >= 0.0 && cells * (cell_pixels as f32) < pixels as f32;
        (is_within(column, width) && is_within(row, height)).then_some((column, row))
    }

    pub fn ignite(&mut self, x: f32, y: f32) {
        self.dab(x, y, SPARKS_PER_TOUCH);
    }

    /// Paints fire along a piece of the pointer's path.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) {
        let (across, down) = self.density();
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
        let (across, down) = self.density();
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
            Model::Blaze(blaze) => (blaze.hearth.supply, blaze.hearth.flare) = (1.0, 1.0),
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

    /// Fills `out` with the field, row by row.
    pub fn copy_heat(&mut self, out: &mut [u8]) {
        let columns = self.layout.columns;
        match self.model() {
            Model::Blaze(blaze) => {
                for (index, heat) in out.iter_mut().enumerate() {
                    *heat = blaze.hearth.field.get(index % columns, index / columns);
                }
            }
            Model::Terrain(terrain) => terrain.wildfire.copy_heat(out),
            Model::Waiting => {}
        }
    }

    /// Fills `out` with the terrain's tiles, row by row.
    pub fn copy_tiles(&mut self, out: &mut [u8]) {
        if let Model::Terrain(terrain) = self.model() {
            for (index, tile) in out.iter_mut().enumerate() {
                *tile = terrain.wildfire.tile(index) as u8;
            }
        }
    }
}
