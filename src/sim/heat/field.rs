//! Heat, one byte a cell, stored column by column. Inside a column no cell waits for its neighbour,
//! so the classic rules can take [`LANES`] rows at once and still give the scalar result.
//!
//! Cold padding surrounds the grid, which spares the kernels all edge cases. The members are private because the
//! SIMD kernels' safety rests on these invariants:
//!
//! - `stride` is a multiple of [`LANES`] and greater than `depth()`. It and `columns + 2` fit an `i16`.
//! - `top` is a multiple of [`LANES`], and at most `stride`.
//! - `cells` holds a column of padding, then `columns` rounded up to a multiple of [`LANES`], then two more.

use crate::math::{Rect, at_least, at_most};
use crate::memory::{CapacityError, zeroed};
use crate::options::MAX_SIDE;

pub const LANES: usize = 16;
pub const CACHE_LINE: usize = 64;
/// Rows under the bottom edge, where the source burns and particles spawn unseen.
pub const HIDDEN_ROWS: usize = 6;
/// A field of up to this size stays in the cache.
const CACHED_CELLS: usize = 1 << 19;
const COLUMNS_AHEAD: usize = 32;

pub struct Field {
    cells: Box<[u8]>,
    columns: usize,
    rows: usize,
    /// Bytes from one column to the next.
    stride: usize,
    /// Every row above this is cold and needs no work.
    top: usize,
}

/// The order in which a step visits the columns. It alternates, because a one-way sweep slants the flames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sweep {
    Rightward,
    Leftward,
}

impl Sweep {
    pub fn reversed(self) -> Self {
        if self == Self::Rightward { Self::Leftward } else { Self::Rightward }
    }

    /// The column that is visited at this turn.
    pub fn column(self, turn: usize, columns: usize) -> usize {
        if self == Self::Rightward { turn } else { columns - 1 - turn }
    }
}

impl Field {
    pub fn new(columns: usize, rows: usize) -> Result<Self, CapacityError> {
        if columns.max(rows) > MAX_SIDE {
            return Err(CapacityError::TooLarge);
        }
        // A tall field is painted in strips, which should share no cache line.
        let unit = if rows > 8 * CACHE_LINE { CACHE_LINE } else { LANES };
        // An odd number of units keeps neighbouring columns in different cache sets.
        let stride = ((rows + HIDDEN_ROWS + 1).div_ceil(unit) | 1) * unit;
        let cells = zeroed((columns.next_multiple_of(LANES) + 3) * stride)?;
        Ok(Self { cells, columns, rows, stride, top: stride })
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    #[inline(always)]
    pub fn stride(&self) -> usize {
        self.stride
    }

    #[inline(always)]
    pub fn top(&self) -> usize {
        self.top
    }

    /// The rows that hold heat, hidden ones included.
    #[inline(always)]
    pub fn depth(&self) -> usize {
        self.rows + HIDDEN_ROWS
    }

    /// Where a cell is in [`Self::cells`].
    #[inline(always)]
    pub fn index(&self, column: usize, row: usize) -> usize {
        (column + 1) * self.stride + row
    }

    /// All the cells, padding included.
    #[inline(always)]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// A column between its two neighbours, each a whole stride long. Rows above `top` must be left cold.
    #[inline(always)]
    pub fn with_neighbours(&mut self, column: usize) -> &mut [u8] {
        &mut self.cells[column * self.stride..][..3 * self.stride]
    }

    pub fn get(&self, column: usize, row: usize) -> u8 {
        self.cells[self.index(column, row)]
    }

    /// Rows `from..to` of a column, for writing.
    pub fn span(&mut self, column: usize, from: usize, to: usize) -> &mut [u8] {
        self.warm_from(from);
        let start = self.index(column, 0);
        self.cells.get_mut(start + from..start + to).unwrap_or_default()
    }

    /// Adds heat to a cell, saturating at `ceiling`. Cells outside are ignored.
    #[inline(always)]
    pub fn add(&mut self, column: usize, row: usize, heat: i32, ceiling: i32) {
        if column < self.columns && row < self.depth() {
            self.warm_from(row);
            let index = self.index(column, row);
            let old = i32::from(self.cells[index]);
            self.cells[index] = (old + heat).min(ceiling).max(old) as u8;
        }
    }

    /// Heats a disc to at least `heat` at its centre, and less towards its rim. Returns the cells it touches.
    pub fn glow(&mut self, x: f32, y: f32, radius: f32, heat: f32) -> Rect {
        self.disc(x, y, radius, &|cell, rim| cell.max(at_most(heat * 1.3 * (1.0 - rim), heat) as u8))
    }

    pub fn quench(&mut self, x: f32, y: f32, radius: f32) -> Rect {
        self.disc(x, y, radius, &|_, _| 0)
    }

    /// `change` gets each cell and its squared distance from the centre, as a fraction of the rim's.
    fn disc(&mut self, x: f32, y: f32, radius: f32, change: &dyn Fn(u8, f32) -> u8) -> Rect {
        // Wide enough to cover the cell under the point, wherever in it the point lies.
        let radius = at_least(radius, 0.9);
        let area = Rect::around(x, y, radius).within(self.columns, self.depth());
        for column in area.left..area.right {
            for (row, cell) in (area.top..area.bottom).zip(self.span(column, area.top, area.bottom)) {
                let (across, down) = (column as f32 + 0.5 - x, row as f32 + 0.5 - y);
                let rim = (across * across + down * down) / (radius * radius);
                if rim <= 1.0 {
                    *cell = change(*cell, rim);
                }
            }
        }
        area
    }

    /// The column that a step visits at this turn. Now and then, it also fetches the next ones into the cache.
    #[inline(always)]
    pub fn visit(&self, sweep: Sweep, turn: usize) -> usize {
        let column = sweep.column(turn, self.columns);
        if turn.is_multiple_of(COLUMNS_AHEAD) {
            let left = if sweep == Sweep::Rightward { column } else { column.saturating_sub(COLUMNS_AHEAD) };
            self.prefetch(Rect {
                left,
                top: self.top,
                right: left + COLUMNS_AHEAD + 1,
                bottom: self.depth(),
            });
        }
        column
    }

    /// Brings an area of a large field into the cache. Wasm has no instruction for that, but loads that nothing
    /// waits for overlap, and those of a busy kernel do not.
    #[inline(never)]
    pub fn prefetch(&self, area: Rect) {
        let (mut column, mut any) = (area.left, 0);
        while self.cells.len() > CACHED_CELLS && column < area.right.min(self.columns) {
            let (mut index, end) =
                (self.index(column, area.top) & !(CACHE_LINE - 1), self.index(column, area.bottom));
            while index < end {
                any |= self.cells[index];
                index += CACHE_LINE;
            }
            column += 1;
        }
        std::hint::black_box(any);
    }

    /// Takes the same amount of heat, less than 128, from every cell.
    pub fn cool(&mut self, amount: u8) {
        const SPARE_BITS: u64 = u64::from_le_bytes([0x80; 8]);
        for column in 0..self.columns {
            for cells in self.span(column, self.top, self.stride).as_chunks_mut().0 {
                // Eight cells cool at once. Heat leaves each byte's top bit spare, and a cell that runs out borrows it.
                let cooled = (u64::from_le_bytes(*cells) | SPARE_BITS) - u64::from_le_bytes([amount; 8]);
                let is_warm = cooled & SPARE_BITS;
                *cells = (cooled & (is_warm - (is_warm >> 7))).to_le_bytes();
            }
        }
    }

    pub fn clear(&mut self) {
        self.cells.fill(0);
        self.top = self.stride;
    }

    /// Drops the heat that a rule has written past the sides.
    pub fn clear_sides(&mut self) {
        for start in [0, self.index(self.columns, 0)] {
            self.cells[start..start + self.stride].fill(0);
        }
    }

    /// True once [`Self::trim`] has found no heat.
    pub fn is_dark(&self) -> bool {
        self.top == self.stride
    }

    /// Opens the rows that heat may climb into during this step.
    pub fn make_headroom(&mut self, rows: usize) {
        self.warm_from(self.top.saturating_sub(rows));
    }

    /// Opens the rows from this one down.
    #[inline(always)]
    pub fn warm_from(&mut self, row: usize) {
        if row < self.top {
            self.top = row & !(LANES - 1);
        }
    }

    /// Lowers `top` past the bands that have gone cold.
    pub fn trim(&mut self) {
        while !self.is_dark() && (0..self.columns).all(|column| self.lanes(column, self.top) == 0) {
            self.top += LANES;
        }
    }

    /// [`LANES`] cells of a column, from `row` down.
    #[inline(always)]
    fn lanes(&self, column: usize, row: usize) -> u128 {
        let cells = self.cells.get(self.index(column, row)..).and_then(|cells| cells.first_chunk());
        cells.map_or(0, |cells| u128::from_le_bytes(*cells))
    }

    /// Takes over another field's heat, stretched to fit.
    pub fn resample(&mut self, old: &Self) {
        let (columns, rows, depth) = (self.columns, self.rows, self.depth());
        for column in 0..columns {
            for (row, cell) in self.span(column, 0, depth).iter_mut().enumerate() {
                *cell = old.get(column * old.columns / columns, (row * old.rows / rows).min(old.depth() - 1));
            }
        }
        self.trim();
    }
}
