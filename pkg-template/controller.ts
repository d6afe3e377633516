// Keeps one fire's simulation, its canvas and the parts round it in step.

import { trackChanges } from './dom/changes.js';
import { type Cleanup, drain, listen } from './dom/cleanup.js';
import type { FireErrorCode } from './errors.js';
import type { Host } from './hosts/host.js';
import type { Layer } from './hosts/layer.js';
import { Overlay } from './hosts/overlay.js';
import type { ResolvedOptions } from './options.js';
import { createParts } from './parts/all.js';
import type { Part } from './parts/part.js';
import { type Bitmap, claimBitmap } from './runtime/bitmap.js';
import { type Animated, setOnScreen } from './runtime/loop.js';
import { PlaceReader } from './runtime/place.js';
import { Playback } from './runtime/playback.js';
import { createPresenter } from './runtime/presenter.js';
import { type Still, createStill } from './runtime/still.js';
import { Visibility } from './runtime/visibility.js';
import { isNearViewport } from './runtime/watch.js';
import type { Simulation } from './wasm/simulation.js';
import type { Core, Place } from './wasm/start.js';

/** The public class's side of a fire. */
export interface Owner {
  emit: (type: string, detail?: object) => void;
  onDestroy: () => void;
}

const advance = (core: Core, seconds: number) => core.advance(seconds);
const polls = (part: Part) => !!part.poll;

export class Controller implements Animated {
  readonly playback: Playback;
  readonly still: Still;
  hasMoved = false;
  private readonly bitmap: Bitmap;
  private readonly place: PlaceReader;
  private readonly visibility: Visibility;
  private readonly present: () => void;
  private readonly layers: Layer[] = [];
  private readonly cleanups: Cleanup[] = [];
  private readonly isNewAutoplay = trackChanges();
  private readonly isNewLit = trackChanges(true);
  private parts: Part[] = [];
  /** A fire that waits has read no layout yet. To the simulation it has no size. */
  private isWaiting: boolean;

  constructor(
    readonly host: Host,
    readonly simulation: Simulation,
    context: CanvasRenderingContext2D,
    private readonly owner: Owner,
  ) {
    const { canvas } = host;
    this.isWaiting = !!host.waitsOffScreen;
    simulation.onTrap = (trap) => this.fail(trap.message);
    this.bitmap = claimBitmap(canvas, () => this.catchUp());
    this.place = new PlaceReader(host, this.bitmap);
    this.present = createPresenter(context, simulation.call, host);
    this.visibility = new Visibility(host, () => {
      if (this.isWaiting && !isNearViewport(host.element))
        return void (host.element.isConnected || this.followElements());
      this.poll();
      this.attempt(() => this.resize());
      this.settle();
    });
    this.playback = new Playback({
      call: simulation.call,
      isPaused: () => !this.place.hasSize || !this.visibility.allowsMotion(),
      draw: () => this.draw(),
      onOut: () => owner.emit('fireout'),
    });
    this.still = createStill(
      simulation.call,
      // Terrain's tiles are the state of a game, which must not be lost.
      () => this.playback.isRunning && this.visibility.isHeldStill() && this.uses('intensity'),
      () => this.settle(),
    );
    this.cleanups.push(
      () => simulation.free(),
      () => this.bitmap.restore(),
      () => context.clearRect(0, 0, canvas.width, canvas.height),
      () => this.visibility.stop(),
      listen(canvas, ['contextrestored'], () => {
        simulation.call((core) => core.invalidate());
        this.draw();
      }),
    );
  }

  get isMoving(): boolean {
    return this.playback.state === 'moving';
  }

  get needsPolling(): boolean {
    return this.layers.length > 0 || this.parts.some(polls);
  }

  get isDestroyed(): boolean {
    return this.playback.state === 'ended';
  }

  /**
   * Puts the fire in the page and draws its first frame.
   * @throws A `RangeError` if there is no room for it.
   */
  mount(): void {
    const { host, layers, simulation, playback } = this;
    const update = () => this.attempt(() => this.update(false));
    const mounted = host.mount?.({
      layers,
      update,
      carry: (right, down) => this.isMoving && simulation.call((core) => core.carry(right, down)),
      destroy: () => this.destroy(),
    });
    if (mounted) this.cleanups.unshift(mounted.destroy);
    const overlay = new Overlay(host.covered, layers);
    this.parts = createParts({
      host,
      overlay,
      call: simulation.call,
      uses: (name) => this.uses(name),
      isMoving: () => this.isMoving,
      isHeldStill: () => this.visibility.isHeldStill(),
      takesInput: () => playback.isRunning && !this.visibility.isHeldStill(),
      update,
      settle: () => this.settle(),
      emit: this.owner.emit,
      report: (code, reason) => this.report(code, reason),
    });
    this.cleanups.push(() => overlay.removeLayer(), ...this.parts.flatMap((part) => part.destroy ?? []));
    if (mounted) this.parts.push(mounted);
    this.update(true);
  }

  private uses(name: keyof ResolvedOptions): boolean {
    return !!this.simulation.call((core) => core.uses(name));
  }

  /** Applies all of the changes, or throws and applies none. */
  set(options: unknown, isMarkup: boolean): void {
    const change = this.simulation.set(options, isMarkup);
    // A fire that starts again from its seed must be the same on every device.
    if (change?.isRebuilt) this.place.coarseness = 1;
    this.still.renew();
    if (change?.touchesPage) this.attempt(() => this.update(change.isRebuilt));
    else this.settle();
  }

  /** Where the fire stands now, if that may differ from where the simulation has it. */
  newPlace(): Place | undefined {
    if (this.isWaiting) this.followElements();
    return !this.isDestroyed && this.place.mayHaveChanged() ? this.place.read() : undefined;
  }

  /** Ends the fire's wait, and follows a change of the canvas's size that no observer has reported yet. */
  catchUp(): void {
    if (this.isWaiting) this.followElements();
    this.isWaiting = false;
    if (!this.isDestroyed && this.place.mayHaveChanged()) this.attempt(() => this.resize());
  }

  endWait(): void {
    if (this.isWaiting) this.catchUp();
  }

  private resize(): void {
    const isCleared = this.bitmap.isCleared();
    const change = this.takePlace();
    if (isCleared || change?.touchesPage) this.updatePage(!!change?.isRebuilt);
  }

  private update(isRebuilt: boolean): void {
    this.updatePage(!!this.takePlace()?.isRebuilt || isRebuilt);
  }

  private takePlace() {
    if (this.isDestroyed || this.isWaiting) return undefined;
    const place = this.place.take();
    const change = this.simulation.call((core) => core.setPlace(place));
    if (change?.isRebuilt) this.still.renew();
    return change;
  }

  private updatePage(isRebuilt: boolean): void {
    if (this.isDestroyed) return;
    const options = this.simulation.resolved();
    const { bitmapWidth, bitmapHeight } = this.simulation.grid();
    if (this.isNewAutoplay(options.autoplay)) this.playback.setRunning(options.autoplay);
    this.visibility.obeysReducedMotion = options.reducedMotion === 'still';
    if (this.bitmap.fit(bitmapWidth, bitmapHeight, options.smooth)) this.simulation.call((core) => core.invalidate());
    for (const part of this.parts) if (!this.isDestroyed) part.update?.(options, isRebuilt);
    if (this.isNewLit(options.lit)) this.playback.setLit(options.lit);
    this.draw();
    this.settle();
  }

  /** Shows whatever has changed. */
  draw(): void {
    this.attempt(this.present);
  }

  /** One animation frame. It makes no closures, so that a steady fire allocates nothing. */
  advance(seconds: number): void {
    if (this.isMoving && this.simulation.call(advance, seconds)) this.draw();
  }

  coarsen(coarseness: number): void {
    if (!this.isMoving || coarseness === this.place.coarseness) return;
    this.place.coarseness = coarseness;
    this.attempt(() => this.resize());
  }

  poll(): void {
    for (const layer of this.layers.slice()) layer.poll();
    this.catchUp();
    for (const part of this.parts) if (!this.isDestroyed) part.poll?.();
  }

  followElements(): void {
    this.hasMoved = false;
    for (let index = this.layers.length - 1; index >= 0; index--)
      if (this.layers[index]?.follow()) this.hasMoved = true;
  }

  settle(): void {
    if (this.isDestroyed) return;
    this.playback.update();
    setOnScreen(this, !this.isDestroyed && !this.isWaiting && this.visibility.isOnScreen());
  }

  /** Work that has no caller to throw to stops this fire if it fails, and leaves the others burning. */
  private attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.fail(String(error).replace('particlefire: ', ''));
    }
  }

  private fail(reason: string): void {
    if (this.isDestroyed) return;
    this.destroy();
    this.report('stopped', `this fire had to stop: ${reason}`);
  }

  private report(code: FireErrorCode, reason: string): void {
    const message = 'particlefire: ' + reason;
    this.owner.emit('fireerror', { code, message });
    console.warn(message);
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.playback.end();
    setOnScreen(this, false);
    this.owner.onDestroy();
    drain(this.cleanups);
    this.layers.length = 0;
  }
}
