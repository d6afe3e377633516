//! When and where each element of a burn catches fire. Fire runs through an element at one speed, fastest upward, and
//! crosses a gap after a pause. Each element is lit by the quickest way to it, which Dijkstra's method finds.

use super::fuse::{self, Fuse};
use super::origin::{Origin, travel_cost};
use crate::math::{Area, Point, Rng, at_least, at_most, clamp, length, lerp, smoothstep};

/// Flames come in these heights, so that elements of about one size can share a fire.
const FLAME_HEIGHTS: [f32; 9] = [20.0, 32.0, 48.0, 72.0, 104.0, 150.0, 210.0, 290.0, 400.0];
/// The char's features grow with the flames, and larger ones would look coarse on an edge that stands still.
const TALLEST_RESTING_FLAMES: f32 = 150.0;
/// The shorter side and the area of a card, whose flames are about as high as it is.
const CARD_SIDE: f32 = 160.0;
const CARD_AREA: f32 = 48_000.0;
/// The pause at a gap is the time that fire takes for this many flame heights, and for this many times the gap.
const PAUSE: f32 = 0.22;
const GAP_COST: f32 = 0.3;
/// Flames reach ahead of a front, so a neighbour is warmed once the front has come this fraction of the way to it. By the
/// time that a flame leaps, the front has come further.
const HEAD_START: f32 = 0.5;
const LEAP_FROM: f32 = 0.75;
/// Elements that are nearer than this touch, and need no leap.
const MIN_GAP: f32 = 4.0;

/// One element's part in a burn. Times are fractions of the whole.
#[derive(Clone, Copy)]
pub struct Turn {
    pub start: f32,
    pub length: f32,
    pub origin: Origin,
    /// Where the flame that lights it sets out, and when.
    pub leap: Option<(Point, f32)>,
}

pub struct Schedule {
    /// In the order of the elements.
    pub turns: Vec<Turn>,
    pub flame_height: f32,
    /// For a burn that is given none.
    pub intensity: f32,
    /// In milliseconds, unless the page has asked for another.
    pub duration: f32,
}

/// The way by which an element is lit.
#[derive(Clone, Copy)]
struct Ignition {
    time: f32,
    point: Point,
    leap: Option<(Point, f32)>,
    is_final: bool,
}

/// How much an area is like a sheet of paper by its size, from 0 to 1.
pub fn paperiness(area: &Area) -> f32 {
    smoothstep(110.0, 200.0, at_most(area.width(), area.height()))
}

/// Tall flames would hide the char and the glowing edge of a sheet. It has few values, so that burns can share a fire.
fn default_intensity(areas: &[Area]) -> f32 {
    let paperiness = areas.iter().map(paperiness).fold(1.0, at_most);
    [0.9, 0.75, 0.55, 0.4][(3.0 * paperiness + 0.5) as usize % 4]
}

fn flame_height(areas: &[Area]) -> f32 {
    let side =
        areas.iter().map(|area| at_most(area.width(), area.height())).sum::<f32>() / areas.len() as f32;
    let cards = side / CARD_SIDE;
    let wanted = 150.0 * if cards < 1.0 { cards / cards.sqrt().sqrt().sqrt() } else { cards.sqrt() };
    // The flames of a list row must not cover the row above, or that would seem to burn.
    let wanted = wanted * lerp(0.75, 1.0, smoothstep(44.0, 64.0, side));
    // A fire that spreads runs faster than one on a lone card, which leaves its flames less time to grow.
    let wanted = wanted * if areas.len() > 1 { lerp(1.0, 1.4, smoothstep(44.0, 64.0, side)) } else { 1.0 };
    FLAME_HEIGHTS
        .into_iter()
        .find(|height| 1.2 * height >= wanted)
        .unwrap_or(FLAME_HEIGHTS[FLAME_HEIGHTS.len() - 1])
}

fn lone_duration(area: Area) -> f32 {
    let eighth_root = (area.width() * area.height() / CARD_AREA).sqrt().sqrt().sqrt();
    clamp(1600.0 * eighth_root * eighth_root.sqrt(), 960.0, 2200.0)
}

/// The points at which the fire is set, for all the elements together.
fn starting_points(origin: Origin, whole: Area) -> Vec<Point> {
    let (x, y) = whole.middle();
    match origin {
        Origin::Side((across, down)) => {
            vec![(x - across * whole.width() / 2.0, y - down * whole.height() / 2.0)]
        }
        Origin::Center => vec![(x, y)],
        Origin::Edges => whole.corners().into(),
        Origin::Point(point) => vec![point],
    }
}

/// Only the elements that are nearest to the starting points are alight at first.
fn first_ignitions(areas: &[Area], origin: Origin) -> Vec<Ignition> {
    let unlit = Ignition { time: f32::INFINITY, point: (0.0, 0.0), leap: None, is_final: false };
    let mut ignitions = vec![unlit; areas.len()];
    for start in starting_points(origin, areas.iter().copied().fold(areas[0], Area::union)) {
        let distance =
            |area: &Area| length((area.nearest(start).0 - start.0, area.nearest(start).1 - start.1));
        let nearest = (0..areas.len())
            .min_by(|&a, &b| distance(&areas[a]).total_cmp(&distance(&areas[b])))
            .unwrap_or(0);
        ignitions[nearest] = Ignition { time: 0.0, point: areas[nearest].nearest(start), ..unlit };
    }
    ignitions
}

fn ignite_all(areas: &[Area], origin: Origin, flame_height: f32, rng: &mut Rng) -> Vec<Ignition> {
    let mut ignitions = first_ignitions(areas, origin);
    let earliest = |ignitions: &[Ignition]| {
        let open = (0..areas.len()).filter(|&index| !ignitions[index].is_final);
        open.min_by(|&a, &b| ignitions[a].time.total_cmp(&ignitions[b].time))
    };
    while let Some(burning) = earliest(&ignitions) {
        ignitions[burning].is_final = true;
        let Ignition { time, point, .. } = ignitions[burning];
        // Fire that always took the very shortest way would run in straight lines.
        let aim = (
            point.0 + flame_height * rng.between(-0.6, 0.6),
            point.1 + flame_height * rng.between(-0.5, 0.2),
        );
        for (next, area) in ignitions.iter_mut().zip(areas).filter(|(next, _)| !next.is_final) {
            let exit = areas[burning].nearest(area.nearest(aim));
            let landing = area.nearest(exit);
            let (gap, at_exit) = (
                length((landing.0 - exit.0, landing.1 - exit.1)),
                time + HEAD_START * travel_cost(point, exit),
            );
            let pause = PAUSE * flame_height * clamp(gap / (3.0 * MIN_GAP), 0.2, 1.0) * rng.between(0.6, 1.4);
            let lit = at_exit + pause + travel_cost(exit, landing) + GAP_COST * gap;
            let front = (lerp(point.0, exit.0, LEAP_FROM), lerp(point.1, exit.1, LEAP_FROM));
            if lit < next.time {
                let leap = (gap > MIN_GAP).then_some((front, lerp(at_exit, lit, 0.4)));
                *next = Ignition { time: lit, point: landing, leap, is_final: false };
            }
        }
    }
    ignitions
}

/// `areas` are the parts of the elements that can be seen, in the viewport. A burn that `can_rest` is one that the page moves.
pub fn schedule(areas: &[Area], origin: Origin, seed: u32, can_rest: bool) -> Schedule {
    let flame_height = match areas {
        _ if !can_rest => flame_height(areas),
        &[area] if Fuse::of(area, origin).is_some() => fuse::FLAME_HEIGHT,
        _ => at_most(flame_height(areas), TALLEST_RESTING_FLAMES),
    };
    if areas.len() < 2 {
        let turns = vec![Turn { start: 0.0, length: 1.0, origin, leap: None }; areas.len()];
        return Schedule {
            turns,
            flame_height,
            intensity: default_intensity(areas),
            duration: areas.first().map_or(0.0, |&area| lone_duration(area)),
        };
    }
    let ignitions = ignite_all(areas, origin, flame_height, &mut Rng::new(seed));
    let crossing = |(area, ignition): (&Area, &Ignition)| {
        area.corners().into_iter().map(|corner| travel_cost(ignition.point, corner)).fold(1.0, at_least)
    };
    let both = || areas.iter().zip(&ignitions);
    let whole = both().map(|pair| pair.1.time + crossing(pair)).fold(1.0, at_least);
    let turns = both().map(|pair| Turn {
        start: pair.1.time / whole,
        length: crossing(pair) / whole,
        origin: Origin::Point(pair.1.point),
        leap: pair.1.leap.map(|(point, time)| (point, time / whole)),
    });
    Schedule {
        turns: turns.collect(),
        flame_height,
        intensity: default_intensity(areas),
        duration: clamp(700.0 + 7.5 * whole, 1200.0, 6500.0),
    }
}
