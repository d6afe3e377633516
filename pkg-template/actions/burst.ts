// A fireball. Puffs of flame are lit along a widening spiral, and the air does the rest.

import { placeAt } from '../dom/box.js';
import { floatingHost } from '../hosts/floating.js';
import { findPoint } from '../targets.js';
import { createOrWarn } from '../warnings.js';
import { type CreateFire, fadeOutAndDestroy } from './action.js';

/** The canvas's room round the fireball's middle, in multiples of `size`. */
const [BESIDE, ABOVE, BELOW] = [0.9, 1.6, 0.7];
const PUFFS = 30;
const PUFF_MS = 5;
/** The radius of the spiral and that of each puff, as shares of `size`. */
const [SPIRAL_RADIUS, PUFF_RADIUS] = [0.38, 0.16];
/** In radians. Points this far apart on a spiral fill a disc evenly. */
const GOLDEN_ANGLE = 2.4;

export function burst(createFire: CreateFire, target: unknown, options: unknown): Promise<void> {
  const { x, y } = findPoint(target);
  const host = floatingHost('burst', (canvas, size) => {
    const [width, height] = [2 * BESIDE * size, (ABOVE + BELOW) * size];
    placeAt(canvas, { left: x - BESIDE * size, top: y - ABOVE * size, width, height });
  });
  host.backdrop = () => document.elementFromPoint(x, y);
  const fire = createOrWarn(() => createFire(host, options));
  if (!fire) return Promise.resolve();

  const { size, seed } = fire.resolved as { size: number; seed: number };
  const puff = (index: number) => {
    const [angle, distance] = [seed + index * GOLDEN_ANGLE, SPIRAL_RADIUS * Math.sqrt(index / PUFFS)];
    fire.ignite(
      size * (BESIDE + distance * Math.cos(angle)),
      size * (ABOVE + distance * Math.sin(angle)),
      PUFF_RADIUS * size,
    );
  };
  puff(0);
  for (let index = 1; index < PUFFS; index++) setTimeout(puff, index * PUFF_MS, index);
  fire.flare();
  return fadeOutAndDestroy(fire);
}
