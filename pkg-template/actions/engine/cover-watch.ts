// Keeps a list of the opaque elements that may lie over what burns. No event tells of a new one, so the page is probed:
// all over when burns begin, and then at a few points at a time, since a probe is dear among clipped elements.

import type { Box } from '../../dom/box.js';
import { findOpaque } from '../../dom/covers.js';
import { unique } from '../../dom/lists.js';
import { areaOf, boundsOf } from '../../dom/rects.js';
import type { Sight } from './sight.js';

type Probe = [across: number, down: number];

const STEPS = [0, 0.25, 0.5, 0.75, 1];
const GRID = STEPS.flatMap((down) => STEPS.map((across): Probe => [across, down]));
/** Where a header, a dialog and a footer would be. */
const LIKELY: Probe[] = [
  [0.5, 0],
  [0.5, 0.5],
  [0.5, 1],
];
/** It has no factor in common with the size of the grid, so each point gets its turn. */
const STRIDE = 7;
const REVIEW_MS = 150;

export class CoverWatch {
  private opaque: Element[] = [];
  private reviews = 0;
  private lastReview = 0;

  /** Probes the whole of an area in which burns begin. */
  search(area: Box): void {
    this.opaque = unique([...this.opaque, ...findOpaque(area, GRID)]);
    this.lastReview = performance.now();
  }

  /** Tells new sights what may cover them, and from time to time all the others too. */
  update(sights: Sight[], now: number): void {
    const inView = sights.filter((sight) => areaOf(sight.inView));
    const isDue = now - this.lastReview >= REVIEW_MS;
    if (isDue && inView.length) {
      const probes = [...LIKELY, GRID[(STRIDE * this.reviews++) % GRID.length] as Probe];
      this.opaque = unique([...this.opaque, ...findOpaque(boundsOf(inView.map((sight) => sight.inView)), probes)]);
      this.lastReview = now;
    }
    const due = inView.filter((sight) => isDue || !sight.isReviewed);
    if (!due.length) return;
    const boxes = this.opaque.map((element): [Element, Box] => [element, element.getBoundingClientRect()]);
    for (const sight of due) sight.review(boxes);
  }
}
