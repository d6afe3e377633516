// Gives the simulation the shape that burns: the host's own, or else the text, or else the `fuel` image. Text and
// images are also shown over the flames, at the screen's own density.

import { type Box, type Drawing, FILL, contentBox } from '../dom/box.js';
import { hidesPixels, readCoverage, scratchContext } from '../dom/canvas.js';
import { trackChanges } from '../dom/changes.js';
import { listen } from '../dom/cleanup.js';
import { isDark, toRgba } from '../dom/color.js';
import { countLoadedFonts } from '../dom/fonts.js';
import { create } from '../dom/nodes.js';
import type { ResolvedOptions } from '../options.js';
import { HIDDEN_PIXELS, ImageLoader } from './image-loader.js';
import { canvasFont, drawText, fitAsFuel } from './lettering.js';
import type { Part, PartContext } from './part.js';

type Context = Pick<PartContext, 'host' | 'overlay' | 'call' | 'reads' | 'isMoving' | 'update' | 'report'>;

interface Drawings {
  shape?: Drawing;
  /** What is shown over the flames. */
  picture?: Drawing;
}

const CHARCOAL = '#1c0b04';
const MAX_PICTURE_PIXELS = 8e6;

function textDrawings(text: string, font: string, { textColor, upColor }: ResolvedOptions): Drawings {
  const fillStyle = textColor ?? CHARCOAL;
  // A rim of the opposite brightness keeps the letters legible on flames and on the page alike.
  const strokeStyle = isDark(toRgba(fillStyle)) ? upColor : CHARCOAL;
  return {
    shape: (context, box) => drawText(context, box, text, font, box.width / context.canvas.width),
    picture: (context, box) => drawText(Object.assign(context, { fillStyle, strokeStyle }), box, text, font, 0.8),
  };
}

function imageDrawings(image: HTMLImageElement): Drawings {
  // An SVG need not have a size.
  const [width, height] = [image.width || 300, image.height || 150];
  const draw: Drawing = (context, box) => {
    fitAsFuel(context, box, width, height, 0.55);
    context.drawImage(image, 0, 0, width, height);
  };
  return { shape: draw, picture: draw };
}

function loadFont(owner: Document, font: string, text: string, onLoad: () => void): void {
  try {
    if (owner.fonts.check(font, text)) return;
    owner.fonts.load(font, text).then(
      (faces) => faces.length && onLoad(),
      () => undefined,
    );
  } catch {
    // Some browsers throw for a font that they do not know; the fallback is drawn.
  }
}

/** The alpha of each cell, or `undefined` if that may not be read. */
function drawMask(shape: Drawing, box: Box, columns: number, rows: number, owner: Document): Uint8Array | undefined {
  const context = scratchContext(columns, rows, owner);
  shape(context, box);
  return readCoverage(context);
}

/** A mask that needs no canvas: it is solid within `bounds`, a part of `box`. */
function boxMask(bounds: Box, box: Box, columns: number, rows: number): Uint8Array {
  const [across, down] = [columns / box.width, rows / box.height];
  const mask = new Uint8Array(columns * rows);
  for (let row = Math.floor(bounds.top * down) - 1; row < (bounds.top + bounds.height) * down; row++) {
    const start = row * columns + bounds.left * across;
    mask.fill(255, start, start + bounds.width * across);
  }
  return mask;
}

export function createFuel(context: Context): Part {
  const { host, overlay, call } = context;
  const owner = host.element.ownerDocument;
  const logo = new ImageLoader(context, true, noteArrival);
  const [isNewShape, isNewBox] = [trackChanges(), trackChanges()];
  let text: string | null = null;
  let fontLoads = 0;
  let hasArrived = false;
  let hasReportedPrivacy = false;
  let picture: Drawing | undefined;
  let pictureCanvas: HTMLCanvasElement | undefined;

  /** The image or the font has come, so the flames so far were of the wrong thing. */
  function noteArrival(): void {
    hasArrived = true;
    context.update();
  }

  function noteFonts(): void {
    if (countLoadedFonts(owner) !== fontLoads) context.update();
  }

  function drawPicture(): void {
    if (!picture || !pictureCanvas) return;
    const box = contentBox(host.covered);
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PICTURE_PIXELS / box.width / box.height));
    Object.assign(pictureCanvas, { width: Math.round(box.width * density), height: Math.round(box.height * density) });
    if (pictureCanvas.width) picture(pictureCanvas.getContext('2d') as CanvasRenderingContext2D, box);
  }

  function showPicture(next: Drawing | undefined): void {
    picture = next;
    if (picture && !pictureCanvas) {
      pictureCanvas = create(owner, 'canvas', FILL);
      listen(pictureCanvas, ['contextrestored'], drawPicture);
    }
    overlay.show('fuel', picture && pictureCanvas);
    drawPicture();
  }

  function chooseDrawings(options: ResolvedOptions): Drawings {
    if (!text) return logo.image ? imageDrawings(logo.image) : { shape: host.shape };
    const font = canvasFont(options.font);
    loadFont(owner, font, text, noteArrival);
    return textDrawings(text, font, options);
  }

  overlay.onResize.push(drawPicture);

  const part: Part = {
    update(options, isRebuilt) {
      const takesOptions = context.reads('fuel') && !host.shape;
      text = takesOptions ? options.text : null;
      logo.load(takesOptions && !text ? options.fuel : null);
      const { columns = 0, rows = 0 } = call((core) => core.grid(undefined)) ?? {};
      part.poll = text && columns ? noteFonts : undefined;
      if (!columns) return;
      if (text) fontLoads = countLoadedFonts(owner);
      const box = contentBox(host.canvas);
      const lettering = text ? [text, options.font, options.textColor, options.upColor, fontLoads] : [];
      const hasNewShape = isNewShape(host.shape, options.source, logo.image, ...lettering) || hasArrived;
      const hasNewBox = isNewBox(box.width, box.height) && !!text;
      if (!(isRebuilt || hasNewShape || hasNewBox)) return;

      // A fixed canvas that is not laid out counts as unstretched.
      if (!box.width) Object.assign(box, { width: columns, height: rows });
      const { shape, picture } = context.reads('fuel') ? chooseDrawings(options) : {};
      let mask = shape && drawMask(shape, box, columns, rows, owner);
      if (shape && !mask && hidesPixels()) {
        if (!hasReportedPrivacy) context.report('canvas-unreadable', HIDDEN_PIXELS);
        hasReportedPrivacy = true;
        mask = host.bounds && boxMask(host.bounds, box, columns, rows);
      } else if (shape && !mask) {
        logo.reportUnreadable();
        isNewShape(host.shape, options.source, undefined);
      }
      showPicture(text || logo.image ? picture : undefined);
      call((core) => core.setMask(mask));
      // A fire that stands still cannot grow into its new shape by itself.
      const isStale = hasArrived || (!context.isMoving() && (hasNewShape || !isRebuilt));
      if (isStale && context.reads('fuel')) call((core) => core.restart());
      hasArrived = false;
    },
    destroy() {
      logo.load(null);
    },
  };
  return part;
}
