// What the page's styles say about an element's background, and what a colour with `var()` resolves to.

import { type Styled, ancestorBoxes, renderedParent } from './ancestors.js';
import { type Rgba, colorsIn, isDark, lightnessOf, readCssColor, toRgba } from './color.js';
import { contains } from './rects.js';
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

/** What a fire lies over. */
export type Backdrop = 'dark' | 'light' | 'mixed';

/** A photograph, a video or a drawing, whose colours are not read. */
const PICTURE = 'picture';
type Background = Rgba | typeof PICTURE;

const PICTURES = 'img,picture,video,canvas';
/** A picture that fills a box is among its first children or its last, however many there are. */
const CHILDREN_AT_EACH_END = 3;
/** Text whose lightness is between these, from 0 to 255, could lie on anything. */
const [DARK_TEXT, LIGHT_TEXT] = [90, 170];

function backgroundOf(style: CSSStyleDeclaration): Background | undefined {
  if (!backgroundAlpha(style)) return undefined;
  const stops = colorsIn(style.backgroundImage.replace(/url\(".*?"\)/g, ''))
    .map(toRgba)
    .filter(([, , , alpha]) => alpha >= 0.5);
  const isMostlyDark = 2 * stops.filter(isDark).length > stops.length;
  if (stops.length) return stops.find((stop) => isDark(stop) === isMostlyDark);
  const hasPicture = style.backgroundImage.includes('url(');
  // Over a colour, a picture that is not scaled to its box is an icon or a texture.
  if (hasPicture && /cover|100%/.test(style.backgroundSize)) return PICTURE;
  return backgroundAlpha(style, 0) >= 0.5 ? toRgba(style.backgroundColor) : hasPicture ? PICTURE : undefined;
}

/** Whether a child of `parent` other than `own` is a picture that covers all of `rect`, or holds one. */
function hasPictureAt(parent: Element, rect: DOMRect, own?: Element): boolean {
  const { children } = parent;
  for (let index = 0; index < children.length; index++) {
    if (index === CHILDREN_AT_EACH_END) index = Math.max(index, children.length - CHILDREN_AT_EACH_END);
    const child = children[index] as Element;
    const hasNoBox = child.localName === 'picture';
    if (child === own || !(hasNoBox || contains(child.getBoundingClientRect(), rect))) continue;
    const isPicture = !hasNoBox && (child.matches(PICTURES) || backgroundOf(getComputedStyle(child)) === PICTURE);
    if (isPicture || hasPictureAt(child, rect)) return true;
  }
  return false;
}

/** The nearest background, from `start` outward. Pictures count where they cover `subject`. */
function findBackground(start: Element | null, subject = start): Background {
  const rect = subject?.getBoundingClientRect();
  let [root, own]: [Styled?, Element?] = [undefined, subject ?? undefined];
  for (root of ancestorBoxes(start)) {
    const mayHavePicture = rect?.width && rect.height && root.element !== subject;
    if (mayHavePicture && hasPictureAt(root.element, rect, own)) return PICTURE;
    const background = root.style.color && backgroundOf(root.style);
    if (background) return background;
    own = root.element;
  }
  if (!root?.style.color) return WHITE;
  // The body's background fills the window, also where the body does not reach.
  const body = root.element.ownerDocument.body as HTMLElement | null;
  // Otherwise the browser's own background shows, and `color-scheme` has given the root the opposite text colour.
  return (body && backgroundOf(getComputedStyle(body))) ?? (isDark(toRgba(root.style.color)) ? WHITE : BLACK);
}

/** Whether it has a background colour or a gradient. */
export function showsOwnBackground(element: Element): boolean {
  return Array.isArray(backgroundOf(getComputedStyle(element)));
}

/** Light text lies on dark. Dark text is what a page has by default, so it tells something only where there are words. */
function backdropByText(element: Element): Backdrop {
  const hasOwnBackground = showsOwnBackground(element);
  const { webkitTextFillColor, color } = getComputedStyle((hasOwnBackground && renderedParent(element)) || element);
  const fill = toRgba(webkitTextFillColor || color);
  if (!fill[3]) return 'mixed';
  if (lightnessOf(fill) > LIGHT_TEXT) return 'dark';
  return lightnessOf(fill) < DARK_TEXT && !hasOwnBackground && element.textContent.trim() ? 'light' : 'mixed';
}

/** What shows at `subject`, of the backgrounds from `start` outward. */
export function backdropAt(start: Element | null, subject = start): Backdrop {
  const background = findBackground(start, subject);
  if (background === PICTURE) return backdropByText(subject as Element);
  return isDark(background) ? 'dark' : 'light';
}

/** What is around an element, and behind it. */
export function backdropBehind(element: Element): Backdrop {
  return backdropAt(renderedParent(element), element);
}

/** The colour that shows at an element, if that is known. */
export function knownColorAt(element: Element | null): Rgba | undefined {
  const background = findBackground(element);
  return background === PICTURE ? undefined : background;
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
