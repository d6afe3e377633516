// The shape of an element as the page shows it: its box, or else the opaque parts of its picture, or else its glyphs.

import { backgroundAlpha } from '../background.js';
import { contentBox } from '../box.js';
import { readCoverage, scratchContext } from '../canvas.js';
import { trackChanges } from '../changes.js';
import { colorsIn, toRgba } from '../color.js';
import { countLoadedFonts } from '../fonts.js';
import { create } from '../nodes.js';
import { svgUrl } from '../svg.js';
import { drawGlyphs } from './glyphs.js';

export interface Silhouette {
  kind: 'box' | 'picture' | 'glyphs';
  /** Values that change whenever the shape does. */
  traits: unknown[];
  /** Draws a picture or glyphs, in the element's own coordinates. */
  draw?: (context: CanvasRenderingContext2D, isFuel: boolean) => void;
}

type Picture = HTMLImageElement | HTMLCanvasElement;

/** A picture is looked at in a square of this many pixels, to tell whether it has a shape and whether that changes. */
const THUMBNAIL = 16;

export function showsBox(element: Element | null): boolean {
  if (!element) return false;
  const style = getComputedStyle(element);
  return (
    backgroundAlpha(style) > 0 ||
    // A rule under a heading is not a box.
    (element.clientTop > 0 && element.clientLeft > 0) ||
    colorsIn(style.boxShadow).some((color) => toRgba(color)[3]) ||
    (element.matches('table,thead,tbody,tfoot,tr') && showsBox(element.querySelector('td,th')))
  );
}

function drawPicture(context: CanvasRenderingContext2D, element: HTMLElement, picture: Picture): void {
  const { left, top, width, height } = contentBox(element);
  const { naturalWidth = picture.width, naturalHeight = picture.height } = picture as HTMLImageElement;
  const scales = [width / naturalWidth, height / naturalHeight];
  const fits: Partial<Record<string, number>> = {
    contain: Math.min(...scales),
    cover: Math.max(...scales),
    none: 1,
    'scale-down': Math.min(...scales, 1),
  };
  const scale = fits[getComputedStyle(element).objectFit];
  const [across, down] = scale ? [scale * naturalWidth, scale * naturalHeight] : [width, height];
  context.rect(left, top, width, height);
  context.clip();
  context.drawImage(picture, left + (width - across) / 2, top + (height - down) / 2, across, down);
}

function pictureSilhouette(element: HTMLElement, picture: Picture): Silhouette | undefined {
  const { complete = true, naturalWidth = picture.width * picture.height } = picture as HTMLImageElement;
  if (!complete) return { kind: 'picture', traits: [] };
  if (!naturalWidth) return undefined;
  const thumbnail = scratchContext(THUMBNAIL, THUMBNAIL);
  thumbnail.drawImage(picture, 0, 0, THUMBNAIL, THUMBNAIL);
  const coverage = readCoverage(thumbnail);
  // A photograph burns as its box, which has the rounded corners.
  if (!coverage?.some((alpha) => alpha < 250)) return undefined;
  return { kind: 'picture', traits: [...coverage], draw: (context) => drawPicture(context, element, picture) };
}

function glyphSilhouette(element: HTMLElement): Silhouette {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  const [text, own] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
  const { font, textTransform } = getComputedStyle(element);
  const extent = [text.x - own.x, text.y - own.y, text.width, text.height].map(Math.round);
  return {
    kind: 'glyphs',
    traits: [element.textContent, font, textTransform, countLoadedFonts(element.ownerDocument), ...extent],
    draw: (context, isFuel) => drawGlyphs(context, element, isFuel),
  };
}

/** Returns the function that reads the silhouette. `onLoad` is called when the image of an `<svg>` is ready. */
export function createSilhouetteReader(element: HTMLElement, onLoad: () => void): () => Silhouette {
  const svgImage = element.matches('svg') && Object.assign(create(element.ownerDocument, 'img'), { onload: onLoad });
  const isNewDrawing = trackChanges();

  function readShape(): Silhouette | undefined {
    if (svgImage) {
      const svg = element as Element as SVGSVGElement;
      const markup = new XMLSerializer().serializeToString(svg);
      if (isNewDrawing(markup, svg.clientWidth, svg.clientHeight)) svgImage.src = svgUrl(svg);
      return pictureSilhouette(element, svgImage);
    }
    if (element.matches('img,canvas')) return pictureSilhouette(element, element as Picture);
    return element.textContent.trim() && !element.matches('select,textarea') ? glyphSilhouette(element) : undefined;
  }

  return () => (!showsBox(element) && readShape()) || { kind: 'box', traits: [] };
}
