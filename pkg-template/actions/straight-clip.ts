// How a burn that the page moves shows where no front does: without the engine, before it has loaded, and out of sight.

import { canAnimate } from '../dom/style.js';
import type { Burn, BurnView } from './burn.js';
import type { ElementPart } from './element-part.js';
import { CLIP_ALL } from './hidden-state.js';

/** In the order of `inset()`. */
const SIDES = ['top', 'right', 'bottom', 'left'];
/** The other three sides leave space for a shadow. */
const OUTSIDE = '-200px';
/** A bar that is no thicker than this burns along its length, unless the page says otherwise. In CSS pixels. */
const THICKEST_FUSE = 10;

/** The side that it burns from. For any other kind of start, that is the bottom. */
export function sideOf({ element, settings }: ElementPart): string {
  if (settings.side !== undefined) return SIDES.includes(settings.side) ? settings.side : 'bottom';
  const { offsetWidth, offsetHeight } = element;
  if (offsetHeight > THICKEST_FUSE || offsetWidth <= offsetHeight) return 'bottom';
  return getComputedStyle(element).direction === 'rtl' ? 'left' : 'right';
}

export function clipStraight(part: ElementPart, fraction = part.fraction): void {
  if (!fraction) return part.unclip();
  if (fraction === 1) return part.clip(CLIP_ALL);
  const from = sideOf(part);
  part.clip(`inset(${SIDES.map((side) => (side === from ? `${100 * fraction}%` : OUTSIDE)).join(' ')})`);
}

export function straightView(burn: Burn): BurnView {
  let frameRequest = 0;
  const view = {
    update(): void {
      if (!canAnimate() || burn.view !== view) return;
      for (const part of burn.parts.filter(({ phase }) => phase === 'running')) {
        part.dropView();
        clipStraight(part as ElementPart);
      }
      if (burn.playhead.rate) frameRequest ||= requestAnimationFrame(onFrame);
    },
  };
  function onFrame(): void {
    frameRequest = 0;
    burn.playhead.checkArrival();
    view.update();
  }
  return view;
}
