// data-fire-scroll, under a real wheel.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTION_HELPERS } from '../support/actions.js';
import { HELD, open, ours } from '../support/chromium.js';

const section = (attributes, above = 700, below = 1500) => `${ACTION_HELPERS}<div style="height:${above}px"></div>
  <section id="it" ${attributes} style="width:400px;height:400px;background:#00f">Needle <a href="#">link</a></section>
  <div style="height:${below}px"></div>`;

async function wheelTo(page, top) {
  await page.mouse.move(700, 300);
  await page.mouse.wheel(0, top - (await page.evaluate(() => scrollY)));
  await page.evaluate((top) => until(() => scrollY === top).then(() => frames(4)), top);
}

/** The first and the last row of the window that show the element, at a few places across it. */
const shownRows = (page) =>
  page.evaluate(() =>
    [60, 200, 340].map((x) => {
      const rows = Array.from({ length: innerHeight }, (_, y) => it.contains(document.elementFromPoint(x, y)));
      return { first: rows.indexOf(true), last: rows.lastIndexOf(true) };
    }),
  );
const isWhole = (page) => page.evaluate(() => frames().then(() => getComputedStyle(it).clipPath === 'none'));

test('it burns from its top with the edge in the upper quarter, stays searchable, and comes back', async () => {
  const page = await open(section('data-fire-scroll data-fire-seed="1"'), HELD);
  await wheelTo(page, 400);
  assert.equal(await isWhole(page), true);
  for (const top of [720, 800, 900]) {
    await wheelTo(page, top);
    for (const { first } of await shownRows(page)) assert.ok(first > 20 && first < 150, `${first} at ${top}`);
  }
  await page.evaluate(() => until(() => FireCanvas.instances.some((fire) => sum(fire.heat()))));
  await wheelTo(page, 1050);
  assert.equal(await page.evaluate(() => getComputedStyle(it).clipPath), 'inset(50%)');
  assert.match(await page.locator('body').ariaSnapshot(), /Needle/);
  assert.equal(await page.evaluate(() => window.find('Needle')), true);
  await wheelTo(page, 1900);
  await page.evaluate(() => until(() => !leftovers().length));
  await wheelTo(page, 800);
  assert.equal(await isWhole(page), false);
  await wheelTo(page, 300);
  assert.deepEqual({ isWhole: await isWhole(page), messages: page.messages }, { isWhole: true, messages: [] });
});

test('with "in" it is revealed as it enters at the bottom', async () => {
  const page = await open(section('data-fire-scroll=" IN " data-fire-seed="1"'), HELD);
  await wheelTo(page, 350);
  for (const { last } of await shownRows(page)) assert.ok(last > 450 && last < 580, String(last));
  await wheelTo(page, 700);
  assert.equal(await isWhole(page), true);
});

test('it is whole wherever the page cannot scroll further', async () => {
  for (const [body, top] of [
    [section('data-fire-scroll', 0), 0],
    [section('data-fire-scroll', 700, 300), 800],
    [section('data-fire-scroll="in"', 400), 0],
    [section('data-fire-scroll="in"', 700, 0), 500],
  ]) {
    const page = await open(body, HELD);
    await wheelTo(page, 250);
    await wheelTo(page, top);
    assert.equal(await isWhole(page), true, `${body.match(/data-fire-scroll\S*/)} at ${top}`);
  }
});

const NEEDS = {
  'in print': (page) =>
    page
      .evaluate(() => addEventListener('beforeprint', () => (window.clip = getComputedStyle(it).clipPath)))
      .then(() => page.pdf()),
  'with the focus': (page) => page.evaluate(() => it.querySelector('a').focus({ preventScroll: true })),
  'under reduced motion': (page) => page.emulateMedia({ reducedMotion: 'reduce' }),
  'without the attribute': (page) => page.evaluate(() => delete it.dataset.fireScroll),
};
for (const [name, need] of Object.entries(NEEDS)) {
  test(`it is whole ${name}`, async () => {
    const page = await open(section('data-fire-scroll'), HELD);
    await wheelTo(page, 800);
    assert.equal(await isWhole(page), false);
    await need(page);
    assert.equal(await page.evaluate(() => frames().then(() => window.clip ?? getComputedStyle(it).clipPath)), 'none');
  });
}

test('it follows a scrolling box, leaves a burnt element alone, and warns once of a bad value', async () => {
  const page = await open(
    `<div id="box" style="height:500px;overflow:auto">${section('data-fire-scroll="out" data-fire-wind="gale"')}</div>`,
    HELD,
  );
  const scrollTo = (top) => page.evaluate((top) => ((box.scrollTop = top), frames(4)), top);
  for (const top of [800, 0, 800]) await scrollTo(top);
  assert.equal(await isWhole(page), false);
  assert.deepEqual(
    ours(page).map((message) => /data-fire-scroll takes in|wind must be/.exec(message)?.[0]),
    ['data-fire-scroll takes in', 'wind must be'],
  );
  await page.evaluate(() => settled(FireCanvas.burn(it)));
  for (const top of [750, 400]) await scrollTo(top);
  assert.equal(await page.evaluate(() => it.inert), true);
});
