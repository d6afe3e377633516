// `particlefire/render` in each engine.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, test } from 'node:test';
import { render } from '../../pkg/render/index.js';
import { inEachEngine } from '../browser/support/engines.js';
import { serve } from '../browser/support/server.js';
import { difference, input, rawFrames } from './support.js';

const server = await serve();
after(() => server.close());

const OPTIONS = { width: 120, height: 80, seed: 1, frames: 5, transparent: true, palette: 'teal' };

inEachEngine((page) => {
  test('a plain fire has the same bytes in every format as in Node, under a strict policy', async () => {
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

  test('text and pictures look as in Node, and a character that no font has is an error', async () => {
    await page.goto(server.add('<!doctype html><p>Files'));
    const bare = { ...OPTIONS, effect: 'flame', intensity: 0, textColor: 'white', frames: 1 };
    const draw = (options) =>
      page.evaluate(async ({ fuel, ...options }) => {
        const { renderFrames } = await import('/pkg/render/index.js');
        const file = fuel && (await (await fetch(`/tests/files/inputs/${fuel}`)).blob());
        const first = renderFrames({ ...options, fuel: file }).next();
        return first.then(({ value }) => [...value.data], String);
      }, options);
    for (const { text, fuel } of [
      { text: 'Жар' },
      { fuel: 'on-white.png' },
      { fuel: 'no-xmlns.svg' },
      { fuel: 'height-only.svg' },
    ]) {
      const [inNode] = await rawFrames({ ...bare, text, fuel: fuel && input(fuel) });
      const apart = difference(await draw({ ...bare, text, fuel }), inNode);
      assert.ok(apart < 8 && inNode.some(Boolean), `${text ?? fuel}: ${apart}`);
    }
    assert.match(await draw({ ...bare, text: 'a\u0379' }), /no font on this machine has/);
  });
});
