// A page that has only `data-fire` attributes, and no script of its own.

/* global htmx Turbo late */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTION_HELPERS } from '../support/actions.js';
import { HELPERS, SCRIPT, inPage, open, ours, server, visit } from '../support/chromium.js';

const BOX = 'width:200px;height:100px;margin:150px 100px 0;background:#00f';
const fires = (page) => page.evaluate(() => FireCanvas.instances.map((fire) => [fire.resolved.effect, fire.options]));
const isBurning = (page, wanted = true) =>
  page.waitForFunction((wanted) => FireCanvas.instances.some((fire) => sum(fire.heat()) > 0) === wanted, wanted);
const change = (page, action) => page.evaluate(action).then(() => page.evaluate(() => frames(2)));

test('data-fire follows its options, its own removal and its element', async () => {
  const page = await open(`<p id="it" data-fire data-fire-palette="ICE" data-fire-Mid-Color="red" style="${BOX}"></p>`);
  await isBurning(page);
  assert.deepEqual(await fires(page), [['realistic', { palette: 'ice', midColor: '#ff0000' }]]);
  await change(page, () => {
    Object.assign(it.dataset, { fireEffect: 'doom', fireWind: 'gale' });
    delete it.dataset.fireMidColor;
  });
  assert.deepEqual(await fires(page), [['doom', { effect: 'doom', palette: 'ice' }]]);
  assert.match(ours(page).join('|'), /^particlefire: wind must be a number[^|]*Using the default\.$/);
  const counts = [];
  for (const action of [
    () => (it.dataset.fire = 'false'),
    () => (it.dataset.fire = ''),
    () => document.body.prepend(it),
    () => (window.kept = it).remove(),
    () => document.body.append(window.kept),
    () => delete it.dataset.fire,
    () => (document.body.appendChild(document.createElement('h1')).dataset.fire = 'true'),
  ]) {
    await change(page, action);
    counts.push((await fires(page)).length);
  }
  assert.deepEqual(counts, [0, 1, 1, 0, 1, 0, 1]);
});

test('data-fire="hover" burns on hover and on focus alone', async () => {
  const page = await open(
    `<button data-fire=" Hover " data-fire-speed="4" data-fire-mouse="off" style="${BOX}"></button>`,
  );
  await page.mouse.move(500, 500);
  await page.evaluate(() => frames(5));
  assert.equal(await page.evaluate(() => sum(FireCanvas.instances[0].heat())), 0);
  await page.mouse.move(150, 200);
  await isBurning(page);
  await page.mouse.move(500, 500);
  await isBurning(page, false);
  await page.keyboard.press('Tab');
  await isBurning(page);
  assert.deepEqual(page.messages, []);
});

test('data-fire-burst goes off at each click, and an option that is for another attribute is no mistake', async () => {
  const page = await open(`<a href="#on" data-fire="hover" data-fire-burst data-fire-size="60" data-fire-reach="20"
    style="display:block;${BOX}" onclick="event.stopPropagation()"><b>Go</b></a>`);
  await fires(page);
  await page.mouse.click(250, 220);
  const middle = await page.evaluate(async () => rect((await until(() => FireCanvas.instances[1])).canvas));
  assert.deepEqual([middle[0] + middle[2] / 2, page.url().endsWith('#on'), page.messages], [250, true, []]);
});

test('data-fire-burn burns itself, the nearest ancestor that matches, or else all matches', async () => {
  const quick = 'data-fire-duration="100"';
  const page = await open(
    `<button id="a" data-fire-burn ${quick}>a</button>
    <div class="row" id="b"><button data-fire-burn=".row" data-fire-collapse ${quick}>b</button></div>
    <div class="row" id="c">c</div><div class="row" id="d">d</div>
    <button data-fire-burn=".row" ${quick}>all</button><button data-fire-burn="..">bad</button>`,
    { holdsClock: true },
  );
  const burnt = [];
  for (const name of ['a', 'b', 'all', 'bad']) {
    await page.getByRole('button', { name, exact: true }).click();
    await page.evaluate(() => frames().then(() => until(() => !deep('canvas').length)));
    burnt.push(
      await page.evaluate(() =>
        [...document.querySelectorAll('[inert]')].map((one) => one.id + +!one.offsetHeight).join(),
      ),
    );
  }
  assert.deepEqual(burnt, ['a0', 'a0,b1', 'a0,b1,c0,d0', 'a0,b1,c0,d0']);
  assert.deepEqual(ours(page), ['particlefire: data-fire-burn=".." matches no element.']);
});

const BELOW = `${ACTION_HELPERS}<p style="height:2000px"></p>
  <section id="it" data-fire-reveal data-fire-collapse style="${BOX}">Needle <a href="#">link</a></section><p id="late">After</p>`;
const opacity = (page) => page.evaluate(() => getComputedStyle(it).opacity);

test('data-fire-reveal comes out of fire once, when it is scrolled to, and shifts nothing', async () => {
  const page = await open(BELOW);
  const place = () =>
    page.evaluate(() => [late.offsetTop, document.body.outerHTML.replace(' data-particlefire-revealed=""', '')]);
  const before = await place();
  assert.deepEqual([await opacity(page), await page.evaluate(() => FireCanvas.instances.length)], ['0', 0]);
  assert.match(await page.locator('body').ariaSnapshot(), /Needle/);
  await page.mouse.wheel(0, 3000);
  await isBurning(page);
  assert.deepEqual(await place(), before);
  await page.waitForFunction(() => !leftovers().length && fractionLeft(it) === 1);
  await change(page, () => (window.kept = it).remove());
  await change(page, () => document.body.prepend(window.kept));
  assert.deepEqual([await opacity(page), await page.evaluate(() => leftovers()), page.messages], ['1', [], []]);
});

const NEEDS = {
  print: (page) => page.pdf(),
  focus: (page) => page.keyboard.press('Tab'),
  search: (page) => page.evaluate(() => window.find('Needle') && getSelection().anchorNode.parentNode.scrollIntoView()),
  'a page that takes the attribute away': (page) => page.evaluate(() => delete it.dataset.fireReveal),
};
for (const [name, need] of Object.entries(NEEDS)) {
  test(`data-fire-reveal is there for ${name}`, async () => {
    const page = await open(BELOW);
    await need(page);
    await page.waitForFunction(() => !it.getAnimations().length);
    assert.equal(await opacity(page), '1');
  });
}

test('data-fire-reveal hides nothing without WebAssembly, or under reduced motion', async () => {
  for (const options of [{ before: () => delete window.WebAssembly }, { reducedMotion: 'reduce' }]) {
    assert.equal(await opacity(await open(BELOW, options)), '1');
  }
});

test('data-fire-trail follows the pointer until the attribute goes', async () => {
  const page = await visit(server.add(`<!doctype html>${HELPERS}${SCRIPT}<body data-fire-trail data-fire-size="20">`));
  await page.mouse.move(300, 300, { steps: 5 });
  await isBurning(page);
  assert.deepEqual(await fires(page), [['realistic', { size: 20 }]]);
  await change(page, () => delete document.body.dataset.fireTrail);
  assert.deepEqual([await fires(page), await page.evaluate(() => deep('particlefire-layer').length)], [[], 0]);
});

test('attributes that arrive on a busy page are found', async () => {
  const count = await inPage('', async () => {
    for (let index = 0; index < 300; index++) {
      const row = document.body.appendChild(document.createElement('p'));
      if (index % 100 === 99) row.dataset.fire = '';
      await 0;
    }
    return until(() => FireCanvas.instances.length === 3 && 3);
  });
  assert.equal(count, 3);
});

test('htmx swaps fires in and out', async () => {
  const fragment = server.add('<h1 data-fire data-fire-palette="ice">New</h1>');
  const page = await open(
    `<script src="/node_modules/htmx.org/dist/htmx.min.js"></script><main><h1 data-fire>Old</h1></main>`,
  );
  await isBurning(page);
  await page.evaluate((url) => htmx.ajax('GET', url, { target: 'main' }), fragment);
  await page.getByText('New').waitFor();
  await isBurning(page);
  assert.deepEqual([await fires(page), page.messages], [[['realistic', { palette: 'ice' }]], []]);
});

test("Turbo's visits and its cache give each page its own fires, once", async () => {
  const head = `<!doctype html>${HELPERS}${SCRIPT}<script src="/node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js"></script>`;
  const second = server.add(`${head}<body data-fire-trail><h1>Second</h1>`);
  const page = await visit(
    server.add(`${head}<body><h1 data-fire data-fire-palette="ice" style="margin:99px">First</h1>`),
  );
  await page.evaluate((url) => Turbo.visit(url), second);
  await page.getByText('Second').waitFor();
  assert.deepEqual(await fires(page), [['realistic', {}]]);
  await page.goBack();
  await page.getByText('First').waitFor();
  await isBurning(page);
  assert.deepEqual([await fires(page), page.messages], [[['realistic', { palette: 'ice' }]], []]);
});
