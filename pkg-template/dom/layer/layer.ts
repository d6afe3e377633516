// A box that lies over or behind an element and follows it. The element is never wrapped or moved. The layer's root
// has no size, and layout containment keeps what overflows it from making scrollbars.

import { type Styled, isInTopLayer } from '../ancestors.js';
import { placeAt } from '../box.js';
import { trackChanges } from '../changes.js';
import type { Cleanup } from '../cleanup.js';
import { localSpaceOf } from '../local-space.js';
import { append, detach, setAttribute } from '../nodes.js';
import { outermostZIndex } from '../paint-order.js';
import { type LayerParent, findLayerParent } from './parent.js';

/** In any other kind of box, a float would count as an item. */
const HOLDS_FLOATS = /^(block|flow-root|inline-block|list-item)$/;

export interface Layer {
  /** Covers the element's border box, and turns with it. */
  box: HTMLElement;
  /** Moves the layer to where the element is, and returns whether that is new. It is cheap enough for every frame. */
  follow(): boolean;
  /** As `follow`, but first looks for changes in the styles around the element. */
  poll(): void;
  destroy: Cleanup;
}

interface LayerOptions {
  /** Whether the layer must lie over the element, given the boxes that it is outside of. */
  isInFront: (passed: Styled[]) => boolean;
  takesInput?: () => boolean;
  /** These are called for a new size or screen density: while the layout is still fresh, and once the box has that size. */
  measure?: () => void;
  onResize?: () => void;
  /** Called for each new place in the viewport. */
  onMove?: (rect: DOMRect) => void;
  /** Called when the target has left the document that it was in. */
  onRemoved?: () => void;
}

const isSticky = ({ style }: Styled) => style.position === 'sticky';

/** A clip path for an element of no size. */
function clipTo({ left, top, right, bottom }: DOMRect, fromViewport: DOMMatrix): string {
  const start = fromViewport.transformPoint({ x: left, y: top });
  const end = fromViewport.transformPoint({ x: right, y: bottom });
  return `inset(${start.y}px ${-end.x}px ${-end.y}px ${start.x}px)`;
}

export function createLayer(target: HTMLElement, options: LayerOptions): Layer {
  // Its own tag and shadow root keep out the page's CSS, should the root be a dialog's child.
  const root = target.ownerDocument.createElement('particlefire-layer');
  root.style.cssText = 'all:initial;float:left;width:0;height:0;contain:layout size;pointer-events:none';
  const box = append(root.attachShadow({ mode: 'open' }), 'div', 'position:absolute;transform-origin:0 0');
  const targetStyle = getComputedStyle(target);
  const [isNewParent, isNewStyle, isNewLook] = [trackChanges(), trackChanges(), trackChanges()];
  const [isNewSize, isNewPlace] = [trackChanges(), trackChanges()];
  let placement: LayerParent;
  let targetParent: Node | null = null;
  let wasConnected = target.isConnected;
  let isInFront = false;
  let isStuck = false;
  let origin: DOMRect | undefined;

  function insertRoot(): void {
    targetParent = target.parentNode;
    placement = findLayerParent(target, !!options.takesInput?.());
    const { parent, passed } = placement;
    const isOnTop = passed.some(isInTopLayer);
    isInFront = options.isInFront(passed);
    if (!isNewParent(parent, isInFront, isOnTop) && root.isConnected) return;
    parent.insertBefore(root, isInFront ? null : parent.firstChild);
    setAttribute(root, 'popover', isOnTop ? 'manual' : null);
    if (isOnTop) root.showPopover?.();
    // This spares a second layout.
    styleRoot();
  }

  /** Positions the root so that the browser scrolls it with the target. Returns whether it floats. */
  function styleRoot(): boolean {
    const { passed, scrolledStyle } = placement;
    // Inside the target, the bottom of its stack is behind its content.
    const zIndex = outermostZIndex(passed) ?? (passed.length || isInFront ? 'auto' : '-1');
    let isFixed = isStuck;
    let opacity = 1;
    for (const { style } of passed) {
      isFixed ||= style.position === 'fixed';
      opacity *= Number(style.opacity);
    }
    const floats = !isFixed && HOLDS_FLOATS.test(scrolledStyle?.display ?? '');
    const position = isFixed ? 'fixed' : floats ? 'relative' : 'absolute';
    const visibility = target.checkVisibility?.() === false ? 'hidden' : targetStyle.visibility;
    if (isNewStyle(position, zIndex, opacity, visibility)) {
      Object.assign(root.style, { position, zIndex, opacity, visibility, inset: isFixed ? 0 : 'auto' });
    }
    return floats;
  }

  function placeBox(clip: DOMRect | undefined): void {
    const space = localSpaceOf(target);
    const fromViewport = localSpaceOf(root).matrix.inverse();
    const { a, b, c, d, e, f } = fromViewport.multiply(space.matrix);
    const isResized = isNewSize(space.width, space.height, devicePixelRatio);
    if (isResized) options.measure?.();
    placeAt(box, { left: 0, top: 0, ...space });
    box.style.transform = `matrix(${[a, b, c, d, e, f].join()})`;
    // After a change of transform alone, Firefox forgets the containment and shows a scrollbar. This forces a layout.
    box.style.minWidth = box.style.minWidth ? '' : '0';
    root.style.clipPath = clip ? clipTo(clip, fromViewport) : '';
    if (isResized) options.onResize?.();
  }

  function follow(): boolean {
    if (!target.isConnected) {
      detach(root);
      if (wasConnected) options.onRemoved?.();
      return false;
    }
    wasConnected = true;
    if (targetParent !== target.parentNode || !root.isConnected) insertRoot();
    const rect = target.getBoundingClientRect();
    const hasMoved = isNewPlace(rect.x, rect.y);
    // A sticky element is stuck once it stands still while its surroundings scroll. Its layer is then fixed.
    isStuck = !hasMoved && placement.passed.some(isSticky) && (isStuck || root.getBoundingClientRect().y !== origin?.y);
    const clip = styleRoot() ? undefined : placement.clipper?.getBoundingClientRect();
    const { x, y } = (origin = root.getBoundingClientRect());
    const clipping = clip ? [clip.x - x, clip.y - y, clip.width, clip.height] : [];
    if (hasMoved) options.onMove?.(rect);
    if (isNewLook(rect.x - x, rect.y - y, rect.width, rect.height, devicePixelRatio, ...clipping)) placeBox(clip);
    return hasMoved;
  }

  return {
    box,
    follow,
    poll() {
      if (target.isConnected) insertRoot();
      follow();
    },
    destroy: () => detach(root),
  };
}
