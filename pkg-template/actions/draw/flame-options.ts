// Checks the options of a burn or a burst when it is called, without making a fire.

import { type Checking, warnOnFailure } from '../../core/errors.js';
import { pauseState } from '../../core/pause.js';
import { prefersReducedMotion } from '../../core/scheduler.js';
import { Simulation } from '../../core/wasm/simulation.js';
import { requireTestCanvas } from '../../dom/canvas.js';
import type { CallName } from '../../generated/option-names.js';
import type { GivenOptions, ResolvedOptions } from '../../generated/options.js';

export interface FlameOptions {
  given: GivenOptions;
  resolved: ResolvedOptions;
}

/**
 * Returns nothing if the wasm cannot run.
 * @throws With `strict`, a `TypeError` or `RangeError` that names the bad value.
 */
export function checkFlameOptions(call: CallName, options: object, checking: Checking): FlameOptions | undefined {
  return warnOnFailure(() => {
    requireTestCanvas();
    const simulation = new Simulation(call);
    try {
      simulation.set(options, checking);
      return { given: simulation.given(), resolved: simulation.resolved() };
    } finally {
      simulation.free();
    }
  }, checking);
}

export function showsFlames({ resolved }: FlameOptions): boolean {
  return !(resolved.reducedMotion === 'still' && prefersReducedMotion()) && !document.hidden && !pauseState().isPaused;
}

/** As `checkFlameOptions`, but returns nothing if nobody would see the flames. */
export function readFlameOptions(call: CallName, options: object, checking: Checking): FlameOptions | undefined {
  const flames = checkFlameOptions(call, options, checking);
  return flames && showsFlames(flames) ? flames : undefined;
}
