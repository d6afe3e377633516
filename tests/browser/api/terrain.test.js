import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import noisejs from 'noisejs';
import { inPage, open } from '../support/chromium.js';

const MAP = '<canvas id="c" width="400" height="320"></canvas>';

test('maps equal what noisejs gives, and change live', async () => {
  const page = await open(`${MAP}<script>fire = new FireCanvas(c, { effect: 'terrain', autoplay: false })</script>`);
  const survey = fc.record({
    seed: fc.oneof(fc.integer({ min: 0, max: 300 }), fc.integer({ min: 0, max: 2 ** 32 - 1 })),
    noiseScale: fc.oneof(fc.constant(16), fc.double({ min: 2, max: 60, noNaN: true })),
    contrast: fc.double({ min: 0, max: 10, noNaN: true }),
    thresholds: fc.constantFrom([-0.5, 0, 0.5], [-0.1, 0.2, 0.3]),
  });
  const property = fc.asyncProperty(survey, async (options) => {
    const noise = new noisejs.Noise(options.seed % 65536);
    const tiles = await page.evaluate((options) => (fire.set(options), [...fire.tiles()]), options);
    const expected = (index) => {
      const value =
        options.contrast *
        noise.perlin2((index % 50) / options.noiseScale, Math.floor(index / 50) / options.noiseScale);
      return options.thresholds.filter((threshold) => value >= threshold).length;
    };
    // The one tile that has been lit is hidden by its flames.
    const strays = tiles.filter((tile, index) => tile !== expected(index));
    assert.ok(tiles.length === 2000 && ['', '4'].includes(String(strays)), String(strays));
  });
  await fc.assert(property, { seed: 1996, numRuns: 80 });
});

test('a wildfire can be lit by the pointer, doused, ended and regrown', async () => {
  const page = await open(
    `${MAP}<script>fire = new FireCanvas(c, { effect: 'terrain', seed: 1, thresholds: [-9, -8, 9], speed: 0 })</script>`,
  );
  const fresh = await page.evaluate(() => String(fire.tiles()));
  await page.mouse.move(20, 20);
  const result = await page.evaluate(async () => {
    const corner = () => fire.tiles()[2 * 50 + 2];
    const lit = corner();
    fire.douse(20, 20);
    const doused = corner();
    fire.set({ speed: 10 });
    await fire.extinguish();
    const over = [fire.tiles().includes(4), events.map((event) => event.type)];
    fire.stop();
    fire.relight();
    return [lit, doused, over, String(fire.tiles())];
  });
  assert.deepEqual(result, [4, 6, [false, ['fireout']], fresh]);
});

test('a tileset replaces the sprites, in tiles() order', async () => {
  const [tiles, reds] = await inPage(MAP, async () => {
    const strip = Object.assign(document.createElement('canvas'), { width: 112, height: 16 });
    for (let kind = 0; kind < 7; kind++)
      Object.assign(strip.getContext('2d'), { fillStyle: `rgb(${kind * 30},0,0)` }).fillRect(kind * 16, 0, 16, 16);
    const fire = new FireCanvas(c, { effect: 'terrain', seed: 7, autoplay: false, tileset: strip.toDataURL() });
    const pixel = (index) =>
      c.getContext('2d').getImageData((index % 50) * 8 + 7, Math.floor(index / 50) * 8, 1, 1).data;
    await until(() => pixel(0)[1] === 0);
    fire.step(20);
    fire.douse(300, 250, 60);
    return [[...fire.tiles()], Array.from(fire.tiles(), (_, index) => pixel(index)[0] / 30)];
  });
  assert.deepEqual([reds, new Set(tiles).size], [tiles, 7]);
});

test('a step redraws only around the front', async () => {
  const area = await inPage('<canvas id="c" width="1024" height="1024"></canvas>', () => {
    const fire = new FireCanvas(c, { effect: 'terrain', scale: 1, seed: 7, autoplay: false });
    let area;
    c.getContext('2d').putImageData = (...args) => (area = args[5] * args[6]);
    fire.step(20);
    return area;
  });
  assert.ok(area > 0 && area < 41 * 41, String(area));
});

test('a canvas outside the page gives a map of its own size', async () => {
  const size = await inPage('', () => {
    const fire = new FireCanvas(Object.assign(document.createElement('canvas'), { width: 64, height: 32 }), {
      effect: 'terrain',
    });
    return [fire.columns, fire.rows, fire.tiles().length];
  });
  assert.deepEqual(size, [8, 4, 32]);
});

test('mapSize gives the same map in any box and in any spelling, and fills the box', async () => {
  const maps = await inPage('', () =>
    [[80, 50], '80 50', '80x50', '80 × 50', '80,50'].map((mapSize, index) => {
      const canvas = document.body.appendChild(document.createElement('canvas'));
      const [width, height] = [100 + 170 * index, 90 + 31 * index];
      canvas.style.cssText = `width:${width}px;height:${height}px`;
      const fire = new FireCanvas(canvas, { effect: 'terrain', seed: 7, mapSize, autoplay: false });
      fire.step(30);
      return [fire.options.mapSize, String(fire.tiles()), fire.cellAt(width - 0.5, height - 0.5)];
    }),
  );
  for (const map of maps) assert.deepEqual(map, [[80, 50], maps[0][1], { column: 79, row: 49 }]);
});

test('a box that shrinks and grows back has lost no burnt tile', async () => {
  const [before, after] = await inPage('<canvas id="c" style="width:800px;height:500px"></canvas>', () => {
    const fire = new FireCanvas(c, { effect: 'terrain', seed: 7, autoplay: false, wind: 0.3 });
    fire.step(90);
    const before = String(fire.tiles());
    c.style.cssText = 'width:400px;height:300px';
    fire.set({ source: 'wide', text: 'a' });
    fire.tiles();
    c.style.cssText = 'width:800px;height:500px';
    return [before, String(fire.tiles())];
  });
  assert.ok(before === after && before.includes('5'));
});

test('bad tiles, lengths, places and strings get a clear error, and change nothing', async () => {
  const [errors, isSame] = await inPage(MAP + '<canvas id="d"></canvas>', () => {
    const fire = new FireCanvas(c, { effect: 'terrain', mapSize: '2x2', autoplay: false });
    const saved = fire.save();
    const calls = [
      () => fire.setTile(2, 0, 1),
      () => fire.setTile(0, 0.5, 1),
      () => fire.setTile(0, 0, 8),
      () => fire.setTile(0, 0),
      () => fire.setTiles([1, 2, 3]),
      () => fire.setTiles(new Array(2 ** 32 - 1)),
      () => fire.setTiles([1, 2, 259, 3]),
      () => fire.setTiles([1, null, 2, 3]),
      () => fire.setTiles('1234'),
      () => fire.set({ mapSize: '80' }),
      () => fire.set({ octaves: 0 }),
      () => fire.advance(-1),
      () => fire.load(null),
      () => fire.load('hello'),
      () => fire.load(saved.slice(0, -5)),
      () => fire.load(saved.replace('pf1', 'pf2')),
      () => new FireCanvas(d).save(),
    ];
    return [calls.map((call) => thrown(call).replace('particlefire: ', '')), fire.save() === saved];
  });
  const starts = [
    'RangeError: column must be a whole number from 0 to 1; got 2.',
    'RangeError: row must be a whole number from 0 to 1; got 0.5.',
    'RangeError: tile must be a whole number from 0 to 7; got 8.',
    'TypeError: tile must be a whole number from 0 to 7; got undefined.',
    'RangeError: tiles must have 2 x 2 = 4 items; got 3.',
    'RangeError: tiles must have 2 x 2 = 4 items; got 4294967295.',
    'RangeError: tiles[2] must be a whole number from 0 to 7',
    'TypeError: tiles[1] must be',
    'TypeError: tiles must be an array or a typed array; got "1234".',
    'TypeError: mapSize must be columns and rows such as 80x50',
    'RangeError: octaves must be a whole number from 1 to 6',
    'RangeError: milliseconds must be a number from 0',
    'TypeError: saved must be a string',
    'TypeError: this is no saved game',
    'RangeError: this saved game is damaged',
    'RangeError: this saved game is in format 2',
    'TypeError: save needs a map',
  ];
  assert.deepEqual([errors.map((error, index) => error.slice(0, starts[index].length)), isSame], [starts, true]);
});

test('the eighth sprite is the firebreak, and a strip of seven keeps the built-in one', async () => {
  const pixels = await inPage(MAP, async () => {
    const pixels = [];
    for (const count of [8, 7]) {
      const strip = Object.assign(document.createElement('canvas'), { width: 8 * count, height: 8 });
      Object.assign(strip.getContext('2d'), { fillStyle: '#00f' }).fillRect(0, 0, 64, 8);
      const fire = new FireCanvas(c, { effect: 'terrain', autoplay: false, tileset: strip.toDataURL() });
      const isBlue = (x) => String(c.getContext('2d').getImageData(x, 0, 1, 1).data) === '0,0,255,255';
      await until(() => isBlue(20));
      fire.setTile(0, 0, 7);
      pixels.push(isBlue(0));
    }
    return pixels;
  });
  assert.deepEqual(pixels, [true, false]);
});

test('flames rise past their tile, and they and the smoke go with the wind', async () => {
  const [left, right] = await inPage(MAP, () =>
    [-1, 1].map((wind) => {
      const fire = new FireCanvas(c, { effect: 'terrain', seed: 1, wind, autoplay: false });
      const read = () => c.getContext('2d').getImageData(0, 0, 400, 320).data;
      fire.setTiles(Array(2000).fill(1));
      const before = read();
      for (let tile = 0; tile < 12; tile++) fire.setTile(23 + (tile % 4), 24 + (tile >> 2), 4);
      const [after, flames, smoke] = [read(), [], []];
      for (let at = 0; at < after.length; at += 4) {
        const [x, y] = [(at / 4) % 400, Math.floor(at / 1600)];
        if (after[at] > after[at + 1] + 40 && y < 192) flames.push(x - 200);
        else if (after[at + 2] > before[at + 2] + 9) smoke.push(x - 200);
      }
      return [flames.length > 60, sum(flames) / flames.length, sum(smoke) / smoke.length];
    }),
  );
  assert.ok(left[0] && left[1] < -4 && left[2] < -25, String(left));
  assert.ok(right[0] && right[1] > 4 && right[2] > 25, String(right));
});
