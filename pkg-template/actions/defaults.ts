// The options that the actions' fires start from.

import type { FireOptions } from '../options.js';

const SHARED: FireOptions = {
  effect: 'realistic',
  transparent: true,
  source: 'none',
  smoke: 0,
  sparks: 1,
  turbulence: 0.9,
};

export const BURN_DEFAULTS = { ...SHARED, intensity: 0.9, speed: 1.35 };
export const BURST_DEFAULTS = { ...SHARED, size: 160, intensity: 1, speed: 1.2 };
export const TRAIL_DEFAULTS = { ...SHARED, size: 32, intensity: 0.3 };
