// The one way in which a burn hides its element: inline styles and `inert`. That is ordinary markup, so it means the
// same in a clone, a saved page or a screenshot tool. An attribute keeps what the author had, for `unhide`.

import { setAttribute } from '../dom/nodes.js';
import { type Declaration, type SavedStyle, overrideStyle, restoreStyle } from '../dom/style.js';
import { dropFocus } from './removal.js';

export const CLIP_ALL = 'inset(50%)';
const ATTRIBUTE = 'data-particlefire-burnt';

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

function readSaved(element: Element): Saved | undefined {
  const text = element.getAttribute(ATTRIBUTE);
  return text ? (JSON.parse(text) as Saved) : undefined;
}

export function hiddenStateOf(element: Element): HiddenState | undefined {
  return readSaved(element)?.state;
}

export function unhide(element: HTMLElement): void {
  const saved = readSaved(element);
  if (!saved) return;
  element.removeAttribute(ATTRIBUTE);
  restoreStyle(element, STYLES[saved.state], saved);
  // A framework that had made the element inert itself may have undone that since.
  if (element.hasAttribute('inert')) setAttribute(element, 'inert', saved.inert);
}

export function hide(element: HTMLElement, state: HiddenState): void {
  unhide(element);
  dropFocus(element);
  const saved: Saved = { state, inert: element.getAttribute('inert'), ...overrideStyle(element, STYLES[state]) };
  element.setAttribute(ATTRIBUTE, JSON.stringify(saved));
  element.setAttribute('inert', 'particlefire');
}
