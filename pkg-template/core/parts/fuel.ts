// Gives the simulation the shape that burns: the host's own, or else the text, or else the `fuel` image. Text and
// images are also shown over the flames, at the screen's own density.

import { type Box, type Drawing, FILL, contentBox } from '../../dom/box.js';
import { hidesPixels, readCoverage, readImageData, scratchContext } from '../../dom/canvas.js';
import { trackChanges } from '../../dom/changes.js';
import { listen } from '../../dom/cleanup.js';
import { countLoadedFonts } from '../../dom/fonts.js';
import { create } from '../../dom/nodes.js';
import type { ResolvedOptions } from '../../generated/options.js';
import { HIDDEN_PIXELS, ImageLoader } from './image-loader.js';
import { canvasFont, textDrawings } from './lettering.js';
import { logoDrawings } from '../logo.js';
import type { Part, FireContext } from '../host.js';

interface Drawings {
  shape?: Drawing;
  /** What is shown over the flames. */
  picture?: Drawing;
}

const MAX_PICTURE_PIXELS = 8e6;

function imageDrawings(image: HTMLImageElement, options: ResolvedOptions): Drawings {
  // An SVG need not have a size.
  const logo = { source: image, width: image.width || 300, height: image.height || 150 };
  return logoDrawings(logo, options, { createContext: scratchContext, read: readImageData });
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

export function createFuel(fire: FireContext): Part {
  const { host, overlay } = fire;
  const { invoke } = fire.simulation;
  const owner = host.element.ownerDocument;
  const logo = new ImageLoader(fire, true, onLoad);
  const [isNewShape, isNewBox] = [trackChanges(), trackChanges()];
  let text: string | null = null;
  let fontLoads = 0;
  let hasLoaded = false;
  let hasReportedPrivacy = false;
  let picture: Drawing | undefined;
  let pictureCanvas: HTMLCanvasElement | undefined;

  /** The image or the font has loaded, so the flames so far have had the wrong shape. */
  function onLoad(): void {
    hasLoaded = true;
    fire.refresh();
  }

  function checkFonts(): void {
    if (countLoadedFonts(owner) !== fontLoads) fire.refresh();
  }

  function drawPicture(): void {
    if (!picture || !pictureCanvas) return;
    const box = contentBox(overlay.covered);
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
    if (!text) return logo.image ? imageDrawings(logo.image, options) : { shape: fire.fuel.draw };
    const font = canvasFont(options.font);
    loadFont(owner, font, text, onLoad);
    return textDrawings(text, font, options);
  }

  overlay.onResize.push(drawPicture);

  const part: Part = {
    update(options, isRebuilt) {
      const takesOptions = fire.simulation.reads('fuel') && !fire.fuel.draw;
      text = takesOptions ? options.text : null;
      logo.load(takesOptions && !text ? options.fuel : null);
      const { columns = 0, rows = 0 } = invoke((core) => core.grid(undefined)) ?? {};
      part.poll = text && columns ? checkFonts : undefined;
      if (!columns) return;
      if (text) fontLoads = countLoadedFonts(owner);
      const box = { ...(fire.fuel.size ?? contentBox(host.canvas)) };
      const traits = text
        ? [text, options.font, options.textColor, options.upColor, fontLoads]
        : logo.image
          ? [options.cutout]
          : [];
      const hasNewShape = isNewShape(fire.fuel.draw, options.source, logo.image, ...traits) || hasLoaded;
      const hasNewBox = isNewBox(box.width, box.height) && !!(text ?? logo.image);
      if (!(isRebuilt || hasNewShape || hasNewBox)) return;

      // A fixed canvas that is not laid out counts as unstretched.
      if (!box.width) Object.assign(box, { width: columns, height: rows });
      const { shape, picture } = fire.simulation.reads('fuel') ? chooseDrawings(options) : {};
      let mask = shape && drawMask(shape, box, columns, rows, owner);
      if (shape && !mask && hidesPixels()) {
        if (!hasReportedPrivacy) fire.report('canvas-unreadable', HIDDEN_PIXELS);
        hasReportedPrivacy = true;
        mask = fire.fuel.bounds && boxMask(fire.fuel.bounds, box, columns, rows);
      } else if (shape && !mask) {
        logo.reportUnreadable();
        isNewShape(fire.fuel.draw, options.source, undefined);
      }
      showPicture(text || logo.image ? picture : undefined);
      if (fire.simulation.reads('fuel')) {
        if (hasLoaded) fire.regrow();
        // A fire that is not moving cannot grow into its new shape by itself.
        else if (!fire.isMoving && (hasNewShape || hasNewBox || !isRebuilt)) invoke((core) => core.restart());
      }
      invoke((core) => core.setMask(mask));
      hasLoaded = false;
    },
    destroy() {
      logo.load(null);
    },
  };
  return part;
}
