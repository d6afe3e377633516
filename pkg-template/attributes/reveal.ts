// `data-fire-reveal`. Until it is scrolled into view the element is only see-through, so it keeps its place, and is
// there for search, focus and screen readers. It is not hidden at all unless its flames can be shown.

import { startBurn } from '../actions/class-actions.js';
import { canAnimate } from '../actions/calls/concealment.js';
import { readRequest } from '../actions/calls/request.js';
import { readLook } from '../actions/engine/look.js';
import { type Cleanup, listen, runCleanups } from '../dom/cleanup.js';
import { holdStyle } from '../dom/style.js';
import { createFire } from '../fire-canvas.js';
import { warnOfFailure } from '../warnings.js';
import type { Running } from './fires.js';
import { checkValue, optionsFor } from './options.js';

/** It is revealed once this share of it is in view, or any of it for this long. */
const [ENOUGH_IN_VIEW, PATIENCE_MS] = [0.5, 250];

const REVEALED = Symbol();
type Revealed = HTMLElement & { [REVEALED]?: boolean };

function canShowFlames(element: Element): boolean {
  const { look } = readRequest(optionsFor(element, 'reveal'), 'quiet');
  return canAnimate() && !!warnOfFailure(() => readLook(createFire, 'reveal', look, 'quiet'));
}

export function startReveal(element: Revealed): Running {
  checkValue(element, 'reveal');
  const printing = matchMedia('print');
  const waiting: Cleanup[] = [];
  const lasting: Cleanup[] = [];
  const controller = new AbortController();
  let timer = 0;

  function showAtOnce(): void {
    runCleanups(waiting);
    runCleanups(lasting);
    controller.abort();
  }

  function reveal(): void {
    element[REVEALED] = true;
    runCleanups(waiting);
    // A gap that opened would shift the layout.
    const options = { ...optionsFor(element, 'reveal'), collapse: false, inert: false, signal: controller.signal };
    void warnOfFailure(() => startBurn(createFire, 'reveal', element, options, 'lenient'))?.then(showAtOnce);
  }

  function onIntersection(entries: IntersectionObserverEntry[]): void {
    const { isIntersecting, intersectionRatio } = entries.pop() as IntersectionObserverEntry;
    clearTimeout(timer);
    if (intersectionRatio >= ENOUGH_IN_VIEW) reveal();
    else if (isIntersecting) timer = window.setTimeout(reveal, PATIENCE_MS);
  }

  if (!element[REVEALED] && !printing.matches && !element.matches(':focus-within') && canShowFlames(element)) {
    const observer = new IntersectionObserver(onIntersection, { threshold: [0, ENOUGH_IN_VIEW] });
    observer.observe(element);
    waiting.push(
      holdStyle(element, { opacity: 0 }),
      () => observer.disconnect(),
      () => clearTimeout(timer),
    );
    lasting.push(
      listen(element, ['focusin'], showAtOnce),
      listen(window, ['beforeprint'], showAtOnce),
      listen(printing, ['change'], showAtOnce),
    );
  }
  return { update: () => undefined, stop: showAtOnce };
}
