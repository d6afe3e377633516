// The canvas behind an attached element, and the element's shape as fuel: its rounded box, or its glyphs if
// it shows no box. Lying behind, the flames can neither hide the content nor take its clicks.

import { type Cleanup, create, patchStyle, placeAt } from './dom.js';
import type { Drawing } from './fuel.js';
import { type Layer, createLayer } from './layer.js';
import { WORDS } from './lettering.js';

export interface Halo {
  canvas: HTMLCanvasElement;
  layer: Layer;
  shape: Drawing;
  /** Set by the fire: the shape has changed. */
  onChange?: () => void;
  destroy: Cleanup;
}

/** How far the fuel sticks out from under the element, in CSS pixels. */
const LIP = 2;
const FLOOR = 10;

function showsBox(element: HTMLElement): boolean {
  const style = getComputedStyle(element);
  const hasGround = !/^rgba.* 0\)$/.test(style.backgroundColor) || style.backgroundImage !== 'none';
  return (
    (hasGround && !/text/.test(style.backgroundClip)) ||
    // A rule under a heading is not a box.
    (element.clientTop > 0 && element.clientLeft > 0) ||
    style.boxShadow !== 'none' ||
    element.matches('select,textarea,svg') ||
    !element.textContent.trim()
  );
}

/** The border box as an SVG path, with its corner at (x, y). */
function outline(element: HTMLElement, x: number, y: number, width: number, height: number): string {
  const style = getComputedStyle(element);
  const radii = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [across = '', down = across] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    const pixels = (length: string, whole: number) => parseFloat(length) * (/%/.test(length) ? whole / 100 : 1) || 0;
    return [pixels(across, width), pixels(down, height)];
  }) as [Radius, Radius, Radius, Radius];
  const [a, b, c, d] = radii;
  // As in CSS, radii that would overlap all shrink alike.
  const fit = Math.min(1, width / Math.max(a[0] + b[0], c[0] + d[0]), height / Math.max(a[1] + d[1], b[1] + c[1]));
  return (
    radii
      .map(([across, down], corner) => {
        const [isRight, isBottom] = [corner === 1 || corner === 2, corner > 1];
        const [edgeX, edgeY] = [isRight ? x + width : x, isBottom ? y + height : y];
        const onSide = `${edgeX} ${edgeY + (isBottom ? -down : down) * fit}`;
        const onEnd = `${edgeX + (isRight ? -across : across) * fit} ${edgeY}`;
        const arc = `A${across * fit} ${down * fit} 0 0 1 `;
        return (corner ? 'L' : 'M') + (corner % 2 ? onEnd + arc + onSide : onSide + arc + onEnd);
      })
      .join('') + 'Z'
  );
}
type Radius = [across: number, down: number];

/** Draws each word where the browser has put it, in the viewport's coordinates. */
function drawGlyphs(context: CanvasRenderingContext2D, element: HTMLElement): void {
  const range = element.ownerDocument.createRange();
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode() as Text | null);) {
    const style = getComputedStyle(node.parentElement as Element);
    context.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    let end = 0;
    // A line may also break after a hyphen.
    for (const piece of node.data.match(WORDS)?.flatMap((word) => word.match(/[^-]*-|[^-]+/g) ?? []) ?? []) {
      range.setStart(node, end);
      range.setEnd(node, (end += piece.length));
      const rect = range.getBoundingClientRect();
      const word = style.textTransform === 'uppercase' ? piece.toUpperCase() : piece;
      const {
        width,
        fontBoundingBoxAscent: ascent = 4,
        fontBoundingBoxDescent: descent = 1,
      } = context.measureText(word);
      if (!rect.width || !word.trim()) continue;
      context.save();
      // Stretching to the real width takes care of letter spacing.
      context.transform(rect.width / width, 0, 0, 1, rect.x, rect.y + (rect.height * ascent) / (ascent + descent));
      // Only the tops burn, so that most of each letter stands on the page's own ground and stays legible.
      context.beginPath();
      context.rect(0, -2 * ascent, width, 1.55 * ascent);
      context.clip();
      context.fillText(word, 0, 0);
      context.restore();
    }
  }
}

/** Light letters would be lost on bright flames without a dark edge. */
function shadeLightText(element: HTMLElement): Cleanup | undefined {
  const { color, textShadow, backgroundClip } = getComputedStyle(element);
  const isLight = Number(color.split(',')[1]) > 128;
  // A shadow would be painted over letters that are filled with their background.
  if (!isLight || textShadow !== 'none' || /text/.test(backgroundClip)) return undefined;
  return patchStyle(element, [['text-shadow', '0 0 2px #200,0 0 3px #200,0 0 .12em #200']]);
}

export function createHalo(element: HTMLElement): Halo {
  const layer = createLayer(element, true, fit);
  const canvas = create(layer.box, 'canvas', 'position:absolute');
  const observer = new MutationObserver(fit);
  observer.observe(element, { subtree: true, childList: true, characterData: true, attributeFilter: ['class'] });
  let path = '';
  let unshade: Cleanup | undefined;

  function fit(): void {
    const [width, height] = [layer.box.offsetWidth, layer.box.offsetHeight];
    const isBox = showsBox(element);
    const size = isBox ? Math.min(width, height) : parseFloat(getComputedStyle(element).fontSize);
    const above = Math.round(Math.min(36 + size * 0.9, 140));
    const beside = Math.round(above * 0.4);
    const box = { left: -beside, top: -above, width: width && width + 2 * beside, height: height + above + FLOOR };
    placeAt(canvas, box);
    path = isBox ? outline(element, beside, above, width, height) : '';
    // Flames must not show through a box that is itself see-through.
    canvas.style.clipPath = path && `path(evenodd,"M0 0H${box.width}V${box.height}H0Z${path}")`;
    unshade?.();
    unshade = isBox ? undefined : shadeLightText(element);
    halo.onChange?.();
  }

  const halo: Halo = {
    canvas,
    layer,
    shape(context, box) {
      const { width, height } = context.canvas;
      if (path) {
        context.scale(width / box.width, height / box.height);
        context.lineWidth = 2 * LIP;
        context.stroke(new Path2D(path));
      } else {
        const rect = canvas.getBoundingClientRect();
        context.scale(width / rect.width, height / rect.height);
        context.translate(-rect.x, -rect.y);
        drawGlyphs(context, element);
      }
    },
    destroy() {
      observer.disconnect();
      unshade?.();
      layer.remove();
    },
  };
  layer.follow();
  return halo;
}
