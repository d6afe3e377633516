// `data-fire-burst` and `data-fire-burn`. One listener serves the page, and reads the attributes at each click.

import { actionEngine } from '../../actions/draw/engine.js';
import { partOf } from '../../actions/element-part.js';
import { detachFields } from '../../actions/fields.js';
import { startBurn, startBurst } from '../../actions/start.js';
import { readPoint } from '../../actions/targets.js';
import type { Checking } from '../../core/errors.js';
import { listen } from '../../dom/cleanup.js';
import { isElement } from '../../dom/nodes.js';
import { listenForReturn, restoreOnReturn, watchDeparture } from './departure.js';
import { ATTRIBUTES, checkValue, optionsFor, valueFor } from './options.js';

/** For each call, the attributes that each control had at its last click. */
const checked = { burst: new WeakMap<Element, string>(), burn: new WeakMap<Element, string>() };
/** Whether the first click of the current double click was on a `data-fire-burn`. */
let isAfterBurnClick = false;

/** A bad value warns at the first click, and again only once the attributes have changed. */
function checkingFor(control: Element, call: keyof typeof checked): Checking {
  const attributes = JSON.stringify([valueFor(control, call), optionsFor(control, call)]);
  const isNew = checked[call].get(control) !== attributes;
  checked[call].set(control, attributes);
  return isNew ? 'lenient' : 'quiet';
}

/** The nearest ancestor that matches, or else all matches in the control's own shadow root, or else in the page. */
function findTargets(control: Element, selector: string): Element[] {
  if (!selector) return [control];
  try {
    const ancestor = control.closest(selector);
    const near = ancestor ? [ancestor] : [...(control.getRootNode() as ParentNode).querySelectorAll(selector)];
    return near.length ? near : [...document.querySelectorAll(selector)];
  } catch {
    // A malformed selector matches nothing.
    return [];
  }
}

function burst(control: Element, click: MouseEvent): void {
  const checking = checkingFor(control, 'burst');
  if (checking === 'lenient') checkValue(control, 'burst');
  void startBurst(actionEngine, click, optionsFor(control, 'burst'), checking);
}

/** It waits until the page has handled the click, so that a submit still carries the fields that burn. */
function burnUnlessCancelled(control: Element, click: MouseEvent, path: HTMLElement[]): void {
  const [selector, checking] = [valueFor(control, 'burn') ?? '', checkingFor(control, 'burn')];
  const targets = findTargets(control, selector);
  if (!targets.length && checking === 'lenient') {
    console.warn(`particlefire: ${ATTRIBUTES.burn}="${selector}" matches no element.`);
  }
  const options = { from: readPoint(click), ...optionsFor(control, 'burn') };
  const button = path.find((element): element is HTMLButtonElement => element.matches('button,input'));
  // A form that is not valid sends `invalid` in place of `submit`.
  let isValid = true;
  const onInvalid = ({ target }: Event) => (isValid &&= (target as HTMLInputElement).form !== button?.form);
  const isSubmit = button?.form && /submit|image/.test(button.type);
  const stopListening = isSubmit && listen(button.getRootNode(), ['invalid'], onInvalid, { capture: true });
  const leavesPage = watchDeparture(path, isSubmit ? button : undefined);
  setTimeout(() => {
    if (stopListening) stopListening();
    const isDeparture = leavesPage();
    if (click.defaultPrevented || !isValid) return;
    if (isDeparture) restoreOnReturn(targets);
    void startBurn(actionEngine, 'burn', targets, options, checking);
    for (const target of targets) if (partOf(target)) detachFields(target);
  });
}

function onClick(event: MouseEvent): void {
  const path = event.composedPath().filter(isElement);
  if (event.detail < 2) restoreOnReturn([]);
  const [burster, burner] = (['burst', 'burn'] as const).map((call) =>
    path.find((element) => valueFor(element, call) !== undefined),
  );
  if (event.detail < 2) isAfterBurnClick = !!burner;
  else if (burner && isAfterBurnClick) {
    // Where the first click's element has gone at once, the next one has moved under the pointer.
    event.stopImmediatePropagation();
    return event.preventDefault();
  }
  // A click on a label is passed on to its control, and would count twice.
  const control = path.find((element): element is HTMLLabelElement => element.localName === 'label')?.control;
  if (burster && !(control && !path.includes(control) && burster.contains(control))) burst(burster, event);
  if (burner) burnUnlessCancelled(burner, event, path);
}

/** It captures, so that it comes before a handler that stops the click or removes its element. */
export function listenForClicks(): void {
  listen(document, ['click'], onClick, { capture: true });
  listenForReturn();
}
