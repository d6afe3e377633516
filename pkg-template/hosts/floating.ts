// A canvas in the top layer, over the whole page and any modal dialog. It takes no input and no room.

import { FILL } from '../dom/box.js';
import { trackChanges } from '../dom/changes.js';
import { listen } from '../dom/cleanup.js';
import { append, detach } from '../dom/nodes.js';
import type { CallName } from '../option-names.js';
import { type Host, canvasHost } from './host.js';

/** The z-index is for browsers that have no popovers. */
const COVER = `all:initial;${FILL}position:fixed;z-index:2147483647;pointer-events:none;transform-origin:0 0`;

export interface FloatingHost extends Host {
  /** Holds the canvas, and covers the viewport. */
  box: HTMLElement;
}

/** `fit` places the canvas for the `size` option. */
export function floatingHost(call: CallName, fit: (canvas: HTMLElement, size: number) => void): FloatingHost {
  // The shadow root keeps out the page's CSS, and above all its `::backdrop`.
  const root = document.createElement('particlefire-layer');
  root.style.display = 'contents';
  const box = append(root.attachShadow({ mode: 'open' }), 'div', COVER);
  box.popover = 'manual';

  /** What enters the top layer last lies on top. */
  function raise(): void {
    box.hidePopover?.();
    if (root.isConnected) box.showPopover?.();
  }

  const host: FloatingHost = {
    // With no width, the fire costs nothing until it has been fitted.
    ...canvasHost(append(box, 'canvas', FILL + 'width:0')),
    box,
    call,
    mount(fire) {
      fire.cleanups.push(() => detach(root));
      document.documentElement.appendChild(root);
      raise();
      // Older browsers send no toggle from a dialog, but it always takes the focus.
      fire.cleanups.push(listen(document, ['toggle', 'focusin'], raise, { capture: true }));
      const isNewSize = trackChanges();
      return {
        update({ size }) {
          if (!isNewSize(size)) return;
          fit(host.canvas, size as number);
          fire.update();
        },
      };
    },
  };
  return host;
}
