export { FireCanvas, type FireErrorCode, type FireEventMap } from './fire-canvas.js';
export type { Color, FireOptions, GivenOptions, ImageSource, ResolvedOptions } from './options.js';
