// What the page's styles say at an element: whether its ground is dark, and what `var()` comes to.

import { boxesAround } from './ancestors.js';
import { colorsIn, isDark, readCssColor, toRgba } from './color.js';
import { holdStyle } from './style.js';

/** Whether the nearest background, from this element outward, is dark. A photograph counts as light. */
export function isOnDark(element: Element | null): boolean {
  let textColor = '';
  for (const { style } of boxesAround(element)) {
    const { backgroundColor, backgroundImage, backgroundClip, color } = style;
    textColor = color;
    if (backgroundClip === 'text') continue;
    const gradient = colorsIn(backgroundImage)
      .map(toRgba)
      .filter(([, , , alpha]) => alpha >= 0.5);
    if (gradient.length) return 2 * gradient.filter(isDark).length > gradient.length;
    const ground = toRgba(backgroundColor);
    if (ground[3] >= 0.5) return isDark(ground);
    if (backgroundImage.includes('url(')) return false;
  }
  // The browser's own ground shows, and `color-scheme` has given the root the opposite text colour.
  return !!textColor && !isDark(toRgba(textColor));
}

/** The values of the custom properties that a text names. Reading these is far cheaper than resolving it. */
export function variablesIn(text: string, element: Element): string[] {
  const style = getComputedStyle(element);
  return (text.match(/--[^\s,)]+/g) ?? []).map((name) => style.getPropertyValue(name));
}

/** What a colour with `var()` in it comes to on an element, as 0xRRGGBB, if that is an opaque colour. */
export function resolveColor(text: string, element: Element): number | undefined {
  // A bad colour makes the whole filter `none`.
  const release = holdStyle(element, { filter: `drop-shadow(0 0 0 ${text})` });
  const [color] = colorsIn(getComputedStyle(element).filter);
  release();
  return color ? readCssColor(color) : undefined;
}
