// `data-fire-reveal`. Until it is scrolled into view the element is only see-through, so it keeps its place, and is
// there for search, focus and screen readers. It is not hidden at all unless its flames can be shown.

import { readBurnOptions } from '../../actions/burn-options.js';
import { actionEngine } from '../../actions/draw/engine.js';
import { readFlameOptions } from '../../actions/draw/flame-options.js';
import { hiddenStateOf } from '../../actions/hidden-state.js';
import { startBurn } from '../../actions/start.js';
import { createSoon } from '../../core/create-soon.js';
import { pauseState } from '../../core/pause.js';
import { prefersReducedMotion } from '../../core/scheduler.js';
import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import { clippingAncestors, unclippedArea } from '../../dom/clipping.js';
import { intersection } from '../../dom/rects.js';
import { canAnimate, holdStyle } from '../../dom/style.js';
import { OFF_WORDS } from '../../generated/option-names.js';
import type { Running } from './fires.js';
import { ATTRIBUTES, checkValue, optionsFor } from './options.js';

/** It is an attribute, so that a copy of the element is not revealed again. */
const REVEALED = 'data-particlefire-revealed';
/** An element that is partly in view is looked at this often. */
const CHECK_MS = 100;

let sheet: CSSStyleSheet | undefined;

/** What is known before the wasm has started. */
function mayShowFlames(): boolean {
  return typeof WebAssembly === 'object' && !prefersReducedMotion() && !document.hidden && !pauseState().isPaused;
}

function canShowFlames(element: Element): boolean {
  const [, flameOptions] = readBurnOptions(optionsFor(element, 'reveal'), 'quiet');
  return !!readFlameOptions('reveal', flameOptions, 'quiet');
}

/** Half of it shows, or it fills a quarter of the view, or the page is at its end so that no more can show. */
function isEnoughInView(element: Element): boolean {
  const [rect, view] = [element.getBoundingClientRect(), unclippedArea(clippingAncestors(element))];
  const seen = intersection(rect, view);
  const isEnough = (side: 'width' | 'height') => seen[side] >= Math.min(rect[side] / 2, view[side] / 4);
  const isAtEnd = scrollY + innerHeight >= (document.scrollingElement?.scrollHeight ?? 0) - 1;
  return (isEnough('width') && isEnough('height')) || (isAtEnd && rect.bottom > innerHeight);
}

/** While a busy page is not being observed, a style sheet keeps new elements from showing before they are found. */
export function hideUnknownReveals(): Cleanup | undefined {
  if (!document.adoptedStyleSheets || !canAnimate() || !mayShowFlames()) return undefined;
  const switchedOff = OFF_WORDS.map((word) => `[${ATTRIBUTES.reveal}="${word}" i]`).join();
  if (!sheet) sheet = new CSSStyleSheet();
  sheet.replaceSync(`[${ATTRIBUTES.reveal}]:not([${REVEALED}],${switchedOff}){opacity:0}`);
  if (!document.adoptedStyleSheets.includes(sheet))
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return () => sheet?.replaceSync('');
}

export function startReveal(element: HTMLElement): Running {
  checkValue(element, 'reveal');
  const printing = matchMedia('print');
  const waiting: Cleanup[] = [];
  const lasting: Cleanup[] = [];
  const controller = new AbortController();
  let timer = 0;

  function stop(): void {
    runCleanups(waiting);
    runCleanups(lasting);
    controller.abort();
  }

  function showAtOnce(): void {
    element.setAttribute(REVEALED, '');
    stop();
  }

  function reveal(): void {
    // What the page has burnt meanwhile stays burnt.
    if (hiddenStateOf(element)) return showAtOnce();
    element.setAttribute(REVEALED, '');
    runCleanups(waiting);
    // A gap that opened would shift the layout.
    const options = { ...optionsFor(element, 'reveal'), collapse: false, inert: false, signal: controller.signal };
    void startBurn(actionEngine, 'reveal', element, options, 'lenient').then(stop);
  }

  function check(): void {
    if (isEnoughInView(element)) reveal();
    else timer = window.setTimeout(check, CHECK_MS);
  }

  function hideUntilSeen(): void {
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.pop()?.isIntersecting) check();
    });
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

  if (element.hasAttribute(REVEALED) || !canAnimate()) return { update: () => undefined, stop };
  if (printing.matches || element.matches(':focus-within')) showAtOnce();
  else {
    // Hiding cannot wait for the wasm, or the element would flash.
    const isHidden = mayShowFlames();
    if (isHidden) hideUntilSeen();
    lasting.push(createSoon(() => (canShowFlames(element) ? isHidden || hideUntilSeen() : showAtOnce())));
  }
  return { update: () => undefined, stop };
}
