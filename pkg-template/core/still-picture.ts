// Under reduced motion a fire takes no steps, so it would never grow into a change. It starts afresh instead.

import { toPlainValue } from './wasm/plain-values.js';
import type { Simulation } from './wasm/simulation.js';

/** A fresh picture costs as much as many frames, so in a run of changes only the first few and the last get one. */
const FRESH_IN_A_RUN = 8;
/** A run ends after this long without a change. A flare shows for as long. */
const RUN_MS = 500;
/** The steps that turn new heat into flames. */
const GROWING_STEPS = 16;

interface StillFire {
  readonly simulation: Simulation;
  readonly playback: { readonly isRunning: boolean };
  readonly isMotionReduced: boolean;
  update(): void;
}

export class StillPicture {
  private changesInRun = 0;
  private timer = 0;
  private hasChangedWhileStopped = false;

  constructor(private readonly fire: StillFire) {}

  /** The page has changed an option, or relit the fire. */
  onCommand(): void {
    this.hasChangedWhileStopped ||= !this.fire.playback.isRunning;
    this.onChange();
  }

  /** A fire that is started under reduced motion shows what was done to it while it was stopped. */
  update(): void {
    if (!this.hasChangedWhileStopped || !this.fire.playback.isRunning) return;
    this.hasChangedWhileStopped = false;
    if (this.isStill()) this.restart();
  }

  /** The size or an option has changed. */
  onChange(): void {
    if (!this.isStill()) return;
    if (++this.changesInRun <= FRESH_IN_A_RUN) this.restart();
    this.awaitEndOfRun(this.changesInRun > FRESH_IN_A_RUN);
  }

  /** Heat has been added. With `isBrief`, it goes again by itself. */
  onHeatAdded(isBrief: boolean): void {
    if (!this.isStill()) return;
    this.fire.simulation.invoke((core) => core.step(toPlainValue(GROWING_STEPS)));
    if (isBrief) this.awaitEndOfRun(true);
  }

  /** What terrain has burnt is a state that the page may depend on, so it is never started again. */
  private isStill(): boolean {
    const { playback, isMotionReduced, simulation } = this.fire;
    return playback.isRunning && isMotionReduced && !simulation.invoke((core) => core.usesUpFuel());
  }

  private restart(): void {
    this.fire.simulation.invoke((core) => core.restart());
  }

  private awaitEndOfRun(needsPicture: boolean): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.changesInRun = 0;
      if (!needsPicture || !this.isStill()) return;
      this.restart();
      this.fire.update();
    }, RUN_MS);
  }
}
