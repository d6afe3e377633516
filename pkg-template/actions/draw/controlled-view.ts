// The view of a burn that the page moves. It is planned once, for the whole of its elements, so that a progress has the
// same edge wherever the page is scrolled to.

import { areaOf } from '../../dom/rects.js';
import type { Burn, BurnView } from '../burn.js';
import type { ElementPart } from '../element-part.js';
import { clipStraight, sideOf } from '../straight-clip.js';
import { burnFrames } from './burn-frames.js';
import { ElementSurface, shownBoxOf } from './element-surface.js';
import { type FlameOptions, showsFlames } from './flame-options.js';
import { closeGapsSoon } from './gaps.js';
import { PartView } from './part-view.js';
import { createSurroundingsReader, planParts } from './plan.js';

export function showControlled(burn: Burn, flames: FlameOptions): void {
  const parts = burn.parts as ElementPart[];
  let views: PartView[] | undefined;
  let isPlanDue = false;

  /** Does nothing while none of the elements has a size. */
  function prepare(): void {
    const running = views ? [] : parts.filter((part) => part.phase === 'running');
    const placed = running.flatMap((part) => {
      const element = shownBoxOf(part.element);
      return element.ownerDocument === document ? { part, element, area: element.getBoundingClientRect() } : [];
    });
    if (!placed.some(({ area }) => areaOf(area))) return;
    const from = burn.settings.side === undefined ? sideOf(placed[0]?.part as ElementPart) : flames.resolved.from;
    views = planParts(burn, placed, flames, createSurroundingsReader(), from).map(({ part, turn, look, request }) => {
      [part.span, burn.duration] = [{ start: turn.start, length: turn.length }, look.duration];
      const view = new PartView(part, () => new ElementSurface(part), look, request);
      view.showWithoutFront = (fraction) => clipStraight(part, fraction);
      return view;
    });
  }

  function plan(): void {
    isPlanDue = false;
    if (burn.view !== view) return;
    prepare();
    if (views) burnFrames().add(views);
    else for (const part of parts) if (part.phase === 'running') clipStraight(part);
  }

  const view: BurnView = {
    prepare,
    update() {
      if (views) return burnFrames().add(views);
      const isUntouched = !burn.progress && !burn.playhead.rate && !parts.some((part) => part.isClipped);
      if (isPlanDue || isUntouched) return;
      isPlanDue = true;
      burnFrames().beforeNext(() => burn.guard(plan));
    },
    closeGaps: (gone) => (showsFlames(flames) ? closeGapsSoon(gone) : undefined),
  };
  burn.view = view;
  burn.update();
}
