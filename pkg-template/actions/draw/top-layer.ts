// A canvas in the top layer, over the whole page and any modal dialog. It takes no input and no space. Its holder is
// measured, and not assumed to be at the corner of the window, which takes care of direction, zoom and pinching at once.

import { backdropAt } from '../../dom/background.js';
import type { Box } from '../../dom/box.js';
import { trackChanges } from '../../dom/changes.js';
import { type Cleanup, listen } from '../../dom/cleanup.js';
import { append, detach } from '../../dom/nodes.js';
import type { CallName } from '../../generated/option-names.js';
import { type FireHost, canvasHost } from '../../core/host.js';
import { keepAboveTransitions } from './above-transitions.js';

/** The side of the holder in CSS pixels. What overflows it makes no scrollbars. */
const SIDE = 64;
/** The z-index is for browsers that have no popovers. */
const HOLDER = `all:initial;left:0;top:0;width:${SIDE}px;height:${SIDE}px;contain:layout size;direction:ltr;z-index:2147483647;pointer-events:none`;
export const AT_CORNER = 'position:absolute;left:0;top:0;transform-origin:0 0;';

export interface TopLayerHost extends FireHost {
  /** Lies under the canvas, and is as large. */
  readonly underlay: HTMLElement;
}

/** `readArea` tells where the canvas should be in the viewport. With `scrollsWithPage`, the browser keeps it there. */
export function topLayerHost(call: CallName, readArea: () => Box, scrollsWithPage = false): TopLayerHost {
  // The shadow root keeps out the page's CSS, and above all its `::backdrop`.
  const root = document.createElement('particlefire-layer');
  root.style.display = 'contents';
  const holder = append(root.attachShadow({ mode: 'open' }), 'div', HOLDER);
  holder.style.position = scrollsWithPage ? 'absolute' : 'fixed';
  holder.popover = 'manual';
  const underlay = append(holder, 'div', AT_CORNER + 'overflow:hidden');
  const canvas = append(holder, 'canvas', AT_CORNER);
  const isNewPlace = trackChanges();
  let raiseRequest = 0;

  /** What enters the top layer last lies on top. */
  function raise(): void {
    raiseRequest = 0;
    try {
      holder.hidePopover?.();
      if (root.isConnected) holder.showPopover?.();
    } catch {
      // The browser refuses while it is showing another popover.
      raiseSoon();
    }
  }

  function raiseSoon(): void {
    raiseRequest ||= requestAnimationFrame(raise);
  }

  function follow(): boolean {
    // Outside <body>, it is no part of what frameworks render or what the page's selectors count.
    if (!root.isConnected) {
      document.documentElement.appendChild(root);
      raise();
    }
    const [{ left, top, width, height }, own] = [readArea(), holder.getBoundingClientRect()];
    const transform = `scale(${SIDE / own.width || 1}) translate(${left - own.x}px,${top - own.y}px)`;
    if (!isNewPlace(transform, width, height)) return false;
    for (const { style } of [underlay, canvas]) {
      Object.assign(style, { transform, width: width + 'px', height: height + 'px' });
    }
    return true;
  }

  return {
    ...canvasHost(canvas),
    underlay,
    call,
    readBackdrop: () => backdropAt(document.body),
    variableSource: () => document.body,
    mount({ layers, cleanups }) {
      let release = (remove: Cleanup) => remove();
      layers.push({ box: underlay, follow, poll: follow, destroy: () => release(() => detach(root)) });
      release = keepAboveTransitions(root, holder);
      cleanups.push(
        () => cancelAnimationFrame(raiseRequest),
        // Older browsers send no toggle from a dialog, but it always takes the focus.
        listen(document, ['toggle', 'focusin', 'fullscreenchange'], raiseSoon, { capture: true }),
      );
      follow();
    },
  };
}
