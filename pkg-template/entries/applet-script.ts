// particlefire.applet.min.js: the global class, old applets and the configurations of the JavaScript ports.

import { ATTRIBUTES } from '../markup/attributes/options.js';
import { listen } from '../dom/cleanup.js';
import { claimPage, startPage } from '../markup/page-script.js';

const MARKUP_OF_FULL_SCRIPT = ['fire-canvas', ...Object.entries(ATTRIBUTES).map(([, name]) => `[${name}]`)].join();

function warnOfMarkup(): void {
  if (customElements.get('fire-canvas') || !document.querySelector(MARKUP_OF_FULL_SCRIPT)) return;
  console.warn('particlefire: <fire-canvas> and data-fire are not in this script. Load particlefire.min.js for them.');
}

if (claimPage(false)) {
  startPage([]);
  // The full script may still be on its way.
  if (document.readyState === 'complete') warnOfMarkup();
  else listen(window, ['load'], warnOfMarkup);
}
