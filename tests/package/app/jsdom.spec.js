import { expect, test } from '@jest/globals';
import { FireCanvas } from 'particlefire';
import 'particlefire/element';
import { Fire } from 'particlefire/react';

test('the package loads without TextDecoder, and blames the missing canvas', () => {
  expect([typeof TextDecoder, typeof Fire, FireCanvas.instances]).toEqual(['undefined', 'object', []]);
  expect(() => new FireCanvas(document.createElement('canvas'))).toThrow(/no canvas has a 2D context here/);
});
