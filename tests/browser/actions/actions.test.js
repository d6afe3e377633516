// burn, reveal, burst and trail: an app's logic must be safe behind them. engines.test.js has how they look.

/* global next title far empty none middles burstAt isClicked trail */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { HELD, HELPERS, SCRIPT, inPage, open, ours, server, visit } from '../support/chromium.js';
import { CARD } from '../support/actions.js';

const QUICK = { duration: 300 };

test('a burnt element keeps its space and is out of reach, and a reveal leaves nothing of ours', async () => {
  const page = await open(`${CARD}<a id="next" href="#">Next</a>`);
  const state = () => page.evaluate(() => [document.documentElement.outerHTML, rect(card), rect(next)]);
  const before = await state();
  await page.locator('#inside').focus();
  assert.equal(await page.evaluate((options) => FireCanvas.burn('#card', options), QUICK), true);
  assert.deepEqual((await state()).slice(1), before.slice(1));
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  assert.doesNotMatch(await page.locator('body').ariaSnapshot(), /Press/);
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'next');
  assert.equal(await page.evaluate(() => FireCanvas.burn(card)), true);

  assert.equal(await page.evaluate((options) => FireCanvas.reveal(card, options), QUICK), true);
  await page.evaluate(() => until(() => !leftovers().length));
  assert.deepEqual(await state(), before);
  await page.locator('#inside').click();
});

test('content takes clicks until the front reaches it, from every start', async () => {
  const LAST_PARTS = { bottom: [150, 8], top: [150, 152], left: [292, 80], right: [8, 80], center: [4, 4] };
  const starts = [...Object.entries(LAST_PARTS), ['edges', [150, 80]], [{ x: 400, y: 360 }, [4, 4]]];
  for (const [from, [x, y]] of starts) {
    const page = await open(CARD, HELD);
    await page.evaluate(async (from) => {
      window.clicks = 0;
      card.onclick = () => window.clicks++;
      void FireCanvas.burn(card, { from, duration: 60_000, seed: 1 });
      await clock.skip(20_000);
      return frames();
    }, from);
    await page.mouse.click(100 + x, 200 + y);
    const [clicks, share] = await page.evaluate(() => [window.clicks, fractionLeft(card)]);
    assert.ok(clicks === 1 && share > 0.3 && share < 0.97, `${JSON.stringify(from)}: ${clicks}, ${share}`);
    await page.close();
  }
});

test('the first flame shows within three frames', async () => {
  const dark = await inPage(`${CARD}<h1 id="title" style="margin:0">Hi</h1>`, async () => {
    clock.hold();
    const dark = [];
    const calls = {
      burst: () => FireCanvas.burst(card, { seed: 1 }),
      ...Object.fromEntries(
        ['bottom', 'right', 'center', 'edges'].flatMap((from) =>
          ['burn', 'reveal'].flatMap((method) =>
            [card, title].map((element) => [
              `${method} ${element.id} ${from}`,
              (signal) => FireCanvas[method](element, { from, signal, seed: 1 }),
            ]),
          ),
        ),
      ),
    };
    for (const [name, call] of Object.entries(calls)) {
      const controller = new AbortController();
      void call(controller.signal);
      for (let frame = 0; frame < 3; frame++) await clock.step();
      const [fire] = FireCanvas.instances;
      if (!fire.heat().some(Boolean)) dark.push(name);
      controller.abort();
      fire.destroy();
    }
    return dark;
  });
  assert.deepEqual(dark, []);
});

test('a new element never shows whole before its reveal, and a reveal reverses a burn from where it is', async () => {
  const [atFirst, atTurn, afterTurn, outcomes] = await inPage(CARD, async () => {
    clock.hold();
    const first = FireCanvas.reveal(card, { duration: 300 });
    const atFirst = fractionLeft(card);
    await settled(first);
    const burning = FireCanvas.burn(card, { duration: 60_000 });
    await clock.skip(30_000);
    await frames();
    const atTurn = fractionLeft(card);
    void FireCanvas.reveal(card);
    return [atFirst, atTurn, fractionLeft(card), [await first, await burning]];
  });
  assert.ok(atFirst < 0.03 && atTurn > 0.2 && atTurn < 0.8, `${atFirst}, ${atTurn}`);
  assert.ok(Math.abs(afterTurn - atTurn) < 0.02);
  assert.deepEqual(outcomes, [true, false]);
});

test('an abort before or during a call leaves the element whole at once, and one after it does nothing', async () => {
  const results = await inPage(CARD, async () => {
    clock.hold();
    const results = [];
    for (const method of ['reveal', 'burn']) {
      for (const moment of ['before', 'during', 'after']) {
        const controller = new AbortController();
        if (moment === 'before') controller.abort();
        const done = FireCanvas[method](card, { duration: 400, signal: controller.signal });
        await (moment === 'after' ? settled(done) : moment === 'during' && frames(2));
        controller.abort();
        results.push([fractionLeft(card), await done].join());
      }
    }
    return results;
  });
  assert.deepEqual(results, ['1,false', '1,false', '1,true', '1,false', '1,false', '0,true']);
});

test('the promise settles and nothing stays when the element is removed, hidden, moved or resized midway', async () => {
  const outcomes = await inPage(CARD, async () => {
    clock.hold();
    const changes = {
      removed: (element) => element.remove(),
      hidden: (element) => (element.hidden = true),
      moved: (element) => document.body.prepend(element),
      resized: (element) => (element.style.width = '500px'),
      emptied: (element) => (element.style.height = 0),
    };
    const original = card;
    original.remove();
    const outcomes = {};
    for (const [name, change] of Object.entries(changes)) {
      const element = document.body.appendChild(original.cloneNode(true));
      const done = FireCanvas.burn(element, { duration: 400 });
      await frames(2);
      change(element);
      outcomes[name] = await settled(done);
      element.remove();
    }
    await until(() => !leftovers().length);
    return outcomes;
  });
  assert.deepEqual(outcomes, { removed: false, hidden: true, moved: true, resized: true, emptied: true });
});

test('the last flames outlive an element that is removed when it has burnt', async () => {
  const burns = await inPage(CARD, async () => {
    clock.hold();
    await settled(FireCanvas.burn(card, { duration: 600 }));
    card.remove();
    const burns = FireCanvas.instances.map((fire) => fire.heat().some(Boolean));
    await until(() => !leftovers().length);
    return burns;
  });
  assert.deepEqual(burns, [true]);
});

test('however calls overlap, every promise settles and the last call decides', async () => {
  const page = await open(CARD, HELD);
  const call = fc.record({
    method: fc.constantFrom('burn', 'reveal'),
    duration: fc.constantFrom(0, 40, 120),
    wait: fc.constantFrom(undefined, 0, 30),
  });
  const property = fc.asyncProperty(fc.array(call, { minLength: 1, maxLength: 5 }), async (calls) => {
    const [outcome, share] = await page.evaluate(async (calls) => {
      const promises = [];
      for (const { method, duration, wait } of calls) {
        if (wait != null) await clock.step(wait);
        promises.push(FireCanvas[method](card, { duration }));
      }
      return [(await settled(Promise.all(promises))).at(-1), fractionLeft(card)];
    }, calls);
    assert.deepEqual([outcome, share], [true, calls.at(-1).method === 'burn' ? 0 : 1]);
  });
  await fc.assert(property, { seed: 1996, numRuns: 30 });
  await page.evaluate(() => FireCanvas.reveal(card, { duration: 0 }).then(() => until(() => !leftovers().length)));
});

const UNSEEN = {
  'under reduced motion': { reducedMotion: 'reduce' },
  'in a hidden tab': { before: () => Object.defineProperty(document, 'hidden', { value: true }) },
  'without WebAssembly': { before: () => delete window.WebAssembly },
};
for (const [name, options] of Object.entries(UNSEEN)) {
  test(`${name}, the actions reach their end before a frame is drawn`, async () => {
    const page = await open(CARD, options);
    const results = await page.evaluate(async () => {
      const late = new Promise((resolve) => setTimeout(resolve, 0, 'late'));
      const run = async () => [
        await FireCanvas.burn(card),
        fractionLeft(card),
        await FireCanvas.reveal(card),
        fractionLeft(card),
        await FireCanvas.burst(card),
        leftovers(),
      ];
      return Promise.race([run(), late]);
    });
    assert.deepEqual(results, [true, 0, true, 1, undefined, []]);
    assert.equal(ours(page).length, name.includes('WebAssembly') ? 1 : 0);
  });
}

test('an element that is off screen, has no size or is not in the page ends at once', async () => {
  const body = `${CARD}<p id="far" style="margin-top:3000px">Far</p><i id="empty"></i><p id="none" hidden>None</p>`;
  const results = await inPage(body, async () => {
    const elements = [far, empty, none, document.createElement('p')];
    const outcomes = Promise.all(elements.map((element) => FireCanvas.burn(element)));
    return [await Promise.race([outcomes, nextTask()]), far.inert, FireCanvas.instances.length];
  });
  assert.deepEqual(results, [[true, true, true, false], true, 0]);
});

test('bad arguments throw at once, name the cause and change nothing', async () => {
  const [errors, left] = await inPage(CARD, () => [
    [
      () => FireCanvas.burn('#nothing'),
      () => FireCanvas.burn(card, { from: 'middle' }),
      () => FireCanvas.burn(card, { from: { x: NaN, y: 0 } }),
      () => FireCanvas.reveal(card, { duration: -1 }),
      () => FireCanvas.reveal(card, { signal: new AbortController() }),
      () => FireCanvas.burn(card, 'left'),
      () => FireCanvas.burst({ x: 1 }),
      () => FireCanvas.burst(card, { size: 1e9 }),
      () => FireCanvas.trail({ palette: 'plaid' }),
    ].map(thrown),
    leftovers(),
  ]);
  const causes = [
    /TypeError.*expected an element/,
    /from must be one of bottom/,
    /from must be/,
    /RangeError.*duration must be/,
    /signal must be an AbortSignal; got AbortController/,
    /options must be an object/,
    /TypeError.*got Object/,
    /RangeError.*size must be/,
    /palette must be/,
  ];
  causes.forEach((cause, index) => assert.match(errors[index], cause));
  assert.deepEqual(left, []);
});

test('a burst is at its element, its click or the middle, and at the button for a key', async () => {
  const page = await open(CARD, HELD);
  await page.evaluate(async () => {
    window.middles = [];
    window.burstAt = async (target) => {
      void FireCanvas.burst(target, { size: 40, seed: 1 });
      await nextTask();
      const [fire] = FireCanvas.instances;
      fire.step(2);
      middles.push(middleOfHeat(fire));
      fire.destroy();
    };
    inside.onclick = burstAt;
    await burstAt(card);
    await burstAt();
    await burstAt({ clientX: 500, clientY: 100 });
    await burstAt(new Touch({ identifier: 1, target: card, clientX: 120, clientY: 330 }));
  });
  await page.mouse.click(110, 210);
  await page.evaluate(() => until(() => middles.length === 5));
  await page.keyboard.press('Enter');
  await page.evaluate(() => until(() => middles.length === 6));
  const found = await page.evaluate(() => middles);
  [
    [250, 280],
    [400, 300],
    [500, 100],
    [120, 330],
    [110, 210],
    [140, 215],
  ].forEach(([x, y], index) => {
    assert.ok(Math.hypot(found[index].x - x, found[index].y - y) < 6, JSON.stringify([x, y, found[index]]));
  });
});

test('thirty bursts all resolve and leave nothing', async () => {
  const left = await inPage(CARD, async () => {
    clock.hold();
    const bursts = [];
    for (let index = 0; index < 30; index++) {
      bursts.push(FireCanvas.burst({ x: 25 * index, y: 300 }));
      await clock.step(10);
    }
    await settled(Promise.all(bursts));
    return leftovers();
  });
  assert.deepEqual(left, []);
});

test('a trail blocks no click, selection or touch scroll, and asks for no frames once it is dark', async () => {
  const page = await open(`${CARD}<p id="words" style="height:3000px;margin:0">Some words</p>`, { hasTouch: true });
  await page.evaluate(() => {
    window.trail = FireCanvas.trail();
    inside.onclick = () => (window.isClicked = true);
  });
  await page.mouse.click(110, 210);
  await page.locator('#words').dblclick({ position: { x: 10, y: 8 } });
  assert.deepEqual(await page.evaluate(() => [isClicked, String(getSelection())]), [true, 'Some']);
  const tools = await page.context().newCDPSession(page);
  const touch = (type, y) => tools.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 600, y }] : [] });
  await touch('touchStart', 500);
  for (let y = 480; y > 200; y -= 40) await touch('touchMove', y);
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 100);
  await page.evaluate(async () => {
    clock.hold();
    trail.ignite(400, 300);
    await frames();
    await until(() => !clock.requestedFrames);
    trail.destroy();
  });
  assert.deepEqual(await page.evaluate(() => leftovers()), []);
});

test('the actions work under the strict policy', async () => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const page = await visit(
    server.add(`<!doctype html>${HELPERS}${SCRIPT}<h1>Hot deals</h1>`, {
      headers: { 'content-security-policy': policy },
    }),
  );
  const outcomes = await page.evaluate(async () => {
    const { FireCanvas: FromModule } = await import('/pkg/index.js');
    FireCanvas.trail();
    const outcomes = [await FireCanvas.burn('h1', { duration: 200 }), await FromModule.reveal('h1', { duration: 200 })];
    await FromModule.burst('h1');
    return [...outcomes, document.querySelector('h1').inert];
  });
  assert.deepEqual([outcomes, page.messages], [[true, true, false], []]);
});
