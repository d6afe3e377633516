// One fire on the page: it keeps the Rust core, the canvas and the parts around them in step.

import { type Changes, Core, Host } from '../core/engine.js';
import type { FireCanvas, FireErrorCode } from '../fire-canvas.js';
import type { ResolvedOptions } from '../options.js';
import { type Cleanup, contentBox, drain, listen } from './dom.js';
import { type Drawing, createFuel } from './fuel.js';
import type { Halo } from './halo.js';
import { createInput } from './input.js';
import { createLabel } from './label.js';
import type { Layer } from './layer.js';
import { enlist, prefersReducedMotion } from './loop.js';
import { createOverlay } from './overlay.js';
import { type Surface, claimSurface } from './surface.js';
import { watch } from './watch.js';

/** How a fire came to be, if not by `new FireCanvas`. */
export interface Origin {
  /** Bad values warn and do not throw. */
  isMarkup?: boolean;
  /** Where events come from and input goes to, if not the canvas. */
  element?: HTMLElement;
  /** An applet's second place to look for images; empty for an applet with none. */
  codebase?: string;
  halo?: Halo;
  onDestroy?: Cleanup;
}

export interface Part {
  /** `isStale` means that the core has a new grid, or that an image or a font has arrived. */
  update(isStale: boolean, rekindles?: boolean): void;
  destroy?: Cleanup;
}

type Sizes = [number, number, number, number];

/** Setting only these touches nothing on the page, so they are cheap to set on every frame. */
const SIMULATION_ONLY = /^((intensity|wind|windDirection|speed|sinus|particles),?)+$/;

export class Fire {
  /** Gone once the fire is destroyed or has had to stop. */
  core?: Core;
  given: Changes = {};
  settings!: ResolvedOptions;
  running = false;
  isMoving = false;
  readonly element: HTMLElement;
  readonly layers: Layer[] = [];
  link?: HTMLAnchorElement;
  /** Draws the text or image that burns, sharply. */
  picture?: Drawing;
  /** Called when the fire is dark, relit or gone. */
  readonly waiters: Cleanup[] = [];

  private readonly surface: Surface;
  private readonly parts: Part[];
  private readonly cleanups: Cleanup[];
  /** The content box, then the author's size. */
  private box: Sizes = [0, 0, 0, 0];
  private clientWidth = 0;
  private clientHeight = 0;
  private wasBurning = false;
  private wasConnected = false;
  /** Whether the canvas and the element are on screen; assumed until the observer reports. */
  private readonly seen = [true, true];

  constructor(
    readonly handle: FireCanvas,
    readonly canvas: HTMLCanvasElement,
    private readonly context: CanvasRenderingContext2D,
    readonly origin: Origin,
  ) {
    const { element = canvas, halo, codebase } = origin;
    this.element = element;
    this.core = new Core(halo ? Host.Attached : codebase === undefined ? Host.Canvas : Host.Applet);
    this.surface = claimSurface(canvas, () => this.refresh());
    this.parts = [createFuel(this), createOverlay(this), createLabel(this), createInput(this)];
    this.cleanups = [canvas, element].map((watched, index) =>
      watch(watched, (isOnScreen) => {
        this.seen[index] = isOnScreen ?? (this.seen[index] as boolean);
        this.follow();
        this.refresh(true);
        this.review();
      }),
    );
    this.cleanups.push(listen(canvas, 'contextrestored', () => this.draw(true)));
    if (halo) {
      this.layers.push(halo.layer);
      halo.onChange = () => this.refuel(!this.isMoving);
    }
  }

  /** Applies the changes, or throws and changes nothing. */
  set(changes: Changes): void {
    const given: Record<string, unknown> = { ...this.given, ...changes };
    const names = Reflect.ownKeys(changes) as string[];
    for (const name of names) if (given[name] === null) Reflect.deleteProperty(given, name);
    if (this.settings && SIMULATION_ONLY.test(names.join())) {
      this.configure(given, 'particles' in changes);
      this.review();
    } else {
      this.apply(given, 'particles' in changes);
    }
  }

  /** Catches up with the canvas's size. Padding is looked at only `closely`, because that is slower. */
  refresh(closely = false): void {
    const { clientWidth, clientHeight } = this.canvas;
    const isCleared = this.surface.takeWrites();
    const mayDiffer = closely || clientWidth !== this.clientWidth || clientHeight !== this.clientHeight;
    this.clientWidth = clientWidth;
    this.clientHeight = clientHeight;
    if (isCleared || (mayDiffer && this.box.join() !== this.measure().join())) this.reapply(false, false);
  }

  /** Reads the fuel's shape again. */
  refuel(rekindles: boolean): void {
    this.reapply(true, rekindles);
  }

  private reapply(isStale: boolean, rekindles: boolean): void {
    try {
      this.apply(this.given, false, isStale, rekindles);
    } catch (error) {
      this.crash(error);
    }
  }

  private measure(): Sizes {
    const { width, height } = contentBox(this.canvas);
    const fixed = this.surface.fixedSize();
    // A canvas that has never been in a page has no box but its attributes.
    return this.wasConnected || this.element.isConnected ? [width, height, ...fixed] : [...fixed, ...fixed];
  }

  private configure(given: Changes, resetsWheel: boolean): boolean {
    const isNew = this.core?.configure(given, resetsWheel, ...this.box) ?? false;
    this.given = given;
    return isNew;
  }

  private apply(given: Changes, resetsWheel: boolean, isStale = false, rekindles = false): void {
    const { core } = this;
    if (!core) return;
    this.surface.takeWrites();
    this.box = this.measure();
    const isNew = this.configure(given, resetsWheel);
    const oldAutoplay = this.settings?.autoplay;
    this.settings = this.resolved();
    if (this.settings.autoplay !== oldAutoplay) this.running = this.settings.autoplay;
    this.surface.resize(core.width(), core.height());
    this.surface.setSmooth(this.settings.smooth);
    for (const part of this.parts) if (this.core) part.update(isNew || isStale, rekindles);
    this.draw(true);
  }

  resolved(): ResolvedOptions {
    const { core } = this;
    return (core ? { ...core.resolved(), ...this.given, particles: core.particles() } : {}) as ResolvedOptions;
  }

  /** Calls the core. If that fails, this fire stops and the others go on. */
  run<Result>(action: (core: Core) => Result): Result | undefined {
    try {
      return this.core && action(this.core);
    } catch (error) {
      this.crash(error);
      return undefined;
    }
  }

  draw(everything = false): void {
    this.run((core) => core.draw(this.context, everything));
    this.review();
  }

  /** One animation frame. It makes no closures, so that a steady fire allocates nothing. */
  advance(seconds: number): void {
    try {
      if (this.isMoving && this.core?.advance(seconds)) this.core.draw(this.context, false);
    } catch (error) {
      this.crash(error);
    }
    if (this.isMoving) this.review();
  }

  follow(): void {
    for (let index = this.layers.length; index--;) this.layers[index]?.follow();
    if (this.origin.halo && this.wasConnected && !this.element.isConnected) this.handle.destroy();
  }

  isHeldStill(): boolean {
    return prefersReducedMotion() && this.settings.reducedMotion === 'still';
  }

  private isOnScreen(): boolean {
    const { element } = this;
    return !!this.core && this.seen.includes(true) && element.isConnected && !!element.ownerDocument.defaultView;
  }

  /** Whether the fire has paused itself, whatever the page asked for. */
  isPaused(): boolean {
    const hasSize = this.box[0] > 0 && this.box[1] > 0;
    return this.isHeldStill() || !this.isOnScreen() || document.hidden || !hasSize;
  }

  /** Decides whether to move, and tells whoever waits for the fire to go out. */
  review(): void {
    const { core } = this;
    if (!core || !this.settings) return;
    this.wasConnected ||= this.element.isConnected;
    const isPaused = this.isPaused();
    try {
      // A paused fire would never finish fading.
      if (isPaused && this.running && this.waiters.length) {
        core.extinguish(true);
        core.draw(this.context, false);
      }
      const isBurning = core.isBurning();
      if (this.wasBurning && !isBurning) this.emit('fireout');
      this.wasBurning = isBurning;
      if (!isBurning) drain(this.waiters);
      this.isMoving = this.running && !isPaused && core.isChanging();
    } catch (error) {
      this.crash(error);
    }
    enlist(this, this.isOnScreen());
  }

  emit(type: string, detail?: object): void {
    const event = new CustomEvent(type, { bubbles: true, composed: true, detail: { fire: this.handle, ...detail } });
    queueMicrotask(() => this.element.dispatchEvent(event));
  }

  report(code: FireErrorCode, reason: string): void {
    const message = 'particlefire: ' + reason;
    console.warn(message);
    this.emit('fireerror', { code, message });
  }

  private crash(error: unknown): void {
    if (!this.core) return;
    this.report('stopped', `this fire had to stop: ${String(error).replace('particlefire: ', '')}`);
    this.handle.destroy();
  }

  destroy(): void {
    const { core } = this;
    this.core = undefined;
    this.running = this.isMoving = false;
    this.given = {};
    enlist(this, false);
    drain(this.waiters);
    drain(this.cleanups);
    for (const part of this.parts) part.destroy?.();
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.surface.restore();
    this.origin.halo?.destroy();
    this.origin.onDestroy?.();
    try {
      core?.free();
    } catch {
      // A core that has panicked is still borrowed, and its memory is lost.
    }
  }
}
