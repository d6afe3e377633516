// The public class. It checks what pages pass in, and leaves the work to `Fire` and the Rust core.

import { Argument, type Core, argument, read } from './core/engine.js';
import { describeValue, typeName } from './core/values.js';
import type { FireOptions, GivenOptions, ResolvedOptions } from './options.js';
import { drain, remove } from './page/dom.js';
import { Fire, type Origin } from './page/fire.js';
import { createHalo } from './page/halo.js';

/** `stopped` means that the fire could not go on, and has been destroyed. */
export type FireErrorCode = 'image-missing' | 'image-unreadable' | 'stopped';

/** The events of a fire. They are asynchronous, bubble and cross shadow roots. */
export interface FireEventMap {
  /** The wheel has changed the particle count. */
  firechange: CustomEvent<{ fire: FireCanvas; particles: number }>;
  /** All is dark, or the wildfire has ended. */
  fireout: CustomEvent<{ fire: FireCanvas }>;
  /** An image has failed, or the fire has had to stop. */
  fireerror: CustomEvent<{ fire: FireCanvas; code: FireErrorCode; message: string }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This is how events are added to the DOM's types.
  interface GlobalEventHandlersEventMap extends FireEventMap {}
}

// An element holds its fire, which therefore lives exactly as long. Shared keys let a second copy of the
// package replace the first one's fires.
const DRAWN = Symbol.for('particlefire');
const ATTACHED = Symbol.for('particlefire.attached');
type Holder = HTMLElement & { [DRAWN]?: FireCanvas; [ATTACHED]?: FireCanvas };

/** @internal */
export const INNER = Symbol();

let instances: WeakRef<FireCanvas>[] = [];

function find(target: unknown, kind: RegExp, what: string): Holder {
  let element = target;
  try {
    if (typeof target === 'string') element = document.getElementById(target) ?? document.querySelector(target);
  } catch {
    // A malformed selector matches nothing.
  }
  if (kind.test(typeName(element))) return element as Holder;
  throw new TypeError(`particlefire: expected ${what}, or its id or selector; got ${describeValue(target)}.`);
}

/** A font may arrive long after the text that uses it, and need not change its size. */
function reshapeText(): void {
  for (const handle of FireCanvas.instances) {
    const fire = handle[INNER]();
    if (fire.origin.halo ?? fire.settings.text) fire.refuel(!fire.isMoving);
  }
}

function copy<Options extends GivenOptions | ResolvedOptions>(options: Options): Options {
  return { ...options, ...(options.thresholds && { thresholds: [...options.thresholds] }) };
}

/** A fire on a canvas. After `destroy`, its methods do nothing and its getters give empty values. */
export class FireCanvas {
  /** @internal A function, so that a framework's reactive proxy does not reach inside. */
  readonly [INNER]: () => Fire;

  /**
   * Starts burning at once. A second fire on the same canvas replaces the first.
   * @param canvas The element, its id or a selector.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  constructor(canvas: HTMLCanvasElement | string, options?: FireOptions);
  /** @internal */
  constructor(canvas: HTMLCanvasElement | string, options: FireOptions | undefined, origin: Origin);
  constructor(target: HTMLCanvasElement | string, options?: FireOptions, origin: Origin = {}) {
    const canvas = find(target, /^HTMLCanvasElement$/, 'a <canvas>') as HTMLCanvasElement & Holder;
    const changes = read(options, origin.isMarkup);
    const context = canvas.getContext('2d');
    if (!context) throw new TypeError('particlefire: this canvas already has a WebGL or other context. Use a new one.');
    canvas[DRAWN]?.destroy();
    const fire = new Fire(this, canvas, context, origin);
    this[INNER] = () => fire;
    canvas[DRAWN] = this;
    canvas.ownerDocument.fonts.addEventListener('loadingdone', reshapeText);
    instances = [...instances.filter((instance) => instance.deref()), new WeakRef(this)];
    try {
      fire.set(changes);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** The live fires, oldest first. */
  static get instances(): FireCanvas[] {
    return instances.flatMap((instance) => instance.deref() ?? []);
  }

  /**
   * Sets an element alight: flames rise round its box, or from its glyphs if it shows no box. The fire
   * follows the element and ends when that is removed.
   * @param element The element, its id or a selector.
   */
  static attach(element: Element | string, options?: FireOptions): FireCanvas {
    const holder = find(element, /Element$/, 'an element');
    const changes = read(options);
    holder[ATTACHED]?.destroy();
    const halo = createHalo(holder);
    const onDestroy = () => delete holder[ATTACHED];
    return (holder[ATTACHED] = new FireCanvas(halo.canvas, changes, { element: holder, halo, onDestroy }));
  }

  /** The canvas that the fire is drawn on. */
  get canvas(): HTMLCanvasElement {
    return this[INNER]().canvas;
  }

  /** A copy of the options that were set, with canonical names and values. */
  get options(): GivenOptions {
    return copy(this[INNER]().given as GivenOptions);
  }

  /** A copy of every value in force. */
  get resolved(): ResolvedOptions {
    return copy(current(this).resolved());
  }

  /** What the page asked for, even while the fire has paused itself. */
  get running(): boolean {
    return this[INNER]().running;
  }

  /** The grid's width in cells. */
  get columns(): number {
    return current(this).core?.columns() ?? 0;
  }

  /** The grid's height in cells. */
  get rows(): number {
    return current(this).core?.rows() ?? 0;
  }

  /**
   * Changes any options, all or nothing. `null` restores a default and `undefined` is skipped.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  set(options: FireOptions): void {
    const fire = this[INNER]();
    const changes = fire.core && read(options);
    // A getter may have destroyed the fire.
    if (changes && fire.core) fire.set(changes);
  }

  /** Lets the fire run. */
  start(): void {
    setRunning(this, true);
  }

  /** Freezes the fire on its current frame. */
  stop(): void {
    setRunning(this, false);
  }

  /** Advances exactly `n` steps (default 1, at most 100,000) and draws once, even when stopped or off screen. */
  step(n?: number): void {
    act(this, [[Argument.Steps, n]], (core, steps) => core.step(steps));
  }

  /** Adds fire at a point, in CSS pixels from the canvas's content corner. Points outside are ignored. */
  ignite(x: number, y: number): void {
    act(this, point(x, y), (core, x, y) => core.ignite(x, y));
  }

  /** Removes fire within `radius` CSS pixels (default 24) of a point. */
  douse(x: number, y: number, radius?: number): void {
    act(this, [...point(x, y), [Argument.Radius, radius]], (core, x, y, radius) => core.douse(x, y, radius));
  }

  /** The cell under a point, or `null` outside the canvas. */
  cellAt(x: number, y: number): { column: number; row: number } | null {
    const index = ask(this, point(x, y), (core, x, y) => core.cellAt(x, y)) ?? -1;
    const { columns } = this;
    return index < 0 ? null : { column: index % columns, row: Math.floor(index / columns) };
  }

  /** Fades the source. Resolves when the fire is dark, relit or destroyed. */
  extinguish(): Promise<void> {
    return new Promise((resolve) => {
      const fire = this[INNER]();
      if (fire.core) fire.waiters.push(resolve);
      else resolve();
      act(this, [], (core) => core.extinguish(false));
    });
  }

  /** Brings the source back. Terrain grows again and starts a new fire. */
  relight(): void {
    const fire = this[INNER]();
    drain(fire.waiters);
    act(this, [], (core) => core.relight(fire.running && fire.isPaused()));
  }

  /** A short burst, even from an extinguished fire. */
  flare(): void {
    act(this, [], (core) => core.flare());
  }

  /** A row-major copy of the heat, from 0 to 127. */
  heat(): Uint8Array {
    return current(this).core?.heat() ?? new Uint8Array();
  }

  /** Terrain only, row-major: 0 water, 1 grass, 2 shrub, 3 tree, 4 burning, 5 burnt, 6 wet. */
  tiles(): Uint8Array {
    return current(this).core?.tiles() ?? new Uint8Array();
  }

  /** Restores the DOM and frees everything. It is safe to call twice, or from a listener. */
  destroy(): void {
    const fire = this[INNER]();
    if (!fire.core) return;
    remove(
      instances,
      instances.find((instance) => instance.deref() === fire.handle),
    );
    delete (fire.canvas as Holder)[DRAWN];
    fire.destroy();
  }
}

/** The fire, having caught up with its canvas. */
function current(handle: FireCanvas): Fire {
  const fire = handle[INNER]();
  if (fire.core) fire.refresh();
  return fire;
}

function setRunning(handle: FireCanvas, running: boolean): void {
  const fire = handle[INNER]();
  fire.running = running && !!fire.core;
  fire.review();
}

type Arguments = [name: Argument, value: unknown][];

function point(x: number, y: number): Arguments {
  return [
    [Argument.X, x],
    [Argument.Y, y],
  ];
}

type Action<Result> = (core: Core, first: number, second: number, third: number) => Result;

/** Checks the arguments and calls the core with them. */
function ask<Result>(handle: FireCanvas, given: Arguments, action: Action<Result>): Result | undefined {
  const fire = current(handle);
  if (!fire.core) return undefined;
  const numbers = given.map(([name, value]) => argument(name, value)) as [number, number, number];
  return fire.run((core) => action(core, ...numbers));
}

/** As `ask`, for a call that changes the picture. */
function act(handle: FireCanvas, given: Arguments, action: Action<void>): void {
  ask(handle, given, action);
  handle[INNER]().draw();
}
