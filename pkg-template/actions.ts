// particlefire/actions

export type { BurnOptions, BurnTarget, BurstTarget, PointLike } from './action-types.js';
export { burn, burst, reveal, trail } from './actions/calls/lazy-actions.js';
export type { FireCanvas } from './fire-canvas.js';
export type { FireOptions } from './options.js';
