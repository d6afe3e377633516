// particlefire/react in a Next.js production build.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { visit } from '../browser/support/chromium.js';
import { recipe } from '../browser/support/recipes.js';
import { serve } from '../browser/support/server.js';
import { checkBurnsThrough } from './burns-through.js';
import { install, locked, sh } from './install.js';

process.env.NEXT_TELEMETRY_DISABLED = '1';
const [app] = install(['next'], ['next@16.5.3', ...['react', 'react-dom'].map(locked)]);
writeFileSync(join(app, 'app/BurnLink.jsx'), recipe('transitions', 'next/link'));
sh(app, 'npx', 'next', 'build');
const server = await serve(join(app, 'out'));
after(() => server.close());

const read = (path) => readFileSync(join(app, 'out', path), 'utf8');

/** The code of all the scripts that a page's HTML names. */
function firstLoad(name) {
  const scripts = new Set(read(`${name}.html`).match(/static\/chunks\/[^"\\]+\.js/g));
  return [...scripts].map((path) => read(`_next/${path}`)).join();
}

for (const kind of ['server', 'client']) {
  test(`from a ${kind} component it renders its text on the server, loads the engine later, and then burns`, async () => {
    const code = firstLoad(kind);
    assert.deepEqual(
      { hasAdapter: code.includes('could not be fetched'), hasEngine: code.includes('wasm-unsafe-eval') },
      { hasAdapter: true, hasEngine: false },
    );
    assert.match(read(`${kind}.html`), /<canvas>SALE<\/canvas>/);
    const page = await visit(`${server.origin}/${kind}`);
    const isDrawn = () => {
      const canvas = document.querySelector('canvas');
      const blank = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
      return canvas.toDataURL() !== blank.toDataURL();
    };
    await page.waitForFunction(isDrawn);
    assert.deepEqual(page.messages, []);
  });
}

test("the manual's link burns through to its route, and Back works", () => checkBurnsThrough(server.origin));
