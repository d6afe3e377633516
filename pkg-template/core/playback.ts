// Whether a fire moves. One state combines what the page asked for, what pauses a fire and whether it still changes.

import { type Cleanup, runCleanups } from '../dom/cleanup.js';
import type { Simulation } from './wasm/simulation.js';
import type { Core } from './wasm/start.js';

export type PlayState =
  /** The page has not started the fire, or has stopped it. */
  | 'stopped'
  /** It is off screen, in a hidden tab, without a size, not set up yet or under reduced motion. */
  | 'paused'
  /** A step would change nothing. */
  | 'resting'
  | 'moving'
  /** It has been destroyed. No state follows this one. */
  | 'ended';

interface PlayedFire {
  readonly simulation: Simulation;
  readonly isPaused: boolean;
  readonly isWarmingUp: boolean;
  draw(): void;
  emit(type: 'fireout'): void;
}

const isBurning = (core: Core) => core.isBurning();
const isChanging = (core: Core) => core.isChanging();
const goDark = (core: Core) => core.extinguish(true);

export class Playback {
  state: PlayState = 'stopped';
  private wasBurning = false;
  /** The promises of `extinguish`. */
  private readonly waiting: Cleanup[] = [];

  constructor(private readonly fire: PlayedFire) {}

  /** What the page asked for. */
  get isRunning(): boolean {
    return this.state !== 'stopped' && this.state !== 'ended';
  }

  /** Takes effect with the next `update`, which finds the exact state. */
  setRunning(isRunning: boolean): void {
    if (this.state !== 'ended' && isRunning !== this.isRunning) this.state = isRunning ? 'paused' : 'stopped';
  }

  /** Resolves when the fire is dark, relit or gone. */
  extinguish(): Promise<void> {
    this.fire.simulation.invoke((core) => core.extinguish(false));
    return new Promise((resolve) => (this.state === 'ended' ? resolve() : this.waiting.push(resolve)));
  }

  relight(): void {
    runCleanups(this.waiting);
    // A paused fire cannot grow, so it comes back whole.
    const isWhole = this.isRunning && this.fire.isPaused;
    this.fire.simulation.invoke((core) => core.relight(isWhole));
  }

  /** The fire has been replaced by another game, which must inherit neither a fade nor a `fireout`. */
  forgetLastFire(): void {
    this.wasBurning = false;
    runCleanups(this.waiting);
  }

  /** A fire that has not been seen to burn goes dark at once. */
  setLit(isLit: boolean): void {
    if (isLit) this.relight();
    else if (this.wasBurning) void this.extinguish();
    else this.fire.simulation.invoke(goDark);
  }

  /** Finds the state after anything has happened. A fire that is not moving gets no frame, so it is drawn now. */
  update(): void {
    const { fire } = this;
    const { invoke } = fire.simulation;
    if (this.isRunning) {
      const next = fire.isPaused ? 'paused' : invoke(isChanging) ? 'moving' : 'resting';
      // A trap in that call would have ended the fire.
      if (this.isRunning) this.state = next;
    }
    if (fire.isWarmingUp) return;
    // A paused fire would never finish fading.
    if (this.state === 'paused' && this.waiting.length) invoke(goDark);
    if (this.state !== 'moving') fire.draw();
    const burns = invoke(isBurning);
    if (this.wasBurning && burns === false) fire.emit('fireout');
    this.wasBurning = !!burns;
    if (!burns) runCleanups(this.waiting);
  }

  end(): void {
    this.state = 'ended';
    runCleanups(this.waiting);
  }
}
