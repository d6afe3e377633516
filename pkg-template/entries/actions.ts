// particlefire/actions

export type {
  BurnControl,
  BurnControlOptions,
  BurnOptions,
  BurnTarget,
  BurstTarget,
  PointLike,
  TransitionOptions,
} from '../api/action-types.js';
export { burn, burst, createBurn, reveal, trail, transition } from '../api/lazy-actions.js';
export type { FireCanvas } from '../api/fire-canvas.js';
export type { FireOptions } from '../generated/options.js';
