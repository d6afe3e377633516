// The properties and the stylesheet of <fire-canvas>. Its attributes are tested in all three engines.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELPERS, OPTION_TABLE, inPage, ours, server, visit } from '../support/chromium.js';

test('every option is a property, set before or after the upgrade', async () => {
  const page = await visit(
    server.add(`<!doctype html>${HELPERS}<fire-canvas id="f" wind="0.5"></fire-canvas><svg id="logo"></svg>`),
  );
  await page.evaluate(() => void Object.assign(f, { mouse: false, midColor: 255000, image: logo }));
  await page.addScriptTag({ url: '/pkg/particlefire.min.js' });
  const result = await page.evaluate(
    (names) => {
      const early = [f.mouse, f.midColor, f.image === logo, f.wind, f.intensity];
      Object.assign(f, { mouse: undefined, midColor: null, image: null, thresholds: [0, 0.1, 0.2], intensity: 7 });
      f.setAttribute('wind', '-1');
      const made = Object.assign(document.createElement('fire-canvas'), { effect: 'doom' });
      return [
        early,
        f.fire.options,
        made.effect,
        document.body.appendChild(made).fire.options,
        names.filter((name) => !(name in f)),
      ];
    },
    OPTION_TABLE.map(({ name }) => name),
  );
  assert.deepEqual(result, [
    [false, '#03e418', true, 0.5, 0.7],
    { wind: -1, thresholds: [0, 0.1, 0.2] },
    'doom',
    { effect: 'doom' },
    [],
  ]);
  assert.match(String(ours(page)), /^particlefire: intensity must be/);
});

test('attributes that are no option do not reach the wasm', async () => {
  function countCalls() {
    const { Instance } = WebAssembly;
    window.calls = 0;
    const counted = (value) => (typeof value === 'function' ? (...args) => (window.calls++, value(...args)) : value);
    WebAssembly.Instance = function (...args) {
      const entries = Object.entries(new Instance(...args).exports);
      return { exports: Object.fromEntries(entries.map(([name, value]) => [name, counted(value)])) };
    };
  }
  const action = () =>
    ['class', 'style', 'aria-label', 'data-state', 'Wind'].map((name) => {
      const start = window.calls;
      f.setAttribute(name, '1');
      return f.fire && window.calls > start;
    });
  const result = await inPage('<fire-canvas id="f"></fire-canvas>', action, { before: countCalls });
  assert.deepEqual(result, [false, false, false, false, true]);
});

test('with element.css, nothing shifts when the script arrives', async () => {
  const tags = ['', 'width="120" height="60"', 'height="90"', 'style="height:50px"', 'class="short"', 'hidden'];
  const page = await visit(
    server.add(`<!doctype html>${HELPERS}<style>.short { height: 30px }</style><link rel="stylesheet" href="/pkg/element.css">
      ${tags.map((attributes) => `<fire-canvas ${attributes}><p style="height:300px">Child</p></fire-canvas>`).join('')}`),
  );
  const boxes = () => page.evaluate(() => [...document.querySelectorAll('fire-canvas,p')].map(rect));
  const early = await boxes();
  await page.addScriptTag({ url: '/pkg/particlefire.min.js' });
  assert.deepEqual([await boxes(), early[0][3]], [early, 200]);
});
