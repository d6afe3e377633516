// The front of one surface, on one stage. Rust works it out. This file puts the char under the stage's flames and writes
// the `clip-path`. Reading the layout and writing to it are apart, so that many fronts cost the browser one layout.

import type { CharPicture, FrontCore } from '../../core/wasm/burning.js';
import { guard } from '../../core/wasm/guard.js';
import { type Box, placeAt } from '../../dom/box.js';
import { readPixels, scratchContext } from '../../dom/canvas.js';
import { trackChanges } from '../../dom/changes.js';
import type { LocalSpace } from '../../dom/local-space.js';
import { append, create, detach } from '../../dom/nodes.js';
import {
  type Point,
  areaOf,
  boundsOf,
  contains,
  grown,
  intersection,
  moved,
  transformed,
  windowBox,
} from '../../dom/rects.js';
import { CLIP_ALL } from '../hidden-state.js';
import type { Piece, Shape } from './shape.js';
import { SCROLL_SLACK, type Stage } from './stage.js';
import type { Surface } from './surface.js';
import { AT_CORNER } from './top-layer.js';

/** A front is stretched with its element, up to this many times. Beyond that a new one is needed. */
const MAX_STRETCH = 1.25;
/** Firefox also clips each fragment to the polygon's bounds, so a line with no area makes those large. */
const FAR_CORNERS = '-3000px -3000px,3000px -3000px,-3000px -3000px,-3000px 3000px';

export interface FrontSettings {
  from: string;
  /** From the corner of the element's bounding rectangle, in fractions of its size. */
  point: Point | undefined;
  isReversed: boolean;
  /** An edge that can rest crosses the whole surface, and not only what is in view. It is also drawn more finely. */
  canRest: boolean;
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

const pointIn = ({ left, top, width, height }: Box, { x, y }: Point) => ({ x: left + x * width, y: top + y * height });
const largestFront = () => grown(windowBox(), SCROLL_SLACK);

/** A larger surface gets a new front for each stretch that is scrolled into view. */
export function fitsOneFront({ width, height }: Box): boolean {
  return width <= largestFront().width && height <= largestFront().height;
}

export class Front {
  /** Whether the last `follow` found the surface in a new place on the stage. */
  hasMoved = false;
  isShown = false;
  /** Whether its clip or its char would differ from those that show, even at the same fraction. */
  needsShowing = false;
  private readonly core: FrontCore;
  private readonly space: LocalSpace;
  private readonly flameHeight: number;
  private readonly shape: Shape;
  /** All that the front covers, in the surface's own space as it was at first. */
  private readonly bounds: Box;
  private readonly holder = create(document, 'div', 'position:absolute;inset:0');
  private readonly chars: Char[] = [];
  private readonly isNewPlace = trackChanges();
  private readonly isNewOpenings = trackChanges();
  private stretch = { x: 1, y: 1 };
  private clipOffset: Point = { x: 0, y: 0 };
  /** Where the char may show on the stage, until that has been written. */
  private newOpenings: Box[] | undefined;
  private stillFits = true;
  private rate = 0;
  private isDestroyed = false;

  /** @throws A `RangeError` if there is no memory for it, and an `Error` if the page has destroyed its stage. */
  constructor(
    private readonly surface: Surface,
    private readonly stage: Stage,
    { from, point, isReversed, canRest, flameHeight, load, seed }: FrontSettings,
  ) {
    const { rect, inView } = surface;
    this.flameHeight = flameHeight;
    const fromViewport = (this.space = surface.readSpace()).matrix.inverse();
    this.shape = surface.readShape(this.space, () => this.isDestroyed || this.traceSilhouette());
    const { pieces, color, shadowReach } = this.shape;
    const whole = boundsOf(pieces.map((piece) => piece.box));
    const isWhole = pieces.length > 1 || (canRest && fitsOneFront(rect));
    const covered = isWhole ? whole : intersection(whole, transformed(inView, fromViewport));
    this.bounds = intersection(grown(covered, SCROLL_SLACK), grown(whole, shadowReach));
    // The size of the cells follows the load, and must not depend on what is in view.
    const largest = areaOf(
      intersection(
        { ...grown(whole, shadowReach), left: 0, top: 0 },
        moved(largestFront(), SCROLL_SLACK, SCROLL_SLACK),
      ),
    );
    const plan = {
      ...{ from, isReversed, canRest, flameHeight, seed },
      load: canRest && !isWhole ? largest : load,
      isInFile: false,
      element: whole,
      crossed: canRest ? whole : covered,
      bounds: this.bounds,
      point: point && fromViewport.transformPoint(pointIn(rect, point)),
      pixelRatio: canRest ? devicePixelRatio : stage.density,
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

  /** Follows the surface, which has been measured. Returns false if it has changed too much for this front. */
  follow(stageArea: Box): boolean {
    const { rect, inView } = this.surface;
    // The window's own sides move with every scroll, and matter only where they are near.
    const near = grown(rect, this.flameHeight + this.shape.shadowReach);
    const openings = this.surface.openings.map((opening) => intersection(opening, near)).filter(areaOf);
    const onStage = (box: Box) => moved(box, -stageArea.left, -stageArea.top);
    // Scrolling leaves rounding errors in the difference of two places.
    const sidesOf = ({ left, top, width, height }: Box) => [left, top, width, height].map((side) => side.toFixed(2));
    this.hasMoved = this.isNewPlace(...sidesOf(onStage(rect)));
    const hasNewOpenings = this.isNewOpenings(...openings.map(onStage).flatMap(sidesOf));
    if (!this.hasMoved && !hasNewOpenings) return this.stillFits;

    const space = this.surface.readSpace();
    const { x, y } = { x: space.width / this.space.width || 1, y: space.height / this.space.height || 1 };
    const [toViewport, offset] = [space.matrix.scale(x, y), this.surface.readClipOffset(space)];
    this.needsShowing ||=
      x !== this.stretch.x || y !== this.stretch.y || offset.x !== this.clipOffset.x || offset.y !== this.clipOffset.y;
    [this.stretch, this.clipOffset] = [{ x, y }, offset];
    this.newOpenings = openings.map(onStage);
    this.chars.forEach((char, index) => {
      const toStage = new DOMMatrix().translate(-stageArea.left, -stageArea.top).multiply(toViewport);
      char.toStage = toStage.translate(char.shift.x, char.shift.y);
      guard((core) => core.place(index, char.toStage as DOMMatrix, this.newOpenings as Box[]), this.core);
    });
    const isCovered = this.chars.length > 1 || contains(transformed(this.bounds, toViewport), inView);
    return (this.stillFits = Math.max(x, y, 1 / x, 1 / y) <= MAX_STRETCH && isCovered && contains(stageArea, inView));
  }

  /** Moves the front to where this fraction is gone. `rate` is the fraction that goes in a millisecond. */
  advance(fraction: number, rate: number): void {
    if (this.isWaitingForShape) return;
    guard((core) => core.advance(fraction, rate), this.core);
    // A stage gets no frames while all of its fronts rest.
    if (rate && !this.rate) this.stage.wake();
    this.rate = rate;
    this.placeChars();
  }

  /** `point` is in fractions of the bounding rectangle. Returns the fraction at which nothing will be left. */
  ignite(point: Point, fraction: number): number {
    const fromViewport = this.surface.readSpace().matrix.scale(this.stretch.x, this.stretch.y).inverse();
    const local = fromViewport.transformPoint(pointIn(this.surface.rect, point));
    return guard((core) => core.ignite(local, fraction), this.core);
  }

  /** Draws the char, and clips the surface. */
  show(): void {
    [this.isShown, this.needsShowing] = [true, false];
    const points = guard((core) => core.show(), this.core);
    this.chars.forEach(({ context }, index) => guard((core) => core.draw(index, context), this.core));
    const corners: string[] = [];
    for (let index = 0; index < points.length; index += 2) {
      const [x, y] = [points[index] as number, points[index + 1] as number];
      corners.push(this.shape.corner(x * this.stretch.x + this.clipOffset.x, y * this.stretch.y + this.clipOffset.y));
    }
    const polygon = `polygon(evenodd,${corners[0]},${FAR_CORNERS},${corners.join()},${corners[0]})`;
    this.surface.clip(corners.length ? polygon + this.shape.referenceBox : CLIP_ALL);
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
    this.needsShowing = true;
    this.chars.forEach(({ picture: { left, top, width, height, columns, rows }, shift }, index) => {
      const context = scratchContext(columns, rows);
      context.scale(columns / width, rows / height);
      context.translate(-left - shift.x, -top - shift.y);
      draw(context);
      const pixels = readPixels(context);
      const isLimit = !!this.shape.hasOwnClip && !!this.shape.image?.naturalWidth;
      if (pixels) guard((core) => core.setSilhouette(index, pixels, isLimit), this.core);
    });
  }

  private placeChars(): void {
    const { holder, newOpenings } = this;
    if (!holder.parentNode) this.stage.underlay.appendChild(holder);
    if (holder.style.opacity !== String(this.surface.opacity)) holder.style.opacity = String(this.surface.opacity);
    if (!newOpenings) return;
    this.newOpenings = undefined;
    const rectangles = newOpenings.map(({ left, top, width, height }) => `M${left} ${top}h${width}v${height}H${left}Z`);
    holder.style.clipPath = `path("M0 0${rectangles.join('')}")`;
    for (const { context, picture, toStage } of this.chars) {
      context.canvas.style.transform = String(toStage?.translate(picture.left, picture.top));
    }
  }
}
