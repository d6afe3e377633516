// Checks the options of a burn or a burst when it is called, without making a fire.

import { requireSwatch } from '../../dom/canvas.js';
import type { Host } from '../../hosts/host.js';
import type { Handle } from '../../instances.js';
import type { CallName } from '../../option-names.js';
import type { GivenOptions, ResolvedOptions } from '../../options.js';
import { prefersReducedMotion } from '../../runtime/loop.js';
import { type Checking, createOrWarn } from '../../warnings.js';
import { Simulation } from '../../wasm/simulation.js';

/** Makes a fire, or throws. */
export type CreateFire = (host: Host, options: unknown) => Handle;

export interface Look {
  createFire: CreateFire;
  given: GivenOptions;
  resolved: ResolvedOptions;
}

/**
 * Returns nothing if nobody would see the flames.
 * @throws A `TypeError` or `RangeError` that names the bad value.
 */
export function readLook(
  createFire: CreateFire,
  call: CallName,
  options: unknown,
  checking: Checking,
): Look | undefined {
  const look = createOrWarn(() => {
    requireSwatch();
    const simulation = new Simulation(call);
    try {
      simulation.set(options, checking);
      return { createFire, given: simulation.given(), resolved: simulation.resolved() };
    } finally {
      simulation.free();
    }
  });
  const isHeldStill = look?.resolved.reducedMotion === 'still' && prefersReducedMotion();
  return isHeldStill || document.hidden ? undefined : look;
}
