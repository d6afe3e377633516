// The wheel changes the particle count. Its listener can hold up a scroll, so it exists only while the wheel has
// something to do.

import { type Cleanup, runCleanups, listen } from '../dom/cleanup.js';
import { type Part, type PartContext, inputTargets } from './part.js';

type Context = Pick<PartContext, 'host' | 'overlay' | 'call' | 'reads' | 'isHeldStill' | 'updatePlayback' | 'emit'>;

/** Wheel events closer together than this are one gesture. */
const GESTURE_MS = 300;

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

export function createWheel(context: Context): Part {
  const cleanups: Cleanup[] = [];

  function onWheel(event: WheelEvent): void {
    const isPageScrolling = event.timeStamp - lastPageWheel < GESTURE_MS;
    if (isPageScrolling || context.isHeldStill()) return;
    const particles = context.call((core) => core.onWheel(event));
    if (particles !== undefined) context.emit('firechange', { particles });
    context.updatePlayback();
  }

  return {
    update({ scrollStep }) {
      runCleanups(cleanups);
      if (!scrollStep || !context.reads('scrollStep')) return;
      context.host.element.ownerDocument.addEventListener('wheel', noteWheel, { capture: true, passive: true });
      cleanups.push(...inputTargets(context).map((target) => listen(target, ['wheel'], onWheel, { passive: false })));
    },
    destroy: () => runCleanups(cleanups),
  };
}
