import type { BurnFlags, FireOptions } from '../generated/options.js';

/** A point of the viewport. Any pointer event or `Touch` is one, and an event that comes from a key stands for its control. */
export type PointLike =
  { x: number; y: number } | { clientX: number; clientY: number } | { target: EventTarget | null };

/** An element, its id or a selector for the first match, or a list of those. */
export type BurnTarget = Element | string | Iterable<Element | string>;

/** An element, its id or a selector; a point, such as a click; or else the window's middle. */
export type BurstTarget = Element | string | PointLike | null;

/** What `burn` and `reveal` take. */
export interface BurnOptions extends Omit<FireOptions, 'from'>, BurnFlags {
  /** Where it starts: a side, or a point of the viewport such as a click. Default: `bottom`. */
  from?: FireOptions['from'] | PointLike;
  /** An abort leaves the element whole at once. */
  signal?: AbortSignal | null | undefined;
}

/** What `transition` takes. `duration` defaults to 1200, and an abort shows the new page at once. */
export type TransitionOptions = Omit<BurnOptions, keyof BurnFlags>;

/** What `createBurn` takes. */
export interface BurnControlOptions extends BurnOptions {
  /** Where it starts, from 0, whole, to 1, gone. Default: where the element stands. */
  progress?: number | null | undefined;
}

export type { BurnControl } from '../actions/control-type.js';
