export type {
  BurnControl,
  BurnControlOptions,
  BurnOptions,
  BurnTarget,
  BurstTarget,
  PointLike,
  TransitionOptions,
} from '../api/action-types.js';
export type { FireErrorCode } from '../core/errors.js';
export { FireCanvas, type AppletDescription, type FireEventMap } from '../api/fire-canvas.js';
export type { Color, FireOptions, GivenOptions, ImageSource, ResolvedOptions } from '../generated/options.js';
