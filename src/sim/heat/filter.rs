//! ParticleFire's shift filter, in place: the neighbour behind the sweep is new, `below` and the
//! neighbour ahead are old. Two buffers would split the field into two independent checkerboards.

use super::field::{Field, Sweep};

pub fn apply(field: &mut Field, sweep: Sweep) {
    field.make_headroom(1);
    for turn in 0..field.columns() {
        filter_column(field, field.visit(sweep, turn));
    }
}

#[cfg(not(target_feature = "simd128"))]
fn filter_column(field: &mut Field, column: usize) {
    let (stride, top, depth) = (field.stride(), field.top(), field.depth());
    let cells = field.with_neighbours(column);
    for index in stride + top..stride + depth {
        let [below, left, right] = [index + 1, index - stride, index + stride].map(|at| u32::from(cells[at]));
        cells[index] = ((((below * 252) >> 7) + left + right) >> 2) as u8;
    }
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
fn filter_column(field: &mut Field, column: usize) {
    use super::field::LANES;
    use std::arch::wasm32::*;

    let (stride, mut row, depth) = (field.stride(), field.top(), field.depth());
    let cells = field.with_neighbours(column);
    let start = cells.as_mut_ptr().wrapping_add(stride);
    // Opaque constants stay in registers; V8 would build plain ones again on every turn.
    let constant = |byte| u8x16_splat(std::hint::black_box(byte));
    let (bias, three_bits, two, zero) = (constant(160), constant(7), constant(2), constant(0));
    while row < depth {
        // SAFETY: `row` and `stride` are multiples of `LANES` and `row < depth < stride`, by `Field`'s invariants.
        // So `row + LANES <= stride`, and each vector lies within its column of `cells`, which is three strides
        // long. `below` may end one byte into the right-hand column.
        unsafe {
            let cell = start.add(row);
            let below = v128_load(cell.add(1).cast());
            let sides = u8x16_add(v128_load(cell.sub(stride).cast()), v128_load(cell.add(stride).cast()));
            // 2v + ((160 - v) >> 5) is ((v * 252) >> 7) + 5, and fits a byte. A plain sum would become a slow shift.
            let correction = v128_and(u16x8_shr(u8x16_sub(bias, below), 5), three_bits);
            let risen = u8x16_add(u8x16_add_sat(below, below), correction);
            // Both averages round up. With the 5, that makes the quotient exactly 2 too large.
            v128_store(cell.cast(), u8x16_sub(u8x16_avgr(u8x16_avgr(risen, sides), zero), two));
        }
        row += LANES;
    }
    // The rows of padding have only cold inputs, except that the very last saw the top of the next column.
    cells[2 * stride - 1] = 0;
}
