// Letters in about the flames' colour would be lost in them, so they get a rim in the colour of what they lie on.

import { type Backdrop, backdropBehind, knownColorAt } from '../dom/background.js';
import { trackChanges } from '../dom/changes.js';
import { type Cleanup, runCleanups } from '../dom/cleanup.js';
import { type Rgba, colorsIn, fromHex, isDark, toRgba } from '../dom/color.js';
import { holdStyle } from '../dom/style.js';
import type { ResolvedOptions } from '../generated/options.js';

const DARK_RIM = '#200';
const SHADOW_BLURS = ['2px', '2px', '3px', '.05em', '.08em'];
/** Each drop shadow is cast by those before it too, so fewer do. */
const DROP_SHADOW_BLURS = ['1px', '1px', '.03em'];

export interface TextRim {
  /** Returns whether the rim may have to change. */
  setOptions(options: ResolvedOptions): boolean;
  update(isText: boolean): void;
  destroy: Cleanup;
}

/** Whether two colours are hard to tell apart in a moving picture. */
function areAlike(left: Rgba, right: Rgba): boolean {
  return Math.hypot(left[0] - right[0], left[1] - right[1], (left[2] - right[2]) / 2) < 90;
}

/** On a light page a dark rim would look dirty. */
function rimColorOf(element: Element, given: Backdrop | 'auto'): string {
  if ((given === 'auto' ? backdropBehind(element) : given) !== 'light') return DARK_RIM;
  const background = knownColorAt(element);
  return background && !isDark(background) ? `rgb(${background.slice(0, 3).join()})` : '#fff';
}

export function createTextRim(element: HTMLElement): TextRim {
  const style = getComputedStyle(element);
  const [isNewOptions, isNewRim] = [trackChanges(), trackChanges(false)];
  const held: Cleanup[] = [];
  let flameColors: Rgba[] = [];
  let backdrop: Backdrop | 'auto' = 'auto';

  return {
    setOptions(options) {
      const stops = [options.midColor, options.upColor, options.endColor];
      [flameColors, backdrop] = [stops.map(fromHex), options.backdrop];
      return isNewOptions(backdrop, ...stops);
    },

    update(isText) {
      const isFilledByBackground = style.backgroundClip.includes('text');
      const colors = isFilledByBackground
        ? colorsIn(`${style.backgroundImage} ${style.backgroundColor}`)
        : [style.color];
      const isLikeFlames = (color: Rgba) => color[3] > 0 && flameColors.some((flame) => areAlike(color, flame));
      const isPictured = isFilledByBackground && style.backgroundImage.includes('url(');
      const isLost = isText && !element.style.textShadow && (isPictured || colors.map(toRgba).some(isLikeFlames));
      const rim = isLost && rimColorOf(element, backdrop);
      if (!isNewRim(rim, element.className)) return;
      runCleanups(held);
      if (!rim || style.textShadow !== 'none') return;
      // A text shadow would be painted over letters that are filled with their background.
      if (!isFilledByBackground) {
        held.push(holdStyle(element, { textShadow: SHADOW_BLURS.map((blur) => `0 0 ${blur} ${rim}`).join() }));
      } else if (style.filter === 'none') {
        const filter = DROP_SHADOW_BLURS.map((blur) => `drop-shadow(0 0 ${blur} ${rim})`).join(' ');
        held.push(holdStyle(element, { filter }));
      }
    },

    destroy: () => runCleanups(held),
  };
}
