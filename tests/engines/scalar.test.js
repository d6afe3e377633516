// The script against a build of it without SIMD.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import fc from 'fast-check';
import { run } from '../../scripts/shell.js';
import { ENGINE_NAMES, inEachEngine } from '../browser/support/engines.js';
import { SCENE, playInFrames } from '../browser/support/scenes.js';
import { serve } from '../browser/support/server.js';

run(process.execPath, ['scripts/build-scalar.js'], { stdio: 'pipe' });
const server = await serve();
after(() => server.close());

inEachEngine((page) => {
  test('SIMD and scalar builds agree on random scenes with fuel and calls', async () => {
    const frame = (script) =>
      `<iframe width="300" height="300" srcdoc="<script src='${script}'></script><body>"></iframe>`;
    await page.goto(server.add(frame('/pkg/particlefire.min.js') + frame('/build/scalar/particlefire.min.js')));
    const scenes = fc.sample(SCENE, { seed: 1996, numRuns: 60 });
    let burning = 0;
    for (const scene of scenes) {
      const [simd, scalar] = await page.evaluate(playInFrames, JSON.stringify(scene));
      assert.deepEqual(simd, scalar, JSON.stringify(scene));
      burning += Number(simd.some(([heat]) => heat));
    }
    assert.ok(burning > 40, `only ${burning} scenes burnt`);
  });
}, ENGINE_NAMES);
