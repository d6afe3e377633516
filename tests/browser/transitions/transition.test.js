// What a transition shows, and how it behaves where it can show nothing.

/* global isBurningThrough isInTransition traces */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { HELD, HELPERS, SCRIPT, open, ours, server, visit } from '../support/chromium.js';
import { recipe } from '../support/recipes.js';
import { htmlPage, reactPage } from '../support/snippets.js';
import { TRANSITION_HELPERS } from '../support/transitions.js';

const WITH_HELPERS = { ...HELD, before: TRANSITION_HELPERS };
const COLORS = '<style>html { background: #00f } html.next { background: #0f0 }</style>';
const flip = '() => document.documentElement.classList.toggle("next")';

/** The fractions of the window that show the old page and the new one, and the fraction of their border that has no char. */
async function look(page) {
  const { width, height, data } = PNG.sync.read(await page.screenshot());
  const kindAt = (x, y) => {
    const [red, green, blue] = data.subarray(4 * (y * width + x));
    return red < 9 && green < 9 && blue > 245 ? 'old' : red < 9 && green > 245 && blue < 9 ? 'new' : 'other';
  };
  const counts = { old: 0, new: 0, other: 0, bare: 0 };
  for (let y = 0; y < height - 4; y += 4) {
    for (let x = 0; x < width - 4; x += 4) {
      counts[kindAt(x, y)]++;
      counts.bare += kindAt(x, y) === 'old' && [kindAt(x + 3, y), kindAt(x, y + 3)].includes('new');
    }
  }
  const total = counts.old + counts.new + counts.other;
  return { old: counts.old / total, new: counts.new / total, bare: counts.bare, kindAt, width, height };
}

test('the new page never shows before the fire, and the old one never comes back', async () => {
  const page = await open(COLORS, { ...WITH_HELPERS, viewport: { width: 400, height: 300 } });
  await page.evaluate(`void (window.done = FireCanvas.transition(${flip}, { duration: 400, seed: 1 }))`);
  await page.waitForFunction(() => true).then(() => page.evaluate(() => clock.draw().then(clock.draw)));
  const olds = [(await look(page)).old];
  for (let frame = 0; frame < 10; frame++)
    olds.push((await page.evaluate(() => clock.step(50)).then(() => look(page))).old);
  assert.ok(olds[0] === 1 && olds[1] > 0.9 && olds.at(-1) === 0, String(olds));
  assert.ok(
    olds.every((old, frame) => old <= (olds[frame - 1] ?? 1) + 0.02),
    String(olds),
  );
});

for (const [name, deviceScaleFactor, style] of [
  ['at ratio 1.5', 1.5, ''],
  ['at ratio 2', 2, ''],
  ['under zoom', 1, 'zoom:1.5'],
  ['right to left', 1, 'direction:rtl;height:3000px'],
]) {
  test(`${name}, the hole opens at the point and its edge is under the char`, async () => {
    const page = await open(`${COLORS}<style>html { ${style} }</style>`, { ...WITH_HELPERS, deviceScaleFactor });
    await page.evaluate(
      `void FireCanvas.transition(${flip}, { from: { x: 600, y: 400 }, duration: 60_000, seed: 1, intensity: 0 })`,
    );
    await page.evaluate(() => until(isBurningThrough).then(() => clock.skip(25_000)));
    const { bare, kindAt, width, height } = await look(page);
    assert.deepEqual(
      { bare, atPoint: kindAt(0.75 * width, Math.round(0.7 * height)), far: kindAt(8, 8) },
      { bare: 0, atPoint: 'new', far: 'old' },
    );
  });
}

const NO_FIRE = {
  'under reduced motion': { reducedMotion: 'reduce' },
  'in a hidden tab': { before: () => Object.defineProperty(document, 'hidden', { value: true }) },
  'without WebAssembly': { before: () => delete window.WebAssembly },
  'without View Transitions': {
    before: () => (delete Document.prototype.startViewTransition, (CSS.supports = () => false)),
  },
};
for (const [name, options] of Object.entries(NO_FIRE)) {
  test(`${name}, the update runs once before any frame, and its error is passed on`, async () => {
    const page = await open('', { ...HELD, ...options });
    const result = await page.evaluate(async () => {
      let updates = 0;
      await FireCanvas.transition(async () => (await 0, updates++));
      const error = await FireCanvas.transition(() => null.mine).catch(({ name }) => name);
      return {
        updates,
        error,
        withoutTransition: await FireCanvas.transition(null),
        layers: deep('particlefire-layer').length,
      };
    });
    assert.deepEqual(result, { updates: 1, error: 'TypeError', withoutTransition: undefined, layers: 0 });
    assert.equal(ours(page).length, name.includes('WebAssembly') ? 1 : 0);
  });
}

test('an abort or a pause shows the new page at once, and bad input throws before any update', async () => {
  const page = await open('', WITH_HELPERS);
  const result = await page.evaluate(async () => {
    let updates = 0;
    const errors = [['later'], [undefined], [() => updates++, { from: 'middle' }]].map((given) =>
      thrown(() => FireCanvas.transition(...given)),
    );
    const controller = new AbortController();
    for (const [options, end] of [
      [{ signal: controller.signal }, () => controller.abort()],
      [{}, () => (FireCanvas.paused = true)],
    ]) {
      const done = FireCanvas.transition(() => updates++, { duration: 30_000, ...options });
      await until(isBurningThrough);
      end();
      await clock.step();
      await done;
    }
    return { errors, updates, traces: await traces() };
  });
  assert.match(result.errors.join('|'), /function or a ViewTransition; got "later".*got undefined.*from must be/);
  assert.deepEqual({ updates: result.updates, traces: result.traces }, { updates: 2, traces: [] });
});

/** In the page. Whether the old page is gone at a point, a third of the way through. */
async function isGoneEarlyAt([x, y]) {
  await until(isBurningThrough);
  await clock.skip(300);
  const corners = getComputedStyle(document.documentElement, '::view-transition-old(root)').clipPath.match(
    /[-\d.]+% [-\d.]+%/g,
  );
  const path = new Path2D(`M${corners.join('L').replaceAll('%', '')}`);
  return !new OffscreenCanvas(1, 1)
    .getContext('2d')
    .isPointInPath(path, (100 * x) / innerWidth, (100 * y) / innerHeight, 'evenodd');
}

test('the theme switch starts at the click, and for a key at its button', async () => {
  const page = await visit(
    htmlPage(recipe('transitions', 'Switch the theme').replace('<button', '<button style="margin:100px 600px"')),
    WITH_HELPERS,
  );
  for (const press of [() => page.getByRole('button').click(), () => page.keyboard.press('Enter')]) {
    await press();
    assert.equal(await page.evaluate(isGoneEarlyAt, [630, 120]), true);
    await page.evaluate(() => traces());
  }
  assert.equal(await page.evaluate(() => document.documentElement.className + document.activeElement.id), 'theme');
});

test('a site of several pages burns from the click, but not for a reload, a jump or reduced motion', async () => {
  const html = recipe('transitions', 'data-fire-transition')
    .replace('particlefire.min.js', '/pkg/$&')
    .replace('<a', '<a href="#top">Top</a><a style="margin-left:600px"');
  const page = await visit(server.add(`<!doctype html>${html}`), WITH_HELPERS);
  await page.evaluate(() => frames());
  const burns = () => page.evaluate(() => frames().then(isInTransition));
  await page.getByText('Next page').click();
  await page.waitForURL(/page=2/);
  assert.equal(await page.evaluate(isGoneEarlyAt, [650, 10]), true);
  await page.evaluate(() => traces());
  await page.getByText('Top').click();
  const afterJump = await burns();
  await page.reload();
  const afterReload = await burns();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.assign('?page=3'))]);
  assert.deepEqual(
    { afterJump, afterReload, reduced: await burns(), messages: page.messages },
    { afterJump: false, afterReload: false, reduced: false, messages: [] },
  );
});

function turboSite() {
  const turbo = '<script src="/node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js"></script>';
  const head = `<!doctype html><head>${HELPERS}${SCRIPT}${turbo}<script>${recipe('transitions', 'turbo:')}</script></head>`;
  const shop = server.add(`${head}<body><h1>Firewood</h1>`, { path: '/shop' });
  return server.add(`${head}<body><a href="${shop}">Shop</a><h1>Welcome</h1>`);
}
const ROUTERS = {
  'React Router': () => reactPage(recipe('transitions', 'react-router')),
  'Vue Router': () => htmlPage(`<script type="module">${recipe('transitions', 'vue-router')}</script>`),
  Turbo: turboSite,
};
for (const [name, createSite] of Object.entries(ROUTERS)) {
  test(`${name}: the new route is in the page when the fire begins, and Back works`, async () => {
    const page = await visit(await createSite(), WITH_HELPERS);
    await page.evaluate(async () => window.FireCanvas || (await import('particlefire')));
    await page.evaluate(() => until(() => document.querySelector('h1')));
    for (let round = 0; round < 2; round++) {
      await page.getByRole('link', { name: 'Shop' }).click();
      const state = await page.evaluate(async () => {
        await until(isBurningThrough);
        return {
          title: document.querySelector('h1').textContent,
          isAtShop: location.href.endsWith('/shop'),
          traces: await traces(),
        };
      });
      assert.deepEqual(state, { title: 'Firewood', isAtShop: true, traces: [] });
      await page.evaluate(
        () => (history.back(), until(() => document.querySelector('h1').textContent === 'Welcome').then(traces)),
      );
    }
    assert.deepEqual(page.messages, []);
  });
}
