// The pointer paints and the wheel changes the count. Only the wheel listener can hold up a scroll, so it
// exists only while the wheel has something to do.

import { type Cleanup, contentBox, drain, listen } from './dom.js';
import type { Fire, Part } from './fire.js';

/** Wheel events closer together than this are one gesture. */
const GESTURE_MS = 300;

let lastPageWheel = -Infinity;
let previousWheel: Event | undefined;

/** Hears each wheel event first, by when it is known whether the one before went to the page. */
function noteWheel(event: Event): void {
  if (previousWheel && !previousWheel.defaultPrevented) lastPageWheel = previousWheel.timeStamp;
  previousWheel = event;
  // An event holds its target, which must not outlive the gesture.
  setTimeout(() => previousWheel === event && (previousWheel = undefined), GESTURE_MS);
}

export function createInput(fire: Fire): Part {
  const { canvas, element } = fire;
  const cleanups: Cleanup[] = [];
  let lastPoints: Record<number, [number, number] | undefined> = {};

  function paint(id: number, { clientX, clientY }: Touch | PointerEvent): void {
    const [rect, box] = [canvas.getBoundingClientRect(), contentBox(canvas)];
    const point: [number, number] = [
      ((clientX - rect.x) * canvas.offsetWidth) / rect.width - box.left,
      ((clientY - rect.y) * canvas.offsetHeight) / rect.height - box.top,
    ];
    const from = lastPoints[id] ?? point;
    lastPoints[id] = point;
    if (fire.running && !fire.isHeldStill()) fire.run((core) => core.stroke(...from, ...point));
    fire.review();
  }

  // Pointer events stop when a touch turns into a scroll; touch events go on.
  function onPointer(event: PointerEvent | TouchEvent): void {
    if (/leave|start/.test(event.type)) lastPoints = {};
    if ('changedTouches' in event) for (const touch of event.changedTouches) paint(touch.identifier, touch);
    else if (event.type !== 'pointerleave' && event.pointerType !== 'touch') paint(-1, event);
  }

  function onWheel(event: WheelEvent): void {
    // Firefox reports lines only if it is asked for the mode first.
    const { deltaMode, deltaX, deltaY } = event;
    const isTaken = event.defaultPrevented || !event.cancelable || event.timeStamp - lastPageWheel < GESTURE_MS;
    if (isTaken || event.ctrlKey || Math.abs(deltaX) > Math.abs(deltaY)) return;
    const before = fire.core?.particles();
    if (!fire.run((core) => core.turnWheel(deltaY, deltaMode))) return;
    event.preventDefault();
    const particles = fire.core?.particles();
    if (particles !== before) fire.emit('firechange', { particles });
    fire.review();
  }

  return {
    update() {
      drain(cleanups);
      const { mouse, scrollStep, effect } = fire.settings;
      for (const target of fire.link ? [element, fire.link] : [element]) {
        if (mouse)
          cleanups.push(
            listen(target, 'pointerdown pointermove pointerleave touchstart touchmove touchend', onPointer),
          );
        if (scrollStep && effect === 'particles') {
          element.ownerDocument.addEventListener('wheel', noteWheel, { capture: true, passive: true });
          cleanups.push(listen(target, 'wheel', onWheel, { passive: false }));
        }
      }
    },
    destroy: () => drain(cleanups),
  };
}
