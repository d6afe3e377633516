// The mouse, a pen and fingers paint fire along their paths.

import { contentBox } from '../dom/box.js';
import { type Cleanup, drain, listen } from '../dom/cleanup.js';
import { frameOf } from '../dom/frame.js';
import { type Part, type PartContext, inputTargets } from './part.js';

type Point = [x: number, y: number];

/** A trail hears the pointer even over an element that keeps its events to itself. */
const FIRST = { capture: true, passive: true };

export function createPointer(context: Pick<PartContext, 'host' | 'overlay' | 'call' | 'takesInput' | 'settle'>): Part {
  const { canvas } = context.host;
  const cleanups: Cleanup[] = [];
  /** By the touch's identifier, or under `pointer` for the mouse and the pen. */
  let lastPoints: Record<string, Point | undefined> = {};

  function paint(id: number | 'pointer', { clientX, clientY }: Touch | PointerEvent): void {
    const { x, y } = frameOf(canvas).matrix.inverse().transformPoint({ x: clientX, y: clientY });
    const { left, top } = contentBox(canvas);
    const point: Point = [x - left, y - top];
    const from = lastPoints[id] ?? point;
    lastPoints[id] = point;
    if (!context.takesInput()) return;
    context.call((core) => core.stroke(...from, ...point));
    context.settle();
  }

  function endPaths(): void {
    lastPoints = {};
  }

  function onPointer(event: PointerEvent): void {
    if (event.pointerType !== 'touch') paint('pointer', event);
  }

  // Pointer events stop when a touch turns into a scroll; touch events go on.
  function onTouch({ changedTouches }: TouchEvent): void {
    for (const touch of changedTouches) paint(touch.identifier, touch);
  }

  return {
    update({ mouse }) {
      if (!mouse) drain(cleanups);
      if (!mouse || cleanups.length) return;
      for (const target of inputTargets(context)) {
        cleanups.push(
          listen(target, ['pointerleave'], endPaths),
          listen(target, ['touchstart'], endPaths, FIRST),
          listen(target, ['pointerdown', 'pointermove'], onPointer, FIRST),
          listen(target, ['touchstart', 'touchmove', 'touchend'], onTouch, FIRST),
        );
      }
    },
    destroy: () => drain(cleanups),
  };
}
