import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../../scripts/shell.js';
import { FONT_FILE } from '../support/font.js';
import { heldBack } from '../support/server.js';
import { FIRES, inPage, open, ours, screen, server } from '../support/chromium.js';

const WIDE = '<canvas id="c" width="300" height="150"></canvas>';
const SIGN = '/tests/legacy/img/sign.gif';
const DOT = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="4" fill="#00f"/></svg>')}`;
const lit = (options, body = WIDE, context = {}) =>
  open(
    `${body}<script>fire = new FireCanvas(c, ${JSON.stringify({ effect: 'flame', autoplay: false, seed: 1, ...options })})</script>`,
    context,
  );
const edgeBurns = () => heatBounds().bottom === fire.rows - 1;

test('text burns in place of the bottom edge in every effect, and changes live', async () => {
  for (const effect of FIRES) {
    const page = await lit({ effect, text: 'I', scale: 1 });
    const narrow = await page.evaluate(() => heatBounds());
    const wide = await page.evaluate(() => (fire.set({ text: 'WILDFIRE' }), heatBounds()));
    assert.ok(
      narrow.left > 90 && narrow.bottom < 145 && wide.left < 45 && wide.right > 255,
      JSON.stringify([effect, narrow, wide]),
    );
    await page.evaluate(() => fire.set({ text: null }));
    assert.ok(await page.evaluate(edgeBurns));
  }
});

test('any text fits its box', async () => {
  for (const text of ['One\nTwo\nThree', 'سلام دنیا', '🔥', 'word '.repeat(200), '火'.repeat(300)]) {
    const page = await lit({ text });
    const { left, right, top, bottom } = await page.evaluate(() => heatBounds());
    assert.ok(
      left > 0 && right < 299 && top > 0 && bottom < 146 && bottom > 120,
      `${text.slice(0, 9)}: ${[left, right, top, bottom]}`,
    );
  }
});

test("text is sharp at the screen's density, in textColor, however coarse the cells", async () => {
  const page = await lit({ text: 'I', textColor: 'blue', scale: 6 }, WIDE, { deviceScaleFactor: 2 });
  assert.equal(await page.evaluate(() => deep('canvas').find((canvas) => canvas !== c).width), 600);
  assert.deepEqual((await screen(page))(300, 200), [0, 0, 255]);
});

test('text waits for its web font', async () => {
  const font = heldBack(readFileSync(FONT_FILE));
  const face = `<style>@font-face { font-family: "Late Font"; src: url(${server.add(font)}) }</style>`;
  const page = await lit({ text: 'iiii', font: 'Late Font' }, face + WIDE, { waitUntil: 'domcontentloaded' });
  assert.ok(await page.evaluate(() => heatBounds().left > 55), 'the fallback font burns first');
  font.send();
  await page.waitForFunction(() => document.fonts.check('9px "Late Font"') && heatBounds().left < 55);
  assert.ok(await page.evaluate(() => (fire.set({ font: 'italic 20px serif' }), heatBounds().left > 55)));
});

test('SVG, GIF, PNG and CORS images burn, and are shown', async () => {
  const cors = server.add(readFileSync(`${root}${SIGN}`), {
    headers: { 'content-type': 'image/gif', 'access-control-allow-origin': '*' },
  });
  for (const fuel of [SIGN, '/tests/golden/flame-icon.png', cors.replace('127.0.0.1', 'localhost'), DOT]) {
    const page = await lit({ fuel });
    await page.waitForFunction(() => heatBounds().bottom < 145 && heatBounds().left > 30);
    assert.deepEqual(ours(page), []);
    if (fuel === DOT) assert.deepEqual((await screen(page))(150, 100), [0, 0, 255]);
  }
});

test('an image that may not be read gives one fireerror, and the bottom edge burns', async () => {
  const page = await lit({ fuel: server.origin.replace('127.0.0.1', 'localhost') + SIGN });
  await page.evaluate(async () => (await until(() => events.length), fire.set({ scale: 2 }), frames()));
  const [error, ...others] = await page.evaluate(() => events);
  assert.deepEqual([error.code, others, await page.evaluate(edgeBurns)], ['image-unreadable', [], true]);
  assert.match(error.message, /sign\.gif may not be read.*CORS/);
});

test('transparent fire shows the page, with no dark fringe', async () => {
  for (const effect of FIRES) {
    const at = await screen(
      await lit(
        { effect, transparent: true },
        `<div style="background:#fff">${WIDE.replace('>', ' style="width:600px">')}</div>`,
      ),
    );
    const reds = Array.from({ length: 600 * 100 }, (_, index) => at(index % 600, Math.floor(index / 600) * 3)[0]);
    assert.deepEqual(at(2, 2), [255, 255, 255]);
    assert.ok(at(300, 290)[2] < 220 && Math.min(...reds) > 175, effect);
  }
});

test('setting intensity on every frame is smooth and touches no DOM', async () => {
  const [mutations, isSame] = await inPage(WIDE, () => {
    const fire = new FireCanvas(c, { effect: 'flame', text: 'Hi', autoplay: false });
    const observer = new MutationObserver(() => {});
    observer.observe(document, { attributes: true, childList: true, subtree: true });
    const before = String(fire.heat());
    for (let frame = 0; frame < 100; frame++) fire.set({ intensity: frame / 100 });
    return [observer.takeRecords().length, before === String(fire.heat())];
  });
  assert.deepEqual([mutations, isSame], [0, true]);
});

test('an attached heading takes the shape of a font that arrives later', async () => {
  const font = heldBack(readFileSync(FONT_FILE));
  const body = `<style>@font-face { font-family: Late; src: url(${server.add(font)}) }</style>
    <h1 style="font:60px/1 Late,serif;margin-top:99px">iiiiiiii</h1><script>FireCanvas.attach('h1', { autoplay: false })</script>`;
  const page = await open(body, { waitUntil: 'domcontentloaded' });
  assert.ok(await page.evaluate(() => heatBounds().right < 140), 'the fallback font burns first');
  font.send();
  await page.waitForFunction(() => heatBounds().right > 140);
});

test('an inline svg is fuel, by element or id, with the paint and the sprites that the page gives it', async () => {
  const drawing = `<style>#logo { color: #00f; fill: currentColor; display: none }</style>
    <svg hidden><symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></svg>
    <svg id="logo" viewBox="0 0 9 9"><use href="#dot"/></svg>`;
  const page = await lit({ fuel: 'logo' }, WIDE + drawing);
  for (let turn = 0; turn < 2; turn++) {
    await page.waitForFunction(() => heatBounds().bottom < 145 && heatBounds().left > 60);
    assert.deepEqual([(await screen(page))(150, 100), ours(page)], [[0, 0, 255], []]);
    assert.ok(await page.evaluate(() => (fire.set({ fuel: logo }), fire.options.fuel === logo)));
  }
});

test('one very long word breaks into lines, and does not shrink to nothing', async () => {
  const { top, bottom } = await inPage('<canvas id="c" width="400" height="300"></canvas>', () =>
    heatBounds(new FireCanvas(c, { effect: 'flame', text: 'W'.repeat(120), intensity: 0.1, autoplay: false })),
  );
  assert.ok(bottom - top > 80, `${bottom - top} rows`);
});
