// A shadow host with a negative `tabindex` takes all of its content out of the tab order. A router may give that to an
// element long after we have made it a host, and a shadow root cannot be taken off. So the attribute is lifted from
// our hosts for just as long as the browser may be looking for the next control.

import { type Cleanup, listen, runCleanups } from '../cleanup.js';
import { WeakList } from '../lists.js';
import { setAttribute } from '../nodes.js';

const hostsByDocument = new WeakMap<Document, WeakList<HTMLElement>>();

/** Whether a shadow root on this element would change the tab order as the page is now. */
export function shapesTabOrder(element: Element): boolean {
  // A positive `tabindex` counts only among the controls of the same host.
  const positive = '[tabindex]:not([tabindex^="-"],[tabindex="0"],[tabindex=""])';
  return element.hasAttribute('tabindex') || !!element.querySelector(positive);
}

function watchTabbing(owner: Document): WeakList<HTMLElement> {
  const hosts = new WeakList<HTMLElement>();
  const view = owner.defaultView;
  const lifted: Cleanup[] = [];
  const restore = () => runCleanups(lifted);

  function lift(): void {
    for (const host of hosts.items) {
      const value = host.getAttribute('tabindex');
      if (value === null || host.tabIndex >= 0) continue;
      // An element that has the focus would lose it with the attribute.
      const temporary = (host.getRootNode() as Document).activeElement === host ? '0' : null;
      setAttribute(host, 'tabindex', temporary);
      lifted.push(() => host.getAttribute('tabindex') === temporary && host.setAttribute('tabindex', value));
    }
  }

  function onKey({ key }: KeyboardEvent): void {
    if (key !== 'Tab') return;
    lift();
    setTimeout(() => owner.hasFocus() && restore());
  }

  if (!view) return hosts;
  listen(view, ['keydown'], onKey, { capture: true });
  // Tab may bring the focus back from the browser's own controls or from a frame, with no key event here.
  listen(view, ['blur'], lift);
  listen(view, ['focus'], () => setTimeout(restore));
  listen(view, ['focusin', 'pointerdown'], restore, { capture: true, passive: true });
  return hosts;
}

/** Keeps the content of one of our shadow hosts in the tab order, whatever `tabindex` the host is given later. */
export function protectTabOrder(host: HTMLElement): void {
  const owner = host.ownerDocument;
  if (!hostsByDocument.has(owner)) hostsByDocument.set(owner, watchTabbing(owner));
  hostsByDocument.get(owner)?.add(host);
}
