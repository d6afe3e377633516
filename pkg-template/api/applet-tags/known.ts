// The applets that we replace, one row each.

import type { FireOptions } from '../../generated/options.js';

export interface KnownApplet {
  /** The name of its class, in lower case. */
  name: string;
  defaults: FireOptions;
  /** A parameter that is on by its mere presence, whatever its value. */
  presenceFlag?: string;
}

const PARTICLEFIRE: KnownApplet = { name: 'particlefire', defaults: {} };

export const FIRELINK: KnownApplet = {
  name: 'firelink',
  defaults: { effect: 'firelink', mouse: false, midColor: '#f00', endColor: '#0ff' },
  presenceFlag: 'mouse',
};

export const KNOWN_APPLETS = [PARTICLEFIRE, FIRELINK];
