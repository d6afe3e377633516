// Random scenes: a canvas, options and a sequence of calls.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { root } from '../../../scripts/shell.js';

const table = JSON.parse(readFileSync(`${root}/www/option-table.json`));
const choice = (name) => fc.constantFrom(...table.find((row) => row.name === name).choices);
const share = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((percent) => percent / 100);
/** The sides at which a vector loop has its edge cases, and any others. */
const side = fc.oneof(fc.constantFrom(1, 2, 9, 10, 15, 16, 17, 41, 42), fc.integer({ min: 20, max: 200 }));
const coordinate = fc.integer({ min: -5, max: 205 });

const LIVE = {
  intensity: share(0, 1),
  wind: share(-1, 1),
  source: choice('source'),
  backdrop: choice('backdrop'),
  turbulence: share(0, 1),
  smoke: share(0, 1),
  filter: fc.boolean(),
  transparent: fc.boolean(),
  palette: choice('palette'),
  text: fc.constantFrom(null, 'I', 'Wo', 'a\nb'),
};
const options = fc.record({ effect: choice('effect'), seed: fc.nat(), ...LIVE }, { requiredKeys: ['effect', 'seed'] });

const call = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('step'), fc.integer({ min: 1, max: 25 })) },
  fc.tuple(fc.constant('ignite'), coordinate, coordinate, fc.nat(40)),
  fc.tuple(fc.constant('douse'), coordinate, coordinate, fc.nat(40)),
  fc.tuple(fc.constantFrom('flare', 'extinguish', 'relight')),
  fc.tuple(fc.constant('set'), fc.record(LIVE, { requiredKeys: [] })),
  fc.tuple(fc.constant('resize'), side, side),
);

export const SCENE = fc.record({ width: side, height: side, options, calls: fc.array(call, { minLength: 6 }) });

/** In the page: plays a scene in each of its frames, and gives checksums of the heat and the pixels after each call. */
export function playInFrames(json) {
  const { width, height, options, calls } = JSON.parse(json);
  const checksum = (bytes) => bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
  return [...document.querySelectorAll('iframe')].map(({ contentWindow: { document, FireCanvas } }) => {
    const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
    const fire = new FireCanvas(canvas, { ...options, autoplay: false });
    const checksums = calls.map(([method, ...values]) => {
      if (method === 'resize') [canvas.width, canvas.height] = values;
      else fire[method](...values);
      return [fire.heat(), canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data].map(checksum);
    });
    fire.destroy();
    canvas.remove();
    return checksums;
  });
}
