export type { FireErrorCode } from './errors.js';
export { FireCanvas, type AppletDescription, type BurnOptions, type FireEventMap } from './fire-canvas.js';
export type { Color, FireOptions, GivenOptions, ImageSource, ResolvedOptions } from './options.js';
