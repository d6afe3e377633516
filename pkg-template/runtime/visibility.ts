// Whether a fire can be seen, and whether its viewer wants it to move.

import { type Cleanup, drain } from '../dom/cleanup.js';
import { prefersReducedMotion } from './loop.js';
import { watch } from './watch.js';

export class Visibility {
  obeysReducedMotion = true;
  /** Whether the canvas and the element are in the viewport. That is assumed until the observer reports. */
  private readonly inViewport = { canvas: true, element: true };
  private readonly cleanups: Cleanup[];

  /** `onChange` is also told of a new size. */
  constructor(
    private readonly host: { canvas: Element; element: Element; sizesCanvas?: boolean },
    onChange: () => void,
  ) {
    this.cleanups = (['canvas', 'element'] as const).map((name) =>
      watch(
        host[name],
        (isInViewport) => {
          this.inViewport[name] = isInViewport ?? this.inViewport[name];
          onChange();
        },
        name === 'canvas' && host.sizesCanvas,
      ),
    );
  }

  isOnScreen(): boolean {
    const { element } = this.host;
    const isInViewport = this.inViewport.canvas || this.inViewport.element;
    return isInViewport && element.isConnected && !!element.ownerDocument.defaultView;
  }

  isHeldStill(): boolean {
    return this.obeysReducedMotion && prefersReducedMotion();
  }

  allowsMotion(): boolean {
    return this.isOnScreen() && !document.hidden && !this.isHeldStill();
  }

  stop(): void {
    drain(this.cleanups);
  }
}
