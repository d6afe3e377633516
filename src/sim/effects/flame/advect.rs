//! The flame's rule for one column: each cell takes the old field's heat from a point near it, less some
//! cooling. All is fixed point, so that the scalar and SIMD forms agree to the bit.

use crate::heat::field::Field;
use crate::math::F32x4;

/// Bits after the point. Six of each coordinate's weigh the four samples, which makes twelve again.
const FRACTION: u32 = 12;
const ONE: f32 = (1 << FRACTION) as f32;

/// At one lattice point: how far right and down a cell samples, the heat it loses, and an unused lane.
#[derive(Clone, Copy, Default)]
pub struct Flow([i32; 4]);

impl Flow {
    #[inline(always)]
    pub fn four(across: F32x4, down: F32x4, cooling: F32x4) -> [Self; 4] {
        let ([a, b, c, d], [e, f, g, h], [i, j, k, l]) =
            ((across * ONE).round(), (down * ONE).round(), (cooling * ONE).round());
        [Self([a, e, i, 0]), Self([b, f, j, 0]), Self([c, g, k, 0]), Self([d, h, l, 0])]
    }

    pub fn offset(&self) -> (f32, f32) {
        (self.0[0] as f32 / ONE, self.0[1] as f32 / ONE)
    }
}

/// The furthest points that may be sampled. Columns count from the padding, which is cold.
fn limits(old: &Field) -> (i32, i32) {
    ((((old.columns() + 1) << FRACTION) - 1) as i32, ((old.depth() - 1) << FRACTION) as i32)
}

/// `lattice` holds the lattice columns left and right of `column`, from the old field's `top` down to past
/// `bottom`, the first row that stays cold. Points are `1 << shift` cells apart, which is at least 4.
/// `new` is cold, and of the same size.
#[cfg(not(target_feature = "simd128"))]
pub fn column(old: &Field, new: &mut Field, column: usize, lattice: [&[Flow]; 2], shift: u32, bottom: usize) {
    let between = |from: i32, to: i32, at: usize| from + ((to - from) >> shift) * (at % (1 << shift)) as i32;
    let (last_x, last_y) = limits(old);
    let cells = new.span(column, old.top(), bottom);
    for (row, cell) in (old.top()..).zip(cells) {
        let point = (row - old.top()) >> shift;
        let [across, down, cooling] = [0, 1, 2].map(|part| {
            let at = |point: usize| between(lattice[0][point].0[part], lattice[1][point].0[part], column);
            between(at(point), at(point + 1), row - old.top())
        });
        let x = (((column as i32 + 1) << FRACTION) + across).clamp(0, last_x);
        let y = (((row as i32) << FRACTION) + down).clamp(0, last_y);
        let index = (x >> FRACTION) as usize * old.stride() + (y >> FRACTION) as usize;
        let (right, lower) = ((x >> 6) & 63, (y >> 6) & 63);
        let sample =
            |at: usize| i32::from(old.cells()[at]) * (64 - lower) + i32::from(old.cells()[at + 1]) * lower;
        let heat = sample(index) * (64 - right) + sample(index + old.stride()) * right;
        *cell = ((heat - cooling) >> FRACTION).clamp(0, 127) as u8;
    }
}

#[cfg(target_feature = "simd128")]
#[allow(unsafe_code)]
#[inline(never)]
pub fn column(old: &Field, new: &mut Field, column: usize, lattice: [&[Flow]; 2], shift: u32, bottom: usize) {
    use std::arch::wasm32::*;

    let (stride, top, depth, mask) = (old.stride(), old.top(), bottom.min(old.depth()), (1 << shift) - 1);
    assert!(shift >= 2 && new.stride() == stride);
    let points = (depth.saturating_sub(top) >> shift) + 2;
    let (left, right) = (lattice[0][..points].as_ptr(), lattice[1][..points].as_ptr());
    new.warm_from(top);
    let cells = &mut new.with_neighbours(column)[stride..][..stride];
    // Opaque constants stay in registers; V8 would build plain ones again on every turn.
    let constant = |value| i32x4_splat(std::hint::black_box(value));
    let (zero, six_bits, whole) = (constant(0), constant(63), constant(64));
    let (lanes, hottest) = (std::hint::black_box(i32x4(0, 1, 2, 3)), constant(0x7f7f_7f7f));
    let (last_x, last_y) = (constant(limits(old).0), constant(limits(old).1));
    let (origin, offset) =
        (i32x4((column as i32 + 1) << FRACTION, 0, 0, 0), constant((column & mask) as i32));
    let one_row = std::hint::black_box(i32x4(0, 1 << FRACTION, 0, 0));
    let (strides, heat) = (constant(stride as i32), old.cells().as_ptr());

    macro_rules! flow_at {
        ($point:expr) => {{
            let from = v128_load(left.add($point).cast());
            let slope = i32x4_shr(i32x4_sub(v128_load(right.add($point).cast()), from), shift);
            i32x4_add(from, i32x4_mul(slope, offset))
        }};
    }
    let (mut row, mut point) = (top, 0);
    // SAFETY: there are at least two points.
    let mut below = unsafe { flow_at!(0) };
    // These run down the column four rows at a time, each with its change for one turn.
    let [mut x, mut y, mut cooling, mut x_step, mut y_step, mut cooling_step] = [zero; 6];
    while row < depth {
        // SAFETY: all of this rests on `Field`'s invariants and the assertion above.
        // - `point` grows by one every `1 << shift` rows while `row < depth`, so it stays under `points`.
        // - `row` and `stride` are multiples of 4 and `row < stride`, so `cells` has the four that are stored.
        // - Sampled points are clamped to `limits`, and `old` has one more column and one more row than that.
        //   Their columns and the stride fit an `i16`, so the dot product that makes `index` is exact.
        unsafe {
            if (row - top) & mask == 0 {
                let flow = below;
                point += 1;
                below = flow_at!(point);
                let slope = i32x4_add(i32x4_shr(i32x4_sub(below, flow), shift), one_row);
                let start = i32x4_add(flow, i32x4_replace_lane::<1>(origin, (row << FRACTION) as i32));
                macro_rules! spread {
                    ($lane:literal) => {{
                        let slope = i32x4_shuffle::<$lane, $lane, $lane, $lane>(slope, slope);
                        let start = i32x4_shuffle::<$lane, $lane, $lane, $lane>(start, start);
                        (i32x4_add(start, i32x4_mul(slope, lanes)), i32x4_shl(slope, 2))
                    }};
                }
                ((x, x_step), (y, y_step), (cooling, cooling_step)) = (spread!(0), spread!(1), spread!(2));
            } else {
                (x, y, cooling) =
                    (i32x4_add(x, x_step), i32x4_add(y, y_step), i32x4_add(cooling, cooling_step));
            }
            let x = i32x4_min(i32x4_max(x, zero), last_x);
            let y = i32x4_min(i32x4_max(y, zero), last_y);
            let index = i32x4_add(i32x4_dot_i16x8(i32x4_shr(x, FRACTION), strides), i32x4_shr(y, FRACTION));

            // Each load takes a cell and the one below it.
            let (mut near, mut far) = (zero, zero);
            macro_rules! gather {
                ($($lane:literal)+) => {$(
                    let at = heat.add(i32x4_extract_lane::<$lane>(index) as usize);
                    near = v128_load16_lane::<$lane>(near, at.cast());
                    far = v128_load16_lane::<$lane>(far, at.add(stride).cast());
                )+};
            }
            gather!(0 1 2 3);
            // The new field starts cold, and so does much of the old one.
            if !v128_any_true(v128_or(near, far)) {
                row += 4;
                continue;
            }
            // Two weights to a lane, to suit the dot product.
            macro_rules! weights {
                ($position:expr) => {{
                    let fraction = v128_and(i32x4_shr($position, 6), six_bits);
                    v128_or(i32x4_sub(whole, fraction), i32x4_shl(fraction, 16))
                }};
            }
            let near = i32x4_dot_i16x8(u16x8_extend_low_u8x16(near), weights!(y));
            let far = i32x4_dot_i16x8(u16x8_extend_low_u8x16(far), weights!(y));
            let sampled = i32x4_dot_i16x8(v128_or(near, i32x4_shl(far, 16)), weights!(x));
            let cooled = i16x8_narrow_i32x4(i32x4_shr(i32x4_sub(sampled, cooling), FRACTION), zero);
            let bytes = u8x16_min(u8x16_narrow_i16x8(cooled, zero), hottest);
            v128_store32_lane::<0>(bytes, cells.as_mut_ptr().add(row).cast());
        }
        row += 4;
    }
    // The last vector may have run into the padding.
    while row > depth && depth > top {
        row -= 1;
        cells[row] = 0;
    }
}
