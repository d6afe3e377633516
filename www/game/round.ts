// The rules of a round. The fire holds the map; this holds only what the map cannot.

import { COLUMNS, LEVELS, type Level, type Place, ROWS } from './levels.js';

const [WATER, GRASS, SHRUB, TREE, BURNING, BURNT, WET, CLEARED] = [0, 1, 2, 3, 4, 5, 6, 7];
/** In tiles. */
export const [SPLASH_RADIUS, GARDEN_RADIUS] = [2.9, 4.5];
/** The steps that the fire has burnt before the round starts. */
const HEAD_START = 10;
/** The heights at which water turns to grass, grass to shrub and shrub to tree. */
const THRESHOLDS = [-1, -0.2, 0.3];
const HURRY = 8;
const STORAGE_KEY = 'particlefire.firefighter.1';

export interface Progress {
  level: number;
  phase: 'ready' | 'playing' | 'won' | 'lost';
  seconds: number;
  water: number;
  dig: number;
  /** The highest level that is open. */
  reached: number;
  /** The tiles that had caught fire when water hid that. */
  charred: number[];
}

interface Stored {
  progress: Omit<Progress, 'reached' | 'charred'> & Partial<Progress>;
  map: string;
}

function readStored(): Stored | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as Stored;
    return stored.progress.level in LEVELS ? stored : undefined;
  } catch {
    return undefined;
  }
}

const distance = (from: Place, to: Place) => Math.hypot(from[0] - to[0], from[1] - to[1]);
const indexOf = ([column, row]: Place) => row * COLUMNS + column;
const isCharred = (tile = WATER) => tile === BURNING || tile === BURNT;
const isGreen = (tile = WATER) => tile >= GRASS && tile <= TREE;

/** The tiles on a straight line. A diagonal one is enough to stop fire. */
export function line(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const at = (axis: 0 | 1, step: number) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => [at(0, step), at(1, step)]);
}

export class Round {
  readonly fire: FireCanvas;
  progress!: Progress;

  /** Goes on with the stored round, if there is one. */
  constructor(canvas: HTMLCanvasElement) {
    this.fire = new FireCanvas(canvas, {
      effect: 'terrain',
      mapSize: [COLUMNS, ROWS],
      noiseScale: 9,
      octaves: 3,
      speed: 0.22,
      mouse: false,
      // The game keeps the time itself, by `advance`.
      autoplay: false,
    });
    if (!this.restore()) this.setUp(0);
  }

  get level(): Level {
    return LEVELS[this.progress.level] as Level;
  }

  setUp(index: number): void {
    const { fire } = this;
    const { seed, rivers, houses, fires, water, dig } = LEVELS[index] as Level;
    const reached = Math.max(index, (this.progress as Progress | undefined)?.reached ?? 0);
    this.progress = { level: index, phase: 'ready', seconds: 0, water, dig, reached, charred: [] };
    fire.set({ seed });
    fire.relight();
    const riverbed = rivers.flatMap((river) => river.slice(1).flatMap((to, part) => line(river[part] as Place, to)));
    const tiles = fire.elevation().map((height, tile) => {
      const isNear = (places: Place[], radius: number) =>
        places.some((place) => distance(place, [tile % COLUMNS, Math.floor(tile / COLUMNS)]) <= radius);
      if (isNear(fires, 1.5)) return BURNING;
      if (isNear(houses, GARDEN_RADIUS)) return GRASS;
      if (isNear(riverbed, 1.2)) return WATER;
      return THRESHOLDS.filter((threshold) => height >= threshold).length;
    });
    fire.setTiles(tiles);
    this.applyWind();
    fire.step(HEAD_START);
  }

  advance(milliseconds: number): void {
    const { fire, progress, level } = this;
    const before = progress.seconds;
    progress.seconds += milliseconds / 1000;
    this.applyWind();
    const hasSparksToCome = level.sparks.some(({ time }) => time > before);
    // Once the houses are safe, the player need not wait for the rest to burn out.
    fire.advance(hasSparksToCome || this.canFireReachAHouse() ? milliseconds : HURRY * milliseconds);
    for (const { time, place } of level.sparks) if (before < time && time <= progress.seconds) this.landSpark(place);
    if (this.burntHouses().includes(true)) progress.phase = 'lost';
    else if (!hasSparksToCome && !fire.tiles().includes(BURNING)) {
      progress.phase = 'won';
      progress.reached = Math.max(progress.reached, Math.min(progress.level + 1, LEVELS.length - 1));
    }
  }

  /** For each house, whether it has caught fire. */
  burntHouses(): boolean[] {
    const tiles = this.fire.tiles();
    return this.level.houses.map((house) => isCharred(tiles[indexOf(house)]));
  }

  /** The percentage of the land that has not burnt. */
  landSaved(): number {
    const tiles = [...this.fire.tiles()];
    const isLost = (tile: number, index: number) => isCharred(tile) || this.progress.charred.includes(index);
    const land = tiles.filter((tile) => tile !== WATER).length;
    return Math.floor((100 * (land - tiles.filter(isLost).length)) / land);
  }

  /** This and `dig` return why they did nothing, if the player should be told. */
  dropWater([column, row]: Place): string | undefined {
    if (!this.progress.water) return 'The water has run out.';
    this.progress.water--;
    const { clientWidth, clientHeight } = this.fire.canvas;
    const [width, height] = [clientWidth / COLUMNS, clientHeight / ROWS];
    const before = this.fire.tiles();
    this.fire.douse((column + 0.5) * width, (row + 0.5) * height, SPLASH_RADIUS * Math.min(width, height));
    this.fire
      .tiles()
      .forEach((tile, index) => isCharred(before[index]) && tile === WET && this.progress.charred.push(index));
  }

  dig(place: Place): string | undefined {
    const tile = this.fire.tiles()[indexOf(place)];
    if (tile === WET) return 'Wet ground cannot be dug. It dries in a while.';
    if (!isGreen(tile)) return;
    if (this.level.houses.some((house) => distance(house, place) <= GARDEN_RADIUS)) return 'No digging in gardens.';
    if (!this.progress.dig) return 'The crew can dig no more.';
    this.progress.dig--;
    this.fire.setTile(...place, CLEARED);
  }

  store(): void {
    // Another tab may have got further.
    this.progress.reached = Math.max(this.progress.reached, readStored()?.progress.reached ?? 0);
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ progress: this.progress, map: this.fire.save() }));
    } catch {
      // Without storage the game still works, but starts anew after a reload.
    }
  }

  private restore(): boolean {
    try {
      const { progress, map } = readStored() as Stored;
      this.fire.load(map);
      // A round that 0.1.0 stored has neither of these.
      this.progress = { reached: progress.level, charred: [], ...progress };
      return true;
    } catch {
      return false;
    }
  }

  /** Fire passes between tiles that touch, unless it would cut a corner of water or of a firebreak. */
  private canFireReachAHouse(): boolean {
    const tiles = this.fire.tiles();
    const stopsFire = (tile: number) => tiles[tile] === undefined || tiles[tile] === WATER || tiles[tile] === CLEARED;
    const reached = new Set([...tiles.keys()].filter((tile) => tiles[tile] === BURNING));
    for (const tile of reached) {
      for (const right of [-1, 0, 1].filter(
        (right) => (tile % COLUMNS) + right >= 0 && (tile % COLUMNS) + right < COLUMNS,
      )) {
        for (const down of [-COLUMNS, 0, COLUMNS]) {
          const next = tile + right + down;
          if (tiles[next] !== BURNT && ![next, tile + right, tile + down].some(stopsFire)) reached.add(next);
        }
      }
    }
    return this.level.houses.some((house) => reached.has(indexOf(house)));
  }

  private applyWind(): void {
    const wind = this.level.winds.filter(({ time }) => time <= this.progress.seconds).at(-1);
    this.fire.set({ wind: wind?.strength, windDirection: wind?.direction });
  }

  /** A spark sets a patch of shrubs alight, unless the ground is wet. */
  private landSpark([column, row]: Place): void {
    const tiles = this.fire.tiles();
    for (const place of line([column, row], [column, row + 1])) {
      if (!isGreen(tiles[indexOf(place)])) continue;
      this.fire.setTile(...place, SHRUB);
      this.fire.setTile(...place, BURNING);
    }
  }
}
