//! ParticleFire's shift filter, in place: the neighbour behind the sweep is new, `below` and the
//! neighbour ahead are old. Two buffers would split the field into two independent checkerboards.

use super::field::{Field, Sweep};

pub fn apply(field: &mut Field, sweep: Sweep) {
    field.make_headroom(1);
    for turn in 0..field.columns {
        let start = field.index(field.visit(sweep, turn), 0);
        filter_column(field, start);
    }
}

#[cfg(not(target_feature = "simd128"))]
fn filter_column(field: &mut Field, start: usize) {
    for index in start + field.top..start + field.depth() {
        let [below, left, right] =
            [index + 1, index - field.stride, index + field.stride].map(|at| u32::from(field.cells[at]));
        field.cells[index] = ((((below * 252) >> 7) + left + right) >> 2) as u8;
    }
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
fn filter_column(field: &mut Field, start: usize) {
    use super::field::LANES;
    use core::arch::wasm32::*;

    let (stride, end) = (field.stride, start + field.depth());
    let cells = field.cells.as_mut_ptr();
    // Opaque constants stay in registers; V8 would build plain ones again on every turn.
    let constant = |byte| u8x16_splat(core::hint::black_box(byte));
    let (bias, three_bits, two, zero) = (constant(160), constant(7), constant(2), constant(0));
    let mut index = start + field.top;
    while index < end {
        // SAFETY: columns are whole vectors long, and a column of padding lies on either side of this one.
        // The rows of padding that a vector covers have only cold inputs, so they stay cold.
        unsafe {
            let cell = cells.add(index);
            let below = v128_load(cell.add(1).cast());
            let sides = u8x16_add(v128_load(cell.sub(stride).cast()), v128_load(cell.add(stride).cast()));
            // 2v + ((160 - v) >> 5) is ((v * 252) >> 7) + 5, and fits a byte. A plain sum would become a slow shift.
            let correction = v128_and(u16x8_shr(u8x16_sub(bias, below), 5), three_bits);
            let risen = u8x16_add(u8x16_add_sat(below, below), correction);
            // Both averages round up. With the 5, that makes the quotient exactly 2 too large.
            v128_store(cell.cast(), u8x16_sub(u8x16_avgr(u8x16_avgr(risen, sides), zero), two));
        }
        index += LANES;
    }
    // The last lane of the last vector looked at the top of the next column, not at padding.
    field.cells[start + stride - 1] = 0;
}
