// Keeps a list of the opaque elements that may lie over what burns. No event tells of a new one, so the page is probed:
// all over when burns begin, and then at a few points at a time, since a probe is expensive among clipped elements.

import { backgroundAlpha } from '../../dom/background.js';
import type { Box } from '../../dom/box.js';
import { areaOf, boundsOf } from '../../dom/rects.js';
import { partOf } from '../element-part.js';
import type { ElementSurface } from './element-surface.js';

type ProbePoint = [across: number, down: number];

const STEPS = [0, 0.25, 0.5, 0.75, 1];
const GRID = STEPS.flatMap((down) => STEPS.map((across): ProbePoint => [across, down]));
/** Where a header, a dialog and a footer would be. */
const LIKELY: ProbePoint[] = [
  [0.5, 0],
  [0.5, 0.5],
  [0.5, 1],
];
/** It has no factor in common with the size of the grid, so each point gets its turn. */
const STRIDE = 7;
/** Each review takes longer the more elements are clipped, so a crowd gets fewer. */
const [REVIEW_MS, REVIEW_MS_PER_BURN] = [150, 3];

/** Less than this lets enough through, as the usual backdrop of a dialog does. */
const MIN_OPACITY = 0.6;

function isOpaque(element: Element): boolean {
  const style = getComputedStyle(element);
  const isFilled = (style.backdropFilter ?? 'none') !== 'none' || element.matches('img,video,iframe');
  return (isFilled ? 1 : backgroundAlpha(style)) * Number(style.opacity) >= MIN_OPACITY;
}

function elementsAt(root: Document | ShadowRoot, x: number, y: number): Element[] {
  const found = root.elementsFromPoint(x, y).filter((element) => element.getRootNode() === root);
  return found.flatMap((element) => [element, ...(element.shadowRoot ? elementsAt(element.shadowRoot, x, y) : [])]);
}

export class CoverWatch {
  private readonly opaque = new Set<Element>();
  private reviews = 0;
  private lastReview = 0;

  /** Probes an area of the viewport, at points that are given as fractions of its width and height. */
  search({ left, top, width, height }: Box, points = GRID): void {
    const found = points.flatMap(([across, down]) =>
      elementsAt(document, left + 1 + (width - 2) * across, top + 1 + (height - 2) * down),
    );
    for (const element of new Set(found)) if (isOpaque(element)) this.opaque.add(element);
    this.lastReview = performance.now();
  }

  /** Tells new areas what may cover them, and from time to time all the others too. */
  update(areas: ElementSurface[], now: number): void {
    const inView = areas.filter((area) => areaOf(area.inView));
    const isDue = now - this.lastReview >= Math.max(REVIEW_MS, REVIEW_MS_PER_BURN * inView.length);
    if (inView.length && !this.lastReview) this.search(boundsOf(inView.map((area) => area.inView)));
    else if (isDue && inView.length) {
      const points = [...LIKELY, GRID[(STRIDE * this.reviews++) % GRID.length] as ProbePoint];
      this.search(boundsOf(inView.map((area) => area.inView)), points);
    }
    const due = inView.filter((area) => isDue || !area.isReviewed);
    if (!due.length) return;
    // What burns itself has holes.
    const covers = [...this.opaque].filter((element) => !partOf(element)?.fraction);
    const boxes = covers.map((element): [Element, Box] => [element, element.getBoundingClientRect()]);
    for (const area of due) area.review(boxes);
  }
}
