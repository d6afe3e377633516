// Each page of tests/harmless does something that real pages do, and its `result` tells whether the fire has left it unharmed.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { root } from '../../../scripts/shell.js';
import { inEachEngine } from '../support/engines.js';
import { serve } from '../support/server.js';

const server = await serve();
after(() => server.close());

inEachEngine((page) => {
  for (const name of readdirSync(`${root}/tests/harmless`).filter((file) => file.endsWith('.html'))) {
    test(name, async () => {
      await page.goto(`${server.origin}/tests/harmless/${name}`);
      const { ok, got } = await page.evaluate(() => window.result);
      assert.ok(ok, got);
    });
  }
});
