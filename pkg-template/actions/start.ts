// The one path by which an action starts, for the class, the attributes, `particlefire/actions` and the adapters.

import type { Checking } from '../core/errors.js';
import { listen } from '../dom/cleanup.js';
import type { Point } from '../dom/rects.js';
import { canAnimate } from '../dom/style.js';
import { type BurnSettings, copyOptions, readBurnOptions } from './burn-options.js';
import { Burn, burnOf, endOnError } from './burn.js';
import { type BurstSpot, findElements, findSpot, pinTo } from './targets.js';

/** The burns that one call has begun. */
export interface BurnGroup {
  hides: boolean;
  settings: BurnSettings;
  burns: Burn[];
  /** Where the call's point is now. */
  locatePoint?: () => Point;
}

/** The part of the actions that needs the wasm. Each method checks its options, and gives nothing if no flames would show. */
export interface ActionEngine {
  prepareBurn(hides: boolean, options: object, checking: Checking): ((group: BurnGroup) => void) | undefined;
  burst(spot: BurstSpot | undefined, options: object, checking: Checking): Promise<void> | undefined;
}

/** The engine, a promise while it may still come in time, or nothing. */
export type EngineSource<Engine = ActionEngine> = Engine | Promise<Engine | undefined> | undefined;

export function isPending<Engine>(engine: EngineSource<Engine>): engine is Promise<Engine | undefined> {
  return typeof (engine as Promise<unknown> | undefined)?.then === 'function';
}

/** An engine that is here is used at once, so that a bad option throws at once. */
function withEngine<Result>(engine: EngineSource, use: (engine: ActionEngine) => Result) {
  if (isPending(engine)) return engine.then((loaded) => loaded && use(loaded));
  return Promise.resolve(engine && canAnimate() ? use(engine) : undefined);
}

function beginBurn(element: HTMLElement, group: BurnGroup): Burn {
  const { hides, settings } = group;
  const last = burnOf(element);
  // A call that repeats the one under way shares its outcome, and adds its own options.
  if (last?.hides === hides && last.phase !== 'ended') {
    last.settings.collapse ||= settings.collapse;
    last.settings.keepBurnt &&= settings.keepBurnt;
    if (settings.inert && last.phase === 'running' && canAnimate()) endOnError([last], () => last.makeInert());
    if (hides) last.touch(settings.point);
    return last;
  }
  if (last?.phase === 'ended' && !last.settings.keepBurnt) last.release();
  const burn = new Burn(element, hides, { ...settings });
  endOnError([burn], () => burn.begin());
  group.burns.push(burn);
  return burn;
}

/** Resolves to whether every element has reached its end. */
export function startBurn(
  engine: EngineSource,
  call: 'burn' | 'reveal',
  target: unknown,
  options: unknown,
  checking: Checking,
  isDriven = false,
): Promise<boolean> {
  const [elements, [settings, flameOptions]] = [findElements(target), readBurnOptions(options, checking)];
  const group: BurnGroup = { hides: call === 'burn', settings, burns: [] };
  settings.isDriven = isDriven;
  // By the time that the engine comes, the gap will have been painted open.
  if (isPending(engine) && !group.hides) settings.collapse = false;
  const prepared = withEngine(engine, (loaded) => loaded.prepareBurn(group.hides, flameOptions, checking));

  const burns = elements.map((element) => beginBurn(element, group));
  const reference = settings.point && elements.find((element) => element.getClientRects().length);
  if (reference) group.locatePoint = pinTo(reference, settings.point as Point);
  const abort = () => burns.forEach((burn) => burn.abort());
  const stopListening = settings.signal && listen(settings.signal, ['abort'], abort);
  if (settings.signal?.aborted) abort();
  // Nothing is painted before a microtask, whereas a hidden tab may hold a timer back for a minute.
  void prepared.then((show) => (show ? show(group) : group.burns.forEach((burn) => burn.end())));
  return Promise.all(burns.map((burn) => burn.done)).then((outcomes) => {
    stopListening?.();
    return outcomes.every(Boolean);
  });
}

export function startBurst(engine: EngineSource, target: unknown, options: unknown, checking: Checking): Promise<void> {
  const [spot, flameOptions] = [findSpot(target), copyOptions(options, checking)];
  if (spot?.element) spot.locate = pinTo(spot.element, spot.point);
  return withEngine(engine, (loaded) => loaded.burst(spot, flameOptions, checking)).then((isOut) => isOut);
}
