//! One fire of any effect, with its options. Points are in CSS pixels from the canvas's content corner.

use super::calls::Call;
use super::clock::Clock;
use super::defaults;
use super::effects::{Conditions, Descriptor, Effect, Touch};
use super::fuel::Fuel;
use super::layout::{Layout, Place};
use super::math::{at_least, clamp, length};
use super::memory::{CapacityError, tabulate, zeroed};
use super::picture::Patch;
use super::stage::Stage;
use super::wheel::Wheel;
use crate::options::{Changes, Id, Invalidates, Options, Theme};
use std::any::Any;

const MAX_DABS: f32 = 400.0;
/// In cells. No real pointer is further from a canvas.
const FARTHEST_STROKE: f32 = 1e6;
/// A longer gap between frames is a stall, and is not made up for. A page that keeps the time itself is allowed more.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
const LONGEST_ADVANCE_SECONDS: f64 = 1.0;

/// All that follows from what the page has set and from where the fire stands.
pub struct Resolved {
    pub options: Options,
    pub place: Place,
    pub layout: Layout,
    pub descriptor: &'static Descriptor,
    wheel: Wheel,
}

/// How a new effect begins. That waits for the first command, so that its fuel can be set before.
enum Start {
    Afresh,
    /// It carries on from the same fire at another size.
    From(Box<dyn Effect>),
    /// It has begun, but its flames are not full-grown yet.
    Prewarming,
}

pub struct Fire {
    call: &'static Call,
    host_defaults: Changes,
    resolved: Resolved,
    /// `None` while the box has no size.
    effect: Option<Box<dyn Effect>>,
    start: Option<Start>,
    pub(crate) clock: Clock,
    pub(crate) is_lit: bool,
    /// Whether a mask takes the place of the `source` option.
    has_mask: bool,
    pub stage: Stage,
}

impl Resolved {
    /// Whether no option differs that would make the fire start again.
    fn is_same_fire(&self, options: &Options) -> bool {
        Id::ALL.iter().all(|&id| {
            id.row().invalidates != Invalidates::Simulation
                || options.value(id) == self.options.value(id)
                || !self.descriptor.reads(id)
        })
    }
}

impl Fire {
    /// The fire has no size until [`Self::set_place`] gives it one.
    pub fn new(call: &'static Call, host_defaults: Changes) -> Self {
        let (mut options, place) = (Options::default(), Place::default());
        let descriptor = defaults::before_layout(&mut options, &host_defaults, call, &place);
        let resolved =
            Resolved { options, place, layout: Layout::default(), descriptor, wheel: Wheel::default() };
        Self {
            call,
            host_defaults,
            resolved,
            effect: None,
            start: None,
            clock: Clock::default(),
            is_lit: true,
            has_mask: false,
            stage: Stage::default(),
        }
    }

    pub fn call(&self) -> &'static Call {
        self.call
    }

    pub fn resolved(&self) -> &Resolved {
        &self.resolved
    }

    /// What [`Self::resolved`] would be in another place.
    pub fn resolved_at(&self, place: Place) -> Result<Resolved, CapacityError> {
        self.resolve(&Changes::default(), place, self.resolved.wheel)
    }

    /// Applies all of the changes, or on failure none. After [`Invalidates::Simulation`] the effect is a new one,
    /// which must be given its fuel again.
    pub fn set(&mut self, changes: &Changes) -> Result<Invalidates, CapacityError> {
        let resets_wheel = changes.iter().any(|(id, _)| id == Id::Particles);
        let wheel = if resets_wheel { Wheel::default() } else { self.resolved.wheel };
        let rebuilt = self.apply(self.resolve(changes, self.resolved.place, wheel)?)?;
        let named = changes.iter().map(|(id, _)| id.row().invalidates).max().unwrap_or(Invalidates::Nothing);
        if named >= Invalidates::Picture {
            self.invalidate();
        }
        // An option that is set to the value it had does not start the fire again.
        Ok(rebuilt.max(named.min(Invalidates::Picture)))
    }

    /// As [`Self::set`], for the box.
    pub fn set_place(&mut self, place: Place) -> Result<Invalidates, CapacityError> {
        if place == self.resolved.place {
            return Ok(Invalidates::Nothing);
        }
        Ok(self.apply(self.resolved_at(place)?)?.max(Invalidates::Page))
    }

    pub fn set_theme(&mut self, theme: Theme) -> Result<(), CapacityError> {
        self.resolved.options.theme = theme;
        self.apply(self.resolved_at(self.resolved.place)?)?;
        self.invalidate();
        Ok(())
    }

    /// Turns the wheel up by this many lines. False if the count cannot change that way.
    pub fn turn_wheel(&mut self, lines: f64) -> bool {
        let Resolved { ref options, place, descriptor, wheel, .. } = self.resolved;
        let can_turn = self.effect.is_some() && descriptor.reads(Id::ScrollStep);
        wheel.turned(lines * options.number(Id::ScrollStep)).filter(|_| can_turn).is_some_and(|wheel| {
            self.resolve(&Changes::default(), place, wheel).and_then(|next| self.apply(next)).is_ok()
        })
    }

    fn resolve(&self, changes: &Changes, place: Place, mut wheel: Wheel) -> Result<Resolved, CapacityError> {
        let mut options = self.resolved.options.with(changes);
        let descriptor = defaults::before_layout(&mut options, &self.host_defaults, self.call, &place);
        let flame_height = (self.call.flame_height)(&options).or(place.flame_height);
        let mut layout = (descriptor.layout)(
            &Place { flame_height, flame_cells: self.call.flame_cells, ..place },
            &options,
        )?;
        // A hidden box keeps its fire for when it comes back.
        if layout.is_empty() && self.resolved.is_same_fire(&options) {
            layout = self.resolved.layout;
        }
        defaults::after_layout(&mut options, &layout);
        wheel.apply(&mut options);
        Ok(Resolved { options, place, layout, descriptor, wheel })
    }

    fn apply(&mut self, next: Resolved) -> Result<Invalidates, CapacityError> {
        self.finish_prewarming();
        let is_same_fire = self.resolved.is_same_fire(&next.options);
        if is_same_fire && next.layout == self.resolved.layout {
            if let Some(effect) = &mut self.effect {
                effect.configure(&next.options)?;
                let fuel = Fuel::of(&next.options);
                if !self.has_mask && fuel != Fuel::of(&self.resolved.options) {
                    effect.set_fuel(fuel)?;
                }
            }
            self.resolved = next;
            return Ok(Invalidates::Nothing);
        }
        let old = std::mem::replace(&mut self.effect, next.descriptor.build(&next.layout, &next.options)?);
        self.start = match (self.start.take(), old) {
            (Some(start), _) if is_same_fire => Some(start),
            (None, Some(old)) if is_same_fire => Some(Start::From(old)),
            _ => Some(Start::Afresh),
        };
        (self.resolved, self.has_mask) = (next, false);
        Ok(Invalidates::Simulation)
    }

    /// Burns a [`Fuel::Mask`], or else what the `source` option says. The flames grow into the new shape, so this may
    /// be done on every step.
    pub fn set_mask(&mut self, mask: Option<&[u8]>) -> Result<(), CapacityError> {
        self.finish_prewarming();
        self.has_mask = mask.is_some();
        let fuel = mask.map_or(Fuel::of(&self.resolved.options), Fuel::Mask);
        self.effect.as_mut().map_or(Ok(()), |effect| effect.set_fuel(fuel))
    }

    /// Starts again from the seed.
    pub fn restart(&mut self) {
        self.start = Some(Start::Afresh);
    }

    /// Makes a new or restarted fire burn. Every command does this first, and no question does.
    pub fn warm_up(&mut self) {
        while self.warm_up_a_little() {}
    }

    /// Does a small part of [`Self::warm_up`], so that a page can spread the work. Returns whether there may be more.
    pub fn warm_up_a_little(&mut self) -> bool {
        let Some(effect) = self.effect.as_deref_mut() else { return false };
        let conditions = Conditions::new(&self.resolved.options, self.resolved.descriptor, self.is_lit);
        let has_worked = match self.start.take() {
            Some(Start::Afresh) => {
                effect.restart(conditions);
                self.clock.step_fraction = Clock::default().step_fraction;
                true
            }
            Some(Start::From(old)) => {
                effect.inherit(old, conditions);
                true
            }
            Some(Start::Prewarming) => effect.prewarm(conditions),
            None => false,
        };
        self.start = has_worked.then_some(Start::Prewarming);
        has_worked
    }

    /// Comes before a change, so that the fire does not depend on how far its pre-warming had got.
    fn finish_prewarming(&mut self) {
        if matches!(self.start, Some(Start::Prewarming)) {
            self.warm_up();
        }
    }

    /// The effect, which is pre-warmed first if it is new.
    fn started_effect(&mut self) -> Option<(&mut dyn Effect, Conditions<'_>)> {
        self.warm_up();
        let conditions = Conditions::new(&self.resolved.options, self.resolved.descriptor, self.is_lit);
        Some((self.effect.as_deref_mut()?, conditions))
    }

    /// Runs a command that shows at once, without a step.
    fn change(&mut self, action: &dyn Fn(&mut dyn Effect, Conditions)) {
        self.clock.mark_changed();
        if let Some((effect, conditions)) = self.started_effect() {
            action(effect, conditions);
        }
    }

    pub fn step(&mut self, steps: u32) {
        self.warm_up();
        let Some(effect) = self.effect.as_deref_mut() else { return };
        for _ in 0..steps {
            let conditions = Conditions::new(&self.resolved.options, self.resolved.descriptor, self.is_lit);
            self.stage.feed(effect, &self.resolved.layout, &self.resolved.place, conditions);
            effect.step(conditions);
            self.is_lit &= !effect.is_blown_out();
        }
    }

    /// Lets time pass at the fire's own rate and speed.
    pub fn advance(&mut self, seconds: f64) {
        let Resolved { options, descriptor, .. } = &self.resolved;
        let steps_per_second = options.number(Id::Speed) * f64::from(descriptor.steps_per_second);
        let steps = self.clock.count_steps(seconds.clamp(0.0, LONGEST_ADVANCE_SECONDS), steps_per_second);
        self.step(steps);
        if steps_per_second == 0.0 {
            self.on_stopped();
        }
        if self.effect.as_mut().is_some_and(|effect| effect.show_between_steps(self.clock.step_fraction)) {
            self.clock.mark_changed();
        }
    }

    /// The fire has been stopped, or has no speed. Flames that would stay frozen over the page go dark.
    pub fn on_stopped(&mut self) {
        if self.call.is_fleeting && self.is_changing() {
            self.stage.put_out();
            self.change(&|effect, _| effect.extinguish(true));
        }
    }

    /// Lets the time of a frame pass, and returns whether a draw is due.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let seconds = seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.advance(seconds);
        self.clock.is_draw_due(seconds, self.resolved.options.number(Id::Fps))
    }

    /// Makes the next patches cover the whole canvas.
    pub fn invalidate(&mut self) {
        if let Some(effect) = &mut self.effect {
            let Resolved { options, descriptor, .. } = &self.resolved;
            effect.invalidate(&descriptor.colors(options), options);
        }
    }

    /// Paints the next of the areas that have changed. `None` once the canvas is up to date.
    pub fn paint(&mut self) -> Option<Patch<'_>> {
        self.started_effect()?.0.paint()
    }

    /// All of the bitmap, row by row.
    pub fn pixels(&mut self) -> Result<Box<[u32]>, CapacityError> {
        let Layout { width, height, .. } = self.resolved.layout;
        let mut pixels = zeroed(width * height)?;
        self.invalidate();
        while let Some(Patch { picture, area, canvas_row }) = self.paint() {
            let area = area.within(width, height - canvas_row);
            for row in area.top..area.bottom {
                let painted = &picture.pixels[row * picture.width..][area.left..area.right];
                pixels[(canvas_row + row) * width..][area.left..area.right].copy_from_slice(painted);
            }
        }
        Ok(pixels)
    }

    /// A point in cells, if it is on the canvas.
    pub fn locate(&self, x: f32, y: f32) -> Option<(f32, f32)> {
        self.resolved.layout.locate(&self.resolved.place, x, y)
    }

    /// A motion in cells.
    fn to_cells(&self, right: f32, down: f32) -> (f32, f32) {
        let density = self.resolved.layout.density(&self.resolved.place);
        (right * density.0, down * density.1)
    }

    fn radius_in_cells(&self, radius: f32) -> f32 {
        let (across, down) = self.to_cells(radius, radius);
        at_least(across, down)
    }

    /// Tells the fire that its canvas has moved.
    pub fn carry(&mut self, right: f32, down: f32) {
        let motion = self.to_cells(right, down);
        self.change(&|effect, _| effect.carry(motion));
    }

    pub fn ignite(&mut self, x: f32, y: f32, radius: Option<f32>) {
        self.touch(x, y, Touch::Single { radius: radius.map(|radius| self.radius_in_cells(radius)) });
    }

    /// Paints fire along a piece of the pointer's path, and stirs the air.
    pub fn stroke(&mut self, from: (f32, f32), to: (f32, f32)) {
        let Some(effect) = &self.effect else { return };
        let motion = self.to_cells(to.0 - from.0, to.1 - from.1);
        let cells = at_least(motion.0.abs(), motion.1.abs());
        let dabs =
            effect.dab_spacing().map_or(0, |spacing| clamp(cells / spacing + 1.0, 1.0, MAX_DABS) as u32);
        let takes_any_point = dabs == 0;
        for dab in 0..dabs {
            let back = dab as f32 / dabs as f32;
            self.touch(to.0 + (from.0 - to.0) * back, to.1 + (from.1 - to.1) * back, Touch::Dab);
        }
        let point = self.locate(to.0, to.1).or(takes_any_point.then(|| self.to_cells(to.0, to.1)));
        if let Some(point) =
            point.filter(|point| length(*point) < FARTHEST_STROKE && length(motion) < FARTHEST_STROKE)
        {
            self.change(&|effect, conditions| effect.stir(point, motion, conditions));
        }
    }

    fn touch(&mut self, x: f32, y: f32, touch: Touch) {
        if let Some(point) = self.locate(x, y) {
            self.change(&|effect, conditions| effect.ignite(point, touch, conditions));
        }
    }

    pub fn douse(&mut self, x: f32, y: f32, radius: f32) {
        let radius = self.radius_in_cells(radius);
        if let Some(point) = self.locate(x, y) {
            self.change(&|effect, _| effect.douse(point, radius));
        }
    }

    /// Fades the source, or puts everything out `at_once`.
    pub fn extinguish(&mut self, at_once: bool) {
        // A fire that has not started need not be pre-warmed only to be put out.
        self.is_lit &= !(at_once && matches!(self.start, Some(Start::Afresh)));
        self.change(&|effect, _| effect.extinguish(at_once));
        self.is_lit = false;
        if at_once {
            self.stage.put_out();
        }
    }

    /// Brings the source back, or the whole fire `at_once`.
    pub fn relight(&mut self, at_once: bool) {
        self.finish_prewarming();
        if (at_once && !self.is_lit) || self.resolved.descriptor.uses_up_fuel {
            self.restart();
        }
        self.is_lit = true;
        self.change(&|_, _| {});
    }

    pub fn flare(&mut self) {
        self.change(&|effect, _| effect.flare());
    }

    fn conditions(&self) -> Conditions<'_> {
        Conditions::new(&self.resolved.options, self.resolved.descriptor, self.is_lit)
    }

    /// A fire that is still waiting to start counts as burning if it is lit.
    pub fn is_burning(&self) -> bool {
        match (&self.effect, &self.start) {
            (Some(effect), None) => self.stage.has_brief_feeders() || effect.is_burning(self.conditions()),
            _ => self.is_lit,
        }
    }

    /// Whether a step would change anything.
    pub fn is_changing(&self) -> bool {
        self.effect.as_ref().is_some_and(|effect| {
            self.start.is_some() || self.stage.has_feeders() || effect.is_changing(self.conditions())
        })
    }

    /// The heat, row by row.
    pub fn heat(&self) -> Result<Box<[u8]>, CapacityError> {
        let Some(effect) = &self.effect else { return Ok(Box::default()) };
        let Layout { columns, rows, .. } = self.resolved.layout;
        tabulate(columns * rows, &|index| effect.heat(index % columns, index / columns))
    }

    /// The effect if it is of this type, for the methods that only it has.
    pub fn effect<Type: Effect>(&self) -> Option<&Type> {
        (self.effect.as_deref()? as &dyn Any).downcast_ref()
    }

    /// As [`Self::effect`], for a change that shows at once. The effect is started first if it is new.
    pub fn effect_mut<Type: Effect>(&mut self) -> Option<&mut Type> {
        self.clock.mark_changed();
        (self.started_effect()?.0 as &mut dyn Any).downcast_mut()
    }
}
