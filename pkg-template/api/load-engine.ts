// Fetches the engine when the browser is idle, or at the first call. An app is never kept waiting for long, and works
// without flames if the fetch fails. That is tried again at a later call, and when the browser comes online.

import type { EngineSource } from '../actions/start.js';
import { whenIdle } from '../dom/idle.js';
import { canAnimate } from '../dom/style.js';
import type { Engine } from './features.js';
import { loaded } from './loaded-engine.js';

/** An action that is called before the engine has loaded waits this long for it. */
const LOAD_TIMEOUT_MS = 250;
/** The pause after a failure doubles from the first of these to the second. */
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [2000, 60_000];

let loading: Promise<Engine | undefined> | undefined;
let [failures, nextTry] = [0, 0];
const waiting: ((engine: Engine) => void)[] = [];

export const engineIfLoaded = () => loaded.engine as Engine | undefined;

function onLoaded({ requireFeatures }: typeof import('./engine.js')): Engine {
  const engine = requireFeatures('The engine');
  for (const resolve of waiting.splice(0)) resolve(engine);
  return engine;
}

function onFailed(error: unknown): undefined {
  if (!failures) {
    console.warn(`particlefire: no flames, because their code could not be fetched (${String(error)}).`);
    addEventListener('online', () => ((nextTry = 0), void loadEngine()));
  }
  nextTry = performance.now() + Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS);
  loading = undefined;
}

/** Resolves to nothing if the fetch fails, or has failed a moment ago. */
export function loadEngine(): Promise<Engine | undefined> {
  if (performance.now() < nextTry) return Promise.resolve(undefined);
  return (loading ??= import('./engine.js').then(onLoaded, onFailed));
}

/** For what lasts. It waits for as long as that takes, and so through a failure too. */
export function engineWhenLoaded(): Engine | Promise<Engine> {
  return engineIfLoaded() ?? new Promise((resolve) => (waiting.push(resolve), void loadEngine()));
}

/** The engine for an action, which cannot wait for long. After a failure it does not wait at all. */
export function engineSoon(): EngineSource<Engine> {
  if (!canAnimate() || engineIfLoaded()) return canAnimate() ? engineIfLoaded() : undefined;
  const attempt = loadEngine();
  const timeOut = (resolve: (nothing: undefined) => void) => setTimeout(resolve, LOAD_TIMEOUT_MS);
  return failures ? undefined : Promise.race([attempt, new Promise(timeOut)]);
}

if (canAnimate())
  whenIdle(() => void Promise.resolve(engineIfLoaded() ?? loadEngine()).then((engine) => engine?.startWasmEarly()));
