// A host is where a fire lives. It answers all that differs between a canvas, an element and an attachment.

import type { Box, Drawing } from '../dom/box.js';
import type { Cleanup } from '../dom/cleanup.js';
import type { CallName } from '../option-names.js';
import type { FireOptions, ResolvedOptions } from '../options.js';
import type { Checking } from '../warnings.js';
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
  /** Whatever is added here runs when the fire ends. Add it before the change that it undoes, in case that fails. */
  cleanups: Cleanup[];
}

/** A host's share in a burning fire. It is kept in step like the fire's parts. */
export interface Mounted {
  update?(options: ResolvedOptions): void;
  poll?: () => void;
}

export interface Host {
  /** It decides the fire's defaults, and which options are of use to it. */
  call: CallName;
  canvas: HTMLCanvasElement;
  /** Where events come from and input goes to. */
  element: HTMLElement;
  /** The key under which the element holds the fire. A new fire replaces the one that is there. */
  key: typeof DRAWN | typeof ATTACHED;
  /** What the images and the link cover. */
  covered: HTMLElement;
  /** They come before all other defaults. */
  defaults?: FireOptions;
  /** The height of the flames in CSS pixels, where the canvas's size says little about it. */
  flameHeight?: number;
  /** About how many square CSS pixels will be alight at once. */
  alightArea?: number;
  /** How many times larger `auto` makes the cells at first. A fire that can be stepped must start alike on every device. */
  coarseness?: number;
  /** What becomes of bad values in the first options. By default they throw. */
  checking?: Checking;
  /** A second folder to look for images in, with its closing slash. */
  codebase?: string;
  /** The host's own fuel, which takes the place of `text` and `fuel`. It is a new function whenever it changes. */
  shape?: Drawing;
  /** The box round the shape, in CSS pixels from the canvas's corner. */
  bounds?: Box;
  /** What is rubbed out of each frame, because the flames lie over it. It is stretched to cover the canvas. */
  cutOut?: HTMLCanvasElement;
  /** Whether the fire has no size, and so costs little, until it nears the viewport or the page asks for it. */
  defersSetUp?: boolean;
  /** Whether the host sets the canvas's size in the page, which then needs no watching. */
  sizesCanvas?: boolean;
  /** The element that the flames lie over, if that is not the canvas's parent. */
  backdrop?(): Element | null;
  /** Makes the host's changes to the page, once the options have been accepted. */
  mount?(fire: HostContext): Mounted | void;
}

/** A canvas of the page's own. */
export function canvasHost(canvas: HTMLCanvasElement): Host {
  return { call: 'canvas', canvas, element: canvas, key: DRAWN, covered: canvas };
}
