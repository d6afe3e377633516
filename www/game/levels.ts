// The levels. Places are columns and rows of the map, and times are seconds into the round.

export type Place = [column: number, row: number];

export interface Level {
  advice: string;
  seed: number;
  /** Each wind blows from its time on. `direction` is where it blows to, in degrees clockwise from up. */
  winds: { time: number; strength: number; direction: number }[];
  /** Each river runs through its places. */
  rivers: Place[][];
  houses: Place[];
  fires: Place[];
  /** Sparks land in gardens, where nobody may dig, so only water puts them out. */
  sparks: { time: number; place: Place }[];
  /** Loads of water, and tiles of firebreak. The gaps between the rivers are too wide for the water alone. */
  water: number;
  dig: number;
}

export const [COLUMNS, ROWS] = [48, 32];

// prettier-ignore
export const LEVELS: Level[] = [
  {
    advice: 'Cut a firebreak from river to river. Keep the water for sparks.',
    seed: 12,
    winds: [{ time: 0, strength: 0.2, direction: 90 }],
    rivers: [[[27, 0], [25, 4], [26, 8]], [[26, 23], [28, 27], [27, 31]]],
    houses: [[39, 6], [42, 16], [38, 26]],
    fires: [[6, 16]],
    sparks: [{ time: 16, place: [38, 16] }],
    water: 2,
    dig: 24,
  },
  {
    advice: 'There are two gaps. Close the nearer one first.',
    seed: 3,
    winds: [{ time: 0, strength: 0.3, direction: 180 }],
    rivers: [[[0, 17], [4, 18], [7, 17]], [[19, 17], [24, 19], [29, 18]], [[42, 19], [47, 18]]],
    houses: [[7, 28], [20, 29], [33, 28], [43, 29]],
    fires: [[12, 1]],
    sparks: [{ time: 14, place: [33, 24] }, { time: 24, place: [7, 24] }],
    water: 3,
    dig: 32,
  },
  {
    advice: 'No river crosses here. Fence off the corner.',
    seed: 21,
    winds: [{ time: 0, strength: 0.4, direction: 300 }],
    rivers: [[[23, 0], [22, 4]], [[0, 20], [4, 19]]],
    houses: [[3, 12], [5, 3], [15, 3]],
    fires: [[42, 27]],
    sparks: [{ time: 12, place: [15, 7] }, { time: 22, place: [7, 12] }],
    water: 3,
    dig: 30,
  },
  {
    advice: 'Two fires, one on each side of the village.',
    seed: 30,
    winds: [{ time: 0, strength: 0.2, direction: 90 }, { time: 16, strength: 0.4, direction: 270 }],
    rivers: [[[15, 0], [14, 9]], [[14, 22], [15, 31]], [[32, 0], [33, 8]], [[33, 22], [32, 31]]],
    houses: [[23, 4], [24, 15], [23, 27]],
    fires: [[1, 8], [46, 26]],
    sparks: [{ time: 17, place: [27, 4] }, { time: 25, place: [27, 27] }],
    water: 3,
    dig: 32,
  },
  {
    advice: 'A gale is coming. There is not a spade to spare.',
    seed: 44,
    winds: [{ time: 0, strength: 0.2, direction: 45 }, { time: 12, strength: 0.8, direction: 80 }],
    rivers: [[[25, 0], [26, 3]], [[27, 14], [29, 17]], [[31, 29], [31, 31]]],
    houses: [[37, 3], [44, 10], [39, 18], [44, 28]],
    fires: [[3, 28], [2, 6]],
    sparks: [{ time: 13, place: [40, 28] }, { time: 19, place: [33, 3] }, { time: 25, place: [40, 10] }],
    water: 3,
    dig: 25,
  },
];
