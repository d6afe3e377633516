// Each page of tests/harmless does something that real pages do, and its `result` tells whether the fire has left it unharmed.
// Here the pages run on the held clock. Opened by hand, they run in real time.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { root } from '../../../scripts/shell.js';
import { inEachEngine } from '../support/engines.js';
import { HELPERS } from '../support/scripts.js';
import { serve } from '../support/server.js';

const server = await serve();
after(() => server.close());

inEachEngine((page) => {
  for (const name of readdirSync(`${root}/tests/harmless`).filter((file) => file.endsWith('.html'))) {
    test(name, async () => {
      const path = `/tests/harmless/${name}`;
      const html = readFileSync(root + path, 'utf8').replace('<script', `${HELPERS}<script>clock.hold()</script>$&`);
      await page.goto(server.add(html, { path }));
      const { ok, got } = await page.evaluate(() => settled(window.result));
      assert.ok(ok, got);
    });
  }
});
