// `link` and `targetWindow`. It is a real <a>, so it does all that a link does.

import { FILL } from '../../dom/box.js';
import { listen } from '../../dom/cleanup.js';
import { create } from '../../dom/nodes.js';
import type { Part, FireContext, FireHost } from '../host.js';

/** Moving further than this with the button down is painting, not clicking. */
const DRAG_PIXELS = 6;

/** The author's name for the element comes first, and then the words that are seen. */
function nameOf({ element, wrapsElement }: FireHost, text: string | null): string | undefined {
  const root = element.getRootNode() as Document;
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
  return [
    ids.map((id) => root.getElementById?.(id)?.textContent).join(' '),
    element.getAttribute('aria-label'),
    wrapsElement ? null : text,
    element.textContent,
    element.getAttribute('alt'),
    element.title,
  ]
    .map((name) => name?.trim())
    .find(Boolean);
}

export function createLink({ host, overlay }: FireContext): Part {
  let anchor: HTMLAnchorElement | undefined;
  let pointerPaints = false;

  function createAnchor(): HTMLAnchorElement {
    const anchor = create(host.element.ownerDocument, 'a', FILL + 'pointer-events:auto');
    let press: PointerEvent | undefined;
    let isDrag = false;
    anchor.draggable = false;
    listen<PointerEvent>(anchor, ['pointerdown'], (event) => ([press, isDrag] = [event, false]));
    listen<PointerEvent>(anchor, ['pointermove'], ({ buttons, clientX, clientY }) => {
      if (!press || !buttons || !pointerPaints) return;
      isDrag ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_PIXELS;
    });
    // A click that comes from a key has no detail.
    listen<PointerEvent>(anchor, ['click'], (event) => isDrag && event.detail && event.preventDefault(), {});
    return anchor;
  }

  return {
    update({ link, targetWindow, label, text, mouse }) {
      pointerPaints = mouse;
      if (link) {
        anchor = Object.assign(anchor ?? createAnchor(), { href: link, target: targetWindow });
        anchor.setAttribute('aria-label', label ?? nameOf(host, text) ?? link);
      }
      overlay.show('link', link ? anchor : undefined);
    },
  };
}
