// The public class. It leaves the work to a `Controller`.

import { features } from 'particlefire:features';
import type { BurnOptions, BurnTarget, BurstTarget } from './action-types.js';
import type { CreateFire } from './actions/engine/look.js';
import { command, query, readTiles } from './commands.js';
import type { Controller } from './controller.js';
import type { FireErrorCode } from './errors.js';
import { requireFeature } from './features/features.js';
import { type Host, canvasHost } from './hosts/host.js';
import { CONTROLLER, createController, instances } from './instances.js';
import { readApplet } from './legacy/read-applet.js';
import type { FireOptions, GivenOptions, ResolvedOptions } from './options.js';
import { findCanvas, findElement } from './targets.js';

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

/** What an old page's tag asks for. */
export interface AppletDescription {
  /** The applet's defaults, and then its parameters as they were written. Images are under its `codebase`. */
  options: Record<string, string | number | boolean>;
  /** CSS lengths, or `null` where the tag gives none. */
  width: string | null;
  height: string | null;
}

/** @internal */
export const createFire: CreateFire = (host, options) => new FireCanvas(host.canvas, options, host);

const requireTerrain = () => requireFeature(features, 'terrain', 'terrain');

function terrainOf(fire: FireCanvas): Controller {
  requireTerrain();
  return fire[CONTROLLER]();
}

/** A fire on a canvas. After `destroy`, its methods do nothing and its getters give empty values. */
export class FireCanvas {
  /** @internal Vue takes an imported `FireCanvas` for what `<fire-canvas>` means. This sends it on to the element. */
  static readonly __vccOpts = 'fire-canvas';

  /** @internal */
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
    const controller = createController(this, host ?? canvasHost(findCanvas(canvas)), options);
    this[CONTROLLER] = () => controller;
    try {
      controller.mount(features.parts);
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** The live fires, oldest first. */
  static get instances(): FireCanvas[] {
    return instances.items as FireCanvas[];
  }

  /**
   * Sets an element alight: flames rise round its box, or from its glyphs if it shows no box. The fire
   * follows the element and ends when that is removed.
   * @param element The element, its id or a selector.
   */
  static attach(element: Element | string, options?: FireOptions): FireCanvas {
    const host = requireFeature(features, 'attach')(findElement(element));
    return new FireCanvas(host.canvas, options, host);
  }

  /**
   * Burns a live element away. It keeps its space, but cannot be seen, clicked, focused or read aloud. The elements of
   * a list burn in one fire that spreads.
   * @returns A promise that never rejects: `true` when all are gone, or `false` if one was removed first, revealed again
   * or the signal aborted.
   */
  static burn(element: BurnTarget, options?: BurnOptions): Promise<boolean> {
    return requireFeature(features, 'burn')(createFire, 'burn', element, options, 'strict');
  }

  /** The reverse of `burn`, for a burnt or a new element. During a burn, it turns back from there. */
  static reveal(element: BurnTarget, options?: BurnOptions): Promise<boolean> {
    return requireFeature(features, 'burn', 'FireCanvas.reveal')(createFire, 'reveal', element, options, 'strict');
  }

  /**
   * Sets off a fireball that throws sparks, over everything else in the page.
   * @param target An element, its id or a selector; a point of the viewport, such as a click; or else the window's middle.
   * @returns A promise that resolves when the fire is dark, and never rejects.
   */
  static burst(target?: BurstTarget, options?: FireOptions): Promise<void> {
    return requireFeature(features, 'burst')(createFire, target, options, 'strict');
  }

  /** Makes fire follow the pointer over the whole page, until it is destroyed. A second trail replaces the first. */
  static trail(options?: FireOptions): FireCanvas {
    const host = requireFeature(features, 'trail')();
    return new FireCanvas(host.canvas, options, host);
  }

  /**
   * Reads an `<applet>`, `<object>` or `<embed>`, which may be in any document, and changes nothing.
   * @returns `null` unless it is a ParticleFire or FireLink applet.
   */
  static readApplet(tag: Element): AppletDescription | null {
    return readApplet(findElement(tag));
  }

  /** The canvas that the fire is drawn on. */
  get canvas(): HTMLCanvasElement {
    return this[CONTROLLER]().canvas;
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
    return this[CONTROLLER]().playback.isRunning;
  }

  /** The grid's width in cells. */
  get columns(): number {
    const controller = this[CONTROLLER]();
    return controller.simulation.grid(controller.newPlace()).columns;
  }

  /** The grid's height in cells. */
  get rows(): number {
    const controller = this[CONTROLLER]();
    return controller.simulation.grid(controller.newPlace()).rows;
  }

  /**
   * Changes any options, all or nothing. `null` restores a default and `undefined` is skipped.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  set(options: FireOptions): void {
    const controller = this[CONTROLLER]();
    if (!controller.isDestroyed) controller.set(options, 'strict');
  }

  /** Lets the fire run. */
  start(): void {
    this[CONTROLLER]().setRunning(true);
  }

  /** Freezes the fire on its current frame. */
  stop(): void {
    this[CONTROLLER]().setRunning(false);
  }

  /** Advances exactly `n` steps (default 1, at most 100,000) and draws once, even when stopped or off screen. */
  step(n?: number): void {
    command(this[CONTROLLER](), [n], (core, steps) => core.step(steps));
    this[CONTROLLER]().draw();
  }

  /**
   * Lets time pass at the fire's own rate and `speed`, even when it is stopped or out of the page. The same time in any
   * slices gives the same fire, and more than a second counts as one.
   * @returns Whether it drew, so that a texture needs uploading.
   */
  advance(milliseconds: number): boolean {
    const controller = this[CONTROLLER]();
    query(controller, [milliseconds], (core, time) => core.advance(time));
    const hasDrawn = controller.draw();
    controller.updatePlayback();
    return hasDrawn;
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
    const cell = query(this[CONTROLLER](), [x, y], (core, x, y) => core.cellAt(x, y));
    return cell ? { ...cell } : null;
  }

  /** Fades the source. Resolves when the fire is dark, relit or destroyed. */
  extinguish(): Promise<void> {
    const controller = this[CONTROLLER]();
    controller.syncSize();
    const isOut = controller.playback.extinguish();
    controller.updatePlayback();
    return isOut;
  }

  /** Brings the source back. Terrain grows again and starts a new fire. */
  relight(): void {
    const controller = this[CONTROLLER]();
    controller.syncSize();
    controller.playback.relight();
    controller.still.noteCommand();
    controller.updatePlayback();
  }

  /** A short burst, even from an extinguished fire. */
  flare(): void {
    command(this[CONTROLLER](), [], (core) => core.flare(), 'brief');
  }

  /** A row-major copy of the heat, from 0 to 127. */
  heat(): Uint8Array {
    return query(this[CONTROLLER](), [], (core) => core.heat()) ?? new Uint8Array();
  }

  /** Terrain only, row-major: 0 water, 1 grass, 2 shrub, 3 tree, 4 burning, 5 burnt, 6 wet, 7 cleared. */
  tiles(): Uint8Array {
    return query(terrainOf(this), [], (core) => core.tiles()) ?? new Uint8Array();
  }

  /** Terrain only: the values that `thresholds` cuts, row-major. */
  elevation(): Float32Array {
    return query(terrainOf(this), [], (core) => core.elevation()) ?? new Float32Array();
  }

  /**
   * Terrain only: changes one tile to one of the values of `tiles()`. 4 lights it, and 7 cuts a firebreak.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  setTile(column: number, row: number, tile: number): void {
    command(terrainOf(this), [column, row, tile], (core, ...values) => core.setTile(...values));
  }

  /**
   * Terrain only: replaces the whole map and its fire, row-major. `relight` regrows this map.
   * @throws A `TypeError` or `RangeError` that names the bad length or item. Nothing has changed then.
   */
  setTiles(tiles: ArrayLike<number>): void {
    const controller = terrainOf(this);
    if (controller.isDestroyed) return;
    const numbers = readTiles(controller, tiles);
    command(controller, [], (core) => core.setTiles(numbers));
  }

  /** Terrain only: the whole game as a string, which `load` takes in this release and in every later one. */
  save(): string {
    const bytes = query(terrainOf(this), [], (core) => core.save());
    return bytes ? requireTerrain().encodeSavedGame(bytes) : '';
  }

  /**
   * Goes on with a saved game, in a box of any size. It sets `effect`, `mapSize` and the options that the game depends on.
   * @throws A `TypeError` or `RangeError` if the string is damaged or from a newer release. Nothing has changed then.
   */
  load(saved: string): void {
    const controller = terrainOf(this);
    if (controller.isDestroyed) return;
    const bytes = requireTerrain().decodeSavedGame(saved);
    controller.applyChange(query(controller, [], (core) => core.load(bytes)));
  }

  /** Restores the DOM and frees everything. It is safe to call twice, or from a listener. */
  destroy(): void {
    this[CONTROLLER]().destroy();
  }
}
