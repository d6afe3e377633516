// The one path by which an action starts, for the class, the attributes, `particlefire/actions` and the adapters.

import type { Checking } from '../core/errors.js';
import { listen } from '../dom/cleanup.js';
import { canAnimate } from '../dom/style.js';
import { type BurnSettings, copyOptions, readBurnOptions } from './burn-options.js';
import { Burn, type Driver } from './burn.js';
import { ElementPart, partOf } from './element-part.js';
import { outcomeOf } from './part.js';
import { type BurstSpot, findElements, findSpot, pinTo } from './targets.js';

/** Gives a burn its view. */
export type Show = (burn: Burn) => void;

/** Changes the page, or is the transition of a router that is about to. */
export type PageUpdate = (() => unknown) | ViewTransition;

/** Runs the update exactly once. It resolves when the old page has gone, and rejects only if the update does. */
export type ShowTransition = (update: PageUpdate, settings: BurnSettings) => Promise<void>;

/** The part of the actions that needs the wasm. Each method checks its options, and gives nothing if nothing would show. */
export interface ActionEngine {
  prepareBurn(hides: boolean, options: object, checking: Checking): Show | undefined;
  prepareControl(options: object, checking: Checking): Show | undefined;
  prepareTransition(options: object, checking: Checking): ShowTransition | undefined;
  burst(spot: BurstSpot | undefined, options: object, checking: Checking): Promise<void> | undefined;
}

/** The engine, a promise while it may still come in time, or nothing. */
export type EngineSource<Engine = ActionEngine> = Engine | Promise<Engine | undefined> | undefined;

export function isPending<Engine>(engine: EngineSource<Engine>): engine is Promise<Engine | undefined> {
  return typeof (engine as Promise<unknown> | undefined)?.then === 'function';
}

/** An engine that is here is used at once, so that a bad option throws at once. */
export function withEngine<Engine, Result>(
  engine: EngineSource<Engine>,
  use: (engine: Engine) => Result,
): { now?: Result | undefined; later?: Promise<Result | undefined> } {
  if (isPending(engine)) return { later: engine.then((loaded) => loaded && use(loaded)) };
  return { now: engine && canAnimate() ? use(engine) : undefined };
}

function partFor(element: HTMLElement, burn: Burn): ElementPart {
  const last = partOf(element);
  const isSameCall = last?.burn.hides === burn.hides && last.burn.driver !== 'page' && burn.driver !== 'page';
  if (last && last.phase !== 'ended' && (isSameCall || last.burn === burn)) {
    if (last.burn !== burn) last.burn.guard(() => last.join(burn.settings));
    return last;
  }
  if (last?.phase === 'ended' && !last.settings.keepBurnt) last.restore();
  return new ElementPart(burn, element);
}

/** Returns the part of each element. Where the call repeats one that is under way, that is a part of the earlier burn. */
export function addElements(burn: Burn, elements: HTMLElement[]): ElementPart[] {
  const parts = elements.map((element) => partFor(element, burn));
  const { point, signal } = burn.settings;
  burn.guard(() => {
    for (const part of burn.parts) (part as ElementPart).begin();
    const reference = point && elements.find((element) => element.getClientRects().length);
    if (reference) burn.locatePoint = pinTo(reference, point);
  });
  const abort = () => parts.forEach((part) => part.abort());
  if (signal?.aborted) abort();
  else if (signal) void outcomeOf(parts).then(listen(signal, ['abort'], abort));
  return parts;
}

/** Resolves to whether every element has reached its end. */
export function startBurn(
  engine: EngineSource,
  call: 'burn' | 'reveal',
  target: unknown,
  options: unknown,
  checking: Checking,
  driver: Driver = 'clock',
): Promise<boolean> {
  const [elements, [settings, flameOptions]] = [findElements(target), readBurnOptions(options, checking)];
  const burn = new Burn(driver, call === 'burn', settings);
  // By the time that the engine comes, the gap will have been painted open.
  if (isPending(engine) && !burn.hides) settings.collapse = false;
  const { now, later } = withEngine(engine, (loaded) => loaded.prepareBurn(burn.hides, flameOptions, checking));
  const parts = addElements(burn, elements);
  // Nothing is painted before a microtask, whereas a hidden tab may hold a timer back for a minute.
  void (later ?? Promise.resolve(now)).then((show) => (show ? show(burn) : burn.finish()));
  return outcomeOf(parts);
}

export function startBurst(engine: EngineSource, target: unknown, options: unknown, checking: Checking): Promise<void> {
  const [spot, flameOptions] = [findSpot(target), copyOptions(options, checking)];
  if (spot?.element) spot.locate = pinTo(spot.element, spot.point);
  const { now, later } = withEngine(engine, (loaded) => loaded.burst(spot, flameOptions, checking));
  return Promise.resolve(later ?? now).then((isOut) => isOut);
}
