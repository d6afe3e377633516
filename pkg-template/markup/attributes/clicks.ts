// `data-fire-burst` and `data-fire-burn`. One listener serves the page, and reads the attributes at each click.

import { startBurn, startBurst } from '../../actions/start.js';
import { listen } from '../../dom/cleanup.js';
import { isElement } from '../../dom/nodes.js';
import { actionEngine } from '../../actions/draw/engine.js';
import { ATTRIBUTES, checkValue, optionsFor, valueFor } from './options.js';

/** The nearest ancestor that matches, or else all matches in the page. */
function findTargets(control: Element, selector: string): Element[] {
  if (!selector) return [control];
  let targets: Element[] = [];
  try {
    const ancestor = control.closest(selector);
    targets = ancestor ? [ancestor] : [...document.querySelectorAll(selector)];
  } catch {
    // A malformed selector matches nothing.
  }
  if (!targets.length) console.warn(`particlefire: ${ATTRIBUTES.burn}="${selector}" matches no element.`);
  return targets;
}

function onClick(event: MouseEvent): void {
  const path = event.composedPath().filter(isElement);
  const [burster, burner] = (['burst', 'burn'] as const).map((call) =>
    path.find((element) => valueFor(element, call) !== undefined),
  );
  // A click on a label is passed on to its control, and would count twice.
  const control = path.find((element): element is HTMLLabelElement => element.localName === 'label')?.control;
  if (burster && !(control && !path.includes(control) && burster.contains(control))) {
    checkValue(burster, 'burst');
    void startBurst(actionEngine, event, optionsFor(burster, 'burst'), 'lenient');
  }
  if (burner) {
    const targets = findTargets(burner, valueFor(burner, 'burn') ?? '');
    void startBurn(actionEngine, 'burn', targets, { from: event, ...optionsFor(burner, 'burn') }, 'lenient');
  }
}

/** It captures, so that it comes before a handler that stops the click or removes its element. */
export function listenForClicks(): void {
  listen(document, ['click'], onClick, { capture: true, passive: true });
}
