//! Saves and loads a whole game: the terrain's map and fire, the options that they depend on, and the clock.

use super::{DESCRIPTOR, Header, LoadError, SavedGame, Terrain, Tile};
use crate::clock::Clock;
use crate::fire::Fire;
use crate::memory::CapacityError;
use crate::options::{Changes, Id, Invalidates, Value};

/// `None` unless the fire has a map.
pub fn save(fire: &mut Fire) -> Result<Option<SavedGame>, CapacityError> {
    fire.warm_up();
    let (Some(terrain), options) = (fire.effect::<Terrain>(), &fire.resolved().options) else {
        return Ok(None);
    };
    let (columns, rows) = terrain.size();
    let header = Header {
        seed: options.number(Id::Seed) as u32,
        octaves: options.number(Id::Octaves) as u8,
        noise_scale: options.number(Id::NoiseScale),
        contrast: options.number(Id::Contrast),
        thresholds: options.triple(Id::Thresholds),
        wind: options.number(Id::Wind),
        wind_direction: options.number(Id::WindDirection),
        speed: options.number(Id::Speed),
        map_size: [columns as u16, rows as u16],
        is_lit: fire.is_lit,
        step_fraction: fire.clock.step_fraction,
        ..Header::default()
    };
    let mut game = SavedGame { header, ..SavedGame::default() };
    terrain.save_into(&mut game)?;
    Ok(Some(game))
}

/// The game's options, which pass the same checks as a page's.
fn options_of(game: &Header) -> Option<Changes> {
    let [columns, rows] = game.map_size.map(f64::from);
    let mut changes = Changes::default();
    changes.insert(Id::Effect, Some(Value::Word(DESCRIPTOR.name)));
    changes.insert(Id::MapSize, Some(Value::grid_size(columns, rows)?));
    changes.insert(Id::Thresholds, Some(Value::rising(game.thresholds)?));
    for (id, number) in [
        (Id::Seed, game.seed.into()),
        (Id::Octaves, game.octaves.into()),
        (Id::NoiseScale, game.noise_scale),
        (Id::Contrast, game.contrast),
        (Id::Wind, game.wind),
        (Id::WindDirection, game.wind_direction),
        (Id::Speed, game.speed),
    ] {
        changes.insert(id, Some(id.row().check_number(number).ok()?));
    }
    Some(changes)
}

/// Makes the fire go on as the saved one would have, whatever its effect was. On failure nothing has changed.
pub fn load(fire: &mut Fire, game: SavedGame) -> Result<Invalidates, LoadError> {
    let changes = options_of(&game.header).ok_or(LoadError::Damaged)?;
    let Header { is_lit, step_fraction, .. } = game.header;
    let wildfire = game.into_wildfire()?;
    let invalidated = fire.set(&changes)?;
    if let Some(terrain) = fire.effect_mut::<Terrain>() {
        terrain.take_over(wildfire);
    }
    (fire.is_lit, fire.clock.step_fraction) = (is_lit, step_fraction);
    fire.advance(0.0);
    Ok(invalidated)
}

/// Starts a new game on these tiles, row by row. Nothing of the old game is left, so it goes on the same way every time.
pub fn set_tiles(fire: &mut Fire, tiles: &[Tile]) -> Result<(), CapacityError> {
    let seed = fire.resolved().options.number(Id::Seed) as u32;
    let Some(terrain) = fire.effect_mut::<Terrain>() else { return Ok(()) };
    terrain.set_tiles(tiles, seed)?;
    (fire.is_lit, fire.clock.step_fraction) = (true, Clock::default().step_fraction);
    Ok(())
}
