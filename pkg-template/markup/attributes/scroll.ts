// `data-fire-scroll`. An element burns as it leaves at the top of the window, or with `in` is revealed as it enters at
// the bottom. It is only ever clipped, and only while it is near the window, so search and screen readers find it.

import type { BurnControl } from '../../actions/control-type.js';
import { createControl } from '../../actions/control.js';
import { actionEngine } from '../../actions/draw/engine.js';
import { partOf } from '../../actions/element-part.js';
import { hiddenStateOf } from '../../actions/hidden-state.js';
import { createSoon } from '../../core/create-soon.js';
import type { Checking } from '../../core/errors.js';
import { prefersReducedMotion } from '../../core/scheduler.js';
import { type Cleanup, listen, runCleanups } from '../../dom/cleanup.js';
import { clippingAncestors, scrollAnchorOf, unclippedArea } from '../../dom/clipping.js';
import { removeItem } from '../../dom/lists.js';
import { isNearViewport, watch } from '../../dom/observers.js';
import { canAnimate } from '../../dom/style.js';
import type { Running } from './fires.js';
import { checkValue, optionsFor, valueFor } from './options.js';

/** How far the edge is from the side of the window, as a fraction of its height. Being ragged, it stays within a quarter. */
const EDGE_INSET = 0.15;
/** Near an end of the page, the edge moves out of the window by this many CSS pixels. */
const EDGE_OUTSET = 60;

interface Scrolled {
  readProgress(): number;
  show(progress: number): void;
}

/** Only the elements that are near the window are looked at when the page scrolls. */
const near: Scrolled[] = [];
let isListening = false;
let isPrinting = false;

function updateAll(): void {
  const progresses = near.map((scrolled) => [scrolled, scrolled.readProgress()] as const);
  for (const [scrolled, progress] of progresses) scrolled.show(progress);
}

function listenToPage(): void {
  if (isListening) return;
  isListening = true;
  const setPrinting = (value: boolean) => ((isPrinting = value), updateAll());
  listen(window, ['scroll', 'resize', 'focusin', 'focusout'], updateAll, { capture: true, passive: true });
  listen(matchMedia('(prefers-reduced-motion:reduce)'), ['change'], updateAll);
  listen(matchMedia('print'), ['change'], ({ matches }: MediaQueryListEvent) => setPrinting(matches));
  listen(window, ['beforeprint', 'afterprint'], ({ type }) => setPrinting(type === 'beforeprint'));
}

/** How much of an element lies beyond the edge. Whatever a visitor could not scroll into full view is whole. */
function fractionBeyondEdge(element: HTMLElement, isEntering: boolean): number {
  const anchor = scrollAnchorOf(element);
  const scroller = anchor === document.documentElement ? document.scrollingElement : anchor;
  if (!scroller) return 0;
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const toNearerEnd = Math.min(Math.abs(scrollTop), scrollHeight - clientHeight - Math.abs(scrollTop));
  const [{ top, bottom, height }, view] = [element.getBoundingClientRect(), unclippedArea(clippingAncestors(element))];
  if (toNearerEnd < 1 || !height) return 0;
  const inset = Math.min(EDGE_INSET * view.height, toNearerEnd - EDGE_OUTSET);
  const beyond = isEntering ? bottom - (view.top + view.height - inset) : view.top + inset - top;
  return Math.min(Math.max(beyond / height, 0), 1);
}

export function startScroll(element: HTMLElement): Running {
  checkValue(element, 'scroll', 'in');
  const cleanups: Cleanup[] = [];
  let control: BurnControl | undefined;
  let checking: Checking = 'lenient';

  const isEntering = () => valueFor(element, 'scroll')?.toLowerCase() === 'in';

  function stopBurning(): void {
    control?.cancel();
    control = undefined;
  }

  function startBurning(): BurnControl {
    const from = isEntering() ? 'bottom' : 'top';
    const options = { ...optionsFor(element, 'scroll'), from, inert: false, progress: 0 };
    const created = createControl(actionEngine, element, options, checking, true);
    checking = 'quiet';
    void created.finished.then(() => control === created && (control = undefined));
    return created;
  }

  const scrolled: Scrolled = {
    readProgress() {
      // Its own clip keeps the observer from telling when it has gone far.
      if (!isNearViewport(element)) return NaN;
      const ignoresWish = element.getAttribute('data-fire-reduced-motion')?.trim().toLowerCase() === 'ignore';
      const mustBeWhole = isPrinting || (prefersReducedMotion() && !ignoresWish) || element.matches(':focus-within');
      return mustBeWhole ? 0 : fractionBeyondEdge(element, isEntering());
    },
    show(progress) {
      if (Number.isNaN(progress)) removeItem(near, scrolled);
      // Printing draws no frame first.
      if (Number.isNaN(progress) || isPrinting) return stopBurning();
      // What the page is burning, or has burnt, is left to it.
      if (!control && progress && !partOf(element) && !hiddenStateOf(element)) control = startBurning();
      if (control && control.progress !== progress) control.progress = progress;
    },
  };

  function onReport(): void {
    if (!near.includes(scrolled)) near.push(scrolled);
    scrolled.show(scrolled.readProgress());
  }

  if (canAnimate()) {
    listenToPage();
    // The wasm starts in a task of its own, and not in the middle of a scroll.
    cleanups.push(createSoon(() => cleanups.push(watch(element, onReport))));
    cleanups.push(stopBurning, () => removeItem(near, scrolled));
  }
  return {
    update() {
      checking = 'lenient';
      stopBurning();
      if (near.includes(scrolled)) onReport();
    },
    stop: () => runCleanups(cleanups),
  };
}
