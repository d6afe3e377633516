// createBurn: what its progress shows, how it ends, and what it costs while it rests.

/* global burn wall fuse */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ACTION_HELPERS, CARD } from '../support/actions.js';
import { HELD, inPage, open, ours, screen } from '../support/chromium.js';

function defineHelpers() {
  Object.assign(window, {
    clipOf: (element) => getComputedStyle(element).clipPath,
    heat: () => sum(FireCanvas.instances.map((fire) => sum(fire.heat()))),
    async show(burn, progress) {
      burn.progress = progress;
      await clock.step();
    },
    /** Moves it a little in each frame, as a scroll does. */
    async scrub(burn, to, frameCount = 20) {
      const from = burn.progress;
      for (let frame = 1; frame <= frameCount; frame++)
        await window.show(burn, from + ((to - from) * frame) / frameCount);
    },
  });
}
/* global clipOf heat show scrub */
const PAGE = `<script>(${defineHelpers})()</script>${CARD}<div style="height:4000px"></div>`;
const onCard = (action, options) => inPage(PAGE, action, { ...HELD, ...options });

test('nothing happens until the page says so, and at 0 nothing of ours is left', async () => {
  const result = await onCard(async () => {
    const markup = document.documentElement.outerHTML;
    const burn = FireCanvas.createBurn(card);
    await frames();
    const atFirst = { left: leftovers(), frames: clock.requestedFrames, isThenable: 'then' in burn };
    await scrub(burn, 0.5);
    const isHalfGone = fractionLeft(card) > 0.25 && fractionLeft(card) < 0.75;
    await scrub(burn, 0);
    await until(() => !leftovers().length);
    return { atFirst, isHalfGone, isAsBefore: document.documentElement.outerHTML === markup };
  });
  assert.deepEqual(result, { atFirst: { left: [], frames: 0, isThenable: false }, isHalfGone: true, isAsBefore: true });
});

test('a progress has one edge, whatever came before and wherever the page has been scrolled to', async () => {
  const page = await open(PAGE, HELD);
  await page.evaluate(() => void (window.burn = FireCanvas.createBurn(card, { from: { x: 150, y: 300 } })));
  const edgeAfter = (moves) =>
    page.evaluate(async (moves) => {
      for (const [progress, top] of [...moves, [0.4, 0]]) {
        scrollTo(0, top);
        burn.progress = progress;
        await frames(2);
      }
      return clipOf(card);
    }, moves);
  const edge = await edgeAfter([]);
  assert.match(edge, /^polygon/);
  const move = fc.tuple(fc.constantFrom(-1, 0, 0.1, 0.4, 0.9, 1, 7), fc.constantFrom(0, 300, 2000));
  const property = fc.asyncProperty(fc.array(move, { minLength: 1, maxLength: 3 }), async (moves) => {
    assert.equal(await edgeAfter(moves), edge);
  });
  await fc.assert(property, { seed: 1996, numRuns: 10, endOnFailure: true });
});

test('an element that is taller than the window has one edge too, with its char in view', async () => {
  const tops = await inPage(
    `${ACTION_HELPERS}<div id="it" style="height:6000px;width:400px;background:#00f"></div>`,
    async () => {
      FireCanvas.createBurn(it, { from: 'top', progress: 0.5 });
      const tops = [];
      for (const top of [2600, 0, 2850]) {
        scrollTo(0, top);
        await frames(4);
        const firstLeft = Array.from({ length: 600 }).findIndex((_, y) => document.elementFromPoint(200, y) === it);
        tops.push(firstLeft < 0 ? 'all gone' : top + firstLeft);
      }
      return tops;
    },
    HELD,
  );
  assert.ok(Math.abs(tops[0] - 3000) < 60 && Math.abs(tops[2] - tops[0]) <= 2 && tops[1] === 'all gone', String(tops));
});

test('flames follow a move both ways, a jump throws none, and at rest they die and no frame is asked for', async () => {
  const result = await onCard(async () => {
    const burn = FireCanvas.createBurn(card, { progress: 0.3, seed: 1 });
    let afterJumps = 0;
    for (const progress of [0.3, 1, 0.3, 0, 0.3, 0.9, 1, 0.9, 0.3]) {
      await show(burn, progress);
      await clock.step();
      afterJumps += heat();
    }
    const burnsWhile = async (to) => (await scrub(burn, to), heat() > 1000);
    const forwards = await burnsWhile(0.6);
    await clock.run(4000);
    const atRest = { heat: heat(), frames: clock.requestedFrames, hasChar: deep('canvas').length === 2 };
    return { afterJumps, forwards, atRest, backwards: await burnsWhile(0.3) };
  });
  assert.deepEqual(result, {
    afterJumps: 0,
    forwards: true,
    atRest: { heat: 0, frames: 0, hasChar: true },
    backwards: true,
  });
});

test('a resting edge stays on its element through a scroll, a resize and a move, and goes when that is hidden', async () => {
  const page = await open(PAGE.replace('width:300px', 'width:40vw'), HELD);
  const miss = () =>
    page.evaluate(async () => {
      await clock.run(300);
      return Math.max(...rect(deep('canvas')[0]).map((side, index) => Math.abs(side - rect(card)[index])));
    });
  await page.evaluate(() => void FireCanvas.createBurn(card, { progress: 0.5 }));
  const misses = [await miss()];
  await page.mouse.wheel(0, 120);
  await page.evaluate(() => until(() => scrollY === 120));
  assert.equal(await page.evaluate(() => clock.draw().then(() => clock.requestedFrames)), 0, 'frames after a scroll');
  misses.push(await miss());
  for (const width of [840, 400]) misses.push(await page.setViewportSize({ width, height: 600 }).then(miss));
  misses.push(await page.evaluate(() => void (card.style.translate = '40px 30px')).then(miss));
  assert.ok(Math.max(...misses) <= 3, String(misses));
  await page.evaluate(() => ((card.hidden = true), until(() => !deep('canvas').length)));
});

test('twenty resting burns ask for no frames, and those off screen have no canvas and read no layout', async () => {
  const rows = '<p style="margin:10px;height:20px;background:#00f"></p>'.repeat(20);
  const far = `<div style="margin-top:3000px">${rows.repeat(10)}</div>`;
  const result = await inPage(
    `<div id="wall">${rows}</div>${far}`,
    async () => {
      for (const row of document.querySelectorAll('p')) FireCanvas.createBurn(row, { from: 'left', progress: 0.5 });
      await clock.run(500);
      const chars = deep('canvas').length - FireCanvas.instances.length;
      const { getBoundingClientRect } = Element.prototype;
      let farReads = 0;
      Element.prototype.getBoundingClientRect = function () {
        farReads += this.localName === 'p' && !wall.contains(this);
        return getBoundingClientRect.call(this);
      };
      let frameCount = 0;
      for (let top = 2; top <= 20; top += 2) {
        scrollTo(0, top);
        await clock.draw();
        frameCount += await clock.step();
      }
      return { chars, farReads, frameCount };
    },
    HELD,
  );
  assert.deepEqual(result, { chars: 20, farReads: 0, frameCount: 0 });
});

test('1 hides the element but ends nothing, and forms and dialogs are left alone', async () => {
  const body = '<form><dialog id="it" open><input name="a" value="kept"></dialog></form>';
  const result = await inPage(body, async () => {
    const [burn, markup] = [FireCanvas.createBurn(it, { progress: 2 }), document.body.innerHTML];
    await frames();
    const atEnd = { progress: burn.progress, visibility: getComputedStyle(it).visibility, isOpen: it.open };
    const outcome = await Promise.race([burn.finished, 'waiting']);
    burn.progress = 0.2;
    await frames();
    const submitted = new FormData(document.forms[0]).get('a');
    return {
      atEnd,
      outcome,
      submitted,
      later: getComputedStyle(it).visibility,
      isSame: document.body.innerHTML === markup,
    };
  });
  assert.deepEqual(result, {
    atEnd: { progress: 1, visibility: 'hidden', isOpen: true },
    ...{ outcome: 'waiting', submitted: 'kept', later: 'visible', isSame: true },
  });
});

const CONDITIONS = {
  'with flames': {},
  'under reduced motion': { reducedMotion: 'reduce' },
  'on a paused page': { before: () => addEventListener('load', () => (FireCanvas.paused = true)) },
  'without WebAssembly': { before: () => delete window.WebAssembly },
};
for (const [name, options] of Object.entries(CONDITIONS)) {
  test(`${name}, play, reverse and pause take their real time, and the progress shows`, async () => {
    const result = await onCard(async () => {
      const burn = FireCanvas.createBurn(card, { duration: 1000, from: 'left', collapse: true, seed: 1 });
      let outcome = 'waiting';
      void burn.finished.then((given) => (outcome = given));
      const after = async (method, ms) => (burn[method](), await clock.run(ms), Number(burn.progress.toFixed(2)));
      const progresses = [await after('play', 500)];
      const seen = {
        edge: clipOf(card).split('(')[0],
        hasFlames: heat() > 0,
        isHalf: Math.abs(fractionLeft(card) - 0.5) < 0.2,
      };
      progresses.push(await after('pause', 100), await after('reverse', 200), await after('reverse', 400));
      progresses.push(await after('play', 990));
      const before = outcome;
      await clock.run(500);
      return { progresses, seen, before, outcome, height: card.offsetHeight, isInert: card.inert };
    }, options);
    const seen = {
      edge: name.includes('WebAssembly') ? 'inset' : 'polygon',
      hasFlames: name === 'with flames',
      isHalf: true,
    };
    assert.deepEqual(result, {
      ...{ progresses: [0.5, 0.5, 0.3, 0, 0.99], seen },
      ...{ before: 'waiting', outcome: true, height: 0, isInert: true },
    });
  });
}

test('flames go out, and the char stays, when reduced motion is switched on in mid-burn', async () => {
  const page = await open(PAGE, HELD);
  await page.evaluate(() => scrub(FireCanvas.createBurn(card), 0.5));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert.deepEqual(await page.evaluate(() => frames().then(() => [heat(), deep('canvas').length])), [0, 2]);
});

const ENDINGS = {
  'finish()': [() => burn.finish(), { outcome: true, isLeft: false }],
  'cancel()': [() => burn.cancel(), { outcome: false, isLeft: true }],
  'its signal': [() => window.controller.abort(), { outcome: false, isLeft: true }],
  'a removal': [() => void (window.card = card).remove(), { outcome: false, isLeft: true }],
  'a burn': [() => settled(FireCanvas.burn(card)), { outcome: false, isLeft: false }],
  'a reveal': [() => settled(FireCanvas.reveal(card)), { outcome: false, isLeft: true }],
};
test('each way to end settles the promise and leaves nothing but the result, and later calls do nothing', async () => {
  for (const [name, [end, expected]] of Object.entries(ENDINGS)) {
    const page = await open(PAGE, HELD);
    await page.evaluate(() => {
      window.controller = new AbortController();
      window.burn = FireCanvas.createBurn(card, { progress: 0.5, signal: window.controller.signal });
      return frames();
    });
    await page.evaluate(end);
    const result = await page.evaluate(async () => {
      const outcome = await settled(burn.finished);
      burn.progress = 0.7;
      for (const method of ['play', 'reverse', 'pause', 'finish', 'cancel']) burn[method]();
      await until(() => !leftovers().length);
      return { outcome, isLeft: !card.inert && !card.getAnimations().length };
    });
    assert.deepEqual(result, expected, name);
    await page.close();
  }
});

test('a later call takes over at the same edge, and a new control starts where the element stands', async () => {
  const result = await onCard(async () => {
    FireCanvas.createBurn(card, { from: 'left', progress: 0.4 });
    await frames();
    const edge = clipOf(card);
    const second = FireCanvas.createBurn(card, { from: 'top' });
    const edges = [clipOf(card), await frames().then(() => clipOf(card))];
    const { progress } = second;
    const done = FireCanvas.burn(card, { duration: 1000 });
    await nextTask();
    await clock.step(0);
    edges.push(clipOf(card));
    await clock.run(610);
    const isBurnt = await Promise.race([done, 'late']);
    const third = FireCanvas.createBurn(card);
    const ofBurnt = third.progress;
    await scrub(third, 0);
    return { progress, isSame: edges.map((other) => other === edge), isBurnt, ofBurnt, left: fractionLeft(card) };
  });
  assert.deepEqual(result, { progress: 0.4, isSame: [true, true, true], isBurnt: true, ofBurnt: 1, left: 1 });
});

test('the progress of a list is that of one fire, which spreads and goes back', async () => {
  const body = `${ACTION_HELPERS}<div id="wall">${'<p style="width:300px;height:90px;background:#00f"></p>'.repeat(4)}</div>`;
  const [early, late, again] = await inPage(body, async () => {
    const burn = FireCanvas.createBurn(wall.children, { from: 'top', seed: 1 });
    const leftAt = async (progress) => (
      (burn.progress = progress),
      await frames(6),
      [...wall.children].map(fractionLeft)
    );
    return [await leftAt(0.2), await leftAt(0.85), await leftAt(0.2)];
  });
  assert.ok(early[0] < 1 && early[3] === 1 && late[0] === 0 && late[3] > 0 && late[3] < 1, `${early}; ${late}`);
  assert.deepEqual(again, early);
});

test('a thin bar is a fuse: it burns along its length, with a flame and sparks well above it', async () => {
  for (const height of [2, 8]) {
    const bar = `<style>body { background: #000 }</style><div id="fuse" style="margin:100px;width:600px;height:${height}px;background:#555">`;
    const page = await open(bar, HELD);
    await page.evaluate(() => {
      FireCanvas.createBurn(fuse, { duration: 15 * 60_000, progress: 0.5, seed: 1 }).play();
      return clock.run(700);
    });
    const at = await screen(page);
    const lit = [];
    for (let y = 40; y < 96; y++) for (let x = 100; x < 700; x++) if (at(x, y)[0] > 150) lit.push(x);
    assert.ok(lit.length > 60 && lit.every((x) => Math.abs(x - 400) < 70), `${height} px: ${lit.length} bright pixels`);
    assert.deepEqual({ left: at(300, 101), gone: at(500, 101) }, { left: [85, 85, 85], gone: [0, 0, 0] });
  }
});

test('a progress that is no number is refused, text is read, and burn points to createBurn', async () => {
  const page = await open(PAGE);
  const result = await page.evaluate(() => {
    const burn = FireCanvas.createBurn(card, { progress: ' 0.25 ' });
    const errors = [NaN, 'half', '', null, undefined, true, [0.5]].map((value) =>
      thrown(() => (burn.progress = value)),
    );
    errors.push(thrown(() => FireCanvas.createBurn(card, { progress: 'half' })));
    const kept = burn.progress;
    const read = ['40%', Infinity, -3].map((value) => ((burn.progress = value), burn.progress));
    void FireCanvas.burn(card, { progress: 0.5 });
    return { errors, kept, read, tooLong: thrown(() => FireCanvas.createBurn(card, { duration: 9e7 })) };
  });
  for (const error of result.errors)
    assert.match(error, /^TypeError: particlefire: progress must be a number from 0 to 1; got /);
  assert.deepEqual({ kept: result.kept, read: result.read }, { kept: 0.25, read: [0.4, 1, 0] });
  assert.match(result.tooLong, /RangeError.*duration must be a number from 0 to 86400000/);
  assert.match(ours(page).join('|'), /^particlefire: progress is for createBurn[^|]*$/);
});

test("a burn's clock starts with its first frame, and without frames it still ends on time", async () => {
  const result = await onCard(async () => {
    void FireCanvas.burn(card, { duration: 1000, seed: 1 });
    await clock.step(500);
    await clock.step();
    const afterSlowStart = fractionLeft(card);
    await FireCanvas.reveal(card, { duration: 0 });
    const done = FireCanvas.burn(card, { duration: 1000 });
    await nextTask();
    await clock.idle(1001);
    return { isNearlyWhole: afterSlowStart > 0.95, outcome: await Promise.race([done, 'late']) };
  });
  assert.deepEqual(result, { isNearlyWhole: true, outcome: true });
});
