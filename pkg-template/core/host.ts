// The interfaces between a fire, the place that it burns in, and its parts.

import type { Backdrop } from '../dom/background.js';
import type { Box, Drawing } from '../dom/box.js';
import type { Cleanup } from '../dom/cleanup.js';
import type { Layer } from '../dom/layer/layer.js';
import type { CallName } from '../generated/option-names.js';
import type { FireOptions, ResolvedOptions } from '../generated/options.js';
import type { FireErrorCode } from './errors.js';
import type { Overlay } from './overlay.js';
import type { Simulation } from './wasm/simulation.js';

/** Where a fire burns: on a page's canvas, in `<fire-canvas>`, around an element or in the top layer. */
export interface FireHost {
  /** The public call that the fire is for. It decides the defaults, and which options apply. */
  readonly call: CallName;
  readonly canvas: HTMLCanvasElement;
  /** Sends the fire's events and receives its input. */
  readonly element: HTMLElement;
  /** Whether the host sizes the canvas to lie around the element. Images and the link then cover the element. */
  readonly wrapsElement?: boolean;
  /** Whether set-up waits until the element nears the viewport, or until the page uses the fire. */
  readonly waitsForViewport?: boolean;
  /** These win over all other defaults. */
  readonly defaults?: FireOptions | undefined;
  /** A second folder to look for images in, with its closing slash. */
  readonly codebase?: string;
  readonly fuel?: HostFuel;
  /** The first value of the adaptive quality. It is left out for a fire that must start alike on every device. */
  readonly coarseness?: number;
  /** What the flames lie over, if that is not what shows at `element`. */
  readBackdrop?(): Backdrop;
  /** The element on which colours with `var()` are resolved, if that is not `element`. */
  variableSource?(): Element | null;
  /** Makes the host's changes to the page, once the options have been accepted. */
  mount?(fire: FireContext): Part | void;
}

/** What a host knows about the thing that burns. Lengths are in CSS pixels. */
export interface HostFuel {
  /** Replaces the `text` and `fuel` options. It is a new function whenever the shape changes. */
  draw?: Drawing;
  /** The canvas's own, where the host has set it. Measuring it would force a layout. */
  size?: Box;
  /** The box around the shape, from the canvas's corner. */
  bounds?: Box;
  /** What to erase from each frame, because the flames lie over it. It is stretched to cover the canvas. */
  cutOut?: HTMLCanvasElement | undefined;
  flameHeight?: number | undefined;
  /** About how much will burn at once. */
  alightArea?: number;
}

/** Keeps one thing, such as the link or the pointer's listeners, in sync with the options. Parts are independent. */
export interface Part {
  /** `isRebuilt` means that the simulation is a new one, which has not been given any pixels yet. */
  update?(options: ResolvedOptions, isRebuilt: boolean): void;
  /** While a part has this, it is called a few times a second as long as the fire is on screen. */
  poll?: (() => void) | undefined;
  destroy?: Cleanup;
}

/** What hosts and parts may use of their fire. */
export interface FireContext {
  readonly host: FireHost;
  readonly simulation: Simulation;
  readonly overlay: Overlay;
  readonly fuel: HostFuel;
  /** Layers in this list follow their elements. */
  readonly layers: Layer[];
  /** These run when the fire is destroyed, from the last to the first. */
  readonly cleanups: Cleanup[];
  readonly isMoving: boolean;
  readonly isMotionReduced: boolean;
  /** Whether the pointer may add fire. */
  readonly takesInput: boolean;
  setFuel(fuel: HostFuel): void;
  /** Starts again from the seed. The old picture stays until the new flames have grown. */
  regrow(): void;
  /** Measures the canvas again, and updates every part. */
  refresh(): void;
  /** Must follow anything that may have woken the fire. */
  update(): void;
  emit(type: string, detail?: object): void;
  report(code: FireErrorCode, reason: string): void;
  destroy(): void;
}

export function canvasHost(canvas: HTMLCanvasElement): FireHost {
  return { call: 'canvas', canvas, element: canvas };
}

/** The link lies over the element, so input reaches either of these. */
export function inputTargets({ host, overlay }: FireContext): HTMLElement[] {
  return [host.element, overlay.content];
}
