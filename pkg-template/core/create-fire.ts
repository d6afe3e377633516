// Creates fires and lists the live ones. A fire lives exactly as long as its canvas or its element.

import { requireTestCanvas } from '../dom/canvas.js';
import { listen } from '../dom/cleanup.js';
import { WeakList, sharedValue, sharedWeakMap } from '../dom/lists.js';
import type { Checking } from './errors.js';
import { Fire } from './fire.js';
import type { FireHost } from './host.js';
import { pauseState } from './pause.js';
import { Simulation } from './wasm/simulation.js';

export const liveFires = (): WeakList<Fire> =>
  sharedValue('fires', () => {
    const fires = new WeakList<Fire>();
    pauseState().listeners.push(() => fires.items.forEach((fire) => fire.onPauseSwitched()));
    return fires;
  });

let printing: MediaQueryList | undefined;

/** Paper has a layout of its own, and also shows the fires that are off screen. No frame or observer reports it. */
function watchPrinting(): MediaQueryList {
  const query = matchMedia('print');
  function prepareAll(): void {
    for (const fire of liveFires().items) {
      fire.poll();
      fire.ensureReady();
    }
  }
  listen(query, ['change'], prepareAll);
  listen(window, ['beforeprint'], prepareAll);
  return query;
}

/** An element can have one fire that is drawn on it and one that is around it. */
function slotsFor({ canvas, element, wrapsElement }: FireHost): [WeakMap<object, Fire>, Element][] {
  return [
    [sharedWeakMap('drawn'), canvas],
    [sharedWeakMap(wrapsElement ? 'wrapped' : 'drawn'), element],
  ];
}

/**
 * Replaces the host's fire, but only once the options and the canvas are known to be good. The flames may need later
 * tasks to grow, unless `ensureReady` is called.
 * @throws A `TypeError` or `RangeError` that names the bad value. The page is then as it was.
 */
export function createFire(host: FireHost, options: unknown, checking: Checking): Fire {
  requireTestCanvas();
  const simulation = new Simulation(host.call, host.defaults);
  let fire: Fire | undefined;
  try {
    simulation.set(options, checking);
    // A host that waits has made its canvas itself.
    if (!host.waitsForViewport && !host.canvas.getContext('2d')) {
      throw new TypeError('particlefire: this canvas already has a WebGL or other context. Use a new one.');
    }
    printing ??= watchPrinting();
    const slots = slotsFor(host);
    for (const [fires, element] of slots) fires.get(element)?.destroy();
    fire = new Fire(host, simulation);
    for (const [fires, element] of slots) fires.set(element, fire);
    fire.cleanups.push(liveFires().add(fire), () => slots.forEach(([fires, element]) => fires.delete(element)));
    fire.mount();
    return fire;
  } catch (error) {
    fire?.destroy();
    simulation.free();
    throw error;
  }
}
