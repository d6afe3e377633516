//! The built-in sprites, drawn here as text and packed at compile time.

pub const SIZE: usize = 8;

/// Rows of shades, two bits a pixel. Shade 0 is the ground; each sprite has its own three inks.
#[derive(Clone, Copy)]
pub struct Sprite([u16; SIZE]);

impl Sprite {
    /// The pixels row by row, given the colour of each shade.
    pub fn colored(&self, inks: &[u32; 4]) -> [u32; SIZE * SIZE] {
        let mut pixels = [0; SIZE * SIZE];
        for at in 0..SIZE * SIZE {
            pixels[at] = inks[usize::from(self.0[at / SIZE] >> (at % SIZE * 2)) & 3];
        }
        pixels
    }
}

/// Reads sprites that stand side by side: `.` is ground, then `#` dark, `o` middle and `*` light.
const fn strip<const COUNT: usize>(rows: [&str; SIZE]) -> [Sprite; COUNT] {
    let mut sprites = [Sprite([0; SIZE]); COUNT];
    let mut pixel = 0;
    while pixel < COUNT * SIZE * SIZE {
        let (sprite, y, x) = (pixel / (SIZE * SIZE), pixel / SIZE % SIZE, pixel % SIZE);
        let shade = match rows[y].as_bytes()[sprite * (SIZE + 1) + x] {
            b'#' => 1,
            b'o' => 2,
            b'*' => 3,
            _ => 0,
        };
        sprites[sprite].0[y] |= shade << (x * 2);
        pixel += 1;
    }
    sprites
}

/// Three variants each of water, grass, shrub and tree.
pub const COVER: [[Sprite; 3]; 4] = [
    strip([
        "........ ........ ........",
        "..**.... ........ ........",
        ".o..oo.. ........ ...oo...",
        "........ ....oo.. ........",
        "........ ..oo..o. ........",
        ".....##. ........ ........",
        "........ ........ .##.....",
        "........ ........ ........",
    ]),
    strip([
        "........ ........ ........",
        ".o.o.... ........ ......o.",
        "..#..... ........ ........",
        "........ ...o.o.. ..*.....",
        "........ ....#... ..#.....",
        ".....o.o ........ ........",
        "......#. .o...... .....o..",
        "........ ........ ........",
    ]),
    strip([
        "........ ........ .**.....",
        "........ ...**... *ooo....",
        "..***... ..*ooo.. oo##....",
        ".**ooo.. .*oo*oo. .....**.",
        ".*oooo#. .ooooo#. ....*ooo",
        ".ooo###. ..####.. ....ooo#",
        "..####.. ........ .....##.",
        "........ ........ ........",
    ]),
    strip([
        "...*o... ..***o.. ...*o...",
        "..**o#.. .***ooo. ...*#...",
        "..*oo#.. **oo*oo# ..*oo#..",
        ".**ooo#. *ooooo## .**oo##.",
        ".*ooo##. .oo#o##. ..*oo#..",
        "**oooo## ..####.. .*oooo#.",
        ".######. ...##... *ooo####",
        "...##... ...##... ...##...",
    ]),
];

/// The glowing bed under a tile's flames.
pub const COALS: [Sprite; 3] = strip([
    "#.#..##. .##.#..# #..##.#.",
    ".#o#.#o# #o#.##.. .#o#..##",
    "##*o#.#. .#*o#.#o #.#*o#.#",
    ".#o#.#.# #.#o#o*# .#o#.#o.",
    "#.#.#o#. .#..#.#o #.#.#*o#",
    ".##o*o## #o#.#.#. o#.#.o#.",
    "#.#o##.# #*o#o#.# *o#o#.##",
    ".#.#.#o. .o#.#*o. #.#.#o#.",
]);

/// Furrows in bare earth.
pub const EARTH: [Sprite; 3] = strip([
    "........ ........ ....*...",
    ".###..o. ...####. ##...###",
    "..ooo... ....ooo. .o....oo",
    "......*. .*...... ........",
    "#...#### ........ ..####..",
    "o....ooo ###...## ...ooo..",
    "........ .ooo...o ........",
    "..*..... ........ ......*.",
]);

/// What is left of grass, of a shrub and of a tree.
pub const REMAINS: [Sprite; 3] = strip([
    "........ ........ ...#....",
    ".o...... ......o. .#.#....",
    ".....#.. ........ ..##.#..",
    "........ ..#.#... ...##...",
    "..#..... ...#..*. ...#....",
    "......*. .*###... .o.#..*.",
    "...o.... ....o... ..###...",
    "........ ........ .*...o..",
]);
