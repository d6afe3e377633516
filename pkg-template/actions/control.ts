// `createBurn`: a burn that waits for the page to move it.

import type { Checking } from '../core/errors.js';
import { watch } from '../dom/observers.js';
import { canAnimate } from '../dom/style.js';
import { readBurnOptions, readProgress } from './burn-options.js';
import { Burn } from './burn.js';
import type { BurnControl } from './control-type.js';
import { WHOLE_SPAN, outcomeOf } from './part.js';
import { type EngineSource, addElements, withEngine } from './start.js';
import { straightView } from './straight-clip.js';
import { findElements } from './targets.js';

/** The engine knows the duration that suits an element. This one is used without it. */
const FALLBACK_DURATION_MS = 1500;

/** With `staysSearchable`, an element that is gone is only clipped, so search and screen readers still find it. */
export function createControl(
  engine: EngineSource,
  target: unknown,
  options: unknown,
  checking: Checking,
  staysSearchable = false,
): BurnControl {
  const [elements, [settings, flameOptions]] = [findElements(target), readBurnOptions(options, checking, true)];
  const prepared = withEngine(engine, (loaded) => loaded.prepareControl(flameOptions, checking));
  const burn = new Burn('page', true, { ...settings, hidesWhenGone: !staysSearchable });
  const parts = addElements(burn, elements);
  burn.duration = settings.duration ?? FALLBACK_DURATION_MS;
  burn.fallbackView = straightView(burn);

  for (const part of parts) {
    part.span = WHOLE_SPAN;
    // This tells of the element's removal, and of its coming into sight.
    if (canAnimate()) part.cleanups.push(watch(part.element, () => burn.update()));
  }
  const found = parts.reduce((total, part) => total + part.firstFraction / parts.length, 0);
  burn.playhead.stopAt(settings.progress ?? Math.min(found, 1));
  // An edge that it has taken over stays until the engine has drawn its own.
  if (!parts.some((part) => part.view) || !prepared.now) burn.view = burn.fallbackView;
  if (burn.progress || found) burn.guard(() => burn.view?.update());
  if (prepared.now) burn.guard(() => prepared.now?.(burn));
  else void prepared.later?.then((show) => burn.guard(() => show?.(burn)));

  const runTo = (end: number) => Math.sign(burn.playhead.rate) === (end || -1) || burn.runTo(end);
  return {
    get progress() {
      return burn.progress;
    },
    set progress(value) {
      const progress = burn.isOver ? undefined : readProgress(value, checking);
      if (progress !== undefined) burn.seek(progress);
    },
    finished: outcomeOf(parts),
    play: () => void runTo(1),
    reverse: () => void runTo(0),
    pause: () => burn.seek(burn.progress),
    finish: () => burn.finish(),
    cancel: () => burn.cancel(),
  };
}
