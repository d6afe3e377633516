// The public class. It finds the page's elements and holds on to them, and leaves the work to a `Controller`.

import { type Light, type Point, isPoint } from './actions/action.js';
import { burnOrReveal } from './actions/burn.js';
import { burst } from './actions/burst.js';
import { trailHost } from './actions/trail.js';
import { type Controller, createController } from './controller.js';
import { requireSwatch } from './dom/canvas.js';
import { listen } from './dom/cleanup.js';
import { middleOf } from './dom/frame.js';
import { createWeakList } from './dom/lists.js';
import { isImage, typeName } from './dom/nodes.js';
import type { FireErrorCode } from './errors.js';
import { attachedHost } from './hosts/attached.js';
import { DRAWN, type Host, canvasHost } from './hosts/host.js';
import type { FireOptions, GivenOptions, ResolvedOptions } from './options.js';
import { lightOrWarn } from './warnings.js';
import { toPlainValue } from './wasm/plain-values.js';
import { createSimulation } from './wasm/simulation.js';
import type { Core, Grid, PlainValue } from './wasm/start.js';

/** The events of a fire. They are asynchronous, bubble and cross shadow roots. */
export interface FireEventMap {
  /** The wheel has changed the particle count. */
  firechange: CustomEvent<{ fire: FireCanvas; particles: number }>;
  /** All is dark, or the wildfire has ended. */
  fireout: CustomEvent<{ fire: FireCanvas }>;
  /** An image has failed, or the fire has had to stop. */
  fireerror: CustomEvent<{ fire: FireCanvas; code: FireErrorCode; message: string }>;
}

/** What `burn` and `reveal` take. */
export interface BurnOptions extends Omit<FireOptions, 'from'> {
  /** Where it starts: a side, or a point of the viewport such as a click. Default: `bottom`. */
  from?: FireOptions['from'] | { x: number; y: number };
  /** An abort leaves the element whole at once. */
  signal?: AbortSignal | null | undefined;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This is how events are added to the DOM's types.
  interface GlobalEventHandlersEventMap extends FireEventMap {}
}

/** An element holds its fire, which therefore lives exactly as long. */
type Holder = Partial<Record<Host['key'], FireCanvas>>;

/** @internal */
export const CONTROLLER = Symbol();

const instances = createWeakList<FireCanvas>();
let printing: MediaQueryList | undefined;

/** Paper has a layout of its own, and shows the fires that are off screen too. No frame or observer tells of it. */
function watchPrinting(): MediaQueryList {
  const query = matchMedia('print');
  const refit = () => instances.items().forEach((fire) => fire[CONTROLLER]().poll());
  listen(query, ['change'], refit);
  listen(window, ['beforeprint'], refit);
  return query;
}

function find(target: unknown, typeSuffix: string, what: string): HTMLElement {
  let element = target;
  try {
    if (typeof target === 'string') element = document.getElementById(target) ?? document.querySelector(target);
  } catch {
    // A malformed selector matches nothing.
  }
  if (typeName(element).endsWith(typeSuffix)) return element as HTMLElement;
  const { description } = toPlainValue(target);
  throw new TypeError(`particlefire: expected ${what}, or its id or selector; got ${description}.`);
}

/** @internal */
export function findCanvas(target: unknown): HTMLCanvasElement {
  return find(target, 'HTMLCanvasElement', 'a <canvas>') as HTMLCanvasElement;
}

function findElement(target: unknown): HTMLElement {
  return find(target, 'Element', 'an element');
}

/** The point of the viewport that a burst's target stands for. */
function findPoint(target: unknown): Point {
  if (target == null) return { x: innerWidth / 2, y: innerHeight / 2 };
  // An <img> has an x and a y of its own.
  if (!isPoint(target) || isImage(target)) return middleOf(findElement(target).getBoundingClientRect());
  // A click that comes from a key is at 0, 0.
  return !target.x && !target.y && 'target' in target ? findPoint(target.target) : target;
}

const light: Light = (host, options) => lightOrWarn(() => new FireCanvas(host.canvas, options, host));

/** Replaces the host's fire, but only once the options and the canvas are known to be good. */
function claimHost(fire: FireCanvas, host: Host, options: unknown): Controller {
  requireSwatch();
  const simulation = createSimulation(host.defaults);
  let context;
  try {
    simulation.set(options, !!host.isMarkup);
    context = host.canvas.getContext('2d');
    if (!context) throw new TypeError('particlefire: this canvas already has a WebGL or other context. Use a new one.');
  } catch (error) {
    simulation.free();
    throw error;
  }
  const holders = [
    [host.canvas as Holder, DRAWN],
    [host.element as Holder, host.key],
  ] as const;
  for (const [holder, key] of holders) holder[key]?.destroy();
  for (const [holder, key] of holders) holder[key] = fire;
  printing ??= watchPrinting();
  const forget = instances.add(fire);
  return createController(host, simulation, context, {
    emit(type, detail) {
      const event = new CustomEvent(type, { bubbles: true, composed: true, detail: { fire, ...detail } });
      queueMicrotask(() => host.element.dispatchEvent(event));
    },
    onDestroy() {
      forget();
      for (const [holder, key] of holders) delete holder[key];
    },
  });
}

/** A fire on a canvas. After `destroy`, its methods do nothing and its getters give empty values. */
export class FireCanvas {
  /** @internal Vue takes an imported `FireCanvas` for what `<fire-canvas>` means. This sends it on to the element. */
  static readonly __vccOpts = 'fire-canvas';

  /** @internal A function, so that a framework's reactive proxy does not reach inside. */
  readonly [CONTROLLER]: () => Controller;

  /**
   * Starts burning at once. A second fire on the same canvas replaces the first.
   * @param canvas The element, its id or a selector.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  constructor(canvas: HTMLCanvasElement | string, options?: FireOptions);
  /** @internal */
  constructor(canvas: HTMLCanvasElement, options: unknown, host: Host);
  constructor(canvas: HTMLCanvasElement | string, options?: unknown, host?: Host) {
    const controller = claimHost(this, host ?? canvasHost(findCanvas(canvas)), options);
    this[CONTROLLER] = () => controller;
    try {
      controller.mount();
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** The live fires, oldest first. */
  static get instances(): FireCanvas[] {
    return instances.items();
  }

  /**
   * Sets an element alight: flames rise round its box, or from its glyphs if it shows no box. The fire
   * follows the element and ends when that is removed.
   * @param element The element, its id or a selector.
   */
  static attach(element: Element | string, options?: FireOptions): FireCanvas {
    const host = attachedHost(findElement(element));
    return new FireCanvas(host.canvas, options, host);
  }

  /**
   * Burns a live element away. It keeps its space, but cannot be seen, clicked, focused or read aloud.
   * @returns A promise that never rejects: `true` when the element is gone, or `false` if it was removed first, revealed
   * again or the signal aborted.
   */
  static burn(element: Element | string, options?: BurnOptions): Promise<boolean> {
    return burnOrReveal(light, findElement(element), true, options);
  }

  /** The reverse of `burn`, for a burnt or a new element. During a burn, it turns back from there. */
  static reveal(element: Element | string, options?: BurnOptions): Promise<boolean> {
    return burnOrReveal(light, findElement(element), false, options);
  }

  /**
   * Sets off a fireball that throws sparks, over everything else in the page.
   * @param target An element, its id or a selector; a point of the viewport, such as a click; or else the window's middle.
   * @returns A promise that resolves when the fire is dark, and never rejects.
   */
  static burst(target?: Element | string | { x: number; y: number } | null, options?: FireOptions): Promise<void> {
    return burst(light, findPoint(target), options);
  }

  /** Makes fire follow the pointer over the whole page, until it is destroyed. A second trail replaces the first. */
  static trail(options?: FireOptions): FireCanvas {
    const host = trailHost();
    return new FireCanvas(host.canvas, options, host);
  }

  /** The canvas that the fire is drawn on. */
  get canvas(): HTMLCanvasElement {
    return this[CONTROLLER]().canvas();
  }

  /** A copy of the options that were set, with canonical names and values. */
  get options(): GivenOptions {
    return this[CONTROLLER]().simulation.given();
  }

  /** A copy of every value in force. */
  get resolved(): ResolvedOptions {
    const controller = this[CONTROLLER]();
    return controller.simulation.resolved(controller.newPlace());
  }

  /** What the page asked for, even while the fire has paused itself. */
  get running(): boolean {
    return this[CONTROLLER]().playback.isRunning();
  }

  /** The grid's width in cells. */
  get columns(): number {
    return gridOf(this[CONTROLLER]()).columns;
  }

  /** The grid's height in cells. */
  get rows(): number {
    return gridOf(this[CONTROLLER]()).rows;
  }

  /**
   * Changes any options, all or nothing. `null` restores a default and `undefined` is skipped.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  set(options: FireOptions): void {
    const controller = this[CONTROLLER]();
    if (!controller.isDestroyed()) controller.set(options, false);
  }

  /** Lets the fire run. */
  start(): void {
    setRunning(this[CONTROLLER](), true);
  }

  /** Freezes the fire on its current frame. */
  stop(): void {
    setRunning(this[CONTROLLER](), false);
  }

  /** Advances exactly `n` steps (default 1, at most 100,000) and draws once, even when stopped or off screen. */
  step(n?: number): void {
    command(this[CONTROLLER](), [n], (core, steps) => core.step(steps));
    this[CONTROLLER]().draw();
  }

  /**
   * Adds fire at a point, in CSS pixels from the canvas's content corner. Points outside are ignored.
   * @param radius In CSS pixels. By default it follows the size of the flames.
   */
  ignite(x: number, y: number, radius?: number): void {
    command(this[CONTROLLER](), [x, y, radius], (core, x, y, radius) => core.ignite(x, y, radius), 'lasting');
  }

  /** Removes fire within `radius` CSS pixels (default 24) of a point. */
  douse(x: number, y: number, radius?: number): void {
    command(this[CONTROLLER](), [x, y, radius], (core, x, y, radius) => core.douse(x, y, radius));
  }

  /** The cell under a point, or `null` outside the canvas. */
  cellAt(x: number, y: number): { column: number; row: number } | null {
    const cell = ask(this[CONTROLLER](), [x, y], (core, x, y) => core.cellAt(x, y));
    return cell ? { ...cell } : null;
  }

  /** Fades the source. Resolves when the fire is dark, relit or destroyed. */
  extinguish(): Promise<void> {
    const controller = this[CONTROLLER]();
    controller.catchUp();
    const isOut = controller.playback.extinguish();
    controller.settle();
    return isOut;
  }

  /** Brings the source back. Terrain grows again and starts a new fire. */
  relight(): void {
    const controller = this[CONTROLLER]();
    controller.catchUp();
    controller.playback.relight();
    controller.still.renew();
    controller.settle();
  }

  /** A short burst, even from an extinguished fire. */
  flare(): void {
    command(this[CONTROLLER](), [], (core) => core.flare(), 'brief');
  }

  /** A row-major copy of the heat, from 0 to 127. */
  heat(): Uint8Array {
    return ask(this[CONTROLLER](), [], (core) => core.heat()) ?? new Uint8Array();
  }

  /** Terrain only, row-major: 0 water, 1 grass, 2 shrub, 3 tree, 4 burning, 5 burnt, 6 wet. */
  tiles(): Uint8Array {
    return ask(this[CONTROLLER](), [], (core) => core.tiles()) ?? new Uint8Array();
  }

  /** Restores the DOM and frees everything. It is safe to call twice, or from a listener. */
  destroy(): void {
    this[CONTROLLER]().destroy();
  }
}

/** The grid for the canvas as it is now. Asking changes nothing. */
function gridOf(controller: Controller): Grid {
  return controller.simulation.grid(controller.newPlace());
}

function setRunning(controller: Controller, isRunning: boolean): void {
  controller.playback.setRunning(isRunning);
  controller.settle();
}

type Action<Given extends unknown[], Result> = (
  core: Core,
  ...values: { [Index in keyof Given]: PlainValue }
) => Result;

/** Calls the simulation with a method's arguments, which it checks. */
function ask<const Given extends unknown[], Result>(
  controller: Controller,
  given: Given,
  action: Action<Given, Result>,
): Result | undefined {
  if (controller.isDestroyed()) return undefined;
  const values = given.map(toPlainValue) as { [Index in keyof Given]: PlainValue };
  controller.catchUp();
  return controller.simulation.call((core) => action(core, ...values));
}

/** As `ask`, for a call that changes the fire. A moving fire shows the change in its next frame. */
function command<const Given extends unknown[]>(
  controller: Controller,
  given: Given,
  action: Action<Given, void>,
  addedHeat?: 'lasting' | 'brief',
): void {
  ask(controller, given, action);
  if (addedHeat) controller.still.grow(addedHeat === 'brief');
  controller.settle();
}
