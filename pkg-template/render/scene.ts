// A fire in the wasm with all that is drawn over it, as a source of frames.

import { guard } from '../core/wasm/guard.js';
import { toNamedValues, toPlainValue } from '../core/wasm/plain-values.js';
import { Core, type Place } from '../core/wasm/start.js';
import { fromHex, isDark } from '../dom/color.js';
import type { ResolvedOptions } from '../generated/options.js';
import type { Layer } from './artwork.js';
import { readColor } from './color.js';
import type { Pacer } from './pacer.js';
import { drawOver, filledFrame, resize } from './pixels.js';
import type { Settings } from './settings.js';
import type { Frame } from './types.js';

/** The wasm lets at most this much time pass in one call. */
const LONGEST_ADVANCE_MS = 1000;
const [SAMPLED_FRAMES, SAMPLED_MS] = [5, 400];

function defaultsFor({ background, loop }: Settings): object {
  const isOnLight = background !== undefined && !isDark(fromHex(`#${background.toString(16)}`));
  return { effect: 'realistic', backdrop: isOnLight ? 'light' : 'dark', loop };
}

export class Scene {
  private readonly core: Core;
  private options!: ResolvedOptions;
  private layers: Layer[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly pacer: Pacer,
  ) {
    this.core = guard((defaults) => new Core('canvas', defaults), toNamedValues(defaultsFor(settings), readColor));
  }

  get isTransparent(): boolean {
    return this.options.transparent && this.settings.background === undefined && this.reads('transparent');
  }

  /** @throws A `TypeError` or `RangeError` for a bad option or file. */
  async setUp(): Promise<void> {
    this.setOptions();
    this.place();
    const { options, settings } = this;
    const text = this.reads('text') ? options.text : null;
    if (!text && !Object.keys(settings.files).length) return;
    const { drawArtwork } = await import('./artwork.js');
    const [grid, tileKinds] = this.call((core) => [core.grid(undefined), core.tileKinds()] as const);
    const { mask, layers, sprites } = await drawArtwork(settings, { ...options, text }, grid, tileKinds, (name) =>
      this.reads(name),
    );
    if (mask) this.call((core) => core.setMask(mask));
    if (sprites) this.call((core) => core.setTileset(new Uint8Array(sprites.data.buffer), sprites.height));
    this.layers = layers;
  }

  /** A few frames that show all of its colours. A loop has them all at any time, and a wildfire does not. */
  samples(): AsyncGenerator<Frame> {
    const count = Math.min(SAMPLED_FRAMES, this.settings.frames);
    return this.frames(count, this.reads('loop') ? SAMPLED_MS : this.settings.loop);
  }

  /** One lap, in frames that last equally long. No frame is kept, so a second pass over them takes a second lap. */
  async *frames(count: number, duration = this.settings.loop): AsyncGenerator<Frame> {
    if (!this.reads('loop')) this.call((core) => core.restart());
    while (this.call((core) => core.warmUpALittle())) await this.pacer.yieldIfDue();
    for (let index = 0; index < count; index++) {
      await this.pacer.yieldIfDue();
      yield this.draw();
      for (let left = count > 1 ? duration / count : 0; left > 0; left -= LONGEST_ADVANCE_MS) {
        this.call((core) => core.advance(toPlainValue(Math.min(left, LONGEST_ADVANCE_MS))));
      }
    }
  }

  free(): void {
    this.call((core) => core.free());
  }

  private call<Result>(action: (core: Core) => Result): Result {
    return guard(action, this.core);
  }

  private reads(name: keyof ResolvedOptions): boolean {
    return this.call((core) => core.reads(name));
  }

  private setOptions(): void {
    const { fire, background } = this.settings;
    const values = toNamedValues(background === undefined ? fire : { ...fire, transparent: true }, readColor);
    const [warning] = this.call((core) => core.set(values, false)).warnings;
    if (warning) throw new TypeError(`particlefire: ${warning.split('\n')[0]?.replace('new FireCanvas', 'files')}`);
    const [variable] = Object.keys(this.call((core) => core.variableColors()));
    if (variable) throw new TypeError(`particlefire: ${variable} has var() in it, which only a page can resolve.`);
    this.options = this.call((core) => core.resolved({}, undefined)) as ResolvedOptions;
  }

  /** The grid is that of a page's box of this size. `realistic` can paint exactly the frame's pixels, which is sharper. */
  private place(): void {
    const { width, height } = this.settings;
    const place = { width, height, pixelRatio: 1, coarseness: 1 } as Place;
    const isExact = this.options.effect === 'realistic' && this.call((core) => core.grid(place)).columns <= width;
    this.call((core) => core.setPlace(isExact ? { ...place, fixedWidth: width, fixedHeight: height } : place));
  }

  private draw(): Frame {
    const { width, height, background } = this.settings;
    const [{ bitmapWidth, bitmapHeight }, { buffer }] = this.call(
      (core) => [core.grid(undefined), core.pixels()] as const,
    );
    const bitmap = { data: new Uint8ClampedArray(buffer as ArrayBuffer), width: bitmapWidth, height: bitmapHeight };
    const flames = resize(bitmap, width, height, this.options.smooth);
    const frame = background === undefined ? flames : filledFrame(width, height, background);
    if (frame !== flames) drawOver(frame, flames);
    for (const { picture, left, top } of this.layers) drawOver(frame, picture, left, top);
    return frame;
  }
}
