// The actions as functions, whose engine comes later. A bad option warns and takes its default.

import type { BurnOptions, BurnTarget, BurstTarget } from '../../action-types.js';
import { describe, typeName } from '../../dom/nodes.js';
import type { FireCanvas } from '../../fire-canvas.js';
import type { FireOptions } from '../../options.js';
import { findElements, findSpot } from '../../targets.js';
import { burnOrReveal } from './burn.js';
import { canAnimate } from './concealment.js';
import { type Engine, engineSoon, isPending, loadEngine } from './load-engine.js';
import { readRequest } from './request.js';

/** They are copied, since they may be read only after the page has changed them. */
function copyOptions(options: unknown): object {
  if (options == null || typeName(options) === 'Object') return { ...(options as object) };
  console.warn(`particlefire: options must be an object; got ${describe(options)}. Using the defaults.`);
  return {};
}

/** @internal With `timeLeft`, all is over in that many milliseconds. */
export function startBurn(target: unknown, hides: boolean, options: unknown, timeLeft?: number): Promise<boolean> {
  const [elements, engine] = [findElements(target), engineSoon()];
  const request = { ...readRequest(copyOptions(options), 'lenient'), timeLeft };
  const prepare = (engine: Engine | undefined) => engine?.prepareBurn(hides, request.look);
  // By the time that the engine comes, the gap will have been painted open.
  if (isPending(engine) && !hides) request.collapse = false;
  return burnOrReveal(elements, hides, request, isPending(engine) ? engine.then(prepare) : prepare(engine));
}

/**
 * Burns a live element away, or a list of them in one fire that spreads.
 * @returns A promise that never rejects: `true` when all are gone, or `false` if one was removed first, revealed again
 * or the signal aborted.
 */
export function burn(target: BurnTarget, options?: BurnOptions): Promise<boolean> {
  return startBurn(target, true, options);
}

/** The reverse of `burn`, for a burnt or a new element. During a burn, it turns back from there. */
export function reveal(target: BurnTarget, options?: BurnOptions): Promise<boolean> {
  return startBurn(target, false, options);
}

/** Sets off a fireball that throws sparks. The promise resolves when it is dark, and never rejects. */
export function burst(target?: BurstTarget, options?: FireOptions): Promise<void> {
  const [spot, look] = [findSpot(target), copyOptions(options)];
  return Promise.resolve(engineSoon()).then((engine) => spot && engine?.burst(spot, look));
}

/** Makes fire follow the pointer until it is destroyed. It resolves to `null` where there can be no fire. */
export async function trail(options?: FireOptions): Promise<FireCanvas | null> {
  const look = copyOptions(options);
  return (canAnimate() && (await loadEngine())?.trail(look)) || null;
}
