// Keeps one fire's simulation, its canvas and the parts round it in step.

import { trackChanges } from './dom/changes.js';
import { type Cleanup, listen, runCleanups } from './dom/cleanup.js';
import type { FireErrorCode } from './errors.js';
import type { Host } from './hosts/host.js';
import type { Layer } from './hosts/layer.js';
import { Overlay } from './hosts/overlay.js';
import type { Part, PartContext, PartFactory } from './parts/part.js';
import { Bitmap } from './runtime/bitmap.js';
import { type Animated, setOnScreen } from './runtime/loop.js';
import { PlaceReader } from './runtime/place.js';
import { Playback } from './runtime/playback.js';
import { setUpSoon } from './runtime/set-up-queue.js';
import { StillPicture } from './runtime/still.js';
import { Visibility } from './runtime/visibility.js';
import { isNearViewport } from './runtime/watch.js';
import type { Checking } from './warnings.js';
import type { Simulation } from './wasm/simulation.js';
import type { Core, Place, Update } from './wasm/start.js';

/** Sends one of the fire's events to the page. */
export type Emit = (type: string, detail?: object) => void;

const tick = (core: Core, seconds: number) => core.tick(seconds);
const draw = (core: Core, context: CanvasRenderingContext2D) => core.draw(context);
const polls = (part: Part) => !!part.poll;

export class Controller implements Animated {
  hasMoved = false;
  readonly playback: Playback;
  readonly still: StillPicture;
  /** They run when the fire is destroyed, from the last to the first. */
  readonly cleanups: Cleanup[];
  private readonly bitmap: Bitmap;
  private readonly place: PlaceReader;
  private readonly visibility: Visibility;
  private readonly layers: Layer[] = [];
  private readonly parts: Part[] = [];
  private readonly isNewAutoplay = trackChanges();
  private readonly isNewLit = trackChanges(true);
  /** A deferred fire has read no layout yet. To the simulation it has no size. */
  private isDeferred: boolean;
  /** Whether the place that the simulation was last given has an area. */
  private hasSize = false;
  /** How many times larger `auto` makes the cells. */
  private coarseness: number;

  /** This changes nothing in the page; `mount` does. */
  constructor(
    private readonly host: Host,
    readonly simulation: Simulation,
    private readonly context: CanvasRenderingContext2D,
    private readonly emit: Emit,
  ) {
    const { call } = simulation;
    const visibility = (this.visibility = new Visibility(host));
    this.isDeferred = !!host.defersSetUp;
    this.coarseness = host.coarseness ?? 1;
    this.bitmap = new Bitmap(host.canvas, () => this.stopOnError(() => this.syncSize()));
    this.place = new PlaceReader(host, this.bitmap);
    this.playback = new Playback({
      call,
      isPaused: () => !this.hasSize || !visibility.isOnScreen || document.hidden || visibility.isHeldStill,
      draw: () => this.draw(),
      onOut: () => emit('fireout'),
    });
    const isStill = () => this.playback.isRunning && visibility.isHeldStill && !call((core) => core.usesUpFuel());
    this.still = new StillPicture(
      call,
      () => this.playback.isRunning,
      isStill,
      () => this.updatePlayback(),
    );
    this.cleanups = [
      () => simulation.free(),
      () => this.bitmap.restore(),
      () => context.clearRect(0, 0, host.canvas.width, host.canvas.height),
      () => runCleanups(this.layers.splice(0).map((layer) => layer.destroy)),
    ];
    simulation.onTrap = (trap) => this.fail(trap.message);
  }

  get isMoving(): boolean {
    return this.playback.state === 'moving';
  }

  get isDestroyed(): boolean {
    return this.playback.state === 'ended';
  }

  get needsPolling(): boolean {
    return this.layers.length > 0 || this.parts.some(polls);
  }

  /** A deferred fire is set up first, so that its canvas has its size. */
  get canvas(): HTMLCanvasElement {
    if (this.isDeferred) this.syncSize();
    return this.host.canvas;
  }

  /**
   * Puts the fire in the page and draws its first frame. If this throws, `destroy` undoes all that it has done.
   * @throws A `RangeError` if there is no room for the fire.
   */
  mount(partFactories: readonly PartFactory[]): void {
    const { host, layers, cleanups } = this;
    this.visibility.watch(() => this.stopOnError(() => this.onVisibilityOrSize()), cleanups);
    cleanups.push(listen(host.canvas, ['contextrestored'], () => this.redraw()));
    const context = this.partContext();
    const mounted = host.mount?.({
      layers,
      cleanups,
      update: context.update,
      carry: (right, down) => this.isMoving && context.call((core) => core.carry(right, down)),
      destroy: () => this.destroy(),
    });
    for (const createPart of partFactories) {
      const part = createPart(context);
      this.parts.push(part);
      if (part.destroy) cleanups.push(part.destroy);
    }
    if (mounted) this.parts.push(mounted);
    this.update(true);
  }

  /** Applies all of the changes, or throws and applies none. */
  set(options: unknown, checking: Checking): void {
    this.applyChange(this.simulation.set(options, checking));
  }

  /** Brings the page into step with a change to the simulation's options. */
  applyChange(change: Update | undefined): void {
    // A fire that starts again from its seed must be the same on every device.
    if (change?.isRebuilt) this.coarseness = 1;
    this.still.noteCommand();
    if (change?.touchesPage) this.stopOnError(() => this.update(change.isRebuilt));
    else this.updatePlayback();
  }

  setRunning(isRunning: boolean): void {
    this.playback.setRunning(isRunning);
    if (!isRunning) this.simulation.call((core) => core.noteStandstill());
    this.updatePlayback();
  }

  /** Where the fire stands now, if that may differ from where the simulation has it. */
  newPlace(): Place | undefined {
    if (this.isDeferred) this.followElements();
    return !this.isDestroyed && this.place.mayHaveChanged() ? this.place.read(this.coarseness) : undefined;
  }

  /** Sets a deferred fire up, and follows a change of the canvas's size that no observer has reported yet. */
  syncSize(): void {
    if (this.isDeferred) this.followElements();
    this.isDeferred = false;
    if (!this.isDestroyed && this.place.mayHaveChanged()) this.stopOnError(() => this.resize());
  }

  /** Shows whatever has changed, and returns whether there was anything. Like `tick`, it makes no closures. */
  draw(): boolean {
    const { context, host } = this;
    try {
      const hasDrawn = !!this.simulation.call(draw, context);
      if (hasDrawn && host.cutOut) {
        context.globalCompositeOperation = 'destination-out';
        context.drawImage(host.cutOut, 0, 0, host.canvas.width, host.canvas.height);
      }
      return hasDrawn;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  tick(seconds: number): void {
    if (this.isMoving && this.simulation.call(tick, seconds)) this.draw();
  }

  coarsen(coarseness: number): void {
    if (!this.isMoving || coarseness === this.coarseness) return;
    this.coarseness = coarseness;
    this.resize();
  }

  poll(): void {
    for (const layer of this.layers.slice()) if (!this.isDestroyed) layer.poll();
    this.syncSize();
    for (const part of this.parts) if (!this.isDestroyed) part.poll?.();
  }

  followElements(): void {
    this.hasMoved = false;
    for (let index = this.layers.length - 1; index >= 0; index--) {
      if (this.layers[index]?.follow()) this.hasMoved = true;
    }
  }

  /** Must follow anything that may have woken the fire or put it to rest. */
  updatePlayback(): void {
    if (this.isDestroyed) return;
    this.still.noteRunning();
    this.playback.update();
    setOnScreen(this, !this.isDestroyed && !this.isDeferred && this.visibility.isOnScreen);
  }

  /** For work that has no caller to throw to: if it fails, this fire stops and the others burn on. */
  stopOnError(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    if (this.isDestroyed) return;
    const report = () =>
      this.report('stopped', `this fire had to stop: ${String(error).replace('particlefire: ', '')}`);
    try {
      runCleanups([report, () => this.destroy()]);
    } catch {
      // All that could be undone has been, and the first error is the one that matters.
    }
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.playback.end();
    this.cleanups.push(() => setOnScreen(this, false));
    runCleanups(this.cleanups);
  }

  private partContext(): PartContext {
    const { host, simulation, visibility } = this;
    return {
      host,
      overlay: new Overlay(host.covered, this.layers),
      call: simulation.call,
      reads: (name) => simulation.reads(name),
      isMoving: () => this.isMoving,
      isHeldStill: () => visibility.isHeldStill,
      takesInput: () => this.playback.isRunning && !visibility.isHeldStill,
      update: () => this.stopOnError(() => this.update(false)),
      updatePlayback: () => this.updatePlayback(),
      emit: this.emit,
      report: (code, reason) => this.report(code, reason),
    };
  }

  private onVisibilityOrSize(): void {
    const { element } = this.host;
    if (!this.isDeferred) this.refit();
    else if (isNearViewport(element)) setUpSoon(this.setUp);
    // Following an element that has been removed ends its fire.
    else if (!element.isConnected) this.followElements();
  }

  private readonly setUp = () => this.isDestroyed || this.stopOnError(() => this.refit());

  private refit(): void {
    this.poll();
    this.resize();
    this.updatePlayback();
  }

  private redraw(): void {
    this.simulation.call((core) => core.invalidate());
    this.draw();
  }

  private resize(): void {
    const isCleared = this.bitmap.isCleared();
    const change = this.applyPlace();
    if (isCleared || change?.touchesPage) this.updatePage(!!change?.isRebuilt);
  }

  private update(isRebuilt: boolean): void {
    const change = this.applyPlace();
    this.updatePage(isRebuilt || !!change?.isRebuilt);
  }

  /** Tells the simulation where the fire stands. */
  private applyPlace(): Update | undefined {
    if (this.isDestroyed || this.isDeferred) return undefined;
    const place = this.place.read(this.coarseness);
    this.place.mark();
    this.hasSize = place.width > 0 && place.height > 0;
    const change = this.simulation.call((core) => core.setPlace(place));
    if (change?.isRebuilt) this.still.noteChange();
    return change;
  }

  private updatePage(isRebuilt: boolean): void {
    if (this.isDestroyed) return;
    const { simulation, playback } = this;
    const options = simulation.resolved();
    const { bitmapWidth, bitmapHeight } = simulation.grid();
    if (this.isNewAutoplay(options.autoplay)) playback.setRunning(options.autoplay);
    this.visibility.obeysReducedMotion = options.reducedMotion === 'still';
    if (this.bitmap.fit(bitmapWidth, bitmapHeight, options.smooth)) simulation.call((core) => core.invalidate());
    for (const part of this.parts) if (!this.isDestroyed) part.update?.(options, isRebuilt);
    if (this.isNewLit(options.lit)) playback.setLit(options.lit);
    this.draw();
    this.updatePlayback();
  }

  private report(code: FireErrorCode, reason: string): void {
    const message = 'particlefire: ' + reason;
    this.emit('fireerror', { code, message });
    console.warn(message);
  }
}
