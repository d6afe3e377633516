// A part keeps one thing round the canvas in step with the options. Parts know nothing of each other, and each
// picks from the context only what it needs.

import type { Cleanup } from '../dom/cleanup.js';
import type { FireErrorCode } from '../errors.js';
import type { Host } from '../hosts/host.js';
import type { Overlay } from '../hosts/overlay.js';
import type { ResolvedOptions } from '../options.js';
import type { Call } from '../wasm/simulation.js';

export interface Part {
  /** `isRebuilt` means that the simulation is a new one, which has not been given any pixels yet. */
  update?(options: ResolvedOptions, isRebuilt: boolean): void;
  /** While a part has this, it is called a few times a second as long as the fire is on screen. */
  poll?: (() => void) | undefined;
  destroy?: Cleanup;
}

export interface PartContext {
  host: Host;
  overlay: Overlay;
  call: Call;
  /** Whether the effect reads an option. */
  reads: (name: keyof ResolvedOptions) => boolean;
  isMoving: () => boolean;
  /** Whether the viewer has asked for reduced motion, and the fire obeys. */
  isHeldStill: () => boolean;
  /** Whether the pointer may add fire. */
  takesInput: () => boolean;
  /** Updates every part, and draws. */
  update: () => void;
  /** Must follow a call that may have woken the fire. */
  updatePlayback: () => void;
  emit: (type: 'firechange', detail: object) => void;
  report: (code: FireErrorCode, reason: string) => void;
}

export type PartFactory = (context: PartContext) => Part;

/** The link lies over the element, so input reaches either of these. */
export function inputTargets({ host, overlay }: Pick<PartContext, 'host' | 'overlay'>): HTMLElement[] {
  return [host.element, overlay.frame];
}
