// `data-fire-reveal`. Until it is scrolled into view the element is only see-through, so it keeps its place, and is
// there for search, focus and screen readers. It is not hidden at all unless its flames can be shown.

import { readBurnOptions } from '../../actions/burn-options.js';
import { actionEngine } from '../../actions/draw/engine.js';
import { readFlameOptions } from '../../actions/draw/flame-options.js';
import { hiddenStateOf } from '../../actions/hidden-state.js';
import { startBurn } from '../../actions/start.js';
import { createSoon } from '../../core/create-soon.js';
import { prefersReducedMotion } from '../../core/scheduler.js';
import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import { canAnimate, holdStyle } from '../../dom/style.js';
import type { Running } from './fires.js';
import { checkValue, optionsFor } from './options.js';

/** It is revealed once this fraction of it is in view, or any of it for this long. */
const [ENOUGH_IN_VIEW, MAX_WAIT_MS] = [0.5, 250];

const revealed = new WeakSet<Element>();

/** What is known before the wasm has started. */
const mayShowFlames = () => typeof WebAssembly === 'object' && !prefersReducedMotion() && !document.hidden;

function canShowFlames(element: Element): boolean {
  const [, flameOptions] = readBurnOptions(optionsFor(element, 'reveal'), 'quiet');
  return !!readFlameOptions('reveal', flameOptions, 'quiet');
}

export function startReveal(element: HTMLElement): Running {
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
    revealed.add(element);
    // What the page has burnt meanwhile stays burnt.
    if (hiddenStateOf(element)) return showAtOnce();
    runCleanups(waiting);
    // A gap that opened would shift the layout.
    const options = { ...optionsFor(element, 'reveal'), collapse: false, inert: false, signal: controller.signal };
    void startBurn(actionEngine, 'reveal', element, options, 'lenient').then(showAtOnce);
  }

  function onIntersection(entries: IntersectionObserverEntry[]): void {
    const { isIntersecting, intersectionRatio } = entries.pop() as IntersectionObserverEntry;
    clearTimeout(timer);
    if (intersectionRatio >= ENOUGH_IN_VIEW) reveal();
    else if (isIntersecting) timer = window.setTimeout(reveal, MAX_WAIT_MS);
  }

  function hideUntilSeen(): void {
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

  if (!revealed.has(element) && !printing.matches && !element.matches(':focus-within') && canAnimate()) {
    // Hiding cannot wait for the wasm, or the element would flash.
    const isHidden = mayShowFlames();
    if (isHidden) hideUntilSeen();
    lasting.push(createSoon(() => (canShowFlames(element) ? isHidden || hideUntilSeen() : showAtOnce())));
  }
  return { update: () => undefined, stop: showAtOnce };
}
