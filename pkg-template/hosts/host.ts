// A host is where a fire lives. It answers all that differs between a canvas, an element and an attachment.

import type { Drawing } from '../dom/box.js';
import type { Cleanup } from '../dom/cleanup.js';
import type { FireOptions } from '../options.js';
import type { Layer } from './layer.js';

/** The keys under which elements hold their fires. They are shared, so a second copy of the package finds them. */
export const DRAWN = Symbol.for('particlefire');
export const ATTACHED = Symbol.for('particlefire.attached');

/** What a host may ask of its fire. */
export interface HostContext {
  /** Layers in this list follow their elements. */
  layers: Layer[];
  /** The canvas's size or the host's shape has changed. */
  update: () => void;
  /** The canvas has moved through the air by this many CSS pixels. */
  carry: (right: number, down: number) => void;
  destroy: () => void;
}

export interface Host {
  canvas: HTMLCanvasElement;
  /** Where events come from and input goes to. */
  element: HTMLElement;
  /** The key under which the element holds the fire. A new fire replaces the one that is there. */
  key: typeof DRAWN | typeof ATTACHED;
  /** What the images and the link cover. */
  covered: HTMLElement;
  /** They come before the effect's defaults and the table's. */
  defaults?: FireOptions;
  /** The height of the flames in CSS pixels, where the canvas's size says little about it. */
  flameHeight?: number;
  /** Whether bad values in the first options warn and do not throw. */
  isMarkup?: boolean;
  /** A second place to look for images. */
  codebase?: string;
  /** The host's own fuel, which takes the place of `text` and `fuel`. It is a new function whenever it changes. */
  shape?: Drawing;
  /** Makes the host's changes to the page, once the options have been accepted. */
  mount?(fire: HostContext): Cleanup;
}

/** A canvas of the page's own. */
export function canvasHost(canvas: HTMLCanvasElement): Host {
  return { canvas, element: canvas, key: DRAWN, covered: canvas };
}
