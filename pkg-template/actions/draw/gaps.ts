// Closing a gap looks at all the neighbours, so the gaps of burns that end close together are closed in one go.

import { warnOnFailure } from '../../core/errors.js';
import { LAYOUT_ANIMATION_MS, type Part } from '../burn.js';
import type { ElementPart } from '../element-part.js';
import { closeGaps } from './animate-layout.js';

/** The least time between two goes. */
const PAUSE_MS = LAYOUT_ANIMATION_MS / 2;

let next: { parts: ElementPart[]; closed: Promise<void> } | undefined;
let lastClosing = -Infinity;

function close(parts: ElementPart[], resolve: () => void): void {
  next = undefined;
  const due = parts.filter((part) => part.mustCollapse && part.isPresent);
  const movesNeighbours = due.length > 0 && warnOnFailure(() => closeGaps(due));
  lastClosing = performance.now();
  if (movesNeighbours) setTimeout(resolve, LAYOUT_ANIMATION_MS);
  else resolve();
}

/** Resolves when the neighbours have moved. Gives nothing if there is nothing to wait for. */
export function closeGapsSoon(gone: Part[]): Promise<void> | undefined {
  if (!gone.length || document.hidden) return undefined;
  if (!next) {
    const parts: ElementPart[] = [];
    const delay = Math.max(lastClosing + PAUSE_MS - performance.now(), 0);
    next = { parts, closed: new Promise((resolve) => setTimeout(() => close(parts, resolve), delay)) };
  }
  next.parts.push(...(gone as ElementPart[]));
  return next.closed;
}
