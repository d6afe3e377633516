// One run of a front and its flames through a frame. They are those of a page, from the same Rust.

import { findVisibleBox } from '../core/cutout.js';
import type { Size } from '../core/fuel-layout.js';
import { type CharPicture, type FrontCore, scheduleBurn } from '../core/wasm/burning.js';
import { guard } from '../core/wasm/guard.js';
import type { Box } from '../dom/box.js';
import { PICTURE_COLOR } from '../dom/color.js';
import { type Point, areaOf, grown } from '../dom/rects.js';
import { FileFire } from './file-fire.js';
import { blankFrame, drawOver, meanColor } from './pixels.js';
import type { Frame } from './types.js';

/** Flames fade towards the sides of their canvas. For what fills the frame, that lies outside it, by this fraction of their height. */
const MARGIN = 0.3;
/** The most pixels that the wasm draws. */
const LARGEST_STAGE = 4096 * 4096;
/** The char of a front that has hardly set out fades in over this fraction of the burn. */
const CHAR_FADE = 0.03;
const HAZE_ALPHA = 8;

export interface BurnPlan {
  size: Size;
  /** Without it, the whole frame burns. */
  subject: Frame | undefined;
  from: string | Point;
  isReversed: boolean;
  defaults: object;
  given: object;
}

/** A faint haze lingers where the front has been. It can hardly be seen, but would change all of that in every frame. */
function withoutHaze(flames: Frame): Frame {
  const { data } = flames;
  for (let at = 3; at < data.length; at += 4) {
    if (data[at] && (data[at] as number) < 2 * HAZE_ALPHA) data[at] = 2 * ((data[at] as number) - HAZE_ALPHA);
  }
  return flames;
}

export class BurnRun {
  readonly fire: FileFire;
  private front: FrontCore | undefined;
  private readonly char: CharPicture;
  private readonly margin: number;
  private fraction: number;

  constructor(private readonly plan: BurnPlan) {
    const { size, subject, isReversed } = plan;
    const whole: Box = { left: 0, top: 0, width: size.width, height: size.height };
    const element = (subject && findVisibleBox(subject)) ?? whole;
    const point =
      typeof plan.from === 'string' ? undefined : { x: plan.from.x * size.width, y: plan.from.y * size.height };
    const side = typeof plan.from === 'string' ? plan.from : 'bottom';
    const { flameHeight, intensity } = guard(() => scheduleBurn([element], side, point, 0, false), undefined);
    const margin = areaOf(element) === areaOf(whole) ? Math.ceil(MARGIN * flameHeight) : 0;
    this.margin = areaOf(grown(whole, margin)) > LARGEST_STAGE ? 0 : margin;
    this.fraction = isReversed ? 1 : 0;

    const fire = (this.fire = new FileFire('burn', { intensity, ...plan.defaults }, { ...plan.given, from: side }));
    fire.place(this.stage, flameHeight);
    const [red, green, blue] = subject ? meanColor(subject) : PICTURE_COLOR;
    const { from, seed } = fire.options;
    const front = (this.front = fire.call((core) =>
      core.addFront({
        ...{ element, crossed: element, bounds: whole, from, point, isReversed, flameHeight, seed },
        ...{ canRest: false, isInFile: true, load: 0, pixelRatio: 1, background: (red << 16) | (green << 8) | blue },
      }),
    ));
    this.char = guard(() => front.addPiece(element), undefined);
    if (subject) {
      const silhouette = blankFrame(this.char.columns, this.char.rows);
      drawOver(silhouette, subject, -this.char.left, -this.char.top);
      guard(() => front.setSilhouette(0, new Uint8Array(silhouette.data.buffer), false), undefined);
    }
    const toStage = { a: 1, b: 0, c: 0, d: 1, e: this.margin, f: this.margin };
    guard(() => front.place(0, toStage, [{ ...this.stage, left: 0, top: 0 }]), undefined);
  }

  private get stage(): Size {
    return grown({ ...this.plan.size, left: 0, top: 0 }, this.margin);
  }

  /** Lets time pass, in which the front moves to where this fraction is gone. Once it has come all the way, it feeds no flames. */
  advance(fraction: number, milliseconds: number): void {
    const rate = (fraction - this.fraction) / milliseconds;
    this.fraction = fraction;
    if (fraction === (this.plan.isReversed ? 0 : 1)) this.dropFront();
    guard(() => this.front?.advance(fraction, rate), undefined);
    this.fire.advance(milliseconds);
  }

  /** How much remains of each pixel, from 0 to 255. It must come before `drawFire`. */
  showMatte(): Uint8Array {
    const [{ width, height }, { front, fraction }] = [this.plan.size, this];
    if (front && fraction % 1) return guard(() => front.showMatte(width, height), undefined);
    return new Uint8Array(width * height).fill(fraction ? 0 : 255);
  }

  /** Draws the char, and the flames with this opacity. */
  drawFire(frame: Frame, opacity: number): void {
    const { front, fraction, char, margin } = this;
    if (front && fraction % 1) {
      const { buffer } = guard(() => front.charPixels(0), undefined);
      const picture = { data: new Uint8ClampedArray(buffer as ArrayBuffer), width: char.columns, height: char.rows };
      drawOver(frame, picture, char.left, char.top, Math.min(fraction / CHAR_FADE, 1));
    }
    if (opacity) drawOver(frame, withoutHaze(this.fire.draw(this.stage)), -margin, -margin, opacity);
  }

  free(): void {
    this.dropFront();
    this.fire.free();
  }

  private dropFront(): void {
    guard(() => this.front?.free(), undefined);
    this.front = undefined;
  }
}
