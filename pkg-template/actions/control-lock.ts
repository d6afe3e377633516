// A Delete button inside a burning row still takes clicks, and a second click would delete a second item. So whatever
// has set a burn off from inside its element is held back until the burn ends. The element's other controls work on.

import { type Cleanup, listen } from '../dom/cleanup.js';

const CONTROLS = 'a,button,input,select,textarea,summary,label,form,[role],[tabindex],[onclick]';
/** Events that a visitor can repeat on a control. */
const REPEATABLE = /^((dbl|aux)?click|contextmenu|submit|(pointer|mouse|key)(down|up)|keypress|touch(start|end))$/;

/** The innermost control that an event has passed inside the element, or else the element, if it has passed that. */
function controlOf(event: Event, element: Element): Element | undefined {
  const path = event.composedPath() as Element[];
  return path.slice(0, path.indexOf(element) + 1).find((node) => node === element || node.matches?.(CONTROLS));
}

/** After an `await` there is no current event. The control then has the focus or, in Safari, only the pointer. */
function guessControl(element: Element): Element | undefined {
  const hovered = navigator.userActivation?.isActive ? [...element.querySelectorAll(':hover')] : [];
  return element.querySelector(':focus') ?? hovered.filter((node) => node.matches(CONTROLS)).pop();
}

/** `onTouch` is called with each press of the element itself that is held back. */
export function lockControl(element: Element, onTouch: (event: Event) => void): Cleanup {
  const view = element.ownerDocument.defaultView;
  if (!view) return () => undefined;
  const cause = view.event as KeyboardEvent | undefined;
  let control = (cause && controlOf(cause, element)) ?? guessControl(element);
  let isCertain = !!control && (!!cause?.composedPath().includes(control) || control.matches(':hover'));
  const type = control && cause && REPEATABLE.test(cause.type) ? cause.type : 'click';
  let hasSeenClick = cause?.type === 'click';

  function holdBack(event: KeyboardEvent): void {
    if (event.type === 'click') {
      // The first click of this double click came before the burn, so it is the likely cause.
      if (!isCertain && !hasSeenClick && event.detail > 1) [control, isCertain] = [controlOf(event, element), true];
      hasSeenClick = true;
    }
    const isSameInput = isCertain && event.type === type && event.key === (type === 'click' ? undefined : cause?.key);
    const isHeldEnter = event.repeat && event.key === 'Enter';
    if (!control || event === cause || !(isSameInput || isHeldEnter) || controlOf(event, element) !== control) return;
    event.stopImmediatePropagation();
    if (control === element && !event.key) onTouch(event);
    // A touch that is cancelled cannot scroll.
    if (!event.type.startsWith('touch')) event.preventDefault();
  }

  return listen(view, [type, 'keydown'], holdBack, { capture: true });
}
