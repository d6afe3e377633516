// An element as a surface. It can be seen inside the window and whatever clips it, and not under whatever covers it.

import { type Styled, ancestorBoxes } from '../../dom/ancestors.js';
import type { Box } from '../../dom/box.js';
import { clippingAncestors, scrollAnchorOf, unclippedArea } from '../../dom/clipping.js';
import type { LocalSpace } from '../../dom/local-space.js';
import { isPaintedOver } from '../../dom/paint-order.js';
import { type Point, areaOf, grown, intersection, overlap, windowBox, without } from '../../dom/rects.js';
import type { ElementPart } from '../element-part.js';
import { type Shape, burnSpaceOf, readShape } from './shape.js';
import type { Surface } from './surface.js';
import { isSvgShape } from './svg-shape.js';

/** A level or upright line in a drawing has a rectangle with no area. */
const MIN_SIDE = 1;

function partInView(element: Element, rect: DOMRect, opening: Box): Box {
  const isLine = 'getBBox' in element && rect.width + rect.height > 0;
  return intersection(opening, isLine ? grown(rect, MIN_SIDE / 2) : rect);
}

export class ElementSurface implements Surface {
  rect!: DOMRect;
  inView!: Box;
  openings: Box[] = [];
  opacity = 1;
  isReviewed = false;
  /** What shows of the part's element. */
  private readonly element: HTMLElement;
  private readonly clippers: Styled[];
  private covers: Element[] = [];

  constructor(private readonly part: ElementPart) {
    this.element = shownBoxOf(part.element);
    this.clippers = clippingAncestors(this.element);
    this.measure();
  }

  findAnchor(): Element | null {
    return scrollAnchorOf(this.element);
  }

  readSpace(): LocalSpace {
    return burnSpaceOf(this.element);
  }

  readShape(space: LocalSpace, onLoad: () => void): Shape {
    const { element, part } = this;
    return readShape(element, space, element === part.element ? part.ownClip : 'none', onLoad);
  }

  readClipOffset({ matrix }: LocalSpace): Point {
    if (this.element === this.part.element) return { x: 0, y: 0 };
    return burnSpaceOf(this.part.element).matrix.inverse().transformPoint(matrix.transformPoint());
  }

  clip(clipPath: string): void {
    this.part.clip(clipPath);
  }

  measure(): void {
    const opening = unclippedArea(this.clippers);
    this.rect = this.element.getBoundingClientRect();
    this.inView = partInView(this.element, this.rect, opening);
    this.openings = [opening];
    for (const cover of this.covers) {
      const hole = cover.getBoundingClientRect();
      this.openings = this.openings.flatMap((box) => without(box, hole));
    }
  }

  /** Looks at the styles around the element, and at which of these opaque elements lie over it. */
  review(opaque: [Element, Box][]): void {
    const isCover = ([cover, box]: [Element, Box]) =>
      (overlap(box, this.inView) || this.covers.includes(cover)) &&
      cover.isConnected &&
      isPaintedOver(cover, this.element);
    this.covers = opaque.filter(isCover).map(([cover]) => cover);
    // A burn that has been at its end hides the element itself, until it is next drawn.
    const isHidden = this.isReviewed && getComputedStyle(this.element).visibility === 'hidden';
    this.opacity = isHidden ? 0 : 1;
    for (const { style } of ancestorBoxes(this.element)) this.opacity *= Number(style.opacity);
    this.isReviewed = true;
    if (this.covers.length) this.measure();
  }
}

/** What shows of an element. A root with no area of its own, as some dialogs have, shows as its largest descendant. */
export function shownBoxOf(element: HTMLElement): HTMLElement {
  const areaOfBox = (box: Element) => areaOf(box.getBoundingClientRect());
  if (areaOfBox(element) || !element.getClientRects().length || isSvgShape(element)) return element;
  if (getComputedStyle(element).overflow !== 'visible') return element;
  const inner = [...element.children].map((child) => shownBoxOf(child as HTMLElement));
  return [element, ...inner].reduce((largest, box) => (areaOfBox(box) > areaOfBox(largest) ? box : largest));
}

function isMoving(element: Element): boolean {
  const endsSoon = (animation: Animation) =>
    animation.playState === 'running' && Number.isFinite(animation.effect?.getComputedTiming().endTime);
  return [...ancestorBoxes(element)].some((box) => box.element.getAnimations().some(endsSoon));
}

/** With `transition: all`, an element that has just been unhidden is still hidden for one frame. */
function isBecomingVisible(element: Element): boolean {
  return element.getAnimations().some((animation) => (animation as CSSTransition).transitionProperty === 'visibility');
}

/** The part of the viewport in which an element is about to burn, or nothing if nobody would see that. */
export function expectedAreaOf(element: HTMLElement, hides: boolean): Box | undefined {
  if (element.ownerDocument !== document) return undefined;
  const rect = element.getBoundingClientRect();
  // Most rows of a long list are far off screen, and cost only this check.
  if (!overlap(grown(rect, MIN_SIDE), grown(windowBox(), innerWidth, hides ? 0 : innerHeight))) return undefined;
  if (getComputedStyle(element).visibility !== 'visible' && !isBecomingVisible(element)) return undefined;
  const inView = partInView(element, rect, unclippedArea(clippingAncestors(element)));
  if (areaOf(inView)) return inView;
  // An element that is only now opening or sliding in will be seen in a moment.
  const full = { left: rect.left, top: rect.top, width: rect.width, height: rect.height || element.scrollHeight };
  const isOpening = !rect.height && overlap(full, windowBox());
  return !hides && areaOf(full) && (isOpening || isMoving(element)) ? full : undefined;
}
