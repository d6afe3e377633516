// Keeps one fire's simulation, its canvas and the parts round it in step.

import { trackChanges } from './dom/changes.js';
import { type Cleanup, drain, listen } from './dom/cleanup.js';
import type { FireErrorCode } from './errors.js';
import type { Host } from './hosts/host.js';
import type { Layer } from './hosts/layer.js';
import { createOverlay } from './hosts/overlay.js';
import type { ResolvedOptions } from './options.js';
import { createParts } from './parts/all.js';
import type { Part } from './parts/part.js';
import { claimBitmap } from './runtime/bitmap.js';
import { type Animated, setOnScreen } from './runtime/loop.js';
import { createPlaceReader } from './runtime/place.js';
import { type Playback, createPlayback } from './runtime/playback.js';
import { createPresenter } from './runtime/presenter.js';
import { type Still, createStill } from './runtime/still.js';
import { watchVisibility } from './runtime/visibility.js';
import { isNearViewport } from './runtime/watch.js';
import type { Simulation } from './wasm/simulation.js';
import type { Core, Place } from './wasm/start.js';

/** The public class's side of a fire. */
export interface Owner {
  emit: (type: string, detail?: object) => void;
  onDestroy: () => void;
}

export interface Controller extends Animated {
  simulation: Simulation;
  playback: Playback;
  still: Still;
  isDestroyed(): boolean;
  /**
   * Puts the fire in the page and draws its first frame.
   * @throws A `RangeError` if there is no room for it.
   */
  mount(): void;
  /** Applies all of the changes, or throws and applies none. */
  set(options: unknown, isMarkup: boolean): void;
  /** Ends the fire's wait, so that its canvas has its size. */
  canvas(): HTMLCanvasElement;
  /** Where the fire stands now, if that may differ from where the simulation has it. */
  newPlace(): Place | undefined;
  /** Ends the fire's wait, and follows a change of the canvas's size that no observer has reported yet. */
  catchUp(): void;
  /** Shows whatever has changed. */
  draw(): void;
  destroy(): void;
}

const advance = (core: Core, seconds: number) => core.advance(seconds);
const polls = (part: Part) => !!part.poll;

export function createController(
  host: Host,
  simulation: Simulation,
  context: CanvasRenderingContext2D,
  { emit, onDestroy }: Owner,
): Controller {
  const { canvas, element } = host;
  const { call } = simulation;
  const layers: Layer[] = [];
  const [isNewAutoplay, isNewLit] = [trackChanges(), trackChanges(true)];
  let parts: Part[] = [];
  /** A fire that waits has read no layout yet. To the simulation it has no size. */
  let isWaiting = !!host.waitsOffScreen;
  /** Whether the place that the simulation was last given has an area. */
  let hasSize = false;
  /** How many times larger `auto` makes the cells. */
  let coarseness = 1;

  const isMoving = () => playback.state() === 'moving';
  const isDestroyed = () => playback.state() === 'ended';
  const uses = (name: keyof ResolvedOptions) => !!call((core) => core.uses(name));
  const draw = () => attempt(present);
  const invalidate = () => call((core) => core.invalidate());

  const bitmap = claimBitmap(canvas, catchUp);
  const place = createPlaceReader(host, bitmap);
  const present = createPresenter(context, call, host);
  const visibility = watchVisibility(host, () => {
    if (isWaiting && !isNearViewport(element)) return void (element.isConnected || followElements());
    poll();
    attempt(resize);
    settle();
  });
  const { isOnScreen, isHeldStill } = visibility;
  const playback = createPlayback({
    call,
    isPaused: () => !hasSize || !isOnScreen() || document.hidden || isHeldStill(),
    draw,
    onOut: () => emit('fireout'),
  });
  // Terrain's tiles are the state of a game, which must not be lost.
  const still = createStill(call, () => playback.isRunning() && isHeldStill() && uses('intensity'), settle);
  const cleanups: Cleanup[] = [
    simulation.free,
    bitmap.restore,
    () => context.clearRect(0, 0, canvas.width, canvas.height),
    visibility.stop,
    listen(canvas, ['contextrestored'], () => {
      invalidate();
      draw();
    }),
  ];
  simulation.onTrap = (trap) => fail(trap.message);

  function mount(): void {
    const updateAll = () => attempt(() => update(false));
    const mounted = host.mount?.({
      layers,
      update: updateAll,
      carry: (right, down) => isMoving() && call((core) => core.carry(right, down)),
      destroy,
    });
    if (mounted) cleanups.unshift(mounted.destroy);
    const overlay = createOverlay(host.covered, layers);
    parts = createParts({
      host,
      overlay,
      call,
      given: simulation.given,
      resolved: simulation.resolved,
      uses,
      isMoving,
      isHeldStill,
      takesInput: () => playback.isRunning() && !isHeldStill(),
      update: updateAll,
      settle,
      emit,
      report,
    });
    cleanups.push(overlay.destroy, ...parts.flatMap((part) => part.destroy ?? []));
    if (mounted) parts.push(mounted);
    update(true);
  }

  function set(options: unknown, isMarkup: boolean): void {
    const change = simulation.set(options, isMarkup);
    // A fire that starts again from its seed must be the same on every device.
    if (change?.isRebuilt) coarseness = 1;
    still.renew();
    if (change?.touchesPage) attempt(() => update(change.isRebuilt));
    else settle();
  }

  function newPlace(): Place | undefined {
    if (isWaiting) followElements();
    return !isDestroyed() && place.mayHaveChanged() ? place.read(coarseness) : undefined;
  }

  function catchUp(): void {
    if (isWaiting) followElements();
    isWaiting = false;
    if (!isDestroyed() && place.mayHaveChanged()) attempt(resize);
  }

  function resize(): void {
    const isCleared = bitmap.isCleared();
    const change = takePlace();
    if (isCleared || change?.touchesPage) updatePage(!!change?.isRebuilt);
  }

  function update(isRebuilt: boolean): void {
    updatePage(!!takePlace()?.isRebuilt || isRebuilt);
  }

  function takePlace() {
    if (isDestroyed() || isWaiting) return undefined;
    const taken = place.read(coarseness);
    place.mark();
    hasSize = taken.width > 0 && taken.height > 0;
    const change = call((core) => core.setPlace(taken));
    if (change?.isRebuilt) still.renew();
    return change;
  }

  function updatePage(isRebuilt: boolean): void {
    if (isDestroyed()) return;
    const options = simulation.resolved();
    const { bitmapWidth, bitmapHeight } = simulation.grid();
    if (isNewAutoplay(options.autoplay)) playback.setRunning(options.autoplay);
    visibility.obeysReducedMotion = options.reducedMotion === 'still';
    if (bitmap.fit(bitmapWidth, bitmapHeight, options.smooth)) invalidate();
    for (const part of parts) if (!isDestroyed()) part.update?.(options, isRebuilt);
    if (isNewLit(options.lit)) playback.setLit(options.lit);
    draw();
    settle();
  }

  function poll(): void {
    for (const layer of layers.slice()) layer.poll();
    catchUp();
    for (const part of parts) if (!isDestroyed()) part.poll?.();
  }

  function followElements(): void {
    controller.hasMoved = false;
    for (let index = layers.length - 1; index >= 0; index--) if (layers[index]?.follow()) controller.hasMoved = true;
  }

  function settle(): void {
    if (isDestroyed()) return;
    playback.update();
    setOnScreen(controller, !isDestroyed() && !isWaiting && isOnScreen());
  }

  /** Work that has no caller to throw to stops this fire if it fails, and leaves the others burning. */
  function attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      fail(String(error).replace('particlefire: ', ''));
    }
  }

  function fail(reason: string): void {
    if (isDestroyed()) return;
    destroy();
    report('stopped', `this fire had to stop: ${reason}`);
  }

  function report(code: FireErrorCode, reason: string): void {
    const message = 'particlefire: ' + reason;
    emit('fireerror', { code, message });
    console.warn(message);
  }

  function destroy(): void {
    if (isDestroyed()) return;
    playback.end();
    setOnScreen(controller, false);
    onDestroy();
    drain(cleanups);
    layers.length = 0;
  }

  const controller: Controller = {
    simulation,
    playback,
    still,
    hasMoved: false,
    isMoving,
    isDestroyed,
    needsPolling: () => layers.length > 0 || parts.some(polls),
    mount,
    set,
    newPlace,
    catchUp,
    draw,
    poll,
    followElements,
    settle,
    destroy,
    canvas() {
      if (isWaiting) catchUp();
      return canvas;
    },
    // This makes no closures, so that a steady fire allocates nothing.
    advance(seconds) {
      if (isMoving() && call(advance, seconds)) draw();
    },
    coarsen(next) {
      if (!isMoving() || next === coarseness) return;
      coarseness = next;
      attempt(resize);
    },
  };
  return controller;
}
