// Fetches the engine when the browser is idle, or at the first call. An app is never kept waiting for long, and works
// without flames if the fetch fails.

import type * as EngineModule from '../engine.js';
import { canAnimate } from './concealment.js';

export type Engine = typeof EngineModule;

/** A call that comes before the engine waits this long for it. */
const PATIENCE_MS = 250;
/** A busy page, or a browser that does not tell when it is idle, fetches it after this long. */
const LATEST_FETCH_MS = 1000;

/** `null` once the fetch has failed. */
let engine: Engine | null | undefined;
let loading: Promise<Engine | undefined> | undefined;

export function loadEngine(): Promise<Engine | undefined> {
  return (loading ??= import('../engine.js').then(
    (loaded) => (engine = loaded),
    (error) => {
      console.warn(`particlefire: no flames, because their code could not be fetched (${String(error)}).`);
      engine = null;
      return undefined;
    },
  ));
}

/** The engine if it is here, a promise while it may still come in time, or nothing if there will be no flames. */
export function engineSoon(): Engine | Promise<Engine | undefined> | undefined {
  if (engine !== undefined || !canAnimate()) return engine ?? undefined;
  return Promise.race([loadEngine(), new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

export function isPending(engine: ReturnType<typeof engineSoon>): engine is Promise<Engine | undefined> {
  return !!engine && 'then' in engine;
}

if (canAnimate()) {
  const load = () => void loadEngine();
  if (typeof requestIdleCallback === 'function') requestIdleCallback(load, { timeout: LATEST_FETCH_MS });
  else setTimeout(load, LATEST_FETCH_MS / 4);
}
