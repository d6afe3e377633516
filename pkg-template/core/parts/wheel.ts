// The wheel changes the particle count. Its listener can hold up a scroll, so it exists only while the wheel has
// something to do.

import { type Cleanup, runCleanups, listen } from '../../dom/cleanup.js';
import { type Part, type FireContext, inputTargets } from '../host.js';
import { pauseState } from '../pause.js';

/** Wheel events closer together than this are one gesture. */
const GESTURE_MS = 300;

let lastPageWheel = -Infinity;
let previousWheel: Event | undefined;

/** Runs first for each wheel event, when it is known whether the page scrolled for the one before. */
function onPageWheel(event: Event): void {
  if (previousWheel && !previousWheel.defaultPrevented) lastPageWheel = previousWheel.timeStamp;
  previousWheel = event;
  // An event holds its target, which must not outlive the gesture.
  setTimeout(() => {
    if (previousWheel === event) previousWheel = undefined;
  }, GESTURE_MS);
}

export function createWheel(fire: FireContext): Part {
  const cleanups: Cleanup[] = [];

  function onWheel(event: WheelEvent): void {
    const isPageScrolling = event.timeStamp - lastPageWheel < GESTURE_MS;
    if (isPageScrolling || fire.isMotionReduced || pauseState().isPaused) return;
    const particles = fire.simulation.invoke((core) => core.onWheel(event));
    if (particles !== undefined) fire.emit('firechange', { particles });
    fire.update();
  }

  return {
    update({ scrollStep }) {
      runCleanups(cleanups);
      if (!scrollStep || !fire.simulation.reads('scrollStep')) return;
      fire.host.element.ownerDocument.addEventListener('wheel', onPageWheel, { capture: true, passive: true });
      cleanups.push(...inputTargets(fire).map((target) => listen(target, ['wheel'], onWheel, { passive: false })));
    },
    destroy: () => runCleanups(cleanups),
  };
}
