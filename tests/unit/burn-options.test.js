import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './source.js';

const { readBurnOptions } = await importSource('actions/burn-options');
const DEFAULTS = { collapse: false, inert: false, keepBurnt: true };

test('the flags are read in every spelling, and the other options are left for the wasm', () => {
  for (const value of [true, 1, '', ' On ', 'YES', 'collapse']) {
    const given = { COLLAPSE: value, 'keep-burnt': 'off', inert: null, from: 'top', wind: 1 };
    assert.deepEqual(readBurnOptions(given, 'strict'), [
      { ...DEFAULTS, collapse: true, keepBurnt: false, side: 'top', point: undefined },
      { from: 'top', wind: 1 },
    ]);
  }
});

test('a point replaces the side', () => {
  const [settings, flameOptions] = readBurnOptions({ from: { clientX: 3, clientY: 4 } }, 'strict');
  assert.deepEqual({ point: settings.point, flameOptions }, { point: { x: 3, y: 4 }, flameOptions: {} });
});

test('a bad value throws, warns or is ignored, as asked', (t) => {
  const warn = t.mock.method(console, 'warn', () => undefined);
  for (const given of [{ inert: 'maybe' }, { keepBurnt: 2 }, { collapse: [] }, { signal: 5 }, 'fast']) {
    assert.throws(() => readBurnOptions(given, 'strict'), { name: 'TypeError', message: /must be .*; got / });
    for (const checking of ['lenient', 'quiet']) {
      const { collapse, inert, keepBurnt, signal } = readBurnOptions(given, checking)[0];
      assert.deepEqual({ collapse, inert, keepBurnt, signal }, { ...DEFAULTS, signal: undefined });
    }
  }
  assert.equal(warn.mock.callCount(), 5);
});
