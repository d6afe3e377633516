// The one way in which a burn hides its element: inline styles and `inert`. That is ordinary markup, so it means the
// same in a clone, a saved page or a screenshot tool. An attribute keeps what the author had, for `unhide`.

import { sharedWeakMap } from '../dom/lists.js';
import { setAttribute } from '../dom/nodes.js';
import { type Declaration, type SavedStyle, hasStyles, overrideStyle, restoreStyle } from '../dom/style.js';
import { dropFocus } from './focus.js';

export const CLIP_ALL = 'inset(50%)';
const ATTRIBUTE = 'data-particlefire-burnt';
const OUR_INERT = 'particlefire';

/** A child can make itself visible again, so the clip is needed too. */
const HIDDEN: Declaration[] = [
  ['visibility', 'hidden', 'important'],
  ['clip-path', CLIP_ALL, 'important'],
];
const STYLES = {
  /** The burn's animation overrides this clip, so only a copy of the element is hidden. A copy would take no input. */
  inert: [['clip-path', CLIP_ALL]],
  hidden: HIDDEN,
  collapsed: [...HIDDEN, ['display', 'none', 'important']],
} satisfies Record<string, Declaration[]>;

export type HiddenState = keyof typeof STYLES;

interface Saved extends SavedStyle {
  state: HiddenState;
  inert: string | null;
}

/** What is assumed where a sanitizer or a template has damaged the attribute. */
const NOTHING_SAVED: Saved = { state: 'collapsed', inert: null, attribute: null, replaced: [] };

/** Each stops watching its element, and tells whether the page has made that inert meanwhile. */
const watchers = () => sharedWeakMap<() => boolean>('hidden');

function readSaved(element: Element): Saved | undefined {
  try {
    const saved = JSON.parse(element.getAttribute(ATTRIBUTE) ?? 'null') as Saved | null;
    return saved && Array.isArray(STYLES[saved.state]) && saved.replaced.every(Array.isArray) ? saved : undefined;
  } catch {
    return undefined;
  }
}

export function hiddenStateOf(element: Element): HiddenState | undefined {
  return readSaved(element)?.state;
}

/** A framework that writes the whole `style` attribute takes our styles away. Its new ones are kept for `unhide`. */
function renewStyles(element: HTMLElement): void {
  const saved = readSaved(element);
  if (!saved || hasStyles(element, STYLES[saved.state])) return;
  restoreStyle(element, STYLES[saved.state], saved);
  element.setAttribute(ATTRIBUTE, JSON.stringify({ ...saved, ...overrideStyle(element, STYLES[saved.state]) }));
}

function watch(element: HTMLElement): void {
  // A modal's helper makes the element inert, and later writes back what it had read, which was our `inert`.
  let isInertByPage = false;
  function countInertWrites(records: MutationRecord[]): void {
    for (const { attributeName, oldValue } of records) {
      if (attributeName === 'inert') isInertByPage = oldValue === null || !isInertByPage;
    }
  }
  const observer = new MutationObserver((records) => {
    countInertWrites(records);
    renewStyles(element);
  });
  observer.observe(element, { attributeFilter: ['style', 'inert'], attributeOldValue: true });
  watchers().set(element, () => {
    countInertWrites(observer.takeRecords());
    observer.disconnect();
    watchers().delete(element);
    return isInertByPage;
  });
}

export function unhide(element: HTMLElement): void {
  const isInertByPage = watchers().get(element)?.() ?? element.getAttribute('inert') !== OUR_INERT;
  if (!element.hasAttribute(ATTRIBUTE)) return;
  const saved = readSaved(element) ?? NOTHING_SAVED;
  element.removeAttribute(ATTRIBUTE);
  restoreStyle(element, STYLES[saved.state], saved);
  // A framework that had made the element inert itself may have undone that since.
  if (element.hasAttribute('inert') && !isInertByPage) setAttribute(element, 'inert', saved.inert);
}

export function hide(element: HTMLElement, state: HiddenState): void {
  unhide(element);
  dropFocus(element);
  const saved: Saved = { state, inert: element.getAttribute('inert'), ...overrideStyle(element, STYLES[state]) };
  element.setAttribute(ATTRIBUTE, JSON.stringify(saved));
  element.setAttribute('inert', OUR_INERT);
  watch(element);
}
