// Whether a fire moves. The page's wish, what pauses a fire and the fire's own activity all meet in one state.

import { type Cleanup, drain } from '../dom/cleanup.js';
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

export interface Playback {
  state: () => PlayState;
  /** What the page asked for. */
  isRunning: () => boolean;
  /** Takes effect with the next `update`, which finds the exact state. */
  setRunning(isRunning: boolean): void;
  /** Resolves when the fire is dark, relit or gone. */
  extinguish(): Promise<void>;
  relight(): void;
  /** A fire that has not been seen to burn goes dark at once. */
  setLit(isLit: boolean): void;
  /** Finds the state after anything has happened. A fire that is not moving gets no frame, so it is drawn now. */
  update(): void;
  end(): void;
}

export function createPlayback({ call, isPaused, draw, onOut }: PlaybackContext): Playback {
  /** The promises of `extinguish`. */
  const waiting: Cleanup[] = [];
  let state: PlayState = 'stopped';
  let wasBurning = false;
  const isRunning = () => state !== 'stopped' && state !== 'ended';

  function extinguish(): Promise<void> {
    call((core) => core.extinguish(false));
    return new Promise((resolve) => (state === 'ended' ? resolve() : waiting.push(resolve)));
  }

  function relight(): void {
    drain(waiting);
    // A paused fire cannot grow, so it comes back whole.
    const isWhole = isRunning() && isPaused();
    call((core) => core.relight(isWhole));
  }

  return {
    state: () => state,
    isRunning,
    extinguish,
    relight,
    setRunning(runs) {
      if (state !== 'ended' && runs !== isRunning()) state = runs ? 'paused' : 'stopped';
    },
    setLit(isLit) {
      if (isLit) relight();
      else if (wasBurning) void extinguish();
      else call(goDark);
    },
    update() {
      if (isRunning()) {
        const next = isPaused() ? 'paused' : call(isChanging) ? 'moving' : 'resting';
        // A trap in that call would have ended the fire.
        if (isRunning()) state = next;
      }
      // A paused fire would never finish fading.
      if (state === 'paused' && waiting.length) call(goDark);
      if (state !== 'moving') draw();
      const burns = call(isBurning);
      if (wasBurning && burns === false) onOut();
      wasBurning = !!burns;
      if (!burns) drain(waiting);
    },
    end() {
      state = 'ended';
      drain(waiting);
    },
  };
}
