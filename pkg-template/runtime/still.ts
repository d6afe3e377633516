// Under reduced motion a fire takes no steps, so it would never grow into a change. It starts afresh instead.

import { toPlainValue } from '../wasm/plain-values.js';
import type { Call } from '../wasm/simulation.js';

/** A fresh picture costs as much as many frames, so in a run of changes only the first few and the last get one. */
const FRESH_IN_A_RUN = 8;
/** A run ends after this long without a change. A flare shows for as long. */
const RUN_MS = 500;
/** The steps that turn new heat into flames. */
const GROWING_STEPS = 16;

export class StillPicture {
  private changesInRun = 0;
  private timer = 0;
  private hasChangedWhileStopped = false;

  constructor(
    private readonly call: Call,
    private readonly isRunning: () => boolean,
    private readonly isStill: () => boolean,
    private readonly draw: () => void,
  ) {}

  /** The page has changed an option, or relit the fire. */
  noteCommand(): void {
    this.hasChangedWhileStopped ||= !this.isRunning();
    this.noteChange();
  }

  /** A fire that is started into stillness shows what was done to it while it was stopped. */
  noteRunning(): void {
    if (!this.hasChangedWhileStopped || !this.isRunning()) return;
    this.hasChangedWhileStopped = false;
    if (this.isStill()) this.restart();
  }

  /** The size or an option has changed. */
  noteChange(): void {
    if (!this.isStill()) return;
    if (++this.changesInRun <= FRESH_IN_A_RUN) this.restart();
    this.awaitEndOfRun(this.changesInRun > FRESH_IN_A_RUN);
  }

  /** Heat has been added. With `isBrief`, it goes again by itself. */
  noteHeat(isBrief: boolean): void {
    if (!this.isStill()) return;
    this.call((core) => core.step(toPlainValue(GROWING_STEPS)));
    if (isBrief) this.awaitEndOfRun(true);
  }

  private restart(): void {
    this.call((core) => core.restart());
  }

  private awaitEndOfRun(owesPicture: boolean): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.changesInRun = 0;
      if (!owesPicture || !this.isStill()) return;
      this.restart();
      this.draw();
    }, RUN_MS);
  }
}
