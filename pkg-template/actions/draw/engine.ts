// The part of the actions that draws.

import type { ActionEngine } from '../start.js';
import { showBurns } from './burn-schedule.js';
import { showBurst } from './burst.js';
import { readFlameOptions } from './flame-options.js';

export const actionEngine: ActionEngine = {
  prepareBurn(hides, options, checking) {
    const flames = readFlameOptions(hides ? 'burn' : 'reveal', options, checking);
    if (!flames || flames.resolved.duration === 0) return undefined;
    const calledAt = performance.now();
    return (group) => showBurns({ ...group, flames, calledAt });
  },

  burst(spot, options, checking) {
    const flames = readFlameOptions('burst', options, checking);
    return spot && flames && showBurst(spot, flames);
  },
};
