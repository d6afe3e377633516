// `data-fire-pause`: a button or a checkbox that sets `FireCanvas.paused`, and shows it.

import { pauseState, setPaused } from '../../core/pause.js';
import { listen } from '../../dom/cleanup.js';
import { isElement } from '../../dom/nodes.js';
import { PAUSE_ATTRIBUTE } from './options.js';

const SELECTOR = `[${PAUSE_ATTRIBUTE}]`;
const known = new WeakSet<Element>();

const isCheckbox = (control: Element): control is HTMLInputElement => control.matches('input[type=checkbox]');
const stateAttributeOf = (control: Element) =>
  control.matches('[role=switch],[role$=checkbox]') ? 'aria-checked' : 'aria-pressed';

function showState(control: Element): void {
  const { isPaused } = pauseState();
  if (isCheckbox(control)) control.checked = isPaused;
  else control.setAttribute(stateAttributeOf(control), String(isPaused));
}

function onClick(event: MouseEvent): void {
  const control = event.composedPath().find((node): node is HTMLElement => isElement(node) && node.matches(SELECTOR));
  if (!control) return;
  // A label's click is passed on to its checkbox, and would count twice.
  if (control.matches('label') && (event.target as Element).matches('input')) return;
  setPaused(isCheckbox(control) ? control.checked : !pauseState().isPaused);
  showState(control);
}

export function listenForPause(): void {
  listen(document, ['click'], onClick, { capture: true, passive: true });
  pauseState().listeners.push(() => document.querySelectorAll(SELECTOR).forEach(showState));
}

/** A control that arrives switched on, as a browser may restore it, pauses the fires. */
export function onPauseControl(control: Element): void {
  if (known.has(control)) return;
  known.add(control);
  const isOn = isCheckbox(control) ? control.checked : control.getAttribute(stateAttributeOf(control)) === 'true';
  if (isOn) setPaused(true);
  showState(control);
}
