// Which part of an attached element burns, in all three engines.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchFirefox } from '../../../scripts/browsers.js';
import { inEachEngine, isChosen, missing } from '../support/engines.js';
import { FONT_FILE } from '../support/font.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { heldBack, serve } from '../support/server.js';

const server = await serve();
after(() => server.close());

const TRIANGLE = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10' width='10' height='10'><path d='M0 10 5 0l5 10z'/></svg>`;
const SQUARE = 'style="width:100px;height:100px"';

// Flames this short are little more than their fuel.
const pageWith = (body) =>
  server.add(`<!doctype html>${HELPERS}<script>clock.hold()</script>${SCRIPT}
    <style>body { margin: 100px; font: bold 40px/1 sans-serif } #e { margin: 0; vertical-align: top }</style>
    ${body}<script>fire = FireCanvas.attach('e', { seed: 1, reach: 16, intensity: 0.3, scale: 1 })</script>`);

/** Runs in the page. Waits until the given points are hot and cold, and otherwise names those that are wrong. */
async function settlesTo({ hot = [], cold = [] }) {
  const wrong = () => [
    ...hot.filter((point) => heatAt(fire, ...point) < 40).map((point) => `${point} is cold`),
    ...cold.filter((point) => heatAt(fire, ...point) > 0).map((point) => `${point} is hot`),
  ];
  return until(() => !wrong().length).then(() => [], wrong);
}

/** Runs in the page. Waits until the heat spans the element's text and, as the letters are large, ends near their feet. */
async function followsText() {
  const range = document.createRange();
  range.selectNodeContents(e);
  const gaps = () => {
    const [heat, [x, y], [left, top, width, height]] = [heatBounds(fire), rect(fire.canvas), rect(range)];
    return [x + heat.left - left, x + heat.right - left - width, y + heat.bottom - top - 0.76 * height];
  };
  await until(() => document.fonts.status === 'loaded' && !e.parentNode.getAnimations().length);
  return until(() => gaps().every((gap, index) => Math.abs(gap) < (index < 2 ? 12 : 6))).then(() => [], gaps);
}

inEachEngine((page) => {
  async function check(body, action, argument) {
    await page.goto(pageWith(body));
    assert.deepEqual(await page.evaluate(action, argument), [], body);
  }
  // prettier-ignore
  const [triangle, box] = [
      { hot: [[150, 150], [110, 195]], cold: [[105, 99], [195, 99]] },
      { hot: [[110, 99], [190, 99]], cold: [[150, 150]] },
    ];

  test('an image, a drawing and a canvas burn along their opaque parts', async () => {
    for (const body of [
      `<img id="e" ${SQUARE} src="data:image/svg+xml,${TRIANGLE}">`,
      TRIANGLE.replace('<svg', `<svg id="e" ${SQUARE}`),
      `<style>rect { fill: none }</style>` +
        TRIANGLE.replace('<svg', `<svg id="e" ${SQUARE}`).replace('<path', '<rect width="10" height="10"/><path'),
      `<canvas id="e" width="10" height="10" ${SQUARE}></canvas>
          <script>setTimeout(() => e.getContext('2d').fill(new Path2D('M0 10 5 0l5 10z')), 100)</script>`,
    ]) {
      await check(body, settlesTo, triangle);
    }
    await check(
      `<img id="e" style="width:200px;height:100px;margin-left:-50px;object-fit:contain" src="data:image/svg+xml,${TRIANGLE}">`,
      settlesTo,
      { ...triangle, cold: [[70, 195]] },
    );
  });

  test('a picture that is opaque, broken or from another origin burns as its box', async () => {
    const foreign = server.add(TRIANGLE, { headers: { 'content-type': 'image/svg+xml' } });
    for (const source of ['/tests/golden/doom.png', 'data:,', foreign.replace('127.0.0.1', 'localhost')]) {
      await check(`<img id="e" ${SQUARE} src="${source}">`, settlesTo, box);
    }
  });

  test('a wrapped inline burns line by line, and a row with filled cells as one box', async () => {
    const word = '<i style="display:inline-block;width:90px"></i>';
    await check(
      `<p style="width:290px;margin:0;line-height:100px">${word} ${word.replace('90', '80')} <a id="e" style="background:#ccf;vertical-align:0">${word} ${word}</a></p>`,
      async () => {
        const [first, second] = e.getClientRects();
        await until(() => heatAt(fire, first.x + 40, first.y - 1) && heatAt(fire, second.x + 40, second.y - 1));
        return [heatAt(fire, second.x + 40, first.y - 1), heatAt(fire, first.x + 40, second.bottom)].filter(Boolean);
      },
    );
    await check(
      `<table style="border-spacing:0"><tr id="e"><td style="width:100px;height:100px;padding:0;background:#ccf">.</table>`,
      settlesTo,
      box,
    );
  });

  test('colours of any space tell whether there is a box', async () => {
    for (const color of ['oklch(0.7 0.1 20 / ALPHA)', 'oklab(0.7 0.1 0 / ALPHA)', 'color(display-p3 1 0 0 / ALPHA)']) {
      const body = (alpha) =>
        `<div id="e" style="width:100px;height:100px;background:${color.replace('ALPHA', alpha)}">`;
      await check(body(0.5) + '</div>', settlesTo, box);
      await check(body(0) + 'HH</div>', followsText);
    }
  });

  test('glyphs end up right after an animation, with a late font, and with no font metrics', async () => {
    for (const scale of [0.3, 0]) {
      const style = `<style>div { animation: pop .3s .2s backwards } @keyframes pop { from { transform: scale(${scale}) } }</style>`;
      await check(`${style}<div><h1 id="e">HIGH</h1></div>`, followsText);
    }
    const font = heldBack(readFileSync(FONT_FILE));
    await page.goto(pageWith('<h1 id="e" style="font-size:40px">IIIIIIII</h1>'));
    await page.evaluate((url) => {
      const sheet = document.styleSheets[0];
      sheet.insertRule(`@font-face { font-family: Late; src: url(${url}); font-display: swap }`);
      sheet.insertRule('h1 { font-family: Late, sans-serif }');
      return clock.run(400);
    }, server.add(font));
    font.send();
    await page.evaluate(() => until(() => [...document.fonts][0].status === 'loaded'));
    assert.deepEqual(await page.evaluate(followsText), []);
    await check(
      `<script>for (const side of ['Ascent', 'Descent']) delete TextMetrics.prototype['fontBoundingBox' + side]</script><h1 id="e">HIGH</h1>`,
      followsText,
    );
  });

  test('light letters have a shadow for as long as they are light, whatever becomes of the style attribute', async () => {
    await page.goto(pageWith('<style>.dark { color: oklch(0.95 0 0) }</style><h1 id="e">HIGH</h1>'));
    const steps = await page.evaluate(async () => {
      const isShaded = () => getComputedStyle(e).textShadow !== 'none';
      await frames();
      const steps = [isShaded()];
      document.body.className = 'dark';
      await until(isShaded);
      e.setAttribute('style', '');
      steps.push(isShaded());
      document.body.className = '';
      await until(() => !isShaded());
      fire.destroy();
      return [...steps, e.getAnimations().length, getComputedStyle(e).isolation];
    });
    assert.deepEqual(steps, [false, true, 0, 'auto']);
  });
});

if (isChosen('firefox')) {
  test(
    'under resistFingerprinting a plain shape burns, and the page is told',
    { skip: missing('firefox') },
    async (t) => {
      const browser = await launchFirefox({ 'privacy.resistFingerprinting': true });
      t.after(() => browser.close());
      const page = await browser.newPage();
      await page.goto(pageWith(`<div id="e" style="width:100px;height:100px;background:oklch(0.7 0.1 20)"></div>`));
      assert.deepEqual(
        await page.evaluate(settlesTo, {
          hot: [[150, 99]],
          cold: [
            [150, 86],
            [150, 206],
          ],
        }),
        [],
      );
      const result = await page.evaluate(async () => {
        const canvas = document.body.appendChild(document.createElement('canvas'));
        const lettered = new FireCanvas(canvas, {
          effect: 'flame',
          text: 'HOT',
          intensity: 0.3,
          midColor: 'oklch(1 0 0)',
        });
        await frames();
        const { top, bottom } = heatBounds(lettered);
        const isOnEdge = top > lettered.rows / 3 && bottom === lettered.rows - 1;
        return [isOnEdge, lettered.resolved.midColor, deep('canvas').length, events.map(({ code }) => code)];
      });
      assert.deepEqual(result, [true, '#ffffff', 3, ['canvas-unreadable', 'canvas-unreadable']]);
    },
  );
}
