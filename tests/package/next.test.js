// What particlefire/react adds to the first load of a Next.js production build.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { visit } from '../browser/support/chromium.js';
import { serve } from '../browser/support/server.js';
import { install, locked, scratch, sh } from './install.js';

const app = join(scratch, 'next');
process.env.NEXT_TELEMETRY_DISABLED = '1';
install('next', ['next@16.5.3', ...['react', 'react-dom'].map(locked)]);
sh(app, 'npx', 'next', 'build');
const server = await serve(join(app, 'out'));
after(() => server.close());

const read = (path) => readFileSync(join(app, 'out', path), 'utf8');

/** The gzip size of all the scripts that a page's HTML names. */
function firstLoad(name) {
  const scripts = new Set(read(`${name}.html`).match(/static\/chunks\/[^"\\]+\.js/g));
  return [...scripts].reduce((total, path) => total + gzipSync(read(`_next/${path}`)).length, 0);
}

for (const kind of ['server', 'client']) {
  test(`from a ${kind} component it adds under 10 kB, renders its text on the server, and then burns`, async (t) => {
    const added = firstLoad(kind) - firstLoad('plain');
    t.diagnostic(`${added} bytes gzip`);
    assert.ok(added > 1000 && added < 10_000, `${added} bytes`);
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
