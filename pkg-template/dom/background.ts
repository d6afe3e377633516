// What the page's styles say about an element's background, and what a colour with `var()` resolves to.

import { type Styled, ancestorBoxes } from './ancestors.js';
import { type Rgba, colorsIn, isDark, readCssColor, toRgba } from './color.js';
import { holdStyle } from './style.js';

const [WHITE, BLACK]: [Rgba, Rgba] = [
  [255, 255, 255, 1],
  [0, 0, 0, 1],
];

/**
 * How much of what lies behind an element its background hides, from 0 to 1. An image may be see-through, so the caller
 * says what to assume for one.
 */
export function backgroundAlpha(style: CSSStyleDeclaration, imageAlpha = 1): number {
  if (style.backgroundClip.includes('text')) return 0;
  return Math.max(toRgba(style.backgroundColor)[3], style.backgroundImage === 'none' ? 0 : imageAlpha);
}

function backgroundOf(style: CSSStyleDeclaration): Rgba | undefined {
  if (!backgroundAlpha(style)) return undefined;
  const stops = colorsIn(style.backgroundImage)
    .map(toRgba)
    .filter(([, , , alpha]) => alpha >= 0.5);
  const isMostlyDark = 2 * stops.filter(isDark).length > stops.length;
  if (stops.length) return stops.find((stop) => isDark(stop) === isMostlyDark);
  if (backgroundAlpha(style, 0) >= 0.5) return toRgba(style.backgroundColor);
  return style.backgroundImage.includes('url(') ? WHITE : undefined;
}

/** The nearest background, from this element outward. A photograph counts as white. */
export function backgroundColorAt(element: Element | null): Rgba {
  let root: Styled | undefined;
  for (root of ancestorBoxes(element)) {
    const color = root.style.color && backgroundOf(root.style);
    if (color) return color;
  }
  if (!root?.style.color) return WHITE;
  // The body's background fills the window, also where the body does not reach.
  const body = root.element.ownerDocument.body as HTMLElement | null;
  // Otherwise the browser's own background shows, and `color-scheme` has given the root the opposite text colour.
  return (body && backgroundOf(getComputedStyle(body))) ?? (isDark(toRgba(root.style.color)) ? WHITE : BLACK);
}

export function isOnDark(element: Element | null): boolean {
  return isDark(backgroundColorAt(element));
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
