/** An element with its computed style, which is live. */
export interface Styled {
  element: HTMLElement;
  style: CSSStyleDeclaration;
}

/** The element that this one is drawn inside, through slots and shadow roots. */
export function renderedParent(element: Element): Element | null {
  return element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null;
}

/** The element and those that it is drawn inside, nearest first. Any that makes no box is left out. */
export function* ancestorBoxes(start: Element | null): Generator<Styled> {
  for (let element = start; element; element = renderedParent(element)) {
    const style = getComputedStyle(element);
    if (style.display !== 'contents') yield { element: element as HTMLElement, style };
  }
}

/** Whether the browser draws it over the whole page, out of reach of its ancestors. */
export function isInTopLayer({ element, style }: Styled): boolean {
  // Inside `:is()`, a selector that the browser does not know is no error.
  return style.position !== 'static' && element.matches(':is(:modal,:popover-open,:fullscreen)');
}
