// Starts and stops what the lasting `data-fire` attributes ask for, as they and their elements come and go.

import type { Scanner } from '../page-watch.js';
import { type Running, startAttached, startTrail } from './fires.js';
import { ATTRIBUTES, PAUSE_ATTRIBUTE, valueFor } from './options.js';
import { onPauseControl } from './pause.js';
import { hideUnknownReveals, startReveal } from './reveal.js';
import { startScroll } from './scroll.js';
import { startTransitions } from './transition.js';

const STARTERS: Record<'attach' | 'reveal' | 'trail' | 'scroll' | 'transition', typeof startAttached> = {
  attach: startAttached,
  reveal: startReveal,
  trail: startTrail,
  scroll: startScroll,
  transition: startTransitions,
};
type LastingCall = keyof typeof STARTERS;
const CALLS = Object.entries(STARTERS).map(([call]) => call as LastingCall);

interface Tracked {
  element: HTMLElement;
  running: Partial<Record<LastingCall, Running>>;
  /** Options may have any name, so all of the element's attributes are observed. */
  observer: MutationObserver;
}

/** This file also runs on an applet's page, where `Map` may have been replaced. */
let tracked: Tracked[] = [];
const isTracked = new WeakSet<Element>();

function sync({ element, running }: Tracked, isWanted = element.isConnected): void {
  for (const call of CALLS) {
    if (!isWanted || valueFor(element, call) === undefined) {
      running[call]?.stop();
      delete running[call];
    } else if (running[call] === undefined)
      running[call] = STARTERS[call](element, () => queueMicrotask(() => onRemoved(element)));
    else running[call]?.update();
  }
}

function track(element: HTMLElement): void {
  const isOurs = ({ attributeName }: MutationRecord) => attributeName?.startsWith(ATTRIBUTES.attach);
  const observer = new MutationObserver((records) => records.some(isOurs) && sync(entry));
  const entry = { element, running: {}, observer };
  isTracked.add(element);
  observer.observe(element, { attributes: true });
  tracked.push(entry);
  sync(entry);
}

function forget(isGone: (entry: Tracked) => boolean): void {
  if (!tracked.some(isGone)) return;
  for (const entry of tracked.filter(isGone)) {
    entry.observer.disconnect();
    isTracked.delete(entry.element);
    sync(entry, false);
  }
  tracked = tracked.filter(({ element }) => isTracked.has(element));
}

/** A busy page's observer may miss that an element was away, so an ended fire makes the next scan start afresh. */
function onRemoved(removed: Element): void {
  forget(({ element }) => element === removed && !removed.isConnected);
}

const attributes = [...CALLS.map((call) => ATTRIBUTES[call]), PAUSE_ATTRIBUTE];
const selector = attributes.map((name) => `[${name}]`).join();
const check = () => forget(({ element }) => !element.isConnected);

export const attributeScanner: Scanner = {
  selector,
  attributes,
  scan() {
    check();
    for (const element of document.querySelectorAll<HTMLElement>(selector)) {
      if (element.hasAttribute(PAUSE_ATTRIBUTE)) onPauseControl(element);
      if (!isTracked.has(element)) track(element);
    }
    return false;
  },
  check,
  onBreak: hideUnknownReveals,
  stop: () => forget(() => true),
};
