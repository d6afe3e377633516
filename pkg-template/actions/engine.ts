// What `particlefire/actions` loads later: all that shows flames. A bad option warns here and takes its default.

import { type FireCanvas, createFire } from '../fire-canvas.js';
import type { Spot } from '../targets.js';
import { createFromMarkup } from '../markup.js';
import { warnOfFailure } from '../warnings.js';
import type { ShowCall } from './calls/burn.js';
import { durationOf, showBurn } from './engine/burn-schedule.js';
import { showBurst } from './engine/burst.js';
import { readLook } from './engine/look.js';
import { trailHost } from './engine/trail.js';

const lookOf = (call: 'burn' | 'reveal' | 'burst', options: unknown) =>
  warnOfFailure(() => readLook(createFire, call, options, 'lenient'));

export function prepareBurn(hides: boolean, options: unknown): ShowCall | undefined {
  return showBurn(lookOf(hides ? 'burn' : 'reveal', options));
}

/** How long the element would take to burn, which is 0 if nobody would see it. It gives no warnings. */
export function measureBurn(element: Element, options: unknown): number {
  return warnOfFailure(() => durationOf(element, readLook(createFire, 'burn', options, 'quiet'))) ?? 0;
}

export async function burst(spot: Spot, options: unknown): Promise<void> {
  const look = lookOf('burst', options);
  if (look) await showBurst(spot, look);
}

export function trail(options: unknown): FireCanvas | null {
  return createFromMarkup(trailHost(), options as object) ?? null;
}
