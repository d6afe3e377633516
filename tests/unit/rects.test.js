import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { importSource } from './source.js';

const { areaOf, boundsOf, contains, intersection, overlap, without } = await importSource('dom/rects');
const [position, length] = [fc.integer({ min: -50, max: 50 }), fc.nat(60)];
const box = fc.record({ left: position, top: position, width: length, height: length });

test('a box without a hole is in pieces that overlap neither the hole nor each other, and miss nothing', () => {
  const property = fc.property(box, box, (whole, hole) => {
    const pieces = without(whole, hole);
    const area = pieces.reduce((total, piece) => total + areaOf(piece), 0);
    assert.equal(area, areaOf(whole) - areaOf(intersection(whole, hole)));
    for (const piece of pieces) {
      assert.ok(![hole, ...pieces].some((other) => other !== piece && overlap(piece, other)));
    }
  });
  fc.assert(property, { seed: 1996 });
});

test('the bounds of boxes contain each of them', () => {
  const property = fc.property(fc.array(box, { minLength: 1 }), (boxes) =>
    boxes.every((one) => contains(boundsOf(boxes), one)),
  );
  fc.assert(property, { seed: 1996 });
});
