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

export class Simulation {
  /** Told when the Rust fire has been cut short. From then on it is gone. */
  onTrap: (trap: Trap) => void = (trap) => {
    throw trap;
  };

  private core: Core | undefined;
  private readonly elements = Object.create(null) as Record<string, unknown>;

  constructor(hostDefaults: FireOptions) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.core = guard((defaults) => new Core(defaults), toNamedValues({ seed, ...hostDefaults }));
  }

  /** @throws A `TypeError` or `RangeError` for bad input. */
  readonly call: Call = (action, argument) => {
    try {
      return this.core && guard(action, this.core, argument);
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
      // It is still borrowed by the call that was cut short, so it cannot be freed.
      this.core = undefined;
      this.onTrap(error);
      return undefined;
    }
  };

  /** Applies all of the changes, or throws and applies none. Bad values in markup only warn. */
  set(options: unknown, isMarkup: boolean): Update | undefined {
    const values = toNamedValues(options);
    try {
      const update = this.call((core) => core.set(values, isMarkup));
      for (const { option, data } of values) if (option) this.elements[option] = data;
      return update;
    } finally {
      // An old applet may have a dozen unknown names, so those share one warning.
      const warnings = [
        ...values.map(({ badValue }) => badValue),
        values.flatMap(({ badName }) => badName ?? []).join('\n'),
      ];
      for (const warning of warnings) if (warning) console.warn('particlefire: ' + warning);
    }
  }

  given(): GivenOptions {
    return { ...this.call((core) => core.given(this.elements)) };
  }

  /** With a place, these two tell what would be in force there. */
  resolved(place?: Place): ResolvedOptions {
    return { ...this.call((core) => core.resolved(this.elements, place)) } as ResolvedOptions;
  }

  grid(place?: Place): Grid {
    return this.call((core) => core.grid(place)) ?? NO_GRID;
  }

  free(): void {
    this.call((core) => core.free());
    this.core = undefined;
  }
}
