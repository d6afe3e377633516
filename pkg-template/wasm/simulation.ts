// One fire in the wasm. It holds the options, apart from image elements, which are kept here.

import type { FireOptions, GivenOptions, ResolvedOptions } from '../options.js';
import { Trap, guard } from './guard.js';
import { toNamedValues } from './plain-values.js';
import { Core, type Grid, type Place, type Update } from './start.js';

/** Calls the Rust fire. Gives `undefined` once that is gone. */
export type Call = <Result, Argument>(
  action: (core: Core, argument: Argument) => Result,
  argument?: Argument,
) => Result | undefined;

const NO_GRID: Grid = { columns: 0, rows: 0, bitmapWidth: 0, bitmapHeight: 0 };

export interface Simulation {
  /** Told when the Rust fire has been cut short. From then on it is gone. Until this is set, a trap is thrown. */
  onTrap?: (trap: Trap) => void;
  /** @throws A `TypeError` or `RangeError` for bad input. */
  call: Call;
  /** Applies all of the changes, or throws and applies none. Bad values in markup only warn. */
  set(options: unknown, isMarkup: boolean): Update | undefined;
  given: () => GivenOptions;
  /** With a place, these two tell what would be in force there. */
  resolved: (place?: Place) => ResolvedOptions;
  grid(place?: Place): Grid;
  free: () => void;
}

export function createSimulation(hostDefaults: FireOptions | undefined): Simulation {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const elements = Object.create(null) as Record<string, unknown>;
  let core: Core | undefined = guard((defaults) => new Core(defaults), toNamedValues({ seed, ...hostDefaults }));

  const call: Call = (action, argument) => {
    try {
      return core && guard(action, core, argument);
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
      // It is still borrowed by the call that was cut short, so it cannot be freed.
      core = undefined;
      if (!simulation.onTrap) throw error;
      return void simulation.onTrap(error);
    }
  };

  const simulation: Simulation = {
    call,
    set(options, isMarkup) {
      const values = toNamedValues(options);
      try {
        const update = call((core) => core.set(values, isMarkup));
        for (const { option, data } of values) if (option) elements[option] = data;
        return update;
      } finally {
        // An old applet may have a dozen unknown names, so those share one warning.
        const warnings = [
          ...values.map(({ badValue }) => badValue && badValue + ' Using the default.'),
          values.flatMap(({ badName }) => badName ?? []).join('\n'),
        ];
        for (const warning of warnings) if (warning) console.warn('particlefire: ' + warning);
      }
    },
    given: () => ({ ...call((core) => core.given(elements)) }),
    resolved: (place) => ({ ...call((core) => core.resolved(elements, place)) }) as ResolvedOptions,
    grid: (place) => call((core) => core.grid(place)) ?? NO_GRID,
    free() {
      call((core) => core.free());
      core = undefined;
    },
  };
  return simulation;
}
