//! What every effect must declare and do. Points and lengths are in cells.

#[cfg(feature = "realistic")]
use super::feed::{FEED_SPACING, Feed, ParticleKind, Tongue};
use crate::color::palette::{Colors, PaletteRule};
use crate::fuel::Fuel;
use crate::layout::{Layout, Place};
use crate::memory::CapacityError;
use crate::options::{Group, Id, Options, Value};
use crate::picture::Patch;
use std::any::Any;

pub type Created = Result<Box<dyn Effect>, CapacityError>;

/// What is known of an effect before it has a grid.
pub struct Descriptor {
    /// Its value of the `effect` option.
    pub name: &'static str,
    pub steps_per_second: f32,
    /// The groups of options that it reads, besides the common ones.
    pub groups: &'static [Group],
    /// Where its defaults differ from the table's.
    pub defaults: &'static [(Id, Value)],
    /// Suggests the defaults of its own options that depend on the grid.
    pub suggest_for_layout: fn(&mut Options, &Layout),
    pub palette: PaletteRule,
    /// Whether what it burns stays burnt. Its cells are then a state that a page may depend on, so only `relight`
    /// starts it again.
    pub uses_up_fuel: bool,
    /// Its grid and its bitmap in this place.
    pub layout: fn(&Place, &Options) -> Result<Layout, CapacityError>,
    /// Allocates it for a layout that is not empty. It stays dark until it restarts or inherits.
    pub create: fn(&Layout, &Options) -> Created,
}

/// What an effect burns under. It keeps no copy of these, so they are held once.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub options: &'a Options,
    pub steps_per_second: f32,
    /// False from `extinguish` until `relight`.
    pub is_lit: bool,
}

#[derive(Clone, Copy)]
pub enum Touch {
    /// A call of `ignite`. With no radius, the effect chooses the size.
    Single { radius: Option<f32> },
    /// One of the many along the pointer's path.
    Dab,
}

pub trait Effect: Any {
    /// Makes space for what these options need. On failure, nothing has changed.
    fn configure(&mut self, options: &Options) -> Result<(), CapacityError>;

    /// Changes what burns, without a break in the flames. A new effect is given its fuel before it starts.
    fn set_fuel(&mut self, fuel: Fuel) -> Result<(), CapacityError>;

    /// Starts afresh from the seed. It must then be pre-warmed before it is shown.
    fn restart(&mut self, conditions: Conditions);

    /// Does about one step's worth of pre-warming. Returns false, and does nothing, once the flames are full-grown.
    fn prewarm(&mut self, _conditions: Conditions) -> bool {
        false
    }

    /// Carries on from the same effect at another size.
    fn inherit(&mut self, old: Box<dyn Any>, conditions: Conditions);

    fn step(&mut self, conditions: Conditions);

    /// This fraction of the time to the next step has passed. Returns whether the picture shows that.
    fn show_between_steps(&mut self, _fraction: f64) -> bool {
        false
    }

    fn ignite(&mut self, point: (f32, f32), touch: Touch, conditions: Conditions);

    /// Takes fuel for the next step alone. An effect that has no better way lights it.
    #[cfg(feature = "realistic")]
    fn feed(&mut self, feed: &Feed, layout: &Layout, conditions: Conditions) {
        let last = ((layout.columns - 1) / FEED_SPACING, (layout.rows - 1) / FEED_SPACING);
        feed.for_each(last, &mut |column, row, kindling| {
            let radius = kindling.fuel.lanes()[0] * FEED_SPACING as f32;
            if radius > 1.0 {
                let point = ((column * FEED_SPACING) as f32, (row * FEED_SPACING) as f32);
                self.ignite(point, Touch::Single { radius: Some(radius) }, conditions);
            }
        });
    }

    /// Shows a whole tongue in the next step. An effect that has no better way lights its foot.
    #[cfg(feature = "realistic")]
    fn raise(&mut self, tongue: Tongue, conditions: Conditions) {
        if tongue.half_width > 1.0 {
            self.ignite(tongue.foot, Touch::Single { radius: Some(tongue.half_width) }, conditions);
        }
    }

    /// The speed is in cells a step.
    #[cfg(feature = "realistic")]
    fn throw(&mut self, _kind: ParticleKind, _point: (f32, f32), _speed: (f32, f32)) {}

    /// How far apart the dabs of a stroke may lie without leaving gaps. `None` if it takes the path whole, in [`Self::stir`].
    fn dab_spacing(&self) -> Option<f32>;

    /// The pointer has moved by this much, to this point. An effect with no dabs also hears of points off its canvas.
    fn stir(&mut self, point: (f32, f32), motion: (f32, f32), conditions: Conditions);

    /// Whether the last step has put the fire out.
    fn is_blown_out(&self) -> bool {
        false
    }

    /// The canvas has moved by this much through the air.
    fn carry(&mut self, motion: (f32, f32));

    fn douse(&mut self, point: (f32, f32), radius: f32);

    /// Comes just before [`Conditions::is_lit`] turns false. With `at_once`, the effect must go dark now.
    fn extinguish(&mut self, at_once: bool);

    fn flare(&mut self);

    fn is_burning(&self, conditions: Conditions) -> bool;

    /// Whether a step would change the picture, which may go on after the fire is out.
    fn is_changing(&self, conditions: Conditions) -> bool;

    /// From 0 to 127.
    fn heat(&self, column: usize, row: usize) -> u8;

    /// Takes up the colours, and makes the next patches cover the whole canvas.
    fn invalidate(&mut self, colors: &Colors, options: &Options);

    /// Paints the next of the areas that have changed. `None` once the canvas is up to date.
    fn paint(&mut self) -> Option<Patch<'_>>;
}

impl Descriptor {
    pub fn reads(&self, id: Id) -> bool {
        id.row().group == Group::Common || self.groups.contains(&id.row().group)
    }

    pub fn colors(&self, options: &Options) -> Colors {
        Colors::of(options, self.palette)
    }

    /// The effect, with its source and its colours. `None` for an empty layout.
    pub fn build(
        &self,
        layout: &Layout,
        options: &Options,
    ) -> Result<Option<Box<dyn Effect>>, CapacityError> {
        if layout.is_empty() {
            return Ok(None);
        }
        let mut effect = (self.create)(layout, options)?;
        effect.configure(options)?;
        effect.set_fuel(Fuel::of(options))?;
        effect.invalidate(&self.colors(options), options);
        Ok(Some(effect))
    }
}

impl<'a> Conditions<'a> {
    pub fn new(options: &'a Options, effect: &Descriptor, is_lit: bool) -> Self {
        Self { options, steps_per_second: effect.steps_per_second, is_lit }
    }

    pub fn step_seconds(&self) -> f32 {
        1.0 / self.steps_per_second
    }

    /// The steps of a lap, or 0 if the fire does not loop.
    pub fn lap_length(&self) -> u32 {
        let Some(&Value::Number(milliseconds)) = self.options.value(Id::Loop) else { return 0 };
        let steps = milliseconds / 1000.0 * f64::from(self.steps_per_second) * self.options.number(Id::Speed);
        ((steps + 0.5) as u32).max(1)
    }

    pub fn seed(&self) -> u32 {
        self.options.number(Id::Seed) as u32
    }
}
