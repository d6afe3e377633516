// One fire: its simulation, its canvas and the parts around it. A change marks what is stale, and `sync` brings
// everything up to date.

import { trackChanges } from '../dom/changes.js';
import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';
import type { Layer } from '../dom/layer/layer.js';
import { isNearViewport } from '../dom/observers.js';
import { currentCoarseness } from './adaptive-quality.js';
import { Bitmap } from './bitmap.js';
import type { Checking, FireErrorCode } from './errors.js';
import type { FireContext, FireHost, HostFuel, Part } from './host.js';
import { Overlay } from './overlay.js';
import { PARTS } from './parts/all.js';
import { pauseState } from './pause.js';
import { PlaceReader } from './place.js';
import { Playback } from './playback.js';
import { type Job, setScheduled, setUpSoon } from './scheduler.js';
import { StillPicture } from './still-picture.js';
import { Visibility } from './visibility.js';
import type { Simulation } from './wasm/simulation.js';
import type { Core, Place, Update } from './wasm/start.js';

/** A box that keeps changing its size would never finish warming up in slices. After this many sizes it does so at once. */
const MOST_REBUILDS_UNSEEN = 4;

const tick = (core: Core, seconds: number) => core.tick(seconds);
const draw = (core: Core, context: CanvasRenderingContext2D) => core.draw(context);
const warmUpALittle = (core: Core) => core.warmUpALittle();
const hasPoll = (part: Part) => !!part.poll;

export class Fire implements FireContext, Job {
  /** The public API sets this. */
  static createPublicObject: (fire: Fire) => object;

  readonly overlay: Overlay;
  readonly playback: Playback;
  readonly still: StillPicture;
  readonly layers: Layer[] = [];
  readonly cleanups: Cleanup[];
  fuel: HostFuel;
  hasDrawn = false;
  /** Half-grown flames are not drawn. */
  isWarmingUp = false;
  /** Called after every update. */
  onUpdate: (() => void) | undefined;

  private ownPublicObject: object | undefined;
  private readonly bitmap: Bitmap;
  private readonly place: PlaceReader;
  private readonly visibility: Visibility;
  private readonly parts: Part[] = [];
  private readonly isNewAutoplay = trackChanges();
  private readonly isNewLit = trackChanges(true);
  /** `page` is what sends no event, and `effect` means that the simulation is a new one and needs its fuel again. */
  private readonly stale = { page: false, place: true, parts: true, effect: true, picture: true };
  private context: CanvasRenderingContext2D | undefined;
  private hasParts = false;
  private isSyncing = false;
  /** A deferred fire has read no layout yet. To the simulation it has no size. */
  private isDeferred: boolean;
  private isLit = true;
  private hasSize = false;
  private hasMoved = false;
  private rebuildsUnseen = 0;
  private interruptions = 0;
  /** How many times larger `auto` makes the cells. */
  private coarseness: number;

  /** This changes nothing in the page; `mount` does. */
  constructor(
    readonly host: FireHost,
    readonly simulation: Simulation,
  ) {
    this.fuel = host.fuel ?? {};
    this.isDeferred = !!host.waitsForViewport;
    this.coarseness = host.coarseness ?? 1;
    this.overlay = new Overlay(host.wrapsElement ? host.element : host.canvas, this.layers);
    this.visibility = new Visibility(host);
    this.bitmap = new Bitmap(host.canvas, () => this.checkSize());
    this.place = new PlaceReader(this, this.bitmap);
    this.playback = new Playback(this);
    this.still = new StillPicture(this);
    this.cleanups = [
      () => simulation.free(),
      () => this.bitmap.restore(),
      () => this.context?.clearRect(0, 0, host.canvas.width, host.canvas.height),
      () => runCleanups(this.layers.splice(0).map((layer) => layer.destroy)),
    ];
    simulation.onTrap = (trap) => this.fail(trap.message);
  }

  /** The `FireCanvas` that the page knows this fire by. Most fires are never asked for one. */
  get publicObject(): object {
    return (this.ownPublicObject ??= Fire.createPublicObject(this));
  }

  set publicObject(object: object) {
    this.ownPublicObject = object;
  }

  get isMoving(): boolean {
    return this.playback.state === 'moving';
  }

  get isDestroyed(): boolean {
    return this.playback.state === 'ended';
  }

  get isReady(): boolean {
    return !this.isDeferred && !this.isWarmingUp;
  }

  get isPaused(): boolean {
    const { isOnScreen, isHidden } = this.visibility;
    return !this.hasSize || !this.isReady || !isOnScreen || isHidden || this.isMotionReduced || pauseState().isPaused;
  }

  get isMotionReduced(): boolean {
    return this.visibility.isMotionReduced;
  }

  get takesInput(): boolean {
    return this.playback.isRunning && this.isReady && !this.isMotionReduced && !pauseState().isPaused;
  }

  get wantsFrames(): boolean {
    return this.isMoving;
  }

  get wantsPolls(): boolean {
    return this.layers.length > 0 || this.visibility.isBurntAway || this.parts.some(hasPoll);
  }

  /** @throws A `RangeError` if there is not enough memory. `destroy` then undoes all that this has done. */
  mount(): void {
    const { host, cleanups } = this;
    this.visibility.watch(() => this.stopOnError(() => this.onVisibilityOrSize()), cleanups);
    cleanups.push(listen(host.canvas, ['contextrestored'], () => this.stopOnError(() => this.redraw())));
    this.addPart(host.mount?.(this) ?? {});
    // Hundreds of deferred fires may be asked for in one task.
    if (this.isDeferred) setUpSoon(() => (this.stopOnError(() => this.ensureParts()), false));
    else this.ensureParts();
  }

  /** Comes before anything that depends on the options being in effect. */
  ensureParts(): void {
    if (this.hasParts || this.isDestroyed) return;
    for (const createPart of PARTS) this.addPart(createPart(this));
    this.hasParts = true;
    this.sync();
  }

  /** Applies all of the changes, or throws and applies none. */
  set(options: unknown, checking: Checking): void {
    this.onOptionsChanged(this.simulation.set(options, checking));
  }

  onOptionsChanged(change: Update | undefined): void {
    // A fire that starts again from its seed must be the same on every device.
    if (change?.isRebuilt) [this.coarseness, this.stale.effect] = [1, true];
    this.still.onCommand();
    if (change?.touchesPage) this.refresh();
    else this.update();
    if (!this.isDeferred) while (this.setUpALittle());
  }

  setRunning(isRunning: boolean): void {
    this.ensureParts();
    this.playback.setRunning(isRunning);
    if (!isRunning) this.simulation.invoke((core) => core.onStopped());
    this.update();
  }

  onPauseSwitched(): void {
    if (pauseState().isPaused) this.simulation.invoke((core) => core.onStopped());
    this.update();
  }

  setFuel(fuel: HostFuel): void {
    this.fuel = fuel;
    this.refresh();
  }

  regrow(): void {
    this.simulation.invoke((core) => core.restart());
    this.isWarmingUp = true;
  }

  /** Does at once whatever set-up is left, and follows a change of size that no observer has reported yet. */
  ensureReady(): void {
    if (!this.isDeferred) this.checkSize();
    while (this.setUpALittle());
  }

  /** Where the fire is now, if that may differ from what the simulation knows. It sets nothing up. */
  peekPlace(): Place | undefined {
    this.ensureParts();
    if (this.isDeferred) this.follow();
    return !this.isDestroyed && this.place.mayHaveChanged() ? this.place.read(this.coarseness) : undefined;
  }

  refresh(): void {
    this.stale.place = this.stale.parts = true;
    this.update();
  }

  poll(): void {
    this.isDeferred = false;
    this.stale.page = true;
    if (this.hasParts) this.update();
    else this.stopOnError(() => this.ensureParts());
  }

  update(): void {
    this.stopOnError(this.sync);
  }

  follow(): void {
    this.hasMoved = false;
    for (let index = this.layers.length - 1; index >= 0; index--) {
      if (this.layers[index]?.follow()) this.hasMoved = true;
    }
  }

  read(isItsTurn: boolean): void {
    if (isItsTurn) this.visibility.checkIfBurntAway();
    if (isItsTurn || this.hasMoved) this.follow();
    if (!this.isMoving || this.coarseness === currentCoarseness()) return;
    [this.coarseness, this.stale.place] = [currentCoarseness(), true];
    this.sync();
  }

  write(isItsTurn: boolean, seconds: number): void {
    if (this.isMoving && this.simulation.invoke(tick, seconds)) this.draw();
    if (this.isMoving && isItsTurn) this.sync();
  }

  /** Shows whatever has changed, and returns whether there was anything. */
  draw(): boolean {
    if (this.isWarmingUp || this.isDestroyed) return false;
    const { fuel } = this;
    this.stale.picture = false;
    const context = (this.context ??= this.host.canvas.getContext('2d') as CanvasRenderingContext2D);
    if (!this.simulation.invoke(draw, context)) return false;
    if (fuel.cutOut) {
      context.globalCompositeOperation = 'destination-out';
      context.drawImage(fuel.cutOut, 0, 0, context.canvas.width, context.canvas.height);
    }
    return (this.hasDrawn = true);
  }

  emit(type: string, detail?: object): void {
    queueMicrotask(() => {
      const init = { bubbles: true, composed: true, detail: { fire: this.publicObject, ...detail } };
      this.host.element.dispatchEvent(new CustomEvent(type, init));
    });
  }

  report(code: FireErrorCode, reason: string): void {
    const message = 'particlefire: ' + reason;
    this.emit('fireerror', { code, message });
    console.warn(message);
  }

  /** If the work fails, this fire stops and the others burn on. */
  stopOnError<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      return void this.fail(error);
    }
  }

  fail(error: unknown): void {
    if (this.isDestroyed) return;
    this.destroy();
    this.report('stopped', `this fire had to stop: ${String(error).replace('particlefire: ', '')}`);
  }

  destroy(): void {
    if (this.isDestroyed) return;
    this.playback.end();
    this.cleanups.push(() => setScheduled(this, false));
    runCleanups(this.cleanups);
  }

  private addPart(part: Part): void {
    this.parts.push(part);
    if (part.destroy) this.cleanups.push(part.destroy);
  }

  /** What a part or a host marks as stale meanwhile is picked up by the same loop. */
  private readonly sync = (): void => {
    if (this.isSyncing || !this.hasParts) return;
    while (this.syncNext());
    if (this.isDestroyed) return;
    if (this.stale.picture) this.draw();
    this.still.update();
    this.playback.update();
    setScheduled(this, !this.isDestroyed && !this.isDeferred && this.visibility.isOnScreen);
    this.onUpdate?.();
    if (this.isWarmingUp && !this.isDeferred) setUpSoon(this.setUpALittle);
  };

  /** Brings one stale thing up to date. Returns false if there was none. */
  private syncNext(): boolean {
    const { page, place, parts } = this.stale;
    if (this.isDestroyed || this.isSyncing || !(page || place || parts)) return false;
    this.isSyncing = true;
    if (page) this.syncPage();
    else if (place) this.syncPlace();
    else this.syncParts();
    this.isSyncing = false;
    return true;
  }

  private syncPage(): void {
    this.stale.page = false;
    this.visibility.checkIfBurntAway();
    for (const polled of [...this.layers, ...this.parts]) if (!this.isDestroyed) polled.poll?.();
    this.stale.place ||= this.place.mayHaveChanged();
  }

  private syncPlace(): void {
    const { stale } = this;
    stale.place = false;
    if (this.isDeferred) return;
    stale.parts ||= this.bitmap.isCleared();
    const place = this.place.read(this.coarseness);
    this.place.mark();
    this.hasSize = place.width > 0 && place.height > 0;
    const change = this.simulation.invoke((core) => core.setPlace(place));
    if (change?.isRebuilt) this.still.onChange();
    stale.effect ||= !!change?.isRebuilt;
    stale.parts ||= !!change?.touchesPage;
  }

  private syncParts(): void {
    const { simulation, playback, stale } = this;
    const isRebuilt = stale.effect;
    [stale.parts, stale.effect, stale.picture] = [false, false, true];
    // Later, the canvas may just have been cleared, and must not be seen blank.
    if (isRebuilt)
      this.isWarmingUp = !this.hasDrawn && (!this.hasSize || ++this.rebuildsUnseen <= MOST_REBUILDS_UNSEEN);
    const options = simulation.resolved();
    const { bitmapWidth, bitmapHeight } = simulation.grid();
    if (this.isNewAutoplay(options.autoplay)) playback.setRunning(options.autoplay);
    this.visibility.obeysReducedMotion = options.reducedMotion === 'still';
    if (this.bitmap.fit(bitmapWidth, bitmapHeight, options.smooth, !!this.fuel.size))
      simulation.invoke((core) => core.invalidate());
    for (const part of this.parts) if (!this.isDestroyed) part.update?.(options, isRebuilt);
    if (!this.isNewLit(options.lit)) return;
    playback.setLit((this.isLit = options.lit));
    if (options.lit && this.isDeferred) queueMicrotask(() => this.stopOnError(() => this.onVisibilityOrSize()));
  }

  private readonly setUpALittle = (): boolean => {
    if (this.isDestroyed || this.isReady) return false;
    if (this.isDeferred) {
      this.stopOnError(() => this.ensureParts());
      this.isDeferred = false;
      this.stale.page = this.stale.place = true;
    } else if (!this.stopOnError(() => this.syncNext()) && !this.simulation.invoke(warmUpALittle)) {
      this.isWarmingUp = false;
      this.stale.picture = true;
      this.update();
    }
    return true;
  };

  /** A fire around an element changes the page, so it waits until it has flames to show. */
  private readonly setUpIfLit = (): boolean =>
    (this.isLit || !this.host.wrapsElement || !this.isDeferred) && this.setUpALittle();

  private checkSize(): void {
    if (this.isDestroyed || !this.place.mayHaveChanged()) return;
    this.stale.place = true;
    this.update();
  }

  private onVisibilityOrSize(): void {
    const { element } = this.host;
    if (!this.isDeferred) {
      this.stale.page = this.stale.place = true;
      // Set-up that is under way picks this up, but on a slow device it might then never get any further.
      if (!this.isWarmingUp || ++this.interruptions > MOST_REBUILDS_UNSEEN) this.update();
    } else if (isNearViewport(element)) setUpSoon(this.setUpIfLit);
    // Following an element that has been removed ends its fire.
    else if (!element.isConnected) this.follow();
  }

  private redraw(): void {
    this.simulation.invoke((core) => core.invalidate());
    this.draw();
  }
}
