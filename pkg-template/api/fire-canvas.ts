// The public class: a thin wrapper around a core `Fire`.

import { createFire, liveFires } from '../core/create-fire.js';
import { createWaitingFires } from '../core/create-soon.js';
import type { FireErrorCode } from '../core/errors.js';
import { Fire } from '../core/fire.js';
import { type FireHost, canvasHost } from '../core/host.js';
import { pauseState, setPaused } from '../core/pause.js';
import { findCanvas, findElement } from '../dom/nodes.js';
import { renderAsElementInVue } from '../dom/vue-workarounds.js';
import type { FireOptions, GivenOptions, ResolvedOptions } from '../generated/options.js';
import type {
  BurnControl,
  BurnControlOptions,
  BurnOptions,
  BurnTarget,
  BurstTarget,
  TransitionOptions,
} from './action-types.js';
import { readApplet } from './applet-tags/read-applet.js';
import { command, query, readTiles } from './commands.js';
import { requireFeatures } from './features.js';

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

const CORE = Symbol();

/** Fires that markup has asked for earlier come first, as if they had been created at once. */
function createCalledFire(host: FireHost, options: unknown): Fire {
  createWaitingFires();
  const fire = createFire(host, options, 'strict');
  if (!host.waitsForViewport) fire.ensureReady();
  return fire;
}

/** @internal */
export const publicFireOf = (fire: Fire) => fire.publicObject as FireCanvas;

function terrainOf(fire: FireCanvas): Fire {
  requireFeatures('terrain');
  return fire[CORE]();
}

/** A fire on a canvas. After `destroy`, its methods do nothing, except that `save` throws, and its getters give empty values. */
export class FireCanvas {
  static {
    Fire.createPublicObject = (fire) => new FireCanvas(fire.host.canvas, undefined, fire);
    renderAsElementInVue(this, 'fire-canvas');
  }

  /** @internal A function, so that a framework's reactive proxy does not reach inside. */
  readonly [CORE]: () => Fire;

  /**
   * Starts burning at once. A second fire on the same canvas replaces the first.
   * @param canvas The element, its id or a selector.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  constructor(canvas: HTMLCanvasElement | string, options?: FireOptions);
  /** @internal */
  constructor(canvas: HTMLCanvasElement, options: undefined, existing: Fire);
  constructor(canvas: HTMLCanvasElement | string, options?: FireOptions, existing?: Fire) {
    const fire = existing ?? createCalledFire(canvasHost(findCanvas(canvas)), options);
    fire.publicObject = this;
    this[CORE] = () => fire;
  }

  /** The live fires, oldest first. */
  static get instances(): FireCanvas[] {
    createWaitingFires();
    return liveFires().items.map(publicFireOf);
  }

  /** Pauses every fire of the page, also those that start later. While it is on, the actions end at once. */
  static get paused(): boolean {
    return pauseState().isPaused;
  }

  static set paused(isPaused: boolean) {
    setPaused(!!isPaused);
  }

  /**
   * Sets an element alight: flames rise around its box, or from its glyphs if it shows no box. The fire
   * follows the element and ends when that is removed.
   * @param element The element, its id or a selector.
   */
  static attach(element: Element | string, options?: FireOptions): FireCanvas {
    const host = requireFeatures('FireCanvas.attach').attachedHost(findElement(element));
    return publicFireOf(createCalledFire(host, options));
  }

  /**
   * Burns a live element away. It keeps its space, but cannot be seen, clicked, focused or read aloud. The elements of
   * a list burn in one fire that spreads.
   * @returns A promise that never rejects: `true` when all are gone, or `false` if one was removed first, revealed again
   * or the signal aborted.
   */
  static burn(element: BurnTarget, options?: BurnOptions): Promise<boolean> {
    const engine = requireFeatures('FireCanvas.burn');
    return engine.startBurn(engine, 'burn', element, options, 'strict');
  }

  /** The reverse of `burn`, for a burnt or a new element. During a burn, it turns back from there. */
  static reveal(element: BurnTarget, options?: BurnOptions): Promise<boolean> {
    const engine = requireFeatures('FireCanvas.reveal');
    return engine.startBurn(engine, 'reveal', element, options, 'strict');
  }

  /**
   * A burn that the page moves, as by a scroll, a held button, a swipe or a countdown. Nothing burns until its `progress`
   * is set or it is played.
   */
  static createBurn(element: BurnTarget, options?: BurnControlOptions): BurnControl {
    const engine = requireFeatures('FireCanvas.createBurn');
    return engine.createControl(engine, element, options, 'strict');
  }

  /**
   * Burns the old page away and shows the new one beneath. The update runs exactly once, with flames or without.
   * @param update A function that changes the page and may be async, or a transition that a router has just started.
   * @returns A promise that resolves when the old page has gone. It rejects only if the update does.
   */
  static transition(update: (() => unknown) | ViewTransition | null, options?: TransitionOptions): Promise<void> {
    const engine = requireFeatures('FireCanvas.transition');
    return engine.startTransition(engine, update, options, 'strict');
  }

  /**
   * Sets off a fireball that throws sparks, over everything else in the page.
   * @param target An element, its id or a selector; a point of the viewport, such as a click; or else the window's middle.
   * @returns A promise that resolves when the fire is dark, and never rejects.
   */
  static burst(target?: BurstTarget, options?: FireOptions): Promise<void> {
    const engine = requireFeatures('FireCanvas.burst');
    return engine.startBurst(engine, target, options, 'strict');
  }

  /** Makes fire follow the pointer over the whole page, until it is destroyed. A second trail replaces the first. */
  static trail(options?: FireOptions): FireCanvas {
    return publicFireOf(createCalledFire(requireFeatures('FireCanvas.trail').trailHost(), options));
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
    const fire = this[CORE]();
    if (!fire.isReady) fire.ensureReady();
    return fire.host.canvas;
  }

  /** A copy of the options that were set, with canonical names and values. */
  get options(): GivenOptions {
    return this[CORE]().simulation.given();
  }

  /** A copy of every value in force. */
  get resolved(): ResolvedOptions {
    const fire = this[CORE]();
    return fire.simulation.resolved(fire.peekPlace());
  }

  /** What the page asked for, even while the fire has paused itself. */
  get running(): boolean {
    const fire = this[CORE]();
    fire.ensureParts();
    return fire.playback.isRunning;
  }

  /** The grid's width in cells. */
  get columns(): number {
    const fire = this[CORE]();
    return fire.simulation.grid(fire.peekPlace()).columns;
  }

  /** The grid's height in cells. */
  get rows(): number {
    const fire = this[CORE]();
    return fire.simulation.grid(fire.peekPlace()).rows;
  }

  /**
   * Changes any options, all or nothing. `null` restores a default and `undefined` is skipped.
   * @throws A `TypeError` or `RangeError` that names the bad value.
   */
  set(options: FireOptions): void {
    const fire = this[CORE]();
    if (!fire.isDestroyed) fire.set(options, 'strict');
  }

  /** Lets the fire run. */
  start(): void {
    this[CORE]().setRunning(true);
  }

  /** Freezes the fire on its current frame. */
  stop(): void {
    this[CORE]().setRunning(false);
  }

  /** Advances exactly `n` steps (default 1, at most 100,000) and draws once, even when stopped or off screen. */
  step(n?: number): void {
    const fire = this[CORE]();
    command(fire, [n], (core, steps) => core.step(steps));
    // Any other has just been drawn.
    if (fire.isMoving) fire.stopOnError(() => fire.draw());
  }

  /**
   * Lets time pass at the fire's own rate and `speed`, even when it is stopped or out of the page. The same time in any
   * slices gives the same fire, and more than a second counts as one.
   * @returns Whether it drew, so that a texture needs uploading.
   */
  advance(milliseconds: number): boolean {
    const fire = this[CORE]();
    query(fire, [milliseconds], (core, time) => core.advance(time));
    const hasDrawn = !!fire.stopOnError(() => fire.draw());
    fire.update();
    return hasDrawn;
  }

  /**
   * Adds fire at a point, in CSS pixels from the canvas's content corner. Points outside are ignored.
   * @param radius In CSS pixels. By default it follows the size of the flames.
   */
  ignite(x: number, y: number, radius?: number): void {
    command(this[CORE](), [x, y, radius], (core, x, y, radius) => core.ignite(x, y, radius), 'lasting');
  }

  /** Removes fire within `radius` CSS pixels (default 24) of a point. */
  douse(x: number, y: number, radius?: number): void {
    command(this[CORE](), [x, y, radius], (core, x, y, radius) => core.douse(x, y, radius), 'lasting');
  }

  /** The cell under a point, or `null` outside the canvas. */
  cellAt(x: number, y: number): { column: number; row: number } | null {
    const cell = query(this[CORE](), [x, y], (core, x, y) => core.cellAt(x, y));
    return cell ? { ...cell } : null;
  }

  /** Fades the source. Resolves when the fire is dark, relit or destroyed. */
  extinguish(): Promise<void> {
    const fire = this[CORE]();
    fire.ensureReady();
    const isOut = fire.playback.extinguish();
    fire.update();
    return isOut;
  }

  /** Brings the source back. Terrain grows again and starts a new fire. */
  relight(): void {
    const fire = this[CORE]();
    fire.ensureReady();
    fire.playback.relight();
    fire.still.onCommand();
    fire.update();
  }

  /** A short burst, even from an extinguished fire. */
  flare(): void {
    command(this[CORE](), [], (core) => core.flare(), 'brief');
  }

  /** A row-major copy of the heat, from 0 to 127. */
  heat(): Uint8Array {
    return query(this[CORE](), [], (core) => core.heat()) ?? new Uint8Array();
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
    const fire = terrainOf(this);
    if (fire.isDestroyed) return;
    const numbers = readTiles(fire, tiles);
    query(fire, [], (core) => core.setTiles(numbers));
    fire.playback.forgetLastFire();
    fire.update();
  }

  /**
   * Terrain only: the whole game as a string, which `load` takes in this release and in every later one.
   * @throws An `Error` after `destroy`, so that a stored game is not overwritten by nothing.
   */
  save(): string {
    const bytes = query(terrainOf(this), [], (core) => core.save());
    if (!bytes) throw new Error('particlefire: this fire has been destroyed, so it has no game to save.');
    return requireFeatures('terrain').encodeSavedGame(bytes);
  }

  /**
   * Goes on with a saved game, in a box of any size. It sets `effect`, `mapSize` and the options that the game depends on.
   * @throws A `TypeError` or `RangeError` if the string is damaged or from a newer release. Nothing has changed then.
   */
  load(saved: string): void {
    const fire = terrainOf(this);
    if (fire.isDestroyed) return;
    const bytes = requireFeatures('terrain').decodeSavedGame(saved);
    const change = query(fire, [], (core) => core.load(bytes));
    fire.playback.forgetLastFire();
    fire.onOptionsChanged(change);
  }

  /** Restores the DOM and frees everything. It is safe to call twice, or from a listener. */
  destroy(): void {
    this[CORE]().destroy();
  }
}
