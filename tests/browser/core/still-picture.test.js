// Under reduced motion, every change gives the picture that a new fire would have had.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, FIRES, inPage, open } from '../support/chromium.js';

const REDUCED = { reducedMotion: 'reduce' };

test('a new size or option, or a long run of them, gives a fresh picture', async () => {
  const page = await open('<canvas id="c" style="width:200px;height:90px"></canvas>', REDUCED);
  for (const effect of FIRES) {
    const stale = await page.evaluate(async (effect) => {
      const fire = new FireCanvas(c, { effect, seed: 1 });
      const isFresh = () => {
        const twin = document.body.appendChild(document.createElement('canvas'));
        twin.style.cssText = `width:${c.style.width};height:90px`;
        const fresh = new FireCanvas(twin, fire.options);
        const isSame = twin.toDataURL() === c.toDataURL();
        fresh.destroy();
        twin.remove();
        return isSame;
      };
      const stale = [];
      for (const change of [
        () => (c.style.width = '310px'),
        () => fire.set({ intensity: 0.3 }),
        () => fire.set({ wind: 1 }),
        () => fire.set({ text: 'A' }),
        () => (fire.douse(150, 60, 50), fire.relight()),
      ]) {
        change();
        await frames();
        if (!isFresh()) stale.push(String(change));
      }
      const draws = drawsOf(() => Array.from({ length: 100 }, (_, turn) => fire.set({ wind: turn / 200 })));
      await until(isFresh);
      c.style.width = '200px';
      return [stale, draws < 50];
    }, effect);
    assert.deepEqual(stale, [[], true], effect);
  }
});

test('a flare shows for a moment, ignite grows flames, and terrain keeps its game', async () => {
  const result = await inPage(
    CANVAS,
    async () => {
      const fire = new FireCanvas(c, { effect: 'flame', intensity: 0.3, seed: 1 });
      const [calm, picture] = [sum(fire.heat()), c.toDataURL()];
      fire.flare();
      const hasFlared = sum(fire.heat()) > 1.2 * calm && c.toDataURL() !== picture;
      await until(() => c.toDataURL() === picture);
      fire.set({ source: 'none' });
      fire.ignite(50, 90, 8);
      const hasGrown = heatBounds().top < 80;
      fire.set({ effect: 'terrain', scale: 2 });
      fire.step(30);
      const tiles = String(fire.tiles());
      fire.set({ wind: 1 });
      fire.flare();
      return [hasFlared, hasGrown, String(fire.tiles()) === tiles];
    },
    REDUCED,
  );
  assert.deepEqual(result, [true, true, true]);
});

test('the wheel scrolls the page', async () => {
  const page = await open(`${CANVAS}<p style="height:3000px"></p><script>fire = new FireCanvas(c)</script>`, REDUCED);
  await page.mouse.move(50, 50);
  await page.mouse.wheel(0, 80);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await page.evaluate(() => [fire.resolved.particles, events]), [512, []]);
});

test('what was set or relit while a fire was stopped shows once it is started', async () => {
  const shows = await inPage(
    CANVAS,
    () => {
      const fire = new FireCanvas(c, { effect: 'flame', intensity: 0.3, lit: false });
      return [() => fire.relight(), () => fire.set({ intensity: 1 })].map((change) => {
        const before = sum(fire.heat());
        fire.stop();
        change();
        fire.start();
        return sum(fire.heat()) > 2 * before;
      });
    },
    REDUCED,
  );
  assert.deepEqual(shows, [true, true]);
});
