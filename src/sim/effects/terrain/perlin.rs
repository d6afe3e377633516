//! Perlin noise, equal to the npm package `noisejs` 2.1.0 for seeds 0 to 65535. Maps must never change
//! between releases, so neither may the order of this arithmetic.

/// Ken Perlin's published permutation of 2002.
const PERMUTATION: [u8; 256] = [
    151, 160, 137, 91, 90, 15, 131, 13, 201, 95, 96, 53, 194, 233, 7, 225, 140, 36, 103, 30, 69, 142, 8, 99,
    37, 240, 21, 10, 23, 190, 6, 148, 247, 120, 234, 75, 0, 26, 197, 62, 94, 252, 219, 203, 117, 35, 11, 32,
    57, 177, 33, 88, 237, 149, 56, 87, 174, 20, 125, 136, 171, 168, 68, 175, 74, 165, 71, 134, 139, 48, 27,
    166, 77, 146, 158, 231, 83, 111, 229, 122, 60, 211, 133, 230, 220, 105, 92, 41, 55, 46, 245, 40, 244,
    102, 143, 54, 65, 25, 63, 161, 1, 216, 80, 73, 209, 76, 132, 187, 208, 89, 18, 169, 200, 196, 135, 130,
    116, 188, 159, 86, 164, 100, 109, 198, 173, 186, 3, 64, 52, 217, 226, 250, 124, 123, 5, 202, 38, 147,
    118, 126, 255, 82, 85, 212, 207, 206, 59, 227, 47, 16, 58, 17, 182, 189, 28, 42, 223, 183, 170, 213, 119,
    248, 152, 2, 44, 154, 163, 70, 221, 153, 101, 155, 167, 43, 172, 9, 129, 22, 39, 253, 19, 98, 108, 110,
    79, 113, 224, 232, 178, 185, 112, 104, 218, 246, 97, 228, 251, 34, 242, 193, 238, 210, 144, 12, 191, 179,
    162, 241, 81, 51, 145, 235, 249, 14, 239, 107, 49, 192, 214, 31, 181, 199, 106, 157, 184, 84, 204, 176,
    115, 121, 50, 45, 127, 4, 150, 254, 138, 236, 205, 93, 222, 114, 67, 29, 24, 72, 243, 141, 128, 195, 78,
    66, 215, 61, 156, 180,
];

/// The twelve edges of a cube, with z dropped.
const GRADIENTS: [[i8; 2]; 12] =
    [[1, 1], [-1, 1], [1, -1], [-1, -1], [1, 0], [-1, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [0, 1], [0, -1]];

pub struct Perlin([u8; 256]);

impl Perlin {
    pub fn new(seed: u16) -> Self {
        let [low, high] = seed.to_le_bytes();
        let high = if high == 0 { low } else { high };
        let mut table = PERMUTATION;
        for (position, entry) in table.iter_mut().enumerate() {
            *entry ^= if position % 2 == 1 { low } else { high };
        }
        Self(table)
    }

    /// For `x` and `y` of 0 or more.
    pub fn at(&self, x: f64, y: f64) -> f64 {
        let (column, row) = (x as u32, y as u32);
        let (x, y) = (x - f64::from(column), y - f64::from(row));
        let corner = |right: u32, down: u32| {
            let hash = |position: u32| u32::from(self.0[position as usize % 256]);
            let [across, along] = GRADIENTS[hash(column + right + hash(row + down)) as usize % 12];
            f64::from(across) * (x - f64::from(right)) + f64::from(along) * (y - f64::from(down))
        };
        let across = fade(x);
        blend(blend(corner(0, 0), corner(1, 0), across), blend(corner(0, 1), corner(1, 1), across), fade(y))
    }
}

fn fade(t: f64) -> f64 {
    t * t * t * (t * (t * 6.0 - 15.0) + 10.0)
}

fn blend(from: f64, to: f64, fraction: f64) -> f64 {
    (1.0 - fraction) * from + fraction * to
}
