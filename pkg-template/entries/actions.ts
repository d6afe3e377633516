// particlefire/actions

export type { BurnOptions, BurnTarget, BurstTarget, PointLike } from '../api/action-types.js';
export { burn, burst, reveal, trail } from '../api/lazy-actions.js';
export type { FireCanvas } from '../api/fire-canvas.js';
export type { FireOptions } from '../generated/options.js';
