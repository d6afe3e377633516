// Starts and stops what the lasting `data-fire` attributes ask for, as they and their elements come and go.

import type { Scanner } from '../page-watch.js';
import { warnOfFailure } from '../warnings.js';
import { type Running, startAttached, startTrail } from './fires.js';
import { ATTRIBUTES, valueFor } from './options.js';
import { startReveal } from './reveal.js';

const STARTERS = { attach: startAttached, reveal: startReveal, trail: startTrail };
type LastingCall = keyof typeof STARTERS;
const CALLS = Object.entries(STARTERS).map(([call]) => call as LastingCall);

const TRACKED = Symbol();
type Marked = HTMLElement & { [TRACKED]?: Tracked };

interface Tracked {
  element: Marked;
  /** `null` for a call that has failed. */
  running: Partial<Record<LastingCall, Running | null>>;
  /** Options may have any name, so all of the element's attributes are observed. */
  observer: MutationObserver;
}

let tracked: Tracked[] = [];

function sync({ element, running }: Tracked, isWanted = element.isConnected): void {
  for (const call of CALLS) {
    if (!isWanted || valueFor(element, call) === undefined) {
      running[call]?.stop();
      delete running[call];
    } else if (running[call] === undefined) running[call] = warnOfFailure(() => STARTERS[call](element)) ?? null;
    else running[call]?.update();
  }
}

function track(element: Marked): void {
  const isOurs = ({ attributeName }: MutationRecord) => attributeName?.startsWith(ATTRIBUTES.attach);
  const observer = new MutationObserver((records) => records.some(isOurs) && sync(entry));
  const entry = (element[TRACKED] = { element, running: {}, observer });
  observer.observe(element, { attributes: true });
  tracked.push(entry);
  sync(entry);
}

function forget(isGone: (entry: Tracked) => boolean): void {
  if (!tracked.some(isGone)) return;
  for (const entry of tracked.filter(isGone)) {
    entry.observer.disconnect();
    delete entry.element[TRACKED];
    sync(entry, false);
  }
  tracked = tracked.filter(({ element }) => element[TRACKED]);
}

const attributes = CALLS.map((call) => ATTRIBUTES[call]);
const selector = attributes.map((name) => `[${name}]`).join();
const check = () => forget(({ element }) => !element.isConnected);

export const attributeScanner: Scanner = {
  selector,
  attributes,
  scan() {
    check();
    for (const element of document.querySelectorAll<Marked>(selector)) if (!element[TRACKED]) track(element);
    return false;
  },
  check,
  stop: () => forget(() => true),
};
