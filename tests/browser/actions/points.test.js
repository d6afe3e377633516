// Where a burn or a burst starts, and a second fire on an element that is burning.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CARD } from '../support/actions.js';
import { HELD, inPage, open } from '../support/chromium.js';

const LONG_PAGE = `${CARD}<div style="height:2000px"></div>`;

test('a point means the place that it had at the call, even if the page scrolls in the same tick', async () => {
  const result = await inPage(LONG_PAGE, async () => {
    clock.hold();
    void FireCanvas.burn(card, { from: { x: 120, y: 215 }, duration: 50_000, seed: 1 });
    void FireCanvas.burst({ clientX: 600, clientY: 300, target: card }, { speed: 0.5 });
    scrollBy(0, 140);
    await frames();
    const burst = await until(() => FireCanvas.instances.find((fire) => fire.resolved.size && sum(fire.heat())));
    const isBurstInPlace = Math.abs(middleOfHeat(burst).y - 160) < 60;
    await clock.skip(11_000);
    const isThere = (x, y) => card.contains(document.elementFromPoint(x, y - 140));
    return {
      top: isThere(120, 215),
      bottom: isThere(120, 350),
      isBurstInPlace,
    };
  });
  assert.deepEqual(result, { top: false, bottom: true, isBurstInPlace: true });
});

test('a second click or call starts a second fire, and all calls resolve when the fronts have met', async () => {
  const page = await open(CARD, HELD);
  await page.evaluate(() => {
    window.burns = [];
    card.onclick = (event) => window.burns.push(FireCanvas.burn(card, { from: event, duration: 50_000, seed: 1 }));
  });
  await page.mouse.click(385, 345);
  await page.evaluate(() => frames());
  await page.mouse.click(125, 255);
  const result = await page.evaluate(async () => {
    window.burns.push(FireCanvas.burn(card, { from: { x: 120, y: 345 } }));
    await frames();
    await clock.skip(10_000);
    await frames();
    const [first, second, third, middle] = [
      [385, 345],
      [125, 255],
      [120, 345],
      [255, 300],
    ].map(([x, y]) => card.contains(document.elementFromPoint(x, y)));
    await clock.skip(32_000);
    return { first, second, third, middle, outcomes: await Promise.race([Promise.all(window.burns), frames()]) };
  });
  assert.deepEqual(result, { first: false, second: false, third: false, middle: true, outcomes: [true, true] });
});

test('a reveal that follows its burn at once has flames, whatever the seed', async () => {
  const page = await open('<div><p id="e">Call the chimney sweep</p><button>Undo</button></div>', HELD);
  for (const seed of [1, 2, 3, 4]) {
    const hasFlames = await page.evaluate(async (seed) => {
      void FireCanvas.burn(e, { collapse: true, seed });
      await until(() => !document.body.innerText.includes('chimney'));
      await clock.run(16);
      const revealed = FireCanvas.reveal(e, { collapse: true, seed });
      await clock.run(700);
      const heat = sum(FireCanvas.instances.at(-1).heat());
      await settled(revealed).then(() => until(() => !FireCanvas.instances.length));
      return heat > 0;
    }, seed);
    assert.equal(hasFlames, true, `seed ${seed}`);
  }
});
