// One fire in the wasm. It holds the options, apart from image elements, which are kept here.

import type { CallName } from '../../generated/option-names.js';
import type { FireOptions, GivenOptions, ResolvedOptions } from '../../generated/options.js';
import type { Checking } from '../errors.js';
import { Trap, guard } from './guard.js';
import { toNamedValues } from './plain-values.js';
import { Core, type Grid, type Place, type Update } from './start.js';

/** Calls the Rust fire. Gives `undefined` once that is gone. */
export type Invoke = <Result, Argument>(
  action: (core: Core, argument: Argument) => Result,
  argument?: Argument,
) => Result | undefined;

const NO_GRID: Grid = { columns: 0, rows: 0, bitmapWidth: 0, bitmapHeight: 0 };

export class Simulation {
  /** Called when the Rust fire has trapped. From then on it is gone. Until this is set, a trap is thrown. */
  onTrap?: (trap: Trap) => void;
  private core: Core | undefined;
  private readonly elements = Object.create(null) as Record<string, unknown>;
  /** More than one call is under way if the page has called back from inside a draw. */
  private callsUnderWay = 0;
  private isFreed = false;

  constructor(callName: CallName, hostDefaults?: FireOptions) {
    this.core = guard((defaults) => new Core(callName, defaults), toNamedValues(hostDefaults));
  }

  /** @throws A `TypeError` or `RangeError` for bad input. */
  readonly invoke: Invoke = (action, argument) => {
    if (!this.core || this.isFreed) return undefined;
    this.callsUnderWay++;
    try {
      return guard(action, this.core, argument);
    } catch (error) {
      if (!(error instanceof Trap)) throw error;
      // It is still borrowed by the call that was cut short, so it cannot be freed.
      this.core = undefined;
      if (!this.onTrap) throw error;
      return void this.onTrap(error);
    } finally {
      this.callsUnderWay--;
      if (this.isFreed) this.free();
    }
  };

  /** Applies all of the changes, or throws and applies none. */
  set(options: unknown, checking: Checking): Update | undefined {
    const values = toNamedValues(options);
    const outcome = this.invoke((core) => core.set(values, checking !== 'strict'));
    Object.assign(this.elements, outcome?.elements);
    const warnings = checking === 'quiet' ? [] : outcome?.warnings;
    for (const warning of warnings ?? []) console.warn('particlefire: ' + warning);
    return outcome?.update;
  }

  given(): GivenOptions {
    return { ...this.invoke((core) => core.given(this.elements)) };
  }

  /** With a place, this tells what would be in force there. So does `grid`. */
  resolved(place?: Place): ResolvedOptions {
    return { ...this.invoke((core) => core.resolved(this.elements, place)) } as ResolvedOptions;
  }

  grid(place?: Place): Grid {
    return this.invoke((core) => core.grid(place)) ?? NO_GRID;
  }

  /** Whether the effect reads an option. */
  reads(name: keyof ResolvedOptions): boolean {
    return !!this.invoke((core) => core.reads(name));
  }

  /** Takes effect at once, but gives the memory back only when the last call has returned. */
  free(): void {
    this.isFreed = true;
    const { core } = this;
    if (!core || this.callsUnderWay) return;
    this.core = undefined;
    guard(() => core.free(), undefined);
  }
}
