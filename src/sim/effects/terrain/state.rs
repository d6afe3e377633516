//! A tile's state in one byte: what the fire has done to it, and for how many more ticks. Saved games hold
//! these bytes, so their meanings must not change.

use super::land::Tile;
use super::spread::BURN_TICKS;

const EMBER_TICKS: u8 = 14;
const WET_TICKS: u8 = 100;

#[derive(Clone, Copy, PartialEq, Eq, bytemuck::Zeroable, bytemuck::Pod)]
#[repr(transparent)]
pub struct TileState(u8);

impl TileState {
    pub const GREEN: Self = Self(0);
    pub const ASH: Self = Self(1);
    // Each timed phase is a range that counts down.
    pub const LIT: Self = Self(Self::ASH.0 + EMBER_TICKS + BURN_TICKS);
    pub const DOUSED: Self = Self(Self::LIT.0 + WET_TICKS);
    /// Wet, and green again when dry; a doused tile dries to ash.
    pub const SOAKED: Self = Self(Self::DOUSED.0 + WET_TICKS);
    /// A firebreak, which grows over when the map regrows.
    pub const CUT: Self = Self(Self::SOAKED.0 + 1);
    /// Bare earth that is part of the map.
    pub const BARE: Self = Self(Self::CUT.0 + 1);

    pub fn is_valid(self) -> bool {
        self.0 <= Self::BARE.0
    }

    pub fn next(self) -> Self {
        match self.0.wrapping_sub(1) {
            _ if !self.is_changing() => self,
            dried if dried == Self::DOUSED.0 => Self::GREEN,
            dried if dried == Self::LIT.0 => Self::ASH,
            left => Self(left),
        }
    }

    pub fn is_changing(self) -> bool {
        self.0 > Self::ASH.0 && self.0 <= Self::SOAKED.0
    }

    /// Whether the plants are gone, or going.
    pub fn is_charred(self) -> bool {
        self != Self::GREEN && self.0 <= Self::DOUSED.0
    }

    /// From 127 when just lit to 0 when cold.
    pub fn heat(self) -> u8 {
        if self.0 > Self::LIT.0 {
            return 0;
        }
        (u32::from(self.0.saturating_sub(1)) * 127 / u32::from(Self::LIT.0 - 1)) as u8
    }

    pub fn tile(self, cover: Tile) -> Tile {
        match self.0 {
            0 => cover,
            state if state >= Self::CUT.0 => Tile::Cleared,
            state if state > Self::LIT.0 => Tile::Wet,
            state if state > Self::ASH.0 + EMBER_TICKS => Tile::Burning,
            _ => Tile::Burnt,
        }
    }
}
