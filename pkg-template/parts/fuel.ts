// Gives the simulation the shape that burns: the host's own, or else the text, or else the `fuel` image. Text and
// images are also shown over the flames, at the screen's own density.

import { type Box, type Drawing, FILL, contentBox } from '../dom/box.js';
import { readPixels, scratchContext } from '../dom/canvas.js';
import { trackChanges } from '../dom/changes.js';
import { listen } from '../dom/cleanup.js';
import { isDark, toRgba } from '../dom/color.js';
import { watchFonts } from '../dom/fonts.js';
import { create } from '../dom/nodes.js';
import type { ResolvedOptions } from '../options.js';
import { ImageLoader } from './image-loader.js';
import { canvasFont, drawText, standInBox } from './lettering.js';
import type { Part, PartContext } from './part.js';

type Context = Pick<PartContext, 'host' | 'overlay' | 'call' | 'uses' | 'isMoving' | 'update' | 'report'>;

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
    standInBox(context, box, width, height, 0.55);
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

/** The alpha of each cell, or `undefined` if the shape is an image that may not be read. */
function drawMask(shape: Drawing, box: Box, columns: number, rows: number, owner: Document): Uint8Array | undefined {
  const context = scratchContext(columns, rows, owner);
  shape(context, box);
  const rgba = readPixels(context);
  if (!rgba) return undefined;
  const mask = new Uint8Array(columns * rows);
  for (let cell = 0; cell < mask.length; cell++) mask[cell] = rgba[4 * cell + 3] as number;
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
  let picture: Drawing | undefined;
  let pictureCanvas: HTMLCanvasElement | undefined;

  /** The image or the font has come, so the flames so far were of the wrong thing. */
  function noteArrival(): void {
    hasArrived = true;
    context.update();
  }

  const unwatchFonts = watchFonts(owner, () => {
    if (!text) return;
    fontLoads++;
    context.update();
  });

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

  return {
    update(options, isRebuilt) {
      const takesOptions = context.uses('fuel') && !host.shape;
      text = takesOptions ? options.text : null;
      logo.load(takesOptions && !text ? options.fuel : null);
      const { columns = 0, rows = 0 } = call((core) => core.grid(undefined)) ?? {};
      if (!columns) return;
      const box = contentBox(host.canvas);
      const lettering = text ? [text, options.font, options.textColor, options.upColor, fontLoads] : [];
      const hasNewShape = isNewShape(host.shape, options.source, logo.image, ...lettering) || hasArrived;
      const hasNewBox = isNewBox(box.width, box.height) && !!text;
      if (!(isRebuilt || hasNewShape || hasNewBox)) return;

      // A fixed canvas that is not laid out counts as unstretched.
      if (!box.width) Object.assign(box, { width: columns, height: rows });
      const { shape, picture } = context.uses('fuel') ? chooseDrawings(options) : {};
      const mask = shape && drawMask(shape, box, columns, rows, owner);
      if (shape && !mask) {
        logo.reportUnreadable();
        isNewShape(host.shape, options.source, undefined);
      }
      showPicture(mask && picture);
      call((core) => core.setMask(mask));
      // A fire that stands still cannot grow into its new shape by itself.
      if (hasArrived || (!context.isMoving() && (hasNewShape || !isRebuilt))) call((core) => core.restart());
      hasArrived = false;
    },
    destroy() {
      text = null;
      unwatchFonts();
      logo.load(null);
    },
  };
}
