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
const controlOf = (event: Event) =>
  event.composedPath().find((node): node is HTMLElement => isElement(node) && node.matches(SELECTOR));

function showState(control: Element): void {
  const { isPaused } = pauseState();
  // A form's reset goes back to the default.
  if (isCheckbox(control)) control.checked = control.defaultChecked = isPaused;
  else control.setAttribute(stateAttributeOf(control), String(isPaused));
}

function showStateIn(root: ParentNode): void {
  for (const element of root.querySelectorAll('*')) {
    if (element.hasAttribute(PAUSE_ATTRIBUTE)) showState(element);
    if (element.shadowRoot) showStateIn(element.shadowRoot);
  }
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control) return;
  // A label's click is passed on to its checkbox, and would count twice.
  if (control.matches('label') && (event.composedPath()[0] as Element).matches('input')) return;
  setPaused(isCheckbox(control) ? control.checked : !pauseState().isPaused);
  showState(control);
}

/** No observer sees a control arrive in a shadow root, so it is put right when a visitor comes to it. */
function onApproach(event: Event): void {
  const control = (event.target as Element).shadowRoot && controlOf(event);
  if (control) showState(control);
}

export function listenForPause(): void {
  listen(document, ['click'], onClick, { capture: true, passive: true });
  listen(document, ['focusin', 'pointerover'], onApproach, { capture: true, passive: true });
  pauseState().listeners.push(() => showStateIn(document));
}

/** A control that arrives switched on, as a browser may restore it, pauses the fires. */
export function onPauseControl(control: Element): void {
  if (known.has(control)) return;
  known.add(control);
  const isOn = isCheckbox(control) ? control.checked : control.getAttribute(stateAttributeOf(control)) === 'true';
  if (isOn) setPaused(true);
  showState(control);
}
