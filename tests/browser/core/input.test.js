import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, open } from '../support/chromium.js';

const TALL = '<div style="height:3000px"></div>';
const lit = (options, canvas = CANVAS, context = {}) =>
  open(`${canvas}${TALL}<script>fire = new FireCanvas(c, ${options})</script>`, context);
/** A scroll follows its wheel event by some frames. */
const state = (page) => page.evaluate(() => frames(8).then(() => [fire.resolved.particles, scrollY > 0]));

async function turn(page, deltaY, deltaX = 0) {
  await page.mouse.move(50, 100);
  await page.evaluate(() => {
    window.turned = new Promise((resolve) => addEventListener('wheel', resolve, { once: true, passive: true }));
    return frames(1);
  });
  await page.mouse.wheel(deltaX, deltaY);
  await page.evaluate(() => window.turned.then(() => undefined));
  return state(page);
}

test('the wheel changes the count and holds the page, with or without a link', async () => {
  for (const options of ['{}', '{ link: "#" }']) {
    const page = await lit(options);
    assert.deepEqual(await turn(page, -120), [560, false]);
    assert.deepEqual(await turn(page, 240), [464, false]);
    assert.deepEqual(
      await page.evaluate(() => events),
      [560, 464].map((particles) => ({ type: 'firechange', id: 'c', hasFire: true, particles })),
    );
  }
});

test('a trackpad, a mouse and lines feel alike', async () => {
  const page = await lit('{}');
  await page.mouse.move(50, 50);
  for (let tick = 0; tick < 60; tick++) await page.mouse.wheel(0, -2);
  assert.deepEqual(await state(page), [560, false]);
  // Chromium never sends lines itself.
  await page.evaluate(() => c.dispatchEvent(new WheelEvent('wheel', { deltaY: -3, deltaMode: 1, cancelable: true })));
  assert.deepEqual(await state(page), [608, false]);
});

test('the page scrolls when the count cannot change', async () => {
  assert.deepEqual(await turn(await lit('{ particles: 0 }'), 50), [0, true]);
  assert.deepEqual(await turn(await lit('{ scrollStep: 0 }'), 50), [512, true]);
  assert.deepEqual(await turn(await lit('{ effect: "doom" }'), 50), [512, true]);
  assert.deepEqual(await turn(await lit('{ particles: 99 }', '<canvas id="c"></canvas>'), 50), [99, true]);
  assert.equal((await turn(await lit('{}'), 10, 80))[0], 512);
});

test('Ctrl and the wheel belong to the browser', async () => {
  const page = await lit('{}');
  await page.keyboard.down('Control');
  assert.equal((await turn(page, -120))[0], 512);
});

test('a scroll that began elsewhere passes over the fire', async () => {
  const page = await lit('{}', '<div style="height:150px"></div><canvas id="c" width="100" height="900"></canvas>');
  const input = await page.context().newCDPSession(page);
  // What makes a gesture is the times that its events carry, so the test gives them.
  const start = Date.now() / 1000;
  const wheel = (deltaY, seconds) =>
    input.send('Input.dispatchMouseEvent', {
      ...{ type: 'mouseWheel', x: 50, y: 100, deltaX: 0, deltaY },
      timestamp: start + seconds,
    });
  await page.mouse.move(50, 100);
  await page.evaluate(() => clock.draw().then(() => clock.hold()));
  for (let tick = 0; tick < 6; tick++) await wheel(60, 0.05 * tick);
  await page.evaluate(() => until(() => scrollY === 360));
  assert.deepEqual(await state(page), [512, true]);
  await wheel(-40, 1);
  assert.equal(await page.evaluate(() => until(() => events[0]?.particles)), 528);
});

test('a finger paints, and still scrolls the page', async () => {
  const page = await lit('{ particles: 0, speed: 0 }', '<canvas id="c" width="300" height="400"></canvas>', {
    hasTouch: true,
  });
  const input = await page.context().newCDPSession(page);
  async function swipe(points) {
    for (const [index, [x, y]] of points.entries()) {
      await input.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y }],
      });
      await page.evaluate(() => frames(2));
    }
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe([250, 200, 150, 100, 50].map((x) => [x, 100]));
  const { left, right } = await page.evaluate(() => heatBounds());
  assert.ok(left < 55 && right > 245, `${left} to ${right}`);
  await swipe([350, 300, 250, 200].map((y) => [150, y]));
  await page.waitForFunction(() => scrollY > 50);
});

test('a pen paints, unless mouse is off', async () => {
  for (const mouse of [true, false]) {
    const page = await lit(`{ particles: 0, speed: 0, mouse: ${mouse} }`);
    const input = await page.context().newCDPSession(page);
    await input.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 40, y: 30, pointerType: 'pen' });
    assert.equal(await page.evaluate(async () => (await frames(), fire.heat()[30 * 100 + 40] > 0)), mouse);
  }
});

test('leaving and coming back paints no line between', async () => {
  const page = await lit('{ particles: 0, speed: 0 }');
  for (const point of [
    [10, 60],
    [10, 300],
    [90, 60],
  ])
    await page.mouse.move(...point);
  assert.equal(await page.evaluate(() => fire.heat()[60 * 100 + 50]), 0);
});
