// What runs ahead of a burn's front: a thin glowing edge, then char, then a scorch. It is drawn only over the
// element's silhouette, so the gaps between letters stay clean.

import { readCoverage, readPixels, scratchContext } from '../dom/canvas.js';
import { frameOf } from '../dom/frame.js';
import { outlineOf } from '../hosts/outline.js';
import { createSilhouetteReader } from '../hosts/silhouette.js';
import type { ResolvedOptions } from '../options.js';
import type { Grid } from './arrival.js';

/** The band of colours has this many shades to a cell, and starts this many shades behind the front. */
const [SHADES_PER_CELL, SHADES_BEHIND, SHADES] = [4, 10, 180];
/** Flames stand on the char, this many cells ahead of the front. */
const FLAME_LEAD = 4;

/** The pixel of each shade. It is empty if the browser hides the pixels of canvases. */
function createBand({ lowColor, midColor, endColor }: ResolvedOptions): Uint32Array {
  const context = scratchContext(SHADES, 1);
  const gradient = (context.fillStyle = context.createLinearGradient(0, 0, SHADES, 0));
  const stops: [number, string][] = [
    [0, midColor + '00'],
    [0.03, midColor],
    [0.055, endColor],
    [0.08, midColor],
    [0.12, lowColor],
    [0.17, '#100'],
    [0.33, '#210'],
    [0.55, '#741b'],
    [1, '#c920'],
  ];
  for (const stop of stops) gradient.addColorStop(...stop);
  context.fillRect(0, 0, SHADES, 1);
  return new Uint32Array(readPixels(context)?.buffer as ArrayBuffer);
}

export interface Char {
  canvas: HTMLCanvasElement;
  /** The time at which the front has come this share of its way across the silhouette. */
  timeAt(share: number): number;
  /** `onFuel` is told of each cell where a flame could stand. */
  draw(now: number, onFuel: (column: number, row: number) => void): void;
}

/** `toCells` leads from the element's own coordinates to the grid. */
export function createChar(
  element: HTMLElement,
  { columns, rows }: Grid,
  toCells: DOMMatrix,
  times: Float32Array,
  options: ResolvedOptions,
): Char {
  const band = createBand(options);
  const context = scratchContext(columns, rows);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const readSilhouette = createSilhouetteReader(element, traceSilhouette);
  let coverage: Uint8Array | undefined;

  function traceSilhouette(): void {
    const mask = scratchContext(columns, rows);
    // What holds more than text burns as one sheet.
    const draw = !element.querySelector('div,p,li,td,img,svg,button,input') && readSilhouette().draw;
    mask.setTransform(toCells);
    if (draw) draw(mask, false);
    else mask.fill(new Path2D(outlineOf(element, frameOf(element))));
    coverage = readCoverage(mask);
  }

  traceSilhouette();
  let [earliest, latest] = [Infinity, -Infinity];
  times.forEach((time, index) => {
    if (coverage?.[index] === 0) return;
    earliest = Math.min(earliest, time);
    latest = Math.max(latest, time - FLAME_LEAD);
  });
  return {
    canvas: context.canvas,
    timeAt: (share) => earliest + share * (latest - earliest),
    draw(now, onFuel) {
      pixels.fill(0);
      for (let index = 0; index < pixels.length; index++) {
        const ahead = (times[index] as number) - now;
        const shade = Math.floor(ahead * SHADES_PER_CELL + SHADES_BEHIND);
        if (shade < 0 || shade >= SHADES) continue;
        const [pixel, cover] = [band[shade] as number, coverage?.[index] ?? 255];
        pixels[index] = (pixel & 0xffffff) | ((((pixel >>> 24) * cover) / 255) << 24);
        if (cover && Math.round(ahead) === FLAME_LEAD) onFuel(index % columns, Math.floor(index / columns));
      }
      context.putImageData(image, 0, 0);
    },
  };
}
