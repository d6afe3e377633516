// On odd pages and in all three engines, the cut, the char and the flames are where the element is.

/* global scroller button panel */

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { ACTION_HELPERS } from '../support/actions.js';
import { inEachEngine } from '../support/engines.js';
import { hideFlames, measureFront, picture } from '../support/front.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { serve } from '../support/server.js';

const server = await serve();
after(() => server.close());

const SCRIPTS = `${HELPERS}<script>clock.hold()</script>${SCRIPT}${ACTION_HELPERS}`;
const BOX = 'width:240px;height:120px;background:#00f';
const CARD = `<div id="it" style="position:absolute;left:40px;top:160px;${BOX}"></div>`;
const PHRASE = `<p style="width:380px;margin:100px 60px;font:22px/1.6 sans-serif">It starts halfway along <mark id="it"
  style="background:#00f;color:#00f">and this marked part then runs on for long enough to take up three lines</mark>.`;
const COLUMNS = `<div style="columns:2;column-fill:auto;width:600px;height:150px;margin:120px 40px">
  <div style="height:80px"></div><div id="it" style="height:180px;background:#00f"></div></div>`;
const DRAWING = (shapes) => `<svg viewBox="0 0 90 50" width="720" height="400" fill="#00f">${shapes}</svg>`;

/** The page, and the sides to burn it from. */
const SCENES = {
  'a right-to-left page': [`<html dir="rtl">${CARD}`, 'bottom'],
  'a zoomed root': [`<style>html { zoom: 1.5 }</style>${CARD}`, 'left'],
  'a transformed body': [`<body style="transform:translate(30px,20px) scale(.9);height:500px">${CARD}`, 'left'],
  'a menu that escapes an overflow': [
    `<div style="position:relative"><div style="overflow:hidden;height:30px">${CARD}`,
    'top',
  ],
  'a fixed box in a scroller': [`<div style="overflow:auto;height:9px">${CARD.replace('absolute', 'fixed')}`, 'top'],
  'a wrapped phrase': [PHRASE, 'left', 'top'],
  'a card in two columns': [COLUMNS, 'left', 'top'],
  'a group in a scaled drawing': [
    DRAWING('<g id="it"><rect x="10" y="15" width="25" height="25"/><circle cx="50" cy="28" r="9"/></g>'),
    'bottom',
  ],
  'a path in a scaled drawing': [DRAWING('<path id="it" d="M50 40 65 12 80 40Z"/>'), 'left'],
};

async function burnHalfway(from) {
  void FireCanvas.burn(it, { from, duration: 60_000, seed: 1 });
  await clock.skip(27_000);
  const fire = await until(() => FireCanvas.instances.find((fire) => sum(fire.heat()) > 500));
  const [{ x, y }, box] = [middleOfHeat(fire), it.getBoundingClientRect()];
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    isOnElement: x > box.left && x < box.right && y > box.top - 60 && y < box.bottom,
    overflows: scrollWidth > clientWidth,
  };
}

inEachEngine((page) => {
  const open = (body) => page.goto(server.add(`<!doctype html>${SCRIPTS}<style>body { margin: 0 }</style>${body}`));

  for (const [scene, [body, ...sides]] of Object.entries(SCENES)) {
    for (const from of sides) {
      test(`${scene} is cut at the char, from the ${from}`, async () => {
        await open(body);
        const whole = await picture(page);
        const overflows = await page.evaluate(
          () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
        );
        assert.deepEqual(await page.evaluate(burnHalfway, from), { isOnElement: true, overflows });
        const { left, bare } = await measureFront(page, whole);
        assert.ok(left > 0.15 && left < 0.85 && bare < 0.1, `${left} is left, and ${bare} of the cut is bare`);
      });
    }
  }

  test('a tall element that is scrolled in mid-burn has a front in view', async () => {
    await open('<div id="it" style="margin:auto;width:500px;height:20000px;background:#00f"></div>');
    const whole = await picture(page);
    await page.evaluate(async () => {
      scrollTo(0, 5000);
      void FireCanvas.burn(it, { duration: 60_000, seed: 1 });
      await clock.skip(25_000);
      await frames();
      scrollBy(0, innerHeight + 300);
      await frames();
    });
    const { left, bare } = await measureFront(page, whole);
    assert.ok(left > 0.3 && left < 0.85 && bare < 0.1, `${left}, ${bare}`);
  });

  const COVERS = {
    'a fixed header':
      '<header id="cover" style="position:fixed;z-index:1;inset:0 0 auto;height:300px;background:#fff"></header>',
    'a later sibling': '<div id="cover" style="position:absolute;inset:0 0 auto;height:300px;background:#fff"></div>',
    'a modal dialog': `<style>::backdrop { opacity: 0 }</style><dialog id="cover"
      style="margin:0;border:0;outline:0;padding:0;width:400px;height:300px"></dialog><script>cover.showModal()</script>`,
  };
  for (const [name, markup] of Object.entries(COVERS)) {
    test(`no char lies on ${name}`, async () => {
      await open(CARD.replace('120px', '280px') + markup);
      await page.evaluate(async () => {
        void FireCanvas.burn(it, { from: 'left', duration: 60_000, seed: 1 });
        await clock.skip(27_000);
      });
      await page.evaluate(hideFlames);
      const { count, isWhite, isDark } = await picture(page);
      assert.equal(
        count((x, y) => y < 298 && x < 390 && !isWhite(x, y)),
        0,
      );
      assert.ok(count(isDark) > 200);
    });
  }

  test('no char lies outside a scroller that the element has left', async () => {
    await open(`<div id="scroller" style="margin-top:300px;height:200px;overflow:hidden">
      <div id="it" style="${BOX};margin-bottom:400px"></div></div>`);
    await page.evaluate(async () => {
      void FireCanvas.burn(it, { from: 'left', duration: 60_000, seed: 1 });
      await clock.skip(27_000);
      await frames();
      scroller.scrollTop = 70;
    });
    await page.evaluate(hideFlames);
    const { count, isWhite, isDark } = await picture(page);
    assert.equal(
      count((x, y) => y < 298 && !isWhite(x, y)),
      0,
    );
    assert.ok(count(isDark) > 100);
  });

  test('a shadow is not cut into upright bars', async () => {
    await open('<div id="it" style="margin:80px;width:380px;height:190px;box-shadow:0 40px 0 #00f"></div>');
    await page.evaluate(async () => {
      void FireCanvas.burn(it, { duration: 60_000, seed: 3 });
      await clock.skip(6000);
    });
    await page.evaluate(hideFlames);
    const { count, isBlue } = await picture(page);
    // Bars would have the same edges at the top of the shadow as at its bottom.
    const edges = count((x, y) => y === 278 && isBlue(x, y) !== isBlue(x + 1, y));
    const straight = count(
      (x, y) => y === 278 && [278, 290, 304].every((row) => isBlue(x, row) !== isBlue(x + 1, row)),
    );
    assert.ok(edges > 0 && straight <= 2, `${straight} of ${edges}`);
  });

  test('a frosted pane is clear where it has burnt', async () => {
    await open(`<body style="background:repeating-linear-gradient(90deg,#00f 0 8px,#fff 8px 16px)">
      <div id="it" style="width:300px;height:300px;backdrop-filter:blur(12px)"></div>`);
    await page.evaluate(async () => {
      void FireCanvas.burn(it, { duration: 60_000, seed: 3 });
      await clock.skip(30_000);
    });
    await page.evaluate(hideFlames);
    assert.ok((await picture(page)).isBlue(148, 280));
  });

  test('a row that is only now opening is revealed in flames', async () => {
    await open(
      '<div style="margin:150px 60px"><div id="it" style="height:60px;overflow:hidden;background:#00f">Back</div></div>',
    );
    const hasFlames = await page.evaluate(async () => {
      it.animate({ height: ['0px', '60px'] }, 250);
      void FireCanvas.reveal(it, { duration: 3000 });
      return !!(await until(() => FireCanvas.instances.some((fire) => sum(fire.heat()) > 500)));
    });
    assert.equal(hasFlames, true);
  });

  for (const [name, style] of Object.entries({ 'right to left': 'direction:rtl', zoomed: 'zoom:1.5' })) {
    test(`a burst is on its button and scrolls with it, ${name}`, async () => {
      await open(`<html style="${style}"><button id="button" style="position:absolute;left:200px;top:220px">Done</button>
        <p style="height:3000px">`);
      const misses = await page.evaluate(async () => {
        void FireCanvas.burst(button, { size: 60, speed: 0.1 });
        const miss = async () => {
          await frames();
          const fire = await until(() => FireCanvas.instances.find((fire) => sum(fire.heat())));
          const [{ x, y }, box] = [middleOfHeat(fire), button.getBoundingClientRect()];
          return Math.hypot(x - box.x - box.width / 2, y - box.y - box.height / 2);
        };
        return [await miss(), await miss(scrollTo(0, 120))];
      });
      assert.ok(Math.max(...misses) < 15, String(misses));
    });
  }

  test('a popover opens and closes with no error under a trail, which adds nothing to the body', async () => {
    await open(
      '<button popovertarget="panel" style="width:99px;height:99px"></button><div id="panel" popover><input autofocus></div>',
    );
    await page.evaluate(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      window.markup = document.body.outerHTML;
      FireCanvas.trail();
    });
    await page.move(50, 50);
    for (const isOpen of [true, false]) {
      await page.down();
      await page.up();
      const state = await page.evaluate(() => frames().then(() => [panel.matches(':popover-open'), window.errors]));
      assert.deepEqual(state, [isOpen, []]);
    }
    assert.ok(await page.evaluate(() => window.markup === document.body.outerHTML));
  });

  test('a trail starts afresh where the pointer comes out of a frame', async () => {
    await open('<iframe srcdoc="A frame" style="margin:80px 140px;width:400px;height:300px"></iframe>');
    await page.evaluate(() => void FireCanvas.trail({ speed: 0.05 }));
    for (const x of [100, 120, 200, 400, 600, 620]) await page.move(x, 250);
    const between = await page.evaluate(async () => {
      const [trail] = FireCanvas.instances;
      await until(() => heatAt(trail, 612, 248));
      return heatAt(trail, 300, 248) + heatAt(trail, 470, 248);
    });
    assert.equal(between, 0);
  });
});
