// Whether a fire moves. The page's wish, what pauses a fire and the fire's own activity all meet in one state.

import { type Cleanup, runCleanups } from '../dom/cleanup.js';
import type { Call } from '../wasm/simulation.js';
import type { Core } from '../wasm/start.js';

export type PlayState =
  /** The page has not started the fire, or has stopped it. */
  | 'stopped'
  /** It is off screen, in a hidden tab, without a size or under reduced motion. */
  | 'paused'
  /** A step would change nothing. */
  | 'resting'
  | 'moving'
  /** It has been destroyed. No state follows this one. */
  | 'ended';

export interface PlaybackContext {
  call: Call;
  isPaused: () => boolean;
  /** Shows whatever has changed. */
  draw: () => void;
  /** Told when the last flame has gone out. */
  onOut: () => void;
}

const isBurning = (core: Core) => core.isBurning();
const isChanging = (core: Core) => core.isChanging();
const goDark = (core: Core) => core.extinguish(true);

export class Playback {
  state: PlayState = 'stopped';
  private wasBurning = false;
  /** The promises of `extinguish`. */
  private readonly waiting: Cleanup[] = [];

  constructor(private readonly context: PlaybackContext) {}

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
    this.context.call((core) => core.extinguish(false));
    return new Promise((resolve) => (this.state === 'ended' ? resolve() : this.waiting.push(resolve)));
  }

  relight(): void {
    runCleanups(this.waiting);
    // A paused fire cannot grow, so it comes back whole.
    const isWhole = this.isRunning && this.context.isPaused();
    this.context.call((core) => core.relight(isWhole));
  }

  /** A fire that has not been seen to burn goes dark at once. */
  setLit(isLit: boolean): void {
    if (isLit) this.relight();
    else if (this.wasBurning) void this.extinguish();
    else this.context.call(goDark);
  }

  /** Finds the state after anything has happened. A fire that is not moving gets no frame, so it is drawn now. */
  update(): void {
    const { call, isPaused, draw, onOut } = this.context;
    if (this.isRunning) {
      const next = isPaused() ? 'paused' : call(isChanging) ? 'moving' : 'resting';
      // A trap in that call would have ended the fire.
      if (this.isRunning) this.state = next;
    }
    // A paused fire would never finish fading.
    if (this.state === 'paused' && this.waiting.length) call(goDark);
    if (this.state !== 'moving') draw();
    const burns = call(isBurning);
    if (this.wasBurning && burns === false) onOut();
    this.wasBurning = !!burns;
    if (!burns) runCleanups(this.waiting);
  }

  end(): void {
    this.state = 'ended';
    runCleanups(this.waiting);
  }
}
