// Under reduced motion a fire takes no steps, so it would never grow into a change. It starts afresh instead.

import { toPlainValue } from '../wasm/plain-values.js';
import type { Call } from '../wasm/simulation.js';

/** A fresh picture costs as much as many frames, so in a run of changes only the first few and the last get one. */
const FRESH_IN_A_RUN = 8;
/** A run ends after this long without a change. A flare shows for as long. */
const RUN_MS = 500;
/** The steps that turn new heat into flames. */
const GROWING_STEPS = 16;

export interface Still {
  /** The size or an option has changed. */
  renew(): void;
  /** Heat has been added. With `isBrief`, it goes again by itself. */
  grow(isBrief: boolean): void;
}

export function createStill(call: Call, isStill: () => boolean, draw: () => void): Still {
  let changes = 0;
  let timer = 0;
  const restart = () => call((core) => core.restart());

  function awaitEndOfRun(owesPicture: boolean): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      changes = 0;
      if (!owesPicture || !isStill()) return;
      restart();
      draw();
    }, RUN_MS);
  }

  return {
    renew() {
      if (!isStill()) return;
      if (++changes <= FRESH_IN_A_RUN) restart();
      awaitEndOfRun(changes > FRESH_IN_A_RUN);
    },
    grow(isBrief) {
      if (!isStill()) return;
      call((core) => core.step(toPlainValue(GROWING_STEPS)));
      if (isBrief) awaitEndOfRun(true);
    },
  };
}
