export type { BurnOptions, BurnTarget, BurstTarget, PointLike } from './action-types.js';
export type { FireErrorCode } from './errors.js';
export { FireCanvas, type AppletDescription, type FireEventMap } from './fire-canvas.js';
export type { Color, FireOptions, GivenOptions, ImageSource, ResolvedOptions } from './options.js';
