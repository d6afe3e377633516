// Makes fires and lists the live ones. An element holds its fire, which therefore lives exactly as long.

import { Controller } from './controller.js';
import { requireSwatch } from './dom/canvas.js';
import { listen } from './dom/cleanup.js';
import { WeakList } from './dom/lists.js';
import { DRAWN, type Host } from './hosts/host.js';
import { Simulation } from './wasm/simulation.js';

/** The key under which the public class keeps its controller. */
export const CONTROLLER = Symbol();

/** The object that the page holds. */
export interface Handle {
  /** A function, so that a framework's reactive proxy does not reach inside. */
  readonly [CONTROLLER]: () => Controller;
  destroy(): void;
}

type Holder = Partial<Record<Host['key'], Handle>>;

export const instances = new WeakList<Handle>();
let printing: MediaQueryList | undefined;

/** Paper has a layout of its own, and shows the fires that are off screen too. No frame or observer tells of it. */
function watchPrinting(): MediaQueryList {
  const query = matchMedia('print');
  const refit = () => {
    for (const controller of instances.items.map((fire) => fire[CONTROLLER]())) {
      controller.stopOnError(() => controller.poll());
    }
  };
  listen(query, ['change'], refit);
  listen(window, ['beforeprint'], refit);
  return query;
}

/** Replaces the host's fire, but only once the options and the canvas are known to be good. */
export function createController(fire: Handle, host: Host, options: unknown): Controller {
  requireSwatch();
  const simulation = new Simulation(host.call, host.defaults);
  const holders = [
    [host.canvas as Holder, DRAWN],
    [host.element as Holder, host.key],
  ] as const;
  let controller: Controller;
  try {
    simulation.set(options, host.checking ?? 'strict');
    const context = host.canvas.getContext('2d');
    if (!context) throw new TypeError('particlefire: this canvas already has a WebGL or other context. Use a new one.');
    printing ??= watchPrinting();
    for (const [holder, key] of holders) holder[key]?.destroy();
    controller = new Controller(host, simulation, context, (type, detail) => {
      const event = new CustomEvent(type, { bubbles: true, composed: true, detail: { fire, ...detail } });
      queueMicrotask(() => host.element.dispatchEvent(event));
    });
  } catch (error) {
    simulation.free();
    throw error;
  }
  for (const [holder, key] of holders) holder[key] = fire;
  controller.cleanups.push(instances.add(fire), () => holders.forEach(([holder, key]) => delete holder[key]));
  return controller;
}
