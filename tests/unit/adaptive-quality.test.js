import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './source.js';

const { coarsenessAt, onFrameMeasured } = await importSource('core/adaptive-quality');

test('a short stall changes nothing, lasting load makes cells up to four times as large, and rest undoes that', () => {
  let now = 0;
  function play(count, work) {
    while (count--) onFrameMeasured(work, 16, (now += 16));
    return Number(coarsenessAt(now).toFixed(2));
  }
  const steps = { stall: play(3, 100), calm: play(50, 3), load: play(12, 9), overload: play(500, 30) };
  assert.deepEqual({ ...steps, rest: play(600, 0) }, { stall: 1, calm: 1, load: 1.41, overload: 4, rest: 1 });
});
