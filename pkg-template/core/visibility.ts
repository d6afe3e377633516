// Whether a fire can be seen, and whether its viewer wants it to move.

import type { Cleanup } from '../dom/cleanup.js';
import { prefersReducedMotion } from './scheduler.js';
import { watch } from '../dom/observers.js';

export class Visibility {
  obeysReducedMotion = true;
  /** Whether it is inside an element that is inert and invisible, as a burnt one is. No observer reports that. */
  isBurntAway = false;
  // Both are taken to be in the viewport until the observer reports.
  private readonly inViewport = { canvas: true, element: true };

  constructor(private readonly host: { canvas: Element; element: Element; wrapsElement?: boolean }) {}

  get isOnScreen(): boolean {
    const { element } = this.host;
    const isInViewport = this.inViewport.canvas || this.inViewport.element;
    return isInViewport && element.isConnected && !!element.ownerDocument.defaultView;
  }

  get isHidden(): boolean {
    return document.hidden || this.isBurntAway;
  }

  checkIfBurntAway(): void {
    const { element } = this.host;
    this.isBurntAway = !!element.closest('[inert]') && getComputedStyle(element).visibility === 'hidden';
  }

  get isMotionReduced(): boolean {
    return this.obeysReducedMotion && prefersReducedMotion();
  }

  /** `onChange` is also called for a new size. The functions that stop watching are added to `cleanups`. */
  watch(onChange: () => void, cleanups: Cleanup[]): void {
    for (const name of ['canvas', 'element'] as const) {
      const watched = this.host[name];
      const onReport = (isInViewport = this.inViewport[name]) => {
        this.inViewport[name] = isInViewport;
        onChange();
      };
      cleanups.push(watch(watched, onReport, watched === this.host.canvas && this.host.wrapsElement));
    }
  }
}
