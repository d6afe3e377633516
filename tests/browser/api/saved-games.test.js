// Format 1 of saved games. The files in tests/golden were saved by release 0.1.0, and must never be rewritten.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { root } from '../../../scripts/shell.js';
import { open } from '../support/chromium.js';

const MAP = `<canvas id="c" width="400" height="320"></canvas>
  <script>fire = new FireCanvas(c, { effect: 'terrain', autoplay: false })</script>`;
const DAMAGED = 'RangeError: particlefire: this saved game is damaged or cut short.';
/** Each has a saved game, and the same game saved again after `step(25)` and `advance(730)`. */
const GAMES = JSON.parse(readFileSync(`${root}/tests/golden/saved-games-1.json`));
const SMALL = GAMES['a map of its own'].saved;

const toText = (packed) => `pf1.${packed.toString('base64url')}`;
const unpack = (text) => inflateSync(Buffer.from(text.slice('pf1.'.length), 'base64url'));
const errorOnLoading = (page, text) => page.evaluate((text) => thrown(() => fire.load(text)), text);

test('a game of version 1 loads into any fire, is drawn at once, and goes on as it did', async () => {
  const [saved, ...later] = readFileSync(`${root}/tests/golden/saved-game-1.txt`, 'utf8').split('\n');
  const page = await open(MAP);
  const result = await page.evaluate((saved) => {
    const fire = new FireCanvas(c, { effect: 'flame', text: 'Hi', autoplay: false });
    const isDrawn = drawsOf(() => fire.load(saved)) > 0;
    fire.step(40);
    return { isDrawn, effect: fire.options.effect, canvases: deep('canvas').length, tiles: fire.tiles().join('') };
  }, saved);
  assert.deepEqual(result, { isDrawn: true, effect: 'terrain', canvases: 1, tiles: later.join('') });
});

test('released games load and go on to exactly the state that the release reached', async () => {
  const page = await open(MAP);
  for (const [name, { saved, later }] of Object.entries(GAMES)) {
    const [loaded, played] = await page.evaluate((saved) => {
      fire.load(saved);
      const loaded = fire.save();
      fire.step(25);
      fire.advance(730);
      return [loaded, fire.save()];
    }, saved);
    assert.match(played, /^pf1\.[\w-]+$/);
    assert.ok(unpack(loaded).equals(unpack(saved)), `${name}, as loaded`);
    assert.ok(unpack(played).equals(unpack(later)), `${name}, later`);
  }
});

test('white space and any level of compression are accepted', async () => {
  const page = await open(MAP);
  const large = unpack(GAMES['512 by 512 tiles'].saved);
  const texts = [
    ` ${SMALL.replace(/.{20}/g, '$&\r\n')}\n`,
    ...[0, 1, 9].map((level) => toText(deflateSync(large, { level }))),
  ];
  for (const text of texts) assert.equal(await errorOnLoading(page, text), null);
});

test('a game of 128 by 128 tiles takes less than half a character for each', async () => {
  const page = await open(MAP);
  const { burning, length } = await page.evaluate(() => {
    fire.set({ seed: 7, mapSize: '128x128', octaves: 3, wind: 0.3 });
    fire.step(150);
    return { burning: fire.tiles().filter((tile) => tile === 4).length, length: fire.save().length };
  });
  assert.ok(burning > 100 && length < (128 * 128) / 2, `${burning} tiles alight, ${length} characters`);
});

test('a changed character or a cut is refused, unless the game is still the same', async () => {
  const page = await open(MAP);
  const place = fc.integer({ min: 'pf1.'.length, max: SMALL.length - 1 });
  const property = fc.asyncProperty(place, fc.constantFrom(...'Aa0-_+*é'), async (index, letter) => {
    assert.equal(await errorOnLoading(page, SMALL.slice(0, index)), DAMAGED);
    const error = await errorOnLoading(page, SMALL.slice(0, index) + letter + SMALL.slice(index + 1));
    if (error) assert.equal(error, DAMAGED);
    else assert.ok(unpack(await page.evaluate(() => fire.save())).equals(unpack(SMALL)));
  });
  await fc.assert(property, { seed: 1996, numRuns: 150 });
});

test('a small map with a huge list or trailing data is refused without much memory', async () => {
  const page = await open(MAP, {
    before: () => {
      window.allocated = 0;
      window.Uint8Array = new Proxy(Uint8Array, {
        construct(Type, values) {
          if (typeof values[0] === 'number') window.allocated += values[0];
          return new Type(...values);
        },
      });
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...values) {
          super(...values);
          window.memory = this.exports.memory;
        }
      };
    },
  });
  const oneTile = unpack(GAMES['one tile'].later);
  assert.equal(oneTile.at(-1), 0, 'the game ends with the length of an empty list');
  const hundredMillion = Buffer.from([0x80, 0xc2, 0xd7, 0x2f]);
  const texts = {
    'a list of 100 million tiles': toText(
      deflateSync(Buffer.concat([oneTile.subarray(0, -1), hundredMillion, Buffer.alloc(1e8)])),
    ),
    'only zeros': toText(deflateSync(Buffer.alloc(1e8))),
    'a megabyte after the end': toText(Buffer.concat([deflateSync(oneTile), Buffer.alloc(1e6)])),
  };
  const megabytesUsed = () => page.evaluate(() => (window.allocated + memory.buffer.byteLength) / 1e6);
  for (const [name, text] of Object.entries(texts)) {
    const before = await megabytesUsed();
    assert.equal(await errorOnLoading(page, text), DAMAGED, name);
    const used = (await megabytesUsed()) - before;
    assert.ok(used < 20, `${name}: ${used} MB`);
  }
});
