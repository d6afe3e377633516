// Moves the focus as the removal of an element would, which none of the page's handlers hear of.

import { listen } from '../dom/cleanup.js';

export function focusIn(element: Element): HTMLElement | undefined {
  const { activeElement } = element.getRootNode() as Document;
  return activeElement && element.contains(activeElement) ? (activeElement as HTMLElement) : undefined;
}

/** No handler of the page hears of what the work does to the focus inside the element. */
export function withoutFocusEvents(element: Element, work: () => void): void {
  const stop = (event: Event) => event.composedPath().includes(element) && event.stopImmediatePropagation();
  const types = ['change', 'blur', 'focusout', 'focus', 'focusin'];
  const stopListening = listen(element.ownerDocument.defaultView ?? element, types, stop, { capture: true });
  try {
    work();
  } finally {
    stopListening();
  }
}

/** The next Tab goes on from the element's place. */
export function dropFocus(element: Element): void {
  const focused = focusIn(element);
  if (focused) withoutFocusEvents(element, () => focused.blur());
}
