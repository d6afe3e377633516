// Fetches the engine when the browser is idle, or at the first call. An app is never kept waiting for long, and works
// without flames if the fetch fails.

import type { EngineSource } from '../actions/start.js';
import { canAnimate } from '../dom/style.js';
import type { Engine } from './features.js';
import { loaded } from './loaded-engine.js';

/** An action that is called before the engine has loaded waits this long for it. */
const LOAD_TIMEOUT_MS = 250;
/** A busy page, or a browser that does not tell when it is idle, fetches it after this long. */
const LATEST_FETCH_MS = 1000;

let loading: Promise<Engine | undefined> | undefined;

export const engineIfLoaded = () => loaded.engine as Engine | undefined;

/** Resolves to nothing if the fetch fails. */
export function loadEngine(): Promise<Engine | undefined> {
  return (loading ??= import('./engine.js').then(
    ({ requireFeatures }) => requireFeatures('The engine'),
    (error) =>
      void console.warn(`particlefire: no flames, because their code could not be fetched (${String(error)}).`),
  ));
}

/** The engine for an action, which cannot wait for long. */
export function engineSoon(): EngineSource<Engine> {
  if (!canAnimate()) return undefined;
  const timeOut = (resolve: (nothing: undefined) => void) => setTimeout(resolve, LOAD_TIMEOUT_MS);
  return engineIfLoaded() ?? Promise.race([loadEngine(), new Promise(timeOut)]);
}

if (canAnimate()) {
  const load = () => void (engineIfLoaded() ?? loadEngine());
  if (typeof requestIdleCallback === 'function') requestIdleCallback(load, { timeout: LATEST_FETCH_MS });
  else setTimeout(load, LATEST_FETCH_MS / 4);
}
