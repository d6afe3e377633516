// The mouse, a pen and fingers paint fire along their paths.

import { contentBox } from '../../dom/box.js';
import { trackChanges } from '../../dom/changes.js';
import { type Cleanup, runCleanups, listen } from '../../dom/cleanup.js';
import { localSpaceOf } from '../../dom/local-space.js';
import { typeName } from '../../dom/nodes.js';
import { type Part, type FireContext, inputTargets } from '../host.js';

/** A trail follows the pointer even over an element that stops its events. */
const CAPTURING = { capture: true, passive: true };

export function createPointer(fire: FireContext): Part {
  const { host } = fire;
  const { invoke } = fire.simulation;
  const cleanups: Cleanup[] = [];
  const [isNewInput, isNewPlace] = [trackChanges(), trackChanges()];
  let blows = false;
  let touchStart = { x: 0, y: 0, hasScrolled: false };

  function pointOnCanvas({ clientX, clientY }: Touch | PointerEvent): [x: number, y: number] {
    const { matrix } = localSpaceOf(host.canvas);
    // When the canvas has scrolled under the pointer, the pointer has not moved through the fire.
    if (isNewPlace(Math.round(matrix.e), Math.round(matrix.f))) invoke((core) => core.endStrokes());
    const { x, y } = matrix.inverse().transformPoint({ x: clientX, y: clientY });
    const { left, top } = contentBox(host.canvas);
    return [x - left, y - top];
  }

  function onPointer(event: PointerEvent): void {
    const [point, paints] = [pointOnCanvas(event), fire.takesInput];
    invoke((core) => core.onPointer(event, ...point, paints));
    if (paints) fire.update();
  }

  /** An iframe does not pass the pointer's moves on, so the path is not known between entering it and leaving it. */
  function onCrossing({ target, relatedTarget }: PointerEvent): void {
    const isUnknown = (side: unknown) => !side || /^HTML(IFrame|Frame|Embed|Object)Element$/.test(typeName(side));
    if (isUnknown(target) || isUnknown(relatedTarget)) invoke((core) => core.endCursorStroke());
  }

  /** The first move of a scroll comes before the page has moved, so there its direction tells. */
  function isScrolling({ clientX, clientY }: Touch): boolean {
    return touchStart.hasScrolled || Math.abs(clientY - touchStart.y) > Math.abs(clientX - touchStart.x);
  }

  function onTouch({ type, changedTouches }: TouchEvent): void {
    if (type === 'touchstart') invoke((core) => core.endStrokes());
    for (const touch of changedTouches) {
      if (type === 'touchstart') touchStart = { x: touch.clientX, y: touch.clientY, hasScrolled: false };
      const [point, paints] = [pointOnCanvas(touch), fire.takesInput && !(blows && isScrolling(touch))];
      invoke((core) => core.onTouch(touch, ...point, paints));
      if (paints) fire.update();
    }
  }

  return {
    update({ mouse, blow }) {
      blows = blow && fire.simulation.reads('blow');
      if (!isNewInput(mouse, blows)) return;
      runCleanups(cleanups);
      // A fast sweep may cross a small canvas between two events, so a blow is followed over the whole page.
      const page = host.element.ownerDocument.documentElement;
      if (blows)
        cleanups.push(listen(page.ownerDocument, ['scroll'], () => (touchStart.hasScrolled = true), CAPTURING));
      for (const target of blows ? [page] : mouse ? inputTargets(fire) : []) {
        cleanups.push(
          listen(target, ['pointerleave'], onPointer),
          listen(target, ['pointerover', 'pointerout'], onCrossing, CAPTURING),
          listen(target, ['pointerdown', 'pointermove'], onPointer, CAPTURING),
          listen(target, ['touchstart', 'touchmove', 'touchend'], onTouch, CAPTURING),
        );
      }
    },
    destroy: () => runCleanups(cleanups),
  };
}
