import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import noisejs from 'noisejs';
import { inPage, open } from './support/chromium.js';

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

test('a step redraws only round the front', async () => {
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
