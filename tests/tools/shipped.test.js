// The sizes and the notices of what is shipped, against what is on record.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { linkedCrates } from '../../scripts/rust-licences.js';
import { root } from '../../scripts/shell.js';
import { MANUAL, RECORD, kilobytes, measureSizes, withSizeTable } from '../../scripts/sizes.js';

const TOLERANCE = 0.03;
const read = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const recorded = JSON.parse(read(RECORD));

test('every size is within 3% of its record', async () => {
  const sizes = await measureSizes();
  const changed = Object.keys({ ...recorded, ...sizes })
    .filter((name) => !(Math.abs(sizes[name] / recorded[name] - 1) <= TOLERANCE))
    .map((name) => `${name} is ${sizes[name]} bytes, and ${recorded[name]} are on record.`);
  assert.ok(!changed.length, `${changed.join('\n')}\nIf that is intended, run \`npm run sizes\`, and commit with why.`);
});

test('each export of a lazy entry adds under 10 kB to the first bundle', () => {
  const firstBundles = Object.entries(recorded).filter(([name]) => name.endsWith('in the first bundle'));
  assert.ok(firstBundles.length >= 4);
  for (const [name, bytes] of firstBundles) assert.ok(bytes < 10_000, `${name}: ${bytes} bytes`);
});

test('the manual and the README give the recorded sizes', () => {
  assert.equal(read(MANUAL), withSizeTable(read(MANUAL), recorded), 'Run `npm run sizes`.');
  for (const name of ['particlefire.min.js', 'particlefire.applet.min.js', 'The engine that those load later']) {
    assert.ok(read(`${root}/README.md`).includes(kilobytes(recorded[name])), `${name}: ${kilobytes(recorded[name])}`);
  }
});

test('the package has a notice for fflate, the standard library and each crate in the wasm', () => {
  const notices = read(`${root}/pkg/licences.txt`);
  const crates = linkedCrates();
  assert.ok(crates.some((crate) => crate.startsWith('wasm-bindgen ')));
  const missing = crates.filter((crate) => !notices.includes(`\n${crate}, `));
  assert.deepEqual(missing, [], 'Run `npm run licences`.');
  assert.match(notices, /^fflate [^]*^The Rust standard library/m);
});
