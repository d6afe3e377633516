// `particlefire/render` in each engine.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, test } from 'node:test';
import { render } from '../../pkg/render/index.js';
import { inEachEngine } from '../browser/support/engines.js';
import { serve } from '../browser/support/server.js';

const server = await serve();
after(() => server.close());

const OPTIONS = { text: 'Жар', width: 120, height: 80, seed: 1, frames: 5, transparent: true, palette: 'teal' };

inEachEngine((page) => {
  test('every format has the same bytes as in Node, under a strict policy', async () => {
    const headers = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
    await page.goto(server.add('<!doctype html><p>Files', { headers }));
    for (const format of ['gif', 'webp', 'apng', 'sheet']) {
      const digest = await page.evaluate(
        async (options) => {
          const { data } = await (await import('/pkg/render/index.js')).render(options);
          return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', data))));
        },
        { ...OPTIONS, format },
      );
      assert.equal(
        digest,
        createHash('sha256')
          .update((await render({ ...OPTIONS, format })).data)
          .digest('base64'),
        format,
      );
    }
  });
});
