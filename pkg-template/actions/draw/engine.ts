// The part of the actions that draws.

import type { ActionEngine } from '../start.js';
import { hasViewTransitions } from './above-transitions.js';
import { showBurst } from './burst.js';
import { showControlled } from './controlled-view.js';
import { checkFlameOptions, readFlameOptions } from './flame-options.js';
import { showTransition } from './page-transition.js';
import { showTimed } from './timed-view.js';

export const actionEngine: ActionEngine = {
  prepareBurn(hides, options, checking) {
    const flames = readFlameOptions(hides ? 'burn' : 'reveal', options, checking);
    return flames && flames.resolved.duration !== 0 ? (burn) => showTimed({ burn, flames }) : undefined;
  },

  prepareControl(options, checking) {
    const flames = checkFlameOptions('burn', options, checking);
    return flames && ((burn) => showControlled(burn, flames));
  },

  prepareTransition(options, checking) {
    const flames = readFlameOptions('burn', options, checking);
    if (!flames || flames.resolved.duration === 0 || !hasViewTransitions()) return undefined;
    return (update, settings) => showTransition(update, settings, flames);
  },

  burst(spot, options, checking) {
    const flames = readFlameOptions('burst', options, checking);
    return spot && flames && showBurst(spot, flames);
  },
};
