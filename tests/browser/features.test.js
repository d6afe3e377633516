// A build takes its features from one file, and carries nothing of the others.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { bundleScript } from '../../scripts/bundle.js';
import { root } from '../../scripts/shell.js';
import { CANVAS, HELPERS, server, visit } from './support/chromium.js';

test('a build without actions, attaching and parts burns, and names the full script for the rest', async () => {
  writeFileSync(`${root}/build/no-features.js`, 'export const features = { parts: [] };');
  const crate = { wasm: readFileSync(`${root}/build/wasm/optimised.wasm`), glue: `${root}/build/wasm/particlefire.js` };
  const { metafile } = await bundleScript(crate, 'build/no-features.min.js', 'build/no-features.js');
  const leftOver = Object.keys(metafile.inputs).filter((path) => /actions\/|parts\/|attached|silhouette/.test(path));
  assert.deepEqual(leftOver, []);

  const page = await visit(server.add(`${HELPERS}<script src="/build/no-features.min.js"></script>${CANVAS}`));
  const result = await page.evaluate(() => [sum(new FireCanvas(c).heat()) > 0, thrown(() => FireCanvas.attach(c))]);
  assert.deepEqual(result, [
    true,
    'Error: particlefire: FireCanvas.attach is not in this script. Load particlefire.min.js for it.',
  ]);
});
