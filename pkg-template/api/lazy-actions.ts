// The actions as functions, whose engine comes later. A bad option warns and takes its default.

import { copyOptions } from '../actions/burn-options.js';
import { createControl } from '../actions/control.js';
import { startBurn, startBurst } from '../actions/start.js';
import { startTransition } from '../actions/transition.js';
import { warnOnFailure } from '../core/errors.js';
import { canAnimate } from '../dom/style.js';
import type { FireOptions } from '../generated/options.js';
import type {
  BurnControl,
  BurnControlOptions,
  BurnOptions,
  BurnTarget,
  BurstTarget,
  TransitionOptions,
} from './action-types.js';
import type { FireCanvas } from './fire-canvas.js';
import { engineIfLoaded, engineSoon, engineWhenLoaded, loadEngine } from './load-engine.js';

/**
 * Burns a live element away, or a list of them in one fire that spreads.
 * @returns A promise that never rejects: `true` when all are gone, or `false` if one was removed first, revealed again
 * or the signal aborted.
 */
export function burn(target: BurnTarget, options?: BurnOptions): Promise<boolean> {
  return startBurn(engineSoon(), 'burn', target, options, 'lenient');
}

/** The reverse of `burn`, for a burnt or a new element. During a burn, it turns back from there. */
export function reveal(target: BurnTarget, options?: BurnOptions): Promise<boolean> {
  return startBurn(engineSoon(), 'reveal', target, options, 'lenient');
}

/** A burn that the page moves. Until the engine has loaded, its edge is straight. */
export function createBurn(target: BurnTarget, options?: BurnControlOptions): BurnControl {
  return createControl(canAnimate() ? engineWhenLoaded() : undefined, target, options, 'lenient');
}

/**
 * Burns the old page away and shows the new one beneath. The update runs exactly once, with flames or without.
 * @param update A function that changes the page and may be async, or a transition that a router has just started.
 * @returns A promise that resolves when the old page has gone. It rejects only if the update does.
 */
export function transition(
  update: (() => unknown) | ViewTransition | null,
  options?: TransitionOptions,
): Promise<void> {
  return startTransition(engineSoon(), update, options, 'lenient');
}

/** Sets off a fireball that throws sparks. The promise resolves when it is dark, and never rejects. */
export function burst(target?: BurstTarget, options?: FireOptions): Promise<void> {
  return startBurst(engineSoon(), target, options, 'lenient');
}

/** Makes fire follow the pointer until it is destroyed. It resolves to `null` where there can be no fire. */
export async function trail(options?: FireOptions): Promise<FireCanvas | null> {
  const copy = copyOptions(options, 'lenient');
  const engine = canAnimate() ? (engineIfLoaded() ?? (await loadEngine())) : undefined;
  const fire = warnOnFailure(() => engine?.createFire(engine.trailHost(), copy, 'lenient'));
  return (fire?.publicObject as FireCanvas | undefined) ?? null;
}
