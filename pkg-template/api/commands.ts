// How the public methods reach the simulation. Their arguments are copied into plain data, and Rust checks them.

import type { Fire } from '../core/fire.js';
import { toPlainValue } from '../core/wasm/plain-values.js';
import type { Core, PlainValue } from '../core/wasm/start.js';
import { typeName } from '../dom/nodes.js';

type PlainValues<Given> = { [Index in keyof Given]: PlainValue };
type Method<Given extends unknown[], Result> = (core: Core, ...values: PlainValues<Given>) => Result;

/** Calls the simulation, full-grown and at the size that the canvas has now. A destroyed fire gives `undefined`. */
export function query<const Given extends unknown[], Result>(
  fire: Fire,
  given: Given,
  method: Method<Given, Result>,
): Result | undefined {
  if (fire.isDestroyed) return undefined;
  const values = given.map(toPlainValue) as PlainValues<Given>;
  fire.ensureReady();
  return fire.simulation.invoke((core) => method(core, ...values));
}

/** As `query`, for a call that changes the fire. A moving fire shows the change in its next frame. */
export function command<const Given extends unknown[]>(
  fire: Fire,
  given: Given,
  method: Method<Given, void>,
  addedHeat?: 'lasting' | 'brief',
): void {
  query(fire, given, method);
  if (addedHeat) fire.still.onHeatAdded(addedHeat === 'brief');
  fire.update();
}

/** Copies an array or a typed array of tiles for the simulation, once its length is known to be right. */
export function readTiles(fire: Fire, tiles: unknown): Float32Array {
  if (!typeName(tiles).endsWith('Array')) {
    throw new TypeError(
      `particlefire: tiles must be an array or a typed array; got ${toPlainValue(tiles).description}.`,
    );
  }
  const list = tiles as unknown[];
  const { length } = list;
  query(fire, [], (core) => core.checkTileCount(length));
  return Float32Array.from({ length }, (_, index) => {
    const item = list[index];
    // Digits count too, as when a level is typed as text and split.
    return typeof item === 'number' || (typeof item === 'string' && item.trim()) ? Number(item) : NaN;
  });
}
