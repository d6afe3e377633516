// The front of one element's burn, on one stage. Rust works it out. This file measures the element, puts the char under
// the stage's flames and writes the `clip-path`. Reading the layout and writing to it are apart, so that many fronts
// cost the browser one layout.

import { type Box, placeAt } from '../../dom/box.js';
import { readPixels, scratchContext } from '../../dom/canvas.js';
import { trackChanges } from '../../dom/changes.js';
import type { LocalSpace } from '../../dom/local-space.js';
import { append, create, detach } from '../../dom/nodes.js';
import { type Point, boundsOf, contains, grown, intersection, moved, transformed } from '../../dom/rects.js';
import { AT_CORNER } from './top-layer.js';
import { guard } from '../../core/wasm/guard.js';
import type { CharPicture, FrontCore } from '../../core/wasm/burning.js';
import type { Burn } from '../burn.js';
import { CLIP_ALL } from '../hidden-state.js';
import { type Piece, type Shape, burnSpaceOf, readShape } from './shape.js';
import type { VisibleArea } from './visible-area.js';
import { SCROLL_SLACK, type Stage } from './stage.js';

/** A front is stretched with its element, up to this many times. Beyond that a new one is needed. */
const MAX_STRETCH = 1.25;
/** The farthest that a front follows a shadow, in CSS pixels. */
const MAX_SHADOW = 120;
/** Firefox also clips each fragment to the polygon's bounds, so a line with no area makes those large. */
const FAR_CORNERS = '-3000px -3000px,3000px -3000px,-3000px -3000px,-3000px 3000px';

export interface FrontSettings {
  from: string;
  /** From the corner of the element's bounding rectangle, in fractions of its size. */
  point: Point | undefined;
  isReversed: boolean;
  flameHeight: number;
  /** The area of all that burns at once, in square pixels. */
  load: number;
  seed: number;
}

interface Char extends Piece {
  picture: CharPicture;
  context: CanvasRenderingContext2D;
  toStage?: DOMMatrix;
}

/** How far an element's shadows reach at most. */
function shadowReach(element: Element): number {
  const { boxShadow, filter } = getComputedStyle(element);
  const lengths = `${boxShadow} ${filter}`.match(/[\d.]+(?=px)/g)?.map(Number) ?? [];
  return Math.min(1.5 * Math.max(4, ...lengths), MAX_SHADOW);
}

export class Front {
  /** Whether the last `follow` found the element in a new place. */
  hasMoved = false;
  private readonly core: FrontCore;
  private readonly space: LocalSpace;
  private readonly shape: Shape;
  /** All that the front covers, in the element's local space as it was at first. */
  private readonly bounds: Box;
  private readonly holder = create(document, 'div', 'position:absolute;inset:0');
  private readonly chars: Char[] = [];
  private readonly isNewPlace = trackChanges();
  private stretch = { x: 1, y: 1 };
  /** From the corner of the clipped element to that of the box that shows, if those differ. */
  private offset: Point = { x: 0, y: 0 };
  /** Where the char may show on the stage, until that has been written. */
  private newOpenings: Box[] | undefined;
  private isDestroyed = false;

  /** @throws A `RangeError` if there is no memory for it, and an `Error` if the page has destroyed its stage. */
  constructor(
    private readonly burn: Burn,
    private readonly visibleArea: VisibleArea,
    private readonly stage: Stage,
    { point, ...settings }: FrontSettings,
  ) {
    const { element, rect, inView } = visibleArea;
    const { matrix } = (this.space = burnSpaceOf(element));
    const fromViewport = matrix.inverse();
    this.shape = readShape(element, this.space, this.ownClip, () => this.isDestroyed || this.traceSilhouette());
    const { pieces, color } = this.shape;
    const whole = boundsOf(pieces.map((piece) => piece.box));
    const visible = pieces.length > 1 ? whole : intersection(whole, transformed(inView, fromViewport));
    this.bounds = intersection(grown(visible, SCROLL_SLACK), grown(whole, shadowReach(element)));
    const plan = {
      ...settings,
      element: whole,
      visible,
      bounds: this.bounds,
      point:
        point && fromViewport.transformPoint({ x: rect.x + point.x * rect.width, y: rect.y + point.y * rect.height }),
      pixelRatio: this.stage.density,
      background: (color[0] << 16) | (color[1] << 8) | color[2],
    };
    const core = stage.invoke((fire) => fire.addFront(plan));
    if (!core) throw new Error('particlefire: a burn has lost its fire, so it shows no flames.');
    this.core = core;
    try {
      for (const piece of pieces) this.addChar(piece);
      this.traceSilhouette();
    } catch (error) {
      this.destroy();
      throw error;
    }
  }

  /** Until then, the element must keep its own `clip-path`. */
  get isWaitingForShape(): boolean {
    return this.shape.image?.complete === false;
  }

  private get ownClip(): string {
    return this.visibleArea.element === this.burn.element ? this.burn.ownClip : 'none';
  }

  /** Follows the element, whose visible area has been measured. Returns false if it has changed too much for this front. */
  follow(stageArea: Box): boolean {
    const { element, rect, inView, openings } = this.visibleArea;
    const onStage = (box: Box) => moved(box, -stageArea.left, -stageArea.top);
    const sides = [rect, ...openings]
      .map(onStage)
      .flatMap(({ left, top, width, height }) => [left, top, width, height]);
    this.hasMoved = this.isNewPlace(...sides);
    if (!this.hasMoved) return true;

    const { width, height, matrix } = burnSpaceOf(element);
    const { x, y } = (this.stretch = { x: width / this.space.width || 1, y: height / this.space.height || 1 });
    const toViewport = matrix.scale(x, y);
    if (element !== this.burn.element)
      this.offset = burnSpaceOf(this.burn.element).matrix.inverse().transformPoint(matrix.transformPoint());
    this.newOpenings = openings.map(onStage);
    this.chars.forEach((char, index) => {
      const toStage = new DOMMatrix().translate(-stageArea.left, -stageArea.top).multiply(toViewport);
      char.toStage = toStage.translate(char.shift.x, char.shift.y);
      guard((core) => core.place(index, char.toStage as DOMMatrix, this.newOpenings as Box[]), this.core);
    });
    const isCovered = this.chars.length > 1 || contains(transformed(this.bounds, toViewport), inView);
    return Math.max(x, y, 1 / x, 1 / y) <= MAX_STRETCH && isCovered && contains(stageArea, inView);
  }

  /** Moves the front to where this fraction is gone. `rate` is the fraction that goes in a millisecond. */
  advance(fraction: number, rate: number): void {
    if (this.isWaitingForShape) return;
    guard((core) => core.advance(fraction, rate), this.core);
    this.placeChars();
  }

  /** `point` is in fractions of the bounding rectangle. Returns the fraction at which nothing will be left. */
  ignite(point: Point, fraction: number): number {
    const { rect, element } = this.visibleArea;
    const fromViewport = burnSpaceOf(element).matrix.scale(this.stretch.x, this.stretch.y).inverse();
    const local = fromViewport.transformPoint({ x: rect.x + point.x * rect.width, y: rect.y + point.y * rect.height });
    return guard((core) => core.ignite(local, fraction), this.core);
  }

  /** Draws the char, and returns the `clip-path`. */
  show(): string {
    const points = guard((core) => core.show(), this.core);
    this.chars.forEach(({ context }, index) => guard((core) => core.draw(index, context), this.core));
    const corners: string[] = [];
    for (let index = 0; index < points.length; index += 2) {
      const [x, y] = [points[index] as number, points[index + 1] as number];
      corners.push(this.shape.corner(x * this.stretch.x + this.offset.x, y * this.stretch.y + this.offset.y));
    }
    if (!corners.length) return CLIP_ALL;
    return `polygon(evenodd,${corners[0]},${FAR_CORNERS},${corners.join()},${corners[0]})${this.shape.referenceBox}`;
  }

  destroy(): void {
    this.isDestroyed = true;
    detach(this.holder);
    guard((core) => core.free(), this.core);
  }

  private addChar(piece: Piece): void {
    const picture = guard((core) => core.addPiece(intersection(piece.box, this.bounds)), this.core);
    const canvas = append(this.holder, 'canvas', AT_CORNER);
    Object.assign(canvas, { width: picture.columns, height: picture.rows });
    placeAt(canvas, { ...picture, left: 0, top: 0 });
    this.chars.push({ ...piece, picture, context: canvas.getContext('2d') as CanvasRenderingContext2D });
  }

  private traceSilhouette(): void {
    const { draw } = this.shape;
    if (!draw) return;
    this.chars.forEach(({ picture: { left, top, width, height, columns, rows }, shift }, index) => {
      const context = scratchContext(columns, rows);
      context.scale(columns / width, rows / height);
      context.translate(-left - shift.x, -top - shift.y);
      draw(context);
      const pixels = readPixels(context);
      // Our `clip-path` replaces the element's own, so it must stay within that.
      const isLimit = this.ownClip !== 'none' && !!this.shape.image?.naturalWidth;
      if (pixels) guard((core) => core.setSilhouette(index, pixels, isLimit), this.core);
    });
  }

  private placeChars(): void {
    const { holder, newOpenings } = this;
    if (!holder.parentNode) this.stage.underlay.appendChild(holder);
    if (holder.style.opacity !== String(this.visibleArea.opacity))
      holder.style.opacity = String(this.visibleArea.opacity);
    if (!newOpenings) return;
    this.newOpenings = undefined;
    const rectangles = newOpenings.map(({ left, top, width, height }) => `M${left} ${top}h${width}v${height}H${left}Z`);
    holder.style.clipPath = `path("M0 0${rectangles.join('')}")`;
    for (const { context, picture, toStage } of this.chars) {
      context.canvas.style.transform = String(toStage?.translate(picture.left, picture.top));
    }
  }
}
