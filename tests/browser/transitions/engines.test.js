// A transition never makes the page work worse, in any engine.

/* global toggle updates isBurningThrough isInTransition flamesAreOnTop traces */

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { inEachEngine } from '../support/engines.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { serve } from '../support/server.js';
import { TRANSITION_HELPERS } from '../support/transitions.js';

const server = await serve();
after(() => server.close());

function setUp() {
  clock.hold();
  Object.assign(window, { updates: 0, errors: [] });
  for (const type of ['error', 'unhandledrejection'])
    addEventListener(type, (event) => window.errors.push(String(event.message ?? event.reason)));
  window.flip = () => (window.updates++, document.documentElement.classList.toggle('dark'));
  window.toggle = (options, update = window.flip) => FireCanvas.transition(update, { seed: 1, ...options });
}
const script = (code) =>
  `<script src="${server.add(code, { headers: { 'content-type': 'text/javascript' } })}"></script>`;
const HEAD = `${HELPERS}${script(`${TRANSITION_HELPERS}; (${setUp})()`)}${SCRIPT}`;
const STYLE = '<style>body { margin: 0; background: #fff } .dark body { background: #000 }</style>';
const FIELD = '<input id="field" style="display:block;margin:20px;width:200px;height:40px">';

const SCENES = {
  'a plain page': FIELD,
  'a scrolled page with a sticky header': `<header style="display:flow-root;position:sticky;top:0">${FIELD}</header><p style="height:4000px"></p>
    <script>scrollTo(0, 900)</script>`,
  'an open modal': `<dialog id="ask" style="margin:0;padding:0;border:0">${FIELD}</dialog><script>ask.showModal(); field.blur()</script>`,
  'a right-to-left page': `<html dir="rtl"><div dir="ltr">${FIELD}</div><p style="height:4000px">`,
  'a zoomed page': `<style>html { zoom: 1.5 }</style>${FIELD}`,
  'a page with names of its own': `<header style="view-transition-name:header">${FIELD}</header><h1 style="view-transition-name:title">Hi</h1>`,
};

inEachEngine((page) => {
  const open = (body, headers) =>
    page.goto(server.add(`<!doctype html>${HEAD}${headers ? '' : STYLE}${body}`, { headers }));
  const ending = () =>
    page.evaluate(async () => ({
      outcome: await settled(window.done),
      updates,
      traces: await traces(),
      errors: window.errors,
    }));
  const CLEAN = { outcome: 'resolved', updates: 1, traces: [], errors: [] };
  const begin = (start = () => toggle({ duration: 3000 })) =>
    page.evaluate(`(window.done = (${start})().then(() => 'resolved', String), until(isBurningThrough))`);
  async function clickField() {
    await page.move(100, 50);
    await page.down();
    await page.up();
    return page.evaluate(() =>
      frames().then(() => ({ focused: document.activeElement.id, goesOn: isBurningThrough() })),
    );
  }

  for (const [name, body] of Object.entries(SCENES)) {
    test(`${name} burns through, and takes a click in mid-burn`, async () => {
      await open(body);
      const before = await page.evaluate(() => ({ scrollY, markup: document.body.outerHTML }));
      await begin();
      assert.deepEqual(await clickField(), { focused: 'field', goesOn: true });
      await page.evaluate(() => clock.skip(3000));
      assert.deepEqual(await ending(), CLEAN);
      assert.deepEqual(await page.evaluate(() => ({ scrollY, markup: document.body.outerHTML })), before);
    });
  }

  const ROUTERS = {
    'just after starting it': () => FireCanvas.transition(document.startViewTransition(window.flip)),
    'from inside its update': () =>
      new Promise((resolve) => {
        const transition = document.startViewTransition(
          () => (resolve(FireCanvas.transition(transition)), window.flip()),
        );
      }),
  };
  for (const [name, start] of Object.entries(ROUTERS)) {
    test(`a router can hand its transition over ${name}`, async () => {
      await open(SCENES['a page with names of its own']);
      await begin(start);
      assert.deepEqual(await clickField(), { focused: 'field', goesOn: true });
      assert.deepEqual(await ending(), CLEAN);
    });
  }

  test('it works under a strict policy', async () => {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
    await open('<h1>Hot deals</h1>', { 'content-security-policy': policy });
    await begin(() => toggle());
    assert.deepEqual(await ending(), CLEAN);
  });

  test('ten toggles in a second run ten updates in order, and the last burns through', async () => {
    await open(FIELD);
    const order = await page.evaluate(async () => {
      const [order, all] = [[], []];
      for (let index = 0; index < 10; index++) {
        all.push(toggle({}, () => (order.push(index), window.flip())));
        if (index % 3) await clock.run(130);
      }
      window.done = Promise.all(all).then(() => 'resolved');
      await until(() => order.length === 10 && isBurningThrough());
      return order.join('');
    });
    assert.deepEqual({ order, ...(await ending()) }, { order: '0123456789', ...CLEAN, updates: 10 });
  });

  test('an update that throws rejects with its error, and one that is slow gives the page back', async () => {
    await open(FIELD);
    await page.evaluate(() => {
      window.done = toggle({}, () => (window.flip(), Promise.reject(new RangeError('mine')))).catch(String);
    });
    assert.deepEqual(await ending(), { ...CLEAN, outcome: 'RangeError: mine' });
    const waited = await page.evaluate(async () => {
      const start = await new Promise((resolve) => {
        const slow = () => (
          resolve(performance.now()),
          new Promise((done) => setTimeout(() => done(window.flip()), 5000))
        );
        window.done = toggle({}, slow).then(() => 'resolved');
      });
      await clock.idle(1000);
      return { isFrozen: isInTransition(), elapsed: performance.now() - start };
    });
    assert.deepEqual({ ...waited, ...(await ending()) }, { isFrozen: false, elapsed: 1000, ...CLEAN, updates: 2 });
  });

  test('a scroll in mid-burn scrolls the new page, and a resize ends the fire', async () => {
    await open('<p style="height:4000px"></p>');
    await begin(() => toggle({ duration: 30_000 }));
    await page.move(200, 200);
    await page.wheel(200);
    assert.equal(await page.evaluate(() => until(() => scrollY > 50).then(isBurningThrough)), true);
    await page.resize(900, 560);
    assert.deepEqual(await ending(), CLEAN);
  });

  test("a burst stays above a page's own transition and does not end it, and later ones are unchanged", async () => {
    await open(
      '<style>::view-transition-group(*) { animation-duration: 5s }</style><h1 style="view-transition-name:title">Hi</h1>',
    );
    const result = await page.evaluate(async () => {
      async function ownAnimations() {
        const transition = document.startViewTransition(window.flip);
        await transition.ready;
        return [
          transition,
          document
            .getAnimations()
            .map(({ effect }) => effect.pseudoElement)
            .sort()
            .join(),
        ];
      }
      const [first, before] = await ownAnimations();
      first.skipTransition();
      await settled(toggle({ duration: 100 }));
      await traces();
      const burst = FireCanvas.burst('h1');
      await frames();
      const [second, withBurst] = await ownAnimations();
      const isOnTop = flamesAreOnTop();
      await settled(burst);
      await frames();
      const goesOn = isInTransition();
      second.skipTransition();
      return { isSame: withBurst === before, isOnTop, goesOn, traces: await traces() };
    });
    assert.deepEqual(result, { isSame: true, isOnTop: true, goesOn: true, traces: [] });
  });

  test('with the attribute, a link leads to its page, which burns through where the engine can', async () => {
    const site = (body) => server.add(`<!doctype html><html data-fire-transition><head>${HEAD}</head><body>${body}`);
    const second = site(`<h1>Second</h1>${FIELD}`);
    await page.goto(site(`<a href="${second}" style="display:block;height:200px">Next</a>`));
    const hasFeature = await page.evaluate(() => frames().then(() => 'onpagereveal' in window));
    await page.move(100, 50);
    await page.down();
    await page.up();
    await page.arriveAt(second);
    if (hasFeature) await page.evaluate(() => until(isBurningThrough));
    const left = await page.evaluate(async () => ({ traces: await traces(), errors: window.errors }));
    assert.deepEqual(
      left,
      { traces: ['[object CSSStyleSheet]'], errors: [] },
      'only the rule that asks for transitions',
    );
  });
});
