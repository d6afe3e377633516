// All that the full build has besides a fire on a canvas. It is also the engine that the lazy entries load later.

import { createControl } from '../actions/control.js';
import { actionEngine } from '../actions/draw/engine.js';
import { measureBurn } from '../actions/draw/timed-view.js';
import { trailHost } from '../actions/draw/trail.js';
import { startBurn, startBurst } from '../actions/start.js';
import { startTransition } from '../actions/transition.js';
import { attachedHost } from '../attach/host.js';
import { createFire } from '../core/create-fire.js';
import { createSoon } from '../core/create-soon.js';
import { startWasmEarly } from '../core/wasm/start-early.js';
import { canvasHost } from '../core/host.js';
import { decodeSavedGame, encodeSavedGame } from '../core/wasm/saved-game.js';
import { loaded } from './loaded-engine.js';

const features = {
  ...actionEngine,
  measureBurn,
  startBurn,
  startBurst,
  createControl,
  startTransition,
  createFire,
  createSoon,
  startWasmEarly,
  attachedHost,
  canvasHost,
  trailHost,
  decodeSavedGame,
  encodeSavedGame,
};

export type Engine = typeof features;

loaded.engine = features;

/** In the applets' script this throws an error that names the feature. */
export const requireFeatures: (name: string) => Engine = () => features;
