// Hands pixels to the simulation: the shape of the text, image or element that burns, and terrain sprites.

import { scratch } from '../core/values.js';
import { changesFrom } from './changes.js';
import { type Box, contentBox } from './dom.js';
import type { Fire, Part } from './fire.js';
import { type Slot, createSlot } from './images.js';
import { canvasFont, drawText, standInBox } from './lettering.js';

/** Draws on a canvas that covers the box, whatever that canvas's own size. */
export type Drawing = (context: CanvasRenderingContext2D, box: Box) => void;

const CHARCOAL = '#1c0b04';
const TILE_KINDS = 7;
const MAX_SPRITE_PIXELS = 64;

export function createFuel(fire: Fire): Part {
  const arrive = () => fire.refuel(true);
  const [logo, tileset] = [createSlot(fire, true, arrive), createSlot(fire, true, arrive)];
  const isNewKey = changesFrom('');

  function pixels(
    width: number,
    height: number,
    draw: (context: CanvasRenderingContext2D) => void,
    slot: Slot,
  ): Uint8Array {
    const context = scratch(width, height, fire.element.ownerDocument);
    draw(context);
    try {
      return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    } catch {
      slot.refuse();
      fire.picture = undefined;
      return new Uint8Array();
    }
  }

  function textDrawings(text: string, cellSize: number): [shape: Drawing, picture: Drawing] {
    const { textColor, upColor } = fire.settings;
    const font = canvasFont(fire.settings.font);
    const { fonts } = fire.element.ownerDocument;
    try {
      if (!fonts.check(font, text))
        fonts.load(font, text).then(
          (faces) => faces.length && arrive(),
          () => 0,
        );
    } catch {
      // Some browsers throw for a font that they do not know; the fallback is drawn.
    }
    const fillStyle = textColor ?? CHARCOAL;
    // A rim of the opposite brightness keeps the letters legible on flames and on the page alike.
    const strokeStyle = /^#[0-8].[0-8]/.test(fillStyle) ? upColor : CHARCOAL;
    return [
      (context, box) => drawText(context, box, text, font, cellSize),
      (context, box) => drawText(Object.assign(context, { fillStyle, strokeStyle }), box, text, font, 0.8),
    ];
  }

  function imageDrawing(image: HTMLImageElement): Drawing {
    // An SVG need not have a size.
    const [width, height] = [image.width || 300, image.height || 150];
    return (context, box) => {
      standInBox(context, box, width, height, 0.55);
      context.drawImage(image, 0, 0, width, height);
    };
  }

  /** No pixels and no size stand for the built-in sprites. */
  function sprites(image: HTMLImageElement | undefined): [rgba: Uint8Array, size: number] {
    if (!image?.height) return [new Uint8Array(), 0];
    const size = Math.min(image.height, MAX_SPRITE_PIXELS);
    const width = (image.width * size) / image.height;
    const rgba = pixels(size * TILE_KINDS, size, (context) => context.drawImage(image, 0, 0, width, size), tileset);
    return [rgba, rgba.length && size];
  }

  return {
    update(isStale, rekindles = false) {
      const { settings, core, origin } = fire;
      const isTerrain = settings.effect === 'terrain';
      const text = isTerrain || origin.halo ? null : settings.text;
      const hasNewLogo = logo.load(isTerrain || origin.halo || text ? null : settings.fuel);
      const hasNewTileset = tileset.load(isTerrain ? settings.tileset : null);
      const box = contentBox(fire.canvas);
      const key = text ? [text, settings.font, settings.textColor, settings.upColor, box.width, box.height].join() : '';
      const isNewText = isNewKey(key);
      const [columns, rows] = [core?.columns(), core?.rows()];
      if (!(isStale || isNewText || hasNewLogo || hasNewTileset) || !columns || !rows) return;

      // A fixed canvas that is not laid out counts as unstretched.
      if (!box.width) Object.assign(box, { width: columns, height: rows });
      const image = logo.image && imageDrawing(logo.image);
      const [shape, picture] = text ? textDrawings(text, box.width / columns) : [origin.halo?.shape ?? image, image];
      fire.picture = picture;
      if (isTerrain) return fire.run((core) => core.setPixels(...sprites(tileset.image), false));
      const rgba = shape ? pixels(columns, rows, (context) => shape(context, box), logo) : new Uint8Array();
      // A fire that stands still cannot grow into its new shape by itself.
      fire.run((core) => core.setPixels(rgba, rows, rekindles || (!isStale && !fire.isMoving)));
    },
  };
}
