//! Saves and loads a whole game: the terrain's map and fire, the options that they depend on, and the clock.

use super::effects::{self, terrain};
use super::fire::Fire;
use super::memory::CapacityError;
use crate::options::{Changes, Id, Input, Invalidates, Value};
use terrain::{LoadError, SavedGame, Terrain};

/// `None` unless the fire has a map.
pub fn save(fire: &mut Fire) -> Result<Option<SavedGame>, CapacityError> {
    fire.warm_up();
    let (Some(terrain), options) = (fire.effect::<Terrain>(), &fire.resolved().options) else {
        return Ok(None);
    };
    let (columns, rows) = terrain.size();
    let mut game = SavedGame {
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
        step_share: fire.clock.step_share,
        ..SavedGame::default()
    };
    terrain.save_into(&mut game)?;
    Ok(Some(game))
}

/// The game's options, which pass the same checks as a page's.
fn options_of(game: &SavedGame) -> Result<Changes, LoadError> {
    let [columns, rows] = game.map_size;
    let mut changes = Changes::default();
    for (id, input) in [
        (Id::Effect, Input::Text(terrain::DESCRIPTOR.name)),
        (Id::MapSize, Input::Text(&format!("{columns} {rows}"))),
        (Id::Seed, Input::Number(game.seed.into())),
        (Id::Octaves, Input::Number(game.octaves.into())),
        (Id::NoiseScale, Input::Number(game.noise_scale)),
        (Id::Contrast, Input::Number(game.contrast)),
        (Id::Wind, Input::Number(game.wind)),
        (Id::WindDirection, Input::Number(game.wind_direction)),
        (Id::Speed, Input::Number(game.speed)),
    ] {
        changes.insert(id, id.row().parse(input, effects::NAMES).map_err(|_| LoadError::Damaged)?);
    }
    changes.insert(Id::Thresholds, Some(Value::rising(game.thresholds).ok_or(LoadError::Damaged)?));
    Ok(changes)
}

/// Makes the fire go on as the saved one would have, whatever its effect was. On failure nothing has changed.
pub fn load(fire: &mut Fire, game: SavedGame) -> Result<Invalidates, LoadError> {
    let (changes, is_lit, step_share) = (options_of(&game)?, game.is_lit, game.step_share);
    let wildfire = game.into_wildfire()?;
    let invalidated = fire.set(&changes)?;
    if let Some(terrain) = fire.effect_mut::<Terrain>() {
        terrain.take_over(wildfire);
    }
    (fire.is_lit, fire.clock.step_share) = (is_lit, step_share);
    fire.advance(0.0);
    Ok(invalidated)
}
