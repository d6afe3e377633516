import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, EFFECTS, inPage, open } from '../support/chromium.js';

function defineStepsOf() {
  /** How many steps a fire with seed 1 has taken. */
  window.stepsOf = (fire) => {
    const twin = new FireCanvas(fire.canvas.cloneNode(), { seed: 1, autoplay: false });
    let steps = 0;
    for (; steps < 999 && String(twin.heat()) !== String(fire.heat()); steps++) twin.step();
    return steps;
  };
}

test('the speed is the same at 30, 60 and 144 Hz', async () => {
  for (const hertz of [30, 60, 144]) {
    const page = await open(CANVAS, { holdsClock: true, before: defineStepsOf });
    const steps = await page.evaluate(async (hertz) => {
      const fire = new FireCanvas(c, { seed: 1 });
      for (let frame = 0; frame < 2 * hertz; frame++) await clock.step(1000 / hertz);
      return stepsOf(fire);
    }, hertz);
    assert.ok(Math.abs(steps - 120) <= 1, `${hertz} Hz: ${steps}`);
  }
});

test('a hidden tab does no work, and there is no burst after it', async () => {
  const action = async () => {
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    const fire = new FireCanvas(c, { seed: 1 });
    await clock.step();
    setHidden(true);
    await clock.step();
    const requested = await clock.step(60_000);
    setHidden(false);
    await clock.step();
    return [requested, stepsOf(fire), fire.running];
  };
  assert.deepEqual(await inPage(CANVAS, action, { holdsClock: true, before: defineStepsOf }), [0, 2, true]);
});

test('nothing is drawn while stopped, off screen, hidden or detached', async () => {
  const draws = await inPage(CANVAS, async () => {
    const { c } = window;
    const fire = new FireCanvas(c);
    const draws = [];
    const changes = [
      [() => fire.stop(), () => fire.start()],
      [() => (c.style.marginTop = '900px'), () => (c.style.marginTop = '')],
      [() => (c.hidden = true), () => (c.hidden = false)],
      [() => c.remove(), () => document.body.append(c)],
    ];
    for (const change of changes.flat()) {
      change();
      await frames(4);
      draws.push((await drawsDuring(6)) > 0);
    }
    return draws;
  });
  assert.deepEqual(draws, [false, true, false, true, false, true, false, true]);
});

test('reduced motion holds a burning frame, unless ignored', async () => {
  const page = await open(`${CANVAS}<script>fire = new FireCanvas(c)</script>`, { reducedMotion: 'reduce' });
  const state = () =>
    page.evaluate(async () => (await frames(), [(await drawsDuring()) > 0, sum(fire.heat()) > 0, fire.running]));
  assert.deepEqual(await state(), [false, true, true]);
  await page.evaluate(() => fire.extinguish());
  assert.deepEqual(await state(), [false, false, true]);
  await page.evaluate(() => fire.relight());
  assert.deepEqual(await state(), [false, true, true]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.deepEqual(await state(), [true, true, true]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => fire.set({ reducedMotion: 'ignore' }));
  assert.deepEqual(await state(), [true, true, true]);
});

test('a fluid canvas follows its box and keeps its heat', async () => {
  const page = await open(
    '<canvas id="c" style="width:100%;height:200px"></canvas><script>fire = new FireCanvas(c, { scale: 4, autoplay: false })</script>',
  );
  await page.evaluate(() => fire.ignite(400, 10));
  await page.setViewportSize({ width: 400, height: 600 });
  await page.waitForFunction(() => c.width === 100);
  assert.ok(await page.evaluate(() => fire.heat()[2 * 100 + 50] > 100));
});

test("the grid follows the page's own width and height", async () => {
  const result = await inPage(CANVAS, async () => {
    const fire = new FireCanvas(c, { autoplay: false });
    c.width = 64;
    const atOnce = fire.columns;
    c.height = 120;
    await frames();
    const isRedrawn = c.getContext('2d').getImageData(0, 0, 1, 1).data[3] === 255;
    fire.set({ scale: 2 });
    c.width = 200;
    await frames();
    const scaled = [fire.columns, fire.rows, rect(c)];
    fire.destroy();
    return [atOnce, isRedrawn, scaled, c.outerHTML];
  });
  assert.deepEqual(result, [
    64,
    true,
    [100, 60, [0, 0, 200, 120]],
    '<canvas id="c" width="200" height="120"></canvas>',
  ]);
});

test('autoplay off shows a first frame and waits, and is live', async () => {
  const result = await inPage(CANVAS, async () => {
    const fire = new FireCanvas(c, { autoplay: false });
    const waiting = [
      fire.running,
      await drawsDuring(),
      c
        .getContext('2d')
        .getImageData(0, 115, 100, 1)
        .data.some((byte, at) => at % 4 === 0 && byte > 200),
    ];
    fire.set({ autoplay: null });
    return [waiting, fire.running];
  });
  assert.deepEqual(result, [[false, 0, true], true]);
});

test('advance gives the same fire at 30, 60 and 144 Hz, out of the page, and tells when it drew', async () => {
  const page = await open('');
  for (const effect of EFFECTS) {
    const runs = await page.evaluate((effect) => {
      const create = () =>
        new FireCanvas(Object.assign(document.createElement('canvas'), { width: 64, height: 96 }), {
          effect,
          seed: 1,
          speed: 1.5,
        });
      const timed = [30, 60, 144].map((hertz) => {
        const fire = create();
        let isTruthful = true;
        for (let frame = 0; frame < hertz; frame++) {
          let answer;
          const draws = drawsOf(() => (answer = fire.advance(1000 / hertz)));
          isTruthful &&= answer === draws > 0;
        }
        return [fire.canvas.toDataURL(), isTruthful, fire.advance(0)];
      });
      return [...timed, create().canvas.toDataURL()];
    }, effect);
    const first = runs.pop();
    assert.deepEqual(runs, Array(3).fill([runs[0][0], true, false]), effect);
    assert.notEqual(runs[0][0], first);
  }
});
