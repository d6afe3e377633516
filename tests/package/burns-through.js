/* global isBurningThrough traces */

import assert from 'node:assert/strict';
import { visit } from '../browser/support/chromium.js';
import { TRANSITION_HELPERS } from '../browser/support/transitions.js';

/** In the page. The app has fetched the engine once its wasm has been started. */
function noteEngine() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...values) {
      super(...values);
      window.hasEngine = true;
    }
  };
}

/** For a site whose first page says Welcome and has a link to the shop, which says Firewood. */
export async function checkBurnsThrough(url) {
  const page = await visit(url, { holdsClock: true, before: `${TRANSITION_HELPERS}; (${noteEngine})()` });
  await page.evaluate(() => until(() => window.hasEngine));
  await page.getByRole('link', { name: 'Shop' }).click();
  const state = await page.evaluate(async () => {
    await until(isBurningThrough);
    return {
      title: document.querySelector('h1').textContent,
      isAtShop: /shop/.test(location.href),
      traces: await traces(),
    };
  });
  assert.deepEqual(state, { title: 'Firewood', isAtShop: true, traces: [] });
  await page.evaluate(
    () => (history.back(), until(() => document.querySelector('h1').textContent === 'Welcome').then(traces)),
  );
  assert.deepEqual(page.messages, []);
}
