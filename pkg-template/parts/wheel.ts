// The wheel changes the particle count. Its listener can hold up a scroll, so it exists only while the wheel has
// something to do.

import { type Cleanup, drain, listen } from '../dom/cleanup.js';
import { type Part, type PartContext, inputTargets } from './part.js';

type Context = Pick<PartContext, 'host' | 'overlay' | 'call' | 'uses' | 'resolved' | 'isHeldStill' | 'settle' | 'emit'>;

/** Wheel events closer together than this are one gesture. */
const GESTURE_MS = 300;
const PIXELS_PER_LINE = 40;
const LINES_PER_PAGE = 20;

let lastPageWheel = -Infinity;
let previousWheel: Event | undefined;

/** Hears each wheel event first, by when it is known whether the one before went to the page. */
function noteWheel(event: Event): void {
  if (previousWheel && !previousWheel.defaultPrevented) lastPageWheel = previousWheel.timeStamp;
  previousWheel = event;
  // An event holds its target, which must not outlive the gesture.
  setTimeout(() => {
    if (previousWheel === event) previousWheel = undefined;
  }, GESTURE_MS);
}

function linesPerUnit(event: WheelEvent): number {
  if (event.deltaMode === event.DOM_DELTA_PIXEL) return 1 / PIXELS_PER_LINE;
  return event.deltaMode === event.DOM_DELTA_LINE ? 1 : LINES_PER_PAGE;
}

export function createWheel(context: Context): Part {
  const cleanups: Cleanup[] = [];
  const count = () => context.resolved().particles;

  function onWheel(event: WheelEvent): void {
    // Firefox reports lines only if it is asked for the mode before the deltas.
    const lines = linesPerUnit(event) * -event.deltaY;
    const isTaken = event.defaultPrevented || !event.cancelable || event.timeStamp - lastPageWheel < GESTURE_MS;
    if (isTaken || context.isHeldStill() || event.ctrlKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    const before = count();
    if (!context.call((core) => core.turnWheel(lines))) return;
    event.preventDefault();
    const particles = count();
    if (particles !== before) context.emit('firechange', { particles });
    context.settle();
  }

  return {
    update({ scrollStep }) {
      drain(cleanups);
      if (!scrollStep || !context.uses('scrollStep')) return;
      context.host.element.ownerDocument.addEventListener('wheel', noteWheel, { capture: true, passive: true });
      cleanups.push(...inputTargets(context).map((target) => listen(target, ['wheel'], onWheel, { passive: false })));
    },
    destroy: () => drain(cleanups),
  };
}
